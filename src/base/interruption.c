/* What a signal handler may do, given where it has interrupted the thread. */
#include "base/interruption.h"

#include "base/state_hash.h"

#include <errno.h>
#include <link.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/syscall.h>
#include <time.h>
#include <ucontext.h>
#include <unistd.h>

struct registers {
    const unsigned char *next_instruction;
    long result;
    uintptr_t stack;
};

#if defined(__x86_64__)
static const unsigned char system_call[] = {0x0f, 0x05};
static struct registers registers_of(const mcontext_t *machine)
{
    return (struct registers){(void *)machine->gregs[REG_RIP], machine->gregs[REG_RAX],
                              (uintptr_t)machine->gregs[REG_RSP] - 128};
}
#define GENERAL_REGISTERS(machine) (machine)->gregs, REG_EFL
#define VECTOR_REGISTERS(machine) \
    (machine)->fpregs->_st, sizeof(machine)->fpregs->_st + sizeof(machine)->fpregs->_xmm
#elif defined(__aarch64__)
static const unsigned char system_call[] = {0x01, 0x00, 0x00, 0xd4};
static struct registers registers_of(const mcontext_t *machine)
{
    return (struct registers){(void *)machine->pc, (long)machine->regs[0], machine->sp};
}
#define GENERAL_REGISTERS(machine) (machine)->regs, SOLO_COUNT((machine)->regs)
/* They are the first record of the reserved space. */
#define VECTOR_REGISTERS(machine) (machine)->__reserved, 16 + 32 * 16
#else
static const unsigned char system_call[1];
static struct registers registers_of(const mcontext_t *machine)
{
    return (void)machine, (struct registers){0};
}
#define GENERAL_REGISTERS(machine) machine, sizeof *(machine) / sizeof(uint64_t)
#define VECTOR_REGISTERS(machine) machine, 0
#endif

static struct code {
    uintptr_t start, end;
} locking_code[8];
static size_t locking_count;

static int note_if_locking(struct dl_phdr_info *module, size_t size, void *unused)
{
    (void)size, (void)unused;
    for (const ElfW(Phdr) *header = module->dlpi_phdr;
         header < module->dlpi_phdr + module->dlpi_phnum; header++) {
        uintptr_t start = module->dlpi_addr + header->p_vaddr;
        if (header->p_type != PT_LOAD || !(header->p_flags & PF_X)) continue;
        bool is_library = *module->dlpi_name;
        if (is_library && locking_count < SOLO_COUNT(locking_code) &&
            (module->dlpi_addr == getauxval(AT_BASE) || strstr(module->dlpi_name, "/libc.so") ||
             (uintptr_t)malloc - start < header->p_memsz))
            locking_code[locking_count++] = (struct code){start, start + header->p_memsz};
    }
    return 0;
}

void solo_interruption_prepare(void)
{
    if (!locking_count) dl_iterate_phdr(note_if_locking, NULL);
}

static bool is_system_call(const unsigned char *instruction)
{
    return memcmp(instruction, system_call, sizeof system_call) == 0;
}

bool solo_interrupted_libc(const void *context)
{
    struct registers saved = registers_of(&((const ucontext_t *)context)->uc_mcontext);
    uintptr_t at = (uintptr_t)saved.next_instruction;
    for (const struct code *code = locking_code; code < locking_code + locking_count; code++) {
        if (at < code->start + sizeof system_call || at + sizeof system_call > code->end) continue;
        bool was_woken =
            saved.result == -EINTR && is_system_call(saved.next_instruction - sizeof system_call);
        /* The kernel steps back to a call that it will restart. */
        return !was_woken && !is_system_call(saved.next_instruction);
    }
    return false;
}

void solo_interrupt_again(int number, uint64_t delay)
{
    /* Raw calls, because libc's may allocate. */
    static int timer = -1;
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = number};
    if (timer < 0) syscall(SYS_timer_create, CLOCK_MONOTONIC, &event, &timer);
    syscall(SYS_timer_settime, timer, 0, &(struct itimerspec){.it_value = {0, (long)delay}}, NULL);
}

uintptr_t solo_interrupted_code(const void *context)
{
    return (uintptr_t)registers_of(&((const ucontext_t *)context)->uc_mcontext).next_instruction;
}

uint64_t solo_hash_interrupted_registers(const void *context)
{
    const mcontext_t *machine = &((const ucontext_t *)context)->uc_mcontext;
    return solo_hash_bytes(GENERAL_REGISTERS(machine) * sizeof(uint64_t)) +
           solo_mix(solo_hash_bytes(VECTOR_REGISTERS(machine))) + solo_interrupted_code(context);
}

uintptr_t solo_interrupted_stack(const void *context)
{
    return registers_of(&((const ucontext_t *)context)->uc_mcontext).stack;
}

bool solo_interrupted_system_call(const void *context)
{
    const unsigned char *next = (const void *)solo_interrupted_code(context);
    bool is_inside_page = (uintptr_t)next % solo_page_size() >= sizeof system_call;
    return is_system_call(next) || (is_inside_page && is_system_call(next - sizeof system_call));
}

#if defined(__x86_64__)
/* The processor clears it when it completes an instruction. */
enum { RESUME_FLAG = 1 << 16 };

void solo_mark_interruption(void *context)
{
    ((ucontext_t *)context)->uc_mcontext.gregs[REG_EFL] |= RESUME_FLAG;
}

bool solo_has_run_since_mark(const void *context)
{
    return !(((const ucontext_t *)context)->uc_mcontext.gregs[REG_EFL] & RESUME_FLAG);
}
#else
static SOLO_THREAD_LOCAL uint64_t marked_at;

void solo_mark_interruption(void *context)
{
    (void)context;
    marked_at = solo_cpu_time(CLOCK_THREAD_CPUTIME_ID);
}

/* Leaving one handler and entering the next takes much less than this. */
bool solo_has_run_since_mark(const void *context)
{
    return (void)context, solo_cpu_time(CLOCK_THREAD_CPUTIME_ID) - marked_at > 20 * SOLO_US;
}
#endif

struct solo_system_call solo_trapped_system_call(const void *context)
{
    const mcontext_t *machine = &((const ucontext_t *)context)->uc_mcontext;
#if defined(__x86_64__)
    const greg_t *saved = machine->gregs;
    return (struct solo_system_call){saved[REG_RAX],
                                     {saved[REG_RDI], saved[REG_RSI], saved[REG_RDX],
                                      saved[REG_R10], saved[REG_R8], saved[REG_R9]}};
#elif defined(__aarch64__)
    struct solo_system_call call = {(long)machine->regs[8]};
    memcpy(call.arguments, machine->regs, sizeof call.arguments);
    return call;
#else
    return (void)machine, (struct solo_system_call){-1};
#endif
}

void solo_finish_system_call(void *context, long result)
{
#if defined(__x86_64__)
    ((ucontext_t *)context)->uc_mcontext.gregs[REG_RAX] = result;
#elif defined(__aarch64__)
    ((ucontext_t *)context)->uc_mcontext.regs[0] = (uint64_t)result;
#endif
}
