/* Whether a caller makes any use of the integer that a function returns. */
#pragma once

#include <stdbool.h>

/* Returns false only if the code at the return address surely overwrites it unread. */
bool solo_result_may_be_used(const void *return_address);
