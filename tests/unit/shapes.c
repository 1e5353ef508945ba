/* The race detector's shapes, against a flag for each byte. */
#include "observe/race/shapes.h"

#include <criterion/criterion.h>

static uint32_t draw(uint32_t count)
{
    static uint64_t state;
    return (uint32_t)((state = solo_mix(state + 1)) % count);
}

/* From so few choices that two often have the same step, pattern or range. */
static struct solo_shape any_shape(void)
{
    static const uint16_t steps[] = {3, 24, 40, 200, 1024};
    static const uint64_t masks[] = {UINT64_MAX, 0xff00ff00ff00ff00, 0xf, 0xff, 1ULL << 63};
    struct solo_shape shape = {.first = draw(2) * draw(SOLO_HISTORY_PAGE), .is_strided = draw(3)};
    shape.end = SOLO_HISTORY_PAGE - draw(2) * draw(SOLO_HISTORY_PAGE - shape.first);
    if (!shape.is_strided) {
        shape.pattern = masks[draw(SOLO_COUNT(masks))];
        return shape;
    }
    shape.step = steps[draw(SOLO_COUNT(steps))];
    shape.piece = (uint16_t)(1 + draw(2) * draw(shape.step - 1U));
    shape.phase = (uint16_t)(draw(2) * draw(shape.step));
    return shape;
}

static bool has(const struct solo_shape *shape, uint32_t byte)
{
    return byte >= shape->first && byte < shape->end &&
           (shape->is_strided ? (byte + shape->phase) % shape->step < shape->piece
                              : shape->pattern >> byte % SOLO_CELL_BYTES & 1);
}

Test(units, shapes_are_sets_of_bytes)
{
    unsigned emptied = 0;
    for (int trial = 0; trial < 4000; trial++) {
        struct solo_shape a = any_shape(), b = any_shape(), rest = a;
        solo_shape_subtract(&rest, &b);
        uint32_t shared = SOLO_HISTORY_PAGE;
        bool agrees = true, has_rest = false;
        for (uint32_t byte = SOLO_HISTORY_PAGE, bit; byte--;) {
            bit = byte % SOLO_CELL_BYTES;
            if (has(&a, byte) && has(&b, byte)) shared = byte;
            has_rest |= has(&rest, byte);
            agrees &= (solo_shape_in_cell(&a, byte - bit) >> bit & 1) == has(&a, byte);
            agrees &= has(&rest, byte) ? has(&a, byte) : !has(&a, byte) || has(&b, byte);
        }
        cr_assert(agrees, "trial %d", trial);
        cr_assert_eq(solo_shapes_meet(&a, &b), shared, "trial %d", trial);
        cr_assert_eq(solo_shape_is_empty(&rest), !has_rest, "trial %d", trial);
        emptied += a.is_strided && !has_rest;
    }
    cr_assert_gt(emptied, 50);
}
