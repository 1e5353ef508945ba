/* A job that one of a project's tests starts, while oshverify watches. */
#pragma once

#include "run/placement.h"

bool recording_is_wanted(const struct options *options);
/* Describes the job to oshverify, and runs it once. Returns the status for the test to see. */
int recording_run(struct options *options, const struct place *places);
