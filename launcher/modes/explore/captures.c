/* One file in memory takes all output. If runs are compared, each PE's standard output has its own.
 */
#include "modes/explore/captures.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static struct {
    int count;
    int *files; /* the common one is the last */
    off_t *at_checkpoint;
} captures;

void captures_open(struct options *options)
{
    captures.count = 1 + (options->comparison ? options->config.npes : 0);
    captures.files = allocate_zeroed((size_t)captures.count, sizeof *captures.files);
    captures.at_checkpoint = allocate_zeroed((size_t)captures.count, sizeof(off_t));
    for (int i = 0; i < captures.count; i++)
        if ((captures.files[i] = memfd_create("output", MFD_CLOEXEC)) < 0)
            quit(STATUS_FAILURE, "cannot keep the output: %s", solo_job_explain(errno));
    options->only_output = captures.files[captures.count - 1];
    options->pe_outputs = options->comparison ? captures.files : NULL;
}

static off_t length_of(int i) { return lseek(captures.files[i], 0, SEEK_CUR); }

void captures_rewind(bool to_checkpoint)
{
    for (int i = 0; i < captures.count; i++) {
        off_t kept = to_checkpoint ? captures.at_checkpoint[i] : 0;
        if (length_of(i) != kept && ftruncate(captures.files[i], kept) == 0)
            lseek(captures.files[i], kept, SEEK_SET);
    }
}

void captures_note_checkpoint(void)
{
    for (int i = 0; i < captures.count; i++) captures.at_checkpoint[i] = length_of(i);
}

void captures_bound(void)
{
    for (int i = 0; i < captures.count; i++) {
        off_t middle = length_of(i) - CAPTURE_HEAD - CAPTURE_TAIL;
        if (middle > 0)
            fallocate(captures.files[i], FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, CAPTURE_HEAD,
                      middle);
    }
}

size_t captures_tail(char *text, size_t capacity)
{
    size_t length = 0, share = solo_min(capacity / (size_t)captures.count, CAPTURE_TAIL);
    for (int i = 0; i < captures.count; i++) {
        size_t written = (size_t)length_of(i), kept = solo_min(written, share);
        if (pread(captures.files[i], text + length, kept, (off_t)(written - kept)) > 0)
            length += kept;
    }
    return length;
}

int captures_of_pe(int pe) { return captures.files[pe]; }
