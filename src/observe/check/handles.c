/* The checker's rules for teams and contexts. */
#include "observe/check/check.h"

#include "coll/teams.h"

void solo_check_context(const struct solo_call *call, const struct solo_context *context)
{
    if (!(context->options & SHMEM_CTX_PRIVATE) || !solo_is_checking() ||
        pthread_equal(context->creator, pthread_self()))
        return;
    struct solo_finding finding;
    solo_finding_begin(&finding, call, SOLO_INVALID_HANDLE, SOLO_FATAL,
                       "with a private context, from a thread that did not create it");
    solo_finding_add(&finding, solo_site_of(context->created_by),
                     "it was created here, with SHMEM_CTX_PRIVATE");
    solo_report_fatal(&finding);
}

static void check_reservation(const struct solo_call *call, const struct solo_team *team)
{
    if (team->num_contexts || team == solo_world() || team == solo_team_slot(SHMEM_TEAM_SHARED))
        return;
    struct solo_finding finding;
    solo_finding_begin(&finding, call, SOLO_INVALID_ARGUMENT, SOLO_ADVICE,
                       "on a team that has reserved no contexts");
    solo_finding_add(&finding, 0,
                     "a cluster may refuse it: set num_contexts in the config of the split, and "
                     "pass SHMEM_TEAM_NUM_CONTEXTS as its mask");
    solo_report(&finding);
}

void solo_check_context_use(const struct solo_context_use *use)
{
    if (use->context) solo_check_context(&use->call, use->context);
    else if (use->options & ~(SHMEM_CTX_SERIALIZED | SHMEM_CTX_PRIVATE | SHMEM_CTX_NOSTORE))
        solo_fail(&use->call, SOLO_INVALID_ARGUMENT,
                  "options is 0, or SHMEM_CTX_ constants joined with |", "with options = %ld",
                  use->options);
    if (use->team) check_reservation(&use->call, use->team);
}

static void report_private_contexts(const struct solo_call *call, const struct solo_team *team,
                                    enum solo_severity severity, const char *words)
{
    for (const struct solo_context *context = team->contexts; context; context = context->next) {
        if (!(context->options & SHMEM_CTX_PRIVATE)) continue;
        struct solo_finding finding;
        solo_finding_begin(&finding, call, SOLO_INVALID_HANDLE, severity, "%s", words);
        solo_finding_add(&finding, solo_site_of(context->created_by),
                         "it was created here: call shmem_ctx_destroy on it first");
        solo_report(&finding);
    }
}

void solo_check_private_contexts_are_gone(const struct solo_call *call)
{
    for (const struct solo_team *team = solo_teams; team < solo_teams_end(); team++)
        report_private_contexts(call, team, SOLO_WARNING, "while a private context is still alive");
}

/* The standard has a split return nonzero for an invalid triplet, but leaves wrapping round and a
 * stride of 0 undefined. A team of one cannot wrap. */
static void check_triplet(const struct solo_team_change *change)
{
    struct solo_triplet triplet = change->triplet;
    int size = change->team->members.size;
    if (solo_triplet_fits(triplet, size)) return;
    struct solo_finding finding;
    solo_finding_begin(
        &finding, &change->call, SOLO_INVALID_ARGUMENT,
        !triplet.stride && triplet.size > 1 ? SOLO_FATAL
        : triplet.size == 1                 ? SOLO_NOTE
                                            : SOLO_WARNING,
        "with start = %d, stride = %d and size = %d, but the parent team has PEs 0 to %d",
        triplet.start, triplet.stride, triplet.size, size - 1);
    solo_finding_add(&finding, 0,
                     "start + (size - 1) * stride must be in the parent team, and only a team of "
                     "one may have stride 0");
    solo_report(&finding);
}

void solo_check_team_change(const struct solo_team_change *change)
{
    const struct solo_call *call = &change->call;
    struct solo_group *group = change->team->group;
    struct solo_triplet triplet = change->triplet;
    if (change->lacks_config) solo_fail(call, SOLO_INVALID_ARGUMENT, NULL, "with a null config");
    switch (call->routine->family) {
    case SOLO_SPLIT:
        check_triplet(change);
        solo_check_entry(call, group,
                         (struct solo_term[]){{"start", triplet.start},
                                              {"stride", triplet.stride},
                                              {"size", triplet.size}},
                         3);
        break;
    case SOLO_SPLIT_2D:
        if (change->xrange < 1)
            solo_fail(call, SOLO_INVALID_ARGUMENT, NULL,
                      "with xrange = %d, but it must be at least 1", change->xrange);
        solo_check_entry(call, group, &(struct solo_term){"xrange", change->xrange}, 1);
        break;
    default:
        report_private_contexts(call, change->team, SOLO_FATAL,
                                "on a team that still has a private context");
        solo_check_entry(call, group, NULL, 0);
    }
}
