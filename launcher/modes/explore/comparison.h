/* Looks for two schedules in which the program prints or writes something else. */
#pragma once

/* Call after each run that has passed. It may make further runs. */
void comparison_consider_run(void);
