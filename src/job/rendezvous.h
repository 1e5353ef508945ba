/* How a process joins a job: it sends a request to the launcher's rendezvous socket.
 *
 * A request carries one end of a new socket pair, and the kernel adds who sent it. That is the only
 * way in which the launcher learns of a process. The answer comes back over the pair, with the
 * job's file. A PE that takes its place also sends one end of a lifeline over the pair: when that
 * closes, however the launcher has ended, the kernel kills the PE. Any event on the lifeline does
 * that, and the kernel may announce a message after it has been read, so the lifeline never carries
 * one. An empty message to the rendezvous asks the launcher to look at the control block.
 *
 * An abstract name has no permissions, so each side checks the other's user. The exception is the
 * socket that oshrun's children inherit, which is connected already: holding it is proof enough. */
#pragma once

#include "job/job.h"

/* "launcher's pid:descriptor:inode" of the job's file, with which a library of any release can find
 * out ours; then ":token:outer", where `outer` is the token of any launcher around oshrun. */
#define SOLO_JOB_VARIABLE "SOLOSHMEM_JOB"

/* A token names a job. With a PE's number below it, it is also the PE's heritage. */
#define SOLO_TOKENS (((uint64_t)1 << 62) / SOLO_MAX_PES)

SOLO_INLINE struct solo_phrase solo_rendezvous_name(uint64_t token)
{
    return solo_phrase("soloshmem/%lx", token);
}

/* Under another launcher, a process holds this name from the moment that it loads the library. */
SOLO_INLINE struct solo_phrase solo_rank_name(uint64_t token, int rank)
{
    return solo_phrase("soloshmem/%lx/rank/%d", token, rank);
}

struct solo_join_request {
    char release[SOLO_RELEASE_BYTES];
    int pe;
    int takes_place; /* otherwise it only wants the file */
};

enum solo_admission {
    SOLO_ADMITTED,
    SOLO_PLACE_TAKEN, /* by a living process */
    SOLO_PLACE_USED,  /* by a program that has ended */
    SOLO_NO_SUCH_PE,
    SOLO_OTHER_USER,
};

struct solo_answer {
    char release[SOLO_RELEASE_BYTES];
    enum solo_admission admission;
    struct solo_config config;
};
