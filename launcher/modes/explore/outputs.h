/* What a run has printed and written, and where that differs from another run's. */
#pragma once

#include <jansson.h>

/* Of the last run: an object with the text of each PE's standard output, and of each file that was
 * changed. Its keys name them for the user. */
json_t *outputs_take(void);

/* Adds to `noise`, an object, the place of each word that differs. */
void outputs_learn_noise(json_t *first, json_t *second, json_t *noise);
/* The first line that differs in some other word, as {what, line, texts}, or NULL. */
json_t *outputs_difference(json_t *first, json_t *second, json_t *noise);
