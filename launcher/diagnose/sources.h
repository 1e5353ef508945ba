/* Turns sites into files, lines and functions. */
#pragma once

#include "common.h"

#include <elfutils/libdwfl.h>
#include <jansson.h>

struct source {
    const char *module;   /* the executable or library, without its directory; NULL for site 0 */
    const char *function; /* the symbol; NULL if it has been stripped */
    const char *name;     /* of the function in the source, which may have been inlined */
    uint64_t offset;      /* in the function, or else in the module */
    const char *file;     /* NULL without debug information; relative if it lies below us */
    int line;
    bool is_users; /* and not the system's, or ours */
};

/* Innermost first, with a frame for each inlined call. They last for good. */
struct frames {
    struct source *list;
    size_t count;
};

void sources_open(const struct solo_modules *modules);
solo_site source_stack_pop(solo_site *site);
/* All that is at one address. */
struct frames frames_at(solo_site place);
/* The frames that are worth showing, up to main, and the first of them. */
struct frames stack_of(solo_site site);
struct source source_of(solo_site site);
/* NULL if the site was compiled by oshcc --races. Else its file, function or module. */
const char *source_lacking_hooks(solo_site site);
/* Adds the names of the source files that lack hooks, in the modules that have some. */
void sources_lacking_hooks(json_t *names);
/* Whether some call has come from a Python script. */
bool sources_are_python(void);
/* NULL if its file cannot be read. */
Dwfl_Module *source_module(unsigned number);
const char *source_unit_name(Dwarf_Die *unit);
/* One site that stands for all those with the same source lines. */
solo_site source_line_site(solo_site site);
/* Equal for findings on the same lines, as from the copies in a loop that has been unrolled. */
uint64_t source_identity_of(const struct solo_finding *finding);
/* These return memory for the caller to free. */
/* "file:line", or "module(function+offset)", or "" for site 0. */
char *source_location(const struct source *source);
/* "table.c:9 from main.c:40" */
char *site_location(solo_site site, size_t most_callers);
/* The text of the line, or NULL if the file is not at hand. */
char *source_text(const struct source *source);

/* A JSON string for text from the user's program, which need not be UTF-8. NULL gives null. */
json_t *json_user_text(const char *text);
/* The entity's type, behind any typedef or qualifier. Returns false if it has none. */
bool peeled_type_of(Dwarf_Die *entity, Dwarf_Die *type);
bool is_fortran_unit(Dwarf_Die *unit);
/* Whether an instrumented module holds functions that were built in another way. */
bool sources_link_unseen_code(void);
/* Whether instrumented code may make accesses that the compiler has left out. */
bool sources_have_blind_spot(void);
