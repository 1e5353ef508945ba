/* Puts with a signal, and updates of a signal alone. */
#include "api/access.h"

static void put_with_signal(struct solo_call call, shmem_ctx_t ctx, void *dest, const void *source,
                            size_t count, uint64_t *signal, uint64_t value, int op, int pe)
{
    size_t bytes = solo_product(count, call.routine->size);
    int target;
    char *mapped, *mapped_signal;
    if (SOLO_LIKELY(source && solo_is_signal_op(op) &&
                    solo_reaches(ctx, pe, dest, bytes, &target, &mapped) &&
                    solo_translate(signal, sizeof *signal, target, &mapped_signal))) {
        solo_copy_transfer(mapped, source, bytes);
        solo_notify(target, dest, bytes);
        solo_signal(target, signal, mapped_signal, value, op);
        return;
    }
    struct solo_access access;
    solo_access_begin(&access, call, ctx, pe, dest, (void *)source, count);
    access.signal = signal;
    access.value = value;
    access.signal_op = op;
    solo_route_access(&access);
}

#define FORM(tail, TYPE, code, size, traits)                                                  \
    SOLO_ROUTINE_PAIR(                                                                        \
        void, tail,                                                                           \
        (TYPE * dest, const TYPE *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, \
         int sig_op, int pe),                                                                 \
        (SOLO_PUT, code, size, 0, SOLO_SIGNALS | (traits)),                                   \
        put_with_signal(call, ctx, dest, source, nelems, sig_addr, signal, sig_op, pe))
#define FORMS(put, TYPE, code, size)        \
    FORM(put##_signal, TYPE, code, size, 0) \
    FORM(put##_signal_nbi, TYPE, code, size, SOLO_NONBLOCKING)
#define TYPED(NAME, TYPE, code, ...) FORMS(NAME##_put, TYPE, code, sizeof(TYPE))
#define SIZED(suffix, size) FORMS(put##suffix, void, SOLO_BYTES, size)
SOLO_RMA_TYPES(TYPED, )
SOLO_SIZES(SIZED)
SIZED(mem, 1)

SOLO_ROUTINE_PAIR(void, signal_set, (uint64_t * sig_addr, uint64_t signal, int pe),
                  (SOLO_ATOMIC, SOLO_U64, 8, SOLO_WRITE, SOLO_SIGNALS),
                  solo_update(call, ctx, NULL, sig_addr, signal, 0, pe))
SOLO_ROUTINE_PAIR(void, signal_add, (uint64_t * sig_addr, uint64_t signal, int pe),
                  (SOLO_ATOMIC, SOLO_U64, 8, SOLO_SUM, SOLO_SIGNALS),
                  solo_update(call, ctx, NULL, sig_addr, signal, 0, pe))
SOLO_ROUTINE(uint64_t, shmem_signal_fetch, (const uint64_t *sig_addr),
             (SOLO_ATOMIC, SOLO_U64, 8, SOLO_READ, SOLO_SIGNALS | SOLO_FETCHING),
             return solo_update(call, SHMEM_CTX_DEFAULT, NULL, sig_addr, 0, 0, solo.me))
