/* Keeps a fence's promise about the program's own stores. */
#include "engine/guard.h"

#include "base/interruption.h"
#include "base/sanitizer.h"
#include "engine/engines.h"
#include "memory/statics.h"

#include <errno.h>
#include <linux/futex.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { EVERY_TARGET = -1, NO_TIMER = -1 };

bool (*solo_guard_takes_system_call)(void *context);

/* The thread that has raised it writes all of this. Other threads read what is atomic. */
static struct {
    _Atomic bool is_guarded[SOLO_MAX_PES];
    struct solo_deferred *held[SOLO_PENDING_CAPACITY]; /* in their order of issue */
    int held_count, timer;
    int targets[SOLO_PENDING_CAPACITY], target_count;
    bool has_deadline;
    const volatile char *_Atomic raisers_selector;
    struct sigaction programs_segv, programs_sys;
} guard;
/* Apart from the rest, which most programs then never touch. */
static _Atomic bool is_up;
static bool was_up; /* until the present call, so the program has not changed its handlers */

/* The kernel reads this at each of the thread's system calls. */
static SOLO_THREAD_LOCAL volatile char selector = SYSCALL_DISPATCH_FILTER_ALLOW;

/* Every handler returns through this code of libc's, whose system call must not be trapped. */
static bool dispatch_all_but(void (*restorer)(void))
{
    enum { BYTES_OF_RESTORER = 16 };
    return prctl(PR_SET_SYSCALL_USER_DISPATCH, PR_SYS_DISPATCH_ON, restorer, BYTES_OF_RESTORER,
                 &selector) == 0;
}

bool solo_guard_is_possible(void)
{
    static enum { UNKNOWN, POSSIBLE, IMPOSSIBLE } answer;
    if (answer == UNKNOWN)
        answer = !solo_sanitizer_wraps_signals() && dispatch_all_but(NULL) ? POSSIBLE : IMPOSSIBLE;
    return answer == POSSIBLE;
}

static void protect_targets(int protection)
{
    for (int i = 0; i < guard.target_count; i++) {
        int pe = guard.targets[i];
        if (!guard.is_guarded[pe]) continue;
        solo_protect(solo_peer(solo.heap, pe), solo.heap_bytes, protection);
        if (pe == solo.me) solo_statics_protect(protection);
        else solo_protect(solo.peer_statics[pe], solo.statics_bytes, protection);
    }
}

static void open_memory(void)
{
    selector = SYSCALL_DISPATCH_FILTER_ALLOW;
    protect_targets(PROT_READ | PROT_WRITE);
}

/* The handler of faults stays, since one may be on its way to another thread. */
static void take_down(void)
{
    if (guard.timer != NO_TIMER) syscall(SYS_timer_delete, guard.timer);
    guard.timer = NO_TIMER;
    sigaction(SIGSYS, &guard.programs_sys, NULL);
    for (int i = 0; i < guard.target_count; i++) guard.is_guarded[guard.targets[i]] = false;
    is_up = false;
}

static void land_held(int target)
{
    int kept = 0;
    for (int i = 0; i < guard.held_count; i++) {
        struct solo_deferred *deferred = guard.held[i];
        if (target != EVERY_TARGET && deferred->access.target != target) {
            guard.held[kept++] = deferred;
            continue;
        }
        solo_deferred_perform(deferred);
        deferred->is_overtaken = true;
    }
    guard.held_count = kept;
}

/* The memory is open. */
static void give_way(int target)
{
    land_held(target);
    if (!guard.held_count) {
        take_down();
        return;
    }
    guard.is_guarded[target] = false;
    protect_targets(PROT_READ);
    selector = SYSCALL_DISPATCH_FILTER_BLOCK;
}

/* The guarded PE whose memory this is, or -1. */
static int guarded_owner(const void *address)
{
    char *own;
    int owner = solo_owner_of(address, &own);
    return owner >= 0 && guard.is_guarded[owner] ? owner : -1;
}

/* A handler of the program's may run on a thread that does not have the turn. Its store waits. */
static bool was_stopped_by_another_thread(const void *address)
{
    /* The guard may have come down since the fault. If not, the fault comes again and again. */
    enum { MOST_RETRIES = 100 };
    static SOLO_THREAD_LOCAL unsigned retries;
    char *own;
    for (; guarded_owner(address) >= 0; retries = 0) solo_nap(100 * SOLO_US);
    return solo_owner_of(address, &own) >= 0 && ++retries % MOST_RETRIES != 0;
}

/* The instruction runs again. A fault of the program's own then goes to its own handler. */
static void on_fault_or_deadline(int number, siginfo_t *info, void *context)
{
    (void)context;
    bool is_deadline = info->si_code == SI_TIMER;
    /* It is not fully up. If it is being raised, the timer will fire again. */
    if (is_deadline && selector == SYSCALL_DISPATCH_FILTER_ALLOW) return;
    int programs_errno = errno;
    const void *address = info->si_code == SEGV_ACCERR ? info->si_addr : NULL;
    bool is_ours;
    if (is_up && guard.raisers_selector == &selector) {
        int owner = guarded_owner(address);
        is_ours = is_deadline || owner >= 0;
        open_memory();
        give_way(owner >= 0 ? owner : EVERY_TARGET);
    } else {
        is_ours = was_stopped_by_another_thread(address);
    }
    if (!is_ours) sigaction(number, &guard.programs_segv, NULL);
    if (!is_ours && info->si_code <= SI_USER) raise(number);
    errno = programs_errno;
}

/* With anything else the thread might sleep until another PE acts, and so lose the turn. */
static bool is_file_or_standard_stream(long fd)
{
    struct stat file;
    return fd <= STDERR_FILENO || (fstat((int)fd, &file) == 0 && S_ISREG(file.st_mode));
}

/* The calls of stdio, malloc and the scheduler. Gives where it writes, or NULL for nowhere. */
static bool is_known(const struct solo_system_call *call, const void **output)
{
    const long *arguments = call->arguments;
    *output = NULL;
    switch (call->number) {
    case SYS_brk:
    case SYS_mmap:
    case SYS_mremap:
    case SYS_munmap:
    case SYS_madvise:
    case SYS_fallocate:
    case SYS_openat:
    case SYS_lseek:
    case SYS_close:
    case SYS_getpid:
    case SYS_gettid: return true;
    case SYS_write:
    case SYS_writev:
    case SYS_pwrite64: return is_file_or_standard_stream(arguments[0]);
    case SYS_read:
    case SYS_pread64:
        *output = (const void *)arguments[1];
        return is_file_or_standard_stream(arguments[0]);
    case SYS_futex: return (arguments[1] & FUTEX_CMD_MASK) == FUTEX_WAKE;
    case SYS_getrandom: *output = (const void *)arguments[0]; return true;
    case SYS_fstat:
    case SYS_clock_gettime:
    case SYS_getrusage: *output = (const void *)arguments[1]; return true;
    case SYS_newfstatat: *output = (const void *)arguments[2]; return true;
    case SYS_timer_settime: *output = (const void *)arguments[3]; return true;
    default: return false;
    }
}

static void handle_system_call(void *context)
{
    struct solo_system_call call = solo_trapped_system_call(context);
    const long *arguments = call.arguments;
    const void *output;
    bool is_harmless = !guard.has_deadline && is_known(&call, &output);
    if (is_harmless && guarded_owner(output) < 0) {
        long result = syscall(call.number, arguments[0], arguments[1], arguments[2], arguments[3],
                              arguments[4], arguments[5]);
        solo_finish_system_call(context, result == -1 ? -errno : result);
        return;
    }
    if (!is_harmless && !guard.has_deadline) solo_note_gap(SOLO_GAP_FENCES);
    open_memory();
    give_way(is_harmless ? guarded_owner(output) : EVERY_TARGET);
    solo_repeat_system_call(context);
}

static void on_system_call(int number, siginfo_t *info, void *context)
{
    (void)number, (void)info;
    int programs_errno = errno;
    selector = SYSCALL_DISPATCH_FILTER_ALLOW;
    if (!solo_guard_takes_system_call || !solo_guard_takes_system_call(context))
        handle_system_call(context);
    if (is_up) selector = SYSCALL_DISPATCH_FILTER_BLOCK;
    errno = programs_errno;
}

/* The kernel kills a thread whose fault is blocked, or whose handler has no writable stack. */
static bool prepare_for_faults(void)
{
    stack_t spare;
    for (int number = 1; number < NSIG; number++) {
        struct sigaction action;
        if (sigaction(number, NULL, &action) ||
            !(sigismember(&action.sa_mask, SIGSEGV) || sigismember(&action.sa_mask, SIGSYS)))
            continue;
        sigdelset(&action.sa_mask, SIGSEGV);
        sigdelset(&action.sa_mask, SIGSYS);
        sigaction(number, &action, NULL);
    }
    char *own;
    return sigaltstack(NULL, &spare) == 0 &&
           (spare.ss_flags & SS_DISABLE || solo_owner_of(spare.ss_sp, &own) < 0);
}

static void install_handlers(void)
{
    struct sigaction action = {.sa_sigaction = on_fault_or_deadline,
                               .sa_flags = SA_SIGINFO | SA_ONSTACK},
                     installed;
    sigfillset(&action.sa_mask);
    sigaction(SIGSEGV, &action, &installed);
    if (installed.sa_sigaction != on_fault_or_deadline) guard.programs_segv = installed;
    action.sa_sigaction = on_system_call;
    action.sa_flags = SA_SIGINFO;
    sigaction(SIGSYS, &action, &guard.programs_sys);
    sigaction(SIGSYS, NULL, &installed);
    dispatch_all_but(installed.sa_restorer);
}

static void list_targets(void)
{
    for (int i = 0; i < guard.held_count; i++) {
        int pe = guard.held[i]->access.target;
        if (!guard.is_guarded[pe]) guard.targets[guard.target_count++] = pe;
        guard.is_guarded[pe] = true;
    }
}

/* Raw calls, because libc's may allocate. Equal signals merge, so this one is SIGSEGV: a fault that
 * is lost comes again, but a trapped system call would not. */
static bool set_deadline(uint64_t deadline)
{
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGSEGV};
    struct itimerspec setting = {
        .it_value = {(time_t)(deadline / SOLO_SECOND), (long)(deadline % SOLO_SECOND)},
        .it_interval.tv_nsec = SOLO_MS};
    event._sigev_un._tid = (pid_t)syscall(SYS_gettid);
    return syscall(SYS_timer_create, CLOCK_MONOTONIC, &event, &guard.timer) == 0 &&
           syscall(SYS_timer_settime, guard.timer, TIMER_ABSTIME, &setting, NULL) == 0;
}

static void list_held(const struct solo_pending *pending)
{
    guard.held_count = guard.target_count = 0;
    for (int i = 0; i < pending->count; i++)
        if (solo_pending_precedes_stores(pending, i) && !solo_deferred_at(pending, i)->is_overtaken)
            guard.held[guard.held_count++] = solo_deferred_at(pending, i);
}

void solo_guard_raise(const struct solo_pending *pending, uint64_t deadline)
{
    char *own;
    bool is_prepared = was_up && !deadline;
    was_up = false;
    if (solo_pending_before_stores(pending) == SOLO_NONE) return;
    list_held(pending);
    if (!guard.held_count) return;
    bool has_symmetric_stack = solo_owner_of(__builtin_frame_address(0), &own) >= 0;
    if (has_symmetric_stack || (!is_prepared && !prepare_for_faults())) {
        if (!deadline) solo_note_gap(SOLO_GAP_FENCES);
        land_held(EVERY_TARGET);
        return;
    }
    /* A handler of the program's must not find the guard half raised. */
    sigset_t all, mask;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &mask);
    guard.timer = NO_TIMER;
    guard.has_deadline = deadline;
    guard.raisers_selector = &selector;
    install_handlers();
    list_targets();
    is_up = true;
    if (deadline && !set_deadline(deadline)) give_way(EVERY_TARGET);
    protect_targets(PROT_READ);
    sigdelset(&mask, SIGSEGV);
    sigdelset(&mask, SIGSYS);
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
    /* One may have run by now, and have taken it down. */
    if (is_up) selector = SYSCALL_DISPATCH_FILTER_BLOCK;
    if (!is_up) selector = SYSCALL_DISPATCH_FILTER_ALLOW;
}

void solo_guard_lower(void)
{
    if (!is_up) return;
    open_memory();
    take_down();
    was_up = true;
}

bool solo_guard_covers(const struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    bool fills_buffer = routine->family == SOLO_GET || routine->traits & SOLO_FETCHING;
    return is_up && (fills_buffer || guard.is_guarded[access->target]);
}
