/* Sends the calls that other modules make to some of libc's functions elsewhere. */
#pragma once

#include "base/platform.h"

struct solo_redirection {
    const char *name;
    void (*replacement)(void);
};

/* For the modules that are loaded now, but for libc, the sanitizers and this library. */
void solo_redirect(const struct solo_redirection *list, size_t count);
