/* Keeps the sampler's signal away from the system calls that a handler makes fail with EINTR,
 * whatever its flags. signal(7) lists them. clocks.c has those that go by virtual time. */
#include "intercept/stand_ins.h"

/* Those on sockets fail in that way once a socket has a time-out. */
#define NEVER_RESTARTED(X) \
    X(sigsuspend)          \
    X(sigtimedwait)        \
    X(sigwaitinfo)         \
    X(epoll_pwait)         \
    X(epoll_pwait2)        \
    X(msgrcv)              \
    X(msgsnd)              \
    X(semop)               \
    X(semtimedop)          \
    X(accept)              \
    X(accept4)             \
    X(connect)             \
    X(recv)                \
    X(__recv_chk)          \
    X(recvfrom)            \
    X(__recvfrom_chk)      \
    X(recvmsg)             \
    X(recvmmsg)            \
    X(send)                \
    X(sendto)              \
    X(sendmsg)

#define DEFINE(name)                                                                      \
    static long call_##name(long a, long b, long c, long d, long e, long f)               \
    {                                                                                     \
        static void *_Atomic cache;                                                       \
        solo_any_function *real = (solo_any_function *)solo_real_function(#name, &cache); \
        return UNSAMPLED(real(a, b, c, d, e, f));                                         \
    }
NEVER_RESTARTED(DEFINE)

struct solo_stand_ins solo_blocking_stand_ins(void)
{
#define ENTRY(name) SOLO_REDIRECT(name, call_##name),
    static struct solo_redirection list[] = {NEVER_RESTARTED(ENTRY)};
    return SOLO_STAND_INS(list);
}
