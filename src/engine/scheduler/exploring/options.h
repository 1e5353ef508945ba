/* The steps that an explored run can take next. */
#pragma once

#include "engine/scheduler/actors.h"

struct solo_options {
    struct solo_option *list; /* until the next listing */
    size_t count;
    /* Unless it yields, the one option is a polling loop that runs on for want of anything else. */
    enum solo_persistence persistence;
};

struct solo_options solo_list_options(void);
/* NULL unless the standard lets it be taken now, whether or not a search would. */
const struct solo_step *solo_enabled_step(struct solo_step_id id);
