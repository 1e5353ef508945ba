"""Which files a build or a job has used, from the sandbox's log, and what state they are in."""

import hashlib
import os
import shutil
import stat
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from verifier.project.cache import remove_tree
from verifier.targets import digest_of

# launcher/sandbox/policy.h has the letters.
NAMED, READ, LISTED, WRITTEN, REFUSED = "N", "R", "L", "W", "X"
ABSENT, FOLDER = "absent", "folder"

Use = tuple[str, str]  # a letter and a path


def size_of(log: Path) -> int:
    return log.stat().st_size if log.exists() else 0


def read_uses(log: Path, start: int = 0, end: int | None = None) -> set[Use]:
    if not log.exists():
        return set()
    with log.open("rb") as file:
        file.seek(start)
        records = set(file.read(-1 if end is None else max(end - start, 0)).split(b"\0")[:-1])
    return {(chr(record[0]), os.fsdecode(record[1:]) or "/") for record in records if record}


def written_in(uses: Iterable[Use]) -> set[str]:
    return {path for letter, path in uses if letter == WRITTEN}


def without_routes(uses: set[Use], is_own: Callable[[str], bool]) -> set[Use]:
    """Leaves out the folders on the way to what was used, and links to them but the project's own.
    Whether a PE looks at those depends on timing: one that falls asleep finds its libraries' paths,
    in case it is deadlocked."""
    folders = {str(folder) for _, path in uses for folder in Path(path).parents}
    return {(letter, path) for letter, path in uses if letter != NAMED
            or (path if is_own(path) else os.path.realpath(path)) not in folders}


@lru_cache(maxsize=None)
def hash_of(path: str, _version: tuple[int, ...]) -> str:
    digest = hashlib.sha256()
    with open(path, "rb") as file:
        for piece in iter(lambda: file.read(1 << 20), b""):
            digest.update(piece)
    return digest.hexdigest()[:24]


def state_of(path: str, by_contents: bool, is_listed: bool = False) -> str:
    """Equal for as long as a program that uses the path would see no change."""
    try:
        status = os.lstat(path)
        version = (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
        if stat.S_ISDIR(status.st_mode):
            return digest_of(sorted(os.listdir(path))) if is_listed else FOLDER
        if stat.S_ISLNK(status.st_mode):
            return f"link {os.readlink(path)}"
        if by_contents and stat.S_ISREG(status.st_mode):
            return hash_of(path, version)
        return f"stamp {status.st_size} {status.st_mtime_ns}"
    except OSError:
        return ABSENT


class Store:
    """Keeps files as they were when a job started, since its test may change or remove them."""

    def __init__(self, folder: Path, allowed: Path) -> None:
        self.folder, self.allowed = folder, allowed
        folder.mkdir(exist_ok=True)

    def keep(self, path: str) -> str:
        state = state_of(path, by_contents=True)
        if state not in (ABSENT, FOLDER) and " " not in state and not (
                self.folder / state).exists():
            with suppress(OSError):
                shutil.copy(path, self.folder / state)
        return state

    def keep_bytes(self, data: bytes) -> str:
        name = hashlib.sha256(data).hexdigest()[:24] + ".input"
        (self.folder / name).write_bytes(data)
        return name

    def restore(self, states: dict[str, str]) -> None:
        for name, state in sorted(states.items()):
            path = Path(name)
            is_known = state in (ABSENT, FOLDER) or state.startswith("link ") or (
                self.folder / state).exists()
            if (not is_known or state_of(name, by_contents=True) == state
                    or not path.parent.resolve().is_relative_to(self.allowed)):
                continue
            remove_tree(path)
            if state != ABSENT:
                path.parent.mkdir(parents=True, exist_ok=True)
            if state == FOLDER:
                path.mkdir()
            elif state.startswith("link "):
                path.symlink_to(state.removeprefix("link "))
            elif state != ABSENT:
                shutil.copy(self.folder / state, path)

    def forget_all_but(self, wanted: set[str]) -> None:
        for path in self.folder.iterdir():
            if path.name not in wanted:
                path.unlink()
