/* The launcher's side of joining a job. job/door.h has the protocol. */
#pragma once

#include "common.h"

/* Makes a door under a fresh token. Returns the socket for the PEs to inherit. */
int door_open(uint64_t *token);
/* Takes over the door that a rank of another launcher has made. */
void door_adopt(int fd, uint64_t token);
/* Call once the loop is open. `attend` is called when a PE has something to be read. */
void door_start(int job_fd, void (*attend)(void));

/* Under another launcher: the ranks that have neither joined nor even loaded the library. */
struct pe_set door_absent_ranks(void);
bool door_awaits_ranks(void);
