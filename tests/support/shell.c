/* Runs commands as a user would type them. */
#include "support/shell.h"

#include <errno.h>
#include <ftw.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

struct outcome last;
static char scratch[] = "/tmp/soloshmem-test-XXXXXX";

/* Criterion's runner leaks a little itself. */
const char *__lsan_default_suppressions(void) { return "leak:libcriterion"; }

static void set_environment(void)
{
    static const char *const unwanted[] = {"BXFI_MAP",       "SHMEM_CHECK",          "SHMEM_RACES",
                                           "SHMEM_CHAOS",    "SHMEM_SYMMETRIC_SIZE", "NO_COLOR",
                                           "LD_LIBRARY_PATH"};
    char *path;
    for (size_t i = 0; i < SOLO_COUNT(unwanted); i++) unsetenv(unwanted[i]);
    if (asprintf(&path, BUILD_DIR ":" BUILD_DIR "/tests:%s", getenv("PATH")) < 0) abort();
    setenv("PATH", path, 1);
    free(path);
    setenv("SOURCE", SOURCE_DIR, 1);
    setenv("BUILD", BUILD_DIR, 1);
    setenv("SOLOSHMEM_BUILD", BUILD_DIR, 1);
    setenv("BASH_ENV", SOURCE_DIR "/tests/support/functions.bash", 1);

    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("OSHCC_CC", "cc " SANITIZER_LIBRARIES, 1);
    setenv("OSHCC_CXX", "c++ " SANITIZER_LIBRARIES, 1);
    setenv("UBSAN_OPTIONS", "halt_on_error=1:print_stacktrace=1", 1);
    if (*SANITIZER_LIBRARIES) setenv("SANITIZED", "1", 1);
}

static void execute(const char *directory)
{
    int ends[2];
    size_t length = 0;
    if (pipe(ends)) abort();
    pid_t child = fork();
    if (child == 0) {
        /* A test that runs out of time takes its commands with it. */
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        set_environment();
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        closefrom(STDERR_FILENO + 1);
        if (chdir(directory) == 0 && freopen("/dev/null", "r", stdin))
            execlp("timeout", "timeout", "-k5", "200", "bash", "-eo", "pipefail", "-c",
                   last.command, NULL);
        _exit(127);
    }
    close(ends[1]);
    free(last.output);
    last.output = NULL;
    FILE *output = fdopen(ends[0], "r");
    if (getdelim(&last.output, &length, '\0', output) < 0) *last.output = '\0';
    fclose(output);
    waitpid(child, &last.status, 0);
    last.status = WIFEXITED(last.status) ? WEXITSTATUS(last.status) : 128 + WTERMSIG(last.status);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void remove_scratch(void)
{
    enum { OPEN_FOLDERS = 16 };
    nftw(scratch, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

int shell(const char *format, ...)
{
    static bool has_scratch;
    if (!has_scratch) cr_assert(mkdtemp(scratch) && atexit(remove_scratch) == 0);
    has_scratch = true;
    va_list arguments;
    va_start(arguments, format);
    free(last.command);
    if (vasprintf(&last.command, format, arguments) < 0) abort();
    va_end(arguments);
    execute(scratch);
    return last.status;
}

int times_said(const char *text)
{
    int times = 0;
    for (const char *at = last.output; (at = strstr(at, text)); at += strlen(text)) times++;
    return times;
}

json_t *read_json(const char *name)
{
    static json_t *document;
    json_error_t error;
    json_decref(document);
    document = json_load_file(solo_phrase("%s/%s", scratch, name).text, 0, &error);
    cr_assert(document, "%s is not JSON: %s", name, error.text);
    return document;
}

const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

void forbid_system_call(int number)
{
    struct sock_filter filter[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, (unsigned)number, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    cr_assert(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0);
    cr_assert(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER,
                    &(struct sock_fprog){SOLO_COUNT(filter), filter}) == 0);
    cr_assert(syscall(number, 0, 0, 0, 0, 0, 0) == -1 && errno == EPERM);
}

void skip_if_sanitized(void)
{
    if (*SANITIZER_LIBRARIES) cr_skip_test("this cannot run under AddressSanitizer");
}

void only_with_all(void)
{
    if (!getenv("SOLOSHMEM_TEST_ALL")) cr_skip_test("this needs tools/test --all");
}

void only_with_all_or_sanitizers(void)
{
    if (!*SANITIZER_LIBRARIES) only_with_all();
}

void run_script_test(const char *suite, const char *function)
{
    if (strncmp(function, "long_", strlen("long_")) == 0) only_with_all_or_sanitizers();
    if (strncmp(function, "slow_", strlen("slow_")) == 0) only_with_all();
    RUN(0, "source \"$SOURCE/tests/scripts/%s.bash\"; %s", suite, function);
}

struct solo_phrase built_case(const char *path)
{
    struct solo_phrase name =
        solo_phrase("%.*s", (int)(strlen(path) - strlen("tests/.c")), path + strlen("tests/"));
    *strchr(name.text, '/') = '-';
    return name;
}

static void free_lines(struct criterion_test_params *parameters) { cr_free(parameters->params); }

struct criterion_test_params lines_of(const char *command)
{
    free(last.command);
    last.command = strdup(command);
    execute(SOURCE_DIR);
    size_t count = (size_t)times_said("\n");
    if (last.status || !count) {
        fprintf(stderr, "cannot list tests with: %s\n%s", command, last.output);
        abort();
    }
    struct line *lines = cr_calloc(count, sizeof *lines);
    char *rest = last.output;
    for (size_t i = 0; i < count; i++)
        snprintf(lines[i].text, sizeof lines[i].text, "%s", strsep(&rest, "\n"));
    return (struct criterion_test_params){sizeof *lines, lines, count, free_lines};
}
