/* Stands in for the calls that block in the kernel, other than those that go by virtual time.
 *
 * A handler makes many of them fail with EINTR whatever its flags, as signal(7) lists, so the
 * sampler's signal is kept away. Those that await input give a virtual timer its chance first. */
#include "intercept/stand_ins.h"

#include <errno.h>

/* clang-format off */
#define AWAITS_INPUT(X) \
    X(accept) X(accept4) X(recv) X(__recv_chk) X(recvfrom) X(__recvfrom_chk) X(recvmsg) X(recvmmsg)
#define AWAITS_MORE(X) \
    X(epoll_pwait) X(epoll_pwait2) X(msgrcv) X(msgsnd) X(semop) X(semtimedop) X(connect) X(send) \
    X(sendto) X(sendmsg) X(wait) X(waitpid) X(waitid) X(wait4) X(__xpg_sigpause)
/* clang-format on */
#define READS_INPUT(X) \
    X(read)            \
    X(__read_chk)      \
    X(readv)           \
    X(eventfd_read)

#define DEFINE(name, before, call)                                                        \
    static long call_##name(long a, long b, long c, long d, long e, long f)               \
    {                                                                                     \
        static void *_Atomic cache;                                                       \
        solo_any_function *real = (solo_any_function *)solo_real_function(#name, &cache); \
        if (before) return call;                                                          \
        errno = EINTR;                                                                    \
        return -1;                                                                        \
    }
#define DEFINE_FOR_INPUT(name) \
    DEFINE(name, solo_await_input((int)a, CALLER), IN_KERNEL(real(a, b, c, d, e, f), CALLER))
#define DEFINE_FOR_MORE(name) DEFINE(name, true, IN_KERNEL(real(a, b, c, d, e, f), CALLER))
/* These are restarted after a sample, and time that is spent on files is no part of a run's. */
#define DEFINE_FOR_READING(name)                                                                 \
    DEFINE(name, (solo_use_descriptor((int)a, false, CALLER), solo_await_input((int)a, CALLER)), \
           real(a, b, c, d, e, f))
AWAITS_INPUT(DEFINE_FOR_INPUT)
AWAITS_MORE(DEFINE_FOR_MORE)
READS_INPUT(DEFINE_FOR_READING)

struct solo_stand_ins solo_blocking_stand_ins(void)
{
#define ENTRY(name) SOLO_REDIRECT(name, call_##name),
    static struct solo_redirection list[] = {AWAITS_INPUT(ENTRY) AWAITS_MORE(ENTRY)
                                                 READS_INPUT(ENTRY)};
    return SOLO_STAND_INS(list);
}
