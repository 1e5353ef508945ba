/* The observers. A new one is a file that defines solo_NAME_observer, and a word in observers.c. */
#pragma once

#include "pe/seam.h"

enum { SOLO_MOST_OBSERVERS = 8 };

/* In the order in which they see a call before it is carried out. NULL ends the list. */
extern SOLO_HIDDEN const struct solo_observer *const solo_observers[SOLO_MOST_OBSERVERS + 1];
