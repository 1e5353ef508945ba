/* Names places in symmetric objects as the program does, such as `queue[1].next`. */
#pragma once

/* A PE's text, with the names in it put into words. The caller frees it. */
char *variables_named(const char *text);
