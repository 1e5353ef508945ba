#include "../check.h"

enum { BLOCK = 4, STEPS = 10 };
extern double cells[BLOCK + 2] ANSWERS(cells);

/* All the heat starts in cell 0. Every value is a sum of powers of two, so none is rounded. */
static double heat_at(int cell, int steps, int ring)
{
    if (!steps) return (cell % ring) == 0;
    return (heat_at(cell - 1, steps - 1, ring) + 2 * heat_at(cell, steps - 1, ring) +
            heat_at(cell + 1, steps - 1, ring)) /
           4;
}

static void check(int me, int npes)
{
    for (int i = 0; i < BLOCK; i++)
        require(cells[i + 1] == heat_at(me * BLOCK + i, STEPS, npes * BLOCK),
                "heat has leaked out of the ring, or gone to the wrong cell");
}
