"""Every routine that the library exports, with its signature and the version that brought it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

# A routine's level is the oldest supported standard that has it, or EXTRA if none has.
V14, V15, V16, EXTRA = 14, 15, 16, 99

C_TYPES = {
    "longdouble": "long double", "schar": "signed char", "longlong": "long long",
    "uchar": "unsigned char", "ushort": "unsigned short", "uint": "unsigned int",
    "ulong": "unsigned long", "ulonglong": "unsigned long long", "size": "size_t",
    "ptrdiff": "ptrdiff_t", "complexf": "float _Complex", "complexd": "double _Complex",
    **{f"{u}int{bits}": f"{u}int{bits}_t" for u in ("", "u") for bits in (8, 16, 32, 64)},
}

REAL = "float double longdouble".split()
COMPLEX = "complexf complexd".split()
BITWISE_REDUCE = ("uchar ushort uint ulong ulonglong int8 int16 int32 int64 "
                  "uint8 uint16 uint32 uint64 size").split()
RMA = REAL + "char schar short int long longlong".split() + BITWISE_REDUCE + ["ptrdiff"]
BITWISE_ATOMIC = "uint ulong ulonglong int32 int64 uint32 uint64".split()
OLD_ATOMIC = "int long longlong".split()
ATOMIC = OLD_ATOMIC + BITWISE_ATOMIC + ["size", "ptrdiff"]
EXTENDED_ATOMIC = ["float", "double"] + ATOMIC
SHORT = ["short", "ushort"]
OLD_INTEGER = ["short"] + OLD_ATOMIC


@dataclass(frozen=True)
class Routine:
    family: str
    returns: str
    name: str
    parameters: str
    level: int = V14
    replacement: str = ""  # set if the routine is deprecated
    generic: str = ""  # the type-generic name that can select it
    type_name: str = ""
    pattern: tuple[str, str] | None = None  # a typed routine's result and parameters, with TYPE

    @property
    def is_context_form(self) -> bool:
        return self.name.startswith("shmem_ctx_") and not re.match(
            "shmem_ctx_(create|destroy|get_team|session)", self.name)

    @property
    def form(self) -> tuple[str, str, str]:
        """Result, name and parameters, in words that stand for all its types or sizes."""
        if self.pattern:
            name = self.name.replace(f"_{self.type_name}_", "_TYPENAME_", 1)
            return self.pattern[0], name, self.pattern[1]
        return self.returns, re.sub(r"(?<=put|get)\d+", "SIZE", self.name), self.parameters

    @property
    def operation(self) -> str:
        """Its name with no type, size or context."""
        name = re.sub(r"_TYPENAME|SIZE|(?<=[a-z]{3})(?<!_sh)mem(?=_|$)", "", self.form[1])
        return name.replace("_ctx", "") if self.is_context_form else name


def c_type(type_name: str) -> str:
    return C_TYPES.get(type_name, type_name)


def typed(family: str, types: list[str], returns: str, operation: str, parameters: str,
          level: int = V14, replacement: str = "", *, contexts: bool = False,
          prefix: str = "shmem", generic: bool = True) -> Iterator[Routine]:
    """One routine per type. TYPE stands for the type, and NAME for its name."""
    for name in types:
        forms = [("", "")] + [("ctx_", "shmem_ctx_t ctx, ")] * contexts
        for infix, first in forms:
            yield Routine(family, returns.replace("TYPE", c_type(name)),
                          f"{prefix}_{infix}{name}_{operation}",
                          first + parameters.replace("TYPE", c_type(name)), level,
                          replacement.replace("NAME", name),
                          f"{prefix}_{operation}" if generic else "", name,
                          (returns, first + parameters))


def rma() -> Iterator[Routine]:
    buffers = "TYPE *dest, const TYPE *source, "
    strides = buffers + "ptrdiff_t dst, ptrdiff_t sst, "
    signal = buffers + "size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe"
    shapes = [("signal", "put", suffix, signal, V15) for suffix in ("_signal", "_signal_nbi")]
    for verb in ("put", "get"):
        shapes += [
            (verb, verb, "", buffers + "size_t nelems, int pe", V14),
            (verb, verb, "_nbi", buffers + "size_t nelems, int pe", V14),
            ("strided", "i" + verb, "", strides + "size_t nelems, int pe", V14),
            ("strided", "ib" + verb, "", strides + "size_t bsize, size_t nblocks, int pe", V16),
        ]
    yield from typed("put", RMA, "void", "p", "TYPE *dest, TYPE value, int pe", contexts=True)
    yield from typed("get", RMA, "TYPE", "g", "const TYPE *source, int pe", contexts=True)
    for family, verb, suffix, parameters, level in shapes:
        yield from typed(family, RMA, "void", verb + suffix, parameters, level, contexts=True)
        untyped = parameters.replace("TYPE", "void")
        for size in ["8", "16", "32", "64", "128"] + ["mem"] * (family != "strided"):
            name = verb + size + suffix
            yield Routine(family, "void", "shmem_" + name, untyped, level)
            yield Routine(family, "void", "shmem_ctx_" + name, "shmem_ctx_t ctx, " + untyped, level)


def atomics() -> Iterator[Routine]:
    update = "TYPE *dest, TYPE value, int pe"
    shapes = [
        (EXTENDED_ATOMIC, "TYPE", "fetch", "const TYPE *source, int pe", "fetch"),
        (EXTENDED_ATOMIC, "void", "set", update, "set"),
        (EXTENDED_ATOMIC, "TYPE", "swap", update, "swap"),
        (ATOMIC, "TYPE", "compare_swap", "TYPE *dest, TYPE cond, TYPE value, int pe", "cswap"),
        (ATOMIC, "TYPE", "fetch_inc", "TYPE *dest, int pe", "finc"),
        (ATOMIC, "void", "inc", "TYPE *dest, int pe", "inc"),
        (ATOMIC, "TYPE", "fetch_add", update, "fadd"),
        (ATOMIC, "void", "add", update, "add"),
    ]
    for verb in ("and", "or", "xor"):
        shapes += [(BITWISE_ATOMIC, "TYPE", "fetch_" + verb, update, ""),
                   (BITWISE_ATOMIC, "void", verb, update, "")]
        # Open MPI has these. The generic names select the types of fixed width already.
        for returns, name in (("TYPE", "fetch_" + verb), ("void", verb)):
            yield from typed("atomic", OLD_ATOMIC, returns, "atomic_" + name, update, EXTRA,
                             contexts=True, generic=False)
    for types, returns, verb, parameters, old_verb in shapes:
        yield from typed("atomic", types, returns, "atomic_" + verb, parameters, contexts=True)
        if returns != "void":
            yield from typed("atomic_nbi", types, "void", f"atomic_{verb}_nbi",
                             "TYPE *fetch, " + parameters, V15, contexts=True)
        for name in types if old_verb else []:
            level = V14 if name in OLD_ATOMIC + REAL else EXTRA
            yield from typed("deprecated", [name], returns, old_verb, parameters, level,
                             f"shmem_NAME_atomic_{verb}")


def waits() -> Iterator[Routine]:
    for verb, result in (("wait_until", "void"), ("test", "int")):
        one = "TYPE *ivar, int cmp, TYPE cmp_value"
        yield from typed("wait", ATOMIC, result, verb, one)
        yield from typed("wait", SHORT, result, verb, one, V14, f"shmem_int_{verb} on an int")
        for which, returns, indices in (("all", result, ""), ("any", "size_t", ""),
                                        ("some", "size_t", "size_t *indices, ")):
            many = f"TYPE *ivars, size_t nelems, {indices}const int *status, int cmp, "
            for suffix, last in (("", "TYPE cmp_value"), ("_vector", "const TYPE *cmp_values")):
                for types, level in ((ATOMIC, V15), (SHORT, EXTRA)):
                    yield from typed("wait", types, returns, f"{verb}_{which}{suffix}",
                                     many + last, level)
    yield from typed("deprecated", OLD_INTEGER, "void", "wait", "TYPE *ivar, TYPE cmp_value", V14,
                     "shmem_NAME_wait_until with SHMEM_CMP_NE", generic=False)


def collectives() -> Iterator[Routine]:
    buffers = "TYPE *dest, const TYPE *source, "
    team = "shmem_team_t team, " + buffers
    active_set = ", int PE_start, int logPE_stride, int PE_size, "
    for verb, rest in (("alltoall", "size_t nelems"),
                       ("alltoalls", "ptrdiff_t dst, ptrdiff_t sst, size_t nelems"),
                       ("broadcast", "size_t nelems, int PE_root"),
                       ("collect", "size_t nelems"), ("fcollect", "size_t nelems")):
        yield from typed("collective", RMA, "int", verb, team + rest, V15)
        yield Routine("collective", "int", f"shmem_{verb}mem",
                      (team + rest).replace("TYPE", "void"), V15)
        for bits in (32, 64):
            yield Routine("deprecated", "void", f"shmem_{verb}{bits}",
                          (buffers + rest).replace("TYPE", "void") + active_set + "long *pSync",
                          V14, f"shmem_int{bits}_{verb} on a team")
    for verbs, types, old_types in (("and or xor", BITWISE_REDUCE, OLD_INTEGER),
                                    ("max min", RMA, OLD_INTEGER + REAL),
                                    ("sum prod", RMA + COMPLEX, OLD_INTEGER + REAL + COMPLEX)):
        for verb in verbs.split():
            yield from typed("reduce", types, "int", verb + "_reduce", team + "size_t nreduce", V15)
            for name in old_types:
                successor = name if name in types else "u" + name
                yield from typed("deprecated", [name], "void", verb + "_to_all",
                                 buffers + "int nreduce" + active_set + "TYPE *pWrk, long *pSync",
                                 V14, f"shmem_{successor}_{verb}_reduce on a team", generic=False)
    for verb in ("sum_inscan", "sum_exscan"):
        yield from typed("reduce", RMA + COMPLEX, "int", verb, team + "size_t nelems", V16)


def extensions() -> Iterator[Routine]:
    keyed = ("const int64_t *keys, const TYPE *values, ptrdiff_t key_stride, "
             "ptrdiff_t value_stride, size_t count")
    shapes = [(["float", "double"], "sum_exact", "TYPE *result, const TYPE *values, size_t count")]
    shapes += [(REAL + COMPLEX, verb + "_reduce_ordered",
                "TYPE *dest, const TYPE *source, size_t nreduce") for verb in ("sum", "prod")]
    shapes += [(RMA, verb + "_reduce_by_key",
                "int64_t *keys_out, TYPE *values_out, size_t *count_out, " + keyed)
               for verb in ("sum", "prod", "min", "max")]
    shapes += [(RMA, f"sum_{verb}_by_key", "TYPE *dest, " + keyed) for verb in ("inscan", "exscan")]
    for types, operation, parameters in shapes:
        yield from typed("extension", types, "int", operation, "shmem_team_t team, " + parameters,
                         EXTRA, prefix="shmemx")


SPLIT_AXIS = "const shmem_team_config_t *{0}config, long {0}{1}mask, shmem_team_t *{2}team"
ACTIVE_SET = "int PE_start, int logPE_stride, int PE_size, long *pSync"

# level | returns | name | parameters | replacement
UNTYPED = f"""
14|void|shmem_init|void
14|int|shmem_init_thread|int requested, int *provided
14|void|shmem_query_thread|int *provided
16|void|shmem_query_initialized|int *initialized
14|void|shmem_finalize|void
14|void|shmem_global_exit|int status
14|int|shmem_my_pe|void
14|int|shmem_n_pes|void
14|int|shmem_pe_accessible|int pe
14|int|shmem_addr_accessible|const void *addr, int pe
14|void *|shmem_ptr|const void *dest, int pe
16|void *|shmem_team_ptr|shmem_team_t team, const void *dest, int pe
14|void|shmem_info_get_version|int *major, int *minor
14|void|shmem_info_get_name|char *name
15|void|shmem_pcontrol|int level, ...
14|void *|shmem_malloc|size_t size
15|void *|shmem_malloc_with_hints|size_t size, long hints
14|void *|shmem_calloc|size_t count, size_t size
14|void *|shmem_align|size_t alignment, size_t size
14|void *|shmem_realloc|void *ptr, size_t size
14|void|shmem_free|void *ptr
15|int|shmem_team_my_pe|shmem_team_t team
15|int|shmem_team_n_pes|shmem_team_t team
15|int|shmem_team_get_config|shmem_team_t team, long config_mask, shmem_team_config_t *config
15|int|shmem_team_translate_pe|shmem_team_t src_team, int src_pe, shmem_team_t dest_team
15|int|shmem_team_split_strided|shmem_team_t parent_team, int start, int stride, int size, \
{SPLIT_AXIS.format("", "config_", "new_")}
15|int|shmem_team_split_2d|shmem_team_t parent_team, int xrange, \
{SPLIT_AXIS.format("xaxis_", "", "xaxis_")}, {SPLIT_AXIS.format("yaxis_", "", "yaxis_")}
15|void|shmem_team_destroy|shmem_team_t team
15|int|shmem_team_sync|shmem_team_t team
15|int|shmem_team_create_ctx|shmem_team_t team, long options, shmem_ctx_t *ctx
14|int|shmem_ctx_create|long options, shmem_ctx_t *ctx
14|void|shmem_ctx_destroy|shmem_ctx_t ctx
15|int|shmem_ctx_get_team|shmem_ctx_t ctx, shmem_team_t *team
16|void|shmem_ctx_session_start|shmem_ctx_t ctx, long options, \
const shmem_ctx_session_config_t *config, long config_mask
16|void|shmem_ctx_session_stop|shmem_ctx_t ctx
14|void|shmem_fence|void
14|void|shmem_ctx_fence|shmem_ctx_t ctx
14|void|shmem_quiet|void
14|void|shmem_ctx_quiet|shmem_ctx_t ctx
16|void|shmem_pe_quiet|const int *target_pes, size_t npes
16|void|shmem_ctx_pe_quiet|shmem_ctx_t ctx, const int *target_pes, size_t npes
14|void|shmem_barrier_all|void
14|void|shmem_sync_all|void
16|void|shmem_signal_add|uint64_t *sig_addr, uint64_t signal, int pe
16|void|shmem_ctx_signal_add|shmem_ctx_t ctx, uint64_t *sig_addr, uint64_t signal, int pe
16|void|shmem_signal_set|uint64_t *sig_addr, uint64_t signal, int pe
16|void|shmem_ctx_signal_set|shmem_ctx_t ctx, uint64_t *sig_addr, uint64_t signal, int pe
15|uint64_t|shmem_signal_fetch|const uint64_t *sig_addr
15|uint64_t|shmem_signal_wait_until|uint64_t *sig_addr, int cmp, uint64_t cmp_value
14|void|shmem_set_lock|long *lock
14|int|shmem_test_lock|long *lock
14|void|shmem_clear_lock|long *lock
14|void|start_pes|int npes|shmem_init
14|int|_my_pe|void|shmem_my_pe
14|int|_num_pes|void|shmem_n_pes
14|void *|shmalloc|size_t size|shmem_malloc
14|void *|shmemalign|size_t alignment, size_t size|shmem_align
14|void *|shrealloc|void *ptr, size_t size|shmem_realloc
14|void|shfree|void *ptr|shmem_free
14|void|shmem_barrier|{ACTIVE_SET}|shmem_quiet and shmem_team_sync
14|void|shmem_sync|{ACTIVE_SET}|shmem_team_sync
14|void|shmem_wait|long *ivar, long cmp_value|shmem_long_wait_until with SHMEM_CMP_NE
14|void|shmem_wait_until|long *ivar, int cmp, long cmp_value|shmem_long_wait_until
99|long|shmem_swap|long *dest, long value, int pe|shmem_long_atomic_swap
99|void|shmem_clear_cache_inv|void|nothing: caches are coherent
99|void|shmem_set_cache_inv|void|nothing: caches are coherent
99|void|shmem_clear_cache_line_inv|void *dest|nothing: caches are coherent
99|void|shmem_set_cache_line_inv|void *dest|nothing: caches are coherent
99|void|shmem_udcflush|void|nothing: caches are coherent
99|void|shmem_udcflush_line|void *dest|nothing: caches are coherent
"""


def untyped() -> Iterator[Routine]:
    for row in UNTYPED.strip().splitlines():
        level, returns, name, parameters, replacement = (row.split("|") + [""])[:5]
        yield Routine("deprecated" if replacement else "library", returns, name, parameters,
                      int(level), replacement)


# shmemx.h declares these by hand, because the portable extensions lack them.
BY_HAND = [Routine("extension", "const char *", "shmemx_launcher_path", "void", EXTRA),
           Routine("extension", "double", "shmemx_wtime", "void", EXTRA)]


def all_routines() -> list[Routine]:
    return [*untyped(), *rma(), *atomics(), *waits(), *collectives(), *extensions()]
