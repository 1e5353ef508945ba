/* The signals that the launcher takes in its own time. */
#pragma once

#include "common.h"

/* Blocks them. `before` may be NULL. */
void signals_block(sigset_t *taken, sigset_t *before);
/* Whether one of them ends a job. */
bool signals_interrupts(int number);
/* Lets one of them have its usual effect on this process. */
void signals_suffer(int number);
/* While it is allowed, Ctrl-C has its usual effect. */
void signals_allow_interruption(bool is_allowed);
