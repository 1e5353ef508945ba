/* The event loop: io_uring, or poll where that is forbidden.
 *
 * It reports readiness, and does not do the reads itself. Thousands of streams then share one
 * buffer, and a stream whose output has nowhere to go is simply left unread. */
#pragma once

#include "common.h"

struct watch {
    int fd;
    short events;
    void (*ready)(struct watch *watch);
    bool armed;
};

/* Call after the last fork. */
void loop_open(size_t most_watches);
/* `ready` is called once for each arming. The descriptor must stay open until then. */
void loop_arm(struct watch *watch);
/* Waits for events until the deadline at most, and handles them. */
void loop_turn(uint64_t deadline);
