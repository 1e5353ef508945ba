/* The system calls that name files, and what each does with them. */
#pragma once

#include "common.h"

/* What a call does with a file, and so how much of it must have been copied. */
enum file_use {
    USE_UNKNOWN, /* it cannot be followed, and so is refused */
    USE_NAME,    /* reads only the name and the attributes */
    USE_CONTENTS,
    USE_OPENING, /* its flags say which */
    USE_CHANGE,
    USE_REMOVAL,
    USE_MOVE, /* with all that lies beneath it */
};

struct file_call {
    long number;
    /* A letter for each argument:
     *   p  a path, whose last symbolic link is followed     l  one whose last link is not
     *   n  a name to make or to remove, which is not followed even with a slash at its end
     *   d  the descriptor of the folder that the next path starts from
     *   f  the descriptor of the file itself                u  a socket's address
     *   a  AT_ flags, which can reverse `p` or `l`          o  the flags of open
     *   h  a struct open_how                                s  a string
     *   I  bytes that it reads                              O  bytes that it fills
     *   -  a number */
    const char *arguments;
    enum file_use use;
    size_t bytes; /* of `I` or `O`; 0 if the argument after it says */
    /* It acts on the caller's own state, so the launcher cannot make it in the caller's place. */
    bool is_personal;
    uint32_t request; /* of an ioctl */
};

extern const struct file_call file_calls[];
extern const size_t file_call_count;
/* Later kernels have more ways to change a file. Callers fall back from them on ENOSYS. */
enum { LAST_KNOWN_CALL = 452 };

/* NULL if the call is not listed. */
const struct file_call *file_call_numbered(long number);
bool file_call_starts_program(const struct file_call *call);
/* The flags of open with which it may change a file. */
int file_changing_flags(void);
