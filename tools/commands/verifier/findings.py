"""The findings in the JSON that oshrun writes. The tutorial's grader reads them here too."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Json = dict[str, Any]


@dataclass(frozen=True)
class Remark:
    message: str
    file: str | None = None
    line: int | None = None
    code: str | None = None

    @staticmethod
    def of(entry: Json) -> "Remark":
        return Remark(entry["message"], entry.get("file"), entry.get("line"), entry.get("code"))

    def text(self, label: str) -> str:
        place = f"{self.file}:{self.line}: " if self.file else ""
        code = f"\n{self.line:5} | {self.code}" if self.code else ""
        return f"{place}{label}: {self.message}{code}"


@dataclass(frozen=True)
class Finding:
    kind: str
    severity: str
    head: Remark
    notes: tuple[Remark, ...] = ()
    printed: str = ""  # as oshrun words it, with the callers

    def places(self) -> tuple[str, frozenset[tuple[str | None, int | None]]]:
        """Equal for the same mistake in another run, whichever side of it came first."""
        return self.kind, frozenset((each.file, each.line) for each in (self.head, *self.notes))

    def text(self) -> str:
        return self.printed or "\n".join([self.head.text(f"{self.severity}: {self.kind}"),
                                          *(note.text("note") for note in self.notes)])


def distinct(findings: list[Finding]) -> list[Finding]:
    first: dict[object, Finding] = {}
    for finding in findings:
        first.setdefault(finding.places() if finding.head.file else finding.head, finding)
    return list(first.values())


@dataclass(frozen=True)
class Results:
    verdict: str = "failed"
    findings: list[Finding] = field(default_factory=list)
    unchecked: dict[str, str] = field(default_factory=dict)  # by name, what was not covered
    search: Json = field(default_factory=dict)
    suppressions: list[Json] = field(default_factory=list)

    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "error"]


def read_results(path: Path, reword: Callable[[str], str] = str) -> Results | None:
    """None if oshrun has stopped before it ran anything."""
    if not path.exists():
        return None
    document = json.loads(path.read_bytes(), object_hook=lambda entry: entry | {
        key: reword(entry[key]) for key in ("file", "message", "text") if entry.get(key)})
    findings = [Finding(entry["kind"], entry["severity"], Remark.of(entry),
                        tuple(map(Remark.of, entry["notes"])), entry.get("text", "").rstrip())
                for entry in document["findings"] if "message" in entry]
    return Results(document["verdict"], findings,
                   {entry["what"]: entry["message"] for entry in document["unchecked"]},
                   document.get("search", {}), document.get("suppressions", []))
