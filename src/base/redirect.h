/* Sends the calls that other modules make to some functions elsewhere. */
#pragma once

#include "base/platform.h"

struct solo_redirection {
    const char *name;
    void (*replacement)(void);
};

#define SOLO_REDIRECT(name, replacement)     \
    {                                        \
#name, (void (*)(void))(replacement) \
    }

/* For the modules that are loaded now, but for libc, an allocator, the sanitizers and this library.
 */
void solo_redirect(const struct solo_redirection *list, size_t count);
/* For those of them that import this symbol. */
void solo_redirect_in_importers(const char *symbol, const struct solo_redirection *list,
                                size_t count);
/* Whether each library that those modules need imports the symbol too, or has an accepted name. The
 * executable must be one of them, and all else that they import must be accepted too. */
bool solo_importers_need_only(const char *symbol, bool (*accepts)(const char *name),
                              bool (*accepts_import)(const char *name));
/* Until this is called, the program's own pointers to those functions are rewritten too. */
void solo_redirect_spare_variables(void);
/* For the calls that a sanitizer's shared library makes to hooks of its own. */
void solo_redirect_in_sanitizer(const struct solo_redirection *list, size_t count);
/* Of the module that holds the address, where 0 is the executable; or -1. */
int solo_module_index(const void *address);
