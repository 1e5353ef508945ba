/* Hooks for clang's OpenMP run time, through the standard tool interface. Its header comes only
 * with that run time, so the few numbers needed from OpenMP 5.0 are repeated here. */
#include "intercept/instrumented/tasks.h"

#include <sched.h>
#include <stdlib.h>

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
    DEPENDS_AS_READER = 1,
    DEPENDS_AS_SOURCE = 5,
    DEPENDS_AS_SINK = 6,
    TASK_INITIAL = 1,
    TASK_YIELDS = 2,
    TASK_IS_FULFILLED_EARLY = 5,
    TASK_IS_FULFILLED_LATE = 6,
    TASK_SWITCHES = 7
};

/* The run time keeps one word for us per region and per task. */
typedef uint64_t tool_word;
typedef void any_function(void);

static char iterations_done;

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
    hook_acquire(object_of(*region, EVEN_BARRIER));
    hook_acquire(object_of(*region, ODD_BARRIER));
    solo_task_follow_events();
}

/* A task's word points to this. */
struct task {
    struct solo_task order;
    unsigned barriers;
};

static struct task *new_task(tool_word *word, const struct task *parent)
{
    struct task *task = calloc(1, sizeof *task);
    if (!task) abort();
    solo_task_create(&task->order, parent ? &parent->order : NULL);
    *word = (uintptr_t)task;
    return task;
}

static struct task *task_of(tool_word *word)
{
    return *word ? (struct task *)*word : new_task(word, NULL);
}

static void free_task(tool_word *word)
{
    free((void *)*word);
    *word = 0;
}

static void implicit_task(int endpoint, tool_word *region, tool_word *task)
{
    if (endpoint != SCOPE_BEGIN && task) free_task(task);
    if (endpoint != SCOPE_BEGIN || !region) return;
    new_task(task, NULL)->order.barrier = object_of(*region, EVEN_BARRIER);
    hook_acquire(object_of(*region, STARTED));
}

static void meet_barrier(bool begins, tool_word region, struct task *task)
{
    const void *barrier = object_of(region, EVEN_BARRIER + task->barriers % 2);
    if (begins) {
        hook_release(object_of(region, ENDED));
        hook_release(barrier);
    } else {
        hook_acquire(barrier);
        solo_task_follow_events();
        task->order.barrier = object_of(region, EVEN_BARRIER + ++task->barriers % 2);
    }
}

static void sync_region(int kind, int endpoint, tool_word *region, tool_word *task)
{
    bool begins = endpoint == SCOPE_BEGIN;
    if (kind == SYNC_REDUCTION || !task) return;
    if (kind == SYNC_TASKGROUP)
        (begins ? solo_task_begin_group : solo_task_end_group)(&task_of(task)->order);
    else if (kind == SYNC_TASKWAIT && !begins) solo_task_await_children(&task_of(task)->order);
    else if (kind != SYNC_TASKWAIT && region) meet_barrier(begins, *region, task_of(task));
}

static void task_create(tool_word *parent, const void *frame, tool_word *task, int flags)
{
    (void)frame;
    if (!(flags & TASK_INITIAL)) new_task(task, parent ? task_of(parent) : NULL);
}

static void task_schedule(tool_word *prior, int status, tool_word *next)
{
    if (status == TASK_IS_FULFILLED_EARLY || status == TASK_IS_FULFILLED_LATE)
        solo_task_fulfil_event();
    if (status == TASK_YIELDS || status == TASK_SWITCHES) {
        solo_task_suspend(&task_of(prior)->order);
    } else if (status != TASK_IS_FULFILLED_EARLY && *prior) {
        /* A taskwait with dependences is shown as an empty task that ends. */
        solo_task_resume(&task_of(prior)->order);
        solo_task_end(&task_of(prior)->order);
        free_task(prior);
    }
    if (next) solo_task_resume(&task_of(next)->order);
}

struct dependence {
    tool_word variable;
    int type;
};

static void dependences(tool_word *task, const struct dependence *list, int count)
{
    if (list->type == DEPENDS_AS_SOURCE) hook_release(&iterations_done);
    else if (list->type == DEPENDS_AS_SINK) hook_acquire(&iterations_done);
    else
        for (int i = 0; i < count; i++)
            solo_task_depend(&task_of(task)->order, (const void *)list[i].variable,
                             list[i].type != DEPENDS_AS_READER);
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
