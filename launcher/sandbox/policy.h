/* Decides what becomes of a trapped call. */
#pragma once

#include "sandbox/request.h"
#include "sandbox/sharing.h"

struct sandbox_report {
    bool has_changed_files; /* or has tried to, if there is no copy */
    bool has_started_programs;
    bool has_shared_files; /* one PE has changed what another has named, or has bound a socket */
    char refusal[PATH_MAX + 256]; /* why a call had to fail that would have worked, or "" */
};

struct policy {
    struct scratch *scratch; /* without one, every change to a file fails */
    char *open_folder;       /* may be NULL */
    json_t *sockets;         /* the paths of those that were made outside it, for us to remove */
    json_t *users;           /* for sharing.h */
    /* If not 0, gets a letter, a path and a null byte for each use. The letter is R for reading,
     * L for listing, N for only the name, and W for a change. X is for a refusal, with its text. */
    int log;
    struct sandbox_report report;
};

/* Answers it, and adds to the report. */
void policy_answer(struct policy *policy, const struct request *request);
