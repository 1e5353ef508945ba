#!/usr/bin/env python3
"""Writes Fortran's include files, its module's source and the bindings in C.

Usage: generate_fortran.py INCLUDE_DIRECTORY BINDINGS.c
"""

import re
import sys
import textwrap
from itertools import groupby
from pathlib import Path

from fortran import Binding, classic_bindings, is_transfer, module_bindings
from generate_headers import write_if_changed

NOTICE = "Written by tools/spec/generate_fortran.py."
C_RESULTS = {"": "void", "logical(4)": "int", "integer(1)": "signed char", "integer(2)": "short",
             "integer(4)": "int", "integer(8)": "long", "real(4)": "float", "real(8)": "double",
             "type(c_ptr)": "void *"}


def in_runs(binding: Binding, call: str) -> str:
    """Only the last run has the signal, and a fence puts the others before it."""
    call = call.replace("(size_t)*nelems", "runs.count")
    if "_signal" in binding.routine.name:
        put = binding.routine.name.replace("_signal", "")
        context = "*ctx" if binding.routine.is_context_form else "SHMEM_CTX_DEFAULT"
        put = put.replace("shmem_ctx_", "shmem_").replace("shmem_", "shmem_ctx_")
        call = (f"if (runs.is_last && runs.done) shmem_ctx_fence({context});\n"
                f"        if (runs.is_last) {call};\n"
                f"        else {put}({context}, runs.dest, runs.source, runs.count, *pe)")
    return ("struct solo_fortran_runs runs = {&call, dest, source, (size_t)*nelems};\n"
            f"    while (solo_fortran_next_run(&runs)) {{\n        {call};\n    }}")


def definition(binding: Binding) -> str:
    returns = C_RESULTS[binding.result]
    macro = "SOLO_FORTRAN_FUNCTION" if binding.result and not binding.generic else "SOLO_FORTRAN"
    parameters = ", ".join(each.in_binding for each in binding.arguments if each.name) or "void"
    call = f"{binding.routine.name}({', '.join(each.passed_on for each in binding.arguments)})"
    statement = f"return ({returns}){call};" if binding.result else f"{call};"
    if binding.generic and is_transfer(binding.routine):
        statement = in_runs(binding, call)
    if "&call" in statement:
        statement = f"SOLO_CALL({binding.generic}, (0));\n    {statement}"
    return f"{macro}({returns}, {binding.name}, ({parameters}))\n{{\n    {statement}\n}}\n"


def constants() -> list[str]:
    header = Path(__file__).resolve().parents[2] / "include/shmem/constants.h"
    defined = re.findall(r'^#define (SHMEM_\w+) (\d+|".*")L?$',
                         header.read_text(encoding="utf-8"), re.MULTILINE)
    lines = []
    for name, value in defined:
        # See solo_fortran_psync.
        value = str(2 * int(value) + 1) if name.endswith("SYNC_SIZE") else value
        kind = "character(*)" if value[0] == '"' else "integer"
        lines.append(f"      {kind}, parameter :: {name} = {value}")
    return lines


def classic_functions() -> dict[str, tuple[str, list[str]]]:
    """Programs also have variables called my_pe and num_pes, so those are left undeclared."""
    return {"shmem_test_lock": ("integer(4)", ["lock"])} | {
        each.name: (each.result, [argument.name for argument in each.arguments])
        for each in classic_bindings() if each.result and each.name.startswith("shmem")}


def as_generic_name(name: str, result: str, arguments: list[str]) -> list[str]:
    """These lines are valid in fixed and in free form."""
    return [f"      interface {name}",
            f"      function solo_{name}({','.join(arguments)})",
            *(f"!GCC$ ATTRIBUTES NO_ARG_CHECK :: {each}\n      integer {each}"
              for each in arguments),
            f"      {result} solo_{name}", "      end function", "      end interface"]


def interface_body(binding: Binding) -> list[str]:
    arguments = [each for each in binding.arguments if each.name]
    word = "function" if binding.result else "subroutine"
    heading = f"{word} {binding.name}({', '.join(each.name for each in arguments)})"
    return ["    " + " &\n        ".join(textwrap.wrap(heading, 90)), "      import",
            *(f"      {each.in_fortran} :: {each.name}{each.shape}" for each in arguments),
            *([f"      {binding.result} :: {binding.name}"] if binding.result else []),
            f"    end {word}"]


def module(declared: list[str]) -> list[str]:
    lines = ["module shmem", "  use, intrinsic :: iso_c_binding, only: c_ptr", "  implicit none",
             "  private :: c_ptr", *declared,
             *(re.sub(r"SIGNAL_(ADD|SET)", r"SIGNAL_OP_\1", line) for line in constants())]
    for name, field in (("team_t", "integer(8) :: handle"), ("ctx_t", "integer(8) :: handle"),
                        ("team_config_t", "integer(4) :: num_contexts = 0"),
                        ("ctx_session_config_t", "integer(8) :: total_ops = 0")):
        lines += [f"  type shmem_{name}", "    sequence", f"    {field}", "  end type"]
    for kind, names in (("team", ("INVALID", "WORLD", "SHARED")), ("ctx", ("INVALID", "DEFAULT"))):
        lines += [f"  type(shmem_{kind}_t), parameter :: SHMEM_{kind.upper()}_{name} = "
                  f"shmem_{kind}_t({handle})" for handle, name in enumerate(names)]
        for operator, verb in (("==", "are_equal"), ("/=", "differ")):
            lines += [f"  interface operator({operator})",
                      f"    pure logical(4) function solo_f08_{kind}_handles_{verb}(a, b)",
                      "      import", f"      type(shmem_{kind}_t), intent(in) :: a, b",
                      "    end function", "  end interface"]
    bindings = sorted(module_bindings(), key=lambda binding: binding.generic)
    for generic, members in groupby(bindings, lambda binding: binding.generic):
        lines += [f"  interface {generic}",
                  *(line for each in members for line in interface_body(each)), "  end interface"]
    return [*lines, "end module"]


def main() -> None:
    include, functions = Path(sys.argv[1]), classic_functions()
    declared = [line for name, form in functions.items() for line in as_generic_name(name, *form)]
    # BLOCK DATA may have no interface block, so oshfort gives these to a file that has one.
    typed = [f"      {result} {name}" for name, (result, _) in functions.items()]
    for folder, lines in (("", declared), ("mpp", declared), ("shmem/fortran/block-data", typed),
                          ("shmem/fortran/block-data/mpp", typed)):
        write_if_changed(include / folder / "shmem.fh",
                         "\n".join([f"! {NOTICE}", *constants(), *lines, ""]))
    # The standard requires it even if it is empty. shmem.fh declares our one extension.
    for folder in ("", "mpp"):
        write_if_changed(include / folder / "shmemx.fh", f"! {NOTICE}\n")
    write_if_changed(include / "shmem/fortran/shmem.f90",
                     "\n".join([f"! {NOTICE}", *module(declared), ""]))
    write_if_changed(Path(sys.argv[2]), "\n".join([
        f"/* {NOTICE} */", '#include "api/fortran.h"', "",
        *map(definition, [*classic_bindings(), *sorted(
            module_bindings(), key=lambda binding: binding.name.endswith("_by_name"))])]))


if __name__ == "__main__":
    main()
