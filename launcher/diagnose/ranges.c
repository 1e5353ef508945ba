/* Sorted tables of address ranges, each made at its first use. */
#include "diagnose/ranges.h"

#include "common.h"

#include <search.h>
#include <stdlib.h>

struct range {
    uint64_t start, end;
    const char *name;
    Dwarf_Die entry;
};

struct table {
    const void *owner;
    bool is_made;
    struct range *ranges;
    size_t count;
};

static int by_owner(const void *a, const void *b)
{
    uintptr_t first = (uintptr_t)((const struct table *)a)->owner,
              second = (uintptr_t)((const struct table *)b)->owner;
    return (first > second) - (first < second);
}

static struct table *table_of(const void *owner)
{
    static void *tree;
    struct table **found = tfind(&(struct table){owner}, &tree, by_owner);
    if (found) return *found;
    struct table *fresh = allocate_zeroed(1, sizeof *fresh);
    fresh->owner = owner;
    tsearch(fresh, &tree, by_owner);
    return fresh;
}

static void add(struct table *table, struct range range)
{
    if (!(table->count & (table->count - 1)))
        table->ranges = resize_array(table->ranges, 2 * table->count + 1, sizeof range);
    table->ranges[table->count++] = range;
}

static int by_start(const void *a, const void *b)
{
    uint64_t first = ((const struct range *)a)->start, second = ((const struct range *)b)->start;
    return (first > second) - (first < second);
}

static int against_address(const void *address, const void *element)
{
    const struct range *range = element;
    return (*(const uint64_t *)address >= range->end) - (*(const uint64_t *)address < range->start);
}

static const struct range *find(struct table *table, uint64_t address)
{
    if (!table->is_made && table->count)
        qsort(table->ranges, table->count, sizeof *table->ranges, by_start);
    table->is_made = true;
    return table->count ? bsearch(&address, table->ranges, table->count, sizeof *table->ranges,
                                  against_address)
                        : NULL;
}

const char *ranges_symbol_at(Dwfl_Module *module, GElf_Addr address, GElf_Off *offset)
{
    struct table *table = table_of(module);
    for (int i = table->is_made ? 0 : dwfl_module_getsymtab(module); i-- > 0;) {
        GElf_Sym symbol;
        GElf_Addr start;
        const char *name = dwfl_module_getsym_info(module, i, &symbol, &start, NULL, NULL, NULL);
        if (name && symbol.st_size && symbol.st_shndx != SHN_UNDEF &&
            GELF_ST_TYPE(symbol.st_info) == STT_FUNC)
            add(table, (struct range){start, start + symbol.st_size, name});
    }
    const struct range *range = find(table, address);
    if (range) *offset = address - range->start;
    return range ? range->name : NULL;
}

/* The functions of a namespace, a lambda or an OpenMP region may lie within an entry that does not
 * hold their code. */
static void add_entries(struct table *table, Dwarf_Die *scope, Dwarf_Die *around)
{
    Dwarf_Die child;
    for (int end = dwarf_child(scope, &child); !end; end = dwarf_siblingof(&child, &child)) {
        Dwarf_Addr base, start, stop;
        bool is_added = false;
        for (ptrdiff_t at = 0; (at = dwarf_ranges(&child, at, &base, &start, &stop)) > 0;) {
            if (!start || start == stop || (around && dwarf_haspc(around, start) > 0)) continue;
            add(table, (struct range){start, stop, .entry = child});
            is_added = true;
        }
        add_entries(table, &child, is_added ? &child : around);
    }
}

bool ranges_entry_at(Dwarf_Die *scope, Dwarf_Addr address, Dwarf_Die *found)
{
    struct table *table = table_of(scope->addr);
    if (!table->is_made) add_entries(table, scope, NULL);
    const struct range *range = find(table, address);
    if (range) *found = range->entry;
    return range;
}
