/* Unix sockets with abstract names. */
#include "base/socket.h"

#include <errno.h>
#include <string.h>
#include <sys/un.h>
#include <unistd.h>

static socklen_t address_of(const char *name, struct sockaddr_un *address)
{
    size_t length = solo_min(strlen(name), sizeof address->sun_path - 1);
    *address = (struct sockaddr_un){AF_UNIX};
    memcpy(address->sun_path + 1, name, length);
    return (socklen_t)(offsetof(struct sockaddr_un, sun_path) + 1 + length);
}

/* The address was all zeros before the kernel filled it in. */
static struct solo_phrase name_of(const struct sockaddr_un *address)
{
    bool is_abstract = address->sun_family == AF_UNIX && !address->sun_path[0];
    return solo_phrase("%.*s", is_abstract ? (int)sizeof address->sun_path - 1 : 0,
                       address->sun_path + 1);
}

static int ask_for_senders(int socket)
{
    return setsockopt(socket, SOL_SOCKET, SO_PASSCRED, &(int){1}, sizeof(int));
}

static int give_up(int socket, int error)
{
    if (socket >= 0) close(socket);
    return -error;
}

int solo_socket_bind(const char *name)
{
    struct sockaddr_un address;
    socklen_t length = address_of(name, &address);
    int fd = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (fd < 0 || ask_for_senders(fd) || bind(fd, (struct sockaddr *)&address, length))
        return give_up(fd, errno);
    return fd;
}

int solo_socket_aim(int socket, const char *name)
{
    struct sockaddr_un address;
    socklen_t length = address_of(name, &address);
    return connect(socket, (struct sockaddr *)&address, length) ? -errno : 0;
}

int solo_socket_connect(const char *name)
{
    int fd = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    int error = fd < 0 ? errno : -solo_socket_aim(fd, name);
    return error ? give_up(fd, error) : fd;
}

struct solo_phrase solo_socket_peer(int socket)
{
    struct sockaddr_un address = {0};
    getpeername(socket, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    return name_of(&address);
}

int solo_socket_pair(int ends[2])
{
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends)) return -errno;
    ask_for_senders(ends[0]);
    return 0;
}

ssize_t solo_socket_send(int socket, const void *message, size_t bytes, int fd, int flags)
{
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof fd)] = {0};
    struct msghdr header = {.msg_iov = &(struct iovec){(void *)message, bytes}, .msg_iovlen = 1};
    if (fd >= 0) {
        header.msg_control = control;
        header.msg_controllen = sizeof control;
        struct cmsghdr *rights = (void *)control;
        rights->cmsg_len = CMSG_LEN(sizeof fd);
        rights->cmsg_level = SOL_SOCKET;
        rights->cmsg_type = SCM_RIGHTS;
        memcpy(CMSG_DATA(rights), &fd, sizeof fd);
    }
    ssize_t sent = TEMP_FAILURE_RETRY(sendmsg(socket, &header, flags | MSG_NOSIGNAL));
    return sent < 0 ? -errno : sent;
}

ssize_t solo_socket_receive(int socket, void *message, size_t bytes, struct solo_envelope *envelope,
                            int flags)
{
    /* Room for exactly one descriptor, so that the kernel drops any more. */
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(struct ucred)) + CMSG_LEN(sizeof(int))];
    struct sockaddr_un address = {0};
    struct msghdr header = {.msg_name = &address,
                            .msg_namelen = sizeof address,
                            .msg_iov = &(struct iovec){message, bytes},
                            .msg_iovlen = 1,
                            .msg_control = control,
                            .msg_controllen = sizeof control};
    *envelope = (struct solo_envelope){.sender = {0, (uid_t)-1, (gid_t)-1}, .fd = -1};
    ssize_t length = TEMP_FAILURE_RETRY(recvmsg(socket, &header, flags | MSG_CMSG_CLOEXEC));
    if (length < 0) return -errno;
    envelope->sender_name = name_of(&address);
    for (struct cmsghdr *part = CMSG_FIRSTHDR(&header); part; part = CMSG_NXTHDR(&header, part)) {
        if (part->cmsg_type == SCM_RIGHTS) memcpy(&envelope->fd, CMSG_DATA(part), sizeof(int));
        if (part->cmsg_type == SCM_CREDENTIALS)
            memcpy(&envelope->sender, CMSG_DATA(part), sizeof envelope->sender);
    }
    return header.msg_flags & MSG_CTRUNC ? give_up(envelope->fd, EMFILE) : length;
}
