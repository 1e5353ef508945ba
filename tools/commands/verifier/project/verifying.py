"""A project, from its folder to its verdict."""

import os
import shlex
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from functools import partial
from pathlib import Path

from verifier.building import SANITIZERS, flags_for_races, why_sanitizers_cannot_run
from verifier.checking import Checker, seconds_for, show_progress
from verifier.coverage import Site, list_lines_never_run, sites_in
from verifier.findings import Remark
from verifier.jobs import Runner
from verifier.programs import coverage_note
from verifier.project.cache import open_cache, remove_tree
from verifier.project.mirror import list_project
from verifier.project.rows import Row, Rows, locate, reword
from verifier.project.systems import recognise
from verifier.project.tools import library_folder
from verifier.project.uses import state_of
from verifier.project.variant import Project, Variant
from verifier.project.verdicts import Memory
from verifier.request import Request, UsageError
from verifier.targets import digest_of, list_google_tests, split_google_tests
from verifier.verdict import Verdict

MOST_PROGRAMS, SECONDS_TO_FAIL_TOO = 20, 5
LAST_LINES_OF_A_BUILD = 5
# The sanitizers mislead these warnings of gcc's, which a project may have made errors.
MISLED_WARNINGS = ["-Wno-array-bounds", "-Wno-uninitialized"]


def product_state(bin_dir: Path) -> str:
    library = library_folder(bin_dir)
    files = [bin_dir / "oshrun", bin_dir / "oshcc", *library.glob("*soloshmem*.*"),
             *Path(__file__).parents[2].glob("**/*.py")]
    return digest_of([(str(path), state_of(os.path.realpath(path), False))
                      for path in sorted(files) if path.is_file()])


def build_variants(project: Project, folder: Path, verdict: Verdict
                   ) -> tuple[Variant, Variant | None]:
    """Without its sanitized build a project is still worth checking."""
    portable = [words[0] for words in project.request.build_words if "--portable" in words[0]]
    checked = Variant(project, folder / "races", [*flags_for_races(project.request), *portable])
    sanitized = Variant(project, folder / "sanitized", [*SANITIZERS, *MISLED_WARNINGS])
    is_compiled = bool(project.system.builds) or not project.system.name

    def refresh_sanitized() -> str:
        try:
            why = "" if sanitized.state else why_sanitizers_cannot_run(project.bin_dir,
                                                                       folder / "runs")
            if not why:
                sanitized.refresh()
            return why
        except UsageError as error:
            return str(error)

    with ThreadPoolExecutor() as pool:
        other = pool.submit(refresh_sanitized) if is_compiled else None
        try:
            checked.refresh()
            trouble = other.result() if other else ""
        except (UsageError, KeyboardInterrupt) as error:
            # As a rule the other fails too, and can then go on from there the next time.
            if other and isinstance(error, UsageError):
                wait([other], SECONDS_TO_FAIL_TOO)
            checked.call_off()
            sanitized.call_off()
            raise
    if trouble:
        verdict.gaps.append(f"with AddressSanitizer and UBSan, {trouble}")
    return checked, sanitized if other and not trouble else None


def advice_without_jobs(variant: Variant) -> str:
    programs = [os.path.relpath(path, variant.build) for path in variant.modules()
                if path.suffix != ".a" and ".so" not in path.name and b"shmem" in path.read_bytes()]
    names = [f"./{name}" for name in programs[:MOST_PROGRAMS]]
    more = [f"and {len(programs) - len(names)} more"] * (len(programs) > len(names))
    request = variant.project.request
    if variant.system.name == "pytest" and not request.run_command:
        return ("no test has a count of PEs. Mark one with @pytest.mark.pes(2), or give them all a "
                "count, as in oshverify -- --pes=2")
    command = ["oshverify", *[str(request.folder)] * (request.folder != Path()), "--run",
               f"oshrun -np 4 {shlex.quote(names[0]) if names else './program'}",
               *["--"] * bool(request.arguments), *request.arguments]
    # Some Makefiles hide the status of a command that fails.
    output = variant.output.read_text(errors="replace") if variant.output.exists() else ""
    more += [] if names else output.splitlines()[-LAST_LINES_OF_A_BUILD:]
    return "\n".join([
        f"{request.run_command} has started no SHMEM job." if request.run_command else
        "the project has no tests that start a SHMEM job.",
        "  Its build has made these programs:" if names else "  Its build has made no program.",
        *(f"    {name}" for name in [*names, *more]),
        "  To verify a run, name it, with any arguments that the program needs:",
        f"    {shlex.join(command)}"])


def with_unit_tests(rows: list[Row], runner: Runner, memory: Memory) -> list[Row]:
    split = []
    for row in rows:
        if not row.target or "SOLOSHMEM_TEST=" in " ".join(row.target.checked.options):
            split.append(row)
            continue
        row.target.checked.prepare()
        names = memory.recall(digest_of("tests", row.key),
                              partial(list_google_tests, runner, row.target))
        targets = split_google_tests(row.target, names)
        split += [replace(row, result=target.result, target=target,
                          own_failure=row.own_failure if target is targets[-1] else None)
                  for target in targets]
    return split


def verify_rows(rows: list[Row], runner: Runner, variant: Variant, memory: Memory) -> None:
    request = runner.request
    terms = digest_of(request.is_strict, request.wants_same_output, request.seed,
                      [path.read_bytes() for path in request.suppressions])
    results = {digest_of(row.key, terms, row.result.subject): row.result
               for row in rows if row.target}
    targets = [row.target for row in rows if row.target]
    seconds = seconds_for(runner, targets)
    memory.reuse_results(results, seconds)
    schedules = variant.folder.with_name("schedules")
    schedules.mkdir(exist_ok=True)
    checker = Checker(runner, seconds, schedules, partial(locate, variant))
    checker.check(targets)
    for key, result in results.items():
        memory.keep_result(key, result, seconds)
    for row in rows:
        if row.own_failure and row.target and checker.is_wanted(row.target) and (
                row.result.word() != "skipped"):
            row.result.checks.append(row.own_failure.check)
            row.result.failure = row.own_failure
        # The printed commands need the files as the job had them.
        if row.target and (row.result.failure or row.result.difference):
            row.target.checked.prepare()


def verify_project(request: Request, bin_dir: Path, say: Callable[[str], None]) -> Verdict:
    assert request.folder
    top = request.folder.resolve()
    system = recognise(top, bool(request.run_command))
    marker = next((path for each in system.markers for path in top.glob(each)), top)
    verdict = Verdict(top.name, Remark("", os.path.relpath(marker), 1))
    kind = f"a{'n' * (system.name == 'autotools')} {system.name} project" * bool(system.name)
    say(f"oshverify: found {kind or 'no build system'} in {top}.")
    with open_cache(top, say) as folder:
        project = Project(request, bin_dir, top, system,
                          list_project(top, list(request.reports.values())), product_state(bin_dir))
        remove_tree(folder / "runs")
        (folder / "runs").mkdir()
        show_progress("oshverify: building the project, and running its tests")
        try:
            checked, sanitized = build_variants(project, folder, verdict)
        finally:
            show_progress("")
        runner = Runner(request, bin_dir, folder / "runs", partial(reword, checked))
        memory = Memory(folder / "verdicts.json")
        rows = with_unit_tests(Rows(checked, sanitized).all(), runner, memory)
        verdict.results = [row.result for row in rows]
        verify_rows(rows, runner, checked, memory)

        def read_sites(module: Path) -> list[Site]:
            key = digest_of("sites", module, state_of(str(module), by_contents=False))
            sites: list[Site] = memory.recall(key, partial(sites_in, module))
            return sites

        if any(result.claims() for result in verdict.results):
            list_lines_never_run(verdict, checked.modules(), read_sites)
        elif not any(test["jobs"] for test in checked.state["tests"]):
            verdict.gaps.append(advice_without_jobs(checked))
        elif verdict.word() == "passed":
            verdict.gaps.append("no job was left to verify")
        verdict.notes += coverage_note(checked.folder) if "--coverage" in checked.flags else []
        memory.save()
    return verdict
