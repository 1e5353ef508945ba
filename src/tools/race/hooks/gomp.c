/* Hooks for gcc's OpenMP run time, which synchronises with futexes that nothing else would see. */
#include "tools/race/hooks/hooks.h"

#include <string.h>

/* A parallel region. Its fields serve as synchronisation objects, by their addresses. */
struct region {
    void (*body)(void *);
    void *data;
    unsigned sections;
    char started, ended, barriers[2], ordered;
};

static SOLO_THREAD_LOCAL struct member {
    struct region *region;
    unsigned barriers;
    unsigned next_section, sections;
} self;
static struct region outermost;
static char unnamed_critical, tasks_made, tasks_done;

static struct region *region(void) { return self.region ? self.region : &outermost; }

static unsigned thread_number(void)
{
    static void *_Atomic next;
    return (unsigned)((int (*)(void))solo_hook_next("omp_get_thread_num", &next))();
}

static void run_member(void *argument)
{
    struct member outer = self;
    struct region *inner = argument;
    self = (struct member){
        .region = inner, .sections = inner->sections, .next_section = 1 + thread_number()};
    hook_acquire(&inner->started);
    inner->body(inner->data);
    hook_release(&inner->ended);
    self = outer;
}

#define PARALLEL(name, section_count, parameters, ...)                                    \
    HOOK(void, name, parameters,                                                          \
         struct region inner = {.body = body, .data = data, .sections = (section_count)}; \
         hook_release(&inner.started); NEXT(name)(run_member, &inner, __VA_ARGS__);       \
         hook_acquire(&inner.ended); hook_acquire(&tasks_done);)
#define PARALLEL_LOOP(schedule)                                                                    \
    PARALLEL(GOMP_parallel_loop_##schedule, 0,                                                     \
             (void (*body)(void *), void *data, unsigned threads, long start, long end, long step, \
              long chunk, unsigned flags),                                                         \
             threads, start, end, step, chunk, flags)
#define PARALLEL_RUNTIME_LOOP(schedule)                                                            \
    PARALLEL(GOMP_parallel_loop_##schedule, 0,                                                     \
             (void (*body)(void *), void *data, unsigned threads, long start, long end, long step, \
              unsigned flags),                                                                     \
             threads, start, end, step, flags)

PARALLEL(GOMP_parallel, 0, (void (*body)(void *), void *data, unsigned threads, unsigned flags),
         threads, flags)
PARALLEL(GOMP_parallel_sections, count,
         (void (*body)(void *), void *data, unsigned threads, unsigned count, unsigned flags),
         threads, count, flags)
PARALLEL_LOOP(static)
PARALLEL_LOOP(dynamic)
PARALLEL_LOOP(guided)
PARALLEL_LOOP(nonmonotonic_dynamic)
PARALLEL_LOOP(nonmonotonic_guided)
PARALLEL_RUNTIME_LOOP(runtime)
PARALLEL_RUNTIME_LOOP(nonmonotonic_runtime)
PARALLEL_RUNTIME_LOOP(maybe_nonmonotonic_runtime)

static const char *enter_barrier(void)
{
    const char *barrier = &region()->barriers[self.barriers++ % 2];
    hook_release(barrier);
    return barrier;
}

static void leave_barrier(const char *barrier)
{
    hook_acquire(barrier);
    hook_acquire(&tasks_done);
}

#define BARRIER(name)                                                             \
    HOOK(void, name, (void), const char *barrier = enter_barrier(); NEXT(name)(); \
         leave_barrier(barrier);)
#define CANCELLABLE_BARRIER(name)                                                                  \
    HOOK(bool, name, (void), const char *barrier = enter_barrier(); bool cancelled = NEXT(name)(); \
         leave_barrier(barrier); return cancelled;)
#define TAKES(name, object) HOOK(void, name, (void), NEXT(name)(); hook_acquire(object);)
#define GIVES(name, object) HOOK(void, name, (void), hook_release(object); NEXT(name)();)
#define LOCK(set, unset)                                                \
    HOOK(void, set, (void *lock), NEXT(set)(lock); hook_acquire(lock);) \
    HOOK(void, unset, (void *lock), hook_release(lock); NEXT(unset)(lock);)
#define TEST_LOCK(name)                                                                        \
    HOOK(int, name, (void *lock), int taken = NEXT(name)(lock); if (taken) hook_acquire(lock); \
         return taken;)

BARRIER(GOMP_barrier)
BARRIER(GOMP_loop_end)
BARRIER(GOMP_sections_end)
CANCELLABLE_BARRIER(GOMP_barrier_cancel)
CANCELLABLE_BARRIER(GOMP_loop_end_cancel)
CANCELLABLE_BARRIER(GOMP_sections_end_cancel)
TAKES(GOMP_critical_start, &unnamed_critical)
GIVES(GOMP_critical_end, &unnamed_critical)
TAKES(GOMP_ordered_start, &region()->ordered)
GIVES(GOMP_ordered_end, &region()->ordered)
TAKES(GOMP_taskwait, &tasks_done)
TAKES(GOMP_taskgroup_end, &tasks_done)
LOCK(GOMP_critical_name_start, GOMP_critical_name_end)
LOCK(omp_set_lock, omp_unset_lock)
LOCK(omp_set_nest_lock, omp_unset_nest_lock)
TEST_LOCK(omp_test_lock)
TEST_LOCK(omp_test_nest_lock)

/* Sections are dealt to threads in turn. Left to itself one quick thread often runs them all, and
 * its program order would hide their races. */
static unsigned deal_section(void)
{
    static void *_Atomic next;
    int (*team_size)(void) = (int (*)(void))solo_hook_next("omp_get_num_threads", &next);
    unsigned section = self.next_section;
    self.next_section += (unsigned)team_size();
    if (section <= self.sections) return section;
    self.sections = 0;
    return 0;
}

HOOK(unsigned, GOMP_sections_start, (unsigned count), NEXT(GOMP_sections_start)(count);
     self.sections = count; self.next_section = 1 + thread_number(); return deal_section();)
HOOK(unsigned, GOMP_sections_next, (void),
     return self.sections ? deal_section() : NEXT(GOMP_sections_next)();)

/* This stands in front of a task's own data. A taskloop's bounds are written to its start. */
struct task {
    long bounds[2];
    void (*body)(void *), (*copy)(void *, void *);
    void *data;
    long bytes, offset;
    bool is_loop, has_dependences;
};

static void copy_task(void *into, void *from)
{
    const struct task *task = from;
    *(struct task *)into = *task;
    if (task->copy) task->copy((char *)into + task->offset, task->data);
    else if (task->bytes) memcpy((char *)into + task->offset, task->data, (size_t)task->bytes);
    hook_release(&tasks_made);
}

static void run_task(void *copied)
{
    const struct task *task = copied;
    char *data = (char *)copied + task->offset;
    if (task->is_loop) memcpy(data, task->bounds, sizeof task->bounds);
    hook_acquire(&tasks_made);
    if (task->has_dependences) hook_acquire(&tasks_done);
    task->body(data);
    hook_release(&tasks_done);
}

static struct task task_of(void (*body)(void *), void *data, void (*copy)(void *, void *),
                           long bytes, long *alignment)
{
    *alignment = (long)solo_max((size_t)*alignment, _Alignof(struct task));
    return (struct task){.body = body,
                         .copy = copy,
                         .data = data,
                         .bytes = bytes,
                         .offset = (long)solo_round_up(sizeof(struct task), (size_t)*alignment)};
}

enum { TASK_HAS_DEPENDENCES = 1 << 3, TASKLOOP_REDUCES = 1 << 12, TASK_DETACHES = 1 << 13 };

/* The run time itself reads the data of tasks that detach or reduce, so those are left alone. */
HOOK(
    void, GOMP_task,
    (void (*body)(void *), void *data, void (*copy)(void *, void *), long bytes, long alignment,
     bool deferrable, unsigned flags, void **dependences, int priority, void *detach),
    if (flags & TASK_DETACHES) {
        NEXT(GOMP_task)
        (body, data, copy, bytes, alignment, deferrable, flags, dependences, priority, detach);
        return;
    } struct task task = task_of(body, data, copy, bytes, &alignment);
    task.has_dependences = flags & TASK_HAS_DEPENDENCES;
    NEXT(GOMP_task)(run_task, &task, copy_task, task.offset + bytes, alignment, deferrable, flags,
                    dependences, priority, detach);)

#define TASKLOOP(name)                                                                             \
    HOOK(void, name,                                                                               \
         (void (*body)(void *), void *data, void (*copy)(void *, void *), long bytes,              \
          long alignment, unsigned flags, unsigned long tasks, int priority, long start, long end, \
          long step),                                                                              \
         struct task task = task_of(body, data, copy, bytes, &alignment);                          \
         task.is_loop = true; if (flags & TASKLOOP_REDUCES) NEXT(name)(                            \
             body, data, copy, bytes, alignment, flags, tasks, priority, start, end, step);        \
         else NEXT(name)(run_task, &task, copy_task, task.offset + bytes, alignment, flags, tasks, \
                         priority, start, end, step);                                              \
         hook_acquire(&tasks_done);)
TASKLOOP(GOMP_taskloop)
TASKLOOP(GOMP_taskloop_ull)
