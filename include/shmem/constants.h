/* The standard's constants, handles and structures. Their values never change between releases. */
#ifndef SOLOSHMEM_CONSTANTS_H
#define SOLOSHMEM_CONSTANTS_H

#define SHMEM_MAJOR_VERSION 1
#if SOLOSHMEM_LEVEL < 16
#define SHMEM_MINOR_VERSION (SOLOSHMEM_LEVEL - 10)
#else
#define SHMEM_MINOR_VERSION 6
#endif
#define SHMEM_MAX_NAME_LEN 256
#define SHMEM_VENDOR_STRING "SoloSHMEM"

#define SHMEM_THREAD_SINGLE 0
#define SHMEM_THREAD_FUNNELED 1
#define SHMEM_THREAD_SERIALIZED 2
#define SHMEM_THREAD_MULTIPLE 3

/* Far from 0 and 1, so that a value passed in an operator's place is noticed. */
#define SHMEM_CMP_EQ 101
#define SHMEM_CMP_NE 102
#define SHMEM_CMP_GT 103
#define SHMEM_CMP_GE 104
#define SHMEM_CMP_LT 105
#define SHMEM_CMP_LE 106

typedef struct soloshmem_ctx *shmem_ctx_t;
#define SHMEM_CTX_DEFAULT ((shmem_ctx_t)1)
#define SHMEM_CTX_SERIALIZED 1L
#define SHMEM_CTX_PRIVATE 2L
#define SHMEM_CTX_NOSTORE 4L

#define SHMEM_SYNC_VALUE 0L
/* Each is another prime, so that oshrun --check can tell which of them an array was sized with. */
#define SHMEM_SYNC_SIZE 41
#define SHMEM_BARRIER_SYNC_SIZE 17
#define SHMEM_ALLTOALL_SYNC_SIZE 19
#define SHMEM_ALLTOALLS_SYNC_SIZE 23
#define SHMEM_BCAST_SYNC_SIZE 29
#define SHMEM_COLLECT_SYNC_SIZE 31
#define SHMEM_REDUCE_SYNC_SIZE 37
#define SHMEM_REDUCE_MIN_WRKDATA_SIZE 1

#if SOLOSHMEM_LEVEL >= 15
#define SHMEM_CTX_INVALID ((shmem_ctx_t)0)

typedef struct soloshmem_team *shmem_team_t;
#define SHMEM_TEAM_INVALID ((shmem_team_t)0)
#define SHMEM_TEAM_WORLD ((shmem_team_t)1)
#define SHMEM_TEAM_SHARED ((shmem_team_t)2)

typedef struct {
    int num_contexts;
} shmem_team_config_t;
#define SHMEM_TEAM_NUM_CONTEXTS 1L

#define SHMEM_SIGNAL_SET 201
#define SHMEM_SIGNAL_ADD 202

#define SHMEM_MALLOC_ATOMICS_REMOTE 1L
#define SHMEM_MALLOC_SIGNAL_REMOTE 2L
#endif

#if SOLOSHMEM_LEVEL >= 16
typedef struct {
    size_t total_ops;
} shmem_ctx_session_config_t;
#define SHMEM_CTX_SESSION_TOTAL_OPS 1L
#define SHMEM_CTX_SESSION_BATCH 1L
#endif

#define _SHMEM_MAJOR_VERSION \
    SOLOSHMEM_WARN("deprecated: use SHMEM_MAJOR_VERSION") SHMEM_MAJOR_VERSION
#define _SHMEM_MINOR_VERSION \
    SOLOSHMEM_WARN("deprecated: use SHMEM_MINOR_VERSION") SHMEM_MINOR_VERSION
#define _SHMEM_MAX_NAME_LEN SOLOSHMEM_WARN("deprecated: use SHMEM_MAX_NAME_LEN") SHMEM_MAX_NAME_LEN
#define _SHMEM_VENDOR_STRING \
    SOLOSHMEM_WARN("deprecated: use SHMEM_VENDOR_STRING") SHMEM_VENDOR_STRING
#define _SHMEM_CMP_EQ SOLOSHMEM_WARN("deprecated: use SHMEM_CMP_EQ") SHMEM_CMP_EQ
#define _SHMEM_CMP_NE SOLOSHMEM_WARN("deprecated: use SHMEM_CMP_NE") SHMEM_CMP_NE
#define _SHMEM_CMP_GT SOLOSHMEM_WARN("deprecated: use SHMEM_CMP_GT") SHMEM_CMP_GT
#define _SHMEM_CMP_GE SOLOSHMEM_WARN("deprecated: use SHMEM_CMP_GE") SHMEM_CMP_GE
#define _SHMEM_CMP_LT SOLOSHMEM_WARN("deprecated: use SHMEM_CMP_LT") SHMEM_CMP_LT
#define _SHMEM_CMP_LE SOLOSHMEM_WARN("deprecated: use SHMEM_CMP_LE") SHMEM_CMP_LE
#define _SHMEM_SYNC_VALUE SOLOSHMEM_WARN("deprecated: use SHMEM_SYNC_VALUE") SHMEM_SYNC_VALUE
#define _SHMEM_BARRIER_SYNC_SIZE \
    SOLOSHMEM_WARN("deprecated: use SHMEM_BARRIER_SYNC_SIZE") SHMEM_BARRIER_SYNC_SIZE
#define _SHMEM_BCAST_SYNC_SIZE \
    SOLOSHMEM_WARN("deprecated: use SHMEM_BCAST_SYNC_SIZE") SHMEM_BCAST_SYNC_SIZE
#define _SHMEM_COLLECT_SYNC_SIZE \
    SOLOSHMEM_WARN("deprecated: use SHMEM_COLLECT_SYNC_SIZE") SHMEM_COLLECT_SYNC_SIZE
#define _SHMEM_REDUCE_SYNC_SIZE \
    SOLOSHMEM_WARN("deprecated: use SHMEM_REDUCE_SYNC_SIZE") SHMEM_REDUCE_SYNC_SIZE
#define _SHMEM_REDUCE_MIN_WRKDATA_SIZE \
    SOLOSHMEM_WARN("deprecated: use SHMEM_REDUCE_MIN_WRKDATA_SIZE") SHMEM_REDUCE_MIN_WRKDATA_SIZE

/* What shmem4py would otherwise emulate. */
#if SOLOSHMEM_LEVEL >= 15
#define PySHMEM_HAVE_SHMEM_CTX_INVALID 1
#define PySHMEM_HAVE_shmem_team_t 1
#define PySHMEM_HAVE_shmem_malloc_with_hints 1
#define PySHMEM_HAVE_shmem_amo_nbi 1
#define PySHMEM_HAVE_shmem_put_signal 1
#define PySHMEM_HAVE_shmem_signal_fetch 1
#define PySHMEM_HAVE_shmem_signal_wait_until 1
#define PySHMEM_HAVE_shmem_broadcast 1
#define PySHMEM_HAVE_shmem_broadcastmem 1
#define PySHMEM_HAVE_shmem_collect 1
#define PySHMEM_HAVE_shmem_collectmem 1
#define PySHMEM_HAVE_shmem_fcollect 1
#define PySHMEM_HAVE_shmem_fcollectmem 1
#define PySHMEM_HAVE_shmem_alltoall 1
#define PySHMEM_HAVE_shmem_alltoallmem 1
#define PySHMEM_HAVE_shmem_alltoalls 1
#define PySHMEM_HAVE_shmem_alltoallsmem 1
#define PySHMEM_HAVE_shmem_reduce 1
#define PySHMEM_HAVE_shmem_wait_test_many 1
#define PySHMEM_HAVE_shmem_pcontrol 1
#endif

#endif
