/* A mistake in the user's program, as a PE describes it and the launcher prints it. */
#include "model/finding.h"

#include <stdarg.h>
#include <stdio.h>

const char *solo_kind_name(enum solo_kind kind)
{
    static const char names[SOLO_KINDS][24] = {
        [SOLO_NOT_INITIALIZED] = "not-initialized",
        [SOLO_INVALID_PE] = "invalid-pe",
        [SOLO_NOT_SYMMETRIC] = "not-symmetric",
        [SOLO_OUT_OF_BOUNDS] = "out-of-bounds",
        [SOLO_USE_AFTER_FREE] = "use-after-free",
        [SOLO_INVALID_FREE] = "invalid-free",
        [SOLO_MISALIGNED] = "misaligned",
        [SOLO_OVERLAP] = "overlap",
        [SOLO_INVALID_HANDLE] = "invalid-handle",
        [SOLO_INVALID_ARGUMENT] = "invalid-argument",
        [SOLO_COLLECTIVE_MISMATCH] = "collective-mismatch",
        [SOLO_PSYNC] = "psync",
        [SOLO_LOCK_MISUSE] = "lock-misuse",
        [SOLO_DEADLOCK] = "deadlock",
        [SOLO_RACE] = "race",
        [SOLO_MISSING_FINALIZE] = "missing-finalize",
        [SOLO_LEAK] = "leak",
        [SOLO_OUT_OF_MEMORY] = "out-of-memory",
        [SOLO_SETUP] = "setup",
        [SOLO_CRASH] = "crash",
        [SOLO_TIMEOUT] = "timeout",
        [SOLO_LIVELOCK] = "livelock",
        [SOLO_THREAD_LEVEL] = "thread-level",
        [SOLO_ORDERING] = "ordering",
        [SOLO_UNINITIALIZED] = "uninitialized",
    };
    return kind < SOLO_KINDS ? names[kind] : "unknown";
}

const char *solo_severity_name(enum solo_severity severity)
{
    return severity >= SOLO_ERROR ? "error" : severity == SOLO_NOTE ? "note" : "warning";
}

void solo_finding_add(struct solo_finding *finding, solo_site site, const char *format, ...)
{
    if (finding->line_count == SOLO_FINDING_LINES) return;
    struct solo_finding_line *line = &finding->lines[finding->line_count++];
    line->site = site;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->text, sizeof line->text, format, arguments);
    va_end(arguments);
}

uint64_t solo_finding_identity(const struct solo_finding *finding)
{
    /* A sum, because two PEs may each see one race or mismatch from their own side. */
    uint64_t identity = solo_mix((uint64_t)finding->kind << 8 | finding->severity);
    for (unsigned i = 0; i < solo_min(finding->line_count, SOLO_FINDING_LINES); i++)
        if (finding->lines[i].site) identity += solo_mix(finding->lines[i].site);
    return identity;
}
