/* Unix sockets with abstract names, whose messages carry a descriptor and the sender's identity. */
#pragma once

#include "base/text.h"

#include <sys/socket.h>

/* Each returns a close-on-exec datagram socket, or -errno. */
int solo_socket_bind(const char *name);
int solo_socket_connect(const char *name);
/* Connects a socket that exists. Returns 0 or -errno. */
int solo_socket_aim(int socket, const char *name);
/* The name that a socket is connected to, or "". */
struct solo_phrase solo_socket_peer(int socket);
/* Two connected ends that keep messages apart. Returns 0 or -errno. */
int solo_socket_pair(int ends[2]);

/* What came with a message. The kernel vouches for all of it. */
struct solo_envelope {
    struct ucred sender; /* pid 0 if the sender is in no namespace that we can see */
    struct solo_phrase sender_name;
    int fd; /* -1 if there was none */
};

/* Both return the message's length, or -errno. `fd` may be -1. */
ssize_t solo_socket_send(int socket, const void *message, size_t bytes, int fd, int flags);
ssize_t solo_socket_receive(int socket, void *message, size_t bytes, struct solo_envelope *envelope,
                            int flags);
