"""Decides which checks run, in what order and for how long.

The time goes to them in the order of their value: one checked run of everything first, and the
searches last. A failure ends its own test, and the others go on."""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from verifier.building import why_sanitizers_cannot_run
from verifier.failures import Locator, findings_of
from verifier.findings import Finding, Remark, distinct
from verifier.jobs import INCOMPLETE, TIMED_OUT, Job, Outcome, Runner, Subject
from verifier.request import UsageError
from verifier.targets import Target, digest_of
from verifier.verdict import Check, Failure, most_suppressed
from verifier.words import tell_difference

RACES, TWO_HOSTS = ("--races",), ("--races", "--nodes", "2")
TEST_SKIPPED = 77
USUAL_SECONDS, USUAL_SECONDS_FOR_A_TEST = 30, 3
# Short random searches, in case the complete one misses something. Each has a name, says whether
# the checkers are on, and has its options.
CHAOS = ("schedules under chaos", False, ("--explore=12", "--chaos=1"))
SAFETY_NET = [("random schedules", True, ("--explore=24",)),
              ("schedules without the checkers", False, ("--explore=32",))]
SHARE_OF_A_NET, LEAST_SECONDS_IN_A_NET, LEAST_RUNS_IN_A_NET = 0.15, 0.1, 2
# Of the time that is left, when other tests are waiting.
LEAST_SHARE_OF_A_RUN = 0.25
# A complete search has half of its share for certain. It may go on to this many shares, or this
# part of what is left, for as long as it is likely to finish.
MOST_SHARES, MOST_PART = 3, 0.9
# Those that are tried too when a plain run fails.
USUAL_PE_COUNTS = {1, 2, 3, 4, 8}
SECONDS_FOR_A_PLAIN_RUN = 2
OUT_OF_TIME = "the time ran out; give a longer --time, or give the program less work"

Search = tuple[Target, tuple[str, ...]]  # with its tools


def show_progress(text: str) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(f"\r\033[K{text[:70]}", end="", file=sys.stderr, flush=True)


def seconds_for(runner: Runner, targets: list[Target]) -> float:
    tests = sum(bool(target.result.subject.test) for target in targets)
    return runner.request.seconds or max(USUAL_SECONDS, USUAL_SECONDS_FOR_A_TEST * tests)


def name_of(tools: tuple[str, ...]) -> str:
    return "schedules on two hosts" if tools == TWO_HOSTS else "schedules"


class Checker:
    def __init__(self, runner: Runner, seconds: float, schedules: Path,
                 locate: Locator = os.path.relpath) -> None:
        self.runner, self.request, self.schedules, self.locate = (
            runner, runner.request, schedules, locate)
        self.deadline = time.monotonic() + seconds
        self.failed_families: set[Subject] = set()
        self.subjects_that_tell_hosts: set[Subject] = set()

    def time_left(self) -> float:
        return self.deadline - time.monotonic()

    def is_wanted(self, target: Target) -> bool:
        """The run of all tests together would only repeat the failure of one."""
        binary = target.result.subject.test.rpartition(": ")[0]
        return target.family() not in self.failed_families and not (
            target.result.is_extra and any(family.test.startswith(binary)
                                           for family in self.failed_families))

    def wanted(self, targets: Iterable[Target]) -> Iterator[Target]:
        return filter(self.is_wanted, targets)

    def job_for(self, target: Target, tools: tuple[str, ...], *search: str,
                is_sanitized: bool = False) -> Job:
        subject, launch = target.result.subject, is_sanitized and target.sanitized or target.checked
        # A schedule brings its strictness along.
        name = digest_of(subject, is_sanitized, self.request.is_strict)[:12]
        return Job(subject, launch, self.schedules / f"{name}.schedule", tools,
                   search or ("--explore=1",))

    def keep_evidence(self, target: Target, outcome: Outcome) -> None:
        result, found = target.result, outcome.results
        if found.search.get("could_tell_hosts"):
            self.subjects_that_tell_hosts.add(result.subject)
        for module, address in found.search.get("calls", []):
            if address not in (made := result.calls.setdefault(module, [])):
                made.append(address)
        result.warnings = distinct([*result.warnings, *(
            finding for finding in found.findings if finding.severity == "warning")])
        shortcoming = found.search.get("shortcoming")
        if shortcoming and (note := f"note: {shortcoming}") not in result.notes:
            result.notes.append(note)
        result.suppressions = most_suppressed(result.suppressions, found.suppressions)

    def try_plain_runs(self, job: Job, failure: Failure) -> Failure:
        """The program may only be meant for other counts of PEs."""
        seconds = SECONDS_FOR_A_PLAIN_RUN + failure.check.seconds
        until = max(self.deadline, time.monotonic() + SECONDS_FOR_A_PLAIN_RUN)

        def passes(pes: int) -> bool | None:
            return self.runner.passes_plainly(replace(job, subject=Subject(pes)),
                                              min(seconds, until - time.monotonic()))

        if passes(job.subject.pes) is not False:
            return failure
        others = sorted({*self.request.counts_to_try(), *USUAL_PE_COUNTS} - {job.subject.pes})
        return replace(failure, fails_plainly=True, passing_counts=tuple(filter(passes, others)))

    def fail(self, target: Target, job: Job, check: Check, outcome: Outcome) -> None:
        if check.name == CHAOS[0] and job.schedule.exists() and (
                b"\nchaos " not in job.schedule.read_bytes()):
            check.name = SAFETY_NET[0][0]
        failure = Failure(check, outcome, findings_of(outcome, job.subject, self.locate))
        is_first = not job.subject.test and job.tools == RACES and not check.is_search
        target.result.failure = self.try_plain_runs(job, failure) if is_first else failure
        self.failed_families.add(target.family())

    def note_difference(self, target: Target, job: Job, check: Check, outcome: Outcome) -> None:
        result, found = target.result, outcome.results.search["difference"]
        what = self.locate(found["what"]) if found["what"].startswith("/") else found["what"]
        result.difference = difference = found | {"what": what, "repeat": [
            self.runner.repeat_command(job, job.schedule.with_suffix(f".{number}.schedule"))
            for number in (1, 2)]}
        if self.request.wants_same_output:
            told = tell_difference(result.subject, difference)
            check.verdict = "failed"
            result.failure = Failure(
                check, Outcome(1, outcome.results, "", "", difference["repeat"][1]),
                [Finding("output", "error", Remark("\n".join(told[:3])))], "\n".join(told))
            self.failed_families.add(target.family())

    def attempt(self, target: Target, name: str, job: Job, seconds: float) -> tuple[Check, Outcome]:
        show_progress(f"oshverify: {job.subject}: {name} ({self.time_left():.0f} s left)")
        is_search, started = job.search != ("--explore=1",), time.monotonic()
        if is_search and not target.result.difference and name != CHAOS[0]:
            job = replace(job, search=(*job.search, f"--compare={job.schedule.with_suffix('')}."))
        outcome = self.runner.run(job, seconds)
        results = outcome.results
        trouble = results.search.get("trouble")
        check = Check(name, results.verdict, time.monotonic() - started, is_search,
                      results.search["schedules"], estimate=results.search.get("estimate", 0),
                      claim=results.search.get("claim", {}) if is_search else {})
        if trouble == "no-init" and not job.subject.test:
            raise UsageError(f"{job.launch.program.name} does not call shmem_init")
        target.result.checks.append(check)
        self.keep_evidence(target, outcome)
        # Nobody can rebuild Python, so its claim says what was not seen.
        lacks_hooks = "loads-and-stores" in results.unchecked and not results.search.get("python")
        if trouble == "no-init":
            check.verdict, check.reasons = "skipped", ["it does not call shmem_init"]
        elif trouble == "refused":
            check.verdict = "incomplete"
            check.reasons = [finding.head.message for finding in results.errors()]
        elif job.subject.test and outcome.status == TEST_SKIPPED:
            check.verdict, check.reasons = "skipped", ["the test says so"]
            job.schedule.unlink(missing_ok=True)
        elif (results.verdict == "failed" and job.launch is target.sanitized
              and (why := why_sanitizers_cannot_run(self.runner.bin_dir, self.runner.folder))):
            check.verdict, check.reasons = "incomplete", [f"AddressSanitizer and UBSan: {why}"]
        elif results.verdict == "failed":
            self.fail(target, job, check, outcome)
        elif results.verdict == "incomplete" or lacks_hooks:
            check.verdict = "incomplete"
            check.reasons = [OUT_OF_TIME if what == "search-time" else message
                             for what, message in results.unchecked.items()
                             if what != "loads-and-stores" or (lacks_hooks and check.schedules)]
        if "difference" in results.search and not target.result.failure:
            self.note_difference(target, job, check, outcome)
        return check, outcome

    def replay_earlier_failure(self, target: Target) -> None:
        for is_sanitized in (False, True)[:1 + bool(target.sanitized)]:
            job = self.job_for(target, (), is_sanitized=is_sanitized)
            if target.result.failure or not job.schedule.exists():
                continue
            outcome = self.runner.replay(job, self.time_left() * LEAST_SHARE_OF_A_RUN)
            if outcome.status not in (0, TIMED_OUT, INCOMPLETE, TEST_SKIPPED):
                check = Check("saved schedules", "failed", is_search=True, is_safety_net=True)
                target.result.checks.append(check)
                self.fail(target, job, check, outcome)
            else:
                job.schedule.unlink()

    def note_last_words(self, target: Target, seconds: float) -> None:
        """It may have given up with status 0, as Fortran's STOP does."""
        self.runner.passes_plainly(self.job_for(target, ()), SECONDS_FOR_A_PLAIN_RUN + seconds)
        lines = [*self.runner.output.read_text(errors="replace").splitlines()[-2:],
                 *self.runner.errors.read_text(errors="replace").splitlines()[-3:]]
        if lines:
            target.result.notes.append("\n  ".join([
                "The program ends without shmem_finalize, after printing:", *dict.fromkeys(lines)]))

    def has_time_for(self, target: Target, name: str) -> bool:
        if self.time_left() <= 0:
            target.result.checks.append(Check(name, "incomplete", reasons=[OUT_OF_TIME]))
        return self.time_left() > 0

    def run_each_once(self, targets: list[Target], name: str, tools: tuple[str, ...],
                      is_sanitized: bool = False) -> list[Target]:
        """Returns those that have come to their end."""
        ended = []
        for done, target in enumerate(targets):
            tests_left = len({each.result.subject.test for each in targets[done:]})
            if self.is_wanted(target) and self.has_time_for(target, name):
                check, _ = self.attempt(
                    target, name, self.job_for(target, tools, is_sanitized=is_sanitized),
                    self.time_left() * max(1 / tests_left, LEAST_SHARE_OF_A_RUN))
                if tools == RACES and any(warning.kind == "missing-finalize"
                                          for warning in target.result.warnings):
                    self.note_last_words(target, check.seconds)
                ended += [target] * (check.schedules > 0 and check.verdict != "skipped")
        return ended

    def sample(self, search: Search, net: tuple[str, bool, tuple[str, ...]], share: float) -> None:
        """It can only take a claim away, and that by failing."""
        (target, tools), (name, has_checkers, options) = search, net
        if not self.is_wanted(target) or self.time_left() <= 0:
            return
        first_run = next(check for check in target.result.checks if check.schedules)
        wanted = max(LEAST_SECONDS_IN_A_NET, LEAST_RUNS_IN_A_NET * first_run.seconds)
        seed = self.request.seed + 1 + [*SAFETY_NET, CHAOS].index(net)
        job = self.job_for(target, tools if has_checkers else tools[len(RACES):], *options,
                           f"--seed={seed}")
        name += " on two hosts" * (tools == TWO_HOSTS)
        check, _ = self.attempt(target, name, job, min(wanted, share * SHARE_OF_A_NET))
        check.is_safety_net = True
        if check.verdict not in ("passed", "failed"):
            target.result.checks.pop()

    def search_completely(self, search: Search, share: float, most: float) -> Check | None:
        """Returns what it has achieved, if there is more to do."""
        target, tools = search
        if not self.is_wanted(target) or not self.has_time_for(target, name_of(tools)):
            return None
        job = self.job_for(target, tools, "--explore=all", f"--least-time={share / 2 + 0.01:.3f}")
        check, outcome = self.attempt(target, name_of(tools), job, most)
        if check.claim.get("extent") == "covered" or target.result.failure:
            return None
        target.result.checks.pop()
        check.limits = [message for what, message in outcome.results.unchecked.items()
                        if what not in ("search-time", "loads-and-stores")]
        return check

    def search_at_random(self, search: Search, partial: Check, seconds: float) -> None:
        target, tools = search
        if not self.is_wanted(target):
            return
        job = self.job_for(target, tools, f"--seed={self.request.seed}")
        check, _ = self.attempt(target, name_of(tools), job, seconds)
        check.limits = [limit for limit in partial.limits if limit not in check.reasons]
        check.estimate, check.seconds = partial.estimate, check.seconds + partial.seconds
        if partial.claim.get("extent") == "bounded" and check.verdict != "failed":
            check.claim = partial.claim
        # The first schedule is the plain one, which has run already.
        if check.verdict == "passed" and check.schedules < 2:
            check.verdict, check.reasons = "incomplete", [OUT_OF_TIME]

    def add_two_hosts(self, searches: list[Search]) -> None:
        """Any run may be the first to show that the program can tell which PEs share a host."""
        known = {target.result.subject for target, tools in searches if tools == TWO_HOSTS}
        searches += [(target, TWO_HOSTS) for target, _ in searches
                     if (subject := target.result.subject).pes > 1
                     and subject in self.subjects_that_tell_hosts - known]

    def search(self, targets: list[Target]) -> None:
        """Whatever one search leaves of its share goes to the later ones."""
        searches: list[Search] = [(target, RACES) for target in targets]
        unfinished: list[tuple[Search, Check]] = []
        self.add_two_hosts(searches)
        for search in searches:
            self.sample(search, CHAOS, self.time_left() / len(searches))
        for done, search in enumerate(searches):
            share = self.time_left() / (len(searches) - done + len(unfinished))
            most = min(MOST_SHARES * share, MOST_PART * self.time_left())
            if not search[0].result.is_extra and (
                    partial := self.search_completely(search, share, most)):
                unfinished.append((search, partial))
            for net in SAFETY_NET:
                self.sample(search, net, share)
            self.add_two_hosts(searches)
        for done, (search, earlier) in enumerate(unfinished):
            share = self.time_left() / (len(unfinished) - done)
            until = time.monotonic() + share
            partial = earlier
            if share > MOST_SHARES * earlier.seconds and not earlier.limits:
                partial = self.search_completely(search, share, MOST_PART * share)
            if partial:
                self.search_at_random(search, partial, until - time.monotonic())

    def check(self, targets: list[Target]) -> None:
        """Fills in their results. One that has some already is left alone."""
        targets = [target for target in targets if not target.result.checks]
        try:
            for target in self.wanted(targets):
                self.replay_earlier_failure(target)
            ended = self.run_each_once(targets, "the checker and the race detector", RACES)
            self.run_each_once([target for target in ended if target.result.subject.pes > 1],
                               "two hosts", TWO_HOSTS)
            self.run_each_once([target for target in ended if target.sanitized],
                               "AddressSanitizer and UBSan", ("--check",), is_sanitized=True)
            self.search(list(self.wanted(ended)))
        finally:
            show_progress("")
        for result in (target.result for target in targets if not self.is_wanted(target)):
            if not result.failure and not result.claims():
                result.checks.append(Check("schedules", "skipped",
                                           reasons=["it has failed with another count of PEs"]))
