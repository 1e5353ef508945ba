/* Reports a PE that a signal has killed. */
#include "diagnose/crash.h"

#include "diagnose/findings.h"

#include <string.h>

static size_t frame_count(const struct solo_crash *crash)
{
    return solo_min(crash->frame_count, SOLO_CRASH_FRAMES);
}

solo_site crash_site(struct solo_job *job, int pe)
{
    const struct solo_crash *crash = &solo_job_mailbox(job, pe)->crash;
    solo_site places[SOLO_CRASH_FRAMES];
    size_t count = 0;
    for (size_t i = 0; i < frame_count(crash); i++) {
        solo_site place = crash->frames[i] % ((solo_site)1 << SOLO_SITE_BITS);
        if (!count || places[count - 1] != place) places[count++] = place;
    }
    solo_site stack = solo_stack_add(&job->modules, places, count);
    return source_of(stack).is_users ? stack : 0;
}

/* The function that the user's line has called, if the crash is in there. */
static struct source callee_of(const struct solo_crash *crash, struct source blamed)
{
    struct source callee = {0};
    for (size_t i = 0; blamed.module && i < frame_count(crash); i++) {
        struct frames place = frames_at(crash->frames[i]);
        if (!place.count) continue;
        if (place.list->module == blamed.module && place.list->function == blamed.function &&
            place.list->offset == blamed.offset)
            return callee;
        callee = *place.list;
    }
    return (struct source){0};
}

int crash_signal(struct solo_job *job, int pe)
{
    int number = solo_job_mailbox(job, pe)->crash.signal;
    return number > 0 && number < SIGRTMIN ? number : 0;
}

void crash_report(struct solo_job *job, int pe, int signal_number)
{
    const struct solo_crash *crash = &solo_job_mailbox(job, pe)->crash;
    solo_site site = crash_site(job, pe);
    /* It is reported before gdb attaches, and the PE dies only afterwards. */
    static struct pe_set reported;
    if (pe_set_has(&reported, pe)) return;
    pe_set_add(&reported, pe);
    const char *name = sigabbrev_np(signal_number);
    struct pe_set pes = {0};
    pe_set_add(&pes, pe);
    struct finding *finding = findings_begin(SOLO_CRASH, &pes);
    finding_add_line(finding, site, "PE %d was killed by signal %d (%s%s%s%s)", pe, signal_number,
                     name ? "SIG" : "", name ? name : "", name ? ", " : "",
                     strsignal(signal_number));
    struct source inner = callee_of(crash, source_of(site));
    if (inner.module)
        finding_add_line(finding, 0, "inside %s, in %s",
                         inner.function ? inner.function : "a function", inner.module);
    if (crash->memory_exhausted)
        finding_add_line(finding, 0,
                         "there was no room for a page of symmetric memory: /dev/shm is full, or "
                         "the machine's memory is");
    if (signal_number == SIGKILL)
        finding_add_line(finding, 0,
                         "if nobody killed it, the machine or its container has run out of memory");
    if (signal_number == SIGSEGV && frame_count(crash) && !(solo_config.tools & SOLO_TOOL_CHECK))
        finding_add_line(finding, 0, "if a SHMEM call is to blame, oshrun --check names it");
    findings_print(true);
}
