/* Has the kernel keep a process, and all that it starts, off the user's files. Both means apply to
 * the calling thread, and may be used between vfork and exec. */
#pragma once

#include "common.h"

/* Test runners such as Criterion make a socket here, and a socket cannot be turned to a copy. */
#define CONFINEMENT_SOCKET_FOLDER "/tmp"

/* Landlock rules that allow changes only beneath two folders, which may be NULL. With the second,
 * they allow those sockets too. Returns their descriptor, or -1 if the kernel has no Landlock. */
int confinement_make_rules(const char *folder, const char *other_folder);
bool confinement_obey_rules(int rules);

/* From now on each call that may change a file waits for an answer on the descriptor that this
 * returns, and each that reads one too if so asked. Returns -1 if the kernel refuses. */
int confinement_trap_calls(bool traps_reading);
bool confinement_can_trap_calls(void);
