/* The event loop's two back ends. */
#include "run/loop.h"

#include "job/announcing.h"

#include <errno.h>
#include <liburing.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static struct io_uring ring;
static bool has_ring;

/* The poll back end's armed watches, in the order of their arming. */
static struct watch **watches, **due;
static struct pollfd *descriptors;
static size_t watch_count;

static void fire(struct watch *watch)
{
    watch->armed = false;
    watch->ready(watch);
}

static bool open_ring(size_t most_watches)
{
    enum { SUBMISSIONS = 64 };
    struct io_uring_params parameters = {.flags = IORING_SETUP_CQSIZE,
                                         .cq_entries = (unsigned)most_watches + SUBMISSIONS};
    /* A project's tests run in the sandbox, which would report the attempt. */
    if (getenv(SOLO_RECORDER_VARIABLE)) return false;
    if (io_uring_queue_init_params(SUBMISSIONS, &ring, &parameters) < 0) return false;
    /* Without this, liburing would mix entries of its own with ours to time a wait. */
    bool times_waits = parameters.features & IORING_FEAT_EXT_ARG;
    /* A filter may allow a ring to be made, and forbid its use. */
    if (times_waits && syscall(SYS_io_uring_enter, ring.ring_fd, 0, 0, 0, NULL, 0) == 0)
        return true;
    io_uring_queue_exit(&ring);
    return false;
}

static void check_ring(int result)
{
    if (result < 0 && result != -ETIME && result != -EINTR && result != -EAGAIN)
        quit(STATUS_FAILURE, "io_uring has failed: %s", strerror(-result));
}

static void arm_in_ring(struct watch *watch)
{
    struct io_uring_sqe *entry;
    while (!(entry = io_uring_get_sqe(&ring))) check_ring(io_uring_submit(&ring));
    io_uring_prep_poll_add(entry, watch->fd, (unsigned)watch->events);
    io_uring_sqe_set_data(entry, watch);
}

static void turn_ring(struct timespec wait)
{
    struct io_uring_cqe *completion;
    check_ring(io_uring_submit(&ring));
    check_ring(io_uring_wait_cqe_timeout(&ring, &completion,
                                         &(struct __kernel_timespec){wait.tv_sec, wait.tv_nsec}));
    for (unsigned left = io_uring_cq_ready(&ring);
         left-- && io_uring_peek_cqe(&ring, &completion) == 0;) {
        struct watch *watch = io_uring_cqe_get_data(completion);
        io_uring_cqe_seen(&ring, completion);
        fire(watch);
    }
}

static void turn_poll(struct timespec wait)
{
    size_t kept = 0, ready = 0;
    for (size_t i = 0; i < watch_count; i++)
        descriptors[i] = (struct pollfd){watches[i]->fd, watches[i]->events, 0};
    if (ppoll(descriptors, watch_count, &wait, NULL) < 0 && errno != EINTR)
        quit(STATUS_FAILURE, "poll has failed: %s", strerror(errno));
    for (size_t i = 0; i < watch_count; i++) {
        if (descriptors[i].revents) due[ready++] = watches[i];
        else watches[kept++] = watches[i];
    }
    watch_count = kept;
    for (size_t i = 0; i < ready; i++) fire(due[i]);
}

void loop_open(size_t most_watches)
{
    has_ring = open_ring(most_watches);
    if (has_ring) return;
    watches = allocate_zeroed(most_watches, sizeof(struct watch *));
    due = allocate_zeroed(most_watches, sizeof(struct watch *));
    descriptors = allocate_zeroed(most_watches, sizeof *descriptors);
}

void loop_arm(struct watch *watch)
{
    if (watch->armed) return;
    watch->armed = true;
    if (has_ring) arm_in_ring(watch);
    else watches[watch_count++] = watch;
}

void loop_turn(uint64_t deadline)
{
    uint64_t now = solo_now(), ns = deadline > now ? deadline - now : 0;
    (has_ring ? turn_ring
              : turn_poll)((struct timespec){(time_t)(ns / SOLO_SECOND), (long)(ns % SOLO_SECOND)});
}
