"""Finds what each student has handed in."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from verifier.request import CXX_SUFFIXES


@dataclass(frozen=True)
class Submission:
    path: Path  # a file, or a folder of several
    sources: list[Path]
    trouble: str = ""  # why it cannot be built


def entries(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.iterdir())
            if not path.name.startswith(".") and path.name != "__MACOSX"]


def files_in(path: Path, seen: frozenset[str] = frozenset()) -> list[Path]:
    if not path.is_dir():
        return [path]
    if (real := os.path.realpath(path)) in seen:
        return []
    return [file for entry in entries(path) for file in files_in(entry, seen | {real})]


def is_c(path: Path) -> bool:
    return path.suffix.lower() == ".c"


def has_main(path: Path) -> bool:
    return path.is_file() and bool(re.search(rb"\bmain\s*\(", path.read_bytes()))


def submission_at(path: Path) -> Submission:
    files = files_in(path)
    sources = [*filter(is_c, files)]
    if not sources:
        return Submission(path, [], "The folder is empty." if not files else
                          "It is in C++, and the lesson takes C."
                          if any(file.suffix in CXX_SUFFIXES for file in files) else
                          "It holds no .c file." if path.is_dir() else "It is not a .c file.")
    if not all(source.is_file() for source in sources):
        return Submission(path, [], "It is not a regular file.")
    return Submission(sources[0] if len(sources) == 1 else path, sources)


def holds_several(folder: Path) -> bool:
    """Such as the folder of a section, with a file or a folder for each of its students."""
    return sum(is_c(file) and has_main(file) for file in files_in(folder)) > 1


def submissions_in(folder: Path, seen: frozenset[str] = frozenset()) -> Iterator[Submission]:
    seen |= {os.path.realpath(folder)}
    for entry in entries(folder):
        try:
            if entry.is_dir() and os.path.realpath(entry) in seen:
                yield Submission(entry, [], "It is a link to a folder around it.")
            elif entry.is_dir() and holds_several(entry):
                yield from submissions_in(entry, seen)
            else:
                yield submission_at(entry)
        except OSError as error:
            yield Submission(entry, [], f"It cannot be read: {error.strerror}.")
