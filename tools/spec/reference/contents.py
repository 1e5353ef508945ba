"""Joins the entries to the routines, and sets each out as sections for a page."""

import re
import textwrap
from collections import defaultdict
from dataclasses import dataclass

from reference import (active_sets, atomics, collectives, contexts, extensions, library, memory,
                       old_names, ordering, signals, teams, transfers, waits)
from reference.entry import USUAL_PARAMETERS, Entry
from routines import BY_HAND, EXTRA, Routine, all_routines

MODULES = [library, memory, transfers, atomics, signals, ordering, waits, teams, collectives,
           contexts, extensions, active_sets, old_names]
# By file name: a title, and the entries.
CHAPTERS: dict[str, tuple[str, list[Entry]]] = {
    module.__name__.split(".")[-1].replace("_", "-"): (str(module.__doc__)[:-1], module.ENTRIES)
    for module in MODULES}
ENTRY_OF = {operation: entry for _, entries in CHAPTERS.values() for entry in entries
            for operation in entry.operations}
ROUTINES_OF: dict[str, list[Routine]] = defaultdict(list)
for each in [*all_routines(), *BY_HAND]:
    ROUTINES_OF[each.operation].append(each)
assert ROUTINES_OF.keys() == ENTRY_OF.keys(), ROUTINES_OF.keys() ^ ENTRY_OF.keys()


@dataclass(frozen=True)
class Code:
    text: str


@dataclass(frozen=True)
class Terms:
    """Names, each with its explanation."""
    rows: list[tuple[str, str]]


Block = str | Code | Terms


def routines_in(entry: Entry) -> list[Routine]:
    return [routine for operation in entry.operations for routine in ROUTINES_OF[operation]]


def parameter_names(routine: Routine) -> list[str]:
    return re.findall(r"[ *](\w+)(?:,|$)", routine.parameters)


def brief_of(routine: Routine) -> str:
    """For a header, where one routine stands alone."""
    entry = ENTRY_OF[routine.operation]
    brief = entry.operations[routine.operation][1].replace("`", "")
    if size := re.search(r"(8|16|32|64|128|mem)(_signal)?(_nbi)?$", routine.name):
        brief = brief.replace("elements", "bytes" if size[1] == "mem" else f"{size[1]}-bit words")
    return brief + (f" Deprecated: use {routine.replacement}." if routine.replacement else "")


def prototype(returns: str, name: str, parameters: str) -> str:
    text = f"{returns}{'' if returns.endswith('*') else ' '}{name}({parameters});"
    # Lines break only between parameters.
    glued = re.sub(r"(?<!,) ", "\0", text)
    return textwrap.fill(glued, 76, subsequent_indent="    ").replace("\0", " ")


def synopsis(entry: Entry) -> list[Block]:
    routines = routines_in(entry)
    plain = [routine for routine in routines if not routine.is_context_form]
    forms = dict.fromkeys(prototype(*routine.form) for routine in plain)
    header = "shmemx.h" if entry.name.startswith("shmemx") else "shmem.h"
    said = []
    by_types = defaultdict(list)
    for operation in entry.operations:
        typed = [routine for routine in ROUTINES_OF[operation] if routine in plain
                 and routine.type_name]
        standard = [routine.type_name for routine in typed if routine.level != EXTRA]
        ours = [routine.type_name for routine in typed if routine.level == EXTRA]
        if typed:
            by_types[", ".join(standard or ours)
                     + (f"; only here, {', '.join(ours)}" if standard and ours else "")
                     ].append(f"`{operation}`")
    for types, operations in by_types.items():
        which = f"For {', '.join(operations)}, " if len(by_types) > 1 else ""
        said.append(f"{which}TYPENAME names TYPE: {types}.")
    if any("SIZE" in form for form in forms):
        said.append("SIZE is 8, 16, 32, 64 or 128 bits.")
    if generic := next((routine.generic for routine in routines if routine.generic), ""):
        said.append(f"In C11 and C++ the type may be left out, as in `{generic}`.")
    if other := next((routine.name for routine in routines if routine.is_context_form), ""):
        said.append(f"Forms such as `{other}` take a `shmem_ctx_t ctx` first.")
    return [Code("\n".join([f"#include <{header}>", "", *forms])), *([" ".join(said)] * bool(said))]


def parameters(entry: Entry) -> list[Block]:
    names = dict.fromkeys(name for routine in routines_in(entry)
                          for name in parameter_names(routine))
    known = {**USUAL_PARAMETERS, **entry.parameters}
    return [Terms([(name, known[name]) for name in names])] if names else []


def versions(entry: Entry) -> str:
    added = defaultdict(list)
    for operation, (version, _) in entry.operations.items():
        added[version].append(f"`{operation}`")
    if "" in added:
        return "An extension of SoloSHMEM's."
    said = [f"Added in OpenSHMEM {version}{': ' + ', '.join(names) if len(added) > 1 else ''}."
            for version, names in sorted(added.items())]
    if min(added) < "1.4" and any(routine.is_context_form for routine in routines_in(entry)):
        said.append("Contexts came with 1.4.")
    if entry.deprecated:
        successors = dict.fromkeys(
            re.sub(rf"_u?{routine.type_name}_", "_TYPENAME_", routine.replacement, count=1)
            for routine in routines_in(entry))
        said.append(f"Deprecated in {entry.deprecated}: use "
                    + re.sub(r"shmem_\w+", r"`\g<0>`", "; ".join(successors)) + ".")
    return " ".join(said)


def mistake(entry: Entry) -> str:
    finding = entry.mistake.finding
    option = "--races" if finding == "race" else "--check"
    return f"{entry.mistake.text} " + (f"`oshrun {option}` finds it as `{finding}`." if finding
                                       else "No finding catches that.")


def example(entry: Entry) -> str:
    return textwrap.dedent(entry.example).strip()


def sections(entry: Entry) -> dict[str, list[Block]]:
    briefs = [(operation, brief) for operation, (_, brief) in entry.operations.items()]
    found: dict[str, list[Block]] = {
        "Synopsis": synopsis(entry),
        "Description": [Terms(briefs) if len(briefs) > 1 else briefs[0][1], entry.notes],
        "Parameters": parameters(entry),
        "On return": [entry.on_return],
        "Versions": [versions(entry)],
        "Usual mistake": [mistake(entry)],
        "Example": [Code(example(entry))],
    }
    return {title: [block for block in blocks if block]
            for title, blocks in found.items() if blocks}
