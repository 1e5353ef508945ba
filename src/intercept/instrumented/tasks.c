/* What orders OpenMP tasks. A task's synchronisation objects are made up from its number. */
#include "intercept/instrumented/tasks.h"

#include <stdlib.h>

enum { ITSELF, CHILDREN, FIRST_GROUP, OBJECTS = 8 };
/* Numbers come round again, so that the detector's memory stays bounded. */
enum { NUMBERS = 1 << 16 };

static char events;

static const void *object_of(uintptr_t number, unsigned object)
{
    return (const void *)((NUMBERS + number) * OBJECTS + object);
}

/* No address of the program has this bit. */
static const void *readers_of(const void *variable)
{
    return (const void *)((uintptr_t)variable ^ (uintptr_t)1 << 47);
}

static const void *group_of(const struct solo_task *task)
{
    if (!task->group_depth) return task->outer_group;
    return object_of(task->number, FIRST_GROUP + (task->group_depth - 1) % (OBJECTS - FIRST_GROUP));
}

void solo_task_create(struct solo_task *task, const struct solo_task *parent)
{
    static _Atomic uintptr_t count;
    task->number = ++count % NUMBERS;
    if (!parent) return;
    task->parent = parent->number;
    task->barrier = parent->barrier;
    task->outer_group = group_of(parent);
    solo_task_suspend(task);
}

void solo_task_depend(struct solo_task *task, const void *variable, bool writes)
{
    task->dependences =
        realloc(task->dependences, (task->dependence_count + 1) * sizeof *task->dependences);
    if (!task->dependences) abort();
    task->dependences[task->dependence_count++] = (struct solo_dependence){variable, writes};
}

void solo_task_resume(const struct solo_task *task)
{
    hook_acquire(object_of(task->number, ITSELF));
    for (size_t i = 0; i < task->dependence_count; i++) {
        hook_acquire(task->dependences[i].variable);
        if (task->dependences[i].writes) hook_acquire(readers_of(task->dependences[i].variable));
    }
    if (task->dependence_count) solo_task_follow_events();
}

void solo_task_suspend(const struct solo_task *task)
{
    hook_release(object_of(task->number, ITSELF));
}

void solo_task_end(struct solo_task *task)
{
    for (size_t i = 0; i < task->dependence_count; i++) {
        const void *variable = task->dependences[i].variable;
        hook_release(task->dependences[i].writes ? variable : readers_of(variable));
    }
    free(task->dependences);
    task->dependences = NULL;
    task->dependence_count = 0;
    hook_release(object_of(task->parent, CHILDREN));
    if (task->outer_group) hook_release(task->outer_group);
    if (task->barrier) hook_release(task->barrier);
}

void solo_task_await_children(const struct solo_task *task)
{
    hook_acquire(object_of(task->number, CHILDREN));
    solo_task_follow_events();
}

void solo_task_begin_group(struct solo_task *task) { task->group_depth++; }

void solo_task_end_group(struct solo_task *task)
{
    if (!task->group_depth) return;
    hook_acquire(group_of(task));
    solo_task_follow_events();
    task->group_depth--;
}

void solo_task_fulfil_event(void) { hook_release(&events); }
void solo_task_follow_events(void) { hook_acquire(&events); }
