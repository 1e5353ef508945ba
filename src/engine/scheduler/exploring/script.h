/* Follows a schedule, as far as the program allows. */
#pragma once

#include "engine/scheduler/execution.h"

/* Returns NULL once the script has ended. Otherwise it sets `options->running_alone`. */
const struct solo_step *solo_follow_script(struct solo_options *options);
/* Returns false once the script has ended. */
bool solo_script_choice(enum solo_choice_kind kind, uint32_t *taken);
