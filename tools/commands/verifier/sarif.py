"""The findings as SARIF 2.1.0, with all that GitHub's code scanning requires of it."""

import json
import re
from pathlib import Path
from urllib.parse import quote

from verifier.findings import Finding, Json, Remark
from verifier.verdict import STATUSES, Verdict

SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
# GitHub rejects a file with more.
MOST_RESULTS, MOST_LOCATIONS = 25000, 1000


def as_text(text: str) -> Json:
    """Square brackets would make a link, and braces a placeholder."""
    return {"text": re.sub(r"[\\\[\]]", r"\\\g<0>", text).replace("{", "{{").replace("}", "}}")}


def is_submodule(inner: Path, outer: Path) -> bool:
    listing = outer / ".gitmodules"
    name = re.escape(str(inner.relative_to(outer)))
    return listing.is_file() and bool(re.search(
        rf'^\s*path\s*=\s*"?{name}/?"?\s*$', listing.read_text(errors="replace"), re.MULTILINE))


def top_of_repository(path: Path) -> Path:
    """A submodule is part of the repository that has checked it out."""
    tops = [folder for folder in path.parents if (folder / ".git").exists()]
    while len(tops) > 1 and is_submodule(tops[0], tops[1]):
        tops.pop(0)
    return tops[0] if tops else Path.cwd()


def as_location(remark: Remark) -> Json:
    """A pull request knows a file by its path from the top of the repository."""
    path = Path(remark.file or "").resolve()
    top = top_of_repository(path)
    uri = quote(bytes(path.relative_to(top))) if path.is_relative_to(top) else path.as_uri()
    return {"physicalLocation": {"artifactLocation": {"uri": uri},
                                 "region": {"startLine": remark.line or 1}}}


def as_result(finding: Finding, default: Remark) -> Json:
    advice = [note.message for note in finding.notes if not note.file]
    placed = [note for note in finding.notes if note.file][-(MOST_LOCATIONS - 1):]
    place = finding.head if finding.head.file else placed[0] if placed else default
    return {"ruleId": finding.kind, "level": finding.severity,
            "message": as_text("\n".join([finding.head.message, *advice])),
            "locations": [as_location(place)],
            "relatedLocations": [{"id": number, "message": as_text(note.message),
                                  **as_location(note)} for number, note in enumerate(placed)]}


def as_rule(kind: str) -> Json:
    return {"id": kind, "shortDescription": {"text": f"OpenSHMEM: {kind}"},
            "fullDescription": {"text": f'A finding of the kind "{kind}" in an OpenSHMEM program.'},
            "help": {"text": "Run oshverify on the program to see the whole finding, and the "
                             "command that repeats it."}}


def as_sarif(verdict: Verdict) -> str:
    never_run = [Finding("never-ran", "note", Remark(
        f"This call to {each.message} never ran, so nothing has checked it", each.file, each.line))
        for each in verdict.never_run or []]
    findings = [*verdict.findings(), *never_run][:MOST_RESULTS]
    rules = [as_rule(kind) for kind in sorted({finding.kind for finding in findings})]
    gaps = [{"level": "error" if verdict.error else "warning", "message": as_text(reason)}
            for reason in verdict.unchecked()]
    return json.dumps({"$schema": SCHEMA, "version": "2.1.0", "runs": [{
        "tool": {"driver": {"name": "oshverify", "rules": rules}},
        # False tells GitHub to keep the alerts that it has, which is right only if nothing ran.
        "invocations": [{"executionSuccessful": not verdict.error,
                         "exitCode": STATUSES[verdict.word()],
                         "toolExecutionNotifications": gaps}],
        "results": [as_result(finding, verdict.place or Remark("")) for finding in findings]}]},
        indent=2)
