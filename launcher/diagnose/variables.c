/* A global's type is in the debug information. A heap block has none, so we read which pointer its
 * allocation's line assigns it to, and take that pointer's type. */
#include "diagnose/variables.h"

#include "diagnose/sources.h"
#include "model/object_name.h"

#include <ctype.h>
#include <dwarf.h>
#include <stdlib.h>
#include <string.h>

/* Without its typedefs and qualifiers. Returns false for void. */
bool peeled_type_of(Dwarf_Die *entity, Dwarf_Die *type)
{
    Dwarf_Attribute attribute;
    return dwarf_formref_die(dwarf_attr_integrate(entity, DW_AT_type, &attribute), type) &&
           dwarf_peel_type(type, type) == 0;
}

static size_t size_of(Dwarf_Die *type)
{
    Dwarf_Word bytes;
    return dwarf_aggregate_size(type, &bytes) == 0 ? bytes : 0;
}

static bool number_at(Dwarf_Die *entity, unsigned name, Dwarf_Word *number)
{
    Dwarf_Attribute attribute;
    return dwarf_formudata(dwarf_attr(entity, name, &attribute), number) == 0;
}

#define EACH_CHILD(child, parent) \
    for (int end = dwarf_child(parent, &(child)); !end; end = dwarf_siblingof(&(child), &(child)))

static void put_path(FILE *out, Dwarf_Die type, size_t offset, const char *separator);

static void put_element(FILE *out, Dwarf_Die *array, size_t offset)
{
    Dwarf_Die range, element;
    size_t stride = size_of(array);
    if (!peeled_type_of(array, &element) || !size_of(&element)) return;
    EACH_CHILD(range, array) {
        Dwarf_Word count;
        if (number_at(&range, DW_AT_upper_bound, &count)) count++;
        else if (!number_at(&range, DW_AT_count, &count)) count = 0;
        stride = count && stride >= count ? stride / count : size_of(&element);
        fprintf(out, "[%zu]", offset / stride);
        offset %= stride;
    }
    put_path(out, element, offset, ".");
}

static void put_path(FILE *out, Dwarf_Die type, size_t offset, const char *separator)
{
    Dwarf_Die member, holder = {0};
    Dwarf_Word start, holder_start = 0;
    if (dwarf_tag(&type) == DW_TAG_array_type) put_element(out, &type, offset);
    if (dwarf_tag(&type) != DW_TAG_structure_type && dwarf_tag(&type) != DW_TAG_class_type) return;
    EACH_CHILD(member, &type) {
        if (!number_at(&member, DW_AT_data_member_location, &start) || start > offset) continue;
        holder = member;
        holder_start = start;
    }
    const char *name = holder.addr ? dwarf_diename(&holder) : NULL;
    /* The fields of the likes of std::atomic mean nothing to their user. */
    if (!holder.addr || (name && *name == '_') || !peeled_type_of(&holder, &member)) return;
    if (name) fprintf(out, "%s%s", separator, name);
    put_path(out, member, offset - holder_start, name ? "." : separator);
}

static bool address_of(Dwarf_Die *variable, Dwarf_Addr *address)
{
    Dwarf_Attribute attribute, indexed;
    Dwarf_Op *operations;
    size_t count;
    if (!dwarf_attr(variable, DW_AT_location, &attribute) ||
        dwarf_getlocation(&attribute, &operations, &count) || count != 1)
        return false;
    *address = operations->number;
    return operations->atom == DW_OP_addr ||
           (operations->atom == DW_OP_addrx &&
            dwarf_getlocation_attr(&attribute, operations, &indexed) == 0 &&
            dwarf_formaddr(&indexed, address) == 0);
}

static bool find_global(Dwarf_Die *scope, Dwarf_Addr address, Dwarf_Die *variable)
{
    Dwarf_Die child;
    EACH_CHILD(child, scope) {
        Dwarf_Addr its;
        if (dwarf_tag(&child) == DW_TAG_variable && address_of(&child, &its) && its == address) {
            *variable = child;
            return true;
        }
        if (find_global(&child, address, variable)) return true;
    }
    return false;
}

/* A COMMON block is one symbol with many variables, so we look for the one around the address. */
static bool find_around(Dwarf_Die *scope, Dwarf_Addr address, Dwarf_Die *variable, size_t *offset)
{
    Dwarf_Die child, type;
    Dwarf_Addr start;
    EACH_CHILD(child, scope) {
        if (dwarf_tag(&child) == DW_TAG_variable && address_of(&child, &start) &&
            peeled_type_of(&child, &type) && address - start < size_of(&type)) {
            *variable = child;
            *offset = address - start;
            return true;
        }
        if (find_around(&child, address, variable, offset)) return true;
    }
    return false;
}

/* Fortran's first index varies fastest, and starts at 1 unless it is declared otherwise. */
static void put_fortran_element(FILE *out, Dwarf_Die *array, size_t offset)
{
    Dwarf_Die range, element;
    const char *separator = "(";
    if (dwarf_tag(array) != DW_TAG_array_type || !peeled_type_of(array, &element)) return;
    size_t size = size_of(&element);
    if (!size) return;
    long index = (long)(offset / size);
    EACH_CHILD(range, array) {
        Dwarf_Attribute attribute;
        Dwarf_Sword lower = 1, upper = INT32_MAX;
        dwarf_formsdata(dwarf_attr(&range, DW_AT_lower_bound, &attribute), &lower);
        dwarf_formsdata(dwarf_attr(&range, DW_AT_upper_bound, &attribute), &upper);
        if (upper < lower) break;
        fprintf(out, "%s%ld", separator, lower + index % (upper - lower + 1));
        index /= upper - lower + 1;
        separator = ",";
    }
    if (*separator == ',') fputc(')', out);
}

bool is_fortran_unit(Dwarf_Die *unit)
{
    int language = dwarf_srclang(unit);
    return language == DW_LANG_Fortran77 || language == DW_LANG_Fortran90 ||
           language == DW_LANG_Fortran95 || language == DW_LANG_Fortran03 ||
           language == DW_LANG_Fortran08;
}

static void put_global(FILE *out, const struct solo_object_name *name)
{
    Dwfl_Module *module = source_module(solo_site_module(name->site));
    Dwarf_Addr bias;
    Dwarf_Die variable, type;
    for (Dwarf_Die *unit = NULL; module && (unit = dwfl_module_nextcu(module, unit, &bias));) {
        size_t offset;
        if (is_fortran_unit(unit) &&
            find_around(unit, solo_site_offset(name->site) + name->offset - bias, &variable,
                        &offset) &&
            dwarf_diename(&variable) && peeled_type_of(&variable, &type)) {
            fputs(dwarf_diename(&variable), out);
            put_fortran_element(out, &type, offset);
            return;
        }
        if (!find_global(unit, solo_site_offset(name->site) - bias, &variable) ||
            !peeled_type_of(&variable, &type))
            continue;
        fprintf(out, "%.*s", (int)strcspn(name->global + 1, "'"), name->global + 1);
        put_path(out, type, name->offset, ".");
        return;
    }
}

static bool is_in_name(char c) { return isalnum((unsigned char)c) || c == '_'; }

/* What a line assigns to, such as "q->cells" in "q->cells = (long *)shmem_malloc(n);". */
static struct solo_phrase assigned_by(const char *line)
{
    const char *call = strstr(line, "alloc"), *end = NULL;
    for (const char *c = line + 1; *line && *c && (!call || c < call || !end); c++)
        if (*c == '=' && c[1] != '=' && !strchr("=!<>+-*/|&", c[-1])) end = c;
    while (end && end > line && isspace((unsigned char)end[-1])) end--;
    const char *start = end;
    while (start && start > line && (is_in_name(start[-1]) || strchr(".->", start[-1]))) start--;
    return solo_phrase("%.*s", (int)(end - start), start ? start : "");
}

static bool find_child(Dwarf_Die *scope, const char *name, size_t length, Dwarf_Die *found)
{
    Dwarf_Die child;
    EACH_CHILD(child, scope) {
        const char *its = dwarf_diename(&child);
        int tag = dwarf_tag(&child);
        if ((tag == DW_TAG_variable || tag == DW_TAG_formal_parameter || tag == DW_TAG_member) &&
            its && strlen(its) == length && strncmp(its, name, length) == 0) {
            *found = child;
            return true;
        }
    }
    return false;
}

static bool find_in_scopes(Dwarf_Die *scope, Dwarf_Addr address, const char *name, size_t length,
                           Dwarf_Die *found)
{
    Dwarf_Die child;
    EACH_CHILD(child, scope)
        if ((dwarf_haspc(&child, address) > 0 || dwarf_tag(&child) == DW_TAG_namespace) &&
            find_in_scopes(&child, address, name, length, found))
            return true;
    return find_child(scope, name, length, found);
}

/* The type that the expression points to. */
static bool find_element_type(solo_site place, const char *expression, Dwarf_Die *type)
{
    Dwfl_Module *module = source_module(solo_site_module(place));
    Dwarf_Addr bias;
    Dwarf_Die entity, *unit = NULL;
    while (module && (unit = dwfl_module_nextcu(module, unit, &bias)) &&
           dwarf_haspc(unit, solo_site_offset(place) - bias) <= 0) {}
    size_t length = strcspn(expression, ".-");
    if (!unit || !find_in_scopes(unit, solo_site_offset(place) - bias, expression, length, &entity))
        return false;
    for (;;) {
        if (!peeled_type_of(&entity, type)) return false;
        bool is_pointer = dwarf_tag(type) == DW_TAG_pointer_type;
        if (is_pointer && !peeled_type_of(type, type)) return false;
        expression += length;
        if (!*expression) return is_pointer;
        expression += strspn(expression, ".->");
        length = strcspn(expression, ".-");
        if (!find_child(type, expression, length, &entity)) return false;
    }
}

/* Whether the function returns what this line allocates, at once or as the variable `pointer`. A
 * constructor does not: its caller's pointer is to the object that holds the block. */
static bool returns_block(struct source source, const char *pointer)
{
    enum { MOST_LINES = 20 };
    bool returns = false, has_ended = false;
    for (int i = 0; i < (*pointer ? MOST_LINES : 1) && !returns && !has_ended; i++, source.line++) {
        char *line = source_text(&source);
        const char *statement = line ? strstr(line, "return") : NULL,
                   *last = statement ? strstr(statement, solo_phrase("%s;", pointer).text) : NULL;
        returns = statement && (!*pointer || (last && strchr(" )", last[-1])));
        has_ended = !line || *line == '}';
        free(line);
    }
    return returns;
}

/* The allocation may be in a helper, whose caller has the typed pointer. Returns that one's line.
 */
static struct source put_block(FILE *out, const struct solo_object_name *name)
{
    enum { MOST_HELPERS = 4 };
    solo_site stack = name->site;
    for (int depth = 0; stack && depth < MOST_HELPERS; depth++) {
        solo_site place = source_stack_pop(&stack);
        struct frames frames = frames_at(place);
        for (size_t i = 0; i < frames.count; i++) {
            char *line = frames.list[i].is_users ? source_text(&frames.list[i]) : NULL;
            struct solo_phrase pointer = assigned_by(line ? line : "");
            Dwarf_Die type;
            free(line);
            size_t size =
                *pointer.text && find_element_type(place, pointer.text, &type) ? size_of(&type) : 0;
            if (!size && frames.list[i].is_users && !returns_block(frames.list[i], pointer.text))
                return frames.list[i];
            if (!size) continue;
            bool is_one_structure =
                name->bytes < 2 * size && dwarf_tag(&type) == DW_TAG_structure_type;
            fputs(pointer.text, out);
            if (!is_one_structure) fprintf(out, "[%zu]", name->offset / size);
            put_path(out, type, is_one_structure ? name->offset : name->offset % size,
                     is_one_structure ? "->" : ".");
            return frames.list[i];
        }
    }
    return source_of(name->site);
}

static struct solo_phrase find_words(const struct solo_object_name *name)
{
    char path[100] = "";
    struct source allocation = {0};
    FILE *out = fmemopen(path, sizeof path - 1, "w");
    if (*name->global) put_global(out, name);
    else allocation = put_block(out, name);
    fclose(out);
    if (!allocation.file) return *path ? solo_phrase("'%s'", path) : solo_object_name_plain(name);
    return solo_phrase("%.104s (allocated at %.60s:%d)",
                       *path ? solo_phrase("'%s'", path).text : solo_object_name_plain(name).text,
                       basename(allocation.file), allocation.line);
}

/* A search through the debug information is slow, and an explanation repeats its names. */
static struct solo_phrase words_for(const struct solo_object_name *name)
{
    static json_t *known;
    struct solo_phrase key = solo_object_name_pack(name);
    if (!known) known = json_object();
    if (!json_object_get(known, key.text))
        json_object_set_new_nocheck(known, key.text, json_string_nocheck(find_words(name).text));
    return solo_phrase("%s", json_string_value(json_object_get(known, key.text)));
}

char *variables_named(const char *text)
{
    char *named = solo_object_names_unpack(text, words_for);
    return named ? named : format_text("%s", "");
}
