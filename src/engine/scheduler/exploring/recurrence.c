/* Compares a thread's states in a polling loop. */
#include "engine/scheduler/exploring/recurrence.h"

#include "base/state_hash.h"
#include "pe/launcher.h"
#include "pe/sites.h"

#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

enum { LONGEST_STORE = 4096 };

/* Through the kernel, because the program may have unmapped what it stored to. */
static uint64_t hash_stored(const void *address, size_t bytes)
{
    char copy[LONGEST_STORE];
    if (solo_within(address, bytes, solo.statics, solo.statics_bytes))
        return solo_hash_bytes(address, bytes);
    ssize_t count = process_vm_readv(getpid(), &(struct iovec){copy, bytes}, 1,
                                     &(struct iovec){(void *)address, bytes}, 1, 0);
    return count < 0 ? solo_now() : solo_hash_bytes(copy, (size_t)count);
}

bool solo_recurrence_capture(const struct solo_recurrence *test,
                             const struct solo_entry_state *interrupted, const void *caller,
                             size_t most_stack, struct solo_thread_state *state)
{
    uintptr_t top = solo_this_actor->stack_top;
    uintptr_t bottom = interrupted ? interrupted->stack : (uintptr_t)__builtin_frame_address(0);
    if (top - bottom > most_stack) return false;
    /* At a call our own frames are left out, since their unused parts hold litter. */
    if (interrupted)
        *state = (struct solo_thread_state){interrupted->registers +
                                            solo_hash_bytes((const void *)bottom, top - bottom)};
    else if (!solo_capture_state(caller, top, state)) return false;
    /* A store that has been undone, or that changed nothing, adds nothing. */
    for (const struct solo_stored *store = test->stores; store < test->stores + test->store_count;
         store++) {
        uint64_t hash = hash_stored(store->address, store->bytes);
        if (hash != store->first_hash)
            state->hash += solo_mix(solo_mix(hash) + (uintptr_t)store->address);
    }
    return true;
}

static unsigned place_of(const struct solo_recurrence *test, uint64_t look)
{
    unsigned place = 0;
    while (place < test->arrival_count && test->arrivals[place].look != look) place++;
    return place;
}

/* Only a search has a launcher that answers. */
static uint32_t dead_registers_at(const void *address)
{
    solo_site site = solo_place_of_code(address);
    struct solo_liveness *known =
        &solo_scheduler->liveness[site % SOLO_COUNT(solo_scheduler->liveness)];
    if (!solo_scheduler->plan.is_complete_search) return 0;
    if (known->site == site) return known->dead_registers;
    solo_scheduler->run.liveness_wanted = site;
    solo_alert_launcher();
    while (solo_scheduler->run.liveness_wanted && !solo_scheduler->run.ending)
        solo_nap(SOLO_MS / 4);
    return known->site == site ? known->dead_registers : 0;
}

static bool are_alike(const struct solo_thread_state *first, const struct solo_thread_state *second)
{
    bool is_same = first->hash == second->hash && first->frame_count == second->frame_count;
    for (size_t frame = 0; is_same && frame < first->frame_count; frame++) {
        uint32_t differing = 0;
        for (size_t i = 0; i < SOLO_PRESERVED_REGISTERS; i++)
            if (first->frames[frame].registers[i] != second->frames[frame].registers[i])
                differing |= 1U << i;
        is_same = !differing || !(differing & ~dead_registers_at(first->frames[frame].address));
    }
    return is_same;
}

const struct solo_arrival *solo_recurrence_find(const struct solo_recurrence *test,
                                                const struct solo_arrival *arrival)
{
    unsigned place = place_of(test, arrival->look);
    return place < test->arrival_count && are_alike(&test->arrivals[place].state, &arrival->state)
               ? &test->arrivals[place]
               : NULL;
}

void solo_recurrence_add(struct solo_recurrence *test, const struct solo_arrival *arrival)
{
    unsigned place = place_of(test, arrival->look);
    test->load_count = 0;
    test->has_other_accesses = false;
    if (place == SOLO_COUNT(test->arrivals)) {
        /* A loop with more looks than there is room for recurs at one of those that are here. */
        if (arrival->is_repeated) return;
        memmove(test->arrivals, test->arrivals + 1, --place * sizeof *arrival);
    }
    test->arrivals[place] = *arrival;
    test->arrival_count += place == test->arrival_count;
}

static bool is_on_stack(const void *address)
{
    return (uintptr_t)address >= (uintptr_t)__builtin_frame_address(0) &&
           (uintptr_t)address < solo_this_actor->stack_top;
}

void solo_recurrence_note_store(struct solo_recurrence *test, const void *address, size_t bytes)
{
    if (!test->arrival_count) return;
    test->has_other_accesses |= solo_has_threads() || !is_on_stack(address);
    if (is_on_stack(address)) return;
    for (unsigned i = 0; i < test->store_count; i++)
        if (test->stores[i].address == address && test->stores[i].bytes == bytes) return;
    if (test->store_count == SOLO_COUNT(test->stores) || bytes > LONGEST_STORE)
        solo_recurrence_forget(test);
    else
        test->stores[test->store_count++] =
            (struct solo_stored){address, bytes, hash_stored(address, bytes)};
}

void solo_recurrence_note_load(struct solo_recurrence *test, const void *address, size_t bytes)
{
    struct solo_footprint range = solo_footprint_at(address, bytes, SOLO_EFFECT_READ);
    bool is_private = range.start >= SOLO_PRIVATE_PLACE;
    /* The owner of any other memory writes it unseen by those who check the premise. */
    if (solo_has_threads() || range.pe != solo.me || test->load_count == SOLO_COUNT(test->loads))
        test->has_other_accesses = true;
    else if (!is_private) test->loads[test->load_count++] = range;
}
