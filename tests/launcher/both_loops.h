/* Every test of the launcher runs on both of its event loops. */
#pragma once

#include "support/shell.h"

#include <sys/syscall.h>

#define LAUNCHER_TEST(name)                      \
    static void name(void);                      \
    Test(launcher_on_io_uring, name) { name(); } \
    Test(launcher_on_poll, name)                 \
    {                                            \
        forbid_system_call(SYS_io_uring_setup);  \
        name();                                  \
    }                                            \
    static void name(void)
