/* Counts the time of polling loops as waiting, and not as work. */
#pragma once

#include "job/trace.h"
#include "model/polling.h"

/* Call for each classified call that has returned, with the tool's lock held. `loop` is the
 * thread's. */
void solo_loops_note(struct solo_trace *trace, struct solo_event *loop,
                     const struct solo_event *call, const struct solo_poll *poll);
/* The same for any other call, such as a fence, which a loop may hold. */
void solo_loops_pass_over(const struct solo_event *call);
