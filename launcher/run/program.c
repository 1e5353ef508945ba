/* Finds the program to run. */
#include "run/program.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Returns 0, or why the file cannot be run. */
static int why_not_runnable(const char *path)
{
    struct stat file;
    if (stat(path, &file)) return errno;
    return S_ISDIR(file.st_mode) ? EISDIR : access(path, X_OK) ? EACCES : 0;
}

static char *within(const char *directory, int length, const char *name)
{
    return length && *name != '/' ? format_text("%.*s/%s", length, directory, name)
                                  : format_text("%s%s", strchr(name, '/') ? "" : "./", name);
}

static char *find(const char *name, const char *working_directory)
{
    const char *search = getenv("PATH");
    for (const char *entry = strchr(name, '/') ? ""
                             : search          ? search
                                               : "/usr/bin:/bin";
         *entry; entry += *entry == ':') {
        int length = (int)strcspn(entry, ":");
        char *path = within(entry, length, name);
        if (!why_not_runnable(path)) return path;
        free(path);
        entry += length;
    }
    char *path = within(working_directory, (int)strlen(working_directory), name);
    if (why_not_runnable(path) == ENOENT) {
        free(path);
        path = within("", 0, name);
    }
    int error = why_not_runnable(path);
    const char *suffix = strrchr(name, '.');
    bool is_source =
        error == EACCES && suffix && strstr(" .c .cc .cpp .cxx ", solo_phrase(" %s ", suffix).text);
    if (!error) return path;
    free(path);
    quit(error == ENOENT || error == ENOTDIR ? STATUS_NOT_FOUND : STATUS_NOT_EXECUTABLE,
         "cannot run %s: %s", name,
         is_source ? "it is source code: compile it with oshcc first" : strerror(error));
}

char *program_find(const struct options *chosen)
{
    const char *directory = chosen->directory;
    int error = directory ? why_not_runnable(directory) : EISDIR;
    if (error != EISDIR)
        quit(STATUS_USAGE, "--wdir cannot enter %s: %s", directory,
             strerror(error && error != EACCES ? error : ENOTDIR));
    if (chosen->config.debugging) free(find("gdb", ""));
    char *relative = find(chosen->command[0], directory ? directory : "");
    /* The PEs of a search may start in a copy of the working folder. */
    bool starts_here = !directory && chosen->mode.kind != MODE_SEARCH &&
                       chosen->mode.kind != MODE_REPLAY && !chosen->is_for_oshverify;
    /* Landlock keeps them from looking at a process outside, as in /proc/PID/exe. */
    char *real = !starts_here && strncmp(relative, "/proc/", strlen("/proc/")) == 0
                     ? realpath(relative, NULL)
                     : NULL;
    if (real) {
        free(relative);
        return real;
    }
    if (starts_here || *relative == '/') return relative;
    char *here = get_current_dir_name(), *path = format_text("%s/%s", here, relative);
    free(here);
    free(relative);
    return path;
}

bool program_links_library(const char *path)
{
    return file_contains(path, "libsoloshmem.so") && file_contains(path, "\177ELF");
}
