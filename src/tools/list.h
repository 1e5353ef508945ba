/* The tools. A new one is a file that defines solo_NAME_tool, and a line in list.c. */
#pragma once

#include "pe/seam.h"

enum { SOLO_MOST_TOOLS = 8 };

/* In the order in which they see a call before it is carried out. NULL ends the list. */
extern SOLO_HIDDEN const struct solo_tool *const solo_tools[SOLO_MOST_TOOLS + 1];
