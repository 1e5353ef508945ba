/* Reports a PE that a signal has killed. */
#include "diagnose/crash.h"

#include "diagnose/findings.h"

#include <string.h>

static bool is_in(const struct source *source, const char *library)
{
    return source->module && strncmp(source->module, library, strlen(library)) == 0;
}
static bool is_users(const struct source *source)
{
    return source->module && !is_in(source, "libsoloshmem.") && !is_in(source, "libc.so");
}

/* The innermost frame of the user's that has a line, or failing that any of the user's. */
static unsigned frame_to_blame(const struct solo_crash *crash, unsigned count)
{
    unsigned without_line = count;
    for (unsigned i = 0; i < count; i++) {
        struct source source = source_of(crash->frames[i]);
        if (is_users(&source) && source.file) return i;
        if (is_users(&source) && without_line == count) without_line = i;
    }
    return without_line;
}

solo_site crash_site(struct solo_job *job, int pe)
{
    const struct solo_crash *crash = &solo_job_mailbox(job, pe)->crash;
    unsigned count = (unsigned)solo_min(crash->frame_count, SOLO_CRASH_FRAMES),
             blamed = frame_to_blame(crash, count);
    return blamed < count ? crash->frames[blamed] : 0;
}

int crash_signal(struct solo_job *job, int pe)
{
    int number = solo_job_mailbox(job, pe)->crash.signal;
    return number > 0 && number < SIGRTMIN ? number : 0;
}

void crash_report(struct solo_job *job, int pe, int signal_number)
{
    const struct solo_crash *crash = &solo_job_mailbox(job, pe)->crash;
    unsigned count = (unsigned)solo_min(crash->frame_count, SOLO_CRASH_FRAMES),
             blamed = frame_to_blame(crash, count);
    const char *name = sigabbrev_np(signal_number);
    struct pe_set pes = {0};
    pe_set_add(&pes, pe);
    struct finding *finding = findings_begin(SOLO_CRASH, &pes);
    finding_add_line(finding, blamed < count ? crash->frames[blamed] : 0,
                     "PE %d was killed by signal %d (%s%s%s%s)", pe, signal_number,
                     name ? "SIG" : "", name ? name : "", name ? ", " : "",
                     strsignal(signal_number));
    struct source inner = source_of(blamed && blamed < count ? crash->frames[blamed - 1] : 0);
    if (inner.module)
        finding_add_line(finding, 0, "inside %s, in %s",
                         inner.function ? inner.function : "a function", inner.module);
    for (unsigned i = blamed; i + 1 < count; i++) {
        struct source callee = source_of(crash->frames[i]),
                      caller = source_of(crash->frames[i + 1]);
        if (callee.function && strcmp(callee.function, "main") == 0) break;
        if (is_users(&caller) && crash->frames[i + 1] != crash->frames[i])
            finding_add_line(finding, crash->frames[i + 1], "called from %s",
                             caller.function ? caller.function : caller.module);
    }
    if (crash->memory_exhausted)
        finding_add_line(finding, 0,
                         "there was no room for a page of symmetric memory: /dev/shm is full, or "
                         "the machine's memory is");
    if (signal_number == SIGKILL)
        finding_add_line(finding, 0,
                         "if nobody killed it, the machine or its container has run out of memory");
    if (signal_number == SIGSEGV && count && !(solo_config.tools & SOLO_TOOL_CHECK))
        finding_add_line(finding, 0, "if a SHMEM call is to blame, oshrun --check names it");
    findings_print(true);
}
