/* What the library's instrumented code calls, in place of ThreadSanitizer, libc and sync/wait.c. */
#include "machine.h"

#include "memory/symbols.h"
#include "pe/report.h"
#include "sync/printing.h"
#include "sync/wait.h"

#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the compiler chooses these names. */
void __tsan_init(void) {}
void __tsan_func_entry(void *caller) { (void)caller; }
void __tsan_func_exit(void) {}
void __tsan_atomic_signal_fence(int order) { (void)order; }
void __tsan_atomic_thread_fence(int order) { (void)order; }
void __tsan_read_range(void *address, size_t bytes) { machine_read(address, bytes); }
void __tsan_write_range(void *address, size_t bytes) { machine_write(address, bytes); }

#define PLAIN(kind, bytes)                                                           \
    void __tsan_##kind##read##bytes(void *address) { machine_read(address, bytes); } \
    void __tsan_##kind##write##bytes(void *address) { machine_write(address, bytes); }
#define PLAINS(kind) PLAIN(kind, 2) PLAIN(kind, 4) PLAIN(kind, 8) PLAIN(kind, 16)
PLAIN(, 1)
PLAINS()
PLAINS(unaligned_)

#define UPDATE(bits, name, operator)                                                        \
    uint##bits##_t __tsan_atomic##bits##_##name(uint##bits##_t *word, uint##bits##_t value) \
    {                                                                                       \
        machine_update(word);                                                               \
        uint##bits##_t old = *word;                                                         \
        *word operator value;                                                               \
        return old;                                                                         \
    }
#define COMPARE_SWAP(bits, strength)                                                            \
    int __tsan_atomic##bits##_compare_exchange_##strength(                                      \
        uint##bits##_t *word, uint##bits##_t *expected, uint##bits##_t value)                   \
    {                                                                                           \
        uint##bits##_t wanted = *expected;                                                      \
        return (*expected = __tsan_atomic##bits##_compare_exchange_val(word, wanted, value)) == \
               wanted;                                                                          \
    }
#define ATOMIC(bits)                                                             \
    uint##bits##_t __tsan_atomic##bits##_load(const uint##bits##_t *word)        \
    {                                                                            \
        machine_read(word, sizeof *word);                                        \
        return *word;                                                            \
    }                                                                            \
    void __tsan_atomic##bits##_store(uint##bits##_t *word, uint##bits##_t value) \
    {                                                                            \
        machine_write(word, sizeof *word);                                       \
        *word = value;                                                           \
    }                                                                            \
    uint##bits##_t __tsan_atomic##bits##_compare_exchange_val(                   \
        uint##bits##_t *word, uint##bits##_t expected, uint##bits##_t value)     \
    {                                                                            \
        machine_update(word);                                                    \
        uint##bits##_t old = *word;                                              \
        if (old == expected) *word = value;                                      \
        return old;                                                              \
    }                                                                            \
    UPDATE(bits, exchange, =)                                                    \
    UPDATE(bits, fetch_add, +=)                                                  \
    UPDATE(bits, fetch_or, |=)                                                   \
    COMPARE_SWAP(bits, strong) COMPARE_SWAP(bits, weak)
ATOMIC(32)
ATOMIC(64)
/* NOLINTEND(bugprone-reserved-identifier) */

void *modelled_copy(void *dest, const void *source, size_t bytes)
{
    machine_read(source, bytes);
    machine_write(dest, bytes);
    return memmove(dest, source, bytes);
}

void modelled_prefetch(const void *address) { machine_prefetch(address); }

SOLO_THREAD_LOCAL unsigned solo_untimed_yields;
void solo_wait_rest(struct solo_wait *wait) { (void)wait, machine_idle(); }
void solo_wait_deregister(struct solo_wait *wait) { (void)wait; }
void solo_give_way(void) {}

void solo_printing_await_reader(void) {}

struct solo_phrase solo_name_object(const void *address) { return solo_phrase("%p", address); }

void solo_fail_setup(const char *format, ...)
{
    solo_message("%s", format);
    abort();
}
