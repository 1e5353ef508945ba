/* Keeps a fence's promise about the program's own stores, without making it a quiet. */
#include "engine/stores.h"

#include "pe/port.h"
#include "pe/runtime.h"

bool solo_sees_every_store, solo_sees_every_load;

void solo_watch_accesses(solo_access_watcher *before_store, solo_access_watcher *before_load)
{
    if (!solo_sees_every_store) return;
    if ((before_store || before_load) && shmemx_race_port.flush) shmemx_race_port.flush();
    shmemx_race_port.before_store = before_store;
    shmemx_race_port.before_load = before_load;
}

void solo_make_way_for_store(const struct solo_pending *pending, const void *address)
{
    char *own;
    int owner = solo_owner_of(address, &own);
    for (int i = 0; (owner >= 0 || !address) && i < pending->count; i++) {
        if ((address && pending->operations[i].lane.target != owner) ||
            !solo_pending_precedes_stores(pending, i))
            continue;
        solo_deferred_perform(solo_deferred_at(pending, i));
        solo_deferred_at(pending, i)->is_overtaken = true;
    }
}
