#!/usr/bin/env python3
"""Assembles the include folder of a build. Usage: generate_headers.py DIRECTORY

It writes the typed declarations there, and links to the headers that are written by hand.
"""

import re
import sys
import textwrap
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import groupby
from pathlib import Path

from reference.contents import ENTRY_OF, ROUTINES_OF, brief_of, parameter_names
from routines import EXTRA, V14, V15, V16, Routine, all_routines, c_type

# These would repeat a type in a _Generic or an overload set. The bitwise families have no plain
# signed types, so there the signed ones of fixed width stand for themselves.
SIGNED_ALIASES = {"int8": "schar", "int16": "short", "int32": "int", "int64": "long"}
ALIASES = {"uint8", "uint16", "uint32", "uint64", "size", "ptrdiff"}


def header(summary: str, lines: Iterable[str]) -> str:
    top = [f"/* {summary} Written by tools/spec/generate_headers.py. */", "/* clang-format off */"]
    return "\n".join([*top, *lines]) + "\n"


def from_level(level: int, lines: list[str]) -> list[str]:
    return lines if level == V14 else [f"#if SOLOSHMEM_LEVEL >= {level}", *lines, "#endif"]


def by_level(routines: list[Routine], line: Callable[[Routine], str]) -> list[str]:
    ordered = sorted(routines, key=lambda routine: routine.level)
    return [text for level, group in groupby(ordered, lambda routine: routine.level)
            for text in from_level(level, [line(routine) for routine in group])]


def prototype(routine: Routine, name: str, suffix: str = "") -> str:
    space = "" if routine.returns.endswith("*") else " "
    text = f"{routine.returns}{space}{name}({routine.parameters}){suffix};"
    newer_than_c89 = "long long" in text or "_Complex" in text
    return "__extension__ " * newer_than_c89 + text


def deprecation(routine: Routine) -> str:
    return f' SOLOSHMEM_DEPRECATED("{routine.replacement}")' if routine.replacement else ""


def explained(routine: Routine, line: str) -> str:
    return f"/** {brief_of(routine)} */\n{line}"


def declaration(routine: Routine) -> str:
    # A deprecated function warns even in a _Generic arm that is not taken: see warning_macros.
    suffix = "" if routine.generic else deprecation(routine)
    if routine.name == "shmem_global_exit":
        suffix = " __attribute__((__noreturn__))"
    return explained(routine, prototype(routine, routine.name, suffix))


def warning_macros(routines: list[Routine]) -> list[str]:
    """Function-like macros warn at a call by name, and leave a _Generic's arms alone."""
    lines = [f'#define {routine.name}(...) SOLOSHMEM_WARN("{routine.name} is deprecated: '
             f'use {routine.replacement}") {routine.name}(__VA_ARGS__)'
             for routine in routines if routine.generic and routine.replacement]
    return ["#ifdef SOLOSHMEM_WARN_DEPRECATED", *lines, "#endif"]


def generic_sets(routines: list[Routine]) -> dict[str, list[Routine]]:
    sets = defaultdict(list)
    for routine in routines:
        if routine.generic:
            sets[routine.generic].append(routine)
    for name, members in sets.items():
        present = {routine.type_name for routine in members}
        sets[name] = [routine for routine in members if routine.type_name not in ALIASES
                      and SIGNED_ALIASES.get(routine.type_name) not in present]
    return sets


def arms(members: Iterable[Routine]) -> str:
    return ", ".join(f"{c_type(routine.type_name)}: {routine.name}" for routine in members)


def explained_macro(name: str, choice: str) -> str:
    """An editor shows a macro's text and not its comment, so the comment goes inside."""
    routines = ROUTINES_OF[name]
    context = "[ctx,] " * any(routine.is_context_form for routine in routines)
    typical = next((routine for routine in routines if routine.type_name), routines[0])
    words = [*textwrap.wrap(f"Arguments: {context}{', '.join(parameter_names(typical))}", 70),
             *textwrap.wrap(ENTRY_OF[name].operations[name][1].replace("`", ""), 70)]
    inner = name.upper().replace("SHMEM", "SOLOSHMEM_GENERIC", 1)
    comment = "".join(f"    /* {line} */ \\\n" for line in words)
    return (f"#define {name}(...) \\\n{comment}    {inner}(__VA_ARGS__)\n"
            f"#define {inner}(...) {choice}(__VA_ARGS__)")


def by_argument_count() -> list[str]:
    """Names that stand for two routines with different numbers of arguments."""
    sync = "SOLOSHMEM_FIFTH(__VA_ARGS__, shmem_sync, shmem_sync, shmem_sync, shmem_team_sync, 0)"
    return from_level(V15, [explained_macro("shmem_sync", sync)]) + from_level(V16, [
        explained_macro(f"shmem_{name}",
                        f"SOLOSHMEM_FIFTH(__VA_ARGS__, shmem_ctx_{name}, shmem_{name}, 0)")
        for name in ("signal_add", "signal_set")])


def c11_macro(name: str, members: list[Routine]) -> str:
    with_context = [routine for routine in members if "_ctx_" in routine.name]
    plain = [routine for routine in members if routine not in with_context]
    if with_context:
        data = "*SOLOSHMEM_AFTER_CTX(__VA_ARGS__, 0)"
        choice = (f"_Generic(SOLOSHMEM_FIRST(__VA_ARGS__, 0), shmem_ctx_t: _Generic({data}, "
                  f"{arms(with_context)}), default: _Generic({data}, {arms(plain)}))")
    else:
        names = plain[0].parameters.split(", ")
        position = next(i for i, text in enumerate(names) if c_type(plain[0].type_name) in text
                        and "shmem_team_t" not in text and "keys_out" not in text)
        pick = ("FIRST", "SECOND", "THIRD")[position]
        choice = f"_Generic(*SOLOSHMEM_{pick}(__VA_ARGS__, 0), {arms(plain)})"
    if all(routine.replacement for routine in members):
        successor = plain[0].replacement.replace(f"_{plain[0].type_name}_", "_")
        choice = f'SOLOSHMEM_WARN("{name} is deprecated: use {successor}") {choice}'
    return explained_macro(name, choice)


def c11_generics(routines: list[Routine]) -> list[str]:
    lines = []
    for name, members in generic_sets(routines).items():
        standard = [routine for routine in members if routine.level != EXTRA]
        if not standard:
            lines.append(c11_macro(name, members))
        elif standard == members:
            lines += from_level(members[0].level, [c11_macro(name, members)])
        else:
            lines += [f"#if SOLOSHMEM_LEVEL >= {EXTRA}", c11_macro(name, members),
                      f"#elif SOLOSHMEM_LEVEL >= {standard[0].level}", c11_macro(name, standard),
                      "#endif"]
    return lines


def overload(routine: Routine) -> str:
    """It is the typed routine under another name, so no wrapper hides the call site."""
    return explained(routine, prototype(routine, routine.generic,
                                        f' __asm__("{routine.name}"){deprecation(routine)}'))


def forwarding_overload(routine: Routine) -> str:
    """Open MPI 5's team type has no name, and C++ wants a definition of whatever takes one."""
    call = f"{routine.name}({', '.join(parameter_names(routine))})"
    return explained(routine, f"static inline {routine.returns} {routine.generic}"
                              f"({routine.parameters}) {{ return {call}; }}")


def overloads(routines: list[Routine]) -> list[str]:
    members = [routine for group in generic_sets(routines).values() for routine in group
               if routine.name != "shmem_long_wait_until"]  # C already has it as shmem_wait_until
    # Likewise shmem_swap, but only among the extras.
    swap = next((routine for routine in members if routine.name == "shmem_long_swap"), None)
    lines = by_level([routine for routine in members if routine is not swap], overload)
    return lines + ([f"#if SOLOSHMEM_LEVEL < {EXTRA}", overload(swap), "#endif"] if swap else [])


def sandias_names(routines: list[Routine]) -> list[str]:
    names = {name for routine in routines for name in (routine.name, routine.generic)
             if re.search(r"_ib(put|get)|_signal_(add|set)$|_(in|ex)scan$", name)}
    return [f"#define {name.replace('shmem_', 'shmemx_', 1)} {name}" for name in sorted(names)]


def files() -> dict[str, str]:
    routines = all_routines()
    families = defaultdict(list)
    for routine in routines:
        families[routine.family].append(routine)
    extensions = families.pop("extension")
    generic_extensions = [each for group in generic_sets(extensions).values() for each in group]
    standard = [routine for group in families.values() for routine in group]
    overloaded = [family for family in families if generic_sets(families[family])]

    result = {
        "c/extension.h": header("The shmemx_ routines.",
                                [declaration(routine) for routine in extensions]),
        "cxx/extension.h": header("C++ overloads of the shmemx_ routines.",
                                  [*map(overload, generic_extensions)]),
        "cxx/portable.h": header("C++ overloads of the shmemx_ routines, for other libraries.",
                                 [*map(forwarding_overload, generic_extensions)]),
        "c/sandia.h": header("Sandia OpenSHMEM's names for routines of 1.6.",
                             sandias_names(standard)),
        "c11/extension.h": header("Generic names of the shmemx_ routines.",
                                  c11_generics(extensions)),
        "c11/all.h": header("The C11 generic names.",
                            c11_generics(standard) + by_argument_count()),
        "c/warnings.h": header("Deprecated routines that have a generic name.",
                               warning_macros(standard)),
    }
    for directory, names in (("c", list(families)), ("profiling", list(families)),
                             ("cxx", overloaded)):
        result[f"{directory}/all.h"] = header("Every family in this directory.",
                                              [f'#include "{name}.h"' for name in names])
    for family, members in families.items():
        result[f"c/{family}.h"] = header(f"The {family} routines.", by_level(members, declaration))
        result[f"profiling/{family}.h"] = header(
            f"Profiling twins of the {family} routines.",
            by_level(members, lambda routine: prototype(routine, "p" + routine.name)))
        if family in overloaded:
            result[f"cxx/{family}.h"] = header(f"C++ overloads of the {family} routines.",
                                               overloads(members))
    return result


def write_if_changed(path: Path, text: str) -> None:
    """An untouched file rebuilds nothing."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.write_text(text, encoding="utf-8")


def main() -> None:
    include, by_hand = Path(sys.argv[1]), Path(__file__).resolve().parents[2] / "include"
    for name, text in files().items():
        write_if_changed(include / "shmem" / name, text)
    for source in by_hand.rglob("*.h"):
        link = include / source.relative_to(by_hand)
        link.parent.mkdir(exist_ok=True)
        link.unlink(missing_ok=True)
        link.symlink_to(source)


if __name__ == "__main__":
    main()
