"""Decides which checks run, in what order and for how long. It stops at the first failure."""

import os
import re
import subprocess
import sys
import time
from dataclasses import replace

from verifier.building import Variants
from verifier.coverage import lines_never_run
from verifier.findings import Finding, Remark
from verifier.jobs import Job, Outcome, Runner, Subject
from verifier.request import Request, UsageError
from verifier.verdict import Check, Failure, Verdict

RACES, TWO_HOSTS = ("--races",), ("--races", "--nodes", "2")
# Of the time that is left after the single runs. The rest goes to random schedules.
SHARE_OF_COMPLETE_SEARCHES = 0.5
TEST_SKIPPED = 77
OUT_OF_TIME = "the time ran out; give a longer --time, or give the program less work"


class Failed(Exception):
    """No more checks are to run."""


def show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\033[K{text[:70]}", end="", file=sys.stderr, flush=True)


def finding_for(outcome: Outcome, check: Check) -> Finding:
    """For a failure that is the program's own, or a sanitizer's. The text gives only a place."""
    told = (re.search(r"^(.+?):(\d+):(?:\d+:)? ((?:runtime error:|assertion failed).*)",
                      outcome.errors, re.MULTILINE)
            or re.search(r"^SUMMARY: (?=.* (\S+?):(\d+))(.*)", outcome.errors, re.MULTILINE))
    steps = [Remark.of(step) for step in outcome.results.search["steps"]]
    place = next((step for step in reversed(steps) if step.file), Remark(""))
    head = (Remark(told[3], os.path.relpath(told[1]), int(told[2])) if told else
            replace(place, message=f"with {check.subject}, the program can end with status "
                                   f"{outcome.status}"))
    return Finding("failure", "error", head, tuple(steps))


class Checker:
    def __init__(self, request: Request, runner: Runner, variants: Variants) -> None:
        self.request, self.runner, self.variants = request, runner, variants
        self.verdict = Verdict(variants.checked.name)
        self.deadline = time.monotonic() + request.seconds
        self.calls_made: set[int] = set()

    def time_left(self) -> float:
        return self.deadline - time.monotonic()

    def list_subjects(self) -> list[Subject]:
        program = self.variants.checked
        if b"SOLOSHMEM_TEST=" not in program.read_bytes():
            return [Subject(count) for count in self.request.pe_counts]
        asking = {**os.environ, "SOLOSHMEM_LIST_TESTS": "1", "GTEST_FILTER": "-*"}
        listed = subprocess.run([program], env=asking, stdin=subprocess.DEVNULL, text=True,
                                errors="replace", capture_output=True, check=False).stdout
        tests = re.findall(r"^soloshmem-test (\S+) (\d+) ([01])$", listed, re.MULTILINE)
        self.verdict.notes += [f"{name} was left out, since it is meant to end badly."
                               for name, _, is_ordinary in tests if is_ordinary == "0"]
        subjects = [Subject(int(pes), name) for name, pes, is_ordinary in sorted(tests)
                    if is_ordinary == "1"]
        if not subjects:
            raise UsageError(f"{program.name} lists no ShmemTest to run: rebuild it with this "
                             "release's headers")
        return subjects

    def keep_evidence(self, outcome: Outcome) -> None:
        verdict, results = self.verdict, outcome.results
        self.calls_made.update(results.search.get("calls", []))
        known = {finding.places() for finding in verdict.warnings}
        verdict.warnings += [finding for finding in results.findings
                             if finding.severity == "warning" and finding.places() not in known]
        earlier = verdict.suppressions or results.suppressions
        verdict.suppressions = [max(pair, key=lambda entry: int(entry["count"]))
                                for pair in zip(earlier, results.suppressions)]

    def fail(self, job: Job, check: Check, outcome: Outcome) -> None:
        errors = outcome.results.errors()
        # Without the race detector and the scheduler's choices, one run is as a user's first.
        plain = Job(job.subject, self.variants.checked, ())
        is_first = not job.subject.test and job.tools == RACES and not check.is_search
        fails_plainly = is_first and (not errors or self.runner.run(
            plain, max(self.time_left(), 1)).results.verdict == "failed")
        self.verdict.failure = Failure(check, outcome, errors or [finding_for(outcome, check)],
                                       fails_plainly)
        raise Failed

    def attempt(self, name: str, job: Job, seconds: float) -> tuple[Check, Outcome]:
        show_progress(f"oshverify: {job.subject}: {name} ({self.time_left():.0f} s left)")
        started = time.monotonic()
        outcome = self.runner.run(job, seconds)
        results = outcome.results
        trouble = results.search.get("trouble")
        check = Check(job.subject, name, results.verdict, time.monotonic() - started,
                      job.search != ("--explore=1",), results.search["schedules"])
        if trouble == "no-init":
            raise UsageError(f"{job.program.name} does not call shmem_init")
        self.verdict.checks.append(check)
        self.keep_evidence(outcome)
        if trouble == "refused":
            check.verdict = "incomplete"
            check.reasons = [finding.head.message for finding in results.errors()]
        elif job.subject.test and outcome.status == TEST_SKIPPED:
            check.verdict = "skipped"
        elif results.verdict == "failed":
            self.fail(job, check, outcome)
        elif results.verdict == "incomplete" or "loads-and-stores" in results.unchecked:
            check.verdict = "incomplete"
            check.reasons = [OUT_OF_TIME if what == "search-time" else message
                             for what, message in results.unchecked.items()
                             if what != "loads-and-stores" or check.schedules]
        return check, outcome

    def run_once(self, name: str, job: Job) -> Outcome | None:
        """None if there is no point in going on with this subject."""
        if self.time_left() <= 0:
            self.verdict.checks.append(Check(job.subject, name, "incomplete", 0,
                                             reasons=[OUT_OF_TIME]))
            return None
        check, outcome = self.attempt(name, job, self.time_left())
        return outcome if check.schedules and check.verdict != "skipped" else None

    def run_each_once(self, subjects: list[Subject]) -> dict[Job, str]:
        """Returns the searches that are worth making, with their names."""
        program, sanitized = self.variants.checked, self.variants.sanitized
        firsts = {subject: outcome for subject in subjects if (outcome := self.run_once(
            "the checker and the race detector", Job(subject, program, RACES)))}
        searches = {Job(subject, program, RACES): "schedules" for subject in firsts}
        for subject, first in firsts.items():
            job = Job(subject, program, TWO_HOSTS)
            outcome = self.run_once("two hosts", job) if subject.pes > 1 else None
            if outcome and (set(outcome.results.search["calls"])
                            - set(first.results.search["calls"])):
                searches[job] = "schedules on two hosts"
        for subject in firsts if sanitized else ():
            assert sanitized
            self.run_once("AddressSanitizer and UBSan", Job(subject, sanitized, ("--check",)))
        return searches

    def search_completely(self, job: Job, name: str, seconds: float) -> bool:
        check, outcome = self.attempt(name, replace(job, search=("--explore=all",)), seconds)
        check.is_complete = outcome.results.verdict == "passed"
        if not check.is_complete:
            self.verdict.checks.pop()
        return check.is_complete

    def search(self, searches: dict[Job, str]) -> None:
        """Whatever one search leaves of its share goes to the later ones."""
        until = self.deadline - self.time_left() * (1 - SHARE_OF_COMPLETE_SEARCHES)
        unfinished = [job for done, job in enumerate(searches) if not self.search_completely(
            job, searches[job], (until - time.monotonic()) / (len(searches) - done))]
        for done, job in enumerate(unfinished):
            check, _ = self.attempt(searches[job], replace(job, search=("--seed=0",)),
                                    self.time_left() / (len(unfinished) - done))
            # The first schedule is the plain one, which has run already.
            if check.verdict == "passed" and check.schedules < 2:
                check.verdict, check.reasons = "incomplete", [OUT_OF_TIME]

    def check(self) -> Verdict:
        verdict, variants = self.verdict, self.variants
        if variants.sanitizer_trouble:
            verdict.gaps.append(f"with AddressSanitizer and UBSan, {variants.sanitizer_trouble}")
        elif not variants.sanitized:
            verdict.notes.append("AddressSanitizer and UBSan need a build of their own. To have "
                                 "them too, give oshverify the sources.")
        try:
            self.search(self.run_each_once(self.list_subjects()))
            if self.calls_made:
                verdict.never_run = lines_never_run(variants.checked, self.calls_made)
        except Failed:
            pass
        finally:
            show_progress("")
        return verdict
