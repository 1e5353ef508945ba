/* A mistake in the user's program, as a PE describes it and the launcher prints it. */
#pragma once

#include "model/site.h"

/* The status of a job that made a mistake: EX_SOFTWARE. */
enum { SOLO_STATUS_MISTAKE = 70 };

enum solo_kind {
    SOLO_NOT_INITIALIZED,
    SOLO_INVALID_PE,
    SOLO_NOT_SYMMETRIC,
    SOLO_OUT_OF_BOUNDS,
    SOLO_USE_AFTER_FREE,
    SOLO_INVALID_FREE,
    SOLO_MISALIGNED,
    SOLO_OVERLAP,
    SOLO_INVALID_HANDLE,
    SOLO_INVALID_ARGUMENT,
    SOLO_COLLECTIVE_MISMATCH,
    SOLO_PSYNC,
    SOLO_LOCK_MISUSE,
    SOLO_DEADLOCK,
    SOLO_RACE,
    SOLO_MISSING_FINALIZE,
    SOLO_LEAK,
    SOLO_OUT_OF_MEMORY,
    SOLO_SETUP,
    SOLO_CRASH,
    SOLO_TIMEOUT,
    SOLO_UNINITIALIZED,
    SOLO_LIVELOCK,
    SOLO_THREAD_LEVEL,
    SOLO_ORDERING,
    SOLO_KINDS
};

enum solo_severity {
    SOLO_NOTE,    /* never changes the status */
    SOLO_ADVICE,  /* a warning about a legal program, which strict checking leaves alone */
    SOLO_WARNING, /* an error only under strict checking */
    SOLO_ERROR,   /* the job goes on, and fails at its end */
    SOLO_FATAL,   /* the job ends now */
};

_Static_assert(SOLO_NOTE < SOLO_ADVICE && SOLO_ADVICE < SOLO_WARNING && SOLO_WARNING < SOLO_ERROR &&
                   SOLO_ERROR < SOLO_FATAL,
               "severities are compared");

enum { SOLO_FINDING_LINES = 6 };

/* The first line says what is wrong, and the others are notes. */
struct solo_finding {
    enum solo_kind kind;
    enum solo_severity severity;
    int pe;
    bool is_sanitizers; /* then the sanitizer decides how the PE ends, and with what status */
    unsigned line_count;
    struct solo_finding_line {
        solo_site site;
        char text[504];
    } lines[SOLO_FINDING_LINES];
};

/* What a program with no launcher hands to `oshrun --explain`, to have source lines found. */
struct solo_lone_finding {
    char release[32];
    struct solo_finding finding;
    struct solo_modules modules;
};

const char *solo_kind_name(enum solo_kind kind);
const char *solo_severity_name(enum solo_severity severity);
SOLO_PRINTF(3)
void solo_finding_add(struct solo_finding *finding, solo_site site, const char *format, ...);
/* Equal for findings that are the same mistake, whichever PE made it. */
uint64_t solo_finding_identity(const struct solo_finding *finding);
