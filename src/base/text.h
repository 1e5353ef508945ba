/* Sizes as people write them, and messages that reach stderr in one piece. */
#pragma once

#include "base/platform.h"

/* Parses a number with an optional k, m, g or t, after which anything may follow. Rounds up. */
bool solo_size_parse(const char *text, size_t *bytes);

/* Parses a number of seconds, or one with ms, s, m or h after it. */
bool solo_time_parse(const char *text, uint64_t *ns);

/* A string returned by value: `solo_size_text(n).text` lives to the end of the expression. */
struct solo_phrase {
    char text[200];
};

SOLO_PRINTF(1) struct solo_phrase solo_phrase(const char *format, ...);
struct solo_phrase solo_size_text(size_t bytes);
struct solo_phrase solo_time_text(uint64_t ns);

/* Writes the message and a newline to stderr with one write. */
SOLO_PRINTF(1) void solo_message(const char *format, ...);
