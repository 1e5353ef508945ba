"""Prints a Fortran program that calls each routine of the module that takes an array.

Each call is made with an array's first element, and then with a pointer, a dummy argument and a
section in its place. All four must leave the same memory and return the same result."""

import re
import sys
from itertools import groupby
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "tools/spec"))
from fortran import module_bindings  # noqa: E402

WAYS = ["pool(1, {n})", "p{n}", "d{n}", "pool(:, {n})"]
COLUMNS = {"dest": 1, "ivar": 1, "ivars": 1, "source": 2, "fetch": 3, "cmp_values": 3}
SCALARS = {"ctx": "ctx", "team": "SHMEM_TEAM_WORLD", "pe": "0", "PE_root": "0", "nelems": "2",
           "nreduce": "2", "dst": "2", "sst": "3", "bsize": "1", "nblocks": "2", "indices": "found",
           "status": "[1, 0]", "cmp": "SHMEM_CMP_NE", "signal": "1_8"}


def kind_of(binding):
    arrays = [each for each in binding.arguments if each.shape == "(..)"]
    kinds = [each.in_fortran.partition(",")[0] for each in arrays]
    return "integer(1)" if kinds[:1] == ["type(*)"] else "".join(kinds[:1])


def actual(argument, way):
    if argument.name == "sig_addr":
        return "signals(1)"
    if argument.name == "sig_op":
        return "SHMEM_SIGNAL_ADD" if argument.in_fortran == "external" else "SHMEM_SIGNAL_OP_ADD"
    if argument.shape == "(..)":
        return way.format(n=COLUMNS[argument.name])
    return SCALARS.get(argument.name, "pool(8, 3)")


def check_of(binding):
    """A routine that has only a signal gets it from the pool."""
    lines = []
    for number, way in enumerate(WAYS):
        has_data = any(each.name in COLUMNS for each in binding.arguments)
        words = [way.format(n=1) if each.name == "sig_addr" and not has_data else
                 actual(each, way) for each in binding.arguments if each.name]
        call = f"{binding.generic}({', '.join(words)})"
        use = f"answer = merge(1, 0, {call})" if binding.result == "logical(4)" else (
            f"answer = merge(1, 0, c_associated({call}, c_loc(pool)))" if "c_ptr" in binding.result
            else f"answer = int({call})" if binding.result else f"call {call}")
        lines += ["call reset()", use, f"call compare({number}, '{binding.name}')"]
    return lines


def routine_for(kind, bindings):
    name = re.sub(r"\W", "", kind)
    filling = "mod(i, 3) == 0" if kind.startswith("logical") else "i"
    return name, f"""
subroutine try_{name}()
  use shmem
  use iso_c_binding
  {kind}, pointer :: pool(:, :), p1(:), p2(:), p3(:)
  integer(1), allocatable :: first(:)
  integer(8), save :: signals(1)
  integer(8) :: found(2), answer, first_answer
  type(shmem_ctx_t) :: ctx
  if (shmem_ctx_create(0, ctx) /= 0 .or. ctx == SHMEM_CTX_DEFAULT) error stop 'no context'
  call c_f_pointer(shmem_malloc(1024_8), pool, [8, 3])
  p1 => pool(:, 1); p2 => pool(:, 2); p3 => pool(:, 3)
  call try(p1, p2, p3)
contains
  subroutine reset()
    pool = reshape([({filling}, i=1, 24)], [8, 3]); signals = 0; answer = 0
  end subroutine
  subroutine compare(way, name)
    integer :: way
    character(*) :: name
    call shmem_ctx_quiet(ctx); call shmem_quiet()
    if (way == 0) first = transfer(pool, [0_1])
    if (way == 0) first_answer = answer + signals(1)
    if (any(first /= transfer(pool, [0_1]))) error stop name
    if (first_answer /= answer + signals(1)) error stop name
    if (way == 3) print *, name
  end subroutine
  subroutine try(d1, d2, d3)
    {kind}, target :: d1(:), d2(:), d3(:)
    {chr(10).join(line for binding in bindings for line in check_of(binding))}
  end subroutine
end subroutine"""


with_arrays = sorted(filter(kind_of, module_bindings()), key=kind_of)
routines = dict(routine_for(kind, [*group]) for kind, group in groupby(with_arrays, kind_of))
print(f"! {len(with_arrays)}", *routines.values(), "use shmem", "call shmem_init()",
      *(f"call try_{name}()" for name in routines), "call shmem_finalize()", "end", sep="\n")
