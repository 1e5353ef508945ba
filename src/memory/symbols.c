/* The names and sizes of the executable's globals, from its symbol table. */
#include "memory/symbols.h"

#include "memory/heap.h"
#include "model/object_name.h"
#include "pe/report.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static struct solo_symbol *symbols;
static size_t symbol_count;

static int by_start_then_size(const void *left, const void *right)
{
    const struct solo_symbol *a = left, *b = right;
    if (a->start != b->start) return a->start < b->start ? -1 : 1;
    return (a->bytes > b->bytes) - (a->bytes < b->bytes);
}

static int find_bias(struct dl_phdr_info *info, size_t size, void *bias)
{
    (void)size;
    *(uintptr_t *)bias = info->dlpi_addr;
    return 1;
}

static void read_table(const char *file, const ElfW(Shdr) * table, const char *names)
{
    uintptr_t bias = 0;
    dl_iterate_phdr(find_bias, &bias);
    const ElfW(Sym) *entries = (const void *)(file + table->sh_offset);
    size_t count = table->sh_size / sizeof *entries;
    symbols = solo_resize(symbols, count * sizeof *symbols);
    for (const ElfW(Sym) *entry = entries; entry < entries + count; entry++)
        if (ELF64_ST_TYPE(entry->st_info) == STT_OBJECT && entry->st_size &&
            entry->st_shndx != SHN_UNDEF)
            symbols[symbol_count++] = (struct solo_symbol){(const char *)(bias + entry->st_value),
                                                           entry->st_size, names + entry->st_name};
    qsort(symbols, symbol_count, sizeof *symbols, by_start_then_size);
}

/* By hand, because loading libelf would slow the start of every PE. */
static void load(void)
{
    struct stat status;
    int fd = open("/proc/self/exe", O_RDONLY | O_CLOEXEC);
    if (fd < 0) return;
    const char *file = fstat(fd, &status)
                           ? MAP_FAILED
                           : mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, fd, 0);
    close(fd);
    if (file == MAP_FAILED) return;
    const ElfW(Ehdr) *header = (const void *)file;
    const ElfW(Shdr) *sections = (const void *)(file + header->e_shoff);
    if (header->e_shoff + header->e_shnum * sizeof *sections > (size_t)status.st_size) return;
    for (size_t i = 0; i < header->e_shnum && !symbols; i++)
        if (sections[i].sh_type == SHT_SYMTAB)
            read_table(file, &sections[i], file + sections[sections[i].sh_link].sh_offset);
}

const struct solo_symbol *solo_symbol_before(const void *address)
{
    /* Not pthread_once, which the race detector would take for the program's synchronisation. */
    static solo_spinlock lock;
    static _Atomic bool is_loaded;
    if (!is_loaded) {
        solo_spin_lock(&lock);
        if (!is_loaded) load();
        is_loaded = true;
        solo_spin_unlock(&lock);
    }
    size_t low = 0, high = symbol_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (symbols[middle].start <= (const char *)address) low = middle + 1;
        else high = middle;
    }
    return low ? &symbols[low - 1] : NULL;
}

bool solo_is_stripped(void) { return !solo_symbol_before(NULL) && !symbols; }

struct solo_phrase solo_symbol_name(const struct solo_symbol *symbol)
{
    /* Only a C++ program has mangled names, and it has the demangler too. */
    char *(*demangle)(const char *, char *, size_t *, int *) = NULL;
    if (strncmp(symbol->name, "_Z", 2) == 0)
        *(void **)&demangle = dlsym(RTLD_DEFAULT, "__cxa_demangle");
    char *readable = demangle ? demangle(symbol->name, NULL, NULL, NULL) : NULL;
    const char *name = readable ? readable : symbol->name;
    /* gfortran calls a module's variable "__module_MOD_name". */
    if (strncmp(name, "__", 2) == 0 && strstr(name, "_MOD_"))
        name = strstr(name, "_MOD_") + strlen("_MOD_");
    /* gcc calls a function's static variable "name.0", and clang "function.name". */
    const char *dot = strchr(name, '.');
    bool numbered = dot && dot[1] >= '0' && dot[1] <= '9';
    if (dot && !numbered) name = dot + 1;
    struct solo_phrase phrase = solo_phrase("'%.*s'", (int)strcspn(name, ".@"), name);
    free(readable);
    return phrase;
}

static struct solo_phrase name_place(const void *address, bool is_of_whole)
{
    const char *byte = address;
    struct solo_block block;
    if (solo_heap_find(address, &block))
        return solo_object_name_pack(&(struct solo_object_name){
            solo_site_of(block.allocated_by), (size_t)(byte - block.start), block.bytes});
    const struct solo_symbol *symbol =
        solo_is_in_image(address, 1) ? solo_symbol_before(address) : NULL;
    if (!symbol || byte >= symbol->start + symbol->bytes)
        return solo_phrase("the object at %p", address);
    /* The name of a Fortran COMMON block ends so, and is not that of its first variable. */
    if (is_of_whole && byte == symbol->start && symbol->name[strlen(symbol->name) - 1] != '_')
        return solo_symbol_name(symbol);
    struct solo_object_name name = {solo_place_of_code(symbol->start + 1),
                                    (size_t)(byte - symbol->start), symbol->bytes};
    snprintf(name.global, sizeof name.global, "%.*s", (int)sizeof name.global - 1,
             solo_symbol_name(symbol).text);
    return solo_object_name_pack(&name);
}

struct solo_phrase solo_name_object(const void *address) { return name_place(address, true); }
struct solo_phrase solo_name_element(const void *address) { return name_place(address, false); }
