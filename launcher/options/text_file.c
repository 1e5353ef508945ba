/* The small text files that people write for oshrun. */
#include "options/text_file.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

const char *text_file_read(struct text_file *file, FILE *stream, size_t most_bytes)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    if (!stream) return strerror(errno);
    *file = (struct text_file){.text = allocate_zeroed(most_bytes + 2, 1)};
    size_t length = fread(file->text, 1, most_bytes + 1, stream);
    int error = ferror(stream) ? errno : 0;
    fclose(stream);
    bool has_mark = strncmp(file->text, byte_order_mark, strlen(byte_order_mark)) == 0;
    file->rest = file->text + (has_mark ? strlen(byte_order_mark) : 0);
    if (error) return strerror(error);
    if (strlen(file->text) < length) return "it is not UTF-8 text";
    return length > most_bytes ? "it is too long" : NULL;
}

char *text_file_next(struct text_file *file)
{
    char *line = file->rest, *end = line + strcspn(line, "\r\n");
    if (!*line) return NULL;
    file->rest = end + (*end != '\0') + (strncmp(end, "\r\n", 2) == 0);
    file->line++;
    *end = '\0';
    return line;
}

char *text_trim(char *text)
{
    static const char no_break_space[] = "\u00a0";
    for (char *space; (space = strstr(text, no_break_space));)
        memset(space, ' ', strlen(no_break_space));
    for (size_t length = strlen(text); length && isspace((unsigned char)text[length - 1]);)
        text[--length] = '\0';
    while (isspace((unsigned char)*text)) text++;
    return text;
}
