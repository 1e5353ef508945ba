/* The seam: every call that leaves the fast path comes here, to be checked, shown to the tools that
 * are on, and carried out. */
#pragma once

#include "pe/handles.h"

/* These take no descriptor, so that the fast paths need no stack frame. */
void solo_route_transfer(void *remote, void *local, size_t count, int pe, shmem_ctx_t ctx,
                         const struct solo_routine *routine, const void *caller);
uint64_t solo_route_atomic(void *remote, uint64_t value, uint64_t condition, int pe,
                           shmem_ctx_t ctx, const struct solo_routine *routine, const void *caller,
                           void *fetch);

void solo_route_access(struct solo_access *access);
size_t solo_route_watch(struct solo_watch *watch);
/* A fence or a quiet. A quiet with a list of PEs covers only those. */
void solo_route_order(struct solo_call call, const void *context, bool has_list, const int *pes,
                      size_t count);
/* Returns whether the lock was busy. */
bool solo_route_lock(struct solo_call call, long *lock);

void solo_route_collective(struct solo_collective *collective);

/* calloc passes both factors. */
void *solo_route_allocate(struct solo_call call, size_t count, size_t size, size_t alignment,
                          long hints);
void *solo_route_reallocate(struct solo_call call, void *block, size_t bytes);
void solo_route_free(struct solo_call call, void *block);

struct solo_new_team {
    const shmem_team_config_t *config;
    long mask;
    shmem_team_t *handle;
};
int solo_route_split_strided(struct solo_call call, shmem_team_t parent,
                             struct solo_triplet triplet, struct solo_new_team team);
int solo_route_split_2d(struct solo_call call, shmem_team_t parent, int xrange,
                        struct solo_new_team x, struct solo_new_team y);
void solo_route_destroy_team(struct solo_call call, shmem_team_t handle);
int solo_route_create_context(struct solo_call call, shmem_team_t team, long options,
                              shmem_ctx_t *handle);
void solo_route_destroy_context(struct solo_call call, shmem_ctx_t handle);

/* For queries. These give NULL for the invalid handle, and end the job for any other bad one. */
struct solo_team *solo_route_team(struct solo_call call, shmem_team_t handle);
struct solo_context *solo_route_context(struct solo_call call, shmem_ctx_t handle);
void solo_route_require_initialized(struct solo_call call);
void solo_route_require_pointer(struct solo_call call, const char *argument, const void *pointer);
void *solo_route_pointer(struct solo_call call, shmem_team_t team, const void *address, int pe);

/* `thread_level` is NULL unless the routine asks for one. */
void solo_route_init(struct solo_call call, bool finalizes_at_exit, const int *thread_level);
void solo_route_finalize(struct solo_call call);
void solo_route_mark(int level);
_Noreturn void solo_route_global_exit(struct solo_call call, int status);
