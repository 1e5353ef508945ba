/* Says what each finished call tells about polling. */
#include "model/polling.h"

#include <string.h>

static struct solo_loop_look *find_look(struct solo_loop *loop, const struct solo_loop_look *seen)
{
    for (struct solo_loop_look *look = loop->looks; look < loop->looks + loop->count; look++)
        if (look->address == seen->address && look->caller == seen->caller && look->pe == seen->pe)
            return look;
    return NULL;
}

/* Fills in the rest of `poll`, whose `ends_loop` says that the call got what it was after. */
static void classify_look(struct solo_loop *loop, const struct solo_loop_look *seen,
                          struct solo_poll *poll)
{
    struct solo_loop_look *look = find_look(loop, seen);
    if (look) {
        bool is_same = !poll->ends_loop && look->value == seen->value;
        look->value = seen->value;
        poll->kind = is_same ? SOLO_SAME_VALUE : SOLO_NEW_VALUE;
        poll->look = (unsigned)(look - loop->looks);
    } else if (!poll->ends_loop) {
        poll->kind = SOLO_FIRST_LOOK;
        poll->look = loop->count % SOLO_LOOKS_IN_A_LOOP;
        loop->looks[poll->look] = *seen;
        loop->count = poll->look + 1;
    }
    if (poll->ends_loop) loop->count = 0;
}

static bool is_look(const struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    size_t bytes = access->remote_span.piece_bytes;
    if (routine->traits & SOLO_NONBLOCKING)
        return routine->family == SOLO_ATOMIC && routine->op == SOLO_READ;
    if (routine->family == SOLO_GET)
        return access->remote_span.pieces == 1 && access->local_span.pieces == 1 && bytes > 0 &&
               bytes <= sizeof(uint64_t);
    return routine->traits & SOLO_FETCHING;
}

void solo_classify_get_or_atomic(struct solo_loop *loop, const struct solo_access *access,
                                 struct solo_poll *poll)
{
    const struct solo_routine *routine = access->call.routine;
    if (!is_look(access)) {
        solo_classify_action(loop, &access->call, poll);
        return;
    }
    *poll =
        (struct solo_poll){.call = &access->call, .address = access->remote, .pe = access->target};
    struct solo_loop_look seen = {access->call.caller, access->remote, access->target,
                                  access->fetched};
    uint64_t mask = routine->size == 4 ? UINT32_MAX : UINT64_MAX;
    if (routine->family == SOLO_GET)
        memcpy(&seen.value, access->local, access->remote_span.piece_bytes);
    else
        poll->has_written = !solo_atomic_only_looked(
            routine->op, access->fetched & mask, access->value & mask, access->condition & mask);
    poll->ends_loop = poll->has_written;
    classify_look(loop, &seen, poll);
}

/* One line may test many words in turn, so all of its tests are one look. */
static void classify_test(struct solo_loop *loop, struct solo_poll *poll)
{
    poll->ends_loop = !poll->is_failed_test;
    classify_look(loop, &(struct solo_loop_look){.caller = poll->call->caller}, poll);
}

void solo_classify_watch(struct solo_loop *loop, const struct solo_watch *watch, int pe,
                         struct solo_poll *poll)
{
    const struct solo_routine *routine = watch->call.routine;
    if (!(routine->traits & SOLO_TESTS)) {
        solo_classify_action(loop, &watch->call, poll);
        return;
    }
    size_t failure = routine->op == SOLO_ANY ? SIZE_MAX : 0;
    *poll = (struct solo_poll){.call = &watch->call,
                               .address = watch->ivars,
                               .pe = pe,
                               .is_failed_test = watch->result == failure};
    classify_test(loop, poll);
}

void solo_classify_locking(struct solo_loop *loop, const struct solo_locking *locking,
                           struct solo_poll *poll)
{
    *poll = (struct solo_poll){.call = &locking->call,
                               .address = locking->lock,
                               .pe = 0, /* every lock's home */
                               .has_written = !locking->was_busy,
                               .is_failed_test = locking->was_busy};
    classify_test(loop, poll);
}
