/* Fortran writes past stdio, where we would see that a PE has printed. */
#include "intercept/stand_ins.h"

#include <dlfcn.h>

static void (*end_write_statement)(void *statement);

static void note_writing(void *statement)
{
    end_write_statement(statement);
    if (solo.was_initialized && solo.npes > 1) *solo.print_mark = 0;
}

void solo_watch_fortran_output(void)
{
    static struct solo_redirection writing = SOLO_REDIRECT(_gfortran_st_write_done, note_writing);
    *(void **)&end_write_statement = dlsym(RTLD_DEFAULT, writing.name);
    if (end_write_statement) solo_redirect(&writing, 1);
}
