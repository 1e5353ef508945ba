"""Writes the portable extensions as three files, with what they share with the library pasted in.

Usage: bundle_portable.py INCLUDE_DIRECTORY DIRECTORY
"""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
INCLUDE = Path(sys.argv[1])


def bundled(path: Path, seen: set[Path]) -> str:
    def paste(include: re.Match[str]) -> str:
        found = (INCLUDE if include[1].startswith("shmem/") else ROOT / "src") / include[1]
        if found in seen:
            return ""
        seen.add(found)
        return bundled(found, seen)

    text = path.read_text(encoding="utf-8").replace("#pragma once\n", "")
    return re.sub(r'^#include "(.+/.+)"\n', paste, text, flags=re.MULTILINE)


def main(directory: Path) -> None:
    directory.mkdir(exist_ok=True)
    for name in ("shmemx.h", "shmemx_portable.h", "shmemx_portable.c"):
        text = bundled(ROOT / "src/portable" / name, set())
        (directory / name).write_text(text, encoding="utf-8")
    directory.touch()  # for the build, which sees only the folder


main(Path(sys.argv[2]))
