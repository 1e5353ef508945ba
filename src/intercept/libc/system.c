/* Hooks for libc's functions on streams, descriptors, paths and the system. */
#include "intercept/libc/buffers.h"

#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/times.h>
#include <sys/uio.h>
#include <sys/utsname.h>

/* Threads pass messages through pipes, sockets and event counters too. The two ends of a socket
 * have nothing in common that we can see, so all sockets count as one. */
static void synchronise_through(int fd, bool sends)
{
    static char sockets, others[64];
    struct stat status;
    if (!shmemx_race_port.on || solo_is_single_threaded() || fstat(fd, &status) ||
        S_ISREG(status.st_mode) || S_ISCHR(status.st_mode))
        return;
    const char *object =
        S_ISSOCK(status.st_mode) ? &sockets : &others[status.st_ino % sizeof others];
    (sends ? shmemx_race_port.release : shmemx_race_port.acquire)(object);
}

static void note_pieces(const void *pieces, size_t bytes, bool writes, const void *caller)
{
    for (const struct iovec *piece = pieces; bytes; bytes -= solo_min(bytes, piece++->iov_len))
        solo_note_buffer(piece->iov_base, solo_min(bytes, piece->iov_len), writes, caller);
}

#define MOVED solo_min(COUNT(result), SIZE(c))
#define PIECES(list, writes) note_pieces(list, COUNT(result), writes, __builtin_return_address(0))
#define SENDS(name, effects)                                                                       \
    WRAP(char *, name, (char *a, char *b, char *c, char *d, char *e, char *f), (a, b, c, d, e, f), \
         synchronise_through(INT(a), true), effects)
#define RECEIVES(name, effects) \
    LIBC(name, if (COUNT(result)) synchronise_through(INT(a), false); effects)

SENDS(write, READS(b, MOVED))
SENDS(send, READS(b, MOVED))
SENDS(sendto, READS(b, MOVED))
SENDS(writev, PIECES(b, false))
SENDS(sendmsg, if (COUNT(result)) PIECES(((struct msghdr *)b)->msg_iov, false))
SENDS(eventfd_write, NOTHING)
LIBC(
    eventfd_read, if (!INT(result)) {
        synchronise_through(INT(a), false);
        WRITES(b, sizeof(uint64_t));
    })
RECEIVES(read, WRITES(b, MOVED))
RECEIVES(__read_chk, WRITES(b, MOVED))
RECEIVES(recv, WRITES(b, MOVED))
RECEIVES(__recv_chk, WRITES(b, MOVED))
RECEIVES(recvfrom, WRITES(b, MOVED))
RECEIVES(readv, PIECES(b, true))
RECEIVES(recvmsg,
         if (COUNT(result) && !(INT(c) & MSG_TRUNC)) PIECES(((struct msghdr *)b)->msg_iov, true))

/* Programs with large files call the second name. */
#define BOTH(name, effects) LIBC(name, effects) LIBC(name##64, effects)
BOTH(pread, WRITES(b, MOVED))
BOTH(pwrite, READS(b, MOVED))
BOTH(preadv, PIECES(b, true))
BOTH(pwritev, PIECES(b, false))
LIBC(__pread_chk, WRITES(b, MOVED))
LIBC(__pread64_chk, WRITES(b, MOVED))

#define STREAM(name, effects) LIBC(name, effects) LIBC(name##_unlocked, effects)
STREAM(fread, WRITES(a, SIZE(result) * SIZE(b)))
STREAM(fwrite, READS(a, SIZE(result) * SIZE(b)))
STREAM(fgets, WRITES_TEXT(result))
STREAM(fputs, READS_TEXT(a))
LIBC(__fread_chk, WRITES(a, SIZE(result) * SIZE(c)))
LIBC(__fgets_chk, WRITES_TEXT(result))
LIBC(puts, READS_TEXT(a))
LIBC(perror, READS_TEXT(a))
LIBC(getline, if (COUNT(result)) WRITES(*(char **)a, COUNT(result)))
LIBC(getdelim, if (COUNT(result)) WRITES(*(char **)a, COUNT(result)))
LIBC(__getdelim, if (COUNT(result)) WRITES(*(char **)a, COUNT(result)))

/* A bad pointer is only an error to the kernel, and must not become a crash here. */
#define PATH(word) READS(word, its_errno == EFAULT ? 0 : LENGTH(word))
#define FILLS(word, TYPE) WRITES(word, INT(result) == 0 ? sizeof(TYPE) : 0)
BOTH(open, PATH(a))
BOTH(openat, PATH(b))
BOTH(creat, PATH(a))
BOTH(fopen, PATH(a))
BOTH(freopen, PATH(a))
BOTH(truncate, PATH(a))
BOTH(mkstemp, WRITES_TEXT(a))
BOTH(stat, PATH(a); FILLS(b, struct stat))
BOTH(lstat, PATH(a); FILLS(b, struct stat))
BOTH(fstat, FILLS(b, struct stat))
BOTH(fstatat, PATH(b); FILLS(c, struct stat))
LIBC(access, PATH(a))
LIBC(unlink, PATH(a))
LIBC(remove, PATH(a))
LIBC(mkdir, PATH(a))
LIBC(rmdir, PATH(a))
LIBC(chdir, PATH(a))
LIBC(chmod, PATH(a))
LIBC(opendir, PATH(a))
LIBC(system, READS_TEXT(a))
LIBC(popen, READS_TEXT(a))
LIBC(getenv, READS_TEXT(a))
LIBC(setenv, READS_TEXT(a); READS_TEXT(b))
LIBC(rename, PATH(a); PATH(b))
LIBC(link, PATH(a); PATH(b))
LIBC(symlink, PATH(a); PATH(b))
LIBC(mkdtemp, WRITES_TEXT(a))
LIBC(realpath, PATH(a); WRITES_TEXT(b ? result : NULL))
LIBC(readlink, PATH(a); WRITES(b, MOVED))
LIBC(getcwd, WRITES_TEXT(a ? result : NULL))

LIBC(gethostname, WRITES(a, INT(result) ? 0 : solo_string_bytes(a, SIZE(b))))
LIBC(uname, FILLS(a, struct utsname))
LIBC(getrusage, FILLS(b, struct rusage))
LIBC(times, WRITES(a, sizeof(struct tms)))
LIBC(getrandom, WRITES(a, COUNT(result)))
LIBC(getentropy, WRITES(a, INT(result) ? 0 : SIZE(b)))
LIBC(arc4random_buf, WRITES(a, SIZE(b)))
LIBC(rand_r, WRITES(a, sizeof(unsigned)))
LIBC(nrand48, WRITES(a, 3 * sizeof(short)))
LIBC(jrand48, WRITES(a, 3 * sizeof(short)))
LIBC(time, WRITES(a, sizeof(time_t)))
LIBC(gettimeofday, FILLS(a, struct timeval))
LIBC(clock_gettime, FILLS(b, struct timespec))
LIBC(clock_getres, if (b) FILLS(b, struct timespec))
LIBC(localtime_r, READS(a, sizeof(time_t)); WRITES(result, sizeof(struct tm)))
LIBC(gmtime_r, READS(a, sizeof(time_t)); WRITES(result, sizeof(struct tm)))
LIBC(mktime, WRITES(a, sizeof(struct tm)))
LIBC(ctime_r, READS(a, sizeof(time_t)); WRITES_TEXT(result))
LIBC(asctime_r, READS(a, sizeof(struct tm)); WRITES_TEXT(result))
