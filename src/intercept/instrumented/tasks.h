/* What orders OpenMP tasks, for either runtime.
 *
 * A task follows its creation and the tasks that it depends on. It precedes its parent's next
 * taskwait, the end of its taskgroup, and its team's next barrier. */
#pragma once

#include "intercept/instrumented/hooks.h"

/* Implicit tasks have one too. */
struct solo_task {
    uintptr_t number, parent;
    const void *barrier, *outer_group;
    unsigned group_depth;
    size_t dependence_count;
    struct solo_dependence {
        const void *variable;
        bool writes;
    } * dependences;
};

/* `parent` is NULL for an implicit task. */
void solo_task_create(struct solo_task *task, const struct solo_task *parent);
void solo_task_depend(struct solo_task *task, const void *variable, bool writes);
void solo_task_resume(const struct solo_task *task);
void solo_task_suspend(const struct solo_task *task);
void solo_task_end(struct solo_task *task);

void solo_task_await_children(const struct solo_task *task);
void solo_task_begin_group(struct solo_task *task);
void solo_task_end_group(struct solo_task *task);
/* An event does not say whose it is, so whatever waits for tasks follows all events. */
void solo_task_fulfil_event(void);
void solo_task_follow_events(void);
