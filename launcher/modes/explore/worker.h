/* One worker's part of a search. */
#pragma once

#include "modes/explore/search.h"

/* Writes what its runs have found that is no failure to `evidence`, as JSON. */
_Noreturn void work(struct search *search, int number, int evidence);
