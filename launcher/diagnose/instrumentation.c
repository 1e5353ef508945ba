/* Finds the code that oshcc --races has not built. */
#include "diagnose/instrumentation.h"

#include <dlfcn.h>
#include <dwarf.h>
#include <gnu/lib-names.h>
#include <string.h>

bool module_has_hooks(Dwfl_Module *module)
{
    GElf_Sym symbol;
    for (int i = dwfl_module_getsymtab(module); i-- > 1;) {
        const char *name = dwfl_module_getsym(module, i, &symbol, NULL);
        if (name && strcmp(name, "__tsan_init") == 0) return true;
    }
    return false;
}

/* The compiler and its flags, or "" if they were not recorded. */
static const char *producer_of(Dwarf_Die *unit)
{
    Dwarf_Attribute attribute;
    const char *producer = dwarf_formstring(dwarf_attr(unit, DW_AT_producer, &attribute));
    return producer ? producer : "";
}

bool unit_is_by_gcc(Dwarf_Die *unit) { return strncmp(producer_of(unit), "GNU ", 4) == 0; }
bool unit_is_instrumented(Dwarf_Die *unit)
{
    return strstr(producer_of(unit), "-fsanitize=thread");
}

const char *source_lacking_hooks(solo_site site)
{
    Dwfl_Module *module = source_module(solo_site_module(site));
    if (!module) return NULL;
    Dwarf_Addr bias;
    bool has_units = false;
    for (Dwarf_Die *unit = NULL; (unit = dwfl_module_nextcu(module, unit, &bias));) {
        bool is_instrumented = unit_is_instrumented(unit);
        has_units |= is_instrumented;
        if (dwarf_haspc(unit, solo_site_offset(site) - bias) <= 0) continue;
        if (is_instrumented) return NULL;
        /* gcc always records its flags. */
        if (unit_is_by_gcc(unit) && dwarf_diename(unit)) return source_unit_name(unit);
    }
    /* oshcc --races implies -g, so the place would have been found, unless the module was stripped.
     */
    if (!has_units) return module_has_hooks(module) ? NULL : frames_at(site).list->module;
    struct source source = source_of(site);
    return source.file ? source.file : source.function ? source.function : source.module;
}

static bool is_source_file(const char *name)
{
    const char *suffix = strrchr(name, '.');
    return suffix &&
           strcasestr(" .c .cc .cpp .cxx .c++ .f .f90 .f95 .f03 .f08 ",
                      solo_phrase(" %s ", suffix).text) &&
           !strstr(" crtstuff.c offloadstuff.c crtfastmath.c abi-note.c ",
                   solo_phrase(" %s ", name).text);
}

static bool is_instrumented_unit(Dwfl_Module *module, const char *file)
{
    Dwarf_Addr bias;
    for (Dwarf_Die *unit = NULL; (unit = dwfl_module_nextcu(module, unit, &bias));) {
        if (dwarf_diename(unit) && strcmp(basename(dwarf_diename(unit)), file) == 0 &&
            unit_is_instrumented(unit))
            return true;
    }
    return false;
}

/* The symbol table names each file that was linked, and then that file's local symbols. */
static void add_files_lacking_hooks(Dwfl_Module *module, json_t *names)
{
    json_t *found = json_array();
    bool has_hooks_file = false, is_listed = false;
    GElf_Sym symbol;
    for (int i = 1, count = dwfl_module_getsymtab(module); i < count; i++) {
        const char *name = dwfl_module_getsym(module, i, &symbol, NULL);
        if (name && GELF_ST_TYPE(symbol.st_info) == STT_FILE) {
            is_listed =
                is_source_file(basename(name)) && !is_instrumented_unit(module, basename(name));
            if (is_listed) json_array_append_new(found, json_user_text(basename(name)));
        } else if (name && is_listed && strcmp(name, "solo_hooks_file") == 0) {
            json_array_remove(found, json_array_size(found) - 1);
            is_listed = false;
            has_hooks_file = true;
        } else if (name && is_listed &&
                   (strcmp(name, "tsan.module_ctor") == 0 || strstr(name, "_sub_I_00099_"))) {
            /* It was instrumented, and has lost its debug information. */
            json_array_remove(found, json_array_size(found) - 1);
            is_listed = false;
        }
    }
    if (has_hooks_file) json_array_extend(names, found);
    json_decref(found);
}

void sources_lacking_hooks(json_t *names)
{
    for (unsigned number = 1; number <= SOLO_MAX_MODULES; number++) {
        Dwfl_Module *module = source_module(number);
        if (module && module_has_hooks(module)) add_files_lacking_hooks(module, names);
    }
}

/* What the compiler, libc, GoogleTest and our hooks add to every program. A template of the C++
 * library is harmless by itself: some other function must call it. */
bool is_runtime_function(const char *name)
{
    static const char *const prefixes[] = {
        "__",    "solo_hook_", "solo_task_",  "solo_shadow_", "GOMP_",         "omp_",
        "ompt_", "_ZSt",       "_ZNSt",       "_ZNKSt",       "_ZN9__gnu_cxx", "_Znwm",
        "_Znam", "_ZdlPv",     "_ZN7testing", "_ZNK7testing", "_ZTWN7testing", "Annotate"};
    static void *libc;
    if (!libc) libc = dlopen(LIBC_SO, RTLD_NOLOAD | RTLD_LAZY);
    for (size_t i = 0; i < SOLO_COUNT(prefixes); i++)
        if (strncmp(name, prefixes[i], strlen(prefixes[i])) == 0 && !strstr(name, "_MOD_"))
            return true;
    return dlsym(libc, name) ||
           strstr(" main _start _init _fini _dl_relocate_static_pie atexit at_quick_exit "
                  "pthread_atfork DeleteThreadLocalValue ",
                  solo_phrase(" %s ", name).text);
}

/* An installed static library has lost the names of its files, and has no debug information. */
bool sources_link_unseen_code(void)
{
    for (unsigned number = 1; number <= SOLO_MAX_MODULES; number++) {
        Dwfl_Module *module = source_module(number);
        Dwarf_Addr address, bias;
        GElf_Sym symbol;
        GElf_Word section;
        bool is_in_file = false;
        int count = module && module_has_hooks(module) ? dwfl_module_getsymtab(module) : 0;
        for (int i = 1; i < count; i++) {
            const char *name =
                dwfl_module_getsym_info(module, i, &symbol, &address, &section, NULL, NULL);
            /* The linker makes hidden symbols local, and lists them under a file with no name. */
            if (name && GELF_ST_TYPE(symbol.st_info) == STT_FILE) is_in_file = *name;
            bool is_static = is_in_file && GELF_ST_BIND(symbol.st_info) == STB_LOCAL;
            if (!name || GELF_ST_TYPE(symbol.st_info) != STT_FUNC || section == SHN_UNDEF ||
                is_static || is_runtime_function(name))
                continue;
            Dwarf_Die *unit = NULL;
            while ((unit = dwfl_module_nextcu(module, unit, &bias)) &&
                   dwarf_haspc(unit, address - bias) <= 0) {}
            if (!unit) return true;
        }
    }
    return false;
}
