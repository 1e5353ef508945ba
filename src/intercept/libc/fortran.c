/* Hooks for libgfortran. It reads and writes the variables of PRINT, WRITE and READ statements,
 * copies an array section that is passed to a routine, and carries out some intrinsics. */
#include "intercept/libc/buffers.h"

/* How gfortran describes an array. Strides count elements. */
struct descriptor {
    char *first;
    ptrdiff_t offset;
    size_t element_bytes;
    int version;
    signed char rank, type;
    short attribute;
    ptrdiff_t span;
    struct {
        ptrdiff_t stride, lower, upper;
    } dimensions[];
};

static void note_section(const struct descriptor *array, int rank, const char *first, bool writes,
                         const void *caller)
{
    if (rank == 0) {
        solo_note_buffer(first, array->element_bytes, writes, caller);
        return;
    }
    ptrdiff_t step = array->dimensions[rank - 1].stride * (ptrdiff_t)array->element_bytes;
    ptrdiff_t count = array->dimensions[rank - 1].upper - array->dimensions[rank - 1].lower + 1;
    if (rank == 1 && count > 0 && step == (ptrdiff_t)array->element_bytes) {
        solo_note_buffer(first, (size_t)(count * step), writes, caller);
        return;
    }
    for (ptrdiff_t i = 0; i < count; i++)
        note_section(array, rank - 1, first + i * step, writes, caller);
}

static void note_array(const void *described, bool writes, const void *caller)
{
    const struct descriptor *array = described;
    if (shmemx_race_port.on && array->first)
        note_section(array, array->rank, array->first, writes, caller);
}
#define READS_ARRAY(array) note_array(array, false, __builtin_return_address(0))
#define WRITES_ARRAY(array) note_array(array, true, __builtin_return_address(0))

static size_t bytes_in(const struct descriptor *array)
{
    size_t bytes = array->element_bytes;
    for (int i = 0; i < array->rank; i++)
        bytes *= COUNT(array->dimensions[i].upper - array->dimensions[i].lower + 1);
    return bytes;
}

/* A number's kind is its size, but that the 80-bit real of x86 takes 16 bytes. */
static size_t bytes_of_kind(int kind) { return kind == 10 ? 16 : (size_t)kind; }

/* The functions that end in _write serve PRINT and WRITE, and so read the variable. */
#define TRANSFER(type, bytes)                         \
    LIBC(_gfortran_transfer_##type, WRITES(b, bytes)) \
    LIBC(_gfortran_transfer_##type##_write, READS(b, bytes))

TRANSFER(integer, SIZE(INT(c)))
TRANSFER(logical, SIZE(INT(c)))
TRANSFER(real, bytes_of_kind(INT(c)))
TRANSFER(real128, bytes_of_kind(INT(c)))
TRANSFER(complex, 2 * bytes_of_kind(INT(c)))
TRANSFER(complex128, 2 * bytes_of_kind(INT(c)))
TRANSFER(character, SIZE(c))
TRANSFER(character_wide, SIZE(c) * SIZE(INT(d)))
LIBC(_gfortran_transfer_array, WRITES_ARRAY(b))
LIBC(_gfortran_transfer_array_write, READS_ARRAY(b))
/* A section that is contiguous is passed as it is, and is not copied. */
LIBC(_gfortran_internal_pack, if (result != ((struct descriptor *)a)->first) READS_ARRAY(a))
LIBC(
    _gfortran_internal_unpack, if (b != ((struct descriptor *)a)->first) {
        READS(b, bytes_in((void *)a));
        WRITES_ARRAY(a);
    })

/* A string comes after its length. */
#define TWO_STRINGS(name) LIBC(_gfortran_##name, READS(b, SIZE(a)); READS(d, SIZE(c)))
TWO_STRINGS(compare_string)
TWO_STRINGS(string_index)
TWO_STRINGS(string_scan)
TWO_STRINGS(string_verify)
LIBC(_gfortran_string_len_trim, READS(b, SIZE(a)))
LIBC(_gfortran_string_trim, READS(d, SIZE(c)))
LIBC(_gfortran_concat_string, READS(d, SIZE(c)); READS(f, SIZE(e)); WRITES(b, SIZE(a)))
LIBC(_gfortran_adjustl, READS(c, SIZE(b)); WRITES(a, SIZE(b)))
LIBC(_gfortran_adjustr, READS(c, SIZE(b)); WRITES(a, SIZE(b)))

/* An intrinsic takes its result first. Its name ends in its elements' type, or in an index's size.
 */
#define UNARY(name) LIBC(_gfortran_##name, READS_ARRAY(b); WRITES_ARRAY(a))
#define BINARY(name) LIBC(_gfortran_##name, READS_ARRAY(b); READS_ARRAY(c); WRITES_ARRAY(a))
#define ORDERED_TYPES(X, name) \
    X(name##_i4)               \
    X(name##_i8)               \
    X(name##_r4)               \
    X(name##_r8)
#define NUMERIC_TYPES(X, name)          \
    ORDERED_TYPES(X, name) X(name##_c4) \
    X(name##_c8)
#define INDEX_SIZES(X, name) \
    X(name##_4)              \
    X(name##_8)
#define EXTREME(name)               \
    ORDERED_TYPES(UNARY, name##val) \
    ORDERED_TYPES(UNARY, name##loc0_4) ORDERED_TYPES(UNARY, name##loc1_4)

NUMERIC_TYPES(BINARY, matmul)
NUMERIC_TYPES(UNARY, sum)
NUMERIC_TYPES(UNARY, product)
EXTREME(max)
EXTREME(min)
INDEX_SIZES(UNARY, cshift0)
INDEX_SIZES(BINARY, cshift1)
INDEX_SIZES(UNARY, eoshift0)
INDEX_SIZES(UNARY, reshape)
UNARY(reshape_r4)
UNARY(reshape_r8)
UNARY(reshape_c4)
UNARY(reshape_c8)
UNARY(reshape)
UNARY(spread)
BINARY(pack)
BINARY(unpack0)
BINARY(unpack1)
LIBC(_gfortran_arandom_r4, WRITES_ARRAY(a))
LIBC(_gfortran_arandom_r8, WRITES_ARRAY(a))
