/* Makes the executable's globals symmetric, by moving them into the job's file. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Fills in where the executable and its globals lie. Returns a hash that identifies it. */
uint64_t solo_statics_locate(void);
/* Moves the globals, unless that is done, and gives their offset. Returns 0 or -errno. */
int solo_statics_share(size_t *offset);
/* Gives this process globals of its own again, with the same values. */
void solo_statics_withdraw(void);
/* Sets the protection of those that are writable. Safe in a signal handler. */
void solo_statics_protect(int protection);
