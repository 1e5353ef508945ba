"""Runs one search of oshrun's, and reads what it has found.

Even a single run is a search of one schedule, because a search leaves the user's files alone and
can repeat whatever it finds."""

import os
import shlex
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from verifier.findings import Results, read_results
from verifier.input import Input
from verifier.request import Request, UsageError

MOST_SHOWN_BYTES = 64 << 10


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


def end_of(path: Path) -> str:
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - MOST_SHOWN_BYTES, 0))
        return file.read().decode(errors="replace")


class Runner:
    def __init__(self, request: Request, bin_dir: Path, folder: Path) -> None:
        self.request, self.oshrun, self.folder = request, bin_dir / "oshrun", folder
        self.input = Input(folder)
        self.count = 0

    def command_for(self, job: Job, *more: str | Path) -> list[str]:
        strictness = ["--check=strict"] * (self.request.is_strict and bool(job.tools))
        suppressions = [f"--suppress={path.absolute()}" for path in self.request.suppressions]
        return [*map(str, more), *job.subject.options(), *job.tools, *strictness, *suppressions,
                "--", str(job.program), *self.request.arguments]

    def repeat_command(self, job: Job, schedule: Path) -> str:
        known = shutil.which("oshrun")
        name = "oshrun" if known and self.oshrun.samefile(known) else str(self.oshrun)
        options = ("--replay", str(schedule)) if schedule.exists() else job.search
        words = self.command_for(job, *options)
        words.remove("--")
        source = "" if self.input.is_empty() else f" <{shlex.quote(str(self.input.copy))}"
        return shlex.join([name, *words]) + source

    def run(self, job: Job, seconds: float) -> Outcome:
        self.count += 1
        found, output, errors = (self.folder / name for name in ("found.json", "out", "err"))
        schedule = self.folder / f"{self.count}.schedule"
        command = self.command_for(job, self.oshrun, "--for-oshverify", *job.search,
                                   f"--explore-time={max(seconds, 0.05):.3f}",
                                   "--schedule", schedule, "--check-json", found)
        # These would add tools that we have not chosen.
        settings = {name: value for name, value in os.environ.items()
                    if name not in ("SHMEM_CHAOS", "SHMEM_CHECK", "SHMEM_RACES")}
        with output.open("wb") as out, errors.open("wb") as err:
            process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=out, stderr=err,
                                       env=settings)
        assert process.stdin
        self.input.feed(process.stdin)
        try:
            status = process.wait()
        finally:
            # It must get the chance to put the user's files back.
            process.terminate()
            process.wait()
        results, said = read_results(found), end_of(errors)
        if results is None:
            raise UsageError(said.removeprefix("oshrun: error: ").rstrip())
        outcome = Outcome(status, results, end_of(output), said, self.repeat_command(job, schedule))
        for path in (found, output, errors):
            path.unlink()
        return outcome
