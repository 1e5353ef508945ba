"""Runs a project's tests, and works out which test each job belongs to and how that has ended."""

import re
import shlex
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from pathlib import Path

from verifier.jobs import TIMED_OUT
from verifier.project.recorder import Heard, Identity, Recorder
from verifier.project.uses import REFUSED, Store, read_uses, size_of, written_in

# The line that a runner prints when a test has ended.
CTEST = rb"\s*\d+/\d+ Test +#\d+: (?P<name>.+?) \.*\s*(\*\*\*)?(?P<word>[A-Z][a-z]+).* sec"
MESON = (rb" *\d+/\d+ (?P<name>.+?) +(?P<word>OK|FAIL|SKIP|TIMEOUT|ERROR|EXPECTEDFAIL"
         rb"|UNEXPECTEDPASS) +[\d.]+s.*")
PYTEST = rb"(?P<name>\S+\.py::.+?) (?P<word>PASSED|FAILED|SKIPPED|ERROR|XFAIL|XPASS)\b.*"
AUTOMAKE = rb"(?P<word>PASS|FAIL|SKIP|XFAIL|XPASS|ERROR): (?P<name>\S.*)"
WORDS = {"passed": "passed", "ok": "passed", "pass": "passed", "skipped": "skipped",
         "skip": "skipped", "xfail": "skipped", "expectedfail": "skipped", "timeout": "timed out"}
MOST_LINES = 30
# Set by a ShmemTest that expects a status or a signal.
ENDS_BADLY = "SOLOSHMEM_TEST_ENDS_BADLY"


@dataclass
class Test:
    name: str  # "" for what the runner has not named
    word: str  # "passed", "failed", "skipped" or "timed out"
    output: str = ""
    jobs: list[Heard] = field(default_factory=list)
    accepts_failures: bool = False  # of its jobs

    def failed_jobs(self) -> list[Heard]:
        return [job for job in self.jobs if job.status and ENDS_BADLY not in job.variables]


@dataclass(frozen=True)
class Session:
    """What running the tests needs."""
    run: Callable[[str, Path, str], int]  # a command, its output and the recorder's name
    store: Store
    log: Path
    seconds_for_a_job: float
    is_automake: bool


def last_lines(data: bytes) -> str:
    return "\n".join(data[-(1 << 16):].decode(errors="replace").strip().splitlines()[-MOST_LINES:])


def named_tests(output: bytes, is_automake: bool) -> list[tuple[int, Test]]:
    """Each with the place of its line. meson prints that again in its summary."""
    patterns = [CTEST, MESON, PYTEST, *[AUTOMAKE] * is_automake]
    found = sorted((match for pattern in patterns
                    for match in re.finditer(b"^" + pattern + b"$", output, re.MULTILINE)),
                   key=lambda match: match.end())
    tests, seen, counts = [], set(), Counter[str]()
    for match, end in zip(found, [*(later.start() for later in found[1:]), len(output)]):
        if match[0] in seen and match.re.pattern[1:-1] != AUTOMAKE:
            continue
        seen.add(match[0])
        name, word = match["name"].decode(errors="replace"), match["word"].decode().lower()
        counts[name] += 1
        name += f" ({counts[name]})" * (counts[name] > 1)
        verdict = "skipped" if b"(Disabled)" in match[0] else WORDS.get(word, "failed")
        tests.append((match.end(), Test(name, verdict, last_lines(output[match.start():end]))))
    return tests


def run_once(session: Session, command: str, left_out: Collection[Identity] = ()) -> list[Test]:
    """The last of them stands for the command itself."""
    output, start = session.log.with_name("tests.out"), size_of(session.log)
    output.write_bytes(b"")
    with Recorder(session.store, session.log, output, session.seconds_for_a_job,
                  forgives=bool(left_out), left_out=left_out) as recorder:
        status = session.run(command, output, recorder.name)
    printed, uses = output.read_bytes(), read_uses(session.log, start)
    tests = named_tests(printed, session.is_automake)
    logs = {Path(path).stem: Path(path) for path in written_in(uses) if path.endswith(".log")}
    for _, test in tests:
        if not status and test.word != "skipped":
            test.word = "passed"
        log = logs.get(Path(test.name).name) or logs.get(Path(test.name).stem)
        if session.is_automake and test.word == "failed" and log and log.is_file():
            test.output = last_lines(log.read_bytes())
    is_explained = any(test.word in ("failed", "timed out") for _, test in tests)
    rest = Test("", "failed" if status and not is_explained else "passed", last_lines(printed))
    for job in recorder.jobs:
        next((test for end, test in tests if end > job.place_in_output), rest).jobs.append(job)
    everything = [*(test for _, test in tests), rest]
    for test in everything:
        if test.word == "failed" and any(letter == REFUSED for letter, _ in uses):
            test.word = "refused"
            test.output = min(text for letter, text in uses if letter == REFUSED)
        if any(job.status == TIMED_OUT for job in test.jobs):
            test.word = "timed out"
    return everything


def run_tests(session: Session, command: str, undo: Callable[[list[Heard]], None]) -> list[Test]:
    """If a job fails, they run again without it. That reaches the jobs that come after it. It also
    shows whether a test that has passed wanted the failure, or has only overlooked it."""
    tests = run_once(session, command)
    for test in tests:
        test.accepts_failures = test.word == "skipped"
    failed = {job.identity for test in tests if not test.accepts_failures
              for job in test.failed_jobs()}
    if not failed:
        return tests
    undo([job for test in tests for job in test.jobs])
    known = {test.name: test for test in tests}
    heard = {job.identity for test in tests for job in test.jobs}
    for again in run_once(session, command, failed):
        test = known.setdefault(again.name, again)
        if test is again:
            tests.insert(-1, again)
        elif test.failed_jobs():
            test.accepts_failures |= test.word == "passed" and again.word == "failed"
        if test is not again and test.word != "passed":
            test.jobs += [job for job in again.jobs if job.identity not in heard]
    return tests


def folder_for(command: str, top: Path, build: Path) -> Path:
    """The user's command runs in the build folder, unless it names more of what is at the top."""
    try:
        words = [word for word in shlex.split(command) if word not in ("", ".", "..")]
    except ValueError:
        words = []
    return max([build, top], key=lambda folder: sum(
        len(word) < 256 and (folder / word).exists() for word in words))
