"""Marks a folder of submissions, and writes the results."""

import csv
import json
import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tutor import limits
from tutor.exports import Workshop
from tutor.lessons import UsageError
from tutor.marking import Mark, Marker
from tutor.submissions import Submission, class_at, is_c
from verifier.findings import Json

WARNING = ("This is no sandbox: the submissions run with your rights. Use a throwaway account or "
           "machine for code that you do not trust.")
COLUMNS = ("file", "verdict", "reason", "repeat", "points", "max_points")


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def as_cell(value: str | float) -> str:
    """A spreadsheet would take some text for a formula. In many countries it also starts a new cell
    at a semicolon, quoted or not."""
    if not isinstance(value, str):
        return f"{value:g}"
    return re.sub(r"""(^|;)(?=[\s"]*[=+\-@])""", r"\1'", printable(value))


def require_writable(path: Path) -> None:
    place = path if path.exists() else path.absolute().parent
    if is_c(path) or path.suffix in (".h", ".zip") or path.name in ("lesson.ini", "README.md") \
            or path.is_dir() or not os.access(place, os.W_OK):
        raise UsageError(f"The results cannot go to {path}.")


def result_for(marker: Marker, folder: Path, submission: Submission) -> Json:
    mark = marker.mark(submission)
    fault = mark.fault
    return {"file": str(submission.path.relative_to(folder)),
            "verdict": "fail" if fault else "pass",
            "reason": fault.reason[:300] if fault else "",
            "repeat": marker.repeat_command(submission, fault) if fault else "",
            "points": sum(each.points for each in mark.criteria),
            "max_points": sum(each.max_points for each in mark.criteria),
            "criteria": [{"name": each.name, "points": each.points, "max_points": each.max_points,
                          "reason": each.fault.reason[:300] if each.fault else ""}
                         for each in mark.criteria]}


def write_csv(path: Path, results: list[Json]) -> None:
    # Spreadsheets need the byte-order mark to read UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, quoting=csv.QUOTE_ALL).writerows(
            [COLUMNS, *([as_cell(result[column]) for column in COLUMNS] for result in results)])


def write_json(path: Path, document: Json) -> None:
    path.write_text(json.dumps(document, indent=2) + "\n", encoding="utf-8")


def write_gradescope(path: Path, mark: Mark) -> None:
    write_json(path, {
        "score": sum(each.points for each in mark.criteria),
        "test_output_format": "text", "test_name_format": "text",
        "tests": [{"name": each.name, "score": each.points, "max_score": each.max_points,
                   "status": "failed" if each.fault else "passed",
                   "output": f"{each.fault.reason}\n{each.fault.details}".strip()
                   if each.fault else ""} for each in mark.criteria]})


def grade(marker: Marker, folder: Path, workshop: Workshop, jobs: int, csv_path: Path | None,
          json_path: Path | None) -> int:
    outputs = [path.resolve() for path in (csv_path, json_path) if path]
    if len(set(outputs)) < len(outputs):
        raise UsageError("--csv and --json name the same file.")
    handed_in = [each for each in class_at(folder, workshop)
                 if Path(os.path.realpath(each.path)) not in outputs]
    if not handed_in:
        raise UsageError(f"{folder} is empty.")
    print(WARNING, file=sys.stderr, flush=True)
    width = max(len(printable(str(each.path.relative_to(folder)))) for each in handed_in)
    results = []
    with ThreadPoolExecutor(jobs) as pool:
        try:
            for result in pool.map(lambda each: result_for(marker, folder, each), handed_in):
                results.append(result)
                points = f"{result['points']:g}/{result['max_points']:g}  "
                words = points * bool(marker.lesson.points) + printable(result["reason"])
                print(f"{printable(result['file']):{width}}  {result['verdict']}  {words}".rstrip(),
                      flush=True)
                if result["repeat"]:
                    print(f"{'':{width + 8}}{printable(result['repeat'])}", flush=True)
        except BaseException:
            limits.interrupted.set()
            raise
    passed = sum(result["verdict"] == "pass" for result in results)
    print(f"{passed} of {len(results)} passed.")
    if csv_path:
        write_csv(csv_path, results)
    if json_path:
        write_json(json_path, {"version": 1, "lesson": marker.lesson.folder.name,
                               "results": results})
    return int(passed < len(results))
