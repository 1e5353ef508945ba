/* Follows registers through objdump's listing of one function.
 *
 * A compiler often keeps the value of a failed try in a register that nothing reads again. Without
 * this, such a loop would not seem to be back where it was. Any mention of a register is taken for
 * a read, except in a few instructions that plainly overwrite it. Only x86-64 is known. */
#include "diagnose/liveness.h"

#include "diagnose/sources.h"

#include <fcntl.h>
#include <regex.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

struct instruction {
    uint64_t address;
    char *text;
    bool is_visited;
};

struct listing {
    struct instruction *list;
    size_t count;
};

/* In the order of solo_frame_state. A write of the low 32 bits clears the rest. */
static const struct {
    const char *whole, *any_part;
} registers[] = {{"%[re]bx", "%[re]?b[xlh]"}, {"%[re]bp", "%[re]?bp"}, {"%r12d?", "%r12"},
                 {"%r13d?", "%r13"},          {"%r14d?", "%r14"},      {"%r15d?", "%r15"}};

static bool matches(const char *text, const char *pattern)
{
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB)) abort();
    bool found = regexec(&compiled, text, 0, NULL, 0) == 0;
    regfree(&compiled);
    return found;
}

static struct listing read_listing(FILE *from)
{
    struct listing listing = {0};
    char *line = NULL, *end;
    for (size_t capacity = 0; getline(&line, &capacity, from) > 0;) {
        uint64_t address = strtoull(line, &end, 16);
        if (strncmp(end, ":\t", 2) != 0) continue;
        listing.list = resize_array(listing.list, listing.count + 1, sizeof *listing.list);
        listing.list[listing.count++] = (struct instruction){
            address, format_text("%.*s", (int)strcspn(end + 2, "#<\n"), end + 2)};
    }
    free(line);
    return listing;
}

static struct listing disassemble(const char *path, uint64_t start, uint64_t end)
{
    struct solo_phrase from = solo_phrase("--start-address=%lu", start);
    struct solo_phrase to = solo_phrase("--stop-address=%lu", end);
    const char *command[] = {"objdump", "-d", "--no-show-raw-insn", from.text, to.text, "--",
                             path,      NULL};
    int ends[2];
    pid_t child;
    posix_spawn_file_actions_t actions;
    if (pipe2(ends, O_CLOEXEC)) return (struct listing){0};
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    int error = posix_spawnp(&child, *command, &actions, NULL, (char **)command, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    FILE *output = fdopen(ends[0], "r");
    struct listing listing = read_listing(output);
    fclose(output);
    if (!error) waitpid(child, NULL, 0);
    return listing;
}

#define NOWHERE SIZE_MAX

static size_t index_at(struct listing listing, uint64_t address)
{
    for (size_t index = 0; index < listing.count; index++)
        if (listing.list[index].address == address) return index;
    return NOWHERE;
}

static bool overwrites(const char *text, size_t which)
{
    const char *whole = registers[which].whole, *part = registers[which].any_part;
    return matches(text, solo_phrase("^(xor +%s,|pop +)%s *$", whole, whole).text) ||
           (matches(text, solo_phrase("^(mov[a-z]*|lea) .*,%s *$", whole).text) &&
            !matches(text, solo_phrase("%s.*,", part).text));
}

/* A path that leaves the function, or that goes where we cannot tell, may read it. */
static bool is_dead_from(struct listing listing, size_t index, size_t which)
{
    for (; index < listing.count; index++) {
        struct instruction *each = &listing.list[index];
        if (each->is_visited || overwrites(each->text, which)) return true;
        each->is_visited = true;
        if (matches(each->text, registers[which].any_part) ||
            matches(each->text,
                    "ret|leave|enter|cmpxchg|xlat|loop|xbegin|bad|\\.byte|jmp +\\*|^[a-z]+ +j"))
            return false;
        /* These end a path, and the compiler puts anything behind them. */
        if (matches(each->text, "^(ud2|hlt)")) return true;
        if (each->text[0] != 'j') continue;
        size_t target =
            index_at(listing, strtoull(each->text + strcspn(each->text, " "), NULL, 16));
        if (!is_dead_from(listing, target, which)) return false;
        if (matches(each->text, "^jmp")) return true;
    }
    /* Only a call that never returns can be a function's last instruction. */
    return index == listing.count && matches(listing.list[index - 1].text, "^(addr32 )?call");
}

uint32_t liveness_dead_registers(solo_site site)
{
    Dwfl_Module *module = source_module(solo_site_module(site));
    GElf_Sym symbol;
    GElf_Off offset;
    GElf_Ehdr header;
    Dwarf_Addr bias;
    const char *path;
    uint64_t call = solo_site_offset(site);
    Elf *file = module ? dwfl_module_getelf(module, &bias) : NULL;
    if (!file || !gelf_getehdr(file, &header) || header.e_machine != EM_X86_64 ||
        !dwfl_module_addrinfo(module, call, &offset, &symbol, NULL, NULL, NULL))
        return 0;
    dwfl_module_info(module, NULL, NULL, NULL, NULL, NULL, &path, NULL);
    struct listing listing = disassemble(path, call - offset, call - offset + symbol.st_size);
    size_t first = index_at(listing, call + 1);
    uint32_t dead = 0;
    for (size_t which = 0; first != NOWHERE && which < SOLO_COUNT(registers); which++) {
        for (size_t i = 0; i < listing.count; i++) listing.list[i].is_visited = false;
        dead |= (uint32_t)is_dead_from(listing, first, which) << which;
    }
    for (size_t i = 0; i < listing.count; i++) free(listing.list[i].text);
    free(listing.list);
    return dead;
}
