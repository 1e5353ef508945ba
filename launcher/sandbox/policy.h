/* Decides what becomes of a trapped call. */
#pragma once

#include "sandbox/request.h"

struct sandbox_report {
    bool has_changed_files; /* or has tried to, if there is no copy */
    bool has_started_programs;
    char refusal[PATH_MAX + 256]; /* why a call had to fail that would have worked, or "" */
};

/* Answers it, and adds to the report. With no scratch copy, every change to a file fails. */
void policy_answer(const struct request *request, struct scratch *scratch, const char *open_folder,
                   struct sandbox_report *report);
