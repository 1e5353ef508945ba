/* The control block at the start of a job's memory file: all that launcher and PEs share.
 *
 * The file is sparse and has no name. After the control block, PEs claim stretches of it for their
 * globals, the collectives' state, the race detector and the heaps. Every process maps it at an
 * address of its own, so shared structures hold offsets.
 *
 * A wrong program can overwrite any of it. So it names no process, the settings are not in it, and
 * whatever becomes an index, a length or a path is checked first. */
#pragma once

#include "job/trace.h"
#include "model/gaps.h"

#include <signal.h>

#define SOLO_RELEASE "SoloSHMEM " SOLO_VERSION
enum { SOLO_RELEASE_BYTES = 32 };

/* The launcher sends PEs this to make them flush and exit, or show where they are. */
#define SOLO_SIGNAL_ENDING (SIGRTMAX - 3)

#define SOLO_DEBUGGER_GONE UINT32_MAX

enum solo_pe_state { SOLO_PE_STARTING, SOLO_PE_RUNNING, SOLO_PE_FINALIZED, SOLO_PE_STATES };

/* What one thread has been waiting for, published once the wait has grown long. */
struct solo_wait_record {
    /* Odd while the record is in use. Its thread writes the record. */
    _Atomic uint32_t episode;
    /* How often the thread has looked and found that it must go on waiting. */
    _Atomic uint32_t polls;
    uint8_t alarm_pending;       /* a signal handler may yet end the wait */
    int lock_holder;             /* -1 if this is not a wait for a lock */
    struct solo_triplet members; /* of the collective; size 0 if this is not one */
    uint64_t group;              /* equal for PEs that are in the same collective */
    uint64_t since;
    solo_site site;
    char routine[SOLO_NAME_BYTES];
    char detail[200];
};

enum { SOLO_WAIT_RECORDS = 256, SOLO_LOCK_SEATS = 256, SOLO_CRASH_FRAMES = 24 };

/* The bulky, rarely touched part of a PE's state. The PE writes it. */
struct solo_mailbox {
    struct solo_finding finding;
    struct solo_crash {
        _Atomic unsigned frame_count;
        int signal;
        uint8_t memory_exhausted;
        solo_site frames[SOLO_CRASH_FRAMES];
    } crash;
    struct solo_wait_record waits[SOLO_WAIT_RECORDS];
};

struct solo_pe {
    /* The launcher writes these before the PE starts. -1 where it is not bound. */
    _Alignas(SOLO_LINE) uint64_t seal;
    int numa_node, cache;

    /* The PE writes these. */
    _Atomic enum solo_pe_state state;
    uint64_t image;          /* a hash that identifies its executable */
    uint64_t statics_offset; /* of its globals in the file */
    _Atomic int blocked_threads, helper_threads;
    _Atomic unsigned held_operations;
    _Atomic uint8_t has_forked, sees_loads_and_stores, has_exited_cleanly;
    /* The symmetric offsets that its sleeping threads watch. */
    _Atomic uint64_t watch_start, watch_end;

    struct solo_eventcount eventcount; /* any PE that writes to the watched range notifies it */
    _Atomic uint32_t has_finding;      /* the PE sets it and the launcher clears it */
};

struct solo_job {
    char release[SOLO_RELEASE_BYTES]; /* first in every release, to explain a mismatch */

    /* PEs settle these during their first shmem_init. */
    _Atomic size_t file_end;
    _Atomic size_t address_budget; /* the least that any PE can spare */
    _Atomic uint8_t wants_redzones;
    size_t statics_end, heaps_offset, heap_bytes, heap_stride;
    struct solo_stretch {
        size_t offset, bytes;
    } groups, tools;
    int layout_error;

    /* 0, or 1 + the PE that called shmem_global_exit above the low byte of its status. The
     * launcher counts as the PE after the last. */
    _Atomic uint32_t global_exit;
    _Atomic uint32_t wants_backtraces; /* the launcher sets it when time has run out */
    /* 1 + the PE that has asked first for a debugger. The launcher makes it SOLO_DEBUGGER_GONE. */
    _Atomic uint32_t debugged_pe;
    _Atomic uint32_t assumptions;     /* as in a claim */
    _Atomic uint8_t could_tell_hosts; /* the program has asked which PEs share its host */
    /* Any PE of a unit test may set these. */
    _Atomic uint8_t test_is_skipped, test_has_failed;
    uint64_t seal;

    /* The barrier of init and finalize. */
    _Alignas(SOLO_LINE) _Atomic uint32_t arrived;
    _Atomic uint32_t generation;
    struct solo_eventcount generation_events;
    _Alignas(SOLO_LINE) struct solo_eventcount lock_events;
    uint64_t last_seal;

    /* Whether each PE has a thread asleep on its own memory. Dense, because every put reads it. */
    _Alignas(SOLO_LINE) _Atomic uint8_t listening[SOLO_MAX_PES];
    _Alignas(SOLO_LINE) _Atomic uint64_t gaps[SOLO_GAPS];
    /* Where the PEs that are queueing for a lock wait. Whoever clears it calls the next forward. */
    struct {
        _Alignas(SOLO_LINE) _Atomic uint32_t calls;
    } lock_seats[SOLO_LOCK_SEATS];
    struct solo_modules modules;
    struct solo_pe pes[];
};

/* How a skipped test ends, once no PE can go on. 77 means "skipped" to automake and meson too. */
SOLO_INLINE int solo_skipped_status(const struct solo_job *job)
{
    return job->test_has_failed ? 1 : 77;
}

/* Returns NULL after printing why. The descriptor is close-on-exec. */
struct solo_job *solo_job_create(int *fd);
/* Maps the control block of an existing job. Returns NULL after printing why. */
struct solo_job *solo_job_map(int fd);
size_t solo_job_control_bytes(void);
/* Readies the file for another run. */
void solo_job_reset(struct solo_job *job, int fd);
/* Whether the control block holds what no launcher or PE would have written. */
bool solo_job_is_damaged(const struct solo_job *job);

/* Claims a page-aligned stretch at the end of the file. Returns 0 or -errno. */
int solo_job_extend(struct solo_job *job, int fd, size_t bytes, size_t alignment, size_t *offset);
/* Explains an error from mapping or growing the file, with the limit behind it. */
const char *solo_job_explain(int error);

struct solo_mailbox *solo_job_mailbox(struct solo_job *job, int pe);
/* These exist only under their tools. */
struct solo_scheduler *solo_job_scheduler(struct solo_job *job);
_Atomic solo_site *solo_job_call_sites(struct solo_job *job);
struct solo_trace *solo_job_trace(struct solo_job *job, int pe);
