"""Runs a built answer once, and reads the outcome from the files that the run leaves."""

import json
import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from tutor import limits
from tutor.build import Fault, Program
from tutor.lessons import Installation, Lesson, listed
from verifier.findings import Json, Results, read_results

TIMED_OUT = 124
SLOW_HABITS = ("tiny-transfers", "strided-transfers", "blocking-gets")


@dataclass(frozen=True)
class Run:
    pes: int
    options: tuple[str, ...]  # that repeat it
    status: int
    output: str
    fault: Fault | None = None
    printed: str = ""
    figures: Json = field(default_factory=dict)  # only if it was one job, and went well


def reason_for(outcome: limits.Outcome, results: Results, scratch: Path,
               within: limits.Limits) -> str:
    if outcome.excess:
        return outcome.excess
    if outcome.status == TIMED_OUT:
        return f"It took more than {within.seconds:g} s."
    complaints = [path.read_text(errors="replace") for path in sorted(scratch.glob("wrong-*"))]
    findings = results.errors() or [each for each in results.findings if each.severity == "warning"]
    if findings and (results.errors() or not any(complaints)):
        head = findings[0].head
        place = f"{Path(head.file).name}:{head.line}: " if head.file else ""
        return f"{place}{findings[0].severity}: {findings[0].kind}: {head.message}"
    if results.verdict == "incomplete":
        return f"It could not be checked in full: {'; '.join(results.unchecked.values())}"
    return next(filter(None, complaints), f"It exited with status {outcome.status}.")


def run(installation: Installation, lesson: Lesson, program: Program, pes: int, options: list[str],
        within: limits.Limits) -> Run:
    scratch = program.path.parent
    found, figures = scratch / "findings.json", scratch / "figures.json"
    is_series = any(re.match("--?(repeat|explore|scale)", option) for option in options)
    extras: list[str | Path] = [] if is_series else ["--json", figures]
    extras += ["--check-json", found] * (not any("-scale" in option for option in options))
    extras += ["--schedule", os.devnull] * any("-explore" in option for option in options)
    for old in (found, figures, *scratch.glob("checked-*"), *scratch.glob("wrong-*")):
        old.unlink(missing_ok=True)
    outcome = limits.run([installation.bin_dir / "oshrun", "-np", str(pes), "--timeout",
                          str(within.seconds), "--heap", f"{within.memory_mib}M", "--wdir", scratch,
                          "-x", f"LESSON_MARKS={scratch}", *extras, *options, program.path,
                          *lesson.arguments(pes)],
                         within, 3 if is_series else 1, lesson.file("input", pes))
    again = ("-np", str(pes), *options)
    if not outcome.status:
        return Run(pes, again, 0, outcome.output, None, outcome.printed,
                   {} if is_series else json.loads(figures.read_bytes()))
    results = read_results(found) or Results()
    again += ("--check",) * (bool(results.errors()) and "--races" not in options)
    shown = re.split(rf"oshrun: repeat it with| Repeat it with:|oshrun: {pes} PEs? ran for",
                     outcome.output)[0]
    return Run(pes, again, outcome.status, outcome.output, Fault(
        reason_for(outcome, results, scratch, within), shown, again,
        bool(outcome.excess) or outcome.status == TIMED_OUT))


def shortcoming(done: Run, program: Program) -> Fault | None:
    """Of a run that has ended well."""
    if program.missing:
        return Fault("It ran without a fault, but its result cannot be judged. The lesson's check "
                     f"reads {listed(program.missing)}, which must be static or global, with the "
                     "name and type that the starter has.")
    if not done.figures:
        return None
    if len([*program.path.parent.glob("checked-*")]) != done.pes:
        return Fault("Not every PE got as far as the lesson's check, which runs when main returns.")
    for remark in done.figures["statistics"]["advice"]:
        if "--stats" in done.options and remark["kind"] in SLOW_HABITS:
            return Fault("The result is right, but it could be much faster.", remark["text"],
                         done.options)
    return None
