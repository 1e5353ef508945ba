/* The launcher's stdout or stderr. Other processes share these, so they cannot be nonblocking. */
#include "run/sink.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void on_writable(struct watch *watch) { sink_flush((struct sink *)watch); }

void sink_open(struct sink *sink, int fd)
{
    struct stat file;
    *sink = (struct sink){{fd, POLLOUT, on_writable},
                          .is_file = fstat(fd, &file) == 0 && S_ISREG(file.st_mode),
                          .is_terminal = isatty(fd)};
}

void sink_add(struct sink *sink, const char *bytes, size_t count)
{
    if (sink->error || !count) return;
    if (!sink_backlog(sink)) sink->last_progress = solo_now();
    if (sink->end + count > sink->capacity) {
        if (sink->start) memmove(sink->bytes, sink->bytes + sink->start, sink_backlog(sink));
        sink->end -= sink->start;
        sink->start = 0;
        sink->capacity = solo_max(sink->capacity, 2 * (sink->end + count));
        sink->bytes = resize_array(sink->bytes, sink->capacity, 1);
    }
    memcpy(sink->bytes + sink->end, bytes, count);
    sink->end += count;
}

/* A writable pipe takes PIPE_BUF bytes at once, and keeps other writers out of them. */
static size_t next_write(const struct sink *sink)
{
    if (sink->is_file || sink_backlog(sink) <= PIPE_BUF) return sink_backlog(sink);
    const char *start = sink->bytes + sink->start, *newline = memrchr(start, '\n', PIPE_BUF);
    return newline ? (size_t)(newline + 1 - start) : PIPE_BUF;
}

void sink_flush(struct sink *sink)
{
    while (sink_backlog(sink)) {
        bool writable =
            sink->is_file || poll(&(struct pollfd){sink->watch.fd, POLLOUT, 0}, 1, 0) > 0;
        ssize_t written =
            writable ? write(sink->watch.fd, sink->bytes + sink->start, next_write(sink)) : -1;
        if (written < 0 && (!writable || errno == EAGAIN || errno == EINTR)) {
            loop_arm(&sink->watch);
            return;
        }
        if (written < 0) sink->error = errno;
        sink->start = written < 0 ? sink->end : sink->start + (size_t)written;
        sink->last_progress = solo_now();
    }
    sink->start = sink->end = 0;
}
