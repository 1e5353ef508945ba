/* Hands findings to the launcher, which adds their source lines and prints them. */
#include "pe/report.h"

#include "job/scheduling.h"
#include "pe/debugger.h"
#include "pe/launcher.h"

#include <limits.h>
#include <pthread.h>
#include <search.h>
#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

static bool owes_failure;

bool solo_owes_failure(void) { return owes_failure; }

static void post(const struct solo_finding *finding)
{
    _Atomic uint32_t *has_finding = &solo_self()->has_finding;
    bool is_error = finding->severity >= SOLO_ERROR;
    if (is_error) solo_debugger_claim();
    solo_job_mailbox(solo.job, solo.me)->finding = *finding;
    *has_finding = 1;
    solo_alert_launcher();
    while (*has_finding == 1)
        solo_futex_wait(has_finding, 1, SOLO_FUTEX_ALL, solo_now() + 100 * SOLO_MS);
    if (is_error) solo_debugger_stop(finding->lines[0].site);
}

static int by_value(const void *a, const void *b)
{
    return ((uintptr_t)a > (uintptr_t)b) - ((uintptr_t)a < (uintptr_t)b);
}

static bool is_new(const struct solo_finding *finding)
{
    static void *made; /* a tree whose keys are identities */
    /* Errors are counted apart, so that warnings cannot crowd them out. */
    static uint64_t counts[2];
    const void *identity = (const void *)solo_finding_identity(finding);
    if (tfind(identity, &made, by_value)) return false;
    if (!tsearch(identity, &made, by_value)) solo_fail_for_memory();
    if (counts[finding->severity >= SOLO_ERROR]++ < solo_config.most_findings) return true;
    solo_note_gap(SOLO_GAP_FINDINGS);
    return false;
}

/* The launcher has heard of it in an earlier run of the search. */
static bool is_known_to_be_harmless(const struct solo_finding *finding)
{
    const struct solo_scheduler *scheduler = solo_job_scheduler(solo.job);
    uint64_t identity = solo_finding_identity(finding) + (uint64_t)solo.me;
    return scheduler->harmless_findings[identity % SOLO_COUNT(scheduler->harmless_findings)] ==
           identity;
}

void solo_report(struct solo_finding *finding)
{
    static solo_spinlock lock;
    bool fatal = finding->severity == SOLO_FATAL;
    if (finding->severity == SOLO_WARNING && solo_config.tools & SOLO_TOOL_STRICT)
        finding->severity = SOLO_ERROR;
    if (solo_config.scheduling == SOLO_SEARCHING && is_known_to_be_harmless(finding)) return;
    finding->pe = solo.me;
    /* Not every stream: another thread may hold stdin's lock while it waits for input. */
    if (fatal) fflush(stdout);
    /* A fatal finding may come from inside this function, for want of memory. */
    static SOLO_THREAD_LOCAL bool is_inside;
    if (!is_inside) solo_spin_lock(&lock);
    is_inside = true;
    owes_failure |=
        finding->severity >= SOLO_ERROR && (!solo.has_launcher || solo_config.is_foreign);
    if (fatal || is_new(finding)) (solo.has_launcher ? post : solo_print_alone)(finding);
    if (fatal) _exit(SOLO_STATUS_MISTAKE);
    is_inside = false;
    solo_spin_unlock(&lock);
}

void solo_report_fatal(struct solo_finding *finding)
{
    finding->severity = SOLO_FATAL;
    solo_report(finding);
    __builtin_unreachable();
}

static void begin(struct solo_finding *finding, const struct solo_call *call, enum solo_kind kind,
                  enum solo_severity severity, const char *format, va_list arguments)
{
    char text[sizeof finding->lines->text];
    vsnprintf(text, sizeof text, format, arguments);
    *finding = (struct solo_finding){.kind = kind, .severity = severity};
    if (call)
        solo_finding_add(finding, solo_stack_of(call->caller), "PE %d called %s %s", solo.me,
                         call->routine->name, text);
    else solo_finding_add(finding, 0, "PE %d %s", solo.me, text);
}

#define BEGIN(finding, call, kind, severity)                 \
    va_list arguments;                                       \
    va_start(arguments, format);                             \
    begin(finding, call, kind, severity, format, arguments); \
    va_end(arguments)

void solo_finding_begin(struct solo_finding *finding, const struct solo_call *call,
                        enum solo_kind kind, enum solo_severity severity, const char *format, ...)
{
    BEGIN(finding, call, kind, severity);
}

void solo_fail(const struct solo_call *call, enum solo_kind kind, const char *remedy,
               const char *format, ...)
{
    struct solo_finding finding;
    BEGIN(&finding, call, kind, SOLO_FATAL);
    if (remedy) solo_finding_add(&finding, 0, "%s", remedy);
    solo_report_fatal(&finding);
}

void solo_warn(const struct solo_call *call, enum solo_kind kind, const char *remedy,
               const char *format, ...)
{
    struct solo_finding finding;
    BEGIN(&finding, call, kind, kind == SOLO_OUT_OF_MEMORY ? SOLO_ADVICE : SOLO_WARNING);
    if (remedy) solo_finding_add(&finding, 0, "%s", remedy);
    solo_report(&finding);
}

void solo_fail_setup(const char *format, ...)
{
    struct solo_finding finding;
    BEGIN(&finding, NULL, SOLO_SETUP, SOLO_FATAL);
    solo_report_fatal(&finding);
}

void solo_fail_for_memory(void)
{
    solo_fail(NULL, SOLO_OUT_OF_MEMORY, NULL, "has run out of private memory");
}

void *solo_resize(void *block, size_t bytes)
{
    block = realloc(block, solo_max(bytes, 1));
    if (!block) solo_fail_for_memory();
    return block;
}

struct thread_block {
    struct thread_block *next;
    _Alignas(max_align_t) char data[];
};
static pthread_key_t thread_blocks;

/* Other destructors may still make calls, so this waits for the last round of them. */
static void free_thread_blocks(void *first)
{
    static SOLO_THREAD_LOCAL int rounds;
    if (++rounds < PTHREAD_DESTRUCTOR_ITERATIONS) {
        pthread_setspecific(thread_blocks, first);
        return;
    }
    for (struct thread_block *block = first, *next; block; block = next) {
        next = block->next;
        free(block);
    }
}

static void make_key(void) { pthread_key_create(&thread_blocks, free_thread_blocks); }

void *solo_thread_block(size_t bytes)
{
    static solo_spinlock lock;
    static bool has_key;
    solo_spin_lock(&lock);
    if (!has_key) make_key();
    has_key = true;
    solo_spin_unlock(&lock);
    struct thread_block *block = calloc(1, sizeof *block + bytes);
    if (!block) solo_fail_for_memory();
    block->next = pthread_getspecific(thread_blocks);
    pthread_setspecific(thread_blocks, block);
    return block->data;
}

void solo_fail_uninitialized(const struct solo_call *call)
{
    if (solo.is_forked_child)
        solo_fail(call, SOLO_NOT_INITIALIZED,
                  "a forked child is not a PE: make the call in its parent", "in a forked child");
    if (solo.was_initialized)
        solo_fail(call, SOLO_NOT_INITIALIZED,
                  "move shmem_finalize after this call, or call shmem_init again",
                  "after shmem_finalize");
    solo_fail(call, SOLO_NOT_INITIALIZED, "call shmem_init first", "before shmem_init");
}
