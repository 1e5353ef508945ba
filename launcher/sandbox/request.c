/* Reads a trapped call out of its caller, and answers it. */
#include "sandbox/request.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/openat2.h>
#include <stddef.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/uio.h>
#include <sys/un.h>
#include <unistd.h>

/* Returns how much it has read, which is less where the caller's memory ends. */
static size_t read_memory(const struct request *request, uint64_t address, void *bytes,
                          size_t count)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): an address in another process. */
    struct iovec ours = {bytes, count}, theirs = {(void *)address, count};
    ssize_t done = process_vm_readv((pid_t)request->notice.pid, &ours, 1, &theirs, 1, 0);
    return done < 0 ? 0 : (size_t)done;
}

static bool write_memory(const struct request *request, uint64_t address, void *bytes, size_t count)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): likewise. */
    struct iovec ours = {bytes, count}, theirs = {(void *)address, count};
    return process_vm_writev((pid_t)request->notice.pid, &ours, 1, &theirs, 1, 0) == (ssize_t)count;
}

/* These two return 0 or an error number. */
static int read_all(const struct request *request, uint64_t address, void *bytes, size_t count)
{
    errno = EFAULT;
    return read_memory(request, address, bytes, count) == count ? 0 : errno;
}

static int read_string(const struct request *request, uint64_t address, struct path *string)
{
    errno = EFAULT;
    size_t count = read_memory(request, address, string->text, sizeof string->text);
    if (memchr(string->text, '\0', count)) return 0;
    return count == sizeof string->text ? ENAMETOOLONG : errno;
}

static void take_socket_path(struct request *request, uint64_t address, size_t length)
{
    struct sockaddr_un name = {0};
    request->memory_error = read_all(request, address, &name, solo_min(length, sizeof name));
    if (name.sun_family != AF_UNIX || !*name.sun_path) return;
    struct named_path *named = &request->paths[request->path_count++];
    named->folder = AT_FDCWD;
    named->last_link = request->call->use == USE_NAME ? FOLLOW_LINK : KEEP_LINK;
    snprintf(named->path.text, PATH_MAX, "%.*s", (int)sizeof name.sun_path, name.sun_path);
}

static void take_opening(struct request *request, uint64_t flags, uint64_t mode)
{
    request->open_flags = (int)flags;
    request->open_mode = (mode_t)mode;
    struct named_path *named = request->paths;
    const char *slash = strrchr(named->path.text, '/');
    if (flags & O_NOFOLLOW) named->last_link = FOLLOW_IF_SLASH;
    if (flags & O_CREAT && (flags & O_EXCL || (slash && !slash[1]))) named->last_link = KEEP_LINK;
}

static void take_arguments(struct request *request)
{
    const __u64 *value = request->notice.data.args;
    struct open_how how = {0};
    int folder = AT_FDCWD;
    for (const char *kind = request->call->arguments; *kind && !request->memory_error;
         kind++, value++) {
        if (*kind == 'd' || *kind == 'f') folder = (int)*value;
        if (strchr("plnf", *kind)) {
            struct named_path *named = &request->paths[request->path_count++];
            named->folder = folder;
            named->last_link = *kind == 'n'   ? KEEP_LINK
                               : *kind == 'l' ? FOLLOW_IF_SLASH
                                              : FOLLOW_LINK;
            *named->path.text = '\0';
            if (*kind != 'f' && *value)
                request->memory_error = read_string(request, *value, &named->path);
        } else if (*kind == 'u') {
            take_socket_path(request, value[0], value[1]);
        } else if (*kind == 'a' && *value & (AT_SYMLINK_FOLLOW | AT_SYMLINK_NOFOLLOW)) {
            request->paths[0].last_link =
                *value & AT_SYMLINK_NOFOLLOW ? FOLLOW_IF_SLASH : FOLLOW_LINK;
        } else if (*kind == 'o') {
            take_opening(request, value[0], value[1]);
        } else if (*kind == 'h') {
            request->memory_error = read_all(request, *value, &how, sizeof how);
            take_opening(request, how.flags, how.mode);
        }
    }
    bool is_creat = request->call->use == USE_OPENING && !strpbrk(request->call->arguments, "oh");
    if (is_creat) take_opening(request, O_WRONLY | O_CREAT | O_TRUNC, request->notice.data.args[1]);
}

bool request_receive(int listener, struct request *request)
{
    memset(request, 0, offsetof(struct request, paths));
    request->listener = listener;
    if (ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &request->notice)) return false;
    request->call = file_call_numbered(request->notice.data.nr);
    take_arguments(request);
    return ioctl(listener, SECCOMP_IOCTL_NOTIF_ID_VALID, &request->notice.id) == 0;
}

static void send_answer(const struct request *request, struct seccomp_notif_resp answer)
{
    answer.id = request->notice.id;
    ioctl(request->listener, SECCOMP_IOCTL_NOTIF_SEND, &answer);
}

void request_allow(const struct request *request)
{
    send_answer(request, (struct seccomp_notif_resp){.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE});
}

void request_fail(const struct request *request, int error)
{
    send_answer(request, (struct seccomp_notif_resp){.error = -error});
}

static void send_result(const struct request *request, long result)
{
    if (result < 0) request_fail(request, errno);
    else send_answer(request, (struct seccomp_notif_resp){.val = result});
}

static void open_for_caller(const struct request *request, const char *place)
{
    int flags = request->open_flags;
    /* The kernel does not hand over a descriptor that is only a path. */
    if (flags & O_PATH) flags &= O_CLOEXEC | O_DIRECTORY | O_NOFOLLOW;
    int fd = open(place, flags | O_CLOEXEC | O_NOCTTY, request->open_mode);
    struct seccomp_notif_addfd gift = {
        .id = request->notice.id, .srcfd = (uint32_t)fd, .newfd_flags = flags & O_CLOEXEC};
    long theirs = fd < 0 ? -1 : ioctl(request->listener, SECCOMP_IOCTL_NOTIF_ADDFD, &gift);
    int error = errno;
    /* Before the caller goes on: nobody can execute a file that we have open for writing. */
    if (fd >= 0) close(fd);
    errno = error;
    send_result(request, theirs);
}

void request_redirect(const struct request *request, const struct path places[MOST_PATHS])
{
    const struct file_call *call = request->call;
    if (call->use == USE_OPENING) {
        open_for_caller(request, places->text);
        return;
    }
    char buffer[XATTR_SIZE_MAX];
    struct path string;
    uint64_t values[6], output = 0;
    int error = 0;
    memcpy(values, request->notice.data.args, sizeof values);
    for (size_t i = 0; call->arguments[i] && !error; i++) {
        char kind = call->arguments[i];
        if (strchr("pln", kind)) {
            values[i] = (uintptr_t)places++->text;
        } else if (kind == 's') {
            error = read_string(request, values[i], &string);
            values[i] = (uintptr_t)string.text;
        } else if ((kind == 'I' || kind == 'O') && values[i]) {
            if (!call->bytes) values[i + 1] = solo_min(values[i + 1], sizeof buffer);
            size_t bytes = call->bytes ? call->bytes : values[i + 1];
            if (kind == 'O') output = bytes ? values[i] : 0;
            else error = read_all(request, values[i], buffer, bytes);
            values[i] = (uintptr_t)buffer;
        }
    }
    if (error) {
        request_fail(request, error);
        return;
    }
    long result = syscall(call->number, values[0], values[1], values[2], values[3], values[4]);
    if (result >= 0 && output &&
        !write_memory(request, output, buffer, call->bytes ? call->bytes : (size_t)result))
        request_fail(request, EFAULT);
    else send_result(request, result);
}
