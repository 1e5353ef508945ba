"""Judges which PE has sent what to which, by the trace of a run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from verifier.findings import Json


@dataclass(frozen=True)
class Traffic:
    """One PE's calls. A target may be out of range, and then wraps round."""
    me: int
    npes: int
    events: list[Json]

    def matching(self, routines: str, target: int | None) -> Iterator[Json]:
        return (event for event in self.events if re.search(routines, event["name"])
                and (target is None or event["args"].get("target") == target % self.npes))

    def calls(self, routines: str, target: int | None = None) -> int:
        return sum(1 for _ in self.matching(routines, target))

    def bytes(self, routines: str, target: int | None = None) -> int:
        return sum(event["args"]["bytes"] for event in self.matching(routines, target))

    def threads(self, routines: str, target: int | None = None) -> int:
        return len({event["tid"] for event in self.matching(routines, target)})

    def meets(self, condition: str) -> bool:
        """The condition is the teacher's code, as check.c is."""
        return bool(eval(condition, {"__builtins__": {}, "me": self.me, "npes": self.npes,
                                     "calls": self.calls, "bytes": self.bytes,
                                     "threads": self.threads}))


def first_to_miss(condition: str, trace: Json, npes: int) -> int | None:
    calls = [event for event in trace["traceEvents"]
             if event["ph"] == "X" and event["cat"] != "poll"]
    return next((pe for pe in range(npes) if not Traffic(
        pe, npes, [event for event in calls if event["pid"] == pe]).meets(condition)), None)


def require_condition(name: str, condition: str, pe_counts: list[int]) -> None:
    event = {"name": "shmem_quiet", "tid": 0, "args": {"bytes": 0}}
    try:
        for npes in pe_counts:
            for pe in range(npes):
                Traffic(pe, npes, [event]).meets(condition)
    except (SyntaxError, NameError, TypeError, AttributeError, ArithmeticError) as error:
        raise ValueError(f'"{name}" needs a condition such as calls("_put", me + 1) >= 1: '
                         f"{error}") from error
