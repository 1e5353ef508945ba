/* What a signal handler may do, given where it has interrupted the thread. */
#include "base/interruption.h"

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
};

#if defined(__x86_64__)
static const unsigned char system_call[] = {0x0f, 0x05};
static struct registers registers_of(const mcontext_t *machine)
{
    return (struct registers){(void *)machine->gregs[REG_RIP], machine->gregs[REG_RAX]};
}
#elif defined(__aarch64__)
static const unsigned char system_call[] = {0x01, 0x00, 0x00, 0xd4};
static struct registers registers_of(const mcontext_t *machine)
{
    return (struct registers){(void *)machine->pc, (long)machine->regs[0]};
}
#else
static const unsigned char system_call[1];
static struct registers registers_of(const mcontext_t *machine)
{
    return (void)machine, (struct registers){0};
}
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

void solo_interruption_prepare(void) { dl_iterate_phdr(note_if_locking, NULL); }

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
