/* The caches and clocks of the modelled machine. */
#include "machine.h"

#include "common.h"

#include <string.h>
#include <ucontext.h>

enum { LINE_BYTES = 64, STACK_BYTES = 256 << 10 };

/* Round figures. They decide which chain is the longest, and are no prediction. */
static const long latency_ns[DISTANCES] = {25, 100, 200};

struct line {
    struct path written;
    int writer;
    bool is_held[MOST_CORES];
    struct path arrival[MOST_CORES];
    long next_service[MOST_CORES]; /* by the first core of each cache */
};

static struct core {
    ucontext_t context;
    struct solo_location location;
    int first_of_cache;
    enum { RUNS, IDLES, HAS_ENDED } state;
    bool has_lost_a_line;
    struct path now, last_store, in_flight[MOST_IN_FLIGHT];
    char *stack;
} cores[MOST_CORES];

static int core_count, current;
static char *shared;
static struct line **lines;
static size_t line_count;
static struct path all_transfers;
static ucontext_t caller;
static void (*each_core_does)(int), (*on_entering)(int);

char *machine_build(const struct solo_location *locations, int count, size_t shared_bytes)
{
    core_count = count;
    for (int i = 0; i < count; i++) {
        cores[i].location = locations[i];
        cores[i].stack = allocate_zeroed(1, STACK_BYTES);
        while (memcmp(&locations[cores[i].first_of_cache], &locations[i], sizeof *locations) != 0)
            cores[i].first_of_cache++;
    }
    lines = allocate_zeroed(line_count = shared_bytes / LINE_BYTES, sizeof(struct line *));
    return shared = (char *)solo_round_up((uintptr_t)allocate_zeroed(1, shared_bytes + 4096), 4096);
}

static struct path later(struct path a, struct path b) { return b.ns > a.ns ? b : a; }

static enum distance distance_to(int other)
{
    struct solo_location here = cores[current].location, there = cores[other].location;
    return here.numa_node != there.numa_node ? BETWEEN_NODES
           : here.cache != there.cache       ? BETWEEN_CACHES
                                             : WITHIN_CACHE;
}

static int earliest(void)
{
    int best = cores[current].state == RUNS ? current : -1;
    for (int i = 0; i < core_count; i++)
        if (cores[i].state == RUNS && (best < 0 || cores[i].now.ns < cores[best].now.ns)) best = i;
    return best;
}

static void let_earlier_cores_run(void)
{
    if (earliest() != current) swapcontext(&cores[current].context, &caller);
}

static struct line *line_at(const volatile void *address)
{
    size_t index = ((uintptr_t)address - (uintptr_t)shared) / LINE_BYTES;
    if (index >= line_count) return NULL;
    return lines[index] ? lines[index] : (lines[index] = allocate_zeroed(1, sizeof(struct line)));
}

/* Stalls until the core may have another request in flight. */
static struct path *free_request(void)
{
    struct core *core = &cores[current];
    struct path *first = core->in_flight;
    for (struct path *other = first; other < core->in_flight + MOST_IN_FLIGHT; other++)
        if (other->ns < first->ns) first = other;
    core->now = later(core->now, *first);
    let_earlier_cores_run();
    return first;
}

/* When the line would arrive. One that nobody has comes from memory, which counts as near. */
static struct path transfer(struct line *line)
{
    int source = -1;
    for (int i = 0; i < core_count; i++)
        if (line->is_held[i] && (source < 0 || distance_to(i) < distance_to(source) ||
                                 (distance_to(i) == distance_to(source) &&
                                  line->arrival[i].ns < line->arrival[source].ns)))
            source = i;
    if (source < 0) source = current;
    struct path path = later(later(cores[current].now, line->written), line->arrival[source]);
    long *service = &line->next_service[cores[source].first_of_cache];
    if (path.ns < *service) path.ns = *service;
    *service = path.ns + SERVICE_NS;
    path.ns += latency_ns[distance_to(source)];
    path.transfers[distance_to(source)]++;
    all_transfers.transfers[distance_to(source)]++;
    return path;
}

void machine_prefetch(const volatile void *address)
{
    struct line *line = line_at(address);
    if (!line) return;
    let_earlier_cores_run();
    if (line->is_held[current]) return;
    struct path *request = free_request();
    *request = line->arrival[current] = transfer(line);
    line->is_held[current] = true;
}

static const char *start_of_line(const volatile void *address)
{
    return (const char *)solo_round_down((uintptr_t)address, LINE_BYTES);
}

void machine_read(const volatile void *address, size_t bytes)
{
    const char *first = start_of_line(address), *end = (const char *)address + bytes;
    if (!line_at(address)) return;
    for (const char *at = first; at < end; at += LINE_BYTES) machine_prefetch(at);
    for (const char *at = first; at < end; at += LINE_BYTES) {
        const struct line *line = line_at(at);
        if (line->writer != current)
            cores[current].now = later(cores[current].now, line->arrival[current]);
    }
}

static void take_copies_away(struct line *line, struct path start, struct path *done)
{
    for (int i = 0; i < core_count; i++) {
        if (i == current || !line->is_held[i]) continue;
        struct path answered = later(start, line->arrival[i]);
        answered.ns += latency_ns[distance_to(i)];
        if (answered.ns > done->ns) done->ns = answered.ns;
        line->is_held[i] = false;
        cores[i].has_lost_a_line = true;
        if (cores[i].state != IDLES) continue;
        cores[i].state = RUNS;
        cores[i].now = later(cores[i].now, cores[current].now);
    }
}

static bool is_owned(const struct line *line)
{
    int copies = 0;
    for (int i = 0; i < core_count; i++) copies += line->is_held[i];
    return line->is_held[current] && copies == 1;
}

static void write_line(struct line *line)
{
    struct core *core = &cores[current];
    let_earlier_cores_run();
    struct path *request = is_owned(line) ? &(struct path){0} : free_request();
    struct path start = later(core->now, line->written),
                done =
                    line->is_held[current] ? later(start, line->arrival[current]) : transfer(line);
    take_copies_away(line, start, &done);
    /* Stores become visible in order. */
    *request = line->written = line->arrival[current] = core->last_store =
        later(done, core->last_store);
    line->is_held[line->writer = current] = true;
}

void machine_write(const volatile void *address, size_t bytes)
{
    if (!line_at(address)) return;
    for (const char *at = start_of_line(address); at < (const char *)address + bytes;
         at += LINE_BYTES)
        write_line(line_at(at));
}

void machine_update(const volatile void *address)
{
    machine_write(address, 1);
    if (line_at(address)) cores[current].now = cores[current].last_store;
}

void machine_idle(void)
{
    if (!cores[current].has_lost_a_line) cores[current].state = IDLES;
    let_earlier_cores_run();
    cores[current].has_lost_a_line = false;
}

struct path machine_now(void) { return cores[current].now; }
struct path machine_all_transfers(void) { return all_transfers; }
void machine_compute(long ns) { cores[current].now.ns += ns; }

static void live(void)
{
    each_core_does(current);
    cores[current].state = HAS_ENDED;
}

static void reset_clocks(void)
{
    all_transfers = (struct path){0};
    for (size_t i = 0; i < line_count; i++) {
        if (!lines[i]) continue;
        lines[i]->written = (struct path){0};
        memset(lines[i]->arrival, 0, sizeof lines[i]->arrival);
        memset(lines[i]->next_service, 0, sizeof lines[i]->next_service);
    }
}

static void start(struct core *core)
{
    *core = (struct core){
        .location = core->location, .first_of_cache = core->first_of_cache, .stack = core->stack};
    getcontext(&core->context);
    core->context.uc_stack = (stack_t){.ss_sp = core->stack, .ss_size = STACK_BYTES};
    core->context.uc_link = &caller;
    makecontext(&core->context, live, 0);
}

struct path machine_run(void (*work)(int core), void (*enter)(int core))
{
    each_core_does = work;
    on_entering = enter;
    reset_clocks();
    for (int i = 0; i < core_count; i++) start(&cores[i]);
    while (earliest() >= 0) {
        on_entering(current = earliest());
        swapcontext(&caller, &cores[current].context);
    }
    struct path critical = {0};
    for (int i = 0; i < core_count; i++) {
        if (cores[i].state != HAS_ENDED) quit(STATUS_FAILURE, "core %d waits for ever", i);
        critical = later(critical, cores[i].now);
    }
    return critical;
}
