/* Looks for the instruction in the program's code. */
#include "engine/scheduler/timing/counters.h"

#include <link.h>
#include <stdint.h>
#include <string.h>

enum { WINDOW = 24 };

#ifdef __aarch64__
enum { STEP = 4 };

/* mrs x, cntvct_el0 */
static bool is_reading(const unsigned char *code)
{
    uint32_t instruction;
    memcpy(&instruction, code, sizeof instruction);
    return (instruction & ~UINT32_C(31)) == 0xd53be040;
}
#else
enum { STEP = 1 };

/* The two or three bytes of rdtsc and rdtscp also occur inside other instructions, so we ask for
 * the shift by 32 that joins the result's halves too. */
static bool is_reading(const unsigned char *code)
{
    if (code[0] != 0x0f || (code[1] != 0x31 && (code[1] != 0x01 || code[2] != 0xf9))) return false;
    for (const unsigned char *next = code + 2; next < code + WINDOW - 2; next++)
        if (next[0] == 0xc1 && (next[1] & 0xf8) == 0xe0 && next[2] == 32) return true;
    return false;
}
#endif

/* The executable comes first. */
static int search_first_module(struct dl_phdr_info *info, size_t size, void *is_found)
{
    (void)size;
    for (const ElfW(Phdr) *header = info->dlpi_phdr; header < info->dlpi_phdr + info->dlpi_phnum;
         header++) {
        const unsigned char *code = (const void *)(info->dlpi_addr + header->p_vaddr);
        if (header->p_type != PT_LOAD || !(header->p_flags & PF_X)) continue;
        for (size_t at = 0; at + WINDOW <= header->p_filesz; at += STEP)
            *(bool *)is_found |= is_reading(code + at);
    }
    return 1;
}

bool solo_program_reads_cycle_counter(void)
{
    bool is_found = false;
    dl_iterate_phdr(search_first_module, &is_found);
    return is_found;
}
