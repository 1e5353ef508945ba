"""Marks a folder of submissions, and writes the results."""

import csv
import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, astuple, dataclass, fields
from pathlib import Path

from tutor import limits
from tutor.lessons import UsageError
from tutor.marking import Marker

WARNING = ("This is no sandbox: the submissions run with your rights. Use a throwaway account or "
           "machine for code that you do not trust.")


@dataclass(frozen=True)
class Result:
    file: str
    verdict: str
    reason: str = ""
    repeat: str = ""


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def as_cell(text: str) -> str:
    """A spreadsheet would take some names for formulas."""
    return "'" * text.lstrip().startswith(tuple("=+-@")) + printable(text)


def submissions(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise UsageError(f"There is no folder {folder}.")
    files = [path for path in sorted(folder.rglob("*")) if not path.is_dir() and not any(
        part.startswith(".") for part in path.relative_to(folder).parts)]
    for path in files:
        if path.suffix.lower() != ".c":
            print(f"Passing over {printable(str(path))}, which is no .c file.", file=sys.stderr)
    if not (sources := [path for path in files if path.suffix.lower() == ".c"]):
        raise UsageError(f"{folder} has no .c files.")
    return sources


def require_writable(path: Path) -> None:
    place = path if path.exists() else path.absolute().parent
    if path.suffix.lower() == ".c" or path.is_dir() or not os.access(place, os.W_OK):
        raise UsageError(f"The results cannot go to {path}.")


def result_for(marker: Marker, folder: Path, source: Path) -> Result:
    name = str(source.relative_to(folder))
    if not source.is_file():
        return Result(name, "fail", "It is no regular file.")
    if fault := marker.mark(source):
        return Result(name, "fail", fault.reason[:300], marker.repeat_command(source, fault))
    return Result(name, "pass")


def write_csv(path: Path, results: list[Result]) -> None:
    # Spreadsheets need the byte-order mark to read UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, quoting=csv.QUOTE_ALL).writerows(
            [[field.name for field in fields(Result)],
             *(map(as_cell, astuple(result)) for result in results)])


def grade(marker: Marker, folder: Path, jobs: int, csv_path: Path | None,
          json_path: Path | None) -> int:
    sources, results = submissions(folder), []
    for path in filter(None, (csv_path, json_path)):
        require_writable(path)
    if csv_path and json_path and csv_path.resolve() == json_path.resolve():
        raise UsageError("--csv and --json name the same file.")
    print(WARNING, file=sys.stderr, flush=True)
    width = max(len(printable(str(source.relative_to(folder)))) for source in sources)
    with ThreadPoolExecutor(jobs) as pool:
        try:
            for result in pool.map(lambda source: result_for(marker, folder, source), sources):
                results.append(result)
                print(f"{printable(result.file):{width}}  {result.verdict}  "
                      f"{printable(result.reason)}".rstrip(), flush=True)
                if result.repeat:
                    print(f"{'':{width + 8}}{printable(result.repeat)}", flush=True)
        except BaseException:
            limits.interrupted.set()
            raise
    passed = sum(result.verdict == "pass" for result in results)
    print(f"{passed} of {len(results)} passed.")
    if csv_path:
        write_csv(csv_path, results)
    if json_path:
        document = {"version": 1, "lesson": marker.lesson.folder.name,
                    "results": [*map(asdict, results)]}
        json_path.write_text(json.dumps(document, indent=2) + "\n", encoding="utf-8")
    return int(passed < len(results))
