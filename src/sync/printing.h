/* Keeps lines that are printed before a synchronisation ahead of those printed after it.
 *
 * Each PE prints to a pipe of its own, and a barrier is far quicker than the launcher's wake-up.
 * So a PE that has printed lets the launcher empty its pipe before it releases anyone. */
#pragma once

#include "pe/runtime.h"

void solo_printing_watch(void);
void solo_printing_await_reader(void);

SOLO_INLINE void solo_printing_settle(void)
{
    if (SOLO_UNLIKELY(*solo.print_mark != SOLO_NOTHING_PRINTED)) solo_printing_await_reader();
}
