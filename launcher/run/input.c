/* Gives every run of a series or a search the same standard input. */
#include "run/input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static int spool = -1;
static bool spool_is_whole;
static const char *copy_path;
static char piece[64 << 10];

static _Noreturn void fail(int error)
{
    quit(STATUS_FAILURE, "cannot keep standard input: %s", strerror(error));
}

static bool is_of_type(mode_t type)
{
    struct stat status;
    return fstat(STDIN_FILENO, &status) == 0 && (status.st_mode & S_IFMT) == type;
}

/* Whether it can simply be read again. */
static bool is_file(void)
{
    struct stat input, null_device;
    return is_of_type(S_IFREG) ||
           (fstat(STDIN_FILENO, &input) == 0 && stat("/dev/null", &null_device) == 0 &&
            S_ISCHR(input.st_mode) && input.st_rdev == null_device.st_rdev);
}

static int reopen(int fd, off_t position)
{
    int copy = open(solo_phrase("/proc/self/fd/%d", fd).text, O_RDONLY | O_CLOEXEC);
    if (copy >= 0) lseek(copy, position, SEEK_SET);
    return copy;
}

/* Returns -1 unless the whole input is at hand. A file that we may read but not open is not. */
static int open_whole(void)
{
    if (spool_is_whole) return reopen(spool, 0);
    if (copy_path && is_of_type(S_IFREG)) return -1;
    return is_file() ? reopen(STDIN_FILENO, lseek(STDIN_FILENO, 0, SEEK_CUR)) : -1;
}

static char *unfinished_copy_path(void) { return format_text("%s.unfinished", copy_path); }

static void open_spool(void)
{
    if (spool >= 0) return;
    char *path = copy_path ? unfinished_copy_path() : NULL;
    spool =
        path ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : memfd_create("input", MFD_CLOEXEC);
    if (spool < 0) fail(errno);
    free(path);
}

void input_share(const char *path)
{
    copy_path = path;
    spool = open(path, O_RDONLY | O_CLOEXEC);
    spool_is_whole = spool >= 0;
}

/* Moves up to this much from our input to `piece` and to the spool. Returns 0 at the end. */
static size_t take(size_t most)
{
    ssize_t count;
    while ((count = read(STDIN_FILENO, piece, most)) < 0 && (errno == EINTR || errno == EAGAIN))
        poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, -1);
    if (count <= 0) return 0;
    if (lseek(spool, 0, SEEK_END) + count > (off_t)SOLO_GIB)
        quit(STATUS_USAGE,
             "standard input is kept for every run, and may be up to 1 GiB: use a file");
    int error = write_whole(spool, piece, (size_t)count);
    if (error) fail(error);
    return (size_t)count;
}

static size_t unread_in(int pipe)
{
    int count = 0;
    ioctl(pipe, FIONREAD, &count);
    return (size_t)count;
}

/* Returns false if the run has closed its end first. */
static bool await_emptying(int feed)
{
    enum { LONGEST_NAP = 5 * SOLO_MS };
    for (long nap = 20 * SOLO_US; unread_in(feed);
         nap = (long)solo_min(2 * (size_t)nap, LONGEST_NAP))
        if (ppoll(&(struct pollfd){feed, 0, 0}, 1, &(struct timespec){0, nap}, NULL) > 0)
            return false;
    return true;
}

enum { RUN_HAS_ENDED = 0, INPUT_HAS_ENDED = 100 };

/* From a pipe the run gets a copy, and only what it has read of that is then taken. */
static int feed_run(int feed)
{
    bool can_peek = is_of_type(S_IFIFO);
    off_t sent = 0;
    for (ssize_t count; (count = pread(spool, piece, sizeof piece, sent)) > 0; sent += count)
        if (write_whole(feed, piece, (size_t)count)) return RUN_HAS_ENDED;
    for (;;) {
        struct pollfd ends[] = {{STDIN_FILENO, POLLIN, 0}, {feed, 0, 0}};
        if (!await_emptying(feed) || (poll(ends, 2, -1) > 0 && ends[1].revents))
            return RUN_HAS_ENDED;
        ssize_t count =
            can_peek ? tee(STDIN_FILENO, feed, sizeof piece, 0) : (ssize_t)take(sizeof piece);
        if (count <= 0) return count ? RUN_HAS_ENDED : INPUT_HAS_ENDED;
        if (!can_peek && write_whole(feed, piece, (size_t)count)) return RUN_HAS_ENDED;
        if (can_peek) await_emptying(feed);
        if (can_peek && (size_t)count > unread_in(feed)) take((size_t)count - unread_in(feed));
    }
}

struct input_feed input_feed_start(void)
{
    struct input_feed feed = {open_whole()};
    int ends[2];
    if (feed.fd >= 0) return feed;
    open_spool();
    if (pipe2(ends, O_CLOEXEC) || (feed.feeder = fork()) < 0) fail(errno);
    if (feed.feeder == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        close(ends[0]);
        _exit(feed_run(ends[1]));
    }
    close(ends[1]);
    feed.fd = ends[0];
    return feed;
}

void input_feed_stop(struct input_feed feed)
{
    int status = 0;
    close(feed.fd);
    if (feed.feeder) TEMP_FAILURE_RETRY(waitpid(feed.feeder, &status, 0));
    if (!WIFEXITED(status) || WEXITSTATUS(status) == RUN_HAS_ENDED) return;
    if (WEXITSTATUS(status) != INPUT_HAS_ENDED) _exit(WEXITSTATUS(status));
    spool_is_whole = true;
}

int input_open(bool *is_probe)
{
    int fd = open_whole(), ends[2];
    *is_probe = fd < 0;
    if (fd >= 0) return fd;
    if (pipe2(ends, O_CLOEXEC)) fail(errno);
    write_whole(ends[1], "\n", 1);
    close(ends[1]);
    return ends[0];
}

int input_open_for_last_run(void)
{
    int fd = open_whole();
    return fd >= 0 ? fd : open("/dev/null", O_RDONLY | O_CLOEXEC);
}

int input_open_as_far_as_read(void) { return spool >= 0 ? reopen(spool, 0) : open_whole(); }

bool input_probe_was_read(int fd) { return !unread_in(fd); }

bool input_spool_all(uint64_t deadline)
{
    open_spool();
    if (isatty(STDIN_FILENO)) solo_message("oshrun: type the input for all runs, and then Ctrl-D");
    while (!spool_is_whole && solo_now() < deadline)
        if (poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 20) > 0)
            spool_is_whole = !take(sizeof piece);
    char *path = spool_is_whole && copy_path ? unfinished_copy_path() : NULL;
    if (path && rename(path, copy_path)) fail(errno);
    free(path);
    return spool_is_whole;
}
