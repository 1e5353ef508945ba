/* What every part of the launcher needs. */
#include "common.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

void quit(int status, const char *format, ...)
{
    char text[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    solo_message("oshrun: error: %s", text);
    exit(status);
}

static void *required(void *memory)
{
    if (!memory) quit(STATUS_FAILURE, "%s", solo_job_explain(ENOMEM));
    return memory;
}

void *allocate_zeroed(size_t count, size_t size)
{
    return required(calloc(solo_max(count, 1), size));
}
void *resize_array(void *array, size_t count, size_t size)
{
    return required(reallocarray(array, solo_max(count, 1), size));
}

char *format_text(const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return required(length < 0 ? NULL : text);
}

int write_whole(int fd, const char *bytes, size_t count)
{
    while (count) {
        ssize_t written = write(fd, bytes, count);
        if (written < 0 && errno == EAGAIN) poll(&(struct pollfd){fd, POLLOUT, 0}, 1, -1);
        else if (written < 0 && errno != EINTR) return errno;
        else if (written > 0) bytes += written, count -= (size_t)written;
    }
    return 0;
}

void *allocate_shared(size_t bytes)
{
    void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return required(memory == MAP_FAILED ? NULL : memory);
}

bool file_contains(const char *path, const char *text)
{
    struct stat file;
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) return false;
    void *image = fstat(fd, &file)
                      ? MAP_FAILED
                      : mmap(NULL, (size_t)file.st_size, PROT_READ, MAP_PRIVATE, fd, 0);
    close(fd);
    if (image == MAP_FAILED) return false;
    bool is_there = memmem(image, (size_t)file.st_size, text, strlen(text));
    munmap(image, (size_t)file.st_size);
    return is_there;
}

bool pe_set_has(const struct pe_set *set, int pe)
{
    return pe >= 0 && pe < SOLO_MAX_PES && set->words[pe / 64] >> pe % 64 & 1;
}

void pe_set_add(struct pe_set *set, int pe)
{
    set->count += !pe_set_has(set, pe);
    set->words[pe / 64] |= (uint64_t)1 << pe % 64;
}

struct solo_phrase pe_set_text(const struct pe_set *set)
{
    enum { LONG_ENOUGH = 100 };
    struct solo_phrase phrase = solo_phrase(set->count == 1 ? "PE" : "PEs");
    for (int pe = 0, listed = 0; listed < set->count; pe++) {
        if (!pe_set_has(set, pe)) continue;
        if (strlen(phrase.text) > LONG_ENOUGH)
            return solo_phrase("%s and %d more", phrase.text, set->count - listed);
        int first = pe;
        while (pe_set_has(set, pe + 1)) pe++;
        phrase = solo_phrase("%s%s %d%s", phrase.text, listed ? "," : "", first,
                             pe > first ? solo_phrase("-%d", pe).text : "");
        listed += pe - first + 1;
    }
    return phrase;
}
