/* Runs the oshrun that came with this library, for a program that was started without it. */
#pragma once

#include "model/finding.h"

/* "" if it cannot be found. */
const char *solo_launcher_path(void);
/* Runs it with `input` as its standard input, and waits. Returns whether it succeeded. */
bool solo_run_launcher(const char *option, const char *value, int input);
/* With source lines, if oshrun is there to find them. */
void solo_print_alone(const struct solo_finding *finding);
/* Asks the job's launcher, if there is one, to look at the control block. */
void solo_alert_launcher(void);
