/* Shows the race detector how MPI's collectives and messages order the PEs.
 *
 * The nth message from one PE to another with one tag is an object that the sender releases and the
 * receiver acquires. So is each member's entry into a communicator's nth collective. A rank in
 * MPI_COMM_WORLD is the PE's number. We need no mpi.h, since there are two binary interfaces: Open
 * MPI's, whose handles are pointers, and MPICH's, whose handles are ints. */
#include "intercept/stand_ins.h"
#include "observe/race/objects.h"
#include "observe/race/port.h"
#include "observe/race/race.h"
#include "pe/map.h"
#include "pe/report.h"

#include <dlfcn.h>
#include <stdlib.h>

typedef uintptr_t word;
/* No routine that we call has more arguments, and each is an integer or a pointer. */
struct arguments {
    word list[12];
};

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
    communicator->hash = 0;
    for (int i = 0; i < communicator->size; i++)
        communicator->hash = solo_mix(communicator->hash + 1 + (uint64_t)communicator->pes[i]);
    return true;
}

static struct solo_map counts, requests;
static solo_spinlock lock;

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

static uint64_t channel_to(const struct communicator *communicator, int sender, int receiver,
                           int tag)
{
    return solo_mix(
        solo_mix(communicator->hash + (uint64_t)sender * MOST_RANKS + (uint64_t)receiver) +
        (uint64_t)tag);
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
    bool is_unknown; /* as for a nonblocking receive from any source */
};

static void acquire(struct completion completion)
{
    if (!completion.is_unknown && completion.first == completion.end) return;
    solo_race_flush();
    SOLO_WITH_ACTOR(actor) {
        if (completion.is_unknown) solo_race_actor_trust(actor);
        for (int rank = completion.first; rank < completion.end; rank++)
            solo_object_acquire(actor, key_of(completion.use, rank));
    }
}

static word request_at(word list, size_t index)
{
    return open_mpi_world() ? ((const word *)list)[index] : ((const uint32_t *)list)[index];
}

static void acquire_later(struct completion completion, word request)
{
    solo_spin_lock(&lock);
    *(struct completion *)solo_map_obtain(&requests, request_at(request, 0), sizeof completion) =
        completion;
    solo_spin_unlock(&lock);
}

static void note_sending(word handle, int receiver, int tag)
{
    struct communicator all;
    if (receiver >= 0 && describe(handle, &all))
        release(key_of(next_on(channel_to(&all, all.rank, receiver, tag), true), all.rank));
}

static struct completion receipt(word handle, int sender, int tag)
{
    struct communicator all;
    int nobody = open_mpi_world() ? -2 : -1;
    if (sender == nobody || !describe(handle, &all)) return (struct completion){0};
    if (sender < 0 || tag < 0) return (struct completion){.is_unknown = true};
    return (struct completion){next_on(channel_to(&all, sender, all.rank, tag), false), sender,
                               sender + 1};
}

/* The status says whom a message has come from, so a call that ignores it gets ours. */
static int receive(int (*real)(const word *), word *in, size_t communicator)
{
    int own_status[8];
    word *status = &in[communicator + 1];
    word given = *status;
    if (given <= 1) *status = (word)own_status;
    int error = real(in);
    const int *source_and_tag = (const int *)*status + (open_mpi_world() ? 0 : 2);
    if (!error) acquire(receipt(in[communicator], source_and_tag[0], source_and_tag[1]));
    *status = given;
    return error;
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

/* A request that has completed is set to the null one. */
static int complete(int (*real)(const word *), const word *in, size_t count, word list)
{
    word *before = solo_resize(NULL, count * sizeof *before);
    for (size_t i = 0; i < count; i++) before[i] = request_at(list, i);
    int error = real(in);
    for (size_t i = 0; i < count; i++) {
        if (request_at(list, i) == before[i]) continue;
        solo_spin_lock(&lock);
        const struct completion *found = solo_map_find(&requests, before[i]);
        struct completion completion = found ? *found : (struct completion){0};
        if (found) solo_map_remove(&requests, before[i]);
        solo_spin_unlock(&lock);
        acquire(completion);
    }
    free(before);
    return error;
}

#define STAND_IN(name, ...)                                                                 \
    static int real_##name(const word *in) { return MPI_WITH("MPI_" #name, in); }           \
    static int name(word a, word b, word c, word d, word e, word f, word g, word h, word i, \
                    word j, word k, word l)                                                 \
    {                                                                                       \
        word in[] = {a, b, c, d, e, f, g, h, i, j, k, l};                                   \
        int (*real)(const word *) = real_##name;                                            \
        __VA_ARGS__                                                                         \
    }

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
#define COLLECTIVE(name, nonblocking, flow, position)                                           \
    STAND_IN(name, struct completion completion = enter_collective(flow, &in[position]);        \
             int error = real(in); acquire(completion); return error;)                          \
    STAND_IN(nonblocking, struct completion completion = enter_collective(flow, &in[position]); \
             int error = real(in); if (!error) acquire_later(completion, in[(position) + 1]);   \
             return error;)
COLLECTIVES(COLLECTIVE)

#define SENDS(X) \
    X(Send)      \
    X(Ssend)     \
    X(Bsend)     \
    X(Rsend)     \
    X(Isend)     \
    X(Issend)    \
    X(Ibsend)    \
    X(Irsend)
#define SEND(name) STAND_IN(name, note_sending(in[5], (int)d, (int)e); return real(in);)
SENDS(SEND)
#define WAITS(X) \
    X(Waitall)   \
    X(Waitany)   \
    X(Waitsome)  \
    X(Testall)   \
    X(Testany)   \
    X(Testsome)
#define WAIT(name) STAND_IN(name, return complete(real, in, (size_t)((int)a > 0 ? (int)a : 0), b);)
WAITS(WAIT)
STAND_IN(Wait, return complete(real, in, 1, a);)
STAND_IN(Test, return complete(real, in, 1, a);)
STAND_IN(Recv, return receive(real, in, 5);)
STAND_IN(Irecv, int error = real(in); if (!error) acquire_later(receipt(in[5], (int)d, (int)e), g);
         return error;)
STAND_IN(Sendrecv_replace, note_sending(h, (int)d, (int)e); return receive(real, in, 7);)
STAND_IN(Sendrecv, note_sending(k, (int)d, (int)e); return receive(real, in, 10);)

#define ENTRY(name) {"MPI_" #name, (void (*)(void))(name)},
#define ENTRIES(name, nonblocking, ...) ENTRY(name) ENTRY(nonblocking)
#define OTHERS(X) \
    X(Wait)       \
    X(Test)       \
    X(Recv)       \
    X(Irecv)      \
    X(Sendrecv)   \
    X(Sendrecv_replace)

struct solo_stand_ins solo_mpi_stand_ins(void)
{
    static struct solo_redirection list[] = {COLLECTIVES(ENTRIES) SENDS(ENTRY) WAITS(ENTRY)
                                                 OTHERS(ENTRY)};
    return SOLO_STAND_INS(list);
}
