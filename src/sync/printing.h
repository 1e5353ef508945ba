/* Keeps lines that are printed before a synchronisation ahead of those printed after it.
 *
 * Each PE prints to a pipe of its own, and a barrier is far quicker than the launcher's wake-up.
 * So a PE that has printed lets the launcher empty its pipe before it releases anyone. */
#pragma once

#include "base/platform.h"

enum { SOLO_NOTHING_PRINTED = 0x8000 };
extern SOLO_HIDDEN volatile unsigned short *solo_print_mark;

void solo_printing_watch(void);
void solo_printing_await_reader(void);

SOLO_INLINE void solo_printing_settle(void)
{
    if (SOLO_UNLIKELY(*solo_print_mark != SOLO_NOTHING_PRINTED)) solo_printing_await_reader();
}
