/* Hooks for C11 atomics, which the instrumented program leaves to us to carry out. */
#include "intercept/instrumented/hooks.h"

/* A fence synchronises through whichever relaxed atomics are near it, so all share one object. */
static char fences;

static void before(const volatile void *object, int order)
{
    if ((order & 7) >= memory_order_release) hook_release(object);
}

static void after(const volatile void *object, int order)
{
    if ((order & 7) != memory_order_relaxed && (order & 7) != memory_order_release)
        hook_acquire(object);
}

/* Once a program has used a fence, a relaxed atomic may pair with it, so none counts as relaxed. */
static _Atomic bool has_fenced;
static int effective(int order) { return has_fenced ? memory_order_seq_cst : order; }

#define UPDATE(BITS, name, builtin)                                                          \
    SOLO_EXPORT uint##BITS##_t __tsan_atomic##BITS##_##name(volatile uint##BITS##_t *object, \
                                                            uint##BITS##_t value, int order) \
    {                                                                                        \
        before(object, effective(order));                                                    \
        value = builtin(object, value, __ATOMIC_SEQ_CST);                                    \
        after(object, effective(order));                                                     \
        return value;                                                                        \
    }
#define COMPARE_EXCHANGE(BITS, name)                                                             \
    SOLO_EXPORT int __tsan_atomic##BITS##_##name(volatile uint##BITS##_t *object,                \
                                                 uint##BITS##_t *expected, uint##BITS##_t value, \
                                                 int order, int failure_order)                   \
    {                                                                                            \
        before(object, effective(order));                                                        \
        bool swapped = __atomic_compare_exchange_n(object, expected, value, false,               \
                                                   __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);          \
        after(object, effective(swapped ? order : failure_order));                               \
        return swapped;                                                                          \
    }
#define ATOMICS(BITS)                                                                              \
    SOLO_EXPORT uint##BITS##_t __tsan_atomic##BITS##_load(const volatile uint##BITS##_t *object,   \
                                                          int order)                               \
    {                                                                                              \
        uint##BITS##_t value = __atomic_load_n(object, __ATOMIC_SEQ_CST);                          \
        after(object, effective(order));                                                           \
        return value;                                                                              \
    }                                                                                              \
    SOLO_EXPORT void __tsan_atomic##BITS##_store(volatile uint##BITS##_t *object,                  \
                                                 uint##BITS##_t value, int order)                  \
    {                                                                                              \
        before(object, effective(order));                                                          \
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
#define WIDE_UPDATE(returns, name, parameters, updated, order_before)                         \
    SOLO_EXPORT returns __tsan_atomic128_##name parameters                                    \
    {                                                                                         \
        before(object, order_before);                                                         \
        wide old = 0, seen;                                                                   \
        while ((seen = __sync_val_compare_and_swap(object, old, updated)) != old) old = seen; \
        after(object, effective(order));                                                      \
        return (returns)old;                                                                  \
    }
#define WIDE(name, updated)                                                           \
    WIDE_UPDATE(wide, name, (volatile wide * object, wide value, int order), updated, \
                effective(order))
WIDE_UPDATE(wide, load, (volatile wide * object, int order), old, memory_order_relaxed)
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
            old == expected ? value : old, effective(order))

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
    has_fenced = true;
    before(&fences, order);
    atomic_thread_fence(memory_order_seq_cst);
    after(&fences, order);
}

SOLO_EXPORT void __tsan_atomic_signal_fence(int order) { (void)order; }
