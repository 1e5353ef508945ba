"""Finds what each student has handed in."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from tutor.exports import (CLASS_BYTES, Unreadable, Upload, Workshop, is_from_canvas, is_zip,
                           upload_named)
from tutor.lessons import UsageError
from verifier.request import CXX_SUFFIXES

SITES_OWN_FILES = ("submission_metadata.yml", "submission_metadata.csv", "index.html")


@dataclass(frozen=True)
class Submission:
    path: Path  # a file, a folder of several, or a student's name below an export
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


def is_program(path: Path) -> bool:
    return is_zip(path) or (is_c(path) and has_main(path))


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
    return any(upload_named(entry.name) for entry in entries(folder)) or sum(
        map(is_program, files_in(folder))) > 1


def students_submission(path: Path, uploads: list[tuple[Upload, Path]],
                        workshop: Workshop) -> Submission:
    """Of several programs, the latest counts."""
    try:
        found = submission_at(workshop.gather(uploads))
    except (Unreadable, OSError) as error:
        return Submission(path, [], str(error))
    older = sorted(filter(has_main, found.sources),
                   key=lambda source: (source.stat().st_mtime, source.name != "starter.c"))[:-1]
    return Submission(path, [source for source in found.sources if source not in older],
                      found.trouble)


def submissions_in(folder: Path, workshop: Workshop,
                   seen: frozenset[str] = frozenset()) -> Iterator[Submission]:
    seen |= {os.path.realpath(folder)}
    students: dict[str, list[tuple[Upload, Path]]] = {}
    may_be_canvas = is_from_canvas([entry.name for entry in entries(folder)
                                    if entry.is_dir() or not os.access(entry, os.R_OK)
                                    or is_program(entry)])
    for entry in entries(folder):
        try:
            if entry.is_dir() and os.path.realpath(entry) in seen:
                yield Submission(entry, [], "It is a link to a folder around it.")
            elif upload := upload_named(entry.name, may_be_canvas) or (
                    is_zip(entry) and Upload(entry.name, (), entry.name)):
                students.setdefault(upload.student, []).append((upload, entry))
            elif entry.is_dir() and holds_several(entry):
                yield from submissions_in(entry, workshop, seen)
            elif entry.name not in SITES_OWN_FILES:
                yield submission_at(entry)
        except OSError as error:
            yield Submission(entry, [], f"It cannot be read: {error.strerror}.")
    for student, uploads in students.items():
        yield students_submission(folder / student, uploads, workshop)


def class_at(path: Path, workshop: Workshop) -> list[Submission]:
    """From a folder or a zip file."""
    folder = path
    if is_zip(path):
        folder = workshop.new_folder()
        try:
            workshop.unpack(path, folder, CLASS_BYTES)
        except Unreadable as error:
            raise UsageError(f"{path}: {error}") from error
        if len(inside := entries(folder)) == 1 and inside[0].is_dir() \
                and not upload_named(inside[0].name):
            folder = inside[0]
    elif not path.is_dir():
        raise UsageError(f"There is no folder or zip file {path}.")
    return sorted((replace(each, path=path / each.path.relative_to(folder))
                   for each in submissions_in(folder, workshop)), key=lambda each: each.path)


def submission_named(path: Path, workshop: Workshop) -> Submission:
    """As a row of the grades names it, or the learner does."""
    if is_zip(path):
        return students_submission(path, [(Upload(path.name, (), path.name), path)], workshop)
    if path.exists():
        return submission_at(path) if path.is_dir() else Submission(path, [path])
    around = next(each for each in path.parents if each.exists())
    if is_zip(around) or any(upload_named(entry.name) for entry in entries(around)):
        for each in class_at(around, workshop):
            if each.path == path:
                return each
    raise UsageError(f"There is no file {path}.")
