/* The other end is in tools/commands/verifier/project/recorder.py. */
#include "job/announcing.h"

#include "base/socket.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int solo_announce_job(const char *launcher, int description, struct solo_phrase *answer)
{
    const char *name = getenv(SOLO_RECORDER_VARIABLE);
    int ends[2], recorder = name ? solo_socket_connect(name) : -ENOENT;
    if (recorder < 0) return recorder;
    struct solo_envelope envelope;
    ssize_t result = solo_socket_pair(ends);
    if (result == 0) {
        solo_socket_send(ends[0], launcher, strlen(launcher) + 1, description, 0);
        result = solo_socket_send(recorder, "", 1, ends[1], 0);
        close(ends[1]);
        *answer = (struct solo_phrase){""};
        if (result > 0)
            result = solo_socket_receive(ends[0], answer, sizeof *answer - 1, &envelope, 0);
        if (result <= 0) close(ends[0]);
    }
    close(recorder);
    return result > 0 ? ends[0] : result ? (int)result : -ECONNRESET;
}
