/* The names and sizes of the executable's globals, from its symbol table. */
#pragma once

#include "base/text.h"

struct solo_symbol {
    const char *start;
    size_t bytes;
    const char *name;
};

/* The last global that starts at or before the address. NULL if there is none, or if the
 * executable was stripped. */
const struct solo_symbol *solo_symbol_before(const void *address);
struct solo_phrase solo_symbol_name(const struct solo_symbol *symbol);
bool solo_is_stripped(void);
/* As model/object_name.h has it, for the launcher to complete. */
struct solo_phrase solo_name_object(const void *address);
/* The same, but the start of a structure or an array is its first field or element. */
struct solo_phrase solo_name_element(const void *address);
