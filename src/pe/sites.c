/* Turns return addresses into sites. */
#include "pe/sites.h"

#include "pe/bindings.h"
#include "pe/runtime.h"

#include <link.h>
#include <stdlib.h>
#include <string.h>

/* The modules that this process has met. Entries are appended under the lock, and
 * change only to become empty. */
static struct module {
    uintptr_t start, end, bias;
    unsigned number;
} known[SOLO_MAX_MODULES];
static _Atomic unsigned known_count;
static solo_spinlock known_lock;

struct solo_modules *solo_own_modules(void)
{
    static struct solo_modules without_a_job;
    return solo.job ? &solo.job->modules : &without_a_job;
}

static unsigned number_module(const char *name)
{
    char path[PATH_MAX];
    if (!realpath(*name ? name : "/proc/self/exe", path)) return 0;
    unsigned number = solo_modules_add(solo_own_modules(), path);
    if (!number) solo_note_gap(SOLO_GAP_MODULES);
    return number;
}

static int find_module(struct dl_phdr_info *info, size_t size, void *found)
{
    (void)size;
    struct module *module = found;
    for (const ElfW(Phdr) *header = info->dlpi_phdr; header < info->dlpi_phdr + info->dlpi_phnum;
         header++) {
        uintptr_t start = info->dlpi_addr + header->p_vaddr;
        if (header->p_type != PT_LOAD || module->start - start >= header->p_memsz) continue;
        *module = (struct module){start, start + header->p_memsz, info->dlpi_addr,
                                  number_module(info->dlpi_name)};
        return 1;
    }
    return 0;
}

static solo_site site_in(const struct module *module, uintptr_t address)
{
    return module->number
               ? (solo_site)module->number << SOLO_SITE_OFFSET_BITS | (address - module->bias)
               : 0;
}

solo_site solo_site_of(const void *caller)
{
    if ((uintptr_t)caller & SOLO_KEPT) return (uintptr_t)caller & ~SOLO_KEPT;
    if (SOLO_LIKELY(!solo_has_bindings)) return solo_place_of_code(caller);
    solo_site stack = solo_is_fortran_binding(caller)
                          ? solo_stack_of(caller)
                          : solo_script_stack(solo_own_modules(), caller);
    return stack ? stack : solo_place_of_code(caller);
}

solo_site solo_place_of_code(const void *caller)
{
    uintptr_t address = (uintptr_t)caller - 1;
    /* Acquire pairs with the increment below. */
    for (unsigned i = atomic_load_explicit(&known_count, memory_order_acquire); i--;)
        if (address >= known[i].start && address < known[i].end) return site_in(&known[i], address);
    struct module module = {.start = address};
    if (!caller || !dl_iterate_phdr(find_module, &module)) return 0;
    solo_spin_lock(&known_lock);
    if (known_count < SOLO_MAX_MODULES) {
        known[known_count] = module;
        known_count++;
    }
    solo_spin_unlock(&known_lock);
    return site_in(&module, address);
}

void solo_forget_code_addresses(void)
{
    solo_spin_lock(&known_lock);
    for (unsigned i = 0; i < known_count; i++) {
        struct module module = {.start = known[i].start};
        if (!dl_iterate_phdr(find_module, &module) || module.number != known[i].number)
            known[i].end = 0;
    }
    solo_spin_unlock(&known_lock);
    solo_forget_stacks();
}

solo_site solo_innermost(solo_site site) { return solo_stack_pop(solo_own_modules(), &site); }

bool solo_site_starts_threads(solo_site site)
{
    unsigned number = solo_site_module(site);
    const char *path = number ? solo_own_modules()->paths[number - 1] : "";
    return strstr(path, "/libgomp.so") || strstr(path, "/libomp.so");
}
