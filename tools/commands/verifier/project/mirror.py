"""Keeps a copy of the project in the cache, since builds and tests write into their own tree."""

import filecmp
import os
import re
import shutil
import stat
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from verifier.project.cache import cache_root, remove_tree
from verifier.request import UsageError

MOST_FILES, MOST_MIB = 200000, 1024
# What is larger, and these folders, are linked to. The sandbox keeps writes off them.
MOST_COPIED_BYTES = 32 << 20
LINKED_FOLDERS = {".git", ".hg", ".svn", "node_modules"}
# A folder with one of these is a build of the user's.
BUILD_MARKERS = {"CMakeCache.txt", "meson-private", "config.status"}
LEFT_OUT = {"__pycache__", ".pytest_cache", "CMakeFiles", "CMakeCache.txt", "autom4te.cache"}
# A makefile may include ../../common/rules, so the folders above have links to their other entries.
LEVELS_ABOVE, MOST_NEIGHBOURS = 3, 500
PRODUCT_NAME = re.compile(r".*\.(o|lo|a|la|so(\.\d+)*|s?mod|gch|pch)")

# For each path, what shows a change: its kind, and its times and size or its link's target.
Listing = dict[str, list[str | int]]


def is_product(path: Path) -> bool:
    """Of a compiler or a linker."""
    with suppress(OSError):
        if not path.is_symlink() and path.is_file():
            with path.open("rb") as file:
                return file.read(4) == b"\x7fELF" or bool(PRODUCT_NAME.fullmatch(path.name))
    return False


def age(path: Path) -> None:
    """make then makes it again if it knows how, and otherwise uses it."""
    with suppress(OSError):
        os.utime(path, (0, 1), follow_symlinks=False)


def entries_of(folder: Path, leaves_out: set[Path]) -> Iterator[tuple[Path, list[str | int]]]:
    for entry in sorted(os.scandir(folder), key=lambda each: each.name):
        path, status = Path(entry.path), entry.stat(follow_symlinks=False)
        if entry.name in LEFT_OUT or path in leaves_out:
            continue
        if entry.is_symlink():
            yield path, ["link", os.readlink(path)]
        elif (entry.name in LINKED_FOLDERS or status.st_size > MOST_COPIED_BYTES
              or not os.access(path, os.R_OK)):
            yield path, ["original"]
        elif entry.is_file():
            yield path, ["file", status.st_size, status.st_mtime_ns, status.st_ctime_ns]
        elif entry.is_dir():
            names = set(os.listdir(path))
            if "pyvenv.cfg" in names:
                yield path, ["original"]
            elif not names & BUILD_MARKERS or names & {"CMakeLists.txt", "configure"}:
                yield path, ["folder"]
                yield from entries_of(path, leaves_out)


def list_project(project: Path, reports: list[Path]) -> Listing:
    listing, size = {}, 0
    for path, entry in entries_of(project, {cache_root(), *(each.resolve() for each in reports)}):
        listing[str(path.relative_to(project))] = entry
        size += int(entry[1]) if entry[0] == "file" else 0
        if len(listing) > MOST_FILES or size > MOST_MIB << 20:
            raise UsageError(f"a project is built in a copy, and {project} has over "
                             f"{MOST_FILES:,} files or {MOST_MIB:,} MiB: name a smaller folder")
    return listing


class Mirror:
    def __init__(self, project: Path, folder: Path) -> None:
        self.project, self.folder = project, folder
        # The user's folder that ours stands for.
        self.base = [project, *project.parents][:LEVELS_ABOVE + 1][-1]
        self.top = folder / project.relative_to(self.base)

    def original_of(self, path: Path) -> Path:
        inside = path.is_relative_to(self.folder)
        return self.base / path.relative_to(self.folder) if inside else path

    def link_neighbours(self) -> None:
        self.top.mkdir(parents=True, exist_ok=True)
        for copy in (each for each in self.top.parents if each.is_relative_to(self.folder)):
            with suppress(OSError):
                names = os.listdir(self.original_of(copy))
                for name in names if len(names) <= MOST_NEIGHBOURS else []:
                    if not os.path.lexists(copy / name):
                        (copy / name).symlink_to(self.original_of(copy) / name)

    def is_inside(self, path: Path) -> bool:
        """A build may have put a link where a folder was."""
        return path.parent.resolve().is_relative_to(self.folder)

    def has_same_file(self, name: str) -> bool:
        original, copy = self.project / name, self.top / name
        return (copy.is_file() and not copy.is_symlink() and original.is_file()
                and filecmp.cmp(original, copy, shallow=False)
                and os.access(original, os.X_OK) == os.access(copy, os.X_OK))

    def copy(self, name: str, entry: list[str | int], keeps_time: bool) -> None:
        original, copy = self.project / name, self.top / name
        if not self.is_inside(copy):
            return
        remove_tree(copy)
        copy.parent.mkdir(parents=True, exist_ok=True)
        if entry[0] == "folder":
            copy.mkdir()
        elif entry[0] == "original":
            copy.symlink_to(original)
        elif entry[0] == "link":
            target = Path(os.path.normpath(original.parent / str(entry[1])))
            is_ours = target.is_relative_to(self.project)
            copy.symlink_to(self.top / target.relative_to(self.project) if is_ours else target)
        else:
            status = original.stat()
            shutil.copyfile(original, copy)
            copy.chmod(stat.S_IMODE(status.st_mode) & 0o777 | stat.S_IWUSR | stat.S_IRUSR)
            if is_product(copy):
                age(copy)
            elif keeps_time:
                os.utime(copy, ns=(status.st_atime_ns, status.st_mtime_ns))

    def paths(self) -> set[str]:
        return {os.path.join(folder, name) for folder, folders, files in os.walk(self.top)
                for name in [*folders, *files]}
