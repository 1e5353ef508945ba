"""Verifies a list of sources, or a program that is built already."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from verifier.building import Builder, build
from verifier.checking import Checker, seconds_for, show_progress
from verifier.coverage import list_lines_never_run, modules_of
from verifier.findings import Remark
from verifier.jobs import Launch, Runner
from verifier.request import Request
from verifier.targets import digest_of, has_shmem_tests, split
from verifier.verdict import STATUSES, Verdict


def place_of_program(request: Request) -> Remark:
    for source in request.sources:
        for number, line in enumerate(source.read_bytes().splitlines(), 1):
            if re.search(rb"\bmain\s*\(|^\s*(?i:program)\s", line):
                return Remark("", str(source), number)
    return Remark("", str(request.script or request.program or request.sources[0]), 1)


def coverage_note(folder: Path) -> list[str]:
    return [f"The counts of --coverage add up over the schedules. To read them:\n  gcov {counts}"
            for counts in sorted({path.parent / "*.gcda" for path in folder.rglob("*.gcda")})[:1]]


def verify_in(request: Request, bin_dir: Path, folder: Path) -> Verdict:
    show_progress("oshverify: building")
    variants, runner = build(request, bin_dir, folder), Runner(request, bin_dir, folder)
    arguments = tuple(request.arguments)
    targets = split(runner, Launch(variants.checked, arguments),
                    Launch(variants.sanitized, arguments) if variants.sanitized else None)
    verdict = Verdict((request.script or variants.checked).name, place_of_program(request),
                      results=[target.result for target in targets])
    Checker(runner, seconds_for(runner, targets), folder).check(targets)
    modules = modules_of(variants.checked)
    list_lines_never_run(verdict, modules)
    verdict.notes += [*filter(None, [variants.note]), *coverage_note(folder)]
    if variants.sanitizer_trouble:
        verdict.gaps.append(f"with AddressSanitizer and UBSan, {variants.sanitizer_trouble}")
    elif not variants.sanitized and modules:
        verdict.notes.append("AddressSanitizer and UBSan need a build of their own. To have them "
                             "too, give oshverify the sources, or the project's folder.")
    return verdict


def verify_program(request: Request, bin_dir: Path) -> Verdict:
    """The folder stays if the verdict has a command that needs it."""
    folder, is_needed = Path(tempfile.mkdtemp(prefix="oshverify-")), False
    try:
        verdict = verify_in(request, bin_dir, folder)
        is_needed = bool(coverage_note(folder)) or any(result.failure or result.difference
                                                       for result in verdict.results)
        return verdict
    finally:
        show_progress("")
        if not is_needed:
            shutil.rmtree(folder, ignore_errors=True)


def run_as_test(request: Request, bin_dir: Path) -> int:
    """For a test of a project that is being verified. It only has to start its jobs."""
    program = request.program
    if not program:
        folder = Path(tempfile.gettempdir(), digest_of(os.getcwd(), request))
        shutil.rmtree(folder, ignore_errors=True)
        program = Builder(request, bin_dir, folder, []).build([])
    options = [*["--check=strict"] * request.is_strict,
               *(f"--suppress={path}" for path in request.suppressions)]
    statuses = [subprocess.run([bin_dir / "oshrun", "-np", str(count), *options, "--",
                                program.absolute(), *request.arguments], check=False).returncode
                for count in ([1] if has_shmem_tests(program) else request.counts_to_try())]
    return STATUSES["failed" if any(statuses) else "passed"]
