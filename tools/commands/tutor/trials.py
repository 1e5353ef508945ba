"""Runs a built answer, and finds what is wrong with it."""

import json
import os
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from tutor import limits
from tutor.build import Fault, Program
from tutor.lessons import USUAL_TRIALS, Installation, Lesson, UsageError

TIMED_OUT = 124


def require_known_options(installation: Installation, lesson: Lesson) -> None:
    for setting, options in lesson.trials.items():
        parsed = limits.run([installation.bin_dir / "oshrun", *options, "--version"],
                            limits.Limits())
        if parsed.status:
            raise UsageError(f"{parsed.output}That is in the lesson's trial '{setting}'.")


def reason_in(outcome: limits.Outcome, within: limits.Limits) -> str:
    if outcome.excess:
        return outcome.excess
    if outcome.status == TIMED_OUT:
        return f"It took more than {within.seconds:g} s."
    found = re.search(r"^wrong on PE.*|(?:[^/\s]+:\d+: )?error: .*|^oshrun: PE.*", outcome.output,
                      re.MULTILINE)
    return found[0] if found else f"It ended with status {outcome.status}."


def omission(lesson: Lesson, program: Program, count: int, trace: Path) -> str:
    """What a run that ended well has left undone."""
    if program.missing:
        return (f"The lesson looks at {', '.join(program.missing)}: keep the starter's names, "
                "for variables that are static or global.")
    if len([*program.path.parent.glob("checked-*")]) != count:
        return "Not every PE got as far as the lesson's check, which runs when main returns."
    called = {event["name"] for event in json.loads(trace.read_bytes())["traceEvents"]}
    return next((f"The lesson asks for {what}, but there is none."
                 for what, routines in lesson.calls.items()
                 if not any(map(routines.search, called))), "")


def attempt(installation: Installation, lesson: Lesson, program: Program, count: int,
            options: list[str], within: limits.Limits) -> Fault | str:
    """Returns a fault, or else any prediction."""
    scratch = program.path.parent
    trace = scratch / "trace.json"
    repeats = [option for option in options if re.match("--(repeat|explore)", option)]
    extras: list[str | Path] = ["--trace", trace] if not repeats else []
    extras += ["--schedule", os.devnull] * any("explore" in option for option in repeats)
    for mark in scratch.glob("checked-*"):
        mark.unlink()
    outcome = limits.run([installation.bin_dir / "oshrun", "-np", str(count), "--timeout",
                          str(within.seconds), "--heap", f"{within.memory_mib}M", "--wdir", scratch,
                          "-x", f"LESSON_MARKS={scratch}", *extras, *options, program.path],
                         within, 3 if repeats else 1)
    said = re.split(r"oshrun: repeat it with| Repeat it with:", outcome.output)[0]
    output, _, statistics = said.partition(f"oshrun: {count} PE{'s' * (count > 1)} ran for")
    again = ("-np", str(count), *options)
    if outcome.status:
        return Fault(reason_in(outcome, within), output, again,
                     bool(outcome.excess) or outcome.status == TIMED_OUT)
    for remark in statistics.splitlines():
        if "one contiguous transfer" in remark or "stands still" in remark:
            return Fault("The result is right, but it could be much faster.", remark, again)
    if (program.missing or not repeats) and (undone := omission(lesson, program, count, trace)):
        return Fault(undone)
    return "".join(re.findall("predicted time on .*", said))


def find_fault(installation: Installation, lesson: Lesson, program: Program, within: limits.Limits,
               say: Callable[[str], None]) -> Fault | None:
    # Without its check an answer cannot pass, but the checkers may know why it lacks a variable.
    for setting, options in lesson.trials.items():
        if program.missing and setting not in USUAL_TRIALS:
            continue
        for count in lesson.pe_counts:
            result = attempt(installation, lesson, program, count, options, within)
            if isinstance(result, Fault):
                details = f"{result.details}\nThat was with {count} PEs, {setting}."
                return replace(result, details=details.lstrip())
            if result and count == lesson.pe_counts[-1]:
                say(f"With {count} PEs, the {result}")
        say(f"Right with {', '.join(map(str, lesson.pe_counts))} PEs, {setting}.")
    return None
