/* The main function and helpers of the programs that are made of cases. */
#include "cases.h"

#include <time.h>

int me, npes, left, right;
const char *argument = "", *subject = "";
const struct test_case *running_case;
static struct test_case *cases;

void register_case(struct test_case *entry)
{
    for (const struct test_case *other = cases; other; other = other->next)
        if (strcmp(other->name, entry->name) == 0) fail_check(__FILE__, __LINE__, entry->name);
    entry->next = cases;
    cases = entry;
}

void learn_place(void)
{
    me = shmem_my_pe();
    npes = shmem_n_pes();
    left = (me + npes - 1) % npes;
    right = (me + 1) % npes;
}

void fail_check(const char *file, int line, const char *condition)
{
    fprintf(stderr, "%s:%d: PE %d of %d: failed: %s %s\n", file, line, me, npes, condition,
            subject);
    exit(1);
}

void fail_comparison(const char *file, int line, const char *condition, long double a,
                     long double b)
{
    char text[512];
    snprintf(text, sizeof text, "%s, with %.20Lg and %.20Lg", condition, a, b);
    fail_check(file, line, text);
}

size_t random_below(size_t limit)
{
    static uint64_t state;
    const char *seed = state ? NULL : getenv("TEST_SEED");
    if (!state) state = solo_mix(seed ? strtoul(seed, NULL, 10) : 0);
    return solo_mix(state++) % limit;
}

long number_argument(void) { return strtol(argument, NULL, 10); }

void sleep_ms(int milliseconds)
{
    nanosleep(&(struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000L}, NULL);
}

bool is_chaotic(void) { return getenv("SHMEM_CHAOS"); }

size_t memory_in_use(const char *field)
{
    char status[4096] = "";
    FILE *file = fopen("/proc/self/status", "r");
    CHECK(file && fread(status, 1, sizeof status - 1, file) && strstr(status, field));
    fclose(file);
    return strtoul(strstr(status, field) + strlen(field), NULL, 10) * SOLO_KIB;
}

shmem_team_t split_world(int start, int stride, int size)
{
    shmem_team_t team;
    shmem_team_config_t config = {.num_contexts = 1};
    CHECK_EQUAL(shmem_team_split_strided(SHMEM_TEAM_WORLD, start, stride, size, &config,
                                         SHMEM_TEAM_NUM_CONTEXTS, &team),
                0);
    return team;
}

shmem_team_t team_of_shape(int shape)
{
    if (shape == 0 || npes == 1) return split_world(0, 1, npes);
    return shape == 1 ? split_world(npes - 1, -1, npes) : split_world(1, 2, npes / 2);
}

int world_pe(shmem_team_t team, int member)
{
    return shmem_team_translate_pe(team, member, SHMEM_TEAM_WORLD);
}

int main(int count, char **arguments)
{
    bool lists = count == 2 && strcmp(arguments[1], "--list") == 0;
    if (count > 2) argument = arguments[2];
    for (const struct test_case *entry = cases; entry && count > 1; entry = entry->next) {
        if (lists) printf("%s %s\n", entry->name, entry->expectation);
        if (strcmp(entry->name, arguments[1]) != 0) continue;
        running_case = entry;
        if (!entry->initializes_itself) {
            shmem_init_thread(SHMEM_THREAD_MULTIPLE, &(int){0});
            learn_place();
        }
        entry->run();
        if (!entry->initializes_itself) shmem_finalize();
        return 0;
    }
    if (!lists) fprintf(stderr, "usage: %s --list | CASE [ARGUMENT]\n", arguments[0]);
    return lists ? 0 : 2;
}
