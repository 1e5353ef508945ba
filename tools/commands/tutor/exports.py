"""Reads what course sites export: zip files, and names that start with the student's."""

import os
import re
import shutil
import tempfile
import time
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path

MIB = 1 << 20
MOST_FILES = 50_000
CLASS_BYTES, STUDENT_BYTES = 512 * MIB, 32 * MIB

# The parts are the student, what orders the attempts, and the file's own name.
CANVAS = re.compile(r"(?P<who>[^_]+)(?:_LATE)?_(?P<id>\d+)_(?P<when>\d+)_(?P<name>.+)")
SITES = [re.compile(pattern) for pattern in (
    r"(?P<who>.+)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<name>.*)",  # Moodle
    r".+_(?P<who>[^_]+)_attempt_(?P<when>\d{4}(?:-\d\d){5})_?(?P<name>.*)",  # Blackboard
    r"(?P<id>\d+)-\d+ ?- (?P<who>.+?) ?- (?P<when>\w+ \d+, \d{4}.*?)(?: - (?P<name>.+))?",  # D2L
    r"(?P<who>submission)_(?P<id>\d+)")]  # Gradescope


class Unreadable(Exception):
    """Its text is a whole sentence."""


@dataclass(frozen=True)
class Upload:
    student: str
    attempt: tuple[int, ...]
    name: str  # as the student had it; empty for a folder of files


def own_name(name: str) -> str:
    """Canvas calls the second answer.c "answer-1.c"."""
    return re.sub(r"-\d+(?=\.\w+$)", "", name)


def is_from_canvas(programs: list[str]) -> bool:
    """People also type names such as lab_1_2_ada.c, and to take those for one student's would lose
    grades. Canvas gives each file a number of its own, and a class has more than one name."""
    found = [*filter(None, map(CANVAS.fullmatch, programs))]
    return len({(each["id"], each["when"]) for each in found}) == len(found) and (
        len({each["who"] for each in found}) > 1
        or len({own_name(each["name"]) for each in found}) <= 1)


def upload_named(name: str, may_be_canvas: bool = True) -> Upload | None:
    for site in SITES + [CANVAS] * may_be_canvas:
        if found := site.fullmatch(name):
            parts = {key: value or "" for key, value in found.groupdict().items()}
            when = parts.get("when", "")
            # Dates in words do not sort, so there the files' own times decide.
            attempt = () if "," in when else tuple(map(int, re.findall(r"\d+", when)))
            return Upload("_".join(filter(None, (parts["who"], parts.get("id")))), attempt,
                          parts.get("name", ""))
    return None


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


@dataclass
class Workshop:
    """A folder of our own, and how much more may be unpacked into it."""
    folder: Path
    room: int = CLASS_BYTES
    files_left: int = MOST_FILES

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder))

    def make_room(self, size: int, files: int, most_bytes: int) -> None:
        if size > min(most_bytes, self.room) or files > self.files_left:
            raise Unreadable(f"It unpacks to more than {min(most_bytes, self.room) // MIB} MiB or "
                             f"{self.files_left:,} files.")
        self.room -= size
        self.files_left -= files

    def copy(self, source: str | Path, target: str | Path) -> None:
        """Files that we have unpacked have been counted already."""
        if not Path(source).is_relative_to(self.folder):
            self.make_room(os.path.getsize(source), 1, STUDENT_BYTES)
        shutil.copy2(source, target)

    def unpack(self, path: Path, into: Path, most_bytes: int) -> None:
        """zipfile makes no links, drops ".." from names, and reads no more than an entry claims."""
        try:
            with zipfile.ZipFile(path) as archive:
                entries = archive.infolist()
                self.make_room(sum(entry.file_size for entry in entries), len(entries), most_bytes)
                for entry in entries:
                    entry.filename = entry.filename.replace("\\", "/")
                    written = time.mktime((*entry.date_time, 0, 0, -1))
                    os.utime(archive.extract(entry, into), (written, written))
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError,
                ValueError) as error:
            raise Unreadable(f"It cannot be unpacked: {error}.") from error

    def gather(self, uploads: list[tuple[Upload, Path]]) -> Path:
        """One student's files under their own names, where a later attempt replaces an earlier."""
        folder = self.new_folder()
        for upload, path in sorted(uploads, key=lambda each: (each[0].attempt,
                                                              each[1].lstat().st_mtime)):
            if is_zip(path):
                self.unpack(path, folder, STUDENT_BYTES)
            elif path.is_dir():
                shutil.copytree(path, folder, copy_function=self.copy, dirs_exist_ok=True,
                                ignore_dangling_symlinks=True)
            elif path.is_file():
                self.copy(path, folder / (own_name(upload.name).lstrip(".") or "receipt"))
        for inner in [*filter(is_zip, folder.rglob("*"))]:
            self.unpack(inner, inner.parent, STUDENT_BYTES)
        return folder
