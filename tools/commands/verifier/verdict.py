"""All that oshverify has learnt of a program."""

from dataclasses import dataclass, field

from verifier.findings import Finding, Json, Remark
from verifier.jobs import Outcome, Subject

STATUSES = {"passed": 0, "failed": 1, "incomplete": 75}


@dataclass
class Check:
    subject: Subject
    name: str
    verdict: str
    seconds: float
    is_search: bool = False
    schedules: int = 0
    is_complete: bool = False  # it has covered every schedule
    reasons: list[str] = field(default_factory=list)  # why it is incomplete


@dataclass(frozen=True)
class Failure:
    check: Check
    outcome: Outcome
    findings: list[Finding]  # at least one, though oshrun may have had none
    fails_plainly: bool


@dataclass
class Verdict:
    name: str  # of the program
    checks: list[Check] = field(default_factory=list)
    failure: Failure | None = None
    warnings: list[Finding] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)  # that belong to no one check
    notes: list[str] = field(default_factory=list)
    never_run: list[Remark] = field(default_factory=list)
    suppressions: list[Json] = field(default_factory=list)

    def unchecked(self) -> list[str]:
        """Each reason once, with the runs that it holds for."""
        subjects: dict[str, dict[str, None]] = {}
        for check in self.checks:
            for reason in check.reasons:
                subjects.setdefault(reason, {})[str(check.subject)] = None
        return [*self.gaps, *(f"with {', '.join(all)}: {why}" for why, all in subjects.items())]

    def word(self) -> str:
        return "failed" if self.failure else "incomplete" if self.unchecked() else "passed"

    def findings(self) -> list[Finding]:
        return [*(self.failure.findings if self.failure else []), *self.warnings]
