/* Puts the stand-ins in place. */
#include "intercept/intercept.h"

#include "engine/scheduler/exploring/watches.h"
#include "engine/scheduler/timers.h"
#include "engine/stores.h"
#include "intercept/stand_ins.h"
#include "observe/race/race.h"
#include "pe/port.h"
#include "pe/sites.h"

#include <dlfcn.h>
#include <link.h>
#include <string.h>

enum { MOST_STAND_INS = 512 };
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
        function = strstr(name, "pthread_cond_") ? dlvsym(RTLD_NEXT, name, "GLIBC_2.3.2") : NULL;
        if (!function) function = dlsym(RTLD_NEXT, name);
    }
    if (!function) function = find_in_openmp_runtime(name);
    *cache = function;
    return function;
}

void *solo_next_function(const char *name, void *_Atomic *cache)
{
    if (SOLO_LIKELY(*cache)) return *cache;
    for (size_t i = 0; i < stand_in_count; i++)
        if (strcmp(stand_ins[i].name, name) == 0) *cache = (void *)stand_ins[i].replacement;
    return solo_real_function(name, cache);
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

static unsigned long long known_loads;
static bool has_openmp;

static bool is_exploring(void)
{
    return solo_config.scheduling != SOLO_UNSCHEDULED && solo_config.scheduling != SOLO_TIMING;
}

/* Runtimes whose uses of the program's memory have hooks, or are made by the program's own code. */
static bool is_known_runtime(const char *name)
{
    return strstr(" libc libm libdl libpthread librt ld-linux-x86-64 ld-linux-aarch64 libgcc_s "
                  "libstdc++ libgfortran libquadmath libgomp libomp libsoloshmem libcriterion "
                  "libgtest libgtest_main libasan libubsan ",
                  solo_phrase(" %.*s ", (int)strcspn(name, "."), name).text);
}

extern SOLO_HIDDEN const struct solo_redirection __start_solo_libc_hooks[],
    __stop_solo_libc_hooks[];

/* libgfortran has hundreds of intrinsics. Each must have a hook, or be known to take no array. */
static bool is_seen(const char *function)
{
    static const char *const without_arrays[] = {
        "st_",           "set_",           "stop_",        "error_stop",    "runtime_",
        "os_error",      "generate_error", "iargc",        "get_",          "getarg",
        "getenv",        "cpu_time",       "system_clock", "date_and_time", "random_r",
        "random_seed",   "select_string",  "selected_",    "size",          "associated",
        "is_contiguous", "exit",           "abort",        "flush",         "sleep",
        "second",        "etime",          "pow_",         "ieee_",         "specific__"};
    const char *name = function + strlen("_gfortran_");
    if (strncmp(function, "_gfortran_", strlen("_gfortran_")) != 0) return true;
    for (size_t i = 0; i < SOLO_COUNT(without_arrays); i++)
        if (strncmp(name, without_arrays[i], strlen(without_arrays[i])) == 0) return true;
    for (const struct solo_redirection *hook = __start_solo_libc_hooks;
         hook < __stop_solo_libc_hooks; hook++)
        if (strcmp(function, hook->name) == 0) return true;
    return false;
}

static bool needs_only_known_runtimes;

static void look_for_unseen_code(void)
{
    solo_sees_every_store = shmemx_race_port.shows_stores && needs_only_known_runtimes;
    solo_sees_every_load = solo_sees_every_store && shmemx_race_port.shows_loads;
}

static SOLO_NOINLINE void redirect_new_modules(void)
{
    unsigned long long loads;
    dl_iterate_phdr(count_loads, &loads);
    if (loads == known_loads || !stand_in_count) return;
    known_loads = loads;
    solo_redirect(stand_ins, stand_in_count);
    bool wants_accesses = solo_config.tools & (SOLO_TOOL_RACES | SOLO_TOOL_CHAOS) || is_exploring();
    if (wants_accesses)
        solo_redirect_in_importers("shmemx_race_port", __start_solo_libc_hooks,
                                   (size_t)(__stop_solo_libc_hooks - __start_solo_libc_hooks));
    needs_only_known_runtimes =
        solo_importers_need_only("shmemx_race_port", is_known_runtime, is_seen);
    look_for_unseen_code();
    if (solo_config.scheduling != SOLO_UNSCHEDULED) solo_trap_openmp_futexes();
}

static void start_module(void)
{
    redirect_new_modules();
    look_for_unseen_code();
}

/* Another module may come to lie at its addresses. */
static int close_module(void *handle)
{
    solo_race_flush();
    int error = dlclose(handle);
    solo_forget_code_addresses();
    shmemx_race_port.unloads++;
    return error;
}

/* It follows nearly every dlopen. dlopen itself looks at who called it, and so has no stand-in.
 * dlsym does too, and after a jump it still sees the program. */
static SOLO_JUMPS void *look_symbol_up(void *handle, const char *name)
{
    redirect_new_modules();
    /* The program may call into a library that it has loaded itself. */
    if (handle != RTLD_DEFAULT && handle != RTLD_NEXT) solo_assume(SOLO_ASSUMES_UNSEEN_ACCESSES);
    SOLO_JUMP_TO dlsym(handle, name);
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
    /* The thread may never go on from here. */
    solo_race_flush();
    struct solo_footprint footprint =
        solo_footprint_at(address, bytes, writes ? SOLO_EFFECT_WRITE : SOLO_EFFECT_READ);
    solo_actor_touch(actor, &(struct solo_call){writes ? &store : &load, caller}, footprint,
                     !writes);
    if (writes && solo_is_scheduled) solo_announce_write(footprint);
    solo_actor_leave(actor);
}

static void note_weak_order(const volatile void *address)
{
    char *own;
    if (solo_has_threads() || solo_owner_of((const void *)address, &own) >= 0)
        solo_assume(SOLO_ASSUMES_MEMORY_ORDER);
}

static void note_use_of_signal(void)
{
    solo_watch_note_use();
    if (shmemx_race_port.on) solo_race_uses_signal();
}

/* Once the settings are known. */
static void add_those_for_tools(void)
{
    static struct solo_redirection loading[] = {SOLO_REDIRECT(dlsym, look_symbol_up),
                                                SOLO_REDIRECT(dlclose, close_module)};
    if (stand_in_count || (!solo_config.tools && solo_config.scheduling == SOLO_UNSCHEDULED))
        return;
    add(SOLO_STAND_INS(loading));
    if (solo_config.tools & SOLO_TOOL_CHECK) add(solo_freeing_stand_ins());
    if (solo_config.tools & SOLO_TOOL_RACES) add(solo_mpi_stand_ins());
}

static void intercept(void)
{
    solo_sampling_reserve_signal();
    add(solo_clock_stand_ins());
    add(solo_blocking_stand_ins());
    add(solo_signal_stand_ins());
    add(solo_timer_stand_ins());
    add(solo_thread_stand_ins());
    add(solo_lock_stand_ins());
    add(solo_openmp_stand_ins());
    shmemx_race_port.synchronise = synchronise;
    if (is_exploring()) {
        add(solo_outside_stand_ins());
        has_openmp = find_in_openmp_runtime("omp_get_num_threads");
        shmemx_race_port.will_show_use = solo_watch_will_hear_of_use;
        shmemx_race_port.shows_use = note_use_of_signal;
        shmemx_race_port.orders_weakly = note_weak_order;
    }
    redirect_new_modules();
    static const struct solo_host host = {.return_to_program = solo_sampling_start_over,
                                          .fire_timer = solo_timer_fire,
                                          .give_up = solo_sampling_stop,
                                          .resume = solo_sampling_start};
    solo_scheduler_load(&host);
    solo_threads_open();
    solo_sampling_start();
}

void solo_intercept_load(void)
{
    if (solo.has_launcher) add_those_for_tools();
    if (solo.has_launcher && solo.npes > 1) solo_watch_fortran_output();
    if (solo.has_launcher && solo_config.scheduling != SOLO_UNSCHEDULED) intercept();
    redirect_new_modules();
    solo_redirect_spare_variables();
    shmemx_race_port.stand_in_for = stand_in_for;
    shmemx_race_port.module_starts = start_module;
}

void solo_read_programs_clock(clockid_t clock, struct timespec *time)
{
    static void *_Atomic cache;
    ((__typeof__(clock_gettime) *)solo_next_function("clock_gettime", &cache))(clock, time);
}

void solo_intercept_init(void)
{
    if (!solo_is_scheduled || solo.was_initialized) return;
    if (has_openmp) solo_assume(SOLO_ASSUMES_OPENMP_THREADS);
    if (!solo_sees_every_store) solo_scheduler->run.has_unseen_code = true;
    static const struct solo_routine init = {"shmem_init"};
    solo_scheduler_enter(&(struct solo_call){&init, solo_current_call.caller});
}

void solo_intercept_for_tools(void)
{
    add_those_for_tools();
    redirect_new_modules();
}
