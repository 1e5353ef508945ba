/* Merges the PEs' output into the launcher's, line by line.
 *
 * A stream keeps an unfinished line to itself. If that line grows long, or stands still as a prompt
 * does, the stream shows it and owns the channel, and what the others print is kept until it ends.
 * An owner that falls silent may be waiting for those others, so in the end its line is broken. */
#include "run/output.h"

#include "run/files.h"
#include "run/sink.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    READ_BYTES = 64 << 10,
    LONGEST_HELD = 16 << 10,
    MOST_BACKLOG = 256 << 10,
    MOST_KEPT = 1 << 20
};
#define PROMPT_AFTER (50 * SOLO_MS)
#define BREAK_AFTER SOLO_SECOND
#define LINGER (200 * SOLO_MS)

struct stream {
    struct watch watch; /* first, so that a watch leads back to its stream */
    struct channel *channel;
    int pe, log; /* -1 without --output-dir */
    bool is_open, is_binary, is_queued;
    char *held;
    size_t held_bytes, kept_count;
    uint64_t last_read;
    struct stream *next_in_queue;
};

static struct channel {
    struct sink sink;
    struct stream *unfinished;         /* whose line the sink's last bytes belong to */
    struct stream *queue, **queue_end; /* those that wait to be read */
    /* What has been read while another stream owned the channel, in its order. */
    struct kept {
        struct kept *next;
        struct stream *stream;
        size_t count;
        char bytes[];
    } * kept, **kept_end;
    size_t kept_bytes;
} channels[2], *error_channel;

static const struct options *options;
static struct stream *streams, *streams_end;
static struct output_failure failure;
static size_t open_count, holding_count;
static uint64_t next_prompt_check, closing_time = UINT64_MAX;

static void end_line(struct channel *channel)
{
    if (channel->unfinished && (!channel->unfinished->is_binary || options->tags_output))
        sink_add(&channel->sink, "\n", 1);
    channel->unfinished = NULL;
}

static void add_tag(const struct stream *stream)
{
    enum { RED = 31, COLOURS = 6 };
    struct sink *sink = &stream->channel->sink;
    struct solo_phrase tag =
        sink->is_terminal && !getenv("NO_COLOR")
            ? solo_phrase("\033[%dm[%d]\033[0m ", RED + (stream->pe + 1) % COLOURS, stream->pe)
            : solo_phrase("[%d] ", stream->pe);
    sink_add(sink, tag.text, strlen(tag.text));
}

static void emit(struct stream *stream, const char *bytes, size_t count)
{
    struct channel *channel = stream->channel;
    if (count && channel->unfinished != stream) end_line(channel);
    for (size_t piece; count; bytes += piece, count -= piece) {
        const char *newline = options->tags_output ? memchr(bytes, '\n', count) : NULL;
        piece = newline ? (size_t)(newline + 1 - bytes) : count;
        if (options->tags_output && !channel->unfinished) add_tag(stream);
        sink_add(&channel->sink, bytes, piece);
        channel->unfinished = bytes[piece - 1] == '\n' ? NULL : stream;
    }
}

static void show_held(struct stream *stream)
{
    emit(stream, stream->held, stream->held_bytes);
    holding_count -= stream->held_bytes != 0;
    free(stream->held);
    stream->held = NULL;
    stream->held_bytes = 0;
}

static void take(struct stream *stream, const char *bytes, size_t count)
{
    const char *newline = memrchr(bytes, '\n', count);
    size_t shown = newline ? (size_t)(newline + 1 - bytes) : 0;
    stream->is_binary |= memchr(bytes, '\0', count) != NULL;
    if ((!newline && stream->channel->unfinished == stream) ||
        count - shown + (newline ? 0 : stream->held_bytes) > LONGEST_HELD)
        shown = count;
    if (shown) show_held(stream);
    emit(stream, bytes, shown);
    if (shown == count) return;
    holding_count += !stream->held_bytes;
    stream->held = resize_array(stream->held, stream->held_bytes + count - shown, 1);
    memcpy(stream->held + stream->held_bytes, bytes + shown, count - shown);
    stream->held_bytes += count - shown;
}

static void add_to_log(struct stream *stream, const char *bytes, size_t count)
{
    int error = write_whole(stream->log, bytes, count);
    if (error && !failure.error)
        failure = (struct output_failure){error, files_log_path(stream->pe)};
}

static size_t unread_bytes(const struct stream *stream)
{
    int unread = 0;
    ioctl(stream->watch.fd, FIONREAD, &unread);
    return (size_t)unread;
}

static bool has_turn(const struct stream *stream)
{
    const struct stream *owner = stream->channel->unfinished;
    return !owner || owner == stream || !owner->is_open ||
           (solo_now() - owner->last_read > BREAK_AFTER && !unread_bytes(owner));
}

static bool may_write(const struct stream *stream)
{
    return stream->log >= 0 || (sink_backlog(&stream->channel->sink) < MOST_BACKLOG &&
                                has_turn(stream) && !stream->kept_count);
}

/* A PE that has printed waits for its pipe to be read before it synchronises. So a few bytes are
 * read out of turn, but a flood has to wait. */
static bool may_keep(const struct stream *stream)
{
    size_t unread = has_turn(stream) && !stream->kept_count ? 0 : unread_bytes(stream);
    return unread && unread <= LONGEST_HELD / 4 && stream->channel->kept_bytes < MOST_KEPT;
}

static void keep(struct stream *stream)
{
    char bytes[LONGEST_HELD / 4];
    struct channel *channel = stream->channel;
    ssize_t count = read(stream->watch.fd, bytes, sizeof bytes);
    if (count <= 0) return;
    struct kept *kept = allocate_zeroed(1, sizeof *kept + (size_t)count);
    kept->stream = stream;
    memcpy(kept->bytes, bytes, kept->count = (size_t)count);
    *channel->kept_end = kept;
    channel->kept_end = &kept->next;
    channel->kept_bytes += sizeof *kept + kept->count;
    stream->kept_count++;
}

/* What a stream has kept may make it the owner, and the rest of its line then goes first. */
static void release_kept(struct channel *channel)
{
    for (struct kept **link = &channel->kept, *kept; (kept = *link);) {
        const struct stream *owner = channel->unfinished;
        if (owner && owner != kept->stream && owner->kept_count) {
            link = &kept->next;
            continue;
        }
        if (!has_turn(kept->stream)) return;
        if (!(*link = kept->next)) channel->kept_end = link;
        channel->kept_bytes -= sizeof *kept + kept->count;
        kept->stream->kept_count--;
        kept->stream->last_read = solo_now();
        take(kept->stream, kept->bytes, kept->count);
        free(kept);
        if (channel->unfinished != owner || (owner && !owner->kept_count)) link = &channel->kept;
    }
}

/* The descriptor stays open, because the loop may still be watching it. */
static void finish(struct stream *stream)
{
    show_held(stream);
    stream->is_open = false;
    open_count--;
}

static void read_once(struct stream *stream)
{
    static char buffer[READ_BYTES];
    ssize_t count = read(stream->watch.fd, buffer, sizeof buffer);
    if (count > 0) {
        stream->last_read = solo_now();
        (stream->log < 0 ? take : add_to_log)(stream, buffer, (size_t)count);
    } else if (count == 0 || errno != EAGAIN) {
        finish(stream);
    }
}

static void on_readable(struct watch *watch)
{
    struct stream *stream = (struct stream *)watch;
    if (!stream->is_open || stream->is_queued) return;
    release_kept(stream->channel);
    if (may_write(stream) || may_keep(stream)) {
        (may_write(stream) ? read_once : keep)(stream);
        if (stream->is_open) loop_arm(watch);
        return;
    }
    stream->is_queued = true;
    stream->next_in_queue = NULL;
    *stream->channel->queue_end = stream;
    stream->channel->queue_end = &stream->next_in_queue;
}

static void retry_queue(struct channel *channel)
{
    struct stream *next = channel->queue;
    channel->queue = NULL;
    channel->queue_end = &channel->queue;
    for (struct stream *stream; (stream = next);) {
        next = stream->next_in_queue;
        stream->is_queued = false;
        on_readable(&stream->watch);
    }
}

static bool same_destination(void)
{
    struct stat out, err;
    return fstat(STDOUT_FILENO, &out) == 0 && fstat(STDERR_FILENO, &err) == 0 &&
           out.st_dev == err.st_dev && out.st_ino == err.st_ino;
}

void output_open(const struct options *chosen)
{
    options = chosen;
    for (int i = 0; i < 2; i++) {
        sink_open(&channels[i].sink, STDOUT_FILENO + i);
        channels[i].queue_end = &channels[i].queue;
        channels[i].kept_end = &channels[i].kept;
    }
    /* One pipe per PE then keeps its stdout and stderr in order. */
    error_channel = &channels[!same_destination()];
    streams = streams_end = allocate_zeroed(2 * (size_t)options->config.npes, sizeof *streams);
}

int output_connect(int pe, int fds[2])
{
    int log = options->output_directory ? files_open_log(pe) : -1;
    if (options->output_directory && log < 0) return log;
    for (struct channel *channel = channels; channel <= (log < 0 ? error_channel : channels);
         channel++) {
        int ends[2];
        if (pipe2(ends, O_CLOEXEC)) return -errno;
        fcntl(ends[0], F_SETFL, O_NONBLOCK);
        fds[1] = fds[channel - channels] = ends[1];
        *streams_end++ =
            (struct stream){{ends[0], POLLIN, on_readable}, channel, pe, log, .is_open = true};
        open_count++;
    }
    return 0;
}

void output_start(void)
{
    for (struct stream *stream = streams; stream < streams_end; stream++) loop_arm(&stream->watch);
}

static void show_prompts(uint64_t now)
{
    next_prompt_check = now + PROMPT_AFTER / 2;
    for (struct stream *stream = streams; stream < streams_end; stream++)
        if (stream->held_bytes && now - stream->last_read >= PROMPT_AFTER && may_write(stream) &&
            !unread_bytes(stream))
            show_held(stream);
}

static void close_silent_streams(void)
{
    for (struct stream *stream = streams; stream < streams_end; stream++)
        if (stream->is_open && may_write(stream) && !unread_bytes(stream)) finish(stream);
}

uint64_t output_advance(void)
{
    uint64_t now = solo_now(), next = UINT64_MAX;
    if (holding_count && now >= next_prompt_check) show_prompts(now);
    if (now >= closing_time) close_silent_streams();
    for (struct channel *channel = channels; channel <= error_channel; channel++) {
        release_kept(channel);
        retry_queue(channel);
        if (channel->kept) next = solo_min(next, now + PROMPT_AFTER);
        sink_flush(&channel->sink);
        if (channel->queue && sink_backlog(&channel->sink) < MOST_BACKLOG)
            next = solo_min(next, channel->unfinished && channel->unfinished->is_open &&
                                          !channel->unfinished->is_queued
                                      ? now + PROMPT_AFTER
                                      : now);
    }
    return holding_count ? solo_min(next, next_prompt_check) : next;
}

void output_say(const char *lines)
{
    for (struct stream *stream = streams; stream < streams_end; stream++)
        if (stream->is_open && may_write(stream)) read_once(stream);
    for (struct channel *channel = channels; channel <= error_channel; channel++) {
        if (channel == error_channel) {
            end_line(channel);
            sink_add(&channel->sink, lines, strlen(lines));
        }
        sink_flush(&channel->sink);
    }
}

void output_note(const char *format, ...)
{
    char text[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    char *line = format_text("oshrun: %s\n", text);
    output_say(line);
    free(line);
}

void output_wind_up(void) { closing_time = solo_now() + LINGER; }

bool output_is_finished(void)
{
    return !open_count && !sink_backlog(&channels[0].sink) && !sink_backlog(&channels[1].sink);
}

struct output_failure output_failure(void)
{
    int error = channels[0].sink.error ? channels[0].sink.error : channels[1].sink.error;
    return error ? (struct output_failure){error, "the job's output"} : failure;
}

uint64_t output_stalled_for(void)
{
    uint64_t longest = 0;
    for (const struct channel *channel = channels; channel <= error_channel; channel++)
        if (sink_backlog(&channel->sink))
            longest = solo_max(longest, solo_now() - channel->sink.last_progress);
    return longest;
}
