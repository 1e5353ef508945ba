/* Thin covers for the kernel: time, futexes, memory policy and process facts. */
#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/futex.h>
#include <linux/mempolicy.h>
#include <sched.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static struct timespec to_timespec(uint64_t ns)
{
    return (struct timespec){(time_t)(ns / SOLO_SECOND), (long)(ns % SOLO_SECOND)};
}

uint64_t solo_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * SOLO_SECOND + (uint64_t)now.tv_nsec;
}

uint64_t solo_cpu_time(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (uint64_t)time.tv_sec * SOLO_SECOND + (uint64_t)time.tv_nsec;
}

void solo_nap(uint64_t ns)
{
    struct timespec length = to_timespec(ns);
    clock_nanosleep(CLOCK_MONOTONIC, 0, &length, NULL);
}

void solo_futex_wait(const void *word, uint32_t seen, uint32_t bits, uint64_t deadline)
{
    struct timespec until = to_timespec(deadline);
    int callers_errno = errno;
    syscall(SYS_futex, word, FUTEX_WAIT_BITSET, seen, &until, NULL, bits);
    errno = callers_errno;
}

void solo_futex_wake(const void *word, uint32_t bits)
{
    syscall(SYS_futex, word, FUTEX_WAKE_BITSET, INT_MAX, NULL, NULL, bits);
}

void solo_spin_contend(solo_spinlock *lock)
{
    for (unsigned tries = 0;; tries++) {
        if (!atomic_load_explicit(lock, memory_order_relaxed) &&
            !atomic_exchange_explicit(lock, 1, memory_order_acquire))
            return;
        if (tries < 100) solo_cpu_relax();
        else if (tries < 120) sched_yield();
        else solo_nap(100 * SOLO_US);
    }
}

size_t solo_page_size(void) { return (size_t)sysconf(_SC_PAGESIZE); }

size_t solo_physical_memory(void) { return (size_t)sysconf(_SC_PHYS_PAGES) * solo_page_size(); }

size_t solo_resource_limit(int resource)
{
    struct rlimit limit = {RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(resource, &limit);
    return limit.rlim_cur;
}

int solo_prefer_node(void *start, size_t bytes, int node)
{
    enum { MAX_NODES = 1024, WORD_BITS = sizeof(long) * CHAR_BIT };
    unsigned long mask[MAX_NODES / WORD_BITS] = {0};
    if (node < 0 || node >= MAX_NODES) return -EINVAL;
    mask[node / WORD_BITS] = 1UL << node % WORD_BITS;
    return syscall(SYS_mbind, start, bytes, MPOL_PREFERRED, mask, MAX_NODES + 1, 0) ? -errno : 0;
}

bool solo_read_text(char *text, size_t capacity, const char *path_format, ...)
{
    char path[PATH_MAX];
    va_list arguments;
    va_start(arguments, path_format);
    vsnprintf(path, sizeof path, path_format, arguments);
    va_end(arguments);
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) return false;
    ssize_t length = read(fd, text, capacity - 1);
    close(fd);
    text[length > 0 ? length : 0] = '\0';
    return length > 0;
}

/* The quota of one cgroup in whole CPUs, or INT_MAX. */
static int quota_of(const char *group, bool unified)
{
    char quota[64], period[64], *period_text = period;
    if (unified
            ? !solo_read_text(quota, sizeof quota, "/sys/fs/cgroup%s/cpu.max", group)
            : !solo_read_text(quota, sizeof quota, "/sys/fs/cgroup/cpu%s/cpu.cfs_quota_us", group))
        return INT_MAX;
    long allowed = strtol(quota, unified ? &period_text : NULL, 10);
    if (allowed <= 0) return INT_MAX;
    if (!unified &&
        !solo_read_text(period, sizeof period, "/sys/fs/cgroup/cpu%s/cpu.cfs_period_us", group))
        return INT_MAX;
    long length = strtol(period_text, NULL, 10);
    return length > 0 ? (int)((allowed + length - 1) / length) : INT_MAX;
}

int solo_usable_cpus(void)
{
    cpu_set_t mask;
    int cpus = sched_getaffinity(0, sizeof mask, &mask) ? (int)sysconf(_SC_NPROCESSORS_ONLN)
                                                        : CPU_COUNT(&mask);
    char groups[4096], *rest;
    if (!solo_read_text(groups, sizeof groups, "/proc/self/cgroup")) return cpus;
    for (char *line = strtok_r(groups, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        bool unified = strncmp(line, "0::", 3) == 0;
        char *group = strchr(line, '/');
        if (!group || !(unified || strstr(line, ":cpu,") || strstr(line, ":cpu:"))) continue;
        /* Any ancestor may set the tightest quota. */
        for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
            *end = '\0';
            int quota = quota_of(group, unified);
            if (quota < cpus) cpus = quota;
        }
    }
    return cpus;
}

void solo_protect(void *start, size_t bytes, int protection)
{
    syscall(SYS_mprotect, start, bytes, protection);
}
