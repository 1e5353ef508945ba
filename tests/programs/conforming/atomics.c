/* Atomics of every type, under their current, nonblocking, generic and deprecated names. */
#include "cases.h"

/* The word's neighbours show an operation of the wrong width. */
#define BEGIN(NAME, TYPE, first)            \
    static TYPE cells[3] = {77, first, 77}; \
    TYPE *word = &cells[1], fetched;        \
    shmem_ctx_t ctx = SHMEM_CTX_DEFAULT;    \
    subject = #NAME
#define END(last)        \
    shmem_barrier_all(); \
    CHECK(cells[0] == 77 && cells[1] == (last) && cells[2] == 77)
#define GIVES(call, value) (call, shmem_quiet(), CHECK_EQUAL(fetched, (value)))
#define DO(call) (call, shmem_fence())

#define EXTENDED(NAME, TYPE, ...)                                                   \
    {                                                                               \
        BEGIN(NAME, TYPE, 1);                                                       \
        CHECK_EQUAL(shmem_##NAME##_atomic_fetch(word, right), 1);                   \
        DO(shmem_##NAME##_atomic_set(word, (TYPE)-2, right));                       \
        CHECK_EQUAL(shmem_##NAME##_atomic_swap(word, (TYPE)3.5, right), (TYPE)-2);  \
        GIVES(shmem_##NAME##_atomic_swap_nbi(&fetched, word, 4, right), (TYPE)3.5); \
        GIVES(shmem_ctx_##NAME##_atomic_fetch_nbi(ctx, &fetched, word, right), 4);  \
        DO(shmem_##NAME##_set(word, 5, right));                                     \
        {                                                                           \
            CHECK_EQUAL(shmem_##NAME##_swap(word, 6, right), 5);                    \
            CHECK_EQUAL(shmem_##NAME##_fetch(word, right), 6);                      \
        }                                                                           \
        CHECK_EQUAL(shmem_atomic_swap(ctx, word, 7, right), 6);                     \
        END(7);                                                                     \
    }

#define ARITHMETIC(NAME, TYPE, ...)                                                       \
    {                                                                                     \
        BEGIN(NAME, TYPE, (TYPE)-1);                                                      \
        CHECK_EQUAL(shmem_##NAME##_atomic_fetch_inc(word, right), (TYPE)-1);              \
        DO(shmem_##NAME##_atomic_inc(word, right));                                       \
        DO(shmem_ctx_##NAME##_atomic_add(ctx, word, 10, right));                          \
        CHECK_EQUAL(shmem_##NAME##_atomic_fetch_add(word, (TYPE)-3, right), 11);          \
        CHECK_EQUAL(shmem_##NAME##_atomic_compare_swap(word, 9, 0, right), 8);            \
        CHECK_EQUAL(shmem_##NAME##_atomic_compare_swap(word, 8, 20, right), 8);           \
        GIVES(shmem_##NAME##_atomic_compare_swap_nbi(&fetched, word, 20, 30, right), 20); \
        GIVES(shmem_##NAME##_atomic_fetch_inc_nbi(&fetched, word, right), 30);            \
        GIVES(shmem_atomic_fetch_add_nbi(&fetched, word, 9, right), 31);                  \
        DO(shmem_##NAME##_inc(word, right));                                              \
        DO(shmem_##NAME##_add(word, 2, right));                                           \
        CHECK(shmem_##NAME##_finc(word, right) == 43 &&                                   \
              shmem_##NAME##_fadd(word, 6, right) == 44);                                 \
        CHECK_EQUAL(shmem_##NAME##_cswap(word, 50, 51, right), 50);                       \
        END(51);                                                                          \
    }

#define BITWISE(NAME, TYPE, ...)                                                           \
    {                                                                                      \
        BEGIN(NAME, TYPE, 0xff);                                                           \
        DO(shmem_##NAME##_atomic_and(word, 0x3c, right));                                  \
        DO(shmem_##NAME##_atomic_or(word, 0x05, right));                                   \
        DO(shmem_ctx_##NAME##_atomic_xor(ctx, word, 0x11, right));                         \
        CHECK_EQUAL(shmem_##NAME##_atomic_fetch_and(word, 0x0f, right), 0x2c);             \
        CHECK_EQUAL(shmem_##NAME##_atomic_fetch_or(word, 0x18, right), 0x0c);              \
        CHECK_EQUAL(shmem_atomic_fetch_xor(word, 0x0f, right), 0x1c);                      \
        GIVES(shmem_##NAME##_atomic_fetch_and_nbi(&fetched, word, 0x06, right), 0x13);     \
        GIVES(shmem_##NAME##_atomic_fetch_or_nbi(&fetched, word, 0x03, right), 0x02);      \
        GIVES(shmem_##NAME##_atomic_fetch_xor_nbi(&fetched, word, (TYPE)-1, right), 0x03); \
        END((TYPE)-4);                                                                     \
    }

CASE(fetch_set_and_swap_of_every_type){
    SOLO_EXTENDED_ATOMIC_TYPES(EXTENDED, )} CASE(arithmetic_atomics_of_every_type){
    SOLO_ATOMIC_TYPES(ARITHMETIC, )} CASE(bitwise_atomics_of_every_type){
    SOLO_BITWISE_ATOMIC_TYPES(BITWISE, )}

CASE(contended_atomics_lose_nothing)
{
    enum { EACH_PE = 2000 };
    static long counter, tickets;
    for (int i = 0; i < EACH_PE; i++) tickets += shmem_long_atomic_fetch_inc(&counter, 0);
    shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &tickets, &tickets, 1);
    long all = (long)EACH_PE * npes;
    CHECK_EQUAL(tickets, all * (all - 1) / 2);
}
