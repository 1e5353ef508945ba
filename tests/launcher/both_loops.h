/* The launcher has two event loops, which differ only in how they learn that a descriptor is ready.
 * So only some of its tests run on both. */
#pragma once

#include "support/shell.h"

#include <sys/syscall.h>

#define LAUNCHER_TEST(name) Test(launcher_on_io_uring, name)

#define BOTH_LOOPS_TEST(name)                    \
    static void name(void);                      \
    Test(launcher_on_io_uring, name) { name(); } \
    Test(launcher_on_poll, name)                 \
    {                                            \
        forbid_system_call(SYS_io_uring_setup);  \
        name();                                  \
    }                                            \
    static void name(void)
