/* Fortran's array sections, whose elements need not lie side by side. */
#include "api/fortran.h"

#include "pe/report.h"

static size_t extent_of(const struct solo_fortran_array *array, int dimension)
{
    ptrdiff_t extent = array->dimensions[dimension].upper - array->dimensions[dimension].lower + 1;
    return extent > 0 ? (size_t)extent : 0;
}

static ptrdiff_t step_of(const struct solo_fortran_array *array, int dimension)
{
    return array->dimensions[dimension].stride * array->span;
}

static size_t count_of(const struct solo_fortran_array *array)
{
    size_t count = 1;
    for (int i = 0; i < array->rank; i++) count *= extent_of(array, i);
    return count;
}

/* How many elements at a time lie side by side. If all do, there is no limit, since a program may
 * pass the first element of an array for the whole. */
static size_t run_length_of(const struct solo_fortran_array *array)
{
    size_t length = 1;
    for (int i = 0; i < array->rank && length; length *= extent_of(array, i++))
        if (extent_of(array, i) > 1 &&
            step_of(array, i) != (ptrdiff_t)(length * array->element_bytes))
            return length;
    return SIZE_MAX;
}

static void *element_of(const struct solo_fortran_array *array, size_t index)
{
    char *address = array->start;
    if (run_length_of(array) == SIZE_MAX) return address + index * array->element_bytes;
    for (int i = 0; i < array->rank; index /= extent_of(array, i++))
        address += (ptrdiff_t)(index % extent_of(array, i)) * step_of(array, i);
    return address;
}

void *solo_fortran_start(const struct solo_fortran_array *array, const char *argument,
                         const struct solo_call *call)
{
    if (run_length_of(array) != SIZE_MAX)
        solo_fail(call, SOLO_INVALID_ARGUMENT,
                  "only puts and gets take such a section: copy it to an array that has the SAVE "
                  "attribute",
                  "with a %s that is an array section with gaps", argument);
    return array->start;
}

static size_t left_in_run(const struct solo_fortran_runs *runs,
                          const struct solo_fortran_array *array, const char *argument)
{
    size_t length = run_length_of(array);
    if (length == SIZE_MAX) return length;
    if (runs->total > count_of(array))
        solo_fail(runs->call, SOLO_OUT_OF_BOUNDS, NULL,
                  "with nelems = %td, but %s is a section of %zu elements", (ptrdiff_t)runs->total,
                  argument, count_of(array));
    return length - runs->done % length;
}

bool solo_fortran_next_run(struct solo_fortran_runs *runs)
{
    if (runs->is_last) return false;
    runs->done += runs->count;
    runs->count = solo_min(runs->total - runs->done,
                           solo_min(left_in_run(runs, runs->dest_array, "dest"),
                                    left_in_run(runs, runs->source_array, "source")));
    runs->is_last = runs->done + runs->count == runs->total;
    runs->dest = runs->done ? element_of(runs->dest_array, runs->done) : runs->dest_array->start;
    runs->source =
        runs->done ? element_of(runs->source_array, runs->done) : runs->source_array->start;
    return true;
}
