/* Puts the stand-ins in place. */
#include "intercept/intercept.h"

#include "engine/scheduler/exploring/proof.h"
#include "intercept/stand_ins.h"
#include "observe/race/port.h"

#include <dlfcn.h>
#include <link.h>
#include <string.h>

enum { MOST_STAND_INS = 320 };
static struct solo_redirection stand_ins[MOST_STAND_INS];
/* Those that the program's own hooks hide. They call on the stand-in themselves. */
static struct hidden {
    struct solo_redirection stand_in;
    void *real;
} hidden[MOST_STAND_INS];
static size_t stand_in_count, hidden_count;

static bool is_in_executable(const void *function)
{
    return function && solo_module_index(function) == 0;
}

static struct hidden *find_hidden(const char *name)
{
    for (size_t i = 0; i < hidden_count; i++)
        if (strcmp(hidden[i].stand_in.name, name) == 0) return &hidden[i];
    return NULL;
}

/* A plugin's OpenMP runtime is not among the global symbols. */
static void *find_in_openmp_runtime(const char *name)
{
    static const char *const runtimes[] = {"libgomp.so.1", "libomp.so.5", "libomp.so"};
    void *function = NULL;
    for (size_t i = 0; i < SOLO_COUNT(runtimes) && !function; i++) {
        void *runtime = dlopen(runtimes[i], RTLD_NOLOAD | RTLD_LAZY);
        if (runtime) function = dlsym(runtime, name);
    }
    return function;
}

void *solo_real_function(const char *name, void *_Atomic *cache)
{
    if (*cache) return *cache;
    const struct hidden *known = find_hidden(name);
    void *function = known && known->real ? known->real : dlsym(RTLD_DEFAULT, name);
    if (is_in_executable(function)) {
        /* On x86 the condition variables have an older version too, which dlsym may prefer. */
        function = dlvsym(RTLD_NEXT, name, "GLIBC_2.3.2");
        if (!function) function = dlsym(RTLD_NEXT, name);
    }
    return *cache = function ? function : find_in_openmp_runtime(name);
}

static void *stand_in_for(const char *name, void *real)
{
    struct hidden *known = find_hidden(name);
    if (!known) return real;
    known->real = real;
    return (void *)known->stand_in.replacement;
}

static void add(struct solo_stand_ins more)
{
    for (const struct solo_redirection *each = more.list; each < more.list + more.count; each++) {
        SOLO_ASSERT(stand_in_count + hidden_count < MOST_STAND_INS);
        if (is_in_executable(dlsym(RTLD_DEFAULT, each->name)))
            hidden[hidden_count++].stand_in = *each;
        else stand_ins[stand_in_count++] = *each;
    }
}

static int count_loads(struct dl_phdr_info *module, size_t size, void *count)
{
    (void)size;
    *(unsigned long long *)count = module->dlpi_adds;
    return 1;
}

static void redirect_new_modules(void)
{
    static unsigned long long known;
    unsigned long long loads;
    dl_iterate_phdr(count_loads, &loads);
    if (loads == known) return;
    known = loads;
    solo_redirect(stand_ins, stand_in_count);
    if (!solo_job_scheduler(solo.job)->plan.has_version_1_steps) solo_trap_openmp_futexes();
}

/* It follows nearly every dlopen. dlopen itself looks at who called it, and so has no stand-in. */
static void *look_symbol_up(void *handle, const char *name)
{
    redirect_new_modules();
    return dlsym(handle, name);
}

/* An atomic or volatile access by an instrumented program. */
static void synchronise(const volatile void *address, size_t bytes, bool writes, const void *caller)
{
    static const struct solo_routine load = {"(load)"}, store = {"(store)"};
    char *own;
    if (!solo_this_actor || !solo_is_scheduled || solo_config.scheduling == SOLO_TIMING) return;
    if (!solo_has_threads() && solo_owner_of((const void *)address, &own) < 0) return;
    struct solo_actor *actor = solo_actor_enter();
    if (!actor) return;
    struct solo_footprint footprint =
        solo_footprint_at(address, bytes, writes ? SOLO_EFFECT_WRITE : SOLO_EFFECT_READ);
    solo_actor_touch(actor, &(struct solo_call){writes ? &store : &load, caller}, footprint,
                     !writes);
    if (writes && solo_is_scheduled) solo_announce_write(footprint);
    solo_actor_leave(actor);
}

static const void *storage_of_hooks(size_t *bytes)
{
    return shmemx_race_port.thread_storage ? shmemx_race_port.thread_storage(bytes) : NULL;
}

static void intercept(const struct solo_plan *plan)
{
    static struct solo_redirection loading[] = {SOLO_REDIRECT(dlsym, look_symbol_up)};
    add(SOLO_STAND_INS(loading));
    add(solo_clock_stand_ins());
    add(solo_signal_stand_ins());
    if (!plan->has_version_1_steps) {
        add(solo_thread_stand_ins());
        add(solo_lock_stand_ins());
        add(solo_openmp_stand_ins());
        shmemx_race_port.synchronise = synchronise;
    }
    if (plan->files != SOLO_FILES_UNTOUCHED) add(solo_file_stand_ins());
    if (plan->files == SOLO_FILES_PRIVATE) add(solo_exposing_stand_ins());
    redirect_new_modules();
    solo_thread_storage_of_hooks = storage_of_hooks;
    solo_scheduler_load();
    solo_threads_open();
    solo_sampling_start();
}

void solo_intercept_load(void)
{
    if (solo.has_launcher && solo_config.scheduling != SOLO_UNSCHEDULED)
        intercept(&solo_job_scheduler(solo.job)->plan);
    shmemx_race_port.stand_in_for = stand_in_for;
}

void solo_intercept_init(void)
{
    if (!solo_is_scheduled || solo.was_initialized) return;
    static const struct solo_routine init = {"shmem_init"};
    solo_scheduler_enter(&(struct solo_call){&init, solo_current_call.caller});
    redirect_new_modules();
}
