/* Shows the race detector how MPI's collectives and messages order the PEs.
 *
 * The nth message from one PE to another with one tag and communicator is an object that the sender
 * releases and the receiver acquires. So is each member's entry into a communicator's nth
 * collective. A rank in MPI_COMM_WORLD is the PE's number. We need no mpi.h, since there are two
 * binary interfaces: Open MPI's, whose handles are pointers, and MPICH's, whose handles are ints.
 */
#include "intercept/stand_ins.h"
#include "observe/race/objects.h"
#include "observe/race/race.h"
#include "pe/map.h"
#include "pe/port.h"
#include "pe/report.h"

#include <dlfcn.h>
#include <stdlib.h>

typedef uintptr_t word;
/* No routine that we call has more arguments, and each is an integer or a pointer. */
struct arguments {
    word list[12];
};

typedef int real_call(const word *in);

static int call(const char *name, void *_Atomic *cache, const word *in)
{
    int (*function)(word, word, word, word, word, word, word, word, word, word, word, word) =
        solo_real_function(name, cache);
    return function(in[0], in[1], in[2], in[3], in[4], in[5], in[6], in[7], in[8], in[9], in[10],
                    in[11]);
}
#define MPI_WITH(name, in)          \
    __extension__({                 \
        static void *_Atomic cache; \
        call(name, &cache, in);     \
    })
#define PMPI(name, ...) MPI_WITH("PMPI_" #name, ((struct arguments){{__VA_ARGS__}}).list)

/* Objects come round again after this many, so that the detector's memory stays bounded. */
enum { NUMBERS = 1024, MOST_RANKS = SOLO_MAX_RACE_PES };

static word open_mpi_world(void)
{
    static _Atomic word world = 1;
    if (world == 1) world = (word)dlsym(RTLD_DEFAULT, "ompi_mpi_comm_world");
    return world;
}

/* Those that have the same members differ in these numbers, which are the same on every member. */
static struct solo_map communicator_numbers;
static struct solo_map counts, requests;
static solo_spinlock lock;

/* MPICH's handles fill only half a word. */
static word as_key(word handle) { return open_mpi_world() ? handle : (uint32_t)handle; }

struct communicator {
    int size, rank, pes[MOST_RANKS];
    uint64_t hash;
};

/* Returns false if there is nothing that we can follow. */
static bool describe(word handle, struct communicator *communicator)
{
    enum { MPICH_WORLD = 0x44000000 };
    word group = 0, world = 0;
    int ranks[MOST_RANKS], is_between_groups = 0;
    if (!shmemx_race_port.on || !solo.depth) return false;
    PMPI(Comm_test_inter, handle, (word)&is_between_groups);
    PMPI(Comm_size, handle, (word)&communicator->size);
    PMPI(Comm_rank, handle, (word)&communicator->rank);
    if (is_between_groups || communicator->size > solo.npes) return false;
    for (int i = 0; i < communicator->size; i++) ranks[i] = i;
    PMPI(Comm_group, handle, (word)&group);
    PMPI(Comm_group, open_mpi_world() ? open_mpi_world() : MPICH_WORLD, (word)&world);
    PMPI(Group_translate_ranks, group, (word)communicator->size, (word)ranks, world,
         (word)communicator->pes);
    PMPI(Group_free, (word)&group);
    PMPI(Group_free, (word)&world);
    solo_spin_lock(&lock);
    const uint64_t *number = solo_map_find(&communicator_numbers, as_key(handle));
    communicator->hash = number ? *number : 0;
    solo_spin_unlock(&lock);
    for (int i = 0; i < communicator->size; i++)
        communicator->hash = solo_mix(communicator->hash + 1 + (uint64_t)communicator->pes[i]);
    return true;
}

/* Names the next use of a channel by this PE. */
static uint64_t next_on(uint64_t channel, bool sends)
{
    solo_spin_lock(&lock);
    uint64_t number = (*(uint64_t *)solo_map_obtain(&counts, channel + sends, sizeof number))++;
    solo_spin_unlock(&lock);
    return solo_mix(channel + number % NUMBERS);
}

static uint64_t key_of(uint64_t use, int sender)
{
    return solo_object_key(SOLO_MESSAGE_OBJECT, solo_mix(use + (uint64_t)sender) >> 4);
}

static void release(uint64_t key)
{
    solo_race_flush();
    SOLO_WITH_ACTOR(actor) solo_object_release(actor, key, 0);
}

/* What the end of a call comes after: the entry of the ranks from `first` up to `end`. */
struct completion {
    uint64_t use;
    int first, end;
};

static void acquire(struct completion completion)
{
    if (completion.first == completion.end) return;
    solo_race_flush();
    SOLO_WITH_ACTOR(actor) {
        for (int rank = completion.first; rank < completion.end; rank++)
            solo_object_acquire(actor, key_of(completion.use, rank));
    }
}

static word handle_at(word list, size_t index)
{
    return open_mpi_world() ? ((const word *)list)[index] : ((const uint32_t *)list)[index];
}

/* One end of a message. A negative peer or tag stands for any, or for nobody. */
struct envelope {
    bool is_followed;
    uint64_t communicator;
    int rank, peer, tag;
};

static struct envelope envelope_of(word handle, word peer, word tag)
{
    struct communicator all;
    if (!describe(handle, &all)) return (struct envelope){0};
    return (struct envelope){true, all.hash, all.rank, (int)peer, (int)tag};
}

static bool is_exact(struct envelope envelope)
{
    return envelope.is_followed && envelope.peer >= 0 && envelope.tag >= 0;
}

static uint64_t next_message(struct envelope envelope, bool sends)
{
    uint64_t sender = (uint64_t)(sends ? envelope.rank : envelope.peer),
             receiver = (uint64_t)(sends ? envelope.peer : envelope.rank);
    return next_on(solo_mix(solo_mix(envelope.communicator + sender * MOST_RANKS + receiver) +
                            (uint64_t)envelope.tag),
                   sends);
}

static void note_sending(struct envelope envelope)
{
    if (is_exact(envelope)) release(key_of(next_message(envelope, true), envelope.rank));
}

static struct completion receipt(struct envelope envelope)
{
    if (!is_exact(envelope)) return (struct completion){0};
    return (struct completion){next_message(envelope, false), envelope.peer, envelope.peer + 1};
}

/* A status says whom a message has come from, so a call that ignores it gets ours. */
enum { MOST_STATUS_BYTES = 32 };
static size_t status_bytes(void) { return open_mpi_world() ? 24 : 20; }
static bool is_ignored(word status) { return status <= 1; }

static struct completion receipt_by_status(struct envelope envelope, word status)
{
    const int *source_and_tag = (const int *)status + (open_mpi_world() ? 0 : 2);
    envelope.peer = source_and_tag[0];
    envelope.tag = source_and_tag[1];
    return receipt(envelope);
}

static int receive(real_call *real, word *in, size_t communicator)
{
    word own_status[MOST_STATUS_BYTES / sizeof(word)];
    word *status = &in[communicator + 1];
    word given = *status;
    if (is_ignored(given)) *status = (word)own_status;
    int error = real(in);
    if (!error) acquire(receipt_by_status(envelope_of(in[communicator], 0, 0), *status));
    *status = given;
    return error;
}

struct request {
    struct envelope envelope;
    struct completion completion;
    bool sends, is_persistent;
    bool needs_status; /* it is a receive that has started, from any source or with any tag */
};

static void keep(word handle, struct request request)
{
    solo_spin_lock(&lock);
    *(struct request *)solo_map_obtain(&requests, handle, sizeof request) = request;
    solo_spin_unlock(&lock);
}

static struct request take(word handle)
{
    solo_spin_lock(&lock);
    const struct request *found = solo_map_find(&requests, handle);
    struct request request = found ? *found : (struct request){0};
    if (found) solo_map_remove(&requests, handle);
    solo_spin_unlock(&lock);
    return request;
}

static struct request started(struct request request)
{
    if (request.sends) note_sending(request.envelope);
    else request.completion = receipt(request.envelope);
    request.needs_status = !request.sends && !is_exact(request.envelope);
    return request;
}

/* For the routines whose arguments are those of MPI_Irecv. */
static int make_request(real_call *real, const word *in, struct request request)
{
    request.envelope = envelope_of(in[5], in[3], in[4]);
    if (!request.is_persistent) request = started(request);
    int error = real(in);
    if (!error) keep(handle_at(in[6], 0), request);
    return error;
}

static int start(real_call *real, const word *in, int count, word list)
{
    struct request *all = solo_resize(NULL, (size_t)solo_max(count, 1) * sizeof *all);
    for (int i = 0; i < count; i++) all[i] = started(take(handle_at(list, (size_t)i)));
    int error = real(in); /* which may give a request a new handle */
    for (int i = 0; i < count; i++) keep(handle_at(list, (size_t)i), all[i]);
    free(all);
    return error;
}

static void finish(word handle, word status)
{
    struct request request = take(handle);
    acquire(request.needs_status ? receipt_by_status(request.envelope, status)
                                 : request.completion);
    if (request.is_persistent)
        keep(handle,
             (struct request){request.envelope, .sends = request.sends, .is_persistent = true});
}

/* Where a routine that waits or tests has each argument, or 0 if it has none. */
struct waiting {
    size_t list, flag, done_count, indices, statuses;
};

static int complete(real_call *real, word *in, struct waiting at)
{
    int count = at.list ? (int)in[0] : 1;
    if (count < 1) return real(in);
    /* A request that has completed is set to the null one. */
    word *before = solo_resize(NULL, (size_t)count * (sizeof *before + MOST_STATUS_BYTES));
    for (int i = 0; i < count; i++) before[i] = handle_at(in[at.list], (size_t)i);
    if (is_ignored(in[at.statuses])) in[at.statuses] = (word)(before + count);
    int error = real(in);
    int done = error || (at.flag && !*(int *)in[at.flag]) ? 0
               : at.done_count                            ? *(int *)in[at.done_count]
               : at.indices                               ? 1
                                                          : count;
    for (int i = 0; i < done; i++) {
        int index = at.indices ? ((int *)in[at.indices])[i] : i;
        if (index >= 0) finish(before[index], in[at.statuses] + (size_t)i * status_bytes());
    }
    free(before);
    return error;
}

/* Every member of the parent makes the same calls on it, in the same order. */
static int make_communicator(real_call *real, const word *in, size_t result)
{
    struct communicator parent;
    int error = real(in);
    if (error || !describe(in[0], &parent)) return error;
    uint64_t number = next_on(parent.hash, true);
    solo_spin_lock(&lock);
    *(uint64_t *)solo_map_obtain(&communicator_numbers, handle_at(in[result], 0), sizeof number) =
        number;
    solo_spin_unlock(&lock);
    return error;
}

static void forget_communicator(word handle)
{
    solo_spin_lock(&lock);
    if (solo_map_find(&communicator_numbers, handle))
        solo_map_remove(&communicator_numbers, handle);
    solo_spin_unlock(&lock);
}

enum flow { ALL_TO_ALL, FROM_ROOT, TO_ROOT, FROM_LOWER };

/* A collective's root comes just before its communicator. */
static struct completion enter_collective(enum flow flow, const word *communicator)
{
    struct communicator all;
    if (!describe(*communicator, &all)) return (struct completion){0};
    struct completion completion = {next_on(all.hash, false), 0, all.size};
    int root = flow == FROM_ROOT || flow == TO_ROOT ? (int)communicator[-1] : 0;
    release(key_of(completion.use, all.rank));
    if (flow == FROM_ROOT) completion = (struct completion){completion.use, root, root + 1};
    if (flow == FROM_LOWER) completion.end = all.rank;
    if (flow == TO_ROOT && all.rank != root) completion.end = 0;
    return completion;
}

/* One routine of MPI may call another, which then means nothing more. */
static int enter(int (*follow)(real_call *, word *), real_call *real, word *in)
{
    static SOLO_THREAD_LOCAL bool is_inside;
    if (is_inside) return real(in);
    is_inside = true;
    int error = follow(real, in);
    is_inside = false;
    return error;
}

#define UNDER_NAME(symbol, follow)                                                          \
    static int real_##symbol(const word *in) { return MPI_WITH(#symbol, in); }              \
    static int for_##symbol(word a, word b, word c, word d, word e, word f, word g, word h, \
                            word i, word j, word k, word l)                                 \
    {                                                                                       \
        word in[] = {a, b, c, d, e, f, g, h, i, j, k, l};                                   \
        return enter(follow, real_##symbol, in);                                            \
    }
/* Fortran's bindings call the names with a P. */
#define STAND_IN(name, ...)                                                              \
    static int name(real_call *real, word *in){__VA_ARGS__} UNDER_NAME(MPI_##name, name) \
        UNDER_NAME(PMPI_##name, name)

/* X(blocking name, nonblocking name, how data flows, the position of its communicator) */
#define COLLECTIVES(X)                                            \
    X(Barrier, Ibarrier, ALL_TO_ALL, 0)                           \
    X(Bcast, Ibcast, FROM_ROOT, 4)                                \
    X(Scatter, Iscatter, FROM_ROOT, 7)                            \
    X(Scatterv, Iscatterv, FROM_ROOT, 8)                          \
    X(Gather, Igather, TO_ROOT, 7)                                \
    X(Gatherv, Igatherv, TO_ROOT, 8)                              \
    X(Reduce, Ireduce, TO_ROOT, 6)                                \
    X(Allreduce, Iallreduce, ALL_TO_ALL, 5)                       \
    X(Allgather, Iallgather, ALL_TO_ALL, 6)                       \
    X(Allgatherv, Iallgatherv, ALL_TO_ALL, 7)                     \
    X(Alltoall, Ialltoall, ALL_TO_ALL, 6)                         \
    X(Alltoallv, Ialltoallv, ALL_TO_ALL, 8)                       \
    X(Alltoallw, Ialltoallw, ALL_TO_ALL, 8)                       \
    X(Reduce_scatter, Ireduce_scatter, ALL_TO_ALL, 5)             \
    X(Reduce_scatter_block, Ireduce_scatter_block, ALL_TO_ALL, 5) \
    X(Scan, Iscan, FROM_LOWER, 5)                                 \
    X(Exscan, Iexscan, FROM_LOWER, 5)
#define COLLECTIVE(name, nonblocking, flow, position)                                            \
    STAND_IN(name, struct completion completion = enter_collective(flow, &in[position]);         \
             int error = real(in); acquire(completion); return error;)                           \
    STAND_IN(nonblocking, struct completion completion = enter_collective(flow, &in[position]);  \
             int error = real(in); if (!error) keep(handle_at(in[(position) + 1], 0),            \
                                                    (struct request){.completion = completion}); \
             return error;)
COLLECTIVES(COLLECTIVE)

#define SENDS(X) \
    X(Send)      \
    X(Ssend)     \
    X(Bsend)     \
    X(Rsend)
#define SEND(name) STAND_IN(name, note_sending(envelope_of(in[5], in[3], in[4])); return real(in);)
SENDS(SEND)

#define REQUESTS(X)                                     \
    X(Isend, .sends = true)                             \
    X(Issend, .sends = true)                            \
    X(Ibsend, .sends = true)                            \
    X(Irsend, .sends = true)                            \
    X(Irecv, .sends = false)                            \
    X(Send_init, .sends = true, .is_persistent = true)  \
    X(Ssend_init, .sends = true, .is_persistent = true) \
    X(Bsend_init, .sends = true, .is_persistent = true) \
    X(Rsend_init, .sends = true, .is_persistent = true) \
    X(Recv_init, .is_persistent = true)
#define REQUEST(name, ...) \
    STAND_IN(name, return make_request(real, in, (struct request){__VA_ARGS__});)
REQUESTS(REQUEST)

#define WAITS(X)                                                         \
    X(Wait, .statuses = 1)                                               \
    X(Test, .flag = 1, .statuses = 2)                                    \
    X(Waitall, .list = 1, .statuses = 2)                                 \
    X(Testall, .list = 1, .flag = 2, .statuses = 3)                      \
    X(Waitany, .list = 1, .indices = 2, .statuses = 3)                   \
    X(Testany, .list = 1, .indices = 2, .flag = 3, .statuses = 4)        \
    X(Waitsome, .list = 1, .done_count = 2, .indices = 3, .statuses = 4) \
    X(Testsome, .list = 1, .done_count = 2, .indices = 3, .statuses = 4)
#define WAIT(name, ...) STAND_IN(name, return complete(real, in, (struct waiting){__VA_ARGS__});)
WAITS(WAIT)

/* X(name, the position of the new communicator) */
#define MAKERS(X)            \
    X(Comm_dup, 1)           \
    X(Comm_dup_with_info, 2) \
    X(Comm_create, 2)        \
    X(Comm_split, 3)         \
    X(Comm_split_type, 4)    \
    X(Cart_create, 5)        \
    X(Cart_sub, 2)
#define MAKER(name, result) STAND_IN(name, return make_communicator(real, in, result);)
MAKERS(MAKER)

#define OTHERS(X)       \
    X(Recv)             \
    X(Sendrecv)         \
    X(Sendrecv_replace) \
    X(Start)            \
    X(Startall)         \
    X(Request_free)     \
    X(Comm_free)
STAND_IN(Recv, return receive(real, in, 5);)
STAND_IN(Sendrecv, note_sending(envelope_of(in[10], in[3], in[4])); return receive(real, in, 10);)
STAND_IN(Sendrecv_replace, note_sending(envelope_of(in[7], in[3], in[4]));
         return receive(real, in, 7);)
STAND_IN(Start, return start(real, in, 1, in[0]);)
STAND_IN(Startall, return start(real, in, (int)in[0], in[1]);)
STAND_IN(Request_free, take(handle_at(in[0], 0)); return real(in);)
STAND_IN(Comm_free, forget_communicator(handle_at(in[0], 0)); return real(in);)

#define ENTRY(name)                                 \
    {"MPI_" #name, (void (*)(void))for_MPI_##name}, \
        {"PMPI_" #name, (void (*)(void))for_PMPI_##name},
#define FIRST_ENTRY(name, ...) ENTRY(name)
#define ENTRIES(name, nonblocking, ...) ENTRY(name) ENTRY(nonblocking)

struct solo_stand_ins solo_mpi_stand_ins(void)
{
    static struct solo_redirection list[] = {COLLECTIVES(ENTRIES) SENDS(ENTRY) REQUESTS(
        FIRST_ENTRY) WAITS(FIRST_ENTRY) MAKERS(FIRST_ENTRY) OTHERS(ENTRY)};
    return SOLO_STAND_INS(list);
}
