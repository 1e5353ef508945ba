/* How a PE names a place in a symmetric object. Only the launcher reads debug information, so the
 * name travels inside a message in a packed form, and the launcher turns it into `queue[1]`. */
#pragma once

#include "base/text.h"
#include "model/site.h"

struct solo_object_name {
    solo_site site; /* of a block's allocation, or of the global itself */
    size_t offset, bytes;
    char global[48]; /* in quotes; empty for a heap block */
};

struct solo_phrase solo_object_name_pack(const struct solo_object_name *name);
/* Such as "offset 16 of a 64-byte heap block". */
struct solo_phrase solo_object_name_plain(const struct solo_object_name *name);
/* The text with each packed name put into words, for the caller to free. NULL for want of memory.
 */
char *solo_object_names_unpack(const char *text,
                               struct solo_phrase (*words_for)(const struct solo_object_name *));
