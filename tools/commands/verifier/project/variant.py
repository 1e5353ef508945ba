"""One build of a project, in a copy of its own, with the tests and jobs that were found there."""

import os
import re
import shlex
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from verifier.building import RECORDER_VARIABLE, confined
from verifier.findings import Json
from verifier.jobs import TOOL_VARIABLES, end_of
from verifier.project import cache, tools
from verifier.project.mirror import Listing, Mirror, age, is_product
from verifier.project.recorder import Heard, Recorder
from verifier.project.systems import System
from verifier.project.testing import Session, Test, folder_for, run_tests
from verifier.project.uses import ABSENT, LISTED, READ, REFUSED, Store, Use
from verifier.project.uses import read_uses, size_of, state_of, without_routes, written_in
from verifier.request import CXX_SUFFIXES, Request, UsageError
from verifier.targets import digest_of

MOST_BUILD_LINES, LEAST_SECONDS_FOR_A_JOB = 40, 30
# A leak harms no cluster.
SANITIZER_OPTIONS = "detect_leaks=0"
OURS = re.compile(r"SHMEM_(PE|NPES)|SOLOSHMEM_(JOB|RECORDER|TEST_(OPTIONS|FINDINGS|SUPPRESSIONS))")


@dataclass(frozen=True)
class Project:
    request: Request
    bin_dir: Path
    folder: Path
    system: System
    listing: Listing
    product: str  # changes when SoloSHMEM does


class Variant:
    def __init__(self, project: Project, folder: Path, flags: list[str]) -> None:
        self.project, self.folder, self.system = project, folder, project.system
        self.mirror = Mirror(project.folder, folder / "files")
        name = "oshverify-build" if "build" in project.listing else "build"
        self.build = self.mirror.top / name if self.system.builds_apart else self.mirror.top
        # The debug information names the user's files. Of gcc's maps, the last that fits counts.
        base = os.path.join(self.mirror.base, "")
        self.flags = [*flags, "-g", f"-ffile-prefix-map={self.mirror.folder}/={base}",
                      *(flag.format(project=project.folder) for flag in self.system.flags),
                      *[f"-ffile-prefix-map={self.build}={self.build}"] * self.system.builds_apart]
        self.log, self.output = folder / "uses", folder / "build.out"
        self.state = cache.load(folder / "state.json")
        self.variables: dict[str, str] = {}
        self.process: subprocess.Popen[bytes] | None = None
        self.is_called_off = False
        self.jobs_of_build: list[Heard] = []
        self.parts_of_jobs: list[tuple[int, int]] = []  # in the log; the rest may be a compiler's

    def store(self) -> Store:
        return Store(self.folder / "store", self.folder)

    def call_off(self) -> None:
        """For another thread."""
        self.is_called_off = True
        if self.process:
            self.process.terminate()

    def run(self, command: str, output: Path, recorder: str) -> int:
        variables = self.variables | {RECORDER_VARIABLE: recorder}
        with output.open("ab") as out:
            self.process = subprocess.Popen(
                confined(self.project.bin_dir, self.folder, ["bash", "-c", command], self.log),
                cwd=self.mirror.top, env=variables, stdin=subprocess.DEVNULL, stdout=out,
                stderr=out)
        if self.is_called_off:
            self.process.terminate()
        status = self.process.wait()
        if self.is_called_off:
            raise KeyboardInterrupt
        return status

    def filled(self, command: str) -> str:
        options = self.project.request.arguments
        return command.format(options=shlex.join(options), build=shlex.quote(self.build.name),
                              variables=shlex.join(word for word in options if "=" in word),
                              cpus=len(os.sched_getaffinity(0)))

    def seconds_for_a_job(self) -> float:
        return max(self.project.request.seconds, LEAST_SECONDS_FOR_A_JOB)

    def run_step(self, *commands: str) -> None:
        """A build that starts jobs goes on whatever they do. They are run again as tests."""
        for command in commands:
            self.output.write_bytes(b"")
            with Recorder(self.store(), self.log, self.output, self.seconds_for_a_job(),
                          forgives=True) as recorder:
                status = self.run(self.filled(command), self.output, recorder.name)
            self.jobs_of_build += recorder.jobs
            if not status:
                return
        if commands:
            said = end_of(self.output, MOST_BUILD_LINES)
            raise UsageError("the project does not build:\n"
                             + said.replace(str(self.mirror.top), str(self.project.folder)))

    def recipe(self) -> str:
        """If this changes, nothing that was built is of use."""
        compilers = [(name, state_of(os.path.realpath(path), False))
                     for name, (_, path) in sorted(tools.find_compilers().items())]
        return digest_of(self.system, self.flags, self.project.request.arguments, compilers,
                         self.project.product, [pair for pair in tools.lasting_variables().items()
                                                if tools.FOR_CONFIGURATION.fullmatch(pair[0])])

    def changed_outside(self) -> list[str]:
        return [use for use, state in self.state["outside"].items()
                if state_of(use[1:], False, use[0] == LISTED) != state]

    def changed_inside(self) -> list[str]:
        """What the user's own builds make is no change, if ours make it too."""
        before, now, mirror = self.state["listing"], self.project.listing, self.mirror
        made = set(self.state["made"])
        return [name for name in sorted({*before, *now}) if before.get(name) != now.get(name)
                and not (str(mirror.top / name) in made and is_product(mirror.top / name))
                and not (name in before and name in now and mirror.has_same_file(name))]

    def must_start_afresh(self, changed: list[str]) -> bool:
        """make may know nothing of what has gone, and what our build has written is not the
        user's."""
        made = set(self.state["made"]) - set(self.state["tested"])
        has_lost_input = any(name not in self.project.listing and self.was_read(name)
                             for name in changed)
        return (has_lost_input and not self.system.builds_apart) or any(
            str(self.mirror.top / name) in made for name in changed)

    def was_read(self, name: str) -> bool:
        return str(self.mirror.top / name) in self.state["read"]

    def make_will_notice(self, name: str) -> bool:
        """A hand-written rule knows its own source, but often not the headers, modules or flags."""
        if not self.was_read(name):
            return True
        mention = re.compile(rb"#\s*include.*" + re.escape(os.fsencode(Path(name).name)))
        return Path(name).suffix in {".c", *CXX_SUFFIXES} and not any(
            mention.search(Path(path).read_bytes()) for path in self.state["read"]
            if self.is_inside(path) and os.path.isfile(path) and not is_product(Path(path)))

    def start_afresh(self) -> None:
        cache.remove_tree(self.folder)
        self.folder.mkdir()
        self.state = {"listing": {}, "outside": {}, "made": [], "read": [], "tested": [],
                      "outputs": []}
        tools.make_commands(self.folder / "bin", self.project.bin_dir)
        self.mirror.link_neighbours()
        for name, entry in self.project.listing.items():
            self.mirror.copy(name, entry, keeps_time=True)

    def update(self, changed: list[str], changed_outside: list[str]) -> None:
        self.mirror.link_neighbours()
        for name in changed:
            if name in self.project.listing:
                self.mirror.copy(name, self.project.listing[name], keeps_time=False)
            elif self.mirror.is_inside(self.mirror.top / name):
                cache.remove_tree(self.mirror.top / name)
        if not self.system.tracks_headers and (
                {use[1:] for use in changed_outside} & set(self.state["read"])
                or not all(map(self.make_will_notice, changed))):
            for path in filter(is_product, map(Path, self.state["made"])):
                age(path)

    def undo_tests(self) -> None:
        """They must all run again, on the user's own inputs."""
        for path in map(Path, sorted(self.state["tested"], reverse=True)):
            if not self.mirror.is_inside(path) or is_product(path):
                continue
            name = os.path.relpath(path, self.mirror.top)
            if self.project.listing.get(name, [""])[0] == "file":
                self.mirror.copy(name, self.project.listing[name], keeps_time=True)
            elif str(path) in self.state["outputs"]:
                with suppress(OSError):
                    (os.rmdir if path.is_dir() else os.unlink)(path)
            age(path)
        cache.remove_tree(self.folder / "tmp")
        (self.folder / "tmp").mkdir()

    def relink_if_stale(self) -> None:
        """A hand-written rule may not know that a program needs a library."""
        products = [path for path in map(Path, self.state["made"]) if is_product(path)]
        newest = max((path.stat().st_mtime for path in products if path.suffix == ".a"), default=0)
        stale = [path for path in products
                 if os.access(path, os.X_OK) and path.stat().st_mtime < newest]
        for path in stale:
            age(path)
        if stale:
            self.run_step(*self.system.builds)

    def is_inside(self, path: str) -> bool:
        return path.startswith(f"{self.folder}/")

    def job_as_json(self, job: Heard, written: set[str], existing: set[str]) -> Json:
        """`written` is what the tests have changed, and `existing` what was there before them."""
        uses = read_uses(self.log, *job.part_of_log) | {(READ, os.path.realpath(job.program))}
        paths = {path for letter, path in uses if letter != REFUSED} | {job.folder}
        files = {}
        for path in sorted(filter(self.is_inside, paths & written)):
            name = os.path.relpath(path, self.mirror.top)
            if path in job.files:
                files[path] = job.files[path]
            elif name in self.project.listing:
                files[path] = self.store().keep(str(self.project.folder / name))
            elif path not in existing:
                files[path] = ABSENT
        variables = {name: value for name, value in job.variables.items()
                     if (self.variables.get(name) != value or name == "ASAN_OPTIONS")
                     and name not in TOOL_VARIABLES and not OURS.fullmatch(name)
                     and not tools.PASSING.fullmatch(name)}
        states = sorted({(path, files.get(path) or state_of(path, self.is_inside(path),
                                                            letter == LISTED))
                         for letter, path in without_routes(uses, self.is_inside)
                         if letter != REFUSED})
        earlier = written_in(read_uses(self.log, 0, job.part_of_log[0])) if any(
            not self.is_inside(path) for path in paths & written) else set()
        described = {"launcher": job.launcher, "pes": job.pes, "folder": job.folder,
                     "program": job.program, "arguments": job.arguments, "options": job.options,
                     "variables": variables, "input": job.input or self.store().keep_bytes(b"")}
        return described | {
            "key": digest_of(described, states, tools.lasting_variables(), self.project.product),
            "status": job.status, "files": files,
            "lost": sorted(path for letter, path in uses
                           if letter == READ and path in earlier and not self.is_inside(path))}

    def test_commands(self) -> list[str]:
        command = self.project.request.run_command
        if not command:
            again = self.system.builds[-1:] * bool(self.jobs_of_build)
            return [*map(self.filled, (*self.system.tests, *again))]
        folder = folder_for(command, self.mirror.top, self.build)
        return [f"cd {shlex.quote(str(folder))} && PATH=$PATH:. && {{ {command}\n}}"]

    def note_tests(self, start: int, jobs: list[Heard], existing: set[str]) -> None:
        """Keeps what `undo_tests` needs."""
        self.state["tested"] = sorted(filter(self.is_inside,
                                             written_in(read_uses(self.log, start))))
        self.state["outputs"] = sorted({
            path for job in jobs for path in written_in(read_uses(self.log, *job.part_of_log))
            if path not in existing})

    def find_tests(self) -> None:
        start, existing = size_of(self.log), self.mirror.paths()
        session = Session(self.run, self.store(), self.log, self.seconds_for_a_job(),
                          "Makefile.am" in self.project.listing)

        def undo(jobs: list[Heard]) -> None:
            self.note_tests(start, jobs, existing)
            self.undo_tests()

        tests: list[Test] = []
        for command in self.test_commands():
            found = run_tests(session, command, undo)
            self.parts_of_jobs += [(job.part_of_log[0], job.part_of_log[1]) for test in found
                                   for job in test.jobs if job.part_of_log[1]]
            tests += [test for test in found if test.name or test.jobs or test.word != "passed"]
            if any(test.jobs for test in tests):
                break
        written = written_in(read_uses(self.log, start))
        self.note_tests(start, [job for test in tests for job in test.jobs], existing)
        self.state["tests"] = [
            {"name": test.name, "word": test.word, "accepts_failures": test.accepts_failures,
             "output": test.output * (test.word != "passed" or bool(test.failed_jobs())),
             "jobs": [self.job_as_json(job, written, existing) for job in test.jobs]}
            for test in tests]
        self.store().forget_all_but({name for test in self.state["tests"] for job in test["jobs"]
                                     for name in (job["input"], *job["files"].values())})

    def note_uses(self, uses: set[Use]) -> None:
        """An incremental build reads little, so this adds to what earlier ones have used."""
        written = written_in(uses)
        self.state["made"] = sorted(path for path in {*self.state["made"], *written}
                                    if self.is_inside(path) and os.path.lexists(path))
        edges = [0, *(edge for part in sorted(self.parts_of_jobs) for edge in part), None]
        self.state["read"] = sorted({*self.state["read"], *(
            path for start, end in zip(edges[::2], edges[1::2])
            for letter, path in read_uses(self.log, start or 0, end)
            if letter == READ and path not in written and os.path.isfile(path))})
        outside = {*self.state["outside"], *(
            letter + path for letter, path in uses
            if letter != REFUSED and path not in written and not self.is_inside(path))}
        self.state["outside"] = {use: state_of(use[1:], False, use[0] == LISTED) for use in outside}

    def build_and_test(self) -> None:
        self.variables = tools.environment_for(
            self.folder / "bin", tools.library_folder(self.project.bin_dir), self.flags) | {
                "TMPDIR": str(self.folder / "tmp"), "PYTHONUNBUFFERED": "1",
                "PYTHONPATH": os.pathsep.join(filter(None, [
                    os.environ.get("PYTHONPATH"), str(Path(__file__).parents[2] / "python")]))}
        if any(flag.startswith("-fsanitize") for flag in self.flags):
            self.variables["ASAN_OPTIONS"] = ":".join(
                filter(None, [SANITIZER_OPTIONS, os.environ.get("ASAN_OPTIONS")]))
        self.undo_tests()
        if self.system.configure and not self.state.get("is_configured"):
            self.run_step(self.system.configure)
        self.state["is_configured"] = True
        start, existing, self.jobs_of_build = size_of(self.log), self.mirror.paths(), []
        self.run_step(*self.system.builds)
        if not self.system.tracks_headers:
            self.relink_if_stale()
        if self.jobs_of_build and not self.system.builds_apart:
            self.note_tests(start, self.jobs_of_build, existing)
            self.undo_tests()
        self.find_tests()

    def refresh(self) -> bool:
        """Brings the build and its tests up to date. Returns whether there was anything to do."""
        recipe = self.recipe()
        run = digest_of(self.project.request.run_command, tools.lasting_variables())
        is_usable = self.state.get("recipe") == recipe and self.state.get("is_configured")
        changed = self.changed_inside() if is_usable else []
        outside = self.changed_outside() if is_usable else []
        gave_up = self.project.request.seconds > self.state.get("seconds", 0) and any(
            test["word"] == "timed out" for test in self.state.get("tests", []))
        if is_usable and not (changed or outside or gave_up) and self.state.get("run") == run:
            return False
        # A build that is interrupted may leave half a file, so without this one it starts afresh.
        (self.folder / "state.json").unlink(missing_ok=True)
        if is_usable and not self.must_start_afresh(changed):
            self.update(changed, outside)
        else:
            self.start_afresh()
        self.state |= {"recipe": recipe, "listing": self.project.listing, "run": None,
                       "seconds": self.project.request.seconds}
        trouble = None
        try:
            self.build_and_test()
            self.state["run"] = run
        except UsageError as error:
            trouble = error
        self.note_uses(read_uses(self.log))
        self.log.unlink(missing_ok=True)
        cache.save(self.folder / "state.json", self.state)
        if trouble:
            raise trouble
        return True

    def modules(self) -> list[Path]:
        """The programs and libraries that the build has made, but for its own experiments."""
        return [path for path in map(Path, self.state["made"])
                if is_product(path) and "/CMakeFiles/" not in str(path)
                and "/meson-private/" not in str(path)
                and (path.suffix == ".a" or (os.access(path, os.X_OK) and path.suffix != ".la"))]
