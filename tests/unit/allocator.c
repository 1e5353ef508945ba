/* The extent allocator against a map of every unit. */
#include "memory/extents.h"
#include "support/shell.h"

SUITE(units);

enum { UNITS = 600, SLOTS = 40 };
static bool used[UNITS];

static bool is_free(size_t start, size_t length)
{
    return start + length <= UNITS && !memchr(used + start, true, length);
}

static size_t first_fit(size_t length, size_t alignment)
{
    for (size_t start = 0; start < UNITS; start += alignment)
        if (is_free(start, length)) return start;
    return SIZE_MAX;
}

static void mark(const struct solo_extent *extent, bool value)
{
    memset(used + extent->offset, value, extent->bytes);
}

Test(units, the_allocator_follows_its_model)
{
    struct solo_extents extents;
    struct solo_extent *held[SLOTS] = {0};
    solo_extents_init(&extents, 0, UNITS, realloc);
    for (uint64_t step = 0; step < 100000; step++) {
        uint64_t choice = solo_mix(step);
        struct solo_extent **slot = &held[choice % SLOTS];
        size_t length = 1 + (choice >> 8) % 50,
               alignment = choice >> 20 & 1 ? 1 : (size_t)1 << (choice >> 24) % 6;
        if (!*slot) {
            size_t expected = first_fit(length, alignment);
            *slot = solo_extents_take(&extents, length, alignment);
            cr_assert((*slot != NULL) == (expected != SIZE_MAX));
            if (!*slot) continue;
            cr_assert((*slot)->bytes == length && (*slot)->offset % alignment == 0 &&
                      is_free((*slot)->offset, length));
            cr_assert(alignment > 1 || (*slot)->offset == expected);
        } else {
            cr_assert(solo_extents_find(&extents, (*slot)->offset + (*slot)->bytes - 1) == *slot);
            mark(*slot, false);
            if (choice >> 40 & 3) {
                solo_extents_release(&extents, *slot);
                *slot = NULL;
                continue;
            }
            bool fits = is_free((*slot)->offset, length);
            cr_assert(solo_extents_resize(&extents, *slot, length) == fits);
        }
        mark(*slot, true);
    }
    for (int i = 0; i < SLOTS; i++)
        if (held[i]) solo_extents_release(&extents, held[i]);
    cr_assert(extents.root->is_free && extents.root->bytes == UNITS);
    solo_extents_clear(&extents);
}
