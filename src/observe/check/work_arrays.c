/* The checker's rules for pSync and pWrk. */
#include "observe/check/work_arrays.h"

#include "observe/check/check.h"
#include "observe/check/unwritten.h"
#include "pe/bindings.h"
#include "pe/map.h"

#include <string.h>

static struct {
    _Atomic bool has_active_sets;                 /* until then there is nothing to know */
    _Alignas(SOLO_LINE) _Atomic uint64_t known[]; /* a row for each PE, which writes it */
} * shared;

_Atomic bool solo_has_listened;
static struct solo_map uses; /* by address */
static solo_spinlock uses_lock;
static _Atomic uint64_t
    latest; /* the count after this PE's last collective, if that was on an active set */

size_t solo_work_arrays_bytes(void)
{
    return solo_round_up(
        sizeof *shared + (size_t)solo.npes * (size_t)solo.npes * sizeof *shared->known, SOLO_LINE);
}
void solo_work_arrays_open(char *memory) { shared = (void *)memory; }

static _Atomic uint64_t *known_to(int pe) { return &shared->known[(size_t)pe * (size_t)solo.npes]; }

const void *solo_work_array_of(const struct solo_collective *collective)
{
    const void *work = collective->active_set.work;
    return collective->group->is_active_set && collective->count && solo_is_writable(work, 1)
               ? work
               : NULL;
}

/* We use none of a pSync. This much is what the programs of every release have room for. */
enum { LEAST_PSYNC = 16 };

static const struct constant {
    size_t size;
    const char *name;
} constants[] = {
#define CONSTANT(name)                  \
    {                                   \
        SHMEM_##name##_SYNC_SIZE, #name \
    }
    [SOLO_BARRIER] = CONSTANT(BARRIER),   [SOLO_SYNC] = CONSTANT(BARRIER),
    [SOLO_BROADCAST] = CONSTANT(BCAST),   [SOLO_COLLECT] = CONSTANT(COLLECT),
    [SOLO_FCOLLECT] = CONSTANT(COLLECT),  [SOLO_REDUCE] = CONSTANT(REDUCE),
    [SOLO_ALLTOALL] = CONSTANT(ALLTOALL), [SOLO_REDUCE + 1] = CONSTANT(ALLTOALLS),
};

/* `room` may be that of a few pSyncs in one array. */
static void check_constant(const struct solo_call *call, size_t room)
{
    enum { MOST_IN_ONE_ARRAY = 4 };
    const struct solo_routine *routine = call->routine;
    const struct constant *needed =
        routine->traits & SOLO_STRIDED ? &constants[SOLO_REDUCE + 1] : &constants[routine->family];
    for (const struct constant *used = constants; used < constants + SOLO_COUNT(constants);
         used++) {
        if (!used->size || used->size == needed->size || room % used->size ||
            room / used->size > MOST_IN_ONE_ARRAY)
            continue;
        solo_warn(call, SOLO_PSYNC,
                  "other libraries' sizes differ: SHMEM_SYNC_SIZE is enough for every collective",
                  "with a pSync of SHMEM_%s_SYNC_SIZE, where SHMEM_%s_SYNC_SIZE is needed",
                  used->name, needed->name);
        return;
    }
}

void solo_check_psync(const struct solo_collective *collective)
{
    const struct solo_call *call = &collective->call;
    const long *psync = collective->active_set.psync;
    size_t room = solo_room_at(psync) / sizeof *psync;
    if (room < LEAST_PSYNC)
        solo_fail(call, SOLO_PSYNC,
                  "size it with SHMEM_SYNC_SIZE, or the constant for this collective",
                  "with a pSync of only %zu longs", room);
    /* Fortran's REAL*16 reductions are made of syncs, on the reduction's pSync. */
    if (call->routine->family != SOLO_SYNC || !solo_has_bindings) check_constant(call, room);
    solo_check_bounds(call, "pSync", psync, LEAST_PSYNC * sizeof *psync);
    solo_check_alignment(call, "pSync", psync, sizeof *psync);
    solo_check_written(call, "pSync", solo_contiguous(psync, sizeof *psync), solo.me);
    for (int i = 0; i < LEAST_PSYNC; i++)
        if (psync[i] != SHMEM_SYNC_VALUE)
            solo_fail(call, SOLO_PSYNC,
                      "set every element to SHMEM_SYNC_VALUE on every PE, and then synchronise",
                      "with pSync[%d] = %ld, in %s", i, psync[i], solo_name_object(psync).text);
}

static struct solo_use last_use(const void *array)
{
    solo_spin_lock(&uses_lock);
    const struct solo_use *found = solo_map_find(&uses, (uintptr_t)array);
    struct solo_use use = found ? *found : (struct solo_use){0};
    solo_spin_unlock(&uses_lock);
    use.is_latest = use.count == latest;
    return use;
}

struct solo_last_uses solo_work_arrays_enter(const struct solo_collective *collective)
{
    struct solo_last_uses last = {0};
    if (collective && collective->group->is_active_set) {
        if (!shared->has_active_sets) shared->has_active_sets = true;
        last.psync = last_use(collective->active_set.psync);
        last.work = last_use(solo_work_array_of(collective));
    }
    if (solo_has_listened && atomic_exchange(&solo_has_listened, false) && shared->has_active_sets)
        for (int pe = 0; pe < solo.npes; pe++)
            solo_raise_to(&known_to(solo.me)[pe], known_to(pe)[pe]);
    latest = 0;
    return last;
}

static void report(const struct solo_collective *collective, const char *name, const void *array,
                   const struct solo_use *use, enum solo_severity severity)
{
    struct solo_finding finding;
    solo_finding_begin(&finding, &collective->call, SOLO_PSYNC, severity,
                       "with %s as %s, while another PE may still be using it",
                       solo_name_object(array).text, name);
    solo_finding_add(&finding, use->site, "in this call to %.*s", SOLO_FIELD_TEXT(use->routine));
    solo_finding_add(&finding, 0,
                     use->is_latest
                         ? "alternate between two %s arrays, or put a barrier between the calls"
                         : "put a barrier between the calls: those between them do not make this "
                           "PE wait for all that used the %s",
                     name);
    solo_report(&finding);
}

void solo_work_arrays_compare(const struct solo_collective *collective, int pe,
                              const struct solo_last_uses *theirs)
{
    const struct solo_use *psync = &theirs->psync;
    uint64_t known = known_to(solo.me)[pe];
    bool repeats_barrier =
        psync->only_synchronised && solo_only_synchronises(collective->call.routine) &&
        memcmp(&psync->members, &collective->group->members, sizeof psync->members) == 0;
    bool is_back_to_back = psync->is_latest && solo_triplet_index(psync->members, solo.me) >= 0;
    if (psync->count > known && !repeats_barrier)
        report(collective, "pSync", collective->active_set.psync, psync,
               is_back_to_back ? SOLO_FATAL : SOLO_WARNING);
    if (theirs->work.count > known)
        report(collective, "pWrk", collective->active_set.work, &theirs->work, SOLO_WARNING);
}

void solo_work_arrays_learn(const struct solo_group *group,
                            const struct solo_collective *collective)
{
    if (!shared->has_active_sets) return;
    struct solo_members needed =
        collective ? solo_members_needed(collective, group->index, group->members.size)
                   : (struct solo_members){0, group->members.size};
    /* When every PE is heard, none knows more of another than that one does itself. */
    bool hears_all = needed.end - needed.first == solo.npes;
    for (int member = needed.first; member < needed.end; member++) {
        int other = solo_group_pe(group, member);
        for (int pe = hears_all ? other : 0; pe < (hears_all ? other + 1 : solo.npes); pe++)
            solo_raise_to(&known_to(solo.me)[pe], known_to(other)[pe]);
    }
}

void solo_work_arrays_leave(const struct solo_collective *collective)
{
    uint64_t count = atomic_fetch_add(&known_to(solo.me)[solo.me], 1) + 1;
    latest = count;
    struct solo_use use = {count, solo_stack_of(collective->call.caller),
                           collective->group->members,
                           solo_only_synchronises(collective->call.routine)};
    const void *arrays[] = {collective->active_set.psync, solo_work_array_of(collective)};
    memcpy(use.routine, collective->call.routine->name, sizeof use.routine);
    solo_spin_lock(&uses_lock);
    for (size_t i = 0; i < SOLO_COUNT(arrays); i++)
        if (arrays[i])
            *(struct solo_use *)solo_map_obtain(&uses, (uintptr_t)arrays[i], sizeof use) = use;
    solo_spin_unlock(&uses_lock);
}
