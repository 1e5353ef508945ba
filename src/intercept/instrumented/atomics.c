/* Hooks for C11 atomics, which the instrumented program leaves to us to carry out. */
#include "intercept/instrumented/hooks.h"

static bool releases(int order) { return (order & 7) >= memory_order_release; }

static bool acquires(int order)
{
    return (order & 7) != memory_order_relaxed && (order & 7) != memory_order_release;
}

/* A relaxed write releases what came before the thread's last fence. */
static void before_write(const volatile void *object, size_t bytes, int order, const void *caller)
{
    solo_hook_synchronise(object, bytes, true, caller);
    solo_hook_order(object, order);
    if (!shmemx_race_port.on) return;
    const struct solo_fences *fences = solo_hook_fences();
    shmemx_race_port.updated_atomically((const void *)object);
    shmemx_race_port.writes_atomically((const void *)object, bytes, caller);
    if (releases(order)) hook_release(object);
    else if (fences->has_released)
        shmemx_race_port.forward(&fences->released, (const void *)object);
}
#define BEFORE_WRITE(object, order) \
    before_write(object, sizeof *(object), order, __builtin_return_address(0))

/* What a relaxed read has seen is acquired by the thread's next fence. */
static void after(const volatile void *object, int order)
{
    solo_hook_order(object, order);
    if (acquires(order)) hook_acquire(object);
    else if (shmemx_race_port.on)
        shmemx_race_port.forward((const void *)object, &solo_hook_fences()->to_acquire);
}

#define UPDATE(BITS, name, builtin)                                                          \
    SOLO_EXPORT uint##BITS##_t __tsan_atomic##BITS##_##name(volatile uint##BITS##_t *object, \
                                                            uint##BITS##_t value, int order) \
    {                                                                                        \
        BEFORE_WRITE(object, order);                                                         \
        value = builtin(object, value, __ATOMIC_SEQ_CST);                                    \
        after(object, order);                                                                \
        return value;                                                                        \
    }
#define COMPARE_EXCHANGE(BITS, name)                                                             \
    SOLO_EXPORT int __tsan_atomic##BITS##_##name(volatile uint##BITS##_t *object,                \
                                                 uint##BITS##_t *expected, uint##BITS##_t value, \
                                                 int order, int failure_order)                   \
    {                                                                                            \
        /* One that is going to fail is only a look, and may be part of a polling loop. */       \
        if (*object != *expected)                                                                \
            solo_hook_synchronise(object, sizeof *object, false, __builtin_return_address(0));   \
        uint##BITS##_t seen = __atomic_load_n(object, __ATOMIC_SEQ_CST);                         \
        if (seen != *expected) {                                                                 \
            *expected = seen;                                                                    \
            after(object, failure_order);                                                        \
            return false;                                                                        \
        }                                                                                        \
        BEFORE_WRITE(object, order);                                                             \
        bool swapped = __atomic_compare_exchange_n(object, expected, value, false,               \
                                                   __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);          \
        after(object, swapped ? order : failure_order);                                          \
        return swapped;                                                                          \
    }
#define ATOMICS(BITS)                                                                              \
    SOLO_EXPORT uint##BITS##_t __tsan_atomic##BITS##_load(const volatile uint##BITS##_t *object,   \
                                                          int order)                               \
    {                                                                                              \
        solo_hook_synchronise(object, sizeof *object, false, __builtin_return_address(0));         \
        uint##BITS##_t value = __atomic_load_n(object, __ATOMIC_SEQ_CST);                          \
        solo_hook_polled(object, sizeof *object, __builtin_return_address(0));                     \
        after(object, order);                                                                      \
        return value;                                                                              \
    }                                                                                              \
    SOLO_EXPORT void __tsan_atomic##BITS##_store(volatile uint##BITS##_t *object,                  \
                                                 uint##BITS##_t value, int order)                  \
    {                                                                                              \
        BEFORE_WRITE(object, order);                                                               \
        __atomic_store_n(object, value, __ATOMIC_SEQ_CST);                                         \
    }                                                                                              \
    UPDATE(BITS, exchange, __atomic_exchange_n)                                                    \
    UPDATE(BITS, fetch_add, __atomic_fetch_add)                                                    \
    UPDATE(BITS, fetch_sub, __atomic_fetch_sub)                                                    \
    UPDATE(BITS, fetch_and, __atomic_fetch_and)                                                    \
    UPDATE(BITS, fetch_or, __atomic_fetch_or)                                                      \
    UPDATE(BITS, fetch_xor, __atomic_fetch_xor)                                                    \
    UPDATE(BITS, fetch_nand, __atomic_fetch_nand)                                                  \
    COMPARE_EXCHANGE(BITS, compare_exchange_strong)                                                \
    COMPARE_EXCHANGE(BITS, compare_exchange_weak)                                                  \
    SOLO_EXPORT uint##BITS##_t __tsan_atomic##BITS##_compare_exchange_val(                         \
        volatile uint##BITS##_t *object, uint##BITS##_t expected, uint##BITS##_t value, int order, \
        int failure_order)                                                                         \
    {                                                                                              \
        __tsan_atomic##BITS##_compare_exchange_strong(object, &expected, value, order,             \
                                                      failure_order);                              \
        return expected;                                                                           \
    }

ATOMICS(8)
ATOMICS(16)
ATOMICS(32)
ATOMICS(64)

/* For 16 bytes the compiler would call libatomic, which the program need not link. */
typedef unsigned __int128 wide;
#define WIDE_UPDATE(returns, name, parameters, updated, writes)                                 \
    SOLO_EXPORT returns __tsan_atomic128_##name parameters                                      \
    {                                                                                           \
        if (writes) BEFORE_WRITE(object, order);                                                \
        else solo_hook_synchronise(object, sizeof *object, false, __builtin_return_address(0)); \
        wide old = 0, seen;                                                                     \
        while ((seen = __sync_val_compare_and_swap(object, old, updated)) != old) old = seen;   \
        after(object, order);                                                                   \
        return (returns)old;                                                                    \
    }
#define WIDE(name, updated) \
    WIDE_UPDATE(wide, name, (volatile wide * object, wide value, int order), updated, true)
WIDE_UPDATE(wide, load, (volatile wide * object, int order), old, false)
WIDE(store, value)
WIDE(exchange, value)
WIDE(fetch_add, old + value)
WIDE(fetch_sub, old - value)
WIDE(fetch_and, old &value)
WIDE(fetch_or, old | value)
WIDE(fetch_xor, old ^ value)
WIDE(fetch_nand, ~(old &value))
WIDE_UPDATE(wide, compare_exchange_val,
            (volatile wide * object, wide expected, wide value, int order),
            old == expected ? value : old, true)

SOLO_EXPORT int __tsan_atomic128_compare_exchange_strong(volatile wide *object, wide *expected,
                                                         wide value, int order)
{
    wide wanted = *expected;
    return (*expected = __tsan_atomic128_compare_exchange_val(object, wanted, value, order)) ==
           wanted;
}
SOLO_EXPORT int __tsan_atomic128_compare_exchange_weak(volatile wide *, wide *, wide, int)
    __attribute__((alias("__tsan_atomic128_compare_exchange_strong")));

SOLO_EXPORT void __tsan_atomic_thread_fence(int order)
{
    struct solo_fences *fences = solo_hook_fences();
    atomic_thread_fence(memory_order_seq_cst);
    if (acquires(order)) hook_acquire(&fences->to_acquire);
    if (releases(order)) hook_release(&fences->released);
    fences->has_released |= releases(order);
}

SOLO_EXPORT void __tsan_atomic_signal_fence(int order) { (void)order; }
