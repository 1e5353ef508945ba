/* The small text files that people write for oshrun. */
#pragma once

#include "common.h"

struct text_file {
    char *text, *rest;
    unsigned line; /* the number of the last that was read */
};

/* Reads and closes the stream. Returns NULL, or why it is no text of up to `most_bytes`. */
const char *text_file_read(struct text_file *file, FILE *stream, size_t most_bytes);
/* The next line, without its ending, which may be any system's. NULL after the last. */
char *text_file_next(struct text_file *file);
/* Cuts blanks off both ends. */
char *text_trim(char *text);
