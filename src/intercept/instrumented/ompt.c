/* Hooks for clang's OpenMP run time, through the standard tool interface. Its header comes only
 * with that run time, so the few numbers needed from OpenMP 5.0 are repeated here. */
#include "intercept/instrumented/hooks.h"

#include <sched.h>

enum {
    PARALLEL_BEGIN = 3,
    PARALLEL_END = 4,
    TASK_CREATE = 5,
    TASK_SCHEDULE = 6,
    IMPLICIT_TASK = 7,
    MUTEX_RELEASED = 17,
    DEPENDENCES = 18,
    SYNC_REGION = 23,
    MUTEX_ACQUIRED = 27
};
enum {
    SCOPE_BEGIN = 1,
    SYNC_TASKWAIT = 5,
    SYNC_TASKGROUP = 6,
    SYNC_REDUCTION = 7,
    DEPENDS_AS_SOURCE = 5,
    DEPENDS_AS_SINK = 6,
    TASK_INITIAL = 1
};

/* The run time keeps one word for us per region and per task. */
typedef uint64_t tool_word;
typedef void any_function(void);

static char tasks_made, tasks_done, iterations_done;

/* A region's word is a serial number, from which its synchronisation objects are made up. */
enum object { STARTED, ENDED, EVEN_BARRIER, ODD_BARRIER, OBJECTS };
static const void *object_of(tool_word region, enum object object)
{
    return (const void *)(region * OBJECTS + object);
}

static void parallel_begin(tool_word *task, const void *frame, tool_word *region)
{
    static _Atomic tool_word regions;
    (void)task, (void)frame;
    *region = 1 + regions++ % 256;
    hook_release(object_of(*region, STARTED));
}

static void parallel_end(tool_word *region)
{
    hook_acquire(object_of(*region, ENDED));
    hook_acquire(&tasks_done);
}

/* An implicit task's word counts its barriers. */
static void implicit_task(int endpoint, tool_word *region, tool_word *task)
{
    if (endpoint != SCOPE_BEGIN || !region) return;
    *task = 0;
    hook_acquire(object_of(*region, STARTED));
}

static void sync_region(int kind, int endpoint, tool_word *region, tool_word *task)
{
    if (kind == SYNC_REDUCTION) return;
    if (endpoint != SCOPE_BEGIN) hook_acquire(&tasks_done);
    if (kind == SYNC_TASKWAIT || kind == SYNC_TASKGROUP || !region) return;
    if (endpoint == SCOPE_BEGIN) {
        hook_release(object_of(*region, ENDED));
        hook_release(object_of(*region, EVEN_BARRIER + *task % 2));
    } else {
        hook_acquire(object_of(*region, EVEN_BARRIER + (*task)++ % 2));
    }
}

/* An explicit task's word has these bits. */
#define EXPLICIT ((tool_word)1 << 63)
#define HAS_DEPENDENCES ((tool_word)1 << 62)

static void task_create(tool_word *parent, const void *frame, tool_word *task, int flags,
                        int has_dependences)
{
    (void)parent, (void)frame;
    if (flags & TASK_INITIAL) return;
    *task = EXPLICIT | (has_dependences ? HAS_DEPENDENCES : 0);
    hook_release(&tasks_made);
}

static void task_schedule(const tool_word *prior, int status, const tool_word *next)
{
    (void)status;
    if (prior && *prior & EXPLICIT) hook_release(&tasks_done);
    if (next && *next & EXPLICIT) hook_acquire(&tasks_made);
    /* A taskwait with dependences is shown as an empty task that ends. */
    if ((next && *next & HAS_DEPENDENCES) || (prior && *prior & HAS_DEPENDENCES))
        hook_acquire(&tasks_done);
}

struct dependence {
    tool_word variable;
    int type;
};

static void dependences(tool_word *task, const struct dependence *first)
{
    (void)task;
    if (first->type == DEPENDS_AS_SOURCE) hook_release(&iterations_done);
    if (first->type == DEPENDS_AS_SINK) hook_acquire(&iterations_done);
}

/* We hear of a release only after it, so the next holder waits until we have. */
static struct {
    _Atomic uint64_t mutex;
    _Atomic(const void *) holder;
} held[64];
static SOLO_THREAD_LOCAL char this_thread;

static void mutex_acquired(int kind, uint64_t mutex)
{
    enum { PATIENCE = 1000000 };
    size_t slot = solo_mix(mutex) % SOLO_COUNT(held);
    (void)kind;
    for (int tries = 0;
         held[slot].mutex == mutex && held[slot].holder != &this_thread && tries < PATIENCE;
         tries++)
        sched_yield();
    held[slot].holder = &this_thread;
    held[slot].mutex = mutex;
    hook_acquire((const void *)mutex);
}

static void mutex_released(int kind, uint64_t mutex)
{
    (void)kind;
    hook_release((const void *)mutex);
    atomic_compare_exchange_strong(&held[solo_mix(mutex) % SOLO_COUNT(held)].mutex, &mutex, 0);
}

static int initialize(any_function *(*look_up)(const char *))
{
    int (*set_callback)(int, any_function *) =
        (int (*)(int, any_function *))look_up("ompt_set_callback");
    set_callback(PARALLEL_BEGIN, (any_function *)parallel_begin);
    set_callback(PARALLEL_END, (any_function *)parallel_end);
    set_callback(IMPLICIT_TASK, (any_function *)implicit_task);
    set_callback(SYNC_REGION, (any_function *)sync_region);
    set_callback(TASK_CREATE, (any_function *)task_create);
    set_callback(TASK_SCHEDULE, (any_function *)task_schedule);
    set_callback(DEPENDENCES, (any_function *)dependences);
    set_callback(MUTEX_ACQUIRED, (any_function *)mutex_acquired);
    set_callback(MUTEX_RELEASED, (any_function *)mutex_released);
    return true;
}

static void finalize(void) {}

SOLO_EXPORT void *ompt_start_tool(void)
{
    static struct {
        any_function *initialize, *finalize;
        tool_word data;
    } tool = {(any_function *)initialize, finalize, 0};
    return &tool;
}
