"""Fortran's two interfaces, each routine as a form of one in the table of C routines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from routines import BY_HAND, EXTRA, Routine, all_routines

C_ROUTINES = {routine.name: routine for routine in [*all_routines(), *BY_HAND]}
KINDS = {"signed char": "integer(1)", "short": "integer(2)", "int": "integer(4)",
         "long": "integer(8)", "uint64_t": "integer(8)", "int32_t": "integer(4)",
         "int64_t": "integer(8)", "float": "real(4)", "double": "real(8)",
         "float _Complex": "complex(4)", "double _Complex": "complex(8)"}
HANDLES = ("shmem_team_t", "shmem_ctx_t")
CONFIGURATIONS = ("shmem_team_config_t", "shmem_ctx_session_config_t")


@dataclass(frozen=True)
class Argument:
    name: str
    in_fortran: str  # its type and attributes, or "" if any will do
    in_binding: str  # the C parameter
    passed_on: str  # what the C routine gets
    shape: str = ""


@dataclass(frozen=True)
class Binding:
    name: str
    routine: Routine
    arguments: list[Argument] = field(default_factory=list)
    result: str = ""  # Fortran's type, or "" for a subroutine
    generic: str = ""


def c_parameters(routine: Routine) -> list[tuple[str, str]]:
    """Each as its type without const, and its name."""
    found = (re.fullmatch(r"(?:const )?(.*?) ?(\w+)", text)
             for text in routine.parameters.split(", ") if text not in ("void", "..."))
    return [(each[1], each[2]) for each in found if each]


def scalar(c_type: str, name: str, is_count: bool) -> Argument:
    if c_type in HANDLES:
        return Argument(name, f"type({c_type}), intent(in)", f"const {c_type} *{name}", f"*{name}")
    held = "int" if is_count else c_type
    return Argument(name, f"{KINDS[held]}, intent(in)", f"const {held} *{name}",
                    f"({c_type})*{name}")


def result_of(routine: Routine, pointer: str) -> str:
    if routine.returns == "void" or routine.family in ("collective", "reduce"):
        return ""
    if re.search(r"accessible$|_test(_all)?(_vector)?$", routine.name):
        return "logical(4)"
    return pointer if routine.returns == "void *" else KINDS.get(routine.returns, "integer(4)")


def classic(name: str, c_name: str = "") -> Binding:
    """With an implicit interface, as OpenSHMEM 1.4 has it."""
    routine = C_ROUTINES[c_name or name]
    arguments = [
        Argument(each, "", f"int *{each}", f"solo_fortran_psync({each})") if each == "pSync" else
        Argument(each, "", f"void *{each}", each) if c_type.endswith("*") else
        scalar(c_type, each, c_type in ("size_t", "ptrdiff_t"))
        for c_type, each in c_parameters(routine)]
    return Binding(name, routine, arguments, result_of(routine, "integer(8)"))


def classic_bindings() -> Iterator[Binding]:
    for name in """init finalize global_exit my_pe n_pes pe_accessible addr_accessible ptr
            info_get_version barrier_all barrier sync_all sync fence quiet pcontrol clear_cache_inv
            set_cache_inv clear_cache_line_inv set_cache_line_inv udcflush udcflush_line
            alltoall32 alltoall64 alltoalls32 alltoalls64""".split():
        yield classic(f"shmem_{name}")
    yield from (classic("start_pes"), classic("my_pe", "_my_pe"), classic("num_pes", "_num_pes"),
                classic("shmemx_wtime"), classic("shmem_put", "shmem_put64"))
    # A number below 32 counts bytes, and any other bits.
    bits = {"4": "32", "8": "64", "32": "32", "64": "64"}
    for verb in ("broadcast", "collect", "fcollect"):
        yield from (classic(f"shmem_{verb}{size}", f"shmem_{verb}{bits[size]}") for size in bits)
    for verb in ("put", "get", "put_nbi", "get_nbi", "iput", "iget"):
        pattern = re.sub(r"(put|get)", r"\1{}", verb)
        sizes = {**bits, "128": "128"} | ({} if verb[0] == "i" else {"mem": "mem"})
        for size, c_size in sizes.items():
            yield classic("shmem_" + pattern.format(size), "shmem_" + pattern.format(c_size))
        for kind, twin in (("integer", f"int_{verb}"), ("logical", f"int_{verb}"),
                           ("real", f"float_{verb}"), ("double", f"double_{verb}"),
                           ("complex", pattern.format(64)), ("character", f"char_{verb}")):
            yield classic(f"shmem_{kind}_{verb}", f"shmem_{twin}")
    integers = {"int4": "int", "int8": "long"}
    numbers = {**integers, "real4": "float", "real8": "double"}
    all_kinds = {**numbers, "comp4": "complexf", "comp8": "complexd"}
    for kinds, verbs in ((integers, "add inc fadd finc cswap wait wait_until and_to_all or_to_all "
                          "xor_to_all"), (numbers, "fetch set swap min_to_all max_to_all"),
                         (all_kinds, "sum_to_all prod_to_all")):
        for verb in verbs.split():
            yield from (classic(f"shmem_{kind}_{verb}", f"shmem_{twin}_{verb}")
                        for kind, twin in kinds.items())
    for verb in ("swap", "wait", "wait_until"):
        yield classic(f"shmem_{verb}", f"shmem_int_{verb}")


def is_transfer(routine: Routine) -> bool:
    """Whether it moves consecutive elements, and so can move a section run by run."""
    return bool(re.search(r"_(put|get)\d*(_signal)?(_nbi)?$", routine.name))


def may_be_copied(routine: Routine, name: str) -> bool:
    """The compiler's copy of a section serves for private memory that is done with on return."""
    private = {"put": "source", "get": "dest"}
    strided = re.search(r"_ib?(put|get)\d*$", routine.name)
    return name == (private[strided[1]] if strided else "cmp_values")


def array_argument(routine: Routine, name: str, kind: str) -> Argument:
    in_runs = is_transfer(routine) and name in ("dest", "source")
    start = f'solo_fortran_start({name}, "{name}", &call)'
    return Argument(name, f"{kind}, contiguous" if may_be_copied(routine, name) else kind,
                    f"const struct solo_fortran_array *{name}",
                    f"runs.{name}" if in_runs else start, "(..)")


def explicit_argument(routine: Routine, c_type: str, name: str, kind: str) -> Argument:
    """`kind` stands for void."""
    pointee = c_type.removesuffix(" *")
    if pointee in CONFIGURATIONS:
        intent = "inout" if routine.name.endswith("get_config") else "in"
        return Argument(name, f"type({pointee}), intent({intent})", f"{pointee} *{name}", name)
    if pointee == c_type:
        # The constants for options and masks are default integers.
        is_narrow = c_type == "long" and bool(re.search("options|hints|mask", name))
        is_count = c_type in ("size_t", "ptrdiff_t") and name not in ("size", "alignment")
        return scalar("long" if c_type == "size_t" and not is_count else c_type, name,
                      is_count or is_narrow)
    if pointee in HANDLES:
        return Argument(name, f"type({pointee}), intent(out)", f"{pointee} *{name}", name)
    if name == "ptr":
        return Argument(name, "type(c_ptr), intent(in)", f"void **{name}", f"*{name}")
    if name in ("status", "provided", "initialized", "target_pes", "indices"):
        declared, shape = {"status": ("integer(4), optional, intent(in)", "(*)"),
                           "provided": ("integer(4), intent(out)", ""),
                           "initialized": ("integer(4), intent(out)", ""),
                           "target_pes": ("integer(4), intent(in)", "(*)"),
                           "indices": ("integer(8), intent(out)", "(*)")}[name]
        return Argument(name, declared, f"void *{name}", name, shape)
    return array_argument(routine, name, KINDS.get(pointee, kind or "type(*)"))


def explicit(routine: Routine, generic: str, kind: str = "") -> Binding:
    arguments = [explicit_argument(routine, *each, kind) for each in c_parameters(routine)]
    suffix = re.sub(r"\W", "", f"_{kind}") if kind else ""
    name = f"solo_f08_{routine.name.removeprefix('shmem_')}{suffix}"
    result = result_of(routine, "type(c_ptr)") if routine.name != "shmem_team_sync" else ""
    return Binding(name, routine, arguments, result, generic)


def without_configuration(binding: Binding) -> Binding:
    """The same split, for the usual case."""
    arguments = [Argument("", "", "", "0") if re.search("config|mask", each.name) else each
                 for each in binding.arguments]
    return replace(binding, name=f"{binding.name}_plain", arguments=arguments)


def with_context(name: str, generic: str, kind: str = "") -> Iterator[Binding]:
    """As in C, a generic name takes a context as its first argument, or none."""
    for prefix in ("shmem_", "shmem_ctx_"):
        yield explicit(C_ROUTINES[prefix + name], f"shmem_{generic}", kind)


def forms_of_c_routines() -> Iterator[Binding]:
    types = "schar short int long float double complexf complexd".split()
    for routine in C_ROUTINES.values():
        if (routine.generic and routine.type_name in types and routine.level != EXTRA
                and not routine.replacement):
            yield explicit(routine, routine.generic)
    for verb in ("and", "or", "xor"):
        for bits in (32, 64):
            for name in (f"atomic_{verb}", f"atomic_fetch_{verb}", f"atomic_fetch_{verb}_nbi"):
                yield from with_context(f"int{bits}_{name}", name)
            yield explicit(C_ROUTINES[f"shmem_int{bits}_{verb}_reduce"], f"shmem_{verb}_reduce")
    for verb in "put get put_nbi get_nbi iput iget ibput ibget put_signal put_signal_nbi".split():
        for bits, kind in ((32, "logical(4)"), (64, "complex(4)"), (128, "complex(8)")):
            yield from with_context(re.sub(r"(put|get)", rf"\g<1>{bits}", verb), verb, kind)
    for name in ("signal_add", "signal_set"):
        plain, on_context = with_context(name, name)
        yield from (replace(plain, name=plain.generic), on_context)
    for name in """init init_thread query_thread query_initialized finalize global_exit barrier_all
            sync_all fence quiet pe_quiet pcontrol malloc malloc_with_hints calloc align realloc
            free team_my_pe team_n_pes team_translate_pe team_get_config team_destroy team_sync
            team_ptr team_create_ctx ctx_create ctx_destroy ctx_get_team ctx_fence ctx_quiet
            ctx_pe_quiet ctx_session_start ctx_session_stop signal_fetch signal_wait_until
            alltoallmem alltoallsmem broadcastmem collectmem fcollectmem""".split():
        yield explicit(C_ROUTINES[f"shmem_{name}"], f"shmem_{name}")
    for name in ("shmem_team_split_strided", "shmem_team_split_2d"):
        yield from (split := explicit(C_ROUTINES[name], name), without_configuration(split))


def module_bindings() -> Iterator[Binding]:
    """To Fortran, the constant SHMEM_SIGNAL_ADD and the routine shmem_signal_add are one name. So
    it is the routine, and a put with signal takes that in place of the constant."""
    routine = Argument("sig_op", "external", "void (*sig_op)(void)",
                       "SOLO_FORTRAN_SIGNAL_OPERATOR(sig_op)")
    for binding in forms_of_c_routines():
        yield binding
        if any(each.name == "sig_op" for each in binding.arguments):
            yield replace(binding, name=f"{binding.name}_by_name", arguments=[
                routine if each.name == "sig_op" else each for each in binding.arguments])
