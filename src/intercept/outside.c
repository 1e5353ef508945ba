/* Stands in for the calls by which something outside the job's memory can reach the program. A call
 * on a file is a step. The others are noted, since a claim then rests on their being harmless. */
#include "engine/scheduler/exploring/polling.h"
#include "intercept/stand_ins.h"
#include "model/independence.h"

#include <fcntl.h>
#include <stdio_ext.h>
#include <string.h>

static void use_files(bool writes, const void *caller)
{
    static const struct solo_routine file = {SOLO_FILE_STEP};
    struct solo_actor *actor = solo_scheduler->plan.has_file_steps ? solo_actor_enter() : NULL;
    if (!actor) return;
    /* A read moves a position that we cannot see, so a loop of them is never taken for stuck. */
    solo_actor_touch(actor, &(struct solo_call){&file, caller},
                     solo_footprint_of_files(solo_scheduler->plan.premises, writes), false);
    solo_actor_leave(actor);
}

static void open_path(long path, bool writes, const void *caller)
{
    if (path && strstr("/dev/urandom /dev/random", (const char *)path) && *(char *)path == '/')
        solo_assume(SOLO_ASSUMES_ENTROPY);
    use_files(writes, caller);
}

void solo_use_descriptor(int fd, bool writes, const void *caller)
{
    if (fd > 2) use_files(writes, caller);
}

static void flush_stream(long stream, const void *caller)
{
    bool is_standard = stream == (long)stdout || stream == (long)stderr;
    if (!stream || (!is_standard && __fpending((FILE *)stream))) use_files(true, caller);
}

static void start_child(const void *caller)
{
    solo_assume(SOLO_ASSUMES_CHILDREN);
    use_files(true, caller);
}

#define OPENS(path, flags) open_path(path, (flags) & (O_WRONLY | O_RDWR | O_CREAT), CALLER)
#define OPENS_STREAM open_path(a, strpbrk((const char *)b, "wa+") != NULL, CALLER)
#define INSPECTS use_files(false, CALLER)
#define CHANGES use_files(true, CALLER)
#define RECEIVES solo_use_descriptor((int)a, false, CALLER)
#define SENDS solo_use_descriptor((int)a, true, CALLER)
#define IS_RANDOM solo_assume(SOLO_ASSUMES_ENTROPY)
#define HAS_STATE solo_polling_note_hidden_state()
#define ALSO_64(X, name, effect) \
    X(name, effect)              \
    X(name##64, effect)

/* clang-format off */
#define CALLS(X)                                                                                   \
    ALSO_64(X, open, OPENS(a, b)) ALSO_64(X, openat, OPENS(b, c)) ALSO_64(X, creat, CHANGES)       \
    ALSO_64(X, fopen, OPENS_STREAM) ALSO_64(X, freopen, OPENS_STREAM) X(opendir, INSPECTS)         \
    ALSO_64(X, stat, INSPECTS) ALSO_64(X, lstat, INSPECTS) ALSO_64(X, fstatat, INSPECTS)           \
    X(access, INSPECTS) ALSO_64(X, truncate, CHANGES) X(unlink, CHANGES) X(remove, CHANGES)        \
    X(rename, CHANGES) X(mkdir, CHANGES) X(rmdir, CHANGES) X(link, CHANGES) X(symlink, CHANGES)    \
    ALSO_64(X, pread, RECEIVES) X(eventfd_write, SENDS)                                            \
    X(write, SENDS) ALSO_64(X, pwrite, SENDS) X(writev, SENDS) ALSO_64(X, ftruncate, SENDS)        \
    X(fflush, flush_stream(a, CALLER)) X(fclose, flush_stream(a, CALLER))                          \
    X(system, start_child(CALLER)) X(popen, start_child(CALLER)) X(fork, start_child(CALLER))      \
    X(posix_spawn, start_child(CALLER)) X(posix_spawnp, start_child(CALLER))                       \
    X(getpid, IS_RANDOM) X(getppid, IS_RANDOM) X(getrandom, IS_RANDOM) X(getentropy, IS_RANDOM)    \
    X(arc4random, IS_RANDOM) X(arc4random_buf, IS_RANDOM) X(arc4random_uniform, IS_RANDOM)         \
    X(_ZNSt13random_device9_M_getvalEv, IS_RANDOM) X(clock, solo_assume(SOLO_ASSUMES_CLOCKS))      \
    X(rand, HAS_STATE) X(random, HAS_STATE) X(rand_r, HAS_STATE) X(drand48, HAS_STATE)             \
    X(lrand48, HAS_STATE) X(mrand48, HAS_STATE) X(getc, HAS_STATE) X(fgetc, HAS_STATE)             \
    X(getchar, HAS_STATE)
/* clang-format on */

/* Each takes up to six integers and pointers. The jump keeps whatever it returns. */
#define DEFINE(name, effect)                                                                    \
    static SOLO_JUMPS long call_##name(long a, long b, long c, long d, long e, long f)          \
    {                                                                                           \
        static void *_Atomic cache;                                                             \
        effect;                                                                                 \
        SOLO_JUMP_TO((solo_any_function *)solo_real_function(#name, &cache))(a, b, c, d, e, f); \
    }
CALLS(DEFINE)

struct solo_stand_ins solo_outside_stand_ins(void)
{
#define ENTRY(name, effect) SOLO_REDIRECT(name, call_##name),
    static struct solo_redirection list[] = {CALLS(ENTRY)};
    return SOLO_STAND_INS(list);
}
