/* Checks that a group's members make the same collective call. */
#include "observe/check/check.h"

#include "observe/check/unwritten.h"
#include "observe/check/work_arrays.h"

#include <inttypes.h>
#include <string.h>

struct signature {
    struct solo_routine routine;
    solo_site site;
    struct solo_last_uses uses;
    size_t term_count;
    struct solo_term terms[SOLO_MAX_TERMS];
};
/* The terms of the call that this thread is entering. */
static SOLO_THREAD_LOCAL struct signature *entering;

/* By meaning and not by name, so that shmalloc matches shmem_malloc and long matches int64_t. */
static bool same_routine(const struct solo_routine *a, const struct solo_routine *b)
{
    return a->family == b->family && a->type == b->type && a->size == b->size && a->op == b->op &&
           a->traits == b->traits;
}

static struct solo_phrase term_text(const struct solo_term *term)
{
    if (!term->is_address) return solo_phrase("with %s = %" PRId64, term->name, term->value);
    if (term->value < 0) return solo_phrase("with a null %s", term->name);
    const char *address = solo_address_of((uint64_t)term->value);
    struct solo_block block;
    if (solo_heap_find(address, &block))
        return solo_phrase("with %s at heap offset %td", term->name, address - solo.heap);
    return solo_phrase("with %s at %s", term->name, solo_name_object(address).text);
}

static void compare(const struct solo_call *call, const struct signature *mine,
                    const struct signature *theirs, int other_pe)
{
    struct solo_finding finding;
    if (!same_routine(&mine->routine, &theirs->routine)) {
        solo_finding_begin(&finding, call, SOLO_COLLECTIVE_MISMATCH, SOLO_FATAL,
                           "while PE %d called %s", other_pe, theirs->routine.name);
        solo_finding_add(&finding, theirs->site, "PE %d called %s here", other_pe,
                         theirs->routine.name);
        solo_finding_add(&finding, 0,
                         "all members must make the same collective calls, in the same order");
        solo_report_fatal(&finding);
    }
    for (size_t i = 0; i < mine->term_count; i++) {
        if (mine->terms[i].value == theirs->terms[i].value) continue;
        solo_finding_begin(&finding, call, SOLO_COLLECTIVE_MISMATCH,
                           mine->terms[i].is_tolerated ? SOLO_WARNING : SOLO_FATAL, "%s",
                           term_text(&mine->terms[i]).text);
        solo_finding_add(&finding, theirs->site, "but PE %d called %s %s", other_pe,
                         theirs->routine.name, term_text(&theirs->terms[i]).text);
        solo_finding_add(&finding, 0, "all members must pass the same %s", mine->terms[i].name);
        solo_report(&finding);
    }
}

void solo_check_entry(const struct solo_call *call, struct solo_group *group,
                      const struct solo_term *terms, size_t count)
{
    if (call->routine->family != SOLO_FINALIZE) solo_check_thread(call);
    const void *caller = solo_keep_caller(call->caller),
               *other_thread = atomic_exchange(&group->in_use_by, caller);
    if (other_thread) {
        struct solo_finding finding;
        solo_finding_begin(&finding, call, SOLO_COLLECTIVE_MISMATCH, SOLO_FATAL,
                           "while another of its threads was in a collective on the same %s",
                           group->is_active_set ? "active set and pSync" : "team");
        solo_finding_add(&finding, solo_site_of(other_thread), "the other thread's call");
        solo_finding_add(&finding, 0, "give each thread a team of its own");
        solo_report_fatal(&finding);
    }
    if (!entering) entering = solo_thread_block(sizeof *entering);
    entering->routine = *call->routine;
    entering->site = solo_site_of(caller);
    entering->term_count = count;
    if (count) memcpy(entering->terms, terms, count * sizeof *terms);
}

size_t solo_check_note_bytes(void) { return solo_is_checking() ? sizeof(struct signature) : 0; }

void solo_check_write_note(const struct solo_exchange *exchange, void *note)
{
    entering->uses = solo_work_arrays_enter(exchange->collective);
    *(struct signature *)note = *entering;
}

void solo_check_read_notes(const struct solo_exchange *exchange)
{
    const struct solo_group *group = exchange->group;
    compare(&exchange->call, entering, solo_note_of(exchange, exchange->first_member),
            solo_group_pe(group, exchange->first_member));
    for (int member = 0; group->is_active_set && member < group->members.size; member++) {
        const struct signature *theirs = solo_note_of(exchange, member);
        if (theirs)
            solo_work_arrays_compare(exchange->collective, solo_group_pe(group, member),
                                     &theirs->uses);
    }
    solo_work_arrays_learn(group, exchange->collective);
    solo_note_synchronised();
}

void solo_check_exit(struct solo_group *group) { group->in_use_by = NULL; }
