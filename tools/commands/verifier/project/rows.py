"""Turns the tests and jobs that were recorded into things to verify."""

import os
import re
import shlex
from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from verifier.building import has_own_malloc
from verifier.failures import findings_of
from verifier.findings import Finding, Json, Remark, Results
from verifier.jobs import Launch, Outcome, Subject
from verifier.project.mirror import is_product
from verifier.project.testing import ENDS_BADLY
from verifier.project.variant import Variant
from verifier.targets import Target, digest_of, skipped
from verifier.verdict import Check, Failure, Result

SANITIZER_REPORT = re.compile(r"ERROR: AddressSanitizer|: runtime error: ")


@dataclass(frozen=True)
class Row:
    result: Result
    target: Target | None = None
    key: str = ""  # changes with all that the target's verdict rests on
    # If it has failed in the project's own run, that stands unless a check shows it better.
    own_failure: Failure | None = None


def locate(variant: Variant, file: str) -> str:
    """A compiler names a source as it was given, which is often from the build folder."""
    project, path = variant.project.folder, Path(reword(variant, file))
    if Path(os.path.abspath(path)).is_relative_to(project) and path.is_file():
        return os.path.relpath(path)
    candidates = [variant.mirror.original_of(Path(os.path.normpath(folder / path)))
                  for folder in (variant.build, variant.mirror.top)]
    candidates += [project / name for name in variant.project.listing
                   if name.endswith("/" + re.sub(r"^(\.\.?/)+", "", file))]
    return os.path.relpath(next(filter(os.path.exists, candidates), candidates[0]))


def reword(variant: Variant, text: str) -> str:
    """Scripts and sanitizers name the copy of a file. The user wants the original."""
    def original(found: re.Match[str]) -> str:
        path = variant.project.folder / found[1]
        is_source = path.is_file() and not is_product(path)
        return os.path.relpath(path) if is_source else found[0]

    # oshrun leaves the working folder out of a path.
    caches = (str(variant.folder.parent), os.path.relpath(variant.folder.parent))
    copies = rf"(?:{'|'.join(map(re.escape, caches))})/\w+/" + re.escape(
        f"{variant.mirror.top.relative_to(variant.folder)}/")
    return re.sub(copies + r"""([^\s:'"]+)""", original, text)


def launch_of(variant: Variant, job: Json) -> Launch:
    store = variant.store()
    return Launch(Path(job["program"]), tuple(job["arguments"]),
                  ("--wdir", job["folder"], *job["options"]), store.folder / job["input"],
                  partial(store.restore, job["files"])).with_variables(**job["variables"])


def command_of(variant: Variant, job: Json) -> str:
    """Short, and the same in each variant."""
    def shortened(word: str) -> str:
        for folder in (variant.build, variant.mirror.top, variant.folder):
            word = word.replace(f"{folder}/", "")
        return word

    program = shortened(job["program"])
    return shlex.join([Path(program).name if program.startswith("/") else program,
                       *map(shortened, job["arguments"])])


def named_jobs(variant: Variant, test: Json) -> list[tuple[Subject, Json]]:
    subjects, counts = [], Counter[Subject]()
    is_alone = len({command_of(variant, job) for job in test["jobs"]}) == 1
    for job in test["jobs"]:
        own = job["variables"].get("SOLOSHMEM_TEST") or (
            "" if is_alone and test["name"] else command_of(variant, job))
        name = test["name"] if own in test["name"] else ": ".join(filter(None, [test["name"], own]))
        subject = Subject(job["pes"], name)
        counts[subject] += 1
        subjects.append((replace(subject, test=f"{name} ({counts[subject]})")
                         if counts[subject] > 1 else subject, job))
    return subjects


def by_place(variant: Variant) -> dict[object, Json]:
    """The arguments may hold the names of temporary files, so jobs are paired by their order."""
    jobs: dict[object, Json] = {}
    counts = Counter[object]()
    for test in variant.state["tests"]:
        for job in test["jobs"]:
            kind = (test["name"], job["pes"], Path(job["program"]).name)
            counts[kind] += 1
            jobs[kind, counts[kind]] = job
    return jobs


def incomplete(subject: Subject, name: str, reason: str) -> Result:
    return Result(subject, checks=[Check(name, "incomplete", reasons=[reason])])


class Rows:
    def __init__(self, checked: Variant, sanitized: Variant | None) -> None:
        self.checked, self.sanitized, self.request = checked, sanitized, checked.project.request
        self.command = self.request.run_command or "the project's tests"
        twins = by_place(sanitized) if sanitized else {}
        self.twins = {id(job): twins.get(place) for place, job in by_place(checked).items()}

    def failure_of(self, variant: Variant, test: Json, subject: Subject, ending: str) -> Failure:
        output = reword(variant, test["output"])
        outcome = Outcome(1, Results(), "", output, "")
        finding = findings_of(outcome, subject, partial(locate, variant))[0]
        if not finding.head.file:
            finding = Finding("failure", "error", Remark(ending))
        name = "the project's own test" if subject.pes else "its test"
        return Failure(Check(name, "failed"), outcome, [finding], ending)

    def outside_rows(self, test: Json) -> list[Row]:
        """For what its jobs do not account for."""
        subject, word = Subject(0, test["name"] or self.command), test["word"]
        if any(job["status"] and ENDS_BADLY not in job["variables"] for job in test["jobs"]):
            return []
        if word == "failed":
            failure = self.failure_of(self.checked, test, subject, f"{subject} failed outside "
                                      "SHMEM, in the project's own run.")
            return [Row(Result(subject, checks=[failure.check], failure=failure))]
        if word in ("refused", "timed out"):
            return [Row(incomplete(subject, "its test", test["output"] if word == "refused" else
                                   "it took too long in the project's own run"))]
        if test["jobs"]:
            return []
        return [Row(skipped(subject, "the test says so") if word == "skipped"
                    else Result(subject, checks=[Check("its test", "passed")]))]

    def sanitized_rows(self) -> list[Row]:
        """For a test that fails only with the sanitizers, and not in a job."""
        passed = {test["name"] for test in self.checked.state["tests"] if test["word"] == "passed"}
        rows = []
        for test in self.sanitized.state["tests"] if self.sanitized else []:
            assert self.sanitized
            if (test["name"] in passed and test["word"] == "failed"
                    and SANITIZER_REPORT.search(test["output"])
                    and not any(job["status"] for job in test["jobs"])):
                subject = Subject(0, test["name"] or self.command)
                failure = self.failure_of(self.sanitized, test, subject, f"{subject} failed "
                                          "outside SHMEM, under AddressSanitizer and UBSan.")
                rows.append(Row(Result(subject, checks=[failure.check], failure=failure)))
        return rows

    def why_not_verified(self, test: Json, subject: Subject, job: Json) -> Result | None:
        if job["launcher"] not in ("oshrun", ""):
            return incomplete(replace(subject, pes=0), "its job", f"{job['launcher']} starts its "
                              "job, and oshverify can take over only those that oshrun starts")
        if job["lost"]:
            return incomplete(subject, "its job", f"it reads {job['lost'][0]}, which a test has "
                              "written outside the project; write that in $TMPDIR, as mktemp does")
        if ENDS_BADLY in job["variables"] or (job["status"] and test["accepts_failures"]):
            return skipped(subject, f"its test expects it to end with status {job['status']}"
                           if test["word"] != "skipped" else "the test says so")
        is_unit_test = "SOLOSHMEM_TEST" in job["variables"]
        if is_unit_test and subject.pes not in (self.request.pe_counts or [subject.pes]):
            return skipped(subject, "-np leaves it out")
        return None

    def job_rows(self, test: Json, subject: Subject, job: Json) -> list[Row]:
        if result := self.why_not_verified(test, subject, job):
            return [Row(result)]
        twin, notes, program = self.twins[id(job)], [], Path(job["program"])
        if not program.is_relative_to(self.checked.folder) and program.name.startswith("python"):
            twin = None
        elif twin and has_own_malloc(program):
            twin, notes = None, [f"The sanitizers left {program.name} out, since it has its own "
                                 "malloc."]
        elif self.sanitized and not twin and not job["status"]:
            notes = [f"The sanitizers left {subject} out, since their build has no such job."]
        sanitized = launch_of(self.sanitized, twin) if self.sanitized and twin else None
        is_unit_test = "SOLOSHMEM_TEST" in job["variables"]
        rows = []
        for pes in ([] if is_unit_test else self.request.pe_counts) or [subject.pes]:
            result = Result(replace(subject, pes=pes), notes=list(notes))
            has_failed = job["status"] and test["word"] != "timed out" and pes == subject.pes
            rows.append(Row(
                result, Target(result, launch_of(self.checked, job), sanitized,
                               has_own_count=is_unit_test or not self.request.pe_counts),
                digest_of(job["key"], twin and twin["key"]),
                self.failure_of(self.checked, test, subject, f"{subject} ended with status "
                                f"{job['status']} in the project's own run, but in none of the "
                                "schedules that were tried.") if has_failed else None))
        return rows

    def all(self) -> list[Row]:
        rows: dict[Subject, Row] = {}
        for test in self.checked.state["tests"]:
            for subject, job in named_jobs(self.checked, test):
                for row in self.job_rows(test, subject, job):
                    rows.setdefault(row.result.subject, row)
            rows |= {row.result.subject: row for row in self.outside_rows(test)}
        return [*(rows | {row.result.subject: row for row in self.sanitized_rows()}).values()]
