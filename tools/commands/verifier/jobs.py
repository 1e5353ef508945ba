"""Runs one search of oshrun's, and reads what it has found.

Even a single run is a search of one schedule, because a search leaves the user's files alone and
can repeat whatever it finds."""

import os
import re
import shlex
import shutil
import subprocess
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from verifier.findings import Finding, Remark, Results, distinct, read_results
from verifier.request import Request, UsageError

MOST_OUTPUT_LINES, MOST_ERROR_LINES, LONGEST_LINE = 20, 200, 4096
# These would add tools that we have not chosen.
TOOL_VARIABLES = ("SHMEM_CHAOS", "SHMEM_CHECK", "SHMEM_RACES")
TIMED_OUT, INCOMPLETE = 124, 75
GOOGLE_TEST_FAILURE = re.compile(r"^(.+):(\d+): Failure\n((?:(?!\[ |.+:\d+: Failure$).+\n){1,12})",
                                 re.MULTILINE)
MOST_BYTES_SEARCHED = 1 << 20


@dataclass(frozen=True)
class Subject:
    """What has a row in the verdict: a program or a test, on some PEs."""
    pes: int  # 0 for a test that starts no job
    test: str = ""

    def __str__(self) -> str:
        count = f"{self.pes} PE{'s' * (self.pes > 1)}" if self.pes else ""
        return " on ".join(filter(None, [self.test, count]))


@dataclass(frozen=True)
class Launch:
    """How to start one build of a subject."""
    program: Path
    arguments: tuple[str, ...] = ()
    options: tuple[str, ...] = ()  # of oshrun's
    input: Path | None = None  # or else it reads ours
    prepare: Callable[[], None] = field(default=lambda: None, compare=False)  # its files

    def with_variables(self, **variables: str) -> "Launch":
        return replace(self, options=(*self.options, *(
            word for name, value in variables.items() for word in ("-x", f"{name}={value}"))))


@dataclass(frozen=True)
class Job:
    subject: Subject
    launch: Launch
    schedule: Path  # where a failure's goes
    tools: tuple[str, ...] = ()
    search: tuple[str, ...] = ("--explore=1",)


@dataclass(frozen=True)
class Outcome:
    status: int
    results: Results
    output: str
    errors: str
    repeat: str  # the command
    assertions: list[Finding] = field(default_factory=list)  # of GoogleTest's, which have failed


def end_of(path: Path, count: int) -> str:
    """Its last lines, after one that says how many others there were."""
    with path.open("rb") as file:
        last = deque(enumerate(iter(lambda: file.readline(LONGEST_LINE), b"")), count)
    left_out = last[0][0] if last else 0
    heading = f"({left_out:,} earlier lines are left out)\n" if left_out else ""
    return heading + b"".join(line for _, line in last).decode(errors="replace").rstrip()


def failed_assertions(output: Path) -> list[Finding]:
    with output.open("rb") as file:
        file.seek(max(0, output.stat().st_size - MOST_BYTES_SEARCHED))
        text = file.read().decode(errors="replace")
    return distinct([Finding("assertion", "error", Remark(said.rstrip(), path, int(line)))
                     for path, line, said in GOOGLE_TEST_FAILURE.findall(text)])


class Runner:
    def __init__(self, request: Request, bin_dir: Path, folder: Path,
                 reword: Callable[[str], str] = str) -> None:
        """`reword` puts the user's names for files into a text."""
        self.request, self.bin_dir, self.folder, self.reword = request, bin_dir, folder, reword
        self.oshrun = bin_dir / "oshrun"
        self.output, self.errors = folder / "out", folder / "err"
        self.terminal = os.dup(2) if os.isatty(2) else None

    def input_of(self, job: Job) -> Path:
        """oshrun makes this file when a run first reads our standard input."""
        return job.launch.input or self.folder / "input"

    def options_for(self, job: Job) -> list[str]:
        strictness = ["--check=strict"] * (self.request.is_strict and bool(job.tools))
        suppressions = [f"--suppress={path.absolute()}" for path in self.request.suppressions]
        own = [word for word in job.launch.options if job.tools or word != "--check=strict"]
        return ["-np", str(job.subject.pes), *own, *job.tools, *strictness, *suppressions]

    def repeat_command(self, job: Job, schedule: Path) -> str:
        known = shutil.which("oshrun")
        name = "oshrun" if known and self.oshrun.samefile(known) else str(self.oshrun)
        # A failure that did not repeat has no schedule. Another search may meet it again.
        options = ("--replay", str(schedule)) if schedule.exists() else ("--explore",)
        kept = self.input_of(job)
        source = f" <{shlex.quote(str(kept))}" if kept.exists() and kept.stat().st_size else ""
        program, own = str(job.launch.program), job.launch.options
        if own[:1] == ("--wdir",) and program.startswith(f"{own[1]}/"):
            program = "." + program.removeprefix(own[1])
        return shlex.join([name, *options, *self.options_for(job), program,
                           *job.launch.arguments]) + source

    def launch(self, job: Job, *options: str | Path) -> int:
        job.launch.prepare()
        settings = {name: value for name, value in os.environ.items() if name not in TOOL_VARIABLES}
        shared = [] if self.terminal is None else [self.terminal]
        command: list[str | Path] = [
            self.oshrun, "--for-oshverify", self.input_of(job), *options, *self.options_for(job),
            *(f"--progress={terminal}:{job.subject}" for terminal in shared),
            "--", job.launch.program, *job.launch.arguments]
        with self.output.open("wb") as out, self.errors.open("wb") as err:
            process = subprocess.Popen(command, stdin=subprocess.DEVNULL if os.isatty(0) else None,
                                       stdout=out, stderr=err, env=settings, pass_fds=shared)
        try:
            return process.wait()
        finally:
            # It must get the chance to remove its scratch folders.
            process.terminate()
            process.wait()

    def passes_plainly(self, job: Job, seconds: float) -> bool | None:
        """With no tool and no scheduler, as a user runs it. None if there is no telling."""
        status = self.launch(replace(job, tools=()), f"--timeout={max(seconds, 0.05):.3f}")
        return None if status in (TIMED_OUT, INCOMPLETE) else status == 0

    def output_of_first_pe(self, job: Job, seconds: float) -> list[str]:
        self.launch(job, "--tag-output", f"--timeout={seconds:.3f}")
        return re.findall(r"^\[0+\] (.*)", self.output.read_text(errors="replace"), re.MULTILINE)

    def outcome_of(self, job: Job, *options: str | Path) -> Outcome:
        found = self.folder / "found.json"
        found.unlink(missing_ok=True)
        status = self.launch(job, *options, "--check-json", found)
        results = read_results(found, self.reword)
        said = self.reword(end_of(self.errors, MOST_ERROR_LINES))
        if results is None:
            raise UsageError(said.removeprefix("oshrun: error: "))
        return Outcome(status, results, end_of(self.output, MOST_OUTPUT_LINES), said,
                       self.repeat_command(job, job.schedule), failed_assertions(self.output))

    def run(self, job: Job, seconds: float) -> Outcome:
        job.schedule.unlink(missing_ok=True)
        return self.outcome_of(job, *job.search, f"--explore-time={max(seconds, 0.05):.3f}",
                               "--schedule", job.schedule)

    def replay(self, job: Job, seconds: float) -> Outcome:
        return self.outcome_of(job, "--replay", job.schedule, f"--timeout={max(seconds, 1):.3f}")
