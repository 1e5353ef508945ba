/* The files that options name. Each is drafted in memory, so a killed launcher leaves nothing. */
#include "run/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static struct file {
    const char *option, *name;
    char *path; /* with no symbolic link at its end */
    bool exists;
    struct stat status; /* of its directory, while it does not exist */
    int stream;         /* open already, if it is added to and not replaced; otherwise -1 */
    FILE *draft;
} results[RESULT_FILES];
static const char *log_directory;
static json_t *document; /* for --json */

static _Noreturn void refuse(const struct file *file, const char *reason)
{
    quit(STATUS_USAGE, "%s cannot write %s: %s", file->option, file->name, reason);
}

static void require_name(const char *option, const char *name)
{
    if (!*name) quit(STATUS_USAGE, "%s needs a name, and was given an empty one", option);
    if (strcmp(name, "-") == 0)
        quit(STATUS_USAGE, "%s needs a name, not \"-\": standard output is /dev/stdout", option);
    if (*name == '-')
        quit(STATUS_USAGE, "%s needs a name, and %s is an option: write ./%s if you mean a file",
             option, name, name);
}

static char *directory_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? format_text("%.*s", (int)(slash + 1 - path), path) : format_text("./");
}

/* Unlike realpath, also follows a link to a file that is yet to be made. */
static char *follow_links(const char *name)
{
    enum { MOST_LINKS = 40 };
    char *path = format_text("%s", name), target[PATH_MAX];
    ssize_t length;
    for (int left = MOST_LINKS; left-- && (length = readlink(path, target, sizeof target)) > 0;) {
        char *directory = directory_of(path);
        free(path);
        path = format_text("%s%.*s", *target == '/' ? "" : directory, (int)length, target);
        free(directory);
    }
    return path;
}

static bool same_inode(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool is_program(const char *path)
{
    char start[5];
    return solo_read_text(start, sizeof start, "%s", path) &&
           (strcmp(start, "\177ELF") == 0 || strncmp(start, "#!", 2) == 0);
}

/* The descriptor through which the caller's shell writes to the file, as in `/dev/stdout >>log`. */
static int inherited_descriptor(const struct file *file)
{
    const char *numbered = strstr(file->name, "/fd/");
    int candidates[] = {STDOUT_FILENO, STDERR_FILENO,
                        numbered ? (int)strtol(numbered + strlen("/fd/"), NULL, 10) : -1};
    for (size_t i = 0; i < SOLO_COUNT(candidates); i++) {
        struct stat open_file;
        if (fstat(candidates[i], &open_file) == 0 && same_inode(&open_file, &file->status) &&
            (fcntl(candidates[i], F_GETFL) & O_ACCMODE) != O_RDONLY)
            return candidates[i];
    }
    return -1;
}

/* The logs' directory is made only after every name has passed, yet other files may lie in it. */
static bool is_to_be_made(const char *directory)
{
    char *logs = format_text("%s/", log_directory ? log_directory : "");
    bool is_made = log_directory && strncmp(logs, directory, strlen(directory)) == 0;
    free(logs);
    return is_made;
}

static struct file examine(const char *option, const char *name)
{
    struct file file = {option, name, follow_links(name), .stream = -1};
    file.exists = stat(name, &file.status) == 0;
    if (!file.exists) {
        if (errno != ENOENT) refuse(&file, strerror(errno));
        char *directory = directory_of(file.path);
        if ((stat(directory, &file.status) || access(directory, W_OK | X_OK)) &&
            !(errno == ENOENT && is_to_be_made(directory)))
            refuse(&file, strerror(errno));
        free(directory);
    } else if (S_ISDIR(file.status.st_mode)) {
        refuse(&file, strerror(EISDIR));
    } else if (S_ISREG(file.status.st_mode) && is_program(name)) {
        quit(STATUS_USAGE, "%s would overwrite the program %s: name the file to write first",
             option, name);
    } else if ((file.stream = inherited_descriptor(&file)) < 0 && access(name, W_OK)) {
        refuse(&file, strerror(errno));
    }
    return file;
}

static bool is_source(const char *path)
{
    static const char suffixes[] =
        " .c .h .cc .cpp .cxx .c++ .hh .hpp .hxx .inc .f .for .f77 .f90 .f95 "
        ".f03 .f08 .fh .cu .s .py .sh .cmake .mk .o .a ";
    static const char names[] = " Makefile GNUmakefile CMakeLists.txt meson.build lesson.ini ";
    const char *name = basename(path), *suffix = strrchr(name, '.');
    /* People also name schedules *.s. */
    if (suffix && strcasecmp(suffix, ".s") == 0 && file_contains(path, "soloshmem")) return false;
    return (suffix && strcasestr(suffixes, solo_phrase(" %s ", suffix).text)) ||
           strcasestr(names, solo_phrase(" %s ", name).text);
}

static bool is_named_by(const struct file *file, const char *directory, const char *name)
{
    struct stat status;
    char *path =
        directory && *name != '/' ? format_text("%s/%s", directory, name) : format_text("%s", name);
    bool is_same = stat(path, &status) == 0 && same_inode(&status, &file->status);
    free(path);
    return is_same;
}

/* As in "input.dat", "--input=input.dat", "-finput.dat", or a shell's "./prog <input.dat". */
static bool is_in_argument(const struct file *file, const char *directory, const char *argument)
{
    char *copy = format_text("%s", argument), *rest = copy;
    bool is_there = is_named_by(file, directory, argument);
    for (const char *word; !is_there && (word = strsep(&rest, " \t\n=,:;<>|&@'\""));)
        is_there = is_named_by(file, directory, word) ||
                   (*word == '-' && word[1] && is_named_by(file, directory, word + 2));
    free(copy);
    return is_there;
}

static void require_no_input(const struct file *file, const struct options *options)
{
    struct stat input;
    const char *role = NULL;
    if (!file->exists || (!S_ISREG(file->status.st_mode) && !S_ISFIFO(file->status.st_mode)))
        return;
    if (fstat(STDIN_FILENO, &input) == 0 && same_inode(&input, &file->status))
        role = "the standard input";
    if (is_source(file->name) || is_source(file->path)) role = "a source file";
    for (char **word = options->command + 1; *word && file->stream < 0; word++)
        if (is_in_argument(file, options->directory, *word)) role = "an argument of the program";
    if (role)
        quit(STATUS_USAGE, "%s would overwrite %s, which is %s: choose another name", file->option,
             file->name, role);
    for (size_t i = 0; i < options->input_count; i++)
        if (is_named_by(file, NULL, options->inputs[i].name))
            quit(STATUS_USAGE, "%s would overwrite %s, which %s reads: choose another name",
                 file->option, file->name, options->inputs[i].option);
}

static void require_distinct(const struct file *file, const struct file *others_end)
{
    struct stat null_device = {0};
    stat("/dev/null", &null_device);
    for (const struct file *other = results; other < others_end; other++)
        if (other->name && other->exists == file->exists &&
            same_inode(&other->status, &file->status) && !same_inode(&file->status, &null_device) &&
            (file->exists || strcmp(basename(other->path), basename(file->path)) == 0))
            quit(STATUS_USAGE, "%s and %s would both write %s: give each a file of its own",
                 other->option, file->option, file->name);
}

char *files_log_path(int pe) { return format_text("%s/pe-%d.log", log_directory, pe); }

static void examine_logs(const struct options *options)
{
    for (int pe = 0; pe < options->config.npes; pe++) {
        char *path = files_log_path(pe);
        struct file log = examine("--output-dir", path);
        require_no_input(&log, options);
        require_distinct(&log, results + RESULT_FILES);
        free(log.path);
        free(path);
    }
}

static void make_log_directory(void)
{
    char *copy = format_text("%s/", log_directory);
    for (char *slash = copy; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (mkdir(copy, 0777) && errno != EEXIST)
            quit(STATUS_USAGE, "--output-dir cannot create %s: %s", copy, strerror(errno));
    }
    free(copy);
}

void files_prepare(const struct options *options)
{
    if ((log_directory = options->output_directory)) require_name("--output-dir", log_directory);
    for (struct file *file = results; file < results + RESULT_FILES; file++) {
        const struct named_file *named = &options->files[file - results];
        if (!named->name) continue;
        require_name(named->option, named->name);
        *file = examine(named->option, named->name);
        require_no_input(file, options);
        require_distinct(file, file);
    }
    if (log_directory) examine_logs(options);
    for (struct file *file = results; file < results + RESULT_FILES; file++)
        if (file->exists && file->stream < 0 && !S_ISREG(file->status.st_mode) &&
            (file->stream = open(file->name, O_WRONLY | O_CLOEXEC | O_NOCTTY)) < 0)
            refuse(file, strerror(errno));
    if (log_directory) make_log_directory();
}

int files_open_log(int pe)
{
    char *path = files_log_path(pe);
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND | O_CLOEXEC, 0666), error = errno;
    free(path);
    return fd < 0 ? -error : fd;
}

FILE *files_draft(enum result_file which)
{
    struct file *file = &results[which];
    if (file->name && !file->draft &&
        !(file->draft = fdopen(memfd_create("draft", MFD_CLOEXEC), "w+")))
        quit(STATUS_FAILURE, "cannot write %s: %s", file->name, solo_job_explain(errno));
    return file->draft;
}

void files_add_to_json(int status, json_t *parts)
{
    if (!document) document = json_pack("{si}", "version", 1);
    json_object_set_new(document, "status", json_integer(status));
    json_object_update_new(document, parts);
}

/* These return 0 or an error number. */
static int copy_draft(const struct file *file, int fd)
{
    static char buffer[64 << 10];
    int error = 0;
    rewind(file->draft);
    for (size_t count; !error && (count = fread(buffer, 1, sizeof buffer, file->draft));)
        error = write_whole(fd, buffer, count);
    return error;
}

static int copy_and_close(const struct file *file, int fd)
{
    if (fd < 0) return errno;
    int error = copy_draft(file, fd);
    return close(fd) && !error ? errno : error;
}

static int replace(const struct file *file)
{
    char *directory = directory_of(file->path), *fresh = format_text("%s.oshrun-XXXXXX", directory);
    mode_t mask = umask(0);
    umask(mask);
    int fd = mkostemp(fresh, O_CLOEXEC), error = fd < 0 ? errno : 0;
    if (fd >= 0) {
        if (file->exists) (void)!fchown(fd, file->status.st_uid, file->status.st_gid);
        fchmod(fd, file->exists ? file->status.st_mode & 0777 : 0666 & ~mask);
        error = copy_and_close(file, fd);
        if (!error && rename(fresh, file->path)) error = errno;
        if (error) unlink(fresh);
    }
    free(fresh);
    free(directory);
    /* A file in a directory that is closed to us, or one that is mounted, can only be rewritten. */
    if (file->exists && (error == EACCES || error == EPERM || error == EBUSY || error == EROFS))
        return copy_and_close(file, open(file->path, O_WRONLY | O_TRUNC | O_CLOEXEC));
    return error;
}

bool files_commit(void)
{
    bool complete = true;
    FILE *json = document ? files_draft(FIGURES_FILE) : NULL;
    if (json && json_dumpf(document, json, JSON_INDENT(2)) == 0) fputc('\n', json);
    for (struct file *file = results; file < results + RESULT_FILES; file++) {
        if (!file->draft) continue;
        errno = EFBIG;
        int error = fflush(file->draft) || ferror(file->draft) ? errno
                    : file->stream >= 0                        ? copy_draft(file, file->stream)
                                                               : replace(file);
        if (error) solo_message("oshrun: error: cannot write %s: %s", file->name, strerror(error));
        complete &= !error;
        fclose(file->draft);
        file->draft = NULL;
    }
    return complete;
}
