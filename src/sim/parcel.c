/* An access that has been put off. */
#include "sim/parcel.h"

#include "memory/copy.h"
#include "pe/report.h"
#include "sim/carriers.h"

#include <stdlib.h>

static size_t bytes_to_copy(const struct solo_access *access)
{
    const struct solo_routine *routine = access->call.routine;
    bool copies = routine->family == SOLO_PUT && !(routine->traits & SOLO_NONBLOCKING);
    return copies ? solo_bytes_in(access->local_span) : 0;
}

bool solo_can_be_put_off(const struct solo_access *access)
{
    return solo_is_deferred(access->call.routine) && bytes_to_copy(access) <= 4 * SOLO_MIB;
}

struct solo_parcel *solo_parcel_send(struct solo_flight *flight, const struct solo_access *access)
{
    size_t bytes = bytes_to_copy(access);
    struct solo_parcel *parcel = solo_resize(NULL, sizeof *parcel + bytes);
    *parcel = (struct solo_parcel){*access};
    if (bytes) {
        parcel->access.local_span = solo_contiguous(parcel->copy, bytes);
        solo_copy_span(parcel->access.local_span, access->local_span);
    }
    solo_flight_add(flight, solo_access_lane(access), parcel);
    return parcel;
}

void solo_parcel_land(struct solo_flight *flight, int position)
{
    struct solo_parcel *parcel = solo_flight_remove(flight, position);
    solo_perform(&parcel->access);
    free(parcel);
}
