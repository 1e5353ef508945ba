"""Runs one search of oshrun's, and reads what it has found.

Even a single run is a search of one schedule, because a search leaves the user's files alone and
can repeat whatever it finds."""

import os
import shlex
import shutil
import subprocess
from collections import deque
from dataclasses import dataclass
from pathlib import Path

from verifier.findings import Results, read_results
from verifier.request import Request, UsageError

MOST_OUTPUT_LINES, MOST_ERROR_LINES, LONGEST_LINE = 20, 200, 4096
# These would add tools that we have not chosen.
TOOL_VARIABLES = ("SHMEM_CHAOS", "SHMEM_CHECK", "SHMEM_RACES")
TIMED_OUT, INCOMPLETE = 124, 75


@dataclass(frozen=True)
class Subject:
    """A program, or one test of a test binary, on some PEs."""
    pes: int
    test: str = ""

    def __str__(self) -> str:
        return f"{self.test}{' on ' * bool(self.test)}{self.pes} PE{'s' * (self.pes > 1)}"

    def options(self) -> list[str]:
        choices = [f"{name}={self.test}" for name in ("SOLOSHMEM_TEST", "GTEST_FILTER")]
        return ["-np", str(self.pes),
                *(word for choice in choices if self.test for word in ("-x", choice))]


@dataclass(frozen=True)
class Job:
    subject: Subject
    program: Path
    tools: tuple[str, ...]
    search: tuple[str, ...] = ("--explore=1",)


@dataclass(frozen=True)
class Outcome:
    status: int
    results: Results
    output: str
    errors: str
    repeat: str  # the command


def end_of(path: Path, count: int) -> str:
    """Its last lines, after one that says how many others there were."""
    with path.open("rb") as file:
        last = deque(enumerate(iter(lambda: file.readline(LONGEST_LINE), b"")), count)
    left_out = last[0][0] if last else 0
    heading = f"({left_out:,} earlier lines are left out)\n" if left_out else ""
    return heading + b"".join(line for _, line in last).decode(errors="replace").rstrip()


class Runner:
    def __init__(self, request: Request, bin_dir: Path, folder: Path) -> None:
        self.request, self.bin_dir, self.folder = request, bin_dir, folder
        self.oshrun = bin_dir / "oshrun"
        # oshrun makes this when a run first reads its standard input.
        self.input = folder / "input"
        self.output, self.errors = folder / "out", folder / "err"
        self.count = 0

    def command_for(self, job: Job, *more: str | Path) -> list[str]:
        strictness = ["--check=strict"] * (self.request.is_strict and bool(job.tools))
        suppressions = [f"--suppress={path.absolute()}" for path in self.request.suppressions]
        return [*map(str, more), *job.subject.options(), *job.tools, *strictness, *suppressions,
                "--", str(job.program), *self.request.arguments]

    def repeat_command(self, job: Job, schedule: Path) -> str:
        known = shutil.which("oshrun")
        name = "oshrun" if known and self.oshrun.samefile(known) else str(self.oshrun)
        # A failure that did not repeat has no schedule. Another search may meet it again.
        options = ("--replay", str(schedule)) if schedule.exists() else ("--explore",)
        words = self.command_for(job, *options)
        words.remove("--")
        source = f" <{shlex.quote(str(self.input))}" if self.input.exists() else ""
        return shlex.join([name, *words]) + source

    def launch(self, job: Job, *options: str | Path) -> int:
        command = self.command_for(job, self.oshrun, "--for-oshverify", self.input, *options)
        settings = {name: value for name, value in os.environ.items() if name not in TOOL_VARIABLES}
        with self.output.open("wb") as out, self.errors.open("wb") as err:
            process = subprocess.Popen(command, stdin=subprocess.DEVNULL if os.isatty(0) else None,
                                       stdout=out, stderr=err, env=settings)
        try:
            return process.wait()
        finally:
            # It must get the chance to remove its scratch folders.
            process.terminate()
            process.wait()

    def passes_plainly(self, subject: Subject, program: Path, seconds: float) -> bool | None:
        """With no tool and no scheduler, as a user runs it. None if there is no telling."""
        status = self.launch(Job(subject, program, ()), f"--timeout={seconds:.3f}")
        return None if status in (TIMED_OUT, INCOMPLETE) else status == 0

    def run(self, job: Job, seconds: float) -> Outcome:
        self.count += 1
        found, schedule = self.folder / "found.json", self.folder / f"{self.count}.schedule"
        status = self.launch(job, *job.search, f"--explore-time={max(seconds, 0.05):.3f}",
                             "--schedule", schedule, "--check-json", found)
        results, said = read_results(found), end_of(self.errors, MOST_ERROR_LINES)
        if results is None:
            raise UsageError(said.removeprefix("oshrun: error: "))
        outcome = Outcome(status, results, end_of(self.output, MOST_OUTPUT_LINES), said,
                          self.repeat_command(job, schedule))
        for path in (found, self.output, self.errors):
            path.unlink()
        return outcome
