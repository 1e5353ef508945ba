/* Hooks for gcc's OpenMP run time, which synchronises with futexes that nothing else would see.
 *
 * gcc turns each construct into calls to libgomp. We define the same names, so the program's calls
 * come here first, and we call on to the real ones. Around each we release and acquire objects,
 * which are just addresses:
 *
 * - A parallel region runs run_member in place of its body. The starter releases `started`, and
 * each member acquires it. Each member releases `ended`, and the starter acquires it.
 * - At a barrier every member releases, and afterwards acquires. Two objects alternate, so that a
 * member that hurries on to the next barrier adds nothing to this one.
 * - Critical sections, locks and `ordered` are locks. A doacross loop's posts and waits use
 * `ordered`.
 * - A task runs run_task, with its own data behind a header of ours. tasks.h has what orders it. */
#include "intercept/instrumented/tasks.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* A parallel region. Its fields serve as synchronisation objects, by their addresses. */
struct region {
    void *reductions; /* the run time looks for them at the start of the data */
    void (*body)(void *);
    void *data;
    unsigned sections;
    char started, ended, barriers[2], ordered;
};

static SOLO_THREAD_LOCAL struct member {
    struct region *region;
    unsigned barriers;
    unsigned next_section, sections;
    struct solo_task *task;
} self;
static struct region outermost;
static char unnamed_critical, atomic_sections;

static struct region *region(void) { return self.region ? self.region : &outermost; }

static struct solo_task *current_task(void)
{
    static struct solo_task initial;
    return self.task ? self.task : &initial;
}

static void leave_region(const struct region *inner)
{
    hook_acquire(&inner->ended);
    /* Tasks that the last barrier has completed. */
    hook_acquire(&inner->barriers[0]);
    hook_acquire(&inner->barriers[1]);
    solo_task_follow_events();
}

static unsigned thread_number(void)
{
    static void *_Atomic next;
    return (unsigned)((int (*)(void))solo_hook_next("omp_get_thread_num", &next))();
}

static void run_member(void *argument)
{
    struct member outer = self;
    struct region *inner = argument;
    struct solo_task implicit = {.barrier = &inner->barriers[0]};
    solo_task_create(&implicit, NULL);
    self = (struct member){.task = &implicit,
                           .region = inner,
                           .sections = inner->sections,
                           .next_section = 1 + thread_number()};
    hook_acquire(&inner->started);
    inner->body(inner->data);
    hook_release(&inner->ended);
    self = outer;
}

#define PARALLEL(name, section_count, parameters, ...)                                    \
    HOOK(void, name, parameters,                                                          \
         struct region inner = {.body = body, .data = data, .sections = (section_count)}; \
         hook_release(&inner.started); NEXT(name)(run_member, &inner, __VA_ARGS__);       \
         leave_region(&inner);)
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
HOOK(unsigned, GOMP_parallel_reductions,
     (void (*body)(void *), void *data, unsigned threads, unsigned flags),
     struct region inner = {*(void **)data, body, data};
     hook_release(&inner.started);
     threads = NEXT(GOMP_parallel_reductions)(run_member, &inner, threads, flags);
     leave_region(&inner); return threads;)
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
    solo_task_follow_events();
    if (self.task) self.task->barrier = &region()->barriers[self.barriers % 2];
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
TAKES(GOMP_atomic_start, &atomic_sections)
GIVES(GOMP_atomic_end, &atomic_sections)
HOOK(void, GOMP_taskwait, (void), NEXT(GOMP_taskwait)(); solo_task_await_children(current_task());)
HOOK(void, GOMP_taskgroup_start, (void), solo_task_begin_group(current_task());
     NEXT(GOMP_taskgroup_start)();)
HOOK(void, GOMP_taskgroup_end, (void), NEXT(GOMP_taskgroup_end)();
     solo_task_end_group(current_task());)
LOCK(GOMP_critical_name_start, GOMP_critical_name_end)
LOCK(omp_set_lock, omp_unset_lock)
LOCK(omp_set_nest_lock, omp_unset_nest_lock)
TEST_LOCK(omp_test_lock)
TEST_LOCK(omp_test_nest_lock)
/* Fortran's names. */
LOCK(omp_set_lock_, omp_unset_lock_)
LOCK(omp_set_nest_lock_, omp_unset_nest_lock_)
TEST_LOCK(omp_test_lock_)
TEST_LOCK(omp_test_nest_lock_)

/* The list has two layouts. Both have those that write first. The newer ends in depend objects. */
static void add_dependences(struct solo_task *task, void **list)
{
    enum { DEPENDS_AS_READER = 1 };
    const size_t *counts = (const size_t *)list;
    bool is_newer = !counts[0];
    size_t all = counts[is_newer], writers = is_newer ? counts[2] + counts[3] : counts[1];
    size_t direct = is_newer ? writers + counts[4] : all;
    void **variables = list + (is_newer ? 5 : 2);
    for (size_t i = 0; i < all; i++) {
        void **object = variables[i];
        if (i < direct) solo_task_depend(task, variables[i], i < writers);
        else solo_task_depend(task, object[0], (uintptr_t)object[1] != DEPENDS_AS_READER);
    }
}

HOOK(void, GOMP_taskwait_depend, (void **dependences), struct solo_task empty = {0};
     add_dependences(&empty, dependences); NEXT(GOMP_taskwait_depend)(dependences);
     solo_task_resume(&empty); free(empty.dependences);)
HOOK(void, omp_fulfill_event, (void *event), solo_task_fulfil_event();
     NEXT(omp_fulfill_event)(event);)
HOOK(void, GOMP_workshare_task_reduction_unregister, (bool cancelled),
     const char *barrier = enter_barrier();
     NEXT(GOMP_workshare_task_reduction_unregister)(cancelled); leave_barrier(barrier);)

/* The thread that runs a `single` hands its copyprivate data to the others. */
HOOK(void *, GOMP_single_copy_start, (void), void *data = NEXT(GOMP_single_copy_start)();
     if (data) hook_acquire(data); return data;)
HOOK(void, GOMP_single_copy_end, (void *data), hook_release(data);
     NEXT(GOMP_single_copy_end)(data);)

/* A wait has an index for each loop of the nest, and only the run time knows how many there are. */
#define DOACROSS(post, wait)                                                                   \
    HOOK(void, post, (long *indices), hook_release(&region()->ordered); NEXT(post)(indices);)  \
    HOOK(void, wait, (long first, ...), long i[11]; va_list rest; va_start(rest, first);       \
         for (size_t n = 0; n < SOLO_COUNT(i); n++) i[n] = va_arg(rest, long); va_end(rest);   \
         NEXT(wait)(first, i[0], i[1], i[2], i[3], i[4], i[5], i[6], i[7], i[8], i[9], i[10]); \
         hook_acquire(&region()->ordered);)
DOACROSS(GOMP_doacross_post, GOMP_doacross_wait)
DOACROSS(GOMP_doacross_ull_post, GOMP_doacross_ull_wait)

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

/* This stands in front of a task's own data. The run time writes a taskloop's bounds or a detached
 * task's event to the start of it, and reads a taskloop's reductions behind those. */
struct task {
    long bounds[2];
    void *reductions;
    void (*body)(void *), (*copy)(void *, void *);
    void *data;
    long bytes, offset;
    bool is_loop, detaches;
    struct solo_task order;
};

static void copy_task(void *into, void *from)
{
    const struct task *task = from;
    *(struct task *)into = *task;
    if (task->detaches && task->data) *(long *)task->data = task->bounds[0];
    if (task->copy) task->copy((char *)into + task->offset, task->data);
    else if (task->data) memcpy((char *)into + task->offset, task->data, (size_t)task->bytes);
    solo_task_create(&((struct task *)into)->order, current_task());
}

static void run_task(void *copied)
{
    struct task *task = copied;
    struct solo_task *outer = self.task;
    char *data = (char *)copied + task->offset;
    if (task->is_loop) __builtin_memcpy(data, task->bounds, sizeof task->bounds);
    self.task = &task->order;
    solo_task_resume(&task->order);
    task->body(data);
    solo_task_end(&task->order);
    self.task = outer;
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

enum {
    TASK_HAS_DEPENDENCES = 1 << 3,
    TASKLOOP_HAS_NO_GROUP = 1 << 11,
    TASKLOOP_REDUCES = 1 << 12,
    TASK_DETACHES = 1 << 13
};

HOOK(void, GOMP_task,
     (void (*body)(void *), void *data, void (*copy)(void *, void *), long bytes, long alignment,
      bool deferrable, unsigned flags, void **dependences, int priority, void *detach),
     struct task task = task_of(body, data, copy, bytes, &alignment);
     if (flags & TASK_HAS_DEPENDENCES) add_dependences(&task.order, dependences);
     task.detaches = flags & TASK_DETACHES;
     NEXT(GOMP_task)(run_task, &task, copy_task, task.offset + bytes, alignment, deferrable, flags,
                     dependences, priority, detach);)

#define TASKLOOP(name)                                                                             \
    HOOK(void, name,                                                                               \
         (void (*body)(void *), void *data, void (*copy)(void *, void *), long bytes,              \
          long alignment, unsigned flags, unsigned long tasks, int priority, long start, long end, \
          long step),                                                                              \
         struct task task = task_of(body, data, copy, bytes, &alignment);                          \
         task.is_loop = true; if (flags & TASKLOOP_REDUCES) task.reductions = ((void **)data)[2];  \
         bool has_group = !(flags & TASKLOOP_HAS_NO_GROUP);                                        \
         if (has_group) solo_task_begin_group(current_task());                                     \
         NEXT(name)(run_task, &task, copy_task, task.offset + bytes, alignment, flags, tasks,      \
                    priority, start, end, step);                                                   \
         if (has_group) solo_task_end_group(current_task());)
TASKLOOP(GOMP_taskloop)
TASKLOOP(GOMP_taskloop_ull)
