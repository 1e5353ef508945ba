/* Puts a race into words: both accesses, and the call that is missing. */
#include "observe/race/records.h"

#include "engine/stores.h"
#include "job/scheduling.h"
#include "memory/symbols.h"
#include "pe/handles.h"
#include "pe/report.h"

#include <dlfcn.h>

static const struct solo_routine plain_access;

int32_t solo_routine_number(const struct solo_routine *routine)
{
    return routine ? (int32_t)((uintptr_t)routine - (uintptr_t)&plain_access) : 0;
}

static const struct solo_routine *routine_of(const struct solo_record *record)
{
    return (const void *)((uintptr_t)&plain_access + (uintptr_t)(intptr_t)record->routine);
}

static const char *name_of(const struct solo_record *record)
{
    return record->routine                   ? routine_of(record)->name
           : record->kind == SOLO_CPU_ATOMIC ? "CPU atomic"
           : record->kind & SOLO_WRITES      ? "store"
                                             : "load";
}

static struct solo_phrase describe(const struct solo_record *record,
                                   const struct solo_record *other)
{
    int pe = solo_epoch_pe(record->epoch);
    unsigned actor = solo_epoch_actor(record->epoch);
    bool is_between_threads =
        pe == solo_epoch_pe(other->epoch) && actor != solo_epoch_actor(other->epoch);
    return solo_phrase("PE %d%.30s's %.48s%s", pe,
                       is_between_threads
                           ? solo_phrase(" thread %u", solo_race_actor_table->thread[actor]).text
                           : "",
                       name_of(record),
                       !record->routine || record->kind & SOLO_NEEDS_SET_UP ? ""
                       : record->kind & SOLO_WRITES                         ? " (a write)"
                                                                            : " (a read)");
}

static const char *remedy_for_atomics(const struct solo_record *earlier,
                                      const struct solo_record *later)
{
    if (earlier->type != later->type)
        return (earlier->kind | later->kind) & SOLO_IS_WAIT
                   ? "a wait is atomic only with atomics of its own type"
                   : "atomics are atomic only with others of the same type";
    if ((earlier->kind ^ later->kind) & SOLO_IS_SIGNAL)
        return "a signal is atomic only with other signals: update it with shmem_signal_add or "
               "shmem_signal_set";
    return earlier->kind & later->kind & SOLO_IS_SIGNAL
               ? "updates of a signal are atomic only if they use the same operator: all set, or "
                 "all add"
               : "atomics on SHMEM_TEAM_WORLD's and SHMEM_TEAM_SHARED's contexts are in different "
                 "atomicity domains";
}

static const struct solo_batch *batch_of(const struct solo_record *record)
{
    return record->kind & SOLO_IS_DEFERRED
               ? solo_batch_at(solo_epoch_pe(record->epoch), record->batch)
               : NULL;
}

static bool is_on_created_context(const struct solo_record *record)
{
    const struct solo_batch *batch = batch_of(record);
    return batch && batch->context != (uintptr_t)SHMEM_CTX_DEFAULT;
}

static struct solo_phrase remedy_for_incomplete(const struct solo_touch *touch,
                                                const struct solo_record *earlier)
{
    const struct solo_batch *batch = batch_of(earlier);
    int pe = solo_epoch_pe(earlier->epoch);
    const char *quiet = is_on_created_context(earlier) ? "shmem_ctx_quiet" : "shmem_quiet",
               *fence = is_on_created_context(earlier) ? "shmem_ctx_fence" : "shmem_fence";
    if (!(earlier->kind & SOLO_IS_REMOTE))
        return solo_phrase("call %s before using the buffer of a nonblocking call", quiet);
    if (pe == solo.me)
        return solo_phrase("call %s between them",
                           batch && touch->record.kind & SOLO_IS_REMOTE &&
                                   solo_fence_orders(solo_batch_lane(batch), touch->lane)
                               ? fence
                               : quiet);
    /* A fence orders only what goes to one PE, and only that PE waits for flags there. */
    if (batch && batch->obeys_fences && !solo_knows(&touch->actor->clock, batch->fenced) &&
        touch->pe == solo.me &&
        touch->actor->last_flag_setter == solo_epoch_actor(earlier->epoch) + 1)
        return solo_phrase("PE %d must call %s or %s after it, before it sets the flag", pe, fence,
                           quiet);
    return solo_phrase(
        "PE %d must call %s after it, before it tells any other PE; shmem_sync completes nothing",
        pe, quiet);
}

static struct solo_phrase remedy_for(const struct solo_touch *touch,
                                     const struct solo_record *earlier, enum solo_standing standing)
{
    const struct solo_record *later = &touch->record;
    if (earlier->kind & later->kind & SOLO_IS_ATOMIC)
        return solo_phrase("%s", remedy_for_atomics(earlier, later));
    if ((earlier->kind == SOLO_CPU_ATOMIC || later->kind == SOLO_CPU_ATOMIC) &&
        (earlier->kind | later->kind) & SOLO_IS_ATOMIC)
        return solo_phrase("SHMEM's atomics are atomic only with each other: use one here too, "
                           "with this PE as its target");
    const struct solo_record *other = earlier->kind == SOLO_IS_PLAIN ? later
                                      : later->kind == SOLO_IS_PLAIN ? earlier
                                                                     : NULL;
    if (other && solo_may_set_flag(other) && standing == SOLO_CONCURRENT &&
        solo_epoch_pe(earlier->epoch) != solo.me)
        return solo_phrase("put a %sshmem_barrier_all between them; or if the load is polling a "
                           "flag, use shmem_wait_until or shmem_test",
                           is_on_created_context(other) ? "shmem_ctx_quiet and a " : "");
    if ((earlier->kind | later->kind) & SOLO_NEEDS_SET_UP)
        return solo_phrase("every PE must have set it up before any PE uses it: put a "
                           "shmem_barrier_all between them");
    switch (standing) {
    case SOLO_ONLY_BY_CHANCE:
        return solo_phrase(
            "%s need not wait for the other PEs: put a shmem_barrier_all between them",
            solo_chance.routine->name);
    case SOLO_NOT_READY:
        return solo_phrase("dest must be ready on all PEs before any of them calls: put a barrier "
                           "before the call, or use another dest");
    case SOLO_ONLY_BARRIERED:
        return solo_phrase(
            "a barrier completes only the default context: call shmem_ctx_quiet before it");
    case SOLO_ONLY_LIKELY:
        return solo_phrase("what was seen need not have arrived last: signal after the data, with "
                           "a fence between one signal and the next");
    case SOLO_CONCURRENT: break;
    default: return remedy_for_incomplete(touch, earlier);
    }
    bool needs_quiet = is_on_created_context(earlier) || is_on_created_context(later);
    if ((earlier->kind | later->kind) & SOLO_REWRITES)
        return solo_phrase("a get and then a put can lose another PE's update: make one atomic "
                           "update of them, such as shmem_atomic_add, or hold a lock around both");
    if (solo_epoch_pe(earlier->epoch) == solo.me && earlier->kind & later->kind & SOLO_IS_PLAIN)
        return solo_phrase(
            "the two threads need a lock, a barrier or a join between these, or both "
            "must be atomic; in an OpenMP loop, a sum needs a reduction clause");
    if (solo_epoch_pe(earlier->epoch) == solo.me)
        return solo_phrase("the two threads need a barrier, a lock or a join between these, after "
                           "a %s if one is a put or nonblocking",
                           needs_quiet ? "shmem_ctx_quiet" : "shmem_quiet");
    return solo_phrase("put a %sshmem_barrier_all between them, order them with a signal or a "
                       "lock, or make both atomic",
                       needs_quiet ? "shmem_ctx_quiet and a " : "");
}

static bool is_flag_by_put(const struct solo_record *wait, const struct solo_record *write)
{
    return wait->kind & SOLO_IS_WAIT &&
           (write->kind & (SOLO_IS_REMOTE | SOLO_IS_ATOMIC)) == SOLO_IS_REMOTE;
}

static bool is_polled_flag(const struct solo_record *load, const struct solo_record *write)
{
    return load->kind == (SOLO_IS_PLAIN | SOLO_POLLS_FLAG) && solo_may_set_flag(write);
}

static size_t size_of(const struct solo_record *atomic)
{
    return atomic->kind & SOLO_IS_SIGNAL ? sizeof(uint64_t) : routine_of(atomic)->size;
}

/* Such as a signal that is awaited as a long, or that an ordinary atomic updates too. */
static bool are_like_atomics(const struct solo_record *a, const struct solo_record *b)
{
    return a->kind & b->kind & SOLO_IS_ATOMIC && size_of(a) == size_of(b) &&
           ((a->kind | b->kind) & SOLO_IS_WAIT ||
            ((a->kind ^ b->kind) & SOLO_IS_SIGNAL && a->type == b->type));
}

/* A race in a loop recurs at once, and words for it are slow to find. */
static bool is_new(const struct solo_record *earlier, const struct solo_record *later,
                   unsigned variety)
{
    static uint64_t reported[1024];
    uint64_t pair = solo_mix(later->site) + solo_mix(earlier->site) + variety;
    bool was_reported = reported[pair % SOLO_COUNT(reported)] == pair;
    reported[pair % SOLO_COUNT(reported)] = pair;
    return !was_reported;
}

static struct solo_phrase name_of_object(const void *address)
{
    return solo_is_writable(address, 1) ? solo_name_object(address) : solo_phrase("a local buffer");
}

void solo_tell_search(solo_premises false_premises)
{
    if (solo_config.scheduling == SOLO_SEARCHING)
        solo_job_scheduler(solo.job)->run.false_premises |= false_premises;
}

/* Code without hooks may order two threads, and so does clang's OpenMP in its reductions. */
static bool may_be_ordered_unseen(const struct solo_record *earlier,
                                  const struct solo_record *later)
{
    bool is_between_threads = earlier->kind & later->kind & SOLO_IS_PLAIN &&
                              solo_epoch_pe(earlier->epoch) == solo_epoch_pe(later->epoch);
    return is_between_threads &&
           (!solo_sees_every_store || dlsym(RTLD_DEFAULT, "__kmpc_fork_call"));
}

static const char *how_it_stands(enum solo_standing standing, const struct solo_record *later)
{
    switch (standing) {
    case SOLO_CONCURRENT: return "";
    case SOLO_ONLY_BY_CHANCE: return ": it comes first here, but need not on a cluster";
    case SOLO_NOT_READY:
        return later->kind & SOLO_NEEDS_SET_UP
                   ? ": another PE may have entered the collective, and used pSync, by then"
                   : ": another PE may have entered the collective, and written dest, by then";
    default: return ": it comes first, but may not have completed";
    }
}

void solo_report_race(const struct solo_touch *touch, const struct solo_record *earlier,
                      enum solo_standing standing, const void *address)
{
    const struct solo_record *later = &touch->record;
    if (!is_new(earlier, later, SOLO_HAZARDS + standing)) return;
    bool flag_by_put = is_flag_by_put(later, earlier) || is_flag_by_put(earlier, later);
    bool polled_flag = is_polled_flag(later, earlier) || is_polled_flag(earlier, later);
    bool is_about_a_flag = flag_by_put || polled_flag || are_like_atomics(earlier, later);
    bool is_usual_habit = standing == SOLO_ONLY_BY_CHANCE ||
                          (standing == SOLO_ONLY_BARRIERED && !touch->frees) ||
                          (standing == SOLO_NOT_READY && !(later->kind & SOLO_NEEDS_SET_UP));
    bool is_tolerated = is_about_a_flag || is_usual_habit || may_be_ordered_unseen(earlier, later);
    if (is_tolerated) solo_tell_search(is_about_a_flag ? SOLO_NO_FLAG_RACE : SOLO_NO_DATA_RACE);

    struct solo_finding finding = {.kind = SOLO_RACE,
                                   .severity = is_tolerated ? SOLO_WARNING : SOLO_ERROR};
    solo_finding_add(&finding, later->site, "%s races with %s, at %s on PE %d",
                     describe(later, earlier).text, describe(earlier, later).text,
                     name_of_object(address).text, touch->pe);
    solo_finding_add(&finding, earlier->site, "%s is here%s", describe(earlier, later).text,
                     how_it_stands(standing, later));
    solo_finding_add(
        &finding, 0, "%s",
        flag_by_put
            ? "a put may arrive in pieces: set a flag with shmem_atomic_set or a put with signal"
        : polled_flag ? "the load was taken as a wait for a flag, but only shmem_wait_until and "
                        "shmem_test are sure to see one"
                      : remedy_for(touch, earlier, standing).text);
    solo_report(&finding);
}

void solo_excuse_hazard(const struct solo_touch *touch, const struct solo_record *earlier,
                        enum solo_hazard hazard)
{
    is_new(earlier, &touch->record, hazard);
}

void solo_report_hazard(const struct solo_touch *touch, const struct solo_record *earlier,
                        enum solo_hazard hazard, const void *address)
{
    static const struct {
        const char *relation, *remedy;
    } words[] = {
        [SOLO_UNFENCED_STORE] =
            {"may miss",
             "call shmem_fence or shmem_quiet between the store and the call that tells of it"},
        [SOLO_OVERTAKEN_ATOMIC] =
            {"may overtake",
             "call shmem_fence between them, since even one PE's atomics may land in any order"},
        [SOLO_EARLY_REUSE] =
            {"changes the source of",
             "call shmem_quiet first, since only that frees the source of a nonblocking put"},
    };
    const struct solo_record *later = &touch->record;
    if (!is_new(earlier, later, hazard)) return;
    if (hazard == SOLO_EARLY_REUSE) solo_tell_search(SOLO_NO_DATA_RACE);
    struct solo_finding finding = {.kind = SOLO_ORDERING, .severity = SOLO_WARNING};
    solo_finding_add(&finding, later->site, "%s %s %s, at %s on PE %d",
                     describe(later, earlier).text, words[hazard].relation,
                     describe(earlier, later).text, name_of_object(address).text, touch->pe);
    solo_finding_add(&finding, earlier->site, "%s is here", describe(earlier, later).text);
    solo_finding_add(&finding, 0, "%s", words[hazard].remedy);
    solo_report(&finding);
}
