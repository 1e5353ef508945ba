"""All that oshverify has learnt of a program or a project."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from verifier.findings import Finding, Json, Remark, distinct
from verifier.jobs import Outcome, Subject

STATUSES = {"passed": 0, "failed": 1, "error": 2, "incomplete": 75}


@dataclass
class Check:
    name: str
    verdict: str
    seconds: float = 0
    is_search: bool = False
    schedules: int = 0
    is_safety_net: bool = False  # it only goes with another search, to catch what that has missed
    claim: Json = field(default_factory=dict)  # as oshrun has made it; empty for a single run
    estimate: int = 0  # of the runs that a complete search would take
    reasons: list[str] = field(default_factory=list)  # why it is incomplete, or was skipped
    limits: list[str] = field(default_factory=list)  # that kept it from covering every schedule


@dataclass(frozen=True)
class Failure:
    check: Check
    outcome: Outcome
    findings: list[Finding]  # at least one, though oshrun may have had none
    ending: str = ""  # if the usual words would not do
    fails_plainly: bool = False
    passing_counts: tuple[int, ...] = ()  # of PEs, in plain runs; known only if it fails plainly


@dataclass
class Result:
    """For one subject."""
    subject: Subject
    is_extra: bool = False  # it has a row only if it fails
    is_from_cache: bool = False
    checks: list[Check] = field(default_factory=list)
    failure: Failure | None = None
    warnings: list[Finding] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    suppressions: list[Json] = field(default_factory=list)
    calls: dict[str, list[int]] = field(default_factory=dict)  # that were made, by module
    difference: Json | None = None  # between the outputs of two schedules

    def word(self) -> str:
        words = {check.verdict for check in self.checks}
        return ("failed" if self.failure else "incomplete" if "incomplete" in words or not words
                else "skipped" if "skipped" in words and not self.claims() else "passed")

    def claims(self) -> list[Check]:
        return [check for check in self.checks
                if check.is_search and check.schedules > 0 and not check.is_safety_net]

    def is_covered(self) -> bool:
        return self.word() == "passed" and all(check.claim.get("extent") == "covered"
                                               for check in self.claims())


def most_suppressed(first: list[Json], second: list[Json]) -> list[Json]:
    """The same finding is counted again in each run."""
    by_place: dict[object, Json] = {}
    for entry in sorted([*first, *second], key=lambda entry: int(entry["count"])):
        by_place[entry["file"], entry["line"]] = entry
    return sorted(by_place.values(), key=lambda entry: (entry["file"], entry["line"]))


@dataclass
class Verdict:
    name: str  # of the program or the project
    place: Remark | None = None  # for a finding that has none of its own
    error: str = ""  # that kept oshverify from checking it
    results: list[Result] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)  # that belong to no one check
    notes: list[str] = field(default_factory=list)
    never_run: Sequence[Remark] | None = ()  # None if listing them failed

    def rows(self) -> list[Result]:
        return [result for result in self.results if result.failure or not result.is_extra]

    def has_tests(self) -> bool:
        return any(result.subject.test for result in self.results)

    def failures(self) -> list[tuple[Subject, Failure]]:
        return [(result.subject, result.failure) for result in self.results if result.failure]

    def warnings(self) -> list[Finding]:
        return distinct([warning for result in self.results for warning in result.warnings])

    def suppressions(self) -> list[Json]:
        return most_suppressed([entry for each in self.results for entry in each.suppressions], [])

    def all_notes(self) -> list[str]:
        return [*dict.fromkeys([*(note for each in self.results for note in each.notes),
                                *self.notes])]

    def by_reason(self, reasons_of: Callable[[Check], list[str]]) -> list[str]:
        """Each reason once, with the runs that it holds for."""
        subjects: dict[str, dict[str, None]] = {}
        for result in self.results:
            for reason in (reason for check in result.checks for reason in reasons_of(check)):
                subjects.setdefault(reason, {})[str(result.subject)] = None
        return [f"with {', '.join(all)}: {why}" for why, all in subjects.items()]

    def undone(self) -> list[str]:
        """What makes it incomplete."""
        return [*self.gaps, *self.by_reason(
            lambda check: check.reasons * (check.verdict == "incomplete"))]

    def limits(self) -> list[str]:
        return self.by_reason(lambda check: check.limits)

    def unchecked(self) -> list[str]:
        return [self.error] if self.error else [*self.undone(), *self.limits()]

    def word(self) -> str:
        has_gaps = self.gaps or any(result.word() == "incomplete" for result in self.results)
        return ("error" if self.error else "failed" if self.failures() else
                "incomplete" if has_gaps or not self.results else "passed")

    def findings(self) -> list[Finding]:
        return [*(finding for _, failure in self.failures() for finding in failure.findings),
                *self.warnings()]
