/* Times operations. A program's arguments are rows, as NAME or NAME:SIZE, and it prints a line of
 * "row nanoseconds" for each. Every row checks what its operation produced. */
#pragma once

#include <shmem.h>
#include <stddef.h>

struct row {
    const char *name;
    void (*run)(long repeats);
};

extern int me, npes, next;
/* The row's SIZE in bytes, 8 by default, and that many longs. */
extern size_t size, count;
/* Symmetric, and long enough for SIZE from every PE. source[i] is me + i, and terms[i] me + 1. */
extern long *source, *dest, *word, *psync;
extern double *terms, *sums;

double now_ns(void);
void expect(int holds, const char *what);
/* A row that must set up within its own time calls this afterwards. */
void restart_clock(void);
int run_rows(const struct row *rows, size_t row_count, char **arguments);
