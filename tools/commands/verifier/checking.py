"""Decides which checks run, in what order and for how long. It stops at the first failure."""

import os
import re
import subprocess
import sys
import time
from dataclasses import replace

from verifier.building import Variants, run_confined, why_sanitizers_cannot_run
from verifier.coverage import lines_never_run
from verifier.findings import Finding, Remark, distinct
from verifier.jobs import Job, Outcome, Runner, Subject
from verifier.request import Request, UsageError
from verifier.verdict import Check, Failure, Verdict

RACES, TWO_HOSTS = ("--races",), ("--races", "--nodes", "2")
# Of the time that is left after the single runs. The rest goes to random schedules.
SHARE_OF_COMPLETE_SEARCHES = 0.5
TEST_SKIPPED = 77
# What follows each complete search, in case that has missed something: the tools, and the search.
SAFETY_NET = {"random schedules": (True, ("--explore=24", "--seed=1")),
              "schedules without the checkers": (False, ("--explore=32", "--seed=2")),
              "schedules under chaos": (False, ("--explore=12", "--seed=3", "--chaos=1"))}
SHARE_OF_SAFETY_NET, MOST_SECONDS_IN_A_NET = 0.1, 0.3
# Those that are tried too when a plain run fails.
USUAL_PE_COUNTS = {1, 2, 3, 4, 8}
SECONDS_FOR_A_PLAIN_RUN = 2
OUT_OF_TIME = "the time ran out; give a longer --time, or give the program less work"


class Failed(Exception):
    """No more checks are to run."""


def show_progress(text: str) -> None:
    if sys.stderr and sys.stderr.isatty():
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


def name_of(search: Job) -> str:
    return "schedules on two hosts" if search.tools == TWO_HOSTS else "schedules"


def place_of_program(request: Request) -> Remark:
    for source in request.sources:
        for number, line in enumerate(source.read_bytes().splitlines(), 1):
            if re.search(rb"\bmain\s*\(|^\s*(?i:program)\s", line):
                return Remark("", str(source), number)
    return Remark("", str(request.program or request.sources[0]), 1)


class Checker:
    def __init__(self, request: Request, runner: Runner, variants: Variants) -> None:
        self.request, self.runner, self.variants = request, runner, variants
        self.verdict = Verdict(variants.checked.name, place_of_program(request))
        self.deadline = time.monotonic() + request.seconds
        self.calls_made: set[int] = set()
        self.subjects_that_tell_hosts: set[Subject] = set()
        self.has_run_all = False  # each subject, to its end

    def time_left(self) -> float:
        return self.deadline - time.monotonic()

    def list_subjects(self) -> list[Subject]:
        program = self.variants.checked
        if b"SOLOSHMEM_TEST=" not in program.read_bytes():
            return [Subject(count) for count in self.request.pe_counts]
        listed = run_confined(self.runner.bin_dir, self.runner.folder, [program],
                              SOLOSHMEM_LIST_TESTS="1", GTEST_FILTER="-*").stdout
        tests = re.findall(r"^soloshmem-test (\S+) (\d+) ([01])$", listed, re.MULTILINE)
        self.verdict.notes += [f"{name} was left out, since it is meant to end badly."
                               for name, _, is_ordinary in tests if is_ordinary == "0"]
        subjects = [Subject(int(pes), name) for name, pes, is_ordinary in sorted(tests)
                    if is_ordinary == "1"]
        if not subjects:
            raise UsageError(f"{program.name} lists no ShmemTest to run: rebuild it with this "
                             "release's headers")
        return subjects

    def keep_evidence(self, subject: Subject, outcome: Outcome) -> None:
        verdict, results = self.verdict, outcome.results
        if results.search.get("could_tell_hosts"):
            self.subjects_that_tell_hosts.add(subject)
        self.calls_made.update(results.search.get("calls", []))
        verdict.warnings = distinct([*verdict.warnings, *(
            finding for finding in results.findings if finding.severity == "warning")])
        shortcoming = results.search.get("shortcoming")
        if shortcoming and (note := f"note: {shortcoming}") not in verdict.notes:
            verdict.notes.append(note)
        earlier = verdict.suppressions or results.suppressions
        verdict.suppressions = [max(pair, key=lambda entry: int(entry["count"]))
                                for pair in zip(earlier, results.suppressions)]

    def fail(self, job: Job, check: Check, outcome: Outcome) -> None:
        def passes(pes: int) -> bool | None:
            return self.runner.passes_plainly(Subject(pes), job.program,
                                              SECONDS_FOR_A_PLAIN_RUN + check.seconds)

        failure = Failure(check, outcome, outcome.results.errors() or [finding_for(outcome, check)])
        is_first = not job.subject.test and job.tools == RACES and not check.is_search
        if is_first and passes(job.subject.pes) is False:
            others = sorted({*self.request.pe_counts, *USUAL_PE_COUNTS} - {job.subject.pes})
            failure = replace(failure, fails_plainly=True,
                              passing_counts=tuple(filter(passes, others)))
        self.verdict.failure = failure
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
        if check.is_search:
            check.claim = results.search.get("claim", {})
        self.verdict.checks.append(check)
        self.keep_evidence(job.subject, outcome)
        if trouble == "refused":
            check.verdict = "incomplete"
            check.reasons = [finding.head.message for finding in results.errors()]
        elif job.subject.test and outcome.status == TEST_SKIPPED:
            check.verdict = "skipped"
        elif (results.verdict == "failed" and job.program == self.variants.sanitized
              and (why := why_sanitizers_cannot_run(self.runner.bin_dir, job.program.parent))):
            check.verdict, check.reasons = "incomplete", [f"AddressSanitizer and UBSan: {why}"]
        elif results.verdict == "failed":
            self.fail(job, check, outcome)
        elif results.verdict == "incomplete" or "loads-and-stores" in results.unchecked:
            check.verdict = "incomplete"
            check.reasons = [OUT_OF_TIME if what == "search-time" else message
                             for what, message in results.unchecked.items()
                             if what != "loads-and-stores" or check.schedules]
        return check, outcome

    def run_once(self, name: str, job: Job) -> bool:
        """False if there is no point in going on with this subject."""
        if self.time_left() <= 0:
            self.verdict.checks.append(Check(job.subject, name, "incomplete", 0,
                                             reasons=[OUT_OF_TIME]))
            return False
        check, _ = self.attempt(name, job, self.time_left())
        return check.schedules > 0 and check.verdict != "skipped"

    def run_each_once(self, subjects: list[Subject]) -> list[Job]:
        """Returns the searches that are worth making."""
        program, sanitized = self.variants.checked, self.variants.sanitized
        going_on = [subject for subject in subjects if self.run_once(
            "the checker and the race detector", Job(subject, program, RACES))]
        self.has_run_all = all(check.schedules or check.verdict == "skipped"
                               for check in self.verdict.checks)
        for subject in going_on:
            if subject.pes > 1:
                self.run_once("two hosts", Job(subject, program, TWO_HOSTS))
        for subject in going_on if sanitized else ():
            assert sanitized
            self.run_once("AddressSanitizer and UBSan", Job(subject, sanitized, ("--check",)))
        return [Job(subject, program, RACES) for subject in going_on]

    def search_completely(self, job: Job, seconds: float) -> Check | None:
        """Returns None if it has covered every schedule, and else what it has achieved."""
        check, outcome = self.attempt(name_of(job), replace(job, search=("--explore=all",)),
                                      seconds)
        if check.claim.get("extent") == "covered":
            return None
        self.verdict.checks.pop()
        check.limits = [message for what, message in outcome.results.unchecked.items()
                        if what not in ("search-time", "loads-and-stores")]
        return check

    def add_two_hosts(self, searches: list[Job]) -> None:
        """Any run may be the first to show that the program can tell which PEs share a host."""
        searches += [twin for job in searches
                     if job.subject.pes > 1 and job.subject in self.subjects_that_tell_hosts
                     and (twin := replace(job, tools=TWO_HOSTS)) not in searches]

    def spread_safety_net(self, job: Job, seconds: float) -> None:
        for name, (has_checkers, search) in SAFETY_NET.items():
            tools = job.tools if has_checkers else job.tools[len(RACES):]
            check, _ = self.attempt(name, replace(job, tools=tools, search=search),
                                    seconds / len(SAFETY_NET))
            # It can only take a claim away, and that by failing.
            check.is_safety_net = True
            if check.verdict != "passed":
                self.verdict.checks.pop()

    def search(self, searches: list[Job]) -> None:
        """Whatever one search leaves of its share goes to the later ones."""
        until = self.deadline - self.time_left() * (1 - SHARE_OF_COMPLETE_SEARCHES)
        for_net = self.time_left() * SHARE_OF_SAFETY_NET
        unfinished = {}
        self.add_two_hosts(searches)
        for done, job in enumerate(searches):
            share = (until - time.monotonic()) / (len(searches) - done)
            if partial := self.search_completely(job, share):
                unfinished[job] = partial
            self.spread_safety_net(job, min(for_net / len(searches), MOST_SECONDS_IN_A_NET))
            self.add_two_hosts(searches)
        for done, (job, partial) in enumerate(unfinished.items()):
            check, _ = self.attempt(name_of(job), replace(job, search=("--seed=0",)),
                                    self.time_left() / (len(unfinished) - done))
            check.limits = [limit for limit in partial.limits if limit not in check.reasons]
            if partial.claim.get("extent") == "bounded":
                check.claim = partial.claim
            # The first schedule is the plain one, which has run already.
            if check.verdict == "passed" and check.schedules < 2:
                check.verdict, check.reasons = "incomplete", [OUT_OF_TIME]

    def list_lines_never_run(self) -> None:
        try:
            self.verdict.never_run = lines_never_run(self.variants.checked, self.calls_made)
        except (OSError, subprocess.CalledProcessError) as error:
            self.verdict.never_run = None
            self.verdict.gaps.append(f"the lines that never ran could not be listed: {error}")

    def check(self) -> Verdict:
        verdict, variants = self.verdict, self.variants
        verdict.notes += filter(None, [variants.note])
        if variants.sanitizer_trouble:
            verdict.gaps.append(f"with AddressSanitizer and UBSan, {variants.sanitizer_trouble}")
        elif not variants.sanitized:
            verdict.notes.append("AddressSanitizer and UBSan need a build of their own. To have "
                                 "them too, give oshverify the sources.")
        try:
            self.search(self.run_each_once(self.list_subjects()))
            if self.has_run_all and self.calls_made:
                self.list_lines_never_run()
        except Failed:
            pass
        finally:
            show_progress("")
        return verdict
