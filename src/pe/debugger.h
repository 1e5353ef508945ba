/* Stops a PE in gdb where it has gone wrong. These do nothing without oshrun --gdb. */
#pragma once

#include "model/site.h"

void solo_debugger_prepare(void);
/* Asks for the debugger, if no other PE has. */
void solo_debugger_claim(void);
/* Returns whether one is attached, after waiting for it if it is on its way. */
bool solo_debugger_await(void);
/* Has it stop, and show the frame of this site. */
void solo_debugger_stop(solo_site site);
