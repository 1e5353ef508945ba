/* Keeps lines that are printed before a synchronisation ahead of those printed after it. */
#include "sync/printing.h"

#include "base/streams.h"
#include "pe/runtime.h"

#include <errno.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <unistd.h>

void solo_printing_watch(void)
{
    if (solo.npes == 1 || solo_config.is_foreign) return;
    solo.print_mark = solo_stdout_column();
    *solo.print_mark = SOLO_NOTHING_PRINTED;
}

/* Bounded, because the reader of the job's output may have stopped reading. */
void solo_printing_await_reader(void)
{
    enum { QUICK_TRIES = 16 };
    int unread, callers_errno = errno;
    uint64_t deadline = solo_now() + 200 * SOLO_MS;
    *solo.print_mark = SOLO_NOTHING_PRINTED;
    for (int tries = 0;
         ioctl(STDOUT_FILENO, FIONREAD, &unread) == 0 && unread > 0 && solo_now() < deadline;
         tries++) {
        if (tries < QUICK_TRIES) sched_yield();
        else solo_nap(solo_min((size_t)tries * SOLO_US, SOLO_MS));
    }
    errno = callers_errno;
}
