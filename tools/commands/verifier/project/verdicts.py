"""Remembers the verdicts of jobs, and whatever else is slow to find out again."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from verifier.findings import Finding, Json, Remark
from verifier.project import cache
from verifier.verdict import Check, Result

# What is not covered is verified again once there is this much more time for it.
MORE_TIME = 1.5


def fill_in(result: Result, stored: Json) -> None:
    result.is_from_cache = True
    result.checks = [Check(**check) for check in stored["checks"]]
    result.warnings = [
        Finding(**each | {"head": Remark(**each["head"]),
                          "notes": tuple(Remark(**note) for note in each["notes"])})
        for each in stored["warnings"]]
    result.notes, result.suppressions = stored["notes"], stored["suppressions"]
    result.calls, result.difference = stored["calls"], stored["difference"]


class Memory:
    """What one run does not ask for is forgotten."""

    def __init__(self, path: Path) -> None:
        self.path, self.earlier = path, cache.load(path).get("entries", {})
        self.entries: Json = {}

    def save(self) -> None:
        cache.save(self.path, {"entries": self.entries})

    def recall(self, key: str, find_out: Callable[[], Any]) -> Any:
        self.entries[key] = self.earlier[key] if key in self.earlier else find_out()
        return self.entries[key]

    def keep_result(self, key: str, result: Result, seconds: float) -> None:
        """A failure is not kept, since its saved schedule shows it again at once."""
        if result.is_from_cache:
            self.entries[key] = self.earlier[key]
        elif not result.failure and result.checks and (
                result.word() != "skipped" or len(result.checks) == 1 and result.checks[0].seconds):
            self.entries[key] = {"seconds": seconds, **asdict(result)}

    def reuse_results(self, results: dict[str, Result], seconds: float) -> None:
        """`seconds` is for all of them. An incomplete one may get more as the others are done."""
        stored = {key: self.earlier[key] for key in results if key in self.earlier}
        trials = {key: Result(results[key].subject) for key in stored}
        for key, trial in trials.items():
            fill_in(trial, stored[key])
        open_count = len(results) - sum(trial.word() != "incomplete" for trial in trials.values())
        for key, trial in trials.items():
            spent = sum(check.seconds for check in trial.checks)
            lacked_time = any(reason.startswith("the time ran out")
                              for check in trial.checks for reason in check.reasons)
            has_more_time = seconds >= MORE_TIME * stored[key]["seconds"] or (
                lacked_time and seconds / open_count > 2 * MORE_TIME * spent)
            if trial.is_covered() or trial.word() == "skipped" or not has_more_time:
                fill_in(results[key], stored[key])
