/* While oshverify runs a project's tests, each job that starts tells it so. */
#pragma once

#include "base/text.h"

/* The name of oshverify's socket. */
#define SOLO_RECORDER_VARIABLE "SOLOSHMEM_RECORDER"

/* `launcher` is empty for a program that has none. `description` is a descriptor, or -1. Returns
 * the channel over which the answer has come, or -errno. */
int solo_announce_job(const char *launcher, int description, struct solo_phrase *answer);
