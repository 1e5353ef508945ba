/* Many runs from one launch. */
#pragma once

/* Joins the job, and from then on returns only in a fresh child for each run. */
void solo_fork_for_each_run(void);
