"""Marks one submission, criterion by criterion."""

import json
import os
import shlex
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path

from tutor import trials
from tutor.build import Check, Fault, Program, build
from tutor.communication import first_to_miss
from tutor.lessons import BUILDS, OUTPUT, Budget, Installation, Lesson, UsageError
from tutor.limits import Limits
from tutor.submissions import Submission, submission_at

Say = Callable[[str], None]
UNJUDGED = Fault("This is judged only when the result is right.")
EMPTY_PROGRAM = "#include <shmem.h>\nint main(void) { shmem_init(); shmem_finalize(); }\n"
USAGE_ERROR = 2


@dataclass(frozen=True)
class Criterion:
    name: str
    fault: Fault | None
    max_points: float

    @property
    def points(self) -> float:
        return 0 if self.fault else self.max_points


@dataclass(frozen=True)
class Mark:
    criteria: list[Criterion]

    @property
    def fault(self) -> Fault | None:
        return next((each.fault for each in self.criteria if each.fault), None)


def lines_of(text: str, lesson: Lesson) -> list[str]:
    lines = [line.rstrip() for line in text.rstrip().splitlines()]
    return sorted(lines) if lesson.run.get("order", "").lower() == "any" else lines


def output_fault(lesson: Lesson, run: trials.Run) -> Fault | None:
    path = lesson.file(OUTPUT, run.pes)
    assert path
    wanted = lines_of(path.read_text(encoding="utf-8-sig", errors="replace"), lesson)
    for pair in zip_longest(lines_of(run.printed, lesson), wanted):
        if pair[0] != pair[1]:
            got, right = ("nothing more" if line is None else f'"{line}"' for line in pair)
            return Fault(f"With {run.pes} PEs it printed {got}, where {right} was expected.")
    return None


@dataclass(frozen=True)
class Marker:
    installation: Installation
    lesson: Lesson
    check: Check
    limits: Limits

    def build(self, submission: Submission, scratch: Path, has_check: bool) -> Program | Fault:
        if submission.trouble:
            return Fault(submission.trouble)
        return build(self.installation, self.lesson, self.check if has_check else None,
                     submission.sources, scratch, self.limits)

    def run(self, program: Program, pes: int, options: list[str]) -> trials.Run:
        return trials.run(self.installation, self.lesson, program, pes, options, self.limits)

    def try_out(self, program: Program, name: str, right_runs: list[trials.Run],
                say: Say) -> Fault | None:
        for pes in self.lesson.pe_counts:
            run = self.run(program, pes, self.lesson.trials[name])
            if fault := run.fault or trials.shortcoming(run, program):
                details = f"{fault.details}\nThat was with {pes} PEs, {name}."
                return replace(fault, details=details.lstrip())
            right_runs += [run] * bool(run.figures)
        if prediction := run.figures.get("prediction"):
            say(f"With {pes} PEs, the predicted time on {prediction['network']} is "
                f"{prediction['ns'] / 1e6:.3g} ms.")
        say(f"Right with {', '.join(map(str, self.lesson.pe_counts))} PEs, {name}.")
        return None

    def overspending(self, program: Program | Fault, budget: Budget, say: Say) -> Fault | None:
        if isinstance(program, Fault):
            return program
        for pes in self.lesson.pe_counts:
            run = self.run(program, pes, ["--network", budget.network])
            if run.fault:
                return run.fault
            time = run.figures["prediction"]["ns"]
            words = f"With {pes} PEs it would take {time / 1e6:.3g} ms on {budget.network}"
            if time > budget.ns:
                return Fault(f"{words}, but the budget is {budget.time}.")
            say(f"{words}.")
        return None

    def miscommunication(self, program: Program) -> Iterator[tuple[str, Fault | None]]:
        path = program.path.with_name("trace.json")
        for pes in self.lesson.pe_counts if self.lesson.communication else []:
            failure = self.run(program, pes, ["--trace", str(path)]).fault
            trace = {} if failure else json.loads(path.read_bytes())
            for what, condition in self.lesson.communication.items():
                if failure:
                    yield what, replace(failure, options=("-np", str(pes)))
                elif (pe := first_to_miss(condition, trace, pes)) is not None:
                    yield what, Fault(f"The result is right, but the lesson asks for {what}. "
                                      f"With {pes} PEs, PE {pe} does not keep to that.")
                else:
                    yield what, None

    def judge(self, submission: Submission, scratch: Path,
              say: Say) -> Iterator[tuple[str, Fault | None]]:
        """It leaves out what cannot be judged."""
        lesson, program = self.lesson, self.build(submission, scratch, has_check=True)
        yield BUILDS, program if isinstance(program, Fault) else None
        if isinstance(program, Fault):
            return
        right_runs: list[trials.Run] = []
        for name in lesson.trials:
            yield name, self.try_out(program, name, right_runs, say)
        if not right_runs:
            return
        called = [{row["routine"] for row in run.figures["statistics"]["routines"]}
                  for run in right_runs]
        for what, routines in lesson.calls.items():
            yield what, None if all(any(map(routines.search, each)) for each in called) else Fault(
                f"The result is right, but the lesson asks for {what}, and there is none.")
        if OUTPUT in lesson.run:
            faults = (output_fault(lesson, run) for run in right_runs)
            yield OUTPUT, next(filter(None, faults), None)
        for name, budget in lesson.budgets.items():
            yield name, self.overspending(self.build(submission, scratch, has_check=False), budget,
                                          say)
        yield from self.miscommunication(program)

    def mark(self, submission: Submission, say: Say = lambda _: None) -> Mark:
        """Without [points] there is one point for the whole, and the first fault settles it."""
        faults: dict[str, Fault | None] = {}
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            for name, fault in self.judge(submission, Path(scratch), say):
                faults[name] = faults.get(name) or fault
                if fault and not self.lesson.points:
                    break
        mark = Mark([Criterion(name, faults.get(name, UNJUDGED), self.lesson.points.get(name, 0))
                     for name in self.lesson.criteria()])
        return mark if self.lesson.points else Mark([Criterion(self.lesson.title, mark.fault, 1)])

    def require_sound_lesson(self, tries_solution: bool) -> None:
        """A mistake of the teacher's must not count against the students."""
        lesson, solution = self.lesson, self.lesson.folder / "solution.c"
        settings = {**lesson.trials, **{name: ["--network", budget.network]
                                        for name, budget in lesson.budgets.items()}}
        with tempfile.TemporaryDirectory() as scratch:
            Path(scratch, "empty.c").write_text(EMPTY_PROGRAM, encoding="utf-8")
            empty = self.build(submission_at(Path(scratch, "empty.c")), Path(scratch), False)
            if isinstance(empty, Fault):
                raise UsageError(f"{empty.details}Not even an empty program builds.")
            for name, options in settings.items():
                run = self.run(empty, min(lesson.pe_counts), options)
                if run.status == USAGE_ERROR:
                    raise UsageError(f"{run.output}That is in '{name}', in "
                                     f"{lesson.folder / 'lesson.ini'}.")
        if tries_solution and solution.is_file() and (
                fault := self.mark(submission_at(solution)).fault):
            raise UsageError(f"{fault.details}\nThe lesson's own solution.c fails, so nothing was "
                             f"graded: {fault.reason}".lstrip())

    def run_once(self, submission: Submission, options: list[str]) -> int | Fault:
        """On the user's terminal, so that gdb and the like work."""
        pes = self.lesson.pe_counts[0]
        for option, value in zip(options, options[1:]):
            pes = int(value) if option in ("-np", "-n") and value.isdecimal() else pes
        source = self.lesson.file("input", pes)
        with tempfile.TemporaryDirectory() as scratch, open(
                source if source and source.is_file() else os.devnull, "rb") as stdin:
            program = self.build(submission, Path(scratch), has_check=True)
            if isinstance(program, Fault):
                return program
            return subprocess.run([self.installation.bin_dir / "oshrun", *options, program.path,
                                   *self.lesson.arguments(pes)], stdin=stdin if source else None,
                                  check=False).returncode

    def repeat_command(self, submission: Submission, fault: Fault) -> str:
        words = [self.installation.command, self.lesson.handle, str(submission.path.absolute())]
        if submission.trouble:
            return ""
        # Only the whole marking has the limits.
        if fault.options and not fault.is_over_limit \
                and self.limits.memory_mib == Limits.memory_mib:
            return shlex.join([*words, "--", *fault.options])
        return shlex.join([*words, *self.limits.options()])
