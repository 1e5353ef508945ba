#!/usr/bin/env python3
"""Writes the reference. Usage: generate_reference.py [markdown|man DIRECTORY]

With no arguments it rewrites docs/reference.
"""

import sys
from pathlib import Path

from reference import man, markdown


def main(form: str = "markdown", place: str = "") -> None:
    directory = Path(place) if place else Path(__file__).parents[2] / "docs/reference"
    directory.mkdir(parents=True, exist_ok=True)
    for name, text in {"markdown": markdown.files, "man": man.files}[form]().items():
        (directory / name).write_text(text, encoding="utf-8")
    directory.touch()  # for the build, which sees only the folder


if __name__ == "__main__":
    main(*sys.argv[1:])
