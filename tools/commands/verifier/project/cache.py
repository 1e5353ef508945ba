"""The cache, which has a folder for each project. docs/formats.md says what one holds."""

import fcntl
import json
import os
import re
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from verifier.findings import Json
from verifier.targets import digest_of

VERSION = 1
MOST_GIB = 4


def cache_root() -> Path:
    named = os.environ.get("XDG_CACHE_HOME", "")
    return (Path(named) if os.path.isabs(named) else Path.home() / ".cache").resolve() / "soloshmem"


def remove_tree(path: Path) -> None:
    """Follows no link. A build may have made folders that cannot be written to."""
    if path.is_symlink() or path.is_file():
        path.unlink()
    elif path.exists():
        subprocess.run(["chmod", "-R", "u+rwX", path], capture_output=True, check=False)
        subprocess.run(["rm", "-rf", "--one-file-system", path], capture_output=True, check=False)


def load(path: Path) -> Json:
    """Whatever is missing or damaged will be made again."""
    with suppress(OSError, ValueError):
        document = json.loads(path.read_bytes())
        if isinstance(document, dict) and document.get("version") == VERSION:
            return document
    return {}


def save(path: Path, document: Json) -> None:
    draft = path.with_suffix(".draft")
    draft.write_text(json.dumps(document | {"version": VERSION}), encoding="ascii")
    draft.replace(path)


def try_lock(folder: Path, waits: bool) -> int | None:
    """Returns the descriptor that holds it. The folder may be removed while we wait."""
    with suppress(FileNotFoundError):
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
        with suppress(BlockingIOError, FileNotFoundError):
            fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if waits else fcntl.LOCK_NB))
            if os.path.samestat(os.fstat(descriptor), folder.stat()):
                return descriptor
        os.close(descriptor)
    return None


def project_folders() -> list[Path]:
    return [folder for folder in (cache_root() / "projects").glob("*")
            if re.search(r"-[0-9a-f]{8}$", folder.name) and not folder.is_symlink()
            and folder.is_dir()]


def remove_unless_in_use(folder: Path) -> bool:
    descriptor = try_lock(folder, waits=False)
    if descriptor is not None:
        remove_tree(folder)
        os.close(descriptor)
    return descriptor is not None


def bytes_in(folder: Path) -> int:
    counted = subprocess.run(["du", "-sxB1", folder], capture_output=True, check=False).stdout
    return int(counted.split()[0]) if counted else 0


def keep_to_limit(own: Path) -> None:
    """The projects that were verified longest ago go first."""
    save(own / "size.json", {"bytes": bytes_in(own)})
    sizes = {}
    for folder in project_folders():
        with suppress(FileNotFoundError):
            sizes[folder] = (folder.stat().st_mtime,
                             load(folder / "size.json").get("bytes") or bytes_in(folder))
    total = sum(size for _, size in sizes.values())
    for folder in sorted(sizes, key=lambda each: sizes[each]):
        if total > MOST_GIB << 30 and remove_unless_in_use(folder):
            total -= sizes[folder][1]


@contextmanager
def open_cache(project: Path, say: Callable[[str], None]) -> Iterator[Path]:
    """Only one oshverify at a time has a project's folder."""
    name = re.sub(r"[^\w.-]", "_", project.name, flags=re.ASCII)[:32]
    folder, descriptor = cache_root() / "projects" / f"{name}-{digest_of(project)[:8]}", None
    while descriptor is None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if (descriptor := try_lock(folder, waits=False)) is None:
            say("oshverify: waiting for another oshverify, which is verifying this project.")
            descriptor = try_lock(folder, waits=True)
    try:
        yield folder
    finally:
        keep_to_limit(folder)
        os.close(descriptor)


def clear_cache() -> str:
    in_use = [folder for folder in project_folders() if not remove_unless_in_use(folder)]
    return "\n".join([f"oshverify: the cache in {cache_root()} is cleared.",
                      *(f"{folder.name} is in use, and stays." for folder in in_use)])
