"""The reference as man pages. A section of their own keeps them apart from other libraries'."""

import re

from reference.contents import ENTRY_OF, ROUTINES_OF, Block, Code, Terms, sections
from reference.entry import PRELUDE, Entry

SECTION = "3solo"


def escaped(text: str) -> str:
    return re.sub(r"^(?=[.'])", r"\\&", text.replace("\\", r"\e").replace("-", r"\-"), flags=re.M)


def prose(text: str) -> str:
    return re.sub(r"`([^`]+)`", r"\\fB\1\\fR", escaped(text))


def block_text(block: Block) -> str:
    if isinstance(block, Code):
        return f".PP\n.nf\n{escaped(block.text)}\n.fi"
    if isinstance(block, Terms):
        return "\n".join(f".TP\n.B {name}\n{prose(text)}" for name, text in block.rows)
    return f".PP\n{prose(block)}"


def page(entry: Entry) -> str:
    lines = [f'.TH {entry.name} {SECTION} "" SoloSHMEM', ".nh", ".ad l", ".SH NAME",
             rf"{', '.join(entry.operations)} \- {prose(entry.title)}"]
    for title, blocks in sections(entry).items():
        lines += [f".SH {title.upper()}", *map(block_text, blocks)]
    others = [rf"\fB{name}\fR({SECTION})" for name in entry.see.split()]
    lines += [block_text(PRELUDE), ".SH SEE ALSO", ", ".join([*others, r"\fBsoloshmem\fR(7)"])]
    return "\n".join(lines) + "\n"


def files() -> dict[str, str]:
    pages = {}
    for operation, entry in ENTRY_OF.items():
        for name in [operation, *(routine.name for routine in ROUTINES_OF[operation])]:
            pages[f"{name}.{SECTION}"] = (page(entry) if name == entry.name
                                          else f".so man3/{entry.name}.{SECTION}\n")
    return pages
