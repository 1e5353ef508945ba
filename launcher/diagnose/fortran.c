/* The library knows a routine by its C name. The name that the program has used is in its source:
 * it is the nearest that differs from the C name in nothing but a type or a size. */
#include "diagnose/fortran.h"

#include "diagnose/sources.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789_"
/* A statement may go on over several lines. */
enum { NEAR_LINES = 6 };

static bool is_fortran(const struct source *source)
{
    const char *suffix = source->file ? strrchr(source->file, '.') : NULL;
    return suffix &&
           strcasestr(" .f .for .ftn .fpp .f90 .f95 .f03 .f08 ", solo_phrase(" %s ", suffix).text);
}

/* Such as "putnbi" for shmem_ctx_int_put_nbi, shmem_put8_nbi and shmem_integer_put_nbi. */
static struct solo_phrase operation_of(const char *name)
{
    static const char types[] = " shmem ctx char schar short int long float double complexf "
                                "complexd integer logical real complex character comp ";
    struct solo_phrase rest = solo_phrase("%.*s", (int)strspn(name, NAME_CHARACTERS), name),
                       operation = {""};
    for (char *position, *word = strtok_r(rest.text, "_0123456789", &position); word;
         word = strtok_r(NULL, "_0123456789", &position))
        if (!strstr(types, solo_phrase(" %s ", word).text))
            operation = solo_phrase("%.99s%.99s", operation.text, word);
    return operation;
}

struct call {
    struct solo_phrase name;
    bool has_section;
};

static struct call find_in_line(struct source source, const char *name)
{
    struct call call = {0};
    char *line = source.line > 0 ? source_text(&source) : NULL;
    for (char *c = line; c && *c; c++) *c = (char)(*c == '!' ? '\0' : tolower((unsigned char)*c));
    for (const char *word = line; word && !*call.name.text && (word = strstr(word, "shmem_"));
         word++)
        if (strcmp(operation_of(word).text, operation_of(name).text) == 0)
            call = (struct call){solo_phrase("%.*s", (int)strspn(word, NAME_CHARACTERS), word),
                                 strchr(word, ':')};
    free(line);
    return call;
}

static struct call find_call(const char *name, const solo_site *sites, size_t count)
{
    for (int distance = 0; distance <= 2 * NEAR_LINES; distance++) {
        for (size_t i = 0; i < count; i++) {
            struct source source = source_of(sites[i]);
            source.line += distance % 2 ? -(distance + 1) / 2 : distance / 2;
            struct call call = is_fortran(&source) ? find_in_line(source, name) : (struct call){0};
            if (*call.name.text) return call;
        }
    }
    return (struct call){0};
}

/* The routines of shmem.fh have a type or a size in their names. The module's have neither. */
static bool passes_copy_of_section(solo_site site)
{
    static const char *const transfers[] = {"put", "get", "put_nbi", "get_nbi"};
    for (size_t i = 0; i < SOLO_COUNT(transfers); i++) {
        struct call call = find_in_line(source_of(site), transfers[i]);
        if (call.has_section && strcmp(call.name.text + strlen("shmem_"), transfers[i]) != 0)
            return true;
    }
    return false;
}

static const char *advice_for(const char *text, solo_site site)
{
    static const char *const for_c[] = {"make the variable static", "allocate it with shmem_malloc",
                                        "symmetric objects are global"};
    for (size_t i = 0; i < SOLO_COUNT(for_c); i++)
        if (strncmp(text, for_c[i], strlen(for_c[i])) == 0)
            return passes_copy_of_section(site)
                       ? "for an array section with gaps, the compiler passes a temporary copy: "
                         "use a strided routine such as shmem_integer_iput, or the module shmem. "
                         "The array itself needs the SAVE attribute"
                       : "give it the SAVE attribute, or allocate it with shmem_malloc or "
                         "shpalloc; an ALLOCATABLE array is never symmetric";
    return NULL;
}

char *fortran_reworded(const char *text, const solo_site *sites, size_t count)
{
    bool is_in_fortran = false;
    for (size_t i = 0; i < count; i++) {
        struct source source = source_of(sites[i]);
        is_in_fortran |= is_fortran(&source);
    }
    const char *advice = is_in_fortran ? advice_for(text, *sites) : NULL;
    if (!is_in_fortran || advice) return format_text("%s", advice ? advice : text);
    char *reworded;
    size_t length;
    FILE *out = open_memstream(&reworded, &length);
    for (const char *name; (name = strstr(text, "shmem_"));
         text = name + strspn(name, NAME_CHARACTERS)) {
        struct call call = find_call(name, sites, count);
        fwrite(text, 1, (size_t)(name - text), out);
        if (*call.name.text) fputs(call.name.text, out);
        else fwrite(name, 1, strspn(name, NAME_CHARACTERS), out);
    }
    fputs(text, out);
    fclose(out);
    return reworded;
}

const char *fortran_section_note(enum solo_kind kind, solo_site site)
{
    struct source source = source_of(site);
    return kind != SOLO_NOT_SYMMETRIC && is_fortran(&source) && passes_copy_of_section(site)
               ? "if the array section on this line has gaps, the routine gets a temporary copy, "
                 "which is gone when it returns"
               : NULL;
}
