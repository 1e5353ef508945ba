/* The launcher's side of joining a job. job/rendezvous.h has the protocol. */
#pragma once

#include "common.h"

/* Makes a rendezvous under a fresh token. Returns the socket for the PEs to inherit. */
int rendezvous_open(uint64_t *token);
/* Takes over the rendezvous that a rank of another launcher has made. */
void rendezvous_adopt(int fd, uint64_t token);
/* Call once the loop is open. `attend` is called when a PE has something to be read. */
void rendezvous_start(int job_fd, void (*attend)(void));

/* Under another launcher: the ranks that have neither joined nor even loaded the library. */
struct pe_set rendezvous_absent_ranks(void);
bool rendezvous_awaits_ranks(void);
