/* Follows the few instructions that compilers put between one call and the next, until each path
 * has either read the result's register or overwritten it. Any other instruction counts as a read.
 */
#include "base/liveness.h"

#include <stdint.h>
#include <string.h>

#if defined(__x86_64__)
enum { RAX = 0, REX_B = 1, REX_X = 2, REX_R = 4, REX_W = 8 };

/* The two operands that a ModRM byte names. */
struct operands {
    unsigned length;    /* of the ModRM byte and all that the address needs */
    unsigned extension; /* of the opcode, where `reg` is no register */
    bool reg_is_rax, rm_is_rax, address_uses_rax;
};

static struct operands decode(const uint8_t *code, unsigned rex)
{
    unsigned mode = *code >> 6, reg = *code >> 3 & 7, base = *code & 7;
    struct operands operands = {1, reg, .reg_is_rax = reg == RAX && !(rex & REX_R)};
    if (mode == 3) {
        operands.rm_is_rax = base == RAX && !(rex & REX_B);
        return operands;
    }
    if (base == 4) {
        operands.address_uses_rax = (code[1] >> 3 & 7) == RAX && !(rex & REX_X);
        operands.length++;
        base = code[1] & 7;
    }
    operands.address_uses_rax |= base == RAX && !(rex & REX_B);
    operands.length += mode == 1 ? 1 : mode == 2 || base == 5 ? 4 : 0;
    return operands;
}

static const uint8_t *target_of(const uint8_t *displacement, unsigned bytes)
{
    int32_t distance = *displacement - (*displacement & 0x80 ? 0x100 : 0);
    if (bytes == 4) memcpy(&distance, displacement, sizeof distance);
    return displacement + bytes + distance;
}

enum use { UNTOUCHED, READ, OVERWRITTEN };

/* For an instruction with a ModRM byte. Moves `code` past it. */
static enum use use_by(unsigned opcode, unsigned rex, const uint8_t **code)
{
    struct operands operands = decode(*code, rex);
    bool reads_reg = true, reads_rm = true;
    *code += operands.length;
    switch (opcode) {
    case 0x89: reads_rm = false; break; /* mov to r/m */
    case 0x8b:
    case 0x8d:
    case 0x63: reads_reg = false; break; /* mov, lea and movsxd to reg */
    case 0xc7: operands.reg_is_rax = reads_rm = false, *code += 4; break; /* mov a constant */
    case 0x81: operands.reg_is_rax = false, *code += 4; break; /* arithmetic with a constant */
    case 0x83:
    case 0xc1: operands.reg_is_rax = false, *code += 1; break;
    case 0x31: reads_reg = reads_rm = !(operands.reg_is_rax && operands.rm_is_rax); break; /* xor */
    case 0x01:
    case 0x03:
    case 0x29:
    case 0x2b:
    case 0x39:
    case 0x3b:
    case 0x85: break;
    case 0xff: /* inc, dec, or a call through memory */
        if (operands.extension > 2 || operands.rm_is_rax || operands.address_uses_rax) return READ;
        return operands.extension == 2 ? OVERWRITTEN : UNTOUCHED;
    default: return READ;
    }
    if (operands.address_uses_rax || (operands.reg_is_rax && reads_reg) ||
        (operands.rm_is_rax && reads_rm))
        return READ;
    return operands.reg_is_rax || operands.rm_is_rax ? OVERWRITTEN : UNTOUCHED;
}

static bool may_be_read(const uint8_t *code, int *budget)
{
    while ((*budget)-- > 0) {
        while (*code == 0x66 &&
               (code[1] == 0x66 || code[1] == 0x2e || code[1] == 0x0f || code[1] == 0x90))
            code += code[1] == 0x2e ? 2 : 1; /* the prefixes of padding */
        unsigned rex = (*code & 0xf0) == 0x40 ? *code++ : 0, opcode = *code++;
        enum use use = UNTOUCHED;
        if (opcode == 0xe8 || (opcode == 0x67 && *code == 0xe8)) return false; /* a call */
        if ((opcode & 0xf0) == 0x50) {                                         /* push or pop */
            use = (opcode & 7) != RAX || rex & REX_B ? UNTOUCHED
                  : opcode == 0x50                   ? READ
                                                     : OVERWRITTEN;
        } else if (opcode == 0xeb || opcode == 0xe9) {
            code = target_of(code, opcode == 0xeb ? 1 : 4);
        } else if ((opcode & 0xf0) == 0x70 || (opcode == 0x0f && (*code & 0xf0) == 0x80)) {
            unsigned bytes = opcode == 0x0f ? 4 : 1; /* a conditional jump */
            code += opcode == 0x0f;
            if (may_be_read(target_of(code, bytes), budget)) return true;
            code += bytes;
        } else if ((opcode & 0xf8) == 0xb8) { /* mov a constant to a register */
            use = opcode == 0xb8 && !(rex & REX_B) ? OVERWRITTEN : UNTOUCHED;
            code += rex & REX_W ? 8 : 4;
        } else if (opcode == 0x0f && *code == 0x1f) { /* padding */
            code += 1 + decode(code + 1, rex).length;
        } else if (opcode == 0x0f &&
                   (*code == 0xb6 || *code == 0xb7)) { /* movzx, which is as mov */
            code++;
            use = use_by(0x8b, rex, &code);
        } else if (opcode != 0x90 || rex) {
            use = use_by(opcode, rex, &code);
        }
        if (use != UNTOUCHED) return use == READ;
    }
    return true;
}

bool solo_result_may_be_used(const void *return_address)
{
    enum { MOST_INSTRUCTIONS = 64 };
    return !return_address || may_be_read(return_address, &(int){MOST_INSTRUCTIONS});
}
#else
bool solo_result_may_be_used(const void *return_address) { return (void)return_address, true; }
#endif
