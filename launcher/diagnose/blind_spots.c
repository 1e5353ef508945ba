/* Finds the accesses that gcc leaves out in code that it has instrumented.
 *
 * It instruments assignments, and nothing that a call does to its arguments or its result. The
 * debug information shows which functions are called in such a way, though not on which memory. */
#include "diagnose/instrumentation.h"

#include <dwarf.h>
#include <fnmatch.h>

typedef bool die_test(Dwarf_Die *die);

static bool has_child(Dwarf_Die *die, die_test *test)
{
    Dwarf_Die child;
    for (int end = dwarf_child(die, &child); !end; end = dwarf_siblingof(&child, &child))
        if (test(&child)) return true;
    return false;
}

/* Returns the type's tag, or 0 if there is none. */
static int find_type(Dwarf_Die *die, Dwarf_Die *type)
{
    return peeled_type_of(die, type) ? dwarf_tag(type) : 0;
}

static bool is_destructor(Dwarf_Die *member)
{
    const char *name = dwarf_diename(member);
    return name && *name == '~';
}

/* An object with a destructor is copied by a constructor, whose accesses are seen. */
static bool is_plain_struct(Dwarf_Die *die)
{
    Dwarf_Die type;
    int tag = find_type(die, &type);
    return (tag == DW_TAG_structure_type || tag == DW_TAG_class_type || tag == DW_TAG_union_type) &&
           dwarf_bytesize(&type) > 1 && !has_child(&type, is_destructor);
}

/* Fortran passes an address, though its debug information names the type itself. */
static bool is_struct_parameter(Dwarf_Die *die)
{
    Dwarf_Die unit;
    if (dwarf_tag(die) != DW_TAG_formal_parameter || !is_plain_struct(die)) return false;
    return !dwarf_diecu(die, &unit, NULL, NULL) || !is_fortran_unit(&unit);
}

static bool is_pointer_parameter(Dwarf_Die *die)
{
    return dwarf_tag(die) == DW_TAG_formal_parameter &&
           find_type(die, &(Dwarf_Die){0}) == DW_TAG_pointer_type;
}

/* The plain loads and stores among them are assignments. The rest call built-in functions. */
static bool is_unseen_intrinsic(Dwarf_Die *function, const char *name)
{
    return !fnmatch("@(_mm|vld[1-4]|vst[1-4])*", name, FNM_EXTMATCH) &&
           fnmatch("_mm*([0-9])_@(@(load|store)?(u)_@(p[sd]|si128|si256|si512)|prefetch|free)",
                   name, FNM_EXTMATCH) &&
           has_child(function, is_pointer_parameter);
}

static bool has_blind_spot(Dwarf_Die *die)
{
    if (dwarf_tag(die) == DW_TAG_namespace || dwarf_tag(die) == DW_TAG_module)
        return has_child(die, has_blind_spot);
    if (dwarf_tag(die) != DW_TAG_subprogram) return false;
    Dwarf_Attribute attribute;
    const char *name = dwarf_formstring(dwarf_attr_integrate(die, DW_AT_linkage_name, &attribute));
    if (!name && !(name = dwarf_diename(die))) return false;
    if (dwarf_hasattr(die, DW_AT_low_pc) || dwarf_hasattr(die, DW_AT_ranges))
        return !is_runtime_function(name) &&
               (is_plain_struct(die) || has_child(die, is_struct_parameter));
    return is_unseen_intrinsic(die, dwarf_diename(die) ? dwarf_diename(die) : name);
}

bool sources_have_blind_spot(void)
{
    for (unsigned number = 1; number <= SOLO_MAX_MODULES; number++) {
        Dwfl_Module *module = source_module(number);
        if (!module || !module_has_hooks(module)) continue;
        Dwarf_Addr bias;
        for (Dwarf_Die *unit = NULL; (unit = dwfl_module_nextcu(module, unit, &bias));) {
            if (unit_is_by_gcc(unit) && unit_is_instrumented(unit) &&
                has_child(unit, has_blind_spot))
                return true;
        }
    }
    return false;
}
