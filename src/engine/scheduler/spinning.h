/* Notices a PE that keeps the baton without making a call. */
#pragma once

#include "base/platform.h"

/* The handler runs in a signal handler, with the thread in the program's own code. `is_stuck` says
 * that it is in a loop that only another's store can end. Otherwise it has just been busy for a
 * while. */
void solo_spinning_watch(void (*handler)(bool is_stuck, const void *code));
/* Set while the thread is in a call. */
extern SOLO_HIDDEN volatile bool solo_is_in_call;
/* For the handler: how many ticks of the kernel in a row have found the thread at this spot. */
extern SOLO_HIDDEN unsigned solo_ticks_in_loop;
void solo_spinning_reset(void);
/* A PE with a timer is never taken to be deadlocked. */
void solo_spinning_stop(void);
