/* gdb: around one PE from its start, or attached to one that has gone wrong. */
#pragma once

#include "options/options.h"

/* The command that runs the program under gdb. The caller frees the array. */
char **debugger_command(const struct options *options);
/* With `resumes`, the PE is about to stop by itself. Returns false if gdb cannot be started. */
bool debugger_attach(pid_t process, bool resumes, const sigset_t *mask);
/* These two are about one that has attached. */
bool debugger_is_running(void);
void debugger_kill(void);
