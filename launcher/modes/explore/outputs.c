/* Outputs are compared word by word, so that a time on a line does not hide the result beside it.
 */
#include "modes/explore/outputs.h"

#include "base/state_hash.h"
#include "diagnose/sources.h"
#include "modes/explore/captures.h"
#include "sandbox/sandbox.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define FILE_NAMES "the list of the files that it writes"

struct text {
    const char *start, *end;
};

static size_t length_of(struct text text) { return (size_t)(text.end - text.start); }

/* Removes and returns all up to the first of the separators. */
static struct text take_until(struct text *text, const char *separators)
{
    struct text taken = {text->start, text->start};
    while (taken.end < text->end && !(*taken.end && strchr(separators, *taken.end))) taken.end++;
    text->start = taken.end + (taken.end < text->end);
    return taken;
}

static struct text take_word(struct text *line)
{
    struct text word = {0};
    while (!length_of(word) && length_of(*line)) word = take_until(line, " \t,;=()|");
    return word;
}

static int order_of(const void *first, const void *second)
{
    const struct text *a = first, *b = second;
    size_t common = solo_min(length_of(*a), length_of(*b));
    int order = common ? memcmp(a->start, b->start, common) : 0;
    return order ? order : (length_of(*a) > common) - (length_of(*b) > common);
}

static struct text text_of(const json_t *string)
{
    const char *start = string ? json_string_value(string) : "";
    return (struct text){start, start + json_string_length(string)};
}

/* Takes over the string. */
static json_t *with_sorted_lines(json_t *string)
{
    struct text rest = text_of(string),
                *lines = allocate_zeroed(length_of(rest) + 1, sizeof *lines);
    size_t count = 0, length;
    char *bytes;
    while (length_of(rest)) lines[count++] = take_until(&rest, "\n");
    qsort(lines, count, sizeof *lines, order_of);
    FILE *out = open_memstream(&bytes, &length);
    for (size_t i = 0; i < count; i++) {
        fwrite(lines[i].start, 1, length_of(lines[i]), out);
        fputc('\n', out);
    }
    fclose(out);
    json_t *sorted = json_stringn_nocheck(bytes, length);
    free(bytes);
    free(lines);
    json_decref(string);
    return sorted;
}

/* Its start and its end. Between them stands a checksum of the rest, if that is at hand. */
static json_t *read_output(int fd, bool has_middle)
{
    static char bytes[CAPTURE_HEAD + CAPTURE_TAIL + 64];
    struct stat status = {0};
    fstat(fd, &status);
    ssize_t count = pread(fd, bytes, CAPTURE_HEAD, 0);
    size_t length = count < 0 ? 0 : (size_t)count;
    off_t position = CAPTURE_HEAD, tail = status.st_size - CAPTURE_TAIL;
    uint64_t checksum = 0;
    for (; has_middle && position < tail; position += count) {
        count =
            pread(fd, bytes + length, solo_min(CAPTURE_TAIL, (size_t)(tail - position)), position);
        if (count <= 0) break;
        checksum = solo_mix(checksum ^ solo_hash_bytes(bytes + length, (size_t)count));
    }
    if (tail > CAPTURE_HEAD)
        length += (size_t)snprintf(bytes + length, 64, "\n(a long stretch: %lx)\n", checksum);
    count = pread(fd, bytes + length, CAPTURE_TAIL, tail > CAPTURE_HEAD ? tail : CAPTURE_HEAD);
    return json_stringn_nocheck(bytes, length + (count < 0 ? 0 : (size_t)count));
}

struct gathering {
    json_t *outputs;
    FILE *names;
    bool are_shared; /* so that the order of a file's lines may be that of the PEs */
};

static void add_file(void *context, const char *path, const char *copy)
{
    struct gathering *gathering = context;
    struct stat status;
    if (lstat(copy, &status) || !S_ISREG(status.st_mode)) return;
    int fd = open(copy, O_RDONLY | O_CLOEXEC);
    if (fd < 0) return;
    json_t *text = read_output(fd, true);
    bool is_binary = strlen(json_string_value(text)) < json_string_length(text);
    json_object_set_new_nocheck(gathering->outputs, path,
                                gathering->are_shared && !is_binary ? with_sorted_lines(text)
                                                                    : text);
    fprintf(gathering->names, "%s\n", basename(path));
    close(fd);
}

json_t *outputs_take(void)
{
    char *names;
    size_t length;
    struct gathering gathering = {json_object(), open_memstream(&names, &length),
                                  sandbox_report().has_shared_files};
    for (int pe = 0; pe < solo_config.npes; pe++)
        json_object_set_new(gathering.outputs, solo_phrase("the output of PE %d", pe).text,
                            read_output(captures_of_pe(pe), false));
    sandbox_visit_changes(add_file, &gathering);
    fclose(gathering.names);
    json_object_set_new(gathering.outputs, FILE_NAMES,
                        with_sorted_lines(json_stringn_nocheck(names, length)));
    free(names);
    return gathering.outputs;
}

struct comparison {
    json_t *noise;
    bool learns;
    const char *name;
    size_t line;
};

static bool lines_differ(const struct comparison *comparison, struct text first, struct text second)
{
    for (size_t index = 0; length_of(first) || length_of(second); index++) {
        struct text words[] = {take_word(&first), take_word(&second)};
        if (!order_of(&words[0], &words[1])) continue;
        char *place = format_text("%zu %zu %s", comparison->line, index, comparison->name);
        if (comparison->learns) json_object_set_new_nocheck(comparison->noise, place, json_true());
        bool is_noise = json_object_get(comparison->noise, place);
        free(place);
        if (!is_noise) return true;
    }
    return false;
}

static json_t *shown(struct text line)
{
    if (memchr(line.start, '\0', length_of(line))) return json_string("(binary data)");
    return json_user_text(solo_phrase("%.*s", (int)length_of(line), line.start).text);
}

static json_t *compare(json_t *first, json_t *second, struct comparison comparison)
{
    json_t *own;
    json_object_foreach(first, comparison.name, own) {
        json_t *other = json_object_get(second, comparison.name);
        if (!other || json_equal(own, other)) continue;
        struct text rests[] = {text_of(own), text_of(other)};
        for (comparison.line = 1; length_of(rests[0]) || length_of(rests[1]); comparison.line++) {
            struct text lines[] = {take_until(&rests[0], "\n"), take_until(&rests[1], "\n")};
            if (lines_differ(&comparison, lines[0], lines[1]))
                return json_pack("{so sI s[oo]}", "what", json_user_text(comparison.name), "line",
                                 (json_int_t)comparison.line, "texts", shown(lines[0]),
                                 shown(lines[1]));
        }
    }
    return NULL;
}

void outputs_learn_noise(json_t *first, json_t *second, json_t *noise)
{
    compare(first, second, (struct comparison){noise, .learns = true});
}

json_t *outputs_difference(json_t *first, json_t *second, json_t *noise)
{
    return compare(first, second, (struct comparison){noise});
}
