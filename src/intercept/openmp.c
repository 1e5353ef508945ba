/* Schedules the threads of gcc's and clang's OpenMP runtimes.
 *
 * Each entry point that decides something between threads, such as who gets a `single`, is a step.
 * clang's runtime then waits with pthreads, which have stand-ins already. gcc's makes the futex
 * system call itself, so a seccomp filter turns those calls into a signal. The filter outlives an
 * exec, but it names only the addresses of that library's code in this process. */
#include "base/interruption.h"
#include "intercept/stand_ins.h"

#include <fcntl.h>
#include <link.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <ucontext.h>

static void decide(struct solo_call call, bool makes_task)
{
    static int runtime;
    struct solo_actor *actor = solo_this_actor && solo_has_threads() ? solo_actor_enter() : NULL;
    if (!actor) return;
    /* Which thread takes a task up is decided deep inside, at no entry point. */
    if (makes_task) solo_assume(SOLO_ASSUMES_TASKS);
    if (makes_task) solo_scheduler->run.false_premises |= SOLO_NO_DATA_RACE;
    solo_actor_touch(actor, &call, solo_footprint_at(&runtime, sizeof runtime, SOLO_EFFECT_WRITE),
                     false);
    solo_actor_leave(actor);
}

/* All their arguments are integers or pointers, and none has more than these. */
typedef long entry_point(long, long, long, long, long, long, long, long, long, long, long);
#define STAND_IN(name, makes_task)                                                                 \
    static long our_##name(long a, long b, long c, long d, long e, long f, long g, long h, long i, \
                           long j, long k)                                                         \
    {                                                                                              \
        static void *_Atomic real;                                                                 \
        decide(CALL(#name), makes_task);                                                           \
        return ((entry_point *)solo_real_function(#name, &real))(a, b, c, d, e, f, g, h, i, j, k); \
    }

#define LOOP(X, kind)                      \
    X(GOMP_loop_##kind##_start, false)     \
    X(GOMP_loop_##kind##_next, false)      \
    X(GOMP_loop_ull_##kind##_start, false) \
    X(GOMP_loop_ull_##kind##_next, false)
/* clang-format off */
#define ENTRY_POINTS(X)                                                                            \
    X(GOMP_single_start, false) X(GOMP_single_copy_start, false)                                   \
    X(GOMP_critical_start, false) X(GOMP_critical_end, false)                                      \
    X(GOMP_critical_name_start, false) X(GOMP_critical_name_end, false)                            \
    X(GOMP_atomic_start, false) X(GOMP_sections_start, false) X(GOMP_sections_next, false)         \
    X(GOMP_task, true) X(GOMP_taskloop, true) X(GOMP_taskwait, false)                              \
    LOOP(X, dynamic) LOOP(X, guided) LOOP(X, runtime) LOOP(X, nonmonotonic_dynamic)                \
    LOOP(X, nonmonotonic_guided) LOOP(X, maybe_nonmonotonic_runtime)                               \
    X(omp_set_lock, false) X(omp_unset_lock, false) X(omp_test_lock, false)                        \
    X(omp_set_nest_lock, false) X(omp_unset_nest_lock, false) X(omp_test_nest_lock, false)         \
    X(omp_set_lock_, false) X(omp_unset_lock_, false) X(omp_test_lock_, false)                     \
    X(omp_set_nest_lock_, false) X(omp_unset_nest_lock_, false) X(omp_test_nest_lock_, false)      \
    X(__kmpc_single, false) X(__kmpc_critical, false) X(__kmpc_critical_with_hint, false)          \
    X(__kmpc_end_critical, false) X(__kmpc_omp_task, true) X(__kmpc_taskloop, true)                \
    X(__kmpc_dispatch_next_4, false) X(__kmpc_dispatch_next_4u, false)                             \
    X(__kmpc_dispatch_next_8, false) X(__kmpc_dispatch_next_8u, false)
/* clang-format on */
ENTRY_POINTS(STAND_IN)

/* clang's runtime registers itself in /dev/shm, and a run that is cut short would leave that. */
static int open_shared_memory(const char *name, int flags, mode_t mode)
{
    bool registers = strstr(name, "__KMP_REGISTERED_LIB") && flags & O_CREAT;
    return registers ? memfd_create(name, MFD_CLOEXEC) : shm_open(name, flags, mode);
}

struct solo_stand_ins solo_openmp_stand_ins(void)
{
#define LIST(name, makes_task) SOLO_REDIRECT(name, our_##name),
    static struct solo_redirection list[] = {ENTRY_POINTS(LIST)
                                                 SOLO_REDIRECT(shm_open, open_shared_memory)};
    return SOLO_STAND_INS(list);
}

static struct code {
    uint64_t start, end;
} libgomp;

static void on_trapped_futex(int number, siginfo_t *info, void *context)
{
    (void)number, (void)info;
    struct solo_system_call call = solo_trapped_system_call(context);
    solo_finish_system_call(
        context, solo_futex(call.arguments, (const void *)solo_interrupted_code(context)));
}

static int find_libgomp(struct dl_phdr_info *module, size_t size, void *found)
{
    (void)size;
    if (!strstr(module->dlpi_name, "/libgomp")) return 0;
    for (const ElfW(Phdr) *header = module->dlpi_phdr;
         header < module->dlpi_phdr + module->dlpi_phnum; header++) {
        uint64_t start = module->dlpi_addr + header->p_vaddr;
        if (header->p_type == PT_LOAD && header->p_flags & PF_X)
            *(struct code *)found = (struct code){start, start + header->p_memsz};
    }
    return 1;
}

/* For code whose addresses have one upper half, since a filter compares 32 bits at a time. Where
 * filters are forbidden, a thread that sleeps in the kernel is noticed in the slow way. */
static void trap_futexes_in(struct code code)
{
    const unsigned address = offsetof(struct seccomp_data, instruction_pointer);
    struct sock_filter filter[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_futex, 0, 6),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, address + sizeof(uint32_t)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, (uint32_t)(code.start >> 32), 0, 4),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, address),
        BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, (uint32_t)code.start, 0, 2),
        BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, (uint32_t)(code.end - 1), 1, 0),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){SOLO_COUNT(filter), filter});
}

bool solo_traps_futexes(void) { return libgomp.end; }

void solo_trap_openmp_futexes(void)
{
    if (libgomp.end || !dl_iterate_phdr(find_libgomp, &libgomp)) return;
    sigaction(
        SIGSYS,
        &(struct sigaction){.sa_sigaction = on_trapped_futex, .sa_flags = SA_SIGINFO | SA_NODEFER},
        NULL);
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    uint64_t boundary = solo_min(solo_round_up(libgomp.start + 1, (size_t)1 << 32), libgomp.end);
    trap_futexes_in((struct code){libgomp.start, boundary});
    if (boundary < libgomp.end) trap_futexes_in((struct code){boundary, libgomp.end});
}
