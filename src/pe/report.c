/* Hands findings to the launcher, which adds their source lines and prints them. */
#include "pe/report.h"

#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static struct solo_lone_finding lone;
static bool owes_failure;

/* The modules that this process has met. Entries are appended under the lock, and never change. */
static struct module {
    uintptr_t start, end, bias;
    unsigned number;
} known[SOLO_MAX_MODULES];
static _Atomic unsigned known_count;
static solo_spinlock known_lock;

static bool has_launcher(void) { return solo.job && solo.job->launcher && !solo.is_forked_child; }

static unsigned number_module(const char *name)
{
    struct solo_modules *modules = has_launcher() ? &solo.job->modules : &lone.modules;
    char path[PATH_MAX];
    if (!realpath(*name ? name : "/proc/self/exe", path)) return 0;
    solo_spin_lock(&modules->lock);
    unsigned index = 0;
    while (index < modules->count && strcmp(modules->paths[index], path) != 0) index++;
    if (index == modules->count && index < SOLO_MAX_MODULES) {
        memcpy(modules->paths[index], path, strlen(path) + 1);
        modules->count++;
    }
    solo_spin_unlock(&modules->lock);
    return index < SOLO_MAX_MODULES ? index + 1 : 0;
}

static int find_module(struct dl_phdr_info *info, size_t size, void *found)
{
    (void)size;
    struct module *module = found;
    for (const ElfW(Phdr) *header = info->dlpi_phdr; header < info->dlpi_phdr + info->dlpi_phnum;
         header++) {
        uintptr_t start = info->dlpi_addr + header->p_vaddr;
        if (header->p_type != PT_LOAD || module->start - start >= header->p_memsz) continue;
        *module = (struct module){start, start + header->p_memsz, info->dlpi_addr,
                                  number_module(info->dlpi_name)};
        return 1;
    }
    return 0;
}

static solo_site site_in(const struct module *module, uintptr_t address)
{
    return module->number
               ? (solo_site)module->number << SOLO_SITE_OFFSET_BITS | (address - module->bias)
               : 0;
}

solo_site solo_site_of(const void *caller)
{
    uintptr_t address = (uintptr_t)caller - 1;
    /* Acquire pairs with the increment below. */
    for (unsigned i = atomic_load_explicit(&known_count, memory_order_acquire); i--;)
        if (address >= known[i].start && address < known[i].end) return site_in(&known[i], address);
    struct module module = {.start = address};
    if (!caller || !dl_iterate_phdr(find_module, &module)) return 0;
    solo_spin_lock(&known_lock);
    if (known_count < SOLO_MAX_MODULES) {
        known[known_count] = module;
        known_count++;
    }
    solo_spin_unlock(&known_lock);
    return site_in(&module, address);
}

const char *solo_launcher_path(void)
{
    /* Beside the library in a build tree, and at a fixed distance from it once installed. */
    static const char *const places[] = {"oshrun", SOLO_LIBRARY_TO_LAUNCHER};
    static char found[PATH_MAX];
    Dl_info library;
    if (*found || !dladdr(&solo, &library)) return found;
    const char *slash = strrchr(library.dli_fname, '/');
    for (size_t i = 0; slash && i < SOLO_COUNT(places); i++) {
        char candidate[PATH_MAX];
        snprintf(candidate, sizeof candidate, "%.*s/%s", (int)(slash - library.dli_fname),
                 library.dli_fname, places[i]);
        char resolved[PATH_MAX];
        if (realpath(candidate, resolved) && strstr(resolved, "oshrun"))
            return memcpy(found, resolved, strlen(resolved) + 1);
    }
    return found;
}

static bool have_explained(const struct solo_finding *finding)
{
    memcpy(lone.release, SOLO_RELEASE, sizeof SOLO_RELEASE);
    lone.finding = *finding;
    int fd = memfd_create("finding", MFD_CLOEXEC), status = -1;
    if (fd < 0) return false;
    char *arguments[] = {(char *)solo_launcher_path(), "--explain", NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fd, STDIN_FILENO);
    pid_t child;
    if (pwrite(fd, &lone, sizeof lone, 0) == sizeof lone &&
        posix_spawn(&child, arguments[0], &actions, NULL, arguments, environ) == 0)
        TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
    posix_spawn_file_actions_destroy(&actions);
    close(fd);
    return status == 0;
}

static void print_alone(const struct solo_finding *finding)
{
    owes_failure |= finding->severity >= SOLO_ERROR;
    if (have_explained(finding)) return;
    solo_message("%s: %s: %s", solo_severity_name(finding->severity), solo_kind_name(finding->kind),
                 finding->lines[0].text);
    for (unsigned i = 1; i < finding->line_count; i++)
        solo_message("note: %s", finding->lines[i].text);
}

bool solo_owes_failure(void) { return owes_failure; }

void solo_alert_launcher(void)
{
    if (has_launcher()) kill(solo.job->launcher, SOLO_SIGNAL_ATTENTION);
}

static void post(const struct solo_finding *finding)
{
    _Atomic uint32_t *has_finding = &solo_self()->has_finding;
    solo_job_mailbox(solo.job, solo.me)->finding = *finding;
    *has_finding = 1;
    solo_alert_launcher();
    while (*has_finding)
        solo_futex_wait(has_finding, 1, SOLO_FUTEX_ALL, solo_now() + 100 * SOLO_MS);
}

static bool is_new(const struct solo_finding *finding)
{
    enum { MAX_FINDINGS = 256 };
    static uint64_t made[MAX_FINDINGS];
    static size_t count;
    uint64_t identity = solo_finding_identity(finding);
    for (size_t i = 0; i < count; i++)
        if (made[i] == identity) return false;
    /* Half the room is kept for errors, so that warnings cannot crowd them out. */
    if (count >= (finding->severity >= SOLO_ERROR ? MAX_FINDINGS : MAX_FINDINGS / 2)) return false;
    made[count++] = identity;
    return true;
}

void solo_report(struct solo_finding *finding)
{
    static solo_spinlock lock;
    bool fatal = finding->severity == SOLO_FATAL;
    if (finding->severity == SOLO_WARNING && solo.job && solo.job->config.tools & SOLO_TOOL_STRICT)
        finding->severity = SOLO_ERROR;
    finding->pe = solo.me;
    /* Not every stream: another thread may hold stdin's lock while it waits for input. */
    if (fatal) fflush(stdout);
    solo_spin_lock(&lock);
    if (fatal || is_new(finding)) (has_launcher() ? post : print_alone)(finding);
    if (fatal) _exit(SOLO_STATUS_MISTAKE);
    solo_spin_unlock(&lock);
}

void solo_report_fatal(struct solo_finding *finding)
{
    finding->severity = SOLO_FATAL;
    solo_report(finding);
    __builtin_unreachable();
}

static void begin(struct solo_finding *finding, const struct solo_call *call, enum solo_kind kind,
                  enum solo_severity severity, const char *format, va_list arguments)
{
    char text[sizeof finding->lines->text];
    vsnprintf(text, sizeof text, format, arguments);
    *finding = (struct solo_finding){.kind = kind, .severity = severity};
    if (call)
        solo_finding_add(finding, solo_site_of(call->caller), "PE %d called %s %s", solo.me,
                         call->routine->name, text);
    else solo_finding_add(finding, 0, "PE %d %s", solo.me, text);
}

#define BEGIN(finding, call, kind, severity)                 \
    va_list arguments;                                       \
    va_start(arguments, format);                             \
    begin(finding, call, kind, severity, format, arguments); \
    va_end(arguments)

void solo_finding_begin(struct solo_finding *finding, const struct solo_call *call,
                        enum solo_kind kind, enum solo_severity severity, const char *format, ...)
{
    BEGIN(finding, call, kind, severity);
}

void solo_fail(const struct solo_call *call, enum solo_kind kind, const char *remedy,
               const char *format, ...)
{
    struct solo_finding finding;
    BEGIN(&finding, call, kind, SOLO_FATAL);
    if (remedy) solo_finding_add(&finding, 0, "%s", remedy);
    solo_report_fatal(&finding);
}

void solo_warn(const struct solo_call *call, enum solo_kind kind, const char *remedy,
               const char *format, ...)
{
    struct solo_finding finding;
    BEGIN(&finding, call, kind, kind == SOLO_OUT_OF_MEMORY ? SOLO_ADVICE : SOLO_WARNING);
    if (remedy) solo_finding_add(&finding, 0, "%s", remedy);
    solo_report(&finding);
}

void solo_fail_setup(const char *format, ...)
{
    struct solo_finding finding;
    BEGIN(&finding, NULL, SOLO_SETUP, SOLO_FATAL);
    solo_report_fatal(&finding);
}

void *solo_resize(void *block, size_t bytes)
{
    block = realloc(block, solo_max(bytes, 1));
    if (!block) solo_fail(NULL, SOLO_OUT_OF_MEMORY, NULL, "has run out of private memory");
    return block;
}
