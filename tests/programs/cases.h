/* Programs made of named cases. `program NAME` runs one on every PE, and `program --list` lists
 * them for the Criterion tests, which launch each and judge its status and output. */
#pragma once

#include "api/define.h"

#include <shmemx.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct test_case {
    const char *name, *expectation;
    void (*run)(void);
    bool initializes_itself;
    struct test_case *next;
};
void register_case(struct test_case *entry);
extern const struct test_case *running_case;

#define DEFINE_CASE(name, expectation, initializes_itself)                                     \
    static void case_##name(void);                                                             \
    __attribute__((constructor)) static void register_##name(void)                             \
    {                                                                                          \
        static struct test_case entry = {#name, expectation, case_##name, initializes_itself}; \
        register_case(&entry);                                                                 \
    }                                                                                          \
    static void case_##name(void)

/* Runs between shmem_init and shmem_finalize. */
#define CASE(name) DEFINE_CASE(name, "any", false)
/* Too large for many PEs, or for the tools. */
#define PLAIN_CASE(name) DEFINE_CASE(name, "plain", false)
#define BARE_CASE(name) DEFINE_CASE(name, "any", true)

extern int me, npes, left, right;
extern const char *argument;
long number_argument(void);
/* What is being tried, for the message of a check that fails. */
extern const char *subject;
void learn_place(void);

_Noreturn void fail_check(const char *file, int line, const char *condition);
_Noreturn void fail_comparison(const char *file, int line, const char *condition, long double a,
                               long double b);
#define CHECK(condition) ((condition) ? (void)0 : fail_check(__FILE__, __LINE__, #condition))
/* For numbers and pointers. A failure prints both. */
#define AS_NUMBER(value)                                                                         \
    __extension__({                                                                              \
        __auto_type number_ =                                                                    \
            __builtin_choose_expr(__builtin_classify_type(value) == __builtin_classify_type(""), \
                                  (uintptr_t)(value), value);                                    \
        (long double)number_;                                                                    \
    })
#define CHECK_THAT(a, relation, b)                                                         \
    __extension__({                                                                        \
        long double first_ = AS_NUMBER(a), second_ = AS_NUMBER(b);                         \
        if (!(first_ relation second_))                                                    \
            fail_comparison(__FILE__, __LINE__, #a " " #relation " " #b, first_, second_); \
    })
#define CHECK_EQUAL(a, b) CHECK_THAT(a, ==, b)

/* The same sequence on every PE. TEST_SEED chooses another. */
size_t random_below(size_t limit);
void sleep_ms(int milliseconds);
bool is_chaotic(void);
/* A field of /proc/self/status, in bytes. */
size_t memory_in_use(const char *field);
#define RESIDENT_BYTES (memory_in_use("RssAnon:") + memory_in_use("RssShmem:"))
shmem_team_t split_world(int start, int stride, int size);
/* The world, the world reversed, and its odd PEs. `shape` is below TEAM_SHAPES. */
enum { TEAM_SHAPES = 3 };
shmem_team_t team_of_shape(int shape);
int world_pe(shmem_team_t team, int member);

/* Tables hold routines of all element types under one signature. */
#define AS(type, routine) ((type *)(void (*)(void))(routine))
#define EACH(entry, table) \
    for (__typeof__(&(table)[0]) entry = (table); entry < (table) + SOLO_COUNT(table); entry++)
