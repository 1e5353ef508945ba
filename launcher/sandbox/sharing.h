/* Notices when one PE changes a file that another one names, in whichever order. */
#pragma once

#include "sandbox/scratch.h"

#include <jansson.h>

/* `users` is an object that starts empty. `user` is positive, and tells the PEs apart. Returns
 * whether the call shares something with another PE's. */
bool sharing_note(json_t *users, int user, const char *path, bool changes, bool lists);
/* The path in one of that object's keys, if the key says that it was changed. Otherwise NULL. */
const char *sharing_changed_path(const char *key);
