/* One rule of the checkers per case, on two PEs. Each breaks it unless given an argument. */
#include "cases.h"

#include <inttypes.h>
#include <omp.h>
#include <pthread.h>
#include <unistd.h>
#include <wchar.h>

#define FIXED (*argument != '\0')
#define HAZARD(name, expectation) DEFINE_CASE(name, expectation, false)

static long cell, flag, pair[2];
static uint64_t signal_word;
static long seen;

static void await_flag(void) { shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1); }

static void send_cell_and_flag(void)
{
    shmem_long_p(&cell, 1, 1);
    if (FIXED) shmem_fence();
    shmem_long_p(&flag, 1, 1);
}

HAZARD(polled_by_a_volatile_load, "error at 'cell' on PE 1")
{
    if (me == 0) send_cell_and_flag();
    while (me == 1 && !*(volatile long *)&flag) {}
    seen = cell;
}

HAZARD(polled_by_an_atomic_load, "error the load was taken as a wait")
{
    if (me == 0) send_cell_and_flag();
    while (me == 1 && !atomic_load((_Atomic long *)&flag)) {}
    seen = cell;
}

HAZARD(polled_after_a_store_through_a_pointer, "error at 'cell' on PE 1")
{
    if (me == 0) {
        shmem_long_p(&cell, 1, 1);
        if (FIXED) shmem_fence();
        *(volatile long *)shmem_ptr(&flag, 1) = 1;
    }
    while (me == 1 && !*(volatile long *)&flag) {}
    seen = cell;
}

HAZARD(volatile_data_is_still_data, "error at 'pair[1]' on PE 1")
{
    if (me == 0) shmem_long_put(pair, (long[]){1, 2}, 2, 1);
    if (FIXED) shmem_barrier_all();
    seen = ((volatile long *)pair)[1];
}

HAZARD(resized_with_a_put_pending, "error shmem_realloc")
{
    shmem_ctx_t context;
    long *block = shmem_calloc(8, sizeof *block);
    shmem_ctx_create(0, &context);
    if (me == 0) shmem_ctx_long_p(context, &block[3], 1, 1);
    if (FIXED) shmem_ctx_quiet(context);
    shmem_free(shmem_realloc(block, 4096));
}

HAZARD(lock_set_up_late, "error every PE must have set it up")
{
    static long lock;
    lock = 0;
    if (FIXED) shmem_barrier_all();
    shmem_set_lock(&lock);
    shmem_clear_lock(&lock);
}

HAZARD(psync_for_another_collective, "warning where SHMEM_BCAST_SYNC_SIZE is needed")
{
    static long for_barriers[2][SHMEM_BARRIER_SYNC_SIZE], from_an_earlier_release[16];
    shmem_broadcast64(&cell, &flag, 1, 0, 0, 0, 2, FIXED ? from_an_earlier_release : *for_barriers);
}

HAZARD(store_with_no_fence, "warning may miss PE 0's store")
{
    if (me == 0) {
        cell = 1;
        if (FIXED) shmem_fence();
        shmem_long_atomic_set(&flag, 1, 1);
    } else {
        await_flag();
        seen = shmem_long_g(&cell, 0);
    }
}

HAZARD(fetch_after_own_addition, "warning may overtake")
{
    shmem_long_atomic_inc(&cell, right);
    if (FIXED) shmem_fence();
    seen = shmem_long_atomic_fetch(&cell, right);
}

HAZARD(own_addition_fetched_without_a_loop, "warning may overtake")
{
    shmem_long_atomic_inc(&cell, FIXED ? 0 : right);
    do seen = shmem_long_atomic_fetch(&cell, FIXED ? 0 : right);
    while (FIXED && seen < npes);
}

HAZARD(own_flag_fetched_without_a_loop, "warning may overtake")
{
    int tries = 0;
    shmem_long_atomic_set(&flag, 1, right);
    do seen = shmem_long_atomic_fetch(&flag, right);
    while (FIXED && (++tries < 3 || !seen));
}

HAZARD(cpu_atomic_beside_an_atomic, "error atomic only with each other")
{
    if (me == 0 && !FIXED) __atomic_fetch_add(&cell, 1, __ATOMIC_SEQ_CST);
    else shmem_long_atomic_inc(&cell, 0);
}

HAZARD(cpu_atomic_beside_a_get, "error CPU atomic")
{
    __atomic_fetch_add((long *)shmem_ptr(&cell, 0), 1, __ATOMIC_SEQ_CST);
    if (FIXED) shmem_barrier_all();
    seen = shmem_long_g(&cell, 0);
}

HAZARD(failed_test_of_another_type, "warning its own type")
{
    if (me == 0) shmem_long_atomic_set(&flag, 1, 1);
    else if (FIXED) CHECK(!shmem_long_test(&flag, SHMEM_CMP_EQ, 2));
    else CHECK(!shmem_ulong_test((unsigned long *)&flag, SHMEM_CMP_EQ, 2));
}

HAZARD(source_rewritten_after_an_answer, "warning changes the source")
{
    if (me == 0) {
        shmem_long_put_signal_nbi(&cell, pair, 1, &signal_word, 1, SHMEM_SIGNAL_SET, 1);
        await_flag();
        if (FIXED) shmem_quiet();
        *pair = 2;
    } else {
        shmem_signal_wait_until(&signal_word, SHMEM_CMP_EQ, 1);
        shmem_long_atomic_set(&flag, 1, 0);
    }
}

HAZARD(split_as_a_barrier, "warning shmem_team_split_strided need not wait")
{
    cell = 1;
    shmem_team_destroy(split_world(0, 1, 2));
    if (FIXED) shmem_barrier_all();
    seen = shmem_long_g(&cell, right);
}

HAZARD(realloc_as_a_barrier, "warning shmem_realloc need not wait")
{
    long *block = shmem_calloc(1, sizeof *block);
    shmem_long_p(&cell, 1, right);
    shmem_long_p(block, 1, right);
    block = shmem_realloc(block, 2 * sizeof *block);
    CHECK_EQUAL(*block, 1);
    if (FIXED) shmem_barrier_all();
    seen = cell;
    shmem_free(block);
}

HAZARD(signals_counted_with_no_fence, "error need not have arrived last")
{
    for (int i = 0; me == 0 && i < 2; i++) {
        shmem_long_put_signal(&pair[i], &flag, 1, &signal_word, 1, SHMEM_SIGNAL_ADD, 1);
        if (FIXED) shmem_fence();
    }
    shmem_sync_all();
    if (me == 1) shmem_signal_wait_until(&signal_word, SHMEM_CMP_GE, 1);
    if (me == 1) seen = *pair;
}

HAZARD(wait_on_a_word_of_the_put, "error signal after the data")
{
    if (me == 0 && FIXED)
        shmem_long_put_signal(pair, (long[]){1, 1}, 2, &signal_word, 1, SHMEM_SIGNAL_SET, 1);
    else if (me == 0) shmem_long_put(pair, (long[]){1, 1}, 2, 1);
    else if (FIXED) shmem_signal_wait_until(&signal_word, SHMEM_CMP_EQ, 1);
    else shmem_long_wait_until(&pair[1], SHMEM_CMP_EQ, 1);
    seen = *pair;
}

HAZARD(get_and_then_put, "error one atomic update")
{
    if (FIXED) shmem_long_atomic_inc(&cell, 0);
    else shmem_long_p(&cell, shmem_long_g(&cell, 0) + 1, 0);
}

HAZARD(one_counter_never_set, "warning 'counters[1]'")
{
    long *counters = shmem_malloc(2 * sizeof *counters);
    counters[0] = 0;
    if (FIXED) counters[1] = 0;
    shmem_barrier_all();
    shmem_long_atomic_inc(&counters[1], right);
    shmem_free(counters);
}

struct queue {
    long length;
    struct {
        int key, links[4];
    } * nodes;
};

static void *allocate(size_t bytes) { return shmem_calloc(1, bytes); }

HAZARD(field_of_a_heap_element, "error 'queue.nodes[2].links[3]' (allocated at hazards.c:")
{
    struct queue queue;
    queue.nodes = allocate(4 * sizeof *queue.nodes);
    shmem_int_p(&queue.nodes[2].links[3], 1, FIXED ? right : 0);
    shmem_free(queue.nodes);
}

static void *allocate_zeros(size_t bytes)
{
    void *block = shmem_malloc(bytes);
    memset(block, 0, bytes);
    shmem_barrier_all();
    return block;
}

HAZARD(block_that_a_helper_returns_later, "error 'cells[3]' (allocated at hazards.c:")
{
    long *cells = allocate_zeros(4 * sizeof *cells);
    shmem_long_p(&cells[3], 1, FIXED ? right : 0);
    shmem_free(cells);
}

static struct queue *make_queue(void)
{
    static struct queue queue;
    void *nodes = shmem_calloc(5, sizeof *queue.nodes);
    queue.nodes = nodes;
    return &queue;
}

HAZARD(block_of_a_constructor, "error of a 100-byte heap block")
{
    struct queue *queue = make_queue();
    shmem_int_p(&queue->nodes[0].key, 1, FIXED ? right : 0);
    shmem_free(queue->nodes);
}

HAZARD(context_on_a_team_that_reserved_none, "warning reserved no contexts")
{
    shmem_team_t team;
    shmem_ctx_t context;
    shmem_team_config_t config = {.num_contexts = FIXED};
    shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, npes, &config, SHMEM_TEAM_NUM_CONTEXTS, &team);
    CHECK_EQUAL(shmem_team_create_ctx(team, 0, &context), 0);
    shmem_ctx_destroy(context);
    shmem_team_destroy(team);
}

static char text[32] = "12 words";

#define THROUGH_LIBC(name, call)                     \
    HAZARD(through_##name, "error 'text")            \
    {                                                \
        if (me == 0) shmem_char_p(&text[1], '3', 1); \
        if (FIXED) shmem_barrier_all();              \
        if (me == 1) seen = (long)(call);            \
    }
THROUGH_LIBC(strchrnul, strchrnul(text, 'w'))
THROUGH_LIBC(strtoimax, strtoimax(text, NULL, 10))
THROUGH_LIBC(gethostname, gethostname(text, sizeof text))
THROUGH_LIBC(access, access(text, F_OK))
THROUGH_LIBC(wmemchr, wmemchr((const wchar_t *)text, 0, 1))

/* The threads take turns by relaxed atomics, which order nothing. */
static atomic_int step;
static void take_step(void) { atomic_fetch_add_explicit(&step, 1, memory_order_relaxed); }
static void await_step(int count)
{
    while (atomic_load_explicit(&step, memory_order_relaxed) < count) sleep_ms(1);
}

static void run_beside(void *(*first)(void *), void (*second)(void))
{
    pthread_t thread;
    pthread_create(&thread, NULL, first, NULL);
    await_step(1);
    second();
    pthread_join(thread, NULL);
}

static void get_cell(void) { CHECK_EQUAL(shmem_long_g(&cell, me), 1); }

static pthread_rwlock_t table_lock = PTHREAD_RWLOCK_INITIALIZER;

static void *store_under_lock(void *unused)
{
    (FIXED ? pthread_rwlock_wrlock : pthread_rwlock_rdlock)(&table_lock);
    cell = 1;
    pthread_rwlock_unlock(&table_lock);
    take_step();
    return unused;
}

static void get_as_a_reader(void)
{
    pthread_rwlock_rdlock(&table_lock);
    get_cell();
    pthread_rwlock_unlock(&table_lock);
}

HAZARD(two_readers_of_a_lock, "error thread 0's shmem_long_g (a read) races with PE")
{
    run_beside(store_under_lock, get_as_a_reader);
}

static void *store_near_a_fence(void *unused)
{
    if (!FIXED) atomic_thread_fence(memory_order_release);
    cell = 1;
    if (FIXED) atomic_thread_fence(memory_order_release);
    take_step();
    return unused;
}

static void get_after_a_fence(void)
{
    atomic_thread_fence(memory_order_acquire);
    get_cell();
}

HAZARD(fence_before_the_store, "error thread 1's store")
{
    run_beside(store_near_a_fence, get_after_a_fence);
}

static int pipe_ends[2];

static void *store_and_write(void *unused)
{
    cell = 1;
    CHECK_EQUAL(write(pipe_ends[1], "", 1), 1);
    take_step();
    return unused;
}

static void read_and_get(void)
{
    if (FIXED) CHECK_EQUAL(read(pipe_ends[0], &(char){0}, 1), 1);
    get_cell();
}

HAZARD(pipe_left_unread, "error thread 1's store")
{
    CHECK_EQUAL(pipe(pipe_ends), 0);
    run_beside(store_and_write, read_and_get);
}

HAZARD(tasks_that_depend_on_other_things, "error races with")
{
    static char variables[2];
    size_t awaited = !FIXED;
#pragma omp parallel num_threads(2)
    if (omp_get_thread_num() == 0) {
#pragma omp task depend(out : variables[0])
        {
            cell = 1;
            take_step();
        }
        await_step(1);
        sleep_ms(20);
#pragma omp task depend(in : variables[awaited]) if (0)
        get_cell();
    }
    (void)variables, (void)awaited;
}

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static shmem_ctx_t shared_context = SHMEM_CTX_DEFAULT;

static void call_in_turn(void)
{
    if (FIXED) pthread_mutex_lock(&mutex);
    shmem_ctx_long_atomic_inc(shared_context, &cell, 0);
    if (FIXED) pthread_mutex_unlock(&mutex);
}

static void *call_first(void *unused)
{
    call_in_turn();
    take_step();
    return unused;
}

DEFINE_CASE(serialized_by_luck, "warning SHMEM_THREAD_SERIALIZED", true)
{
    shmem_init_thread(SHMEM_THREAD_SERIALIZED, &(int){0});
    run_beside(call_first, call_in_turn);
    shmem_finalize();
}

HAZARD(serialized_context_shared_by_luck, "warning SHMEM_CTX_SERIALIZED")
{
    CHECK_EQUAL(shmem_ctx_create(SHMEM_CTX_SERIALIZED, &shared_context), 0);
    run_beside(call_first, call_in_turn);
    shmem_ctx_destroy(shared_context);
}
