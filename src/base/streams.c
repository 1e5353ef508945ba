/* All that we know of the insides of glibc's streams. */
#include "base/streams.h"

#include <stdio.h>
#include <stdio_ext.h>

extern FILE *_IO_list_all;

bool solo_stdout_is_busy(void)
{
    /* glibc's stream lock is recursive, so ftrylockfile cannot tell a handler this. */
    const volatile struct {
        int word, depth;
        void *owner;
    } *lock = (void *)stdout->_lock;
    return lock->word || lock->owner;
}

volatile unsigned short *solo_stdout_column(void) { return &stdout->_cur_column; }

void solo_flush_idle_streams(void)
{
    for (FILE *stream = _IO_list_all; stream; stream = stream->_chain) {
        if (ftrylockfile(stream)) continue;
        if (__fpending(stream)) fflush_unlocked(stream);
        funlockfile(stream);
    }
}
