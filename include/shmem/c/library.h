/* The library routines. Written by tools/generate_headers.py. */
/* clang-format off */
/** Starts the library. All PEs call it before any other routine. */
void shmem_init(void);
/** Starts the library for a threaded program, and stores the level that it gets in provided. Returns 0 on success. */
int shmem_init_thread(int requested, int *provided);
/** Stores the thread level in provided. */
void shmem_query_thread(int *provided);
/** Waits for all PEs, and releases the heap, teams and contexts. The process goes on. */
void shmem_finalize(void);
/** Ends every PE, as exit(status) would. One PE calls it. */
void shmem_global_exit(int status) __attribute__((__noreturn__));
/** Returns this PE's number, from 0 to shmem_n_pes() - 1. */
int shmem_my_pe(void);
/** Returns the number of PEs in the job. */
int shmem_n_pes(void);
/** Returns 1 if pe is a PE of this job, else 0. */
int shmem_pe_accessible(int pe);
/** Returns 1 if addr is symmetric, so that transfers reach it on pe, else 0. */
int shmem_addr_accessible(const void *addr, int pe);
/** Returns a pointer to the copy of symmetric dest on pe, or NULL if loads and stores cannot reach it. */
void *shmem_ptr(const void *dest, int pe);
/** Stores the version of OpenSHMEM that is implemented. */
void shmem_info_get_version(int *major, int *minor);
/** Stores the library's name in name, which has SHMEM_MAX_NAME_LEN bytes. */
void shmem_info_get_name(char *name);
/** Returns a symmetric block of size bytes, or NULL. All PEs call it with the same size. */
void *shmem_malloc(size_t size);
/** Returns a zeroed symmetric block of count elements of size bytes, or NULL. All PEs call it alike. */
void *shmem_calloc(size_t count, size_t size);
/** As shmem_malloc, at a multiple of alignment bytes. */
void *shmem_align(size_t alignment, size_t size);
/** Resizes a symmetric block to size bytes, and returns where it now is, or NULL. All PEs call it alike. */
void *shmem_realloc(void *ptr, size_t size);
/** Frees a symmetric block. All PEs call it, for the same block. */
void shmem_free(void *ptr);
/** Makes a context, whose transfers are fenced and completed apart from all others. Returns 0 on success. */
int shmem_ctx_create(long options, shmem_ctx_t *ctx);
/** Completes a context's transfers, and destroys it. SHMEM_CTX_INVALID is ignored. */
void shmem_ctx_destroy(shmem_ctx_t ctx);
/** Makes this context's earlier puts and atomics to each PE land before its later ones to that same PE. It completes nothing. */
void shmem_fence(void);
/** Makes this context's earlier puts and atomics to each PE land before its later ones to that same PE. It completes nothing. */
void shmem_ctx_fence(shmem_ctx_t ctx);
/** Waits until all of this PE's puts, atomics and nonblocking calls on the context are complete. */
void shmem_quiet(void);
/** Waits until all of this PE's puts, atomics and nonblocking calls on the context are complete. */
void shmem_ctx_quiet(shmem_ctx_t ctx);
/** Completes this PE's transfers on the default context, and waits until all PEs have done so. */
void shmem_barrier_all(void);
/** Waits until all PEs have called it. It completes no put. */
void shmem_sync_all(void);
/** Waits for the symmetric lock, and takes it. PEs are served in the order in which they asked. */
void shmem_set_lock(long *lock);
/** Takes the symmetric lock if it is free. Returns 0 if it got the lock, and 1 if another PE has it. */
int shmem_test_lock(long *lock);
/** Completes this PE's transfers on the default context, and releases the lock. */
void shmem_clear_lock(long *lock);
#if SOLOSHMEM_LEVEL >= 15
/** Pauses this PE's profiling if level is 0 or less, and resumes it otherwise. */
void shmem_pcontrol(int level, ...);
/** As shmem_malloc, with a promise of how the block will be used. */
void *shmem_malloc_with_hints(size_t size, long hints);
/** Returns this PE's number in the team, or -1 for SHMEM_TEAM_INVALID. */
int shmem_team_my_pe(shmem_team_t team);
/** Returns the team's size, or -1 for SHMEM_TEAM_INVALID. */
int shmem_team_n_pes(shmem_team_t team);
/** Stores the fields that config_mask names in config. Returns 0 on success. */
int shmem_team_get_config(shmem_team_t team, long config_mask, shmem_team_config_t *config);
/** Returns the number in dest_team of the PE that is src_pe in src_team, or -1 if it has none. */
int shmem_team_translate_pe(shmem_team_t src_team, int src_pe, shmem_team_t dest_team);
/** Makes a team of size PEs of the parent, stride apart from start. Returns 0 on success. */
int shmem_team_split_strided(shmem_team_t parent_team, int start, int stride, int size, const shmem_team_config_t *config, long config_mask, shmem_team_t *new_team);
/** Lays the parent out in rows of xrange PEs, and gives each PE its row and its column. Returns 0 on success. */
int shmem_team_split_2d(shmem_team_t parent_team, int xrange, const shmem_team_config_t *xaxis_config, long xaxis_mask, shmem_team_t *xaxis_team, const shmem_team_config_t *yaxis_config, long yaxis_mask, shmem_team_t *yaxis_team);
/** Destroys a team and its shareable contexts. All members call it. SHMEM_TEAM_INVALID is ignored. */
void shmem_team_destroy(shmem_team_t team);
/** Waits until all members have called it. It completes no put. Returns 0 on success. */
int shmem_team_sync(shmem_team_t team);
/** Makes a context whose PEs are numbered in the team. Returns 0 on success. */
int shmem_team_create_ctx(shmem_team_t team, long options, shmem_ctx_t *ctx);
/** Stores the context's team in team. Returns 0 on success. */
int shmem_ctx_get_team(shmem_ctx_t ctx, shmem_team_t *team);
/** Returns this PE's symmetric sig_addr, read atomically. */
uint64_t shmem_signal_fetch(const uint64_t *sig_addr);
/** Waits until this PE's symmetric sig_addr compares with cmp_value by cmp, and returns the value that did. */
uint64_t shmem_signal_wait_until(uint64_t *sig_addr, int cmp, uint64_t cmp_value);
#endif
#if SOLOSHMEM_LEVEL >= 16
/** Stores nonzero in initialized if the library is running, else 0. It may be called at any time. */
void shmem_query_initialized(int *initialized);
/** As shmem_ptr, with pe numbered in the team. */
void *shmem_team_ptr(shmem_team_t team, const void *dest, int pe);
/** Tells the library what is coming on a context, so that it may batch. It changes no result. */
void shmem_ctx_session_start(shmem_ctx_t ctx, long options, const shmem_ctx_session_config_t *config, long config_mask);
/** Ends the context's session. It completes nothing. */
void shmem_ctx_session_stop(shmem_ctx_t ctx);
/** As shmem_quiet, but only for the npes PEs that target_pes lists. */
void shmem_pe_quiet(const int *target_pes, size_t npes);
/** As shmem_quiet, but only for the npes PEs that target_pes lists. */
void shmem_ctx_pe_quiet(shmem_ctx_t ctx, const int *target_pes, size_t npes);
/** Adds signal to symmetric sig_addr on pe. */
void shmem_signal_add(uint64_t *sig_addr, uint64_t signal, int pe);
/** Adds signal to symmetric sig_addr on pe. */
void shmem_ctx_signal_add(shmem_ctx_t ctx, uint64_t *sig_addr, uint64_t signal, int pe);
/** Sets symmetric sig_addr on pe to signal. */
void shmem_signal_set(uint64_t *sig_addr, uint64_t signal, int pe);
/** Sets symmetric sig_addr on pe to signal. */
void shmem_ctx_signal_set(shmem_ctx_t ctx, uint64_t *sig_addr, uint64_t signal, int pe);
#endif
