"""All that oshverify has learnt of a program."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from verifier.findings import Finding, Json, Remark
from verifier.jobs import Outcome, Subject

STATUSES = {"passed": 0, "failed": 1, "error": 2, "incomplete": 75}


@dataclass
class Check:
    subject: Subject
    name: str
    verdict: str
    seconds: float
    is_search: bool = False
    schedules: int = 0
    is_safety_net: bool = False  # it only follows another search, to catch what that has missed
    claim: Json = field(default_factory=dict)  # as oshrun has made it; empty for a single run
    reasons: list[str] = field(default_factory=list)  # why it is incomplete
    limits: list[str] = field(default_factory=list)  # that kept it from covering every schedule


@dataclass(frozen=True)
class Failure:
    check: Check
    outcome: Outcome
    findings: list[Finding]  # at least one, though oshrun may have had none
    fails_plainly: bool = False
    passing_counts: tuple[int, ...] = ()  # of PEs, in plain runs; known only if it fails plainly


@dataclass
class Verdict:
    name: str  # of the program
    place: Remark | None = None  # for a finding that has none of its own
    error: str = ""  # that kept oshverify from checking it
    checks: list[Check] = field(default_factory=list)
    failure: Failure | None = None
    warnings: list[Finding] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)  # that belong to no one check
    notes: list[str] = field(default_factory=list)
    never_run: Sequence[Remark] | None = ()  # None if listing them failed
    suppressions: list[Json] = field(default_factory=list)

    def by_reason(self, reasons_of: Callable[[Check], list[str]]) -> list[str]:
        """Each reason once, with the runs that it holds for."""
        subjects: dict[str, dict[str, None]] = {}
        for check in self.checks:
            for reason in reasons_of(check):
                subjects.setdefault(reason, {})[str(check.subject)] = None
        return [f"with {', '.join(all)}: {why}" for why, all in subjects.items()]

    def undone(self) -> list[str]:
        """What makes it incomplete."""
        return [*self.gaps, *self.by_reason(lambda check: check.reasons)]

    def limits(self) -> list[str]:
        return self.by_reason(lambda check: check.limits)

    def unchecked(self) -> list[str]:
        return [self.error] if self.error else [*self.undone(), *self.limits()]

    def word(self) -> str:
        return ("error" if self.error else "failed" if self.failure else
                "incomplete" if self.undone() else "passed")

    def findings(self) -> list[Finding]:
        return [*(self.failure.findings if self.failure else []), *self.warnings]
