/* The packed form is "SITE OFFSET BYTES GLOBAL" between two control characters. */
#include "model/object_name.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { START = '\2', END = '\3', BASE = 16 };

struct solo_phrase solo_object_name_pack(const struct solo_object_name *name)
{
    return solo_phrase("%c%lx %zx %zx %s%c", START, name->site, name->offset, name->bytes,
                       name->global, END);
}

struct solo_phrase solo_object_name_plain(const struct solo_object_name *name)
{
    if (*name->global && !name->offset) return solo_phrase("%s", name->global);
    if (*name->global) return solo_phrase("offset %zu of %s", name->offset, name->global);
    return solo_phrase("offset %zu of a %zu-byte heap block", name->offset, name->bytes);
}

char *solo_object_names_unpack(const char *text,
                               struct solo_phrase (*words_for)(const struct solo_object_name *))
{
    char *unpacked = NULL, *rest;
    size_t length;
    FILE *out = open_memstream(&unpacked, &length);
    if (!out) return NULL;
    for (const char *start; (start = strchr(text, START)); text += *text == END) {
        struct solo_object_name name = {strtoul(start + 1, &rest, BASE)};
        name.offset = strtoul(rest, &rest, BASE);
        name.bytes = strtoul(rest, &rest, BASE);
        rest += *rest == ' ';
        fwrite(text, 1, (size_t)(start - text), out);
        text = strchrnul(rest, END);
        snprintf(name.global, sizeof name.global, "%.*s", (int)(text - rest), rest);
        fputs(words_for(&name).text, out);
    }
    fputs(text, out);
    fclose(out);
    return unpacked;
}
