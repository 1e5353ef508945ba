/* Brings gdb to the fault. */
#include "diagnose/debugging.h"

#include "diagnose/crash.h"
#include "run/debugger.h"
#include "run/output.h"
#include "run/processes.h"

#include <stdlib.h>

static struct solo_job *job;
static const struct options *options;
static sigset_t mask;
static bool has_attached, has_stopped;

void debugging_open(struct solo_job *debugged, const struct options *chosen, const sigset_t *usual)
{
    job = debugged;
    options = chosen;
    mask = *usual;
    /* GoogleTest then raises SIGTRAP at an assertion that fails. */
    if (solo_config.debugging) setenv("GTEST_BREAK_ON_FAILURE", "1", 0);
}

static void attach(int pe, bool resumes)
{
    const struct process *process = process_of(pe);
    has_attached = true;
    output_note("attaching gdb to PE %d; the job waits until you quit", pe);
    if (!process->pid || process_has_ended(pe) || !debugger_attach(process->pid, resumes, &mask))
        output_note("error: cannot attach gdb to PE %d", pe);
}

void debugging_attend(void)
{
    if (solo_config.debugging != SOLO_DEBUGGER_ON_ANY) return;
    uint32_t pe = job->debugged_pe - 1;
    if (!has_attached && pe < (uint32_t)solo_config.npes) {
        if (crash_signal(job, (int)pe)) crash_report(job, (int)pe, crash_signal(job, (int)pe));
        attach((int)pe, true);
    }
    if (has_attached && !debugger_is_running()) job->debugged_pe = SOLO_DEBUGGER_GONE;
}

void debugging_inspect(int pe)
{
    if (solo_config.debugging == SOLO_DEBUGGER_ON_ANY && !has_attached && pe >= 0)
        attach(pe, false);
}

void debugging_note_fatal_finding(int pe) { has_stopped |= pe == options->gdb_pe; }

void debugging_note_end(void)
{
    int pe = options->gdb_pe;
    if (pe < 0 || has_stopped || !process_of(pe)->has_joined || process_has_ended(pe) ||
        job->pes[pe].state == SOLO_PE_FINALIZED)
        return;
    output_note("the other PEs have ended, so PE %d stops where it is; --gdb any finds the PE at "
                "fault",
                pe);
    process_interrupt(pe);
}
