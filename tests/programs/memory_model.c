/* One rule of the memory model per case, on three PEs. Each races unless given an argument. */
#include "cases.h"

#include <omp.h>
#include <pthread.h>

#define FIXED (*argument != '\0')

static long cell, flag, lock;
static volatile long seen;

static void put(shmem_ctx_t ctx, int pe) { shmem_ctx_long_p(ctx, &cell, 1, pe); /* RACE */ }
static void load(void) { seen = cell; /* RACE */ }
static void await_flag(void) { shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1); }

CASE(a_fence_orders_only_one_target)
{
    if (me == 0) {
        put(SHMEM_CTX_DEFAULT, 1);
        (FIXED ? shmem_quiet : shmem_fence)();
        shmem_long_atomic_set(&flag, 1, 2);
    } else if (me == 2) {
        await_flag();
        seen = shmem_long_g(&cell, 1); /* RACE */
    }
}

CASE(a_fence_orders_only_its_context)
{
    shmem_ctx_t ctx = SHMEM_CTX_DEFAULT;
    if (!FIXED) shmem_ctx_create(0, &ctx);
    put(ctx, right);
    shmem_fence();
    shmem_long_atomic_set(&flag, 1, right);
    await_flag();
    load();
}

CASE(a_quiet_of_some_pes_completes_no_others)
{
    put(SHMEM_CTX_DEFAULT, right);
    shmem_pe_quiet(FIXED ? &right : &left, 1);
    shmem_sync_all();
    load();
}

CASE(a_signal_covers_only_its_own_data)
{
    static uint64_t signal;
    put(SHMEM_CTX_DEFAULT, right);
    if (FIXED) shmem_fence();
    shmem_long_put_signal(&flag, &lock, 1, &signal, 1, SHMEM_SIGNAL_SET, right);
    shmem_signal_wait_until(&signal, SHMEM_CMP_EQ, 1);
    seen = flag;
    load();
}

CASE(a_team_synchronises_only_its_members)
{
    shmem_team_t team = split_world(0, 1, FIXED ? 3 : 2);
    if (me == 0) put(SHMEM_CTX_DEFAULT, 2);
    shmem_quiet();
    if (team) shmem_team_sync(team);
    if (me == 2) load();
}

CASE(only_the_same_lock_excludes)
{
    static long locks[3];
    shmem_set_lock(&locks[FIXED ? 0 : me]);
    if (me == 0) load();
    else if (me == 1) put(SHMEM_CTX_DEFAULT, 0);
    shmem_clear_lock(&locks[FIXED ? 0 : me]);
}

CASE(atomics_agree_only_in_one_type)
{
    if (me || FIXED) shmem_long_atomic_inc(&cell, 0); /* RACE */
    else shmem_int_atomic_inc((int *)&cell, 0);       /* RACE */
}

CASE(atomics_agree_only_in_one_domain)
{
    shmem_ctx_t ctx;
    shmem_team_create_ctx(FIXED ? SHMEM_TEAM_WORLD : SHMEM_TEAM_SHARED, 0, &ctx);
    if (me) shmem_long_atomic_inc(&cell, 0);       /* RACE */
    else shmem_ctx_long_atomic_inc(ctx, &cell, 0); /* RACE */
}

/* Long enough for the detector to take them as a burst. Only the last goes to `bin`. */
static _Alignas(64) int bins[1024];
static void count_at_length(int bin, int pe)
{
    for (volatile int i = 10000; i >= 0; i--)
        shmem_int_atomic_inc(&bins[i ? i % 800 : bin], i ? i % npes : pe); /* RACE */
}

CASE(a_burst_races_only_on_the_elements_that_it_touched)
{
    if (me == 0) count_at_length(901, 1);
    else if (me == 1) seen = bins[FIXED ? 902 : 901]; /* RACE */
    else seen = bins[901];
}

CASE(a_burst_needs_completing)
{
    count_at_length(999, right);
    (FIXED ? shmem_barrier_all : shmem_sync_all)();
    seen = bins[999]; /* RACE */
}

CASE(a_fence_orders_a_burst)
{
    count_at_length(901, right);
    if (FIXED) shmem_fence();
    static _Alignas(64) long own_line[8];
    shmem_long_atomic_set(own_line, 1, right);
    shmem_long_wait_until(own_line, SHMEM_CMP_EQ, 1);
    seen = bins[901]; /* RACE */
}

/* These take turns with relaxed atomics, which order nothing as far as the detector knows. */
static atomic_int steps;
static atomic_int *steps_of_all(void) { return shmem_ptr(&steps, 0); }
static void take_step(void) { atomic_fetch_add_explicit(steps_of_all(), 1, memory_order_relaxed); }
static void await_steps(int count)
{
    while (atomic_load_explicit(steps_of_all(), memory_order_relaxed) < count) sleep_ms(1);
}

/* PE 1 reads a burst's last atomic, while the burst is still open or once it has ended. */
static void read_after_burst(bool while_open)
{
    if (me == 0) {
        cell = 1; /* RACE */
        shmem_fence();
        count_at_length(901, 1);
        if (!while_open) shmem_fence();
        take_step();
        await_steps(2);
    } else if (me == 1) {
        await_steps(1);
        if (FIXED) {
            shmem_int_wait_until(&bins[901], SHMEM_CMP_EQ, 1);
            seen = bins[901];
        }
        seen = shmem_long_g(&cell, 0); /* RACE */
        take_step();
    }
}

CASE(an_open_burst_synchronises) { read_after_burst(true); }
CASE(an_ended_burst_synchronises) { read_after_burst(false); }

CASE(a_store_amid_a_burst_is_published_by_it)
{
    if (me == 0) {
        for (volatile int i = 10000; i >= 0; i--) {
            if (i == 1) cell = 1; /* RACE */
            if (i == 1 && FIXED) shmem_fence();
            shmem_int_atomic_inc(&bins[!i], 1);
        }
        take_step();
        await_steps(2);
    } else if (me == 1) {
        await_steps(1);
        if (FIXED) shmem_int_wait_until(&bins[1], SHMEM_CMP_EQ, 1);
        shmem_long_p(&flag, 1, me);    /* so that the get is not of the same moment as the wait */
        seen = shmem_long_g(&cell, 0); /* RACE */
        take_step();
    }
}

CASE(a_burst_passes_on_what_its_word_had_published)
{
    if (me == 2) {
        cell = 1; /* RACE */
        shmem_fence();
        shmem_int_atomic_inc(&bins[901], 1);
        take_step();
    } else if (me == 0) {
        await_steps(1);
        count_at_length(901, 1);
        /* These crowd PE 2's atomic out of the history. */
        for (int bin = 902; bin < 908; bin++) shmem_int_atomic_inc(&bins[bin], 1);
        take_step();
    } else {
        await_steps(2);
        if (FIXED) shmem_int_wait_until(&bins[901], SHMEM_CMP_EQ, 2);
        seen = shmem_long_g(&cell, 2); /* RACE */
    }
}

CASE(a_fence_does_not_complete_a_get)
{
    long copy[4], again[4];
    static long remote[4];
    shmem_long_get_nbi(copy, remote, 4, right); /* RACE */
    (FIXED ? shmem_quiet : shmem_fence)();
    memcpy(again, copy, sizeof copy); /* RACE */
    seen = again[0];
    shmem_quiet();
}

CASE(a_store_through_shmem_ptr_counts)
{
    *(long *)shmem_ptr(&cell, right) = 1; /* RACE */
    if (FIXED) shmem_free(shmem_malloc(1));
    load();
}

CASE(a_collective_reads_its_source)
{
    put(SHMEM_CTX_DEFAULT, right);
    if (FIXED) shmem_barrier_all();
    shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &flag, &cell, 1); /* RACE */
}

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static _Atomic int done;

static void put_to_self(void)
{
    put(SHMEM_CTX_DEFAULT, me);
    shmem_quiet();
}

static void *put_under_mutex(void *unused)
{
    pthread_mutex_lock(&mutex);
    put_to_self();
    pthread_mutex_unlock(&mutex);
    atomic_store_explicit(&done, 1, memory_order_release);
    return unused;
}

CASE(threads_synchronise_by_joining)
{
    pthread_t thread;
    pthread_create(&thread, NULL, put_under_mutex, NULL);
    if (!FIXED) load();
    pthread_join(thread, NULL);
    load();
}

CASE(threads_synchronise_by_mutex)
{
    pthread_t thread;
    pthread_create(&thread, NULL, put_under_mutex, NULL);
    if (FIXED) pthread_mutex_lock(&mutex);
    load();
    if (FIXED) pthread_mutex_unlock(&mutex);
    pthread_join(thread, NULL);
}

CASE(threads_synchronise_by_acquiring)
{
    pthread_t thread;
    pthread_create(&thread, NULL, put_under_mutex, NULL);
    while (!atomic_load_explicit(&done, memory_order_relaxed)) sleep_ms(1);
    if (FIXED) CHECK(atomic_load_explicit(&done, memory_order_acquire));
    load();
    pthread_join(thread, NULL);
}

CASE(openmp_barriers)
{
#pragma omp parallel num_threads(2)
    {
        if (omp_get_thread_num() == 0) put_to_self();
        if (FIXED) {
#pragma omp barrier
        }
        if (omp_get_thread_num() == 1) load();
    }
}

CASE(openmp_sections)
{
#pragma omp parallel sections num_threads(2)
    {
#pragma omp section
        put_to_self();
#pragma omp section
        if (!FIXED) load();
    }
    load();
}

CASE(openmp_ordered)
{
#pragma omp parallel for ordered schedule(static, 1) num_threads(2)
    for (int i = 0; i < 2; i++) {
        if (i == 1 && !FIXED) load();
#pragma omp ordered
        (i ? load : put_to_self)();
    }
}

CASE(openmp_tasks)
{
#pragma omp parallel num_threads(2)
#pragma omp single
    {
#pragma omp task
        {
            put_to_self();
            atomic_store_explicit(&done, 1, memory_order_relaxed);
        }
        while (!atomic_load_explicit(&done, memory_order_relaxed)) sleep_ms(1);
        if (FIXED) {
#pragma omp taskwait
        }
        load();
    }
}

static uint64_t count;

CASE(a_wait_needs_only_enough_additions)
{
    if (me == 0) {
        for (int round = 0; round < 2; round++) {
            if (round == 1) put(SHMEM_CTX_DEFAULT, 1);
            shmem_fence();
            shmem_uint64_atomic_inc(&count, 1);
        }
    } else if (me == 1) {
        sleep_ms(50);
        shmem_uint64_wait_until(&count, SHMEM_CMP_GE, FIXED ? 2 : 1);
        load();
    }
}

CASE(a_signal_tells_only_as_much_as_its_value)
{
    if (me == 0) {
        shmem_signal_set(&count, 1, 1);
        put(SHMEM_CTX_DEFAULT, 1);
        shmem_fence();
        shmem_signal_set(&count, 2, 1);
    } else if (me == 1) {
        sleep_ms(50);
        uint64_t value = shmem_signal_wait_until(&count, SHMEM_CMP_GE, 1);
        if (!FIXED || value == 2) load();
    }
}

CASE(a_fence_on_a_context_without_stores_orders_none)
{
    shmem_ctx_t ctx;
    shmem_ctx_create(FIXED ? 0 : SHMEM_CTX_NOSTORE, &ctx);
    put(ctx, right);
    shmem_ctx_fence(ctx);
    *(volatile long *)shmem_ptr(&cell, right) = 2; /* RACE */
}

CASE(an_unrolled_loop_keeps_each_element)
{
    static long array[4096];
    for (size_t i = 0; i < SOLO_COUNT(array); i += 4) {
        array[i] = 1;
        array[i + 2] = 1; /* RACE */
    }
    seen = shmem_long_g(&array[FIXED ? 2049 : 2050], right); /* RACE */
}

CASE(printing_reads_as_far_as_the_precision)
{
    static char text[16] = "0123456789", copy[32];
    shmem_char_p(&text[6], 'x', right);                                              /* RACE */
    snprintf(copy, sizeof copy, "%5.1f %*ld %.*s", 1.0, 3, 4L, FIXED ? 6 : 7, text); /* RACE */
}

CASE(scanning_writes_each_place)
{
    static int numbers[2];
    seen = shmem_int_g(&numbers[1], right); /* RACE */
    /* NOLINTNEXTLINE(cert-err34-c): this call is the subject. */
    CHECK(sscanf(FIXED ? "a 1" : "a 1 2", "%*[a-z] %d %d", numbers, numbers + 1)); /* RACE */
}
