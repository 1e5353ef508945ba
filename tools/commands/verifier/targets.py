"""What there is to verify, and how a binary of unit tests is split into its tests."""

import hashlib
import os
import re
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path

from verifier.building import run_confined
from verifier.jobs import Job, Launch, Runner, Subject
from verifier.request import UsageError
from verifier.verdict import Check, Result

SECONDS_FOR_A_LIST = 20
ALL_TOGETHER = "all its tests in one run"


@dataclass(frozen=True)
class Target:
    result: Result
    checked: Launch
    sanitized: Launch | None = None
    has_own_count: bool = False  # of PEs; or else it is one of several that we try

    def family(self) -> Subject:
        """A failure ends the checks of all in the same family."""
        subject = self.result.subject
        return subject if self.has_own_count else Subject(0, subject.test)

    def renamed(self, subject: Subject) -> "Target":
        return replace(self, result=Result(subject, notes=list(self.result.notes)))

    def with_arguments(self, *more: str) -> "Target":
        checked, sanitized = (each and replace(each, arguments=(*each.arguments, *more))
                              for each in (self.checked, self.sanitized))
        assert checked
        return replace(self, checked=checked, sanitized=sanitized)

    def with_variables(self, **variables: str) -> "Target":
        return replace(self, checked=self.checked.with_variables(**variables),
                       sanitized=self.sanitized and self.sanitized.with_variables(**variables))


def digest_of(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:24]


def skipped(subject: Subject, reason: str) -> Result:
    return Result(subject, checks=[Check("its test", "skipped", reasons=[reason])])


def has_shmem_tests(program: Path) -> bool:
    return b"SOLOSHMEM_TEST=" in program.read_bytes()


def is_chosen(name: str, arguments: tuple[str, ...]) -> bool:
    """By GoogleTest's filter, or by Criterion's."""
    named = re.findall(r"(?:^|\0)--(?:gtest_filter=|filter[=\0])([^\0]*)", "\0".join(arguments))
    pattern = named[-1] if named else os.environ.get("GTEST_FILTER", "*")
    wanted, _, unwanted = pattern.partition("-") if "/" not in name else (pattern, "", "")
    return (any(fnmatchcase(name, each) for each in (wanted or "*").split(":"))
            and not any(fnmatchcase(name, each) for each in unwanted.split(":")))


def split_shmem_tests(runner: Runner, whole: Target) -> list[Target]:
    program, request = whole.checked.program, runner.request
    listed = run_confined(runner.bin_dir, runner.folder, [program],
                          SOLOSHMEM_LIST_TESTS="1", GTEST_FILTER="-*").stdout
    tests = sorted((name, int(pes), is_ordinary == "1") for name, pes, is_ordinary in re.findall(
        r"^soloshmem-test (\S+) (\d+) ([01])$", listed, re.MULTILINE))
    if not tests:
        raise UsageError(f"{program.name} lists no ShmemTest to run: rebuild it with this "
                         "release's headers")
    tests = [test for test in tests if is_chosen(test[0], whole.checked.arguments)]
    if not tests:
        raise UsageError(f"the filter chooses none of the ShmemTests in {program.name}")
    wanted = request.pe_counts or [pes for _, pes, _ in tests]
    if lacking := [count for count in wanted if count not in (pes for _, pes, _ in tests)]:
        raise UsageError(f"no ShmemTest in {program.name} is for {Subject(lacking[0])}, so -np "
                         "cannot be obeyed: give a test its counts with ShmemPes")
    targets = []
    for name, pes, is_ordinary in tests:
        target = whole.renamed(Subject(pes, name)).with_variables(SOLOSHMEM_TEST=name,
                                                                  GTEST_FILTER=name)
        if pes not in wanted or not is_ordinary:
            target = replace(target, result=skipped(target.result.subject, "-np leaves it out"
                                                    if is_ordinary else "it is meant to end badly"))
        targets.append(target)
    return targets


def list_google_tests(runner: Runner, target: Target) -> list[str] | None:
    """None unless it is an ordinary GoogleTest binary. Its main may need all its PEs."""
    if not re.search(rb"GTEST_SHARD_INDEX|libgtest", target.checked.program.read_bytes()):
        return None
    job = Job(target.result.subject, target.with_arguments("--gtest_list_tests").checked, Path())
    suite, names = "", []
    for line in runner.output_of_first_pe(job, SECONDS_FOR_A_LIST):
        if found := re.fullmatch(r"([\w/]+\.|  [\w/]+)(?:  # .*)?", line):
            suite = suite if line.startswith(" ") else found[1]
            names += [suite + found[1].strip()] * (line.startswith(" ") and bool(suite))
    runs_disabled = "--gtest_also_run_disabled_tests" in target.checked.arguments
    return [name for name in names if runs_disabled or not re.search(r"(^|[./])DISABLED_", name)]


def split_google_tests(whole: Target, names: list[str] | None) -> list[Target]:
    """One test can leave something behind for the next, so they run together too."""
    pes, outer = whole.result.subject.pes, whole.result.subject.test
    if not names or (outer and len(names) == 1):
        return [whole]
    prefix = f"{outer}: " if outer else ""
    together = whole.renamed(Subject(pes, prefix + ALL_TOGETHER))
    together.result.is_extra = True
    return [*(whole.renamed(Subject(pes, prefix + name)).with_arguments(f"--gtest_filter={name}")
              for name in names), *[together] * (len(names) > 1)]


def split(runner: Runner, checked: Launch, sanitized: Launch | None) -> list[Target]:
    if has_shmem_tests(checked.program):
        return split_shmem_tests(runner, Target(Result(Subject(1)), checked, sanitized, True))
    wholes = [Target(Result(Subject(count)), checked, sanitized)
              for count in runner.request.counts_to_try()]
    names = list_google_tests(runner, wholes[-1])
    if names == [] and any(word.startswith("--gtest_filter") for word in checked.arguments):
        raise UsageError(f"--gtest_filter chooses none of the tests in {checked.program.name}")
    targets = [target for whole in wholes for target in split_google_tests(whole, names)]
    order = {name: number for number, name in enumerate(names or [])}
    return sorted(targets, key=lambda target: order.get(target.result.subject.test, len(order)))
