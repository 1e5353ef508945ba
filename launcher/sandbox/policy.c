/* A call goes ahead if the kernel would itself come to the right file: the copy, or an original
 * that is only read. Otherwise we make it on the copy. What can be done neither way is refused. */
#include "sandbox/policy.h"

#include "base/process.h"
#include "sandbox/confinement.h"
#include "sandbox/lookup.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>

/* A larger file is read where it is, unless the run has changed it. */
#define MOST_COPIED_FOR_READING (64 * SOLO_MIB)

/* In rising order: a call with two paths gets the later of their answers. */
enum answer { ALLOW, REDIRECT, FAIL };

struct decision {
    const struct request *request;
    struct scratch *scratch;
    const char *open_folder;
    json_t *sockets, *users;
    struct sandbox_report *report;
    int log, error;
};

static void log_use(const struct decision *decision, char letter, const char *text)
{
    if (decision->log) dprintf(decision->log, "%c%s%c", letter, text, 0);
}

static enum answer fail(struct decision *decision, int error)
{
    decision->error = error;
    return FAIL;
}

SOLO_PRINTF(2) static enum answer refuse(struct decision *decision, const char *format, ...)
{
    char *refusal = decision->report->refusal;
    va_list arguments;
    va_start(arguments, format);
    if (!*refusal) vsnprintf(refusal, sizeof decision->report->refusal, format, arguments);
    va_end(arguments);
    log_use(decision, 'X', refusal);
    return fail(decision, EROFS);
}

static enum answer refuse_copy(struct decision *decision, const char *path, int error)
{
    if (error != EDQUOT)
        return refuse(decision, "%s could not be copied to %s for the program to use: %s", path,
                      scratch_folder(decision->scratch), strerror(error));
    return refuse(decision,
                  "a program that writes files runs on copies of those that it uses, and with %s "
                  "they would be over %d files or %d GiB; give it fewer or smaller ones",
                  path, SCRATCH_MOST_NAMES, SCRATCH_MOST_GIB);
}

static bool changes_files(const struct request *request)
{
    enum file_use use = request->call->use;
    if (use == USE_OPENING) return request->open_flags & file_changing_flags();
    return use != USE_NAME && use != USE_CONTENTS;
}

static mode_t type_of(const char *place)
{
    struct stat status;
    return lstat(place, &status) ? 0 : status.st_mode & S_IFMT;
}

/* Writing to a terminal, to /dev/null or to a process's own settings leaves nothing behind. */
static enum answer decide_on_special(struct decision *decision, const struct lookup *found)
{
    const char *path = found->path.text;
    bool is_of_process = strncmp(path, "/proc/", 6) == 0 && isdigit((unsigned char)path[6]);
    bool is_harmless =
        decision->request->call->use == USE_OPENING && (is_of_process || type_of(path) == S_IFCHR);
    if (changes_files(decision->request) && !is_harmless && !found->is_nameless)
        return refuse(decision, "the program changes %s, of which a search can make no copy", path);
    return found->route == KERNEL_GOES_ASTRAY ? REDIRECT : ALLOW;
}

static enum copy_depth depth_needed(const struct request *request, mode_t type)
{
    switch (request->call->use) {
    case USE_NAME: return COPY_NAME;
    case USE_CONTENTS: return COPY_CONTENTS;
    case USE_MOVE: return COPY_TREE;
    /* Only an empty folder can go, while a file's bytes do not matter. */
    case USE_REMOVAL: return type == S_IFDIR ? COPY_CONTENTS : COPY_NAME;
    default: return type == S_IFDIR ? COPY_NAME : COPY_CONTENTS;
    }
}

static bool is_large_input(const struct decision *decision, const char *path)
{
    struct stat original;
    return decision->request->call->use == USE_OPENING && !changes_files(decision->request) &&
           scratch_lacks_bytes(decision->scratch, path) && stat(path, &original) == 0 &&
           (size_t)original.st_size > MOST_COPIED_FOR_READING;
}

static enum answer decide_on_copy(struct decision *decision, const struct lookup *found,
                                  struct path *place)
{
    const struct request *request = decision->request;
    const char *path = found->path.text;
    int error = scratch_copy(decision->scratch, path, COPY_NAME);
    if (!error && is_large_input(decision, path)) return REDIRECT;
    *place = scratch_path(decision->scratch, path);
    mode_t type = type_of(place->text);
    if (!error) error = scratch_copy(decision->scratch, path, depth_needed(request, type));
    if (error) return refuse_copy(decision, path, error);
    /* Adding names changes a folder's ctime, which tar compares with what it was when opened. One
     * that is too large may still be opened, as long as it is not listed. */
    if (type == S_IFDIR && request->call->use == USE_OPENING && !changes_files(request) &&
        !(request->open_flags & O_PATH))
        scratch_copy(decision->scratch, path, COPY_CONTENTS);
    /* Another PE may know the file by its other name. */
    if (changes_files(request) && scratch_has_by_another_name(decision->scratch, path))
        decision->report->has_shared_files = true;
    if (request->call->use == USE_MOVE) scratch_forget_beneath(decision->scratch, path);
    if (found->route == KERNEL_FINDS_COPY) return ALLOW;
    /* Opening a named pipe waits for its other end, which would wait for us. */
    bool may_block = request->call->use == USE_OPENING && type == S_IFIFO;
    if (!request->call->is_personal && !may_block) return REDIRECT;
    bool is_listing = type == S_IFDIR && request->call->use == USE_CONTENTS;
    if (found->route == KERNEL_FINDS_ORIGINAL && !changes_files(request) && !may_block &&
        !is_listing && scratch_is_unchanged(decision->scratch, path))
        return ALLOW;
    if (!type && !changes_files(request)) return fail(decision, ENOENT);
    return refuse(decision,
                  "the program uses %s in a way that a search cannot turn to a copy of it; name it "
                  "by a relative path",
                  path);
}

/* A job's memory has no name, and gcov's counts are meant to add up over the runs. */
static bool needs_no_copy(const struct decision *decision, const char *path)
{
    const struct request *request = decision->request;
    const char *suffix = strrchr(path, '.');
    if (request->call->use != USE_OPENING) return false;
    if (strcmp(path, "/dev/shm") == 0)
        return (request->open_flags & (O_TMPFILE | O_EXCL)) == (O_TMPFILE | O_EXCL);
    return suffix && strcmp(suffix, ".gcda") == 0 && request->open_flags & O_RDWR &&
           !(request->open_flags & O_TRUNC) && !decision->open_folder;
}

static bool is_own_socket(const struct decision *decision, const struct lookup *found)
{
    const char *path = found->path.text;
    if (decision->open_folder && decision->request->call->number == SYS_bind && !type_of(path) &&
        path_is_within(path, CONFINEMENT_SOCKET_FOLDER) &&
        basename(path) == path + sizeof CONFINEMENT_SOCKET_FOLDER)
        json_object_set_new_nocheck(decision->sockets, path, json_true());
    return json_object_get(decision->sockets, path) && decision->request->path_count == 1 &&
           found->route == KERNEL_FINDS_ORIGINAL;
}

static char letter_for(const struct request *request)
{
    if (changes_files(request)) return 'W';
    if (request->call->use == USE_NAME) return 'N';
    return *request->call->arguments == 'f' ? 'L' : 'R';
}

/* Sets `place` to the file that the call is to act on. */
static enum answer decide(struct decision *decision, const struct lookup *found, struct path *place)
{
    const char *path = found->path.text;
    bool changes = changes_files(decision->request);
    *place = found->path;
    if (!found->error && !found->copy_error && needs_no_copy(decision, path)) return REDIRECT;
    if (is_own_socket(decision, found))
        return decision->request->call->is_personal ? ALLOW : REDIRECT;
    if (!path_is_special(path)) log_use(decision, letter_for(decision->request), path);
    if (decision->scratch && !path_is_special(path))
        decision->report->has_shared_files |=
            sharing_note(decision->users, decision->request->listener, path, changes,
                         decision->request->call->use == USE_CONTENTS);
    if (found->copy_error) return refuse_copy(decision, path, found->copy_error);
    if (found->error)
        return changes || found->route != KERNEL_FINDS_ORIGINAL ? fail(decision, found->error)
                                                                : ALLOW;
    if (path_is_special(path)) return decide_on_special(decision, found);
    if (decision->open_folder && path_is_within(path, decision->open_folder))
        return found->route == KERNEL_FINDS_ORIGINAL ? ALLOW : REDIRECT;
    decision->report->has_changed_files |= changes;
    if (!decision->scratch) return changes ? fail(decision, EROFS) : ALLOW;
    if (changes || scratch_covers(decision->scratch, path) ||
        scratch_has_by_another_name(decision->scratch, path))
        return decide_on_copy(decision, found, place);
    return found->route == KERNEL_FINDS_ORIGINAL ? ALLOW : REDIRECT;
}

/* What the kernel makes of a name that ends in a slash, it must make of its place too. */
static void keep_last_slash(const struct lookup *found, struct path *place)
{
    size_t length = strlen(place->text);
    if ((found->ends_in_slash || !length) && length + 1 < sizeof place->text)
        memcpy(place->text + length, "/", 2);
}

/* Such as fstat, or a path of "" that the kernel will reject. */
static bool only_inspects_descriptor(const struct request *request)
{
    bool is_empty = request->path_count == 1 && !*request->paths->path.text;
    return is_empty && (request->call->use == USE_NAME || request->call->use == USE_OPENING);
}

static enum answer decide_on_all(struct decision *decision, struct path places[MOST_PATHS])
{
    const struct request *request = decision->request;
    pid_t task = solo_proc_number((pid_t)request->notice.pid);
    if (request->call->use == USE_UNKNOWN)
        return refuse(decision, "the program uses io_uring, mounts or file handles, with which a "
                                "search cannot keep it off your files");
    if (request->memory_error && request->memory_error != EPERM)
        return fail(decision, request->memory_error);
    if (request->memory_error || !task)
        return refuse(decision, "oshrun may not look into a process of the program, and so cannot "
                                "keep it off your files");
    enum answer answer = ALLOW;
    if (only_inspects_descriptor(request)) return answer;
    for (size_t i = 0; i < request->path_count && answer != FAIL; i++) {
        const struct named_path *named = &request->paths[i];
        if (!*named->path.text && named->folder == AT_FDCWD) return fail(decision, ENOENT);
        struct lookup found =
            look_up(decision->scratch, task, named->folder, named->path.text, named->last_link);
        enum answer its = decide(decision, &found, &places[i]);
        keep_last_slash(&found, &places[i]);
        if (its > answer) answer = its;
    }
    if (answer == REDIRECT && request->call->is_personal)
        return refuse(decision,
                      "the program reaches %s through a link that it has made itself, "
                      "which a search cannot follow; name it by a relative path",
                      places->text);
    return answer;
}

void policy_answer(struct policy *policy, const struct request *request)
{
    struct decision decision = {request,         policy->scratch, policy->open_folder,
                                policy->sockets, policy->users,   &policy->report,
                                policy->log};
    policy->report.has_shared_files |= request->call->number == SYS_bind;
    struct path places[MOST_PATHS];
    switch (decide_on_all(&decision, places)) {
    case ALLOW: request_allow(request); break;
    case REDIRECT: request_redirect(request, places); break;
    case FAIL: request_fail(request, decision.error); break;
    }
}
