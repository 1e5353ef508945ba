/* Rewrites the slots through which modules call imported functions. Unlike a preloaded library,
 * this needs nothing of the wrappers around a program, and costs a plain run nothing. */
#include "base/redirect.h"

#include "base/system.h"

#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

struct task {
    const struct solo_redirection *list;
    size_t count;
    bool is_for_sanitizer;
    const char *import; /* that a module must have, or NULL */
    uintptr_t bias, relro_start, relro_end;
    const ElfW(Sym) * symbols;
    const char *names;
    /* If it is not NULL, called for each module in place of any rewriting. */
    int (*visit)(const struct task *task, const char *module, const ElfW(Dyn) * dynamic);
    bool (*accepts)(const char *name), (*accepts_import)(const char *name);
    const char *wanted;
};

static bool spares_variables;

void solo_redirect_spare_variables(void) { spares_variables = true; }

static bool is_variable(const ElfW(Rela) * entry)
{
#if defined(__x86_64__)
    return ELF64_R_TYPE(entry->r_info) == R_X86_64_64;
#else
    return ELF64_R_TYPE(entry->r_info) == R_AARCH64_ABS64;
#endif
}

static bool has_import(const struct task *task, const ElfW(Rela) * entry, size_t bytes)
{
    for (; entry && bytes >= sizeof *entry; entry++, bytes -= sizeof *entry) {
        const ElfW(Sym) *symbol = &task->symbols[ELF64_R_SYM(entry->r_info)];
        if (symbol->st_name && strcmp(task->import, task->names + symbol->st_name) == 0)
            return true;
    }
    return false;
}

static void rewrite(const struct task *task, const ElfW(Rela) * entry, size_t bytes)
{
    for (; entry && bytes >= sizeof *entry; entry++, bytes -= sizeof *entry) {
        const ElfW(Sym) *symbol = &task->symbols[ELF64_R_SYM(entry->r_info)];
        if (!symbol->st_name || (symbol->st_shndx != SHN_UNDEF && !task->is_for_sanitizer))
            continue;
        for (const struct solo_redirection *each = task->list; each < task->list + task->count;
             each++) {
            const char *name = task->names + symbol->st_name;
            if (*each->name != *name || !each->replacement || strcmp(each->name, name) != 0)
                continue;
            uintptr_t slot = task->bias + entry->r_offset;
            void *page = (void *)solo_round_down(slot, solo_page_size());
            bool is_sealed = slot >= task->relro_start && slot < task->relro_end;
            if (!is_sealed && spares_variables && is_variable(entry)) continue;
            if (is_sealed && mprotect(page, 1, PROT_READ | PROT_WRITE)) continue;
            *(void (**)(void))slot = each->replacement;
            if (is_sealed) mprotect(page, 1, PROT_READ);
        }
    }
}

static bool imports_another(const struct task *task, uintptr_t table, size_t bytes)
{
    const ElfW(Rela) *entries = (const void *)table;
    for (size_t i = 0; i < bytes / sizeof *entries; i++)
        if (!task->accepts_import(task->names +
                                  task->symbols[ELF64_R_SYM(entries[i].r_info)].st_name))
            return true;
    return false;
}

static int redirect_in(struct dl_phdr_info *module, size_t size, void *argument)
{
    struct task task = *(struct task *)argument;
    const ElfW(Dyn) *dynamic = NULL;
    uintptr_t values[DT_NUM] = {0};
    (void)size;
    task.bias = module->dlpi_addr;
    for (const ElfW(Phdr) *header = module->dlpi_phdr;
         header < module->dlpi_phdr + module->dlpi_phnum; header++) {
        uintptr_t start = task.bias + header->p_vaddr;
        bool is_ours = (uintptr_t)solo_redirect - start < header->p_memsz;
        /* We could not allocate while one of its threads waited for a turn with its lock held. */
        bool allocates = (uintptr_t)malloc - start < header->p_memsz && *module->dlpi_name &&
                         !task.is_for_sanitizer;
        if (header->p_type == PT_LOAD && (is_ours || allocates)) return 0;
        if (header->p_type == PT_DYNAMIC && header->p_flags & PF_W) dynamic = (const void *)start;
        if (header->p_type != PT_GNU_RELRO) continue;
        task.relro_start = start;
        task.relro_end = solo_round_down(start + header->p_memsz, solo_page_size());
    }
    if (!dynamic || strstr(module->dlpi_name, "/libc.so") ||
        (strstr(module->dlpi_name, "san.so") != NULL) != task.is_for_sanitizer)
        return 0;
    /* glibc has made the addresses in a writable dynamic section absolute. */
    for (const ElfW(Dyn) *entry = dynamic; entry->d_tag; entry++)
        if (entry->d_tag > 0 && entry->d_tag < DT_NUM) values[entry->d_tag] = entry->d_un.d_val;
    task.symbols = (const void *)values[DT_SYMTAB];
    task.names = (const char *)values[DT_STRTAB];
    if (task.import && !has_import(&task, (const void *)values[DT_RELA], values[DT_RELASZ]))
        return 0;
    if (task.accepts_import && (imports_another(&task, values[DT_RELA], values[DT_RELASZ]) ||
                                imports_another(&task, values[DT_JMPREL], values[DT_PLTRELSZ])))
        return 1;
    if (task.visit) return task.visit(&task, module->dlpi_name, dynamic);
    rewrite(&task, (const void *)values[DT_RELA], values[DT_RELASZ]);
    rewrite(&task, (const void *)values[DT_JMPREL], values[DT_PLTRELSZ]);
    return 0;
}

void solo_redirect(const struct solo_redirection *list, size_t count)
{
    dl_iterate_phdr(redirect_in, &(struct task){list, count});
}

void solo_redirect_in_importers(const char *symbol, const struct solo_redirection *list,
                                size_t count)
{
    dl_iterate_phdr(redirect_in, &(struct task){list, count, .import = symbol});
}

static int is_wanted(const struct task *task, const char *module, const ElfW(Dyn) * dynamic)
{
    (void)dynamic;
    return strcmp(basename(module), task->wanted) == 0;
}

static bool is_importer(const char *name, const char *symbol)
{
    return dl_iterate_phdr(redirect_in,
                           &(struct task){.import = symbol, .visit = is_wanted, .wanted = name});
}

static int needs_another(const struct task *task, const char *module, const ElfW(Dyn) * dynamic)
{
    (void)module;
    for (; dynamic->d_tag; dynamic++) {
        const char *name = dynamic->d_tag == DT_NEEDED ? task->names + dynamic->d_un.d_val : NULL;
        if (name && !task->accepts(basename(name)) && !is_importer(basename(name), task->import))
            return 1;
    }
    return 0;
}

bool solo_importers_need_only(const char *symbol, bool (*accepts)(const char *name),
                              bool (*accepts_import)(const char *name))
{
    struct task task = {.import = symbol,
                        .visit = needs_another,
                        .accepts = accepts,
                        .accepts_import = accepts_import};
    return is_importer("", symbol) && !dl_iterate_phdr(redirect_in, &task);
}

void solo_redirect_in_sanitizer(const struct solo_redirection *list, size_t count)
{
    dl_iterate_phdr(redirect_in, &(struct task){list, count, true});
}

struct module_search {
    uintptr_t address;
    int index;
};

static int holds_address(struct dl_phdr_info *module, size_t size, void *argument)
{
    struct module_search *search = argument;
    (void)size;
    for (const ElfW(Phdr) *header = module->dlpi_phdr;
         header < module->dlpi_phdr + module->dlpi_phnum; header++)
        if (header->p_type == PT_LOAD &&
            search->address - (module->dlpi_addr + header->p_vaddr) < header->p_memsz)
            return 1;
    search->index++;
    return 0;
}

int solo_module_index(const void *address)
{
    struct module_search search = {(uintptr_t)address};
    return dl_iterate_phdr(holds_address, &search) ? search.index : -1;
}
