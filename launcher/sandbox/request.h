/* One trapped system call: its arguments, and the ways of answering it. */
#pragma once

#include "sandbox/calls.h"
#include "sandbox/lookup.h"

#include <linux/seccomp.h>

enum { MOST_PATHS = 2 };

struct request {
    int listener;
    struct seccomp_notif notice;
    const struct file_call *call;
    int memory_error; /* from reading its arguments: EFAULT if they are wrong */
    int open_flags;
    mode_t open_mode;
    size_t path_count;
    struct named_path {
        struct path path;
        int folder;
        enum last_link last_link;
    } paths[MOST_PATHS];
};

/* Returns false if its caller has gone meanwhile. */
bool request_receive(int listener, struct request *request);

/* Each of these answers it. */
void request_allow(const struct request *request);
void request_fail(const struct request *request, int error);
/* Makes the call in the caller's place, on these absolute paths. */
void request_redirect(const struct request *request, const struct path places[MOST_PATHS]);
