"""Builds the variants of a program. The compilers run in oshrun's sandbox, where they can write
only to the variant's folder, whatever their flags say."""

import os
import re
import shlex
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from verifier.request import CXX_SUFFIXES, FORTRAN_SUFFIXES, Request, UsageError

SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all",
              "-fno-omit-frame-pointer"]
# Built in, so that the command that repeats a failure has them too. A leak harms no cluster.
SANITIZER_OPTIONS = 'const char *__asan_default_options(void) { return "detect_leaks=0"; }\n'
# These would change what the compiler makes, or clash with our own instrumentation.
LEFT_OUT = re.compile(r"-o.*|-M[DMFTQP].*|-M|-J.*|-s|-g0|--races|--coverage|-pg|--?save-temps.*"
                      r"|-f(no-)?sanitize.*|-fprofile-(arcs|generate.*)|-ftest-coverage")
FOR_THE_LINKER = re.compile(r"-[lLuz].*|-Wl,.*|-Xlinker|-rdynamic|-(no-)?pie|-fuse-ld=.*|[^-@].*")

RECORDER_VARIABLE = "SOLOSHMEM_RECORDER"

Command = list[str | Path]


@dataclass(frozen=True)
class Variants:
    checked: Path
    sanitized: Path | None = None
    sanitizer_trouble: str = ""  # why there is no such variant, though there should be
    note: str = ""


def confined(bin_dir: Path, folder: Path, command: Command, log: Path | None = None) -> Command:
    """A project's tests are in the sandbox already, and a process can be in only one."""
    if RECORDER_VARIABLE in os.environ:
        return command
    return [bin_dir / "oshrun", "--confine", folder, log or "", *command]


def run_confined(bin_dir: Path, folder: Path, command: Command,
                 **variables: str) -> subprocess.CompletedProcess[str]:
    settings = [f"{name}={value}"
                for name, value in ({"TMPDIR": str(folder)} | variables).items()]
    return subprocess.run(
        confined(bin_dir, folder, ["env", *settings, "sh", "-c", 'exec "$@"', "sh", *command]),
        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
        errors="replace", check=False)


def wrapper_for(source: Path) -> str:
    return ("oshfort" if source.suffix in FORTRAN_SUFFIXES else
            "oshc++" if source.suffix in CXX_SUFFIXES else "oshcc")


def suits(flag: list[str], source: Path) -> bool:
    if flag[0].startswith("-std="):
        is_fortran = re.fullmatch(r"-std=(f\d+|gnu|legacy)", flag[0])
        return wrapper_for(source) == ("oshfort" if is_fortran else
                                       "oshc++" if "++" in flag[0] else "oshcc")
    return not FOR_THE_LINKER.fullmatch(flag[0])


class Builder:
    """Builds one variant."""

    def __init__(self, request: Request, bin_dir: Path, folder: Path, ours: list[str]) -> None:
        self.sources, self.bin_dir, self.folder, self.ours = request.sources, bin_dir, folder, ours
        self.flags = [flag for flag in request.build_words if not LEFT_OUT.fullmatch(flag[0])]
        self.pool = ThreadPoolExecutor(len(os.sched_getaffinity(0)))
        folder.mkdir()

    def run(self, command: Command) -> None:
        done = run_confined(self.bin_dir, self.folder, command)
        if done.returncode:
            raise UsageError(f"the program does not build:\n{done.stdout.rstrip()}")

    def modules(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.folder.glob("*mod")}

    def compiler_for(self, source: Path) -> Command:
        wrapper = wrapper_for(source)
        flags = [word for flag in self.flags if suits(flag, source) for word in flag]
        command: Command = [self.bin_dir / wrapper, "-O1", *flags, "-g", *self.ours]
        if wrapper != "oshfort":
            return command
        # gfortran looks in these two folders before ours. In the sandbox, ours replace theirs.
        replacing = "".join(
            shlex.join(["cp", "-f", "--", str(module), str(folder / module.name)]) + " && "
            for module in self.modules() for folder in {Path(), source.parent}
            if (folder / module.name).exists())
        return ["sh", "-c", f'{replacing}exec "$@"', "sh", command[0], f"-I{self.folder}",
                *command[1:], f"-J{self.folder}"]

    def make_modules(self) -> None:
        """A module may use others, in any order, so this goes on until none changes."""
        sources = [source for source in self.sources if wrapper_for(source) == "oshfort"]
        before = None
        for _ in range(len(sources) + 1):
            if before == self.modules():
                return
            before = self.modules()
            for source in sources:
                run_confined(self.bin_dir, self.folder,
                             [*self.compiler_for(source), "-fsyntax-only", source])

    def build(self, more_objects: list[Path]) -> Path:
        wrappers = [wrapper_for(source) for source in self.sources]
        objects = [self.folder / f"{number}-{source.stem}.o"
                   for number, source in enumerate(self.sources)]
        self.make_modules()
        list(self.pool.map(self.run, [[*self.compiler_for(source), "-c", source, "-o", made]
                                      for source, made in zip(self.sources, objects)]))
        program = self.folder / self.sources[0].stem
        linker = next(each for each in ("oshfort", "oshc++", "oshcc") if each in wrappers)
        self.run([self.bin_dir / linker, *objects, *more_objects,
                  *(word for flag in self.flags if not flag[0].startswith("-std=")
                    for word in flag),
                  *["-lstdc++"] * (linker == "oshfort" and "oshc++" in wrappers),
                  "-g", *self.ours, "-o", program])
        for made in objects:
            made.unlink()
        return program

    def build_sanitized(self) -> Path:
        """Our own source does without the user's flags."""
        source, made = self.folder / "options.c", self.folder / "options.o"
        source.write_text(SANITIZER_OPTIONS, encoding="utf-8")
        self.run([self.bin_dir / "oshcc", "-fPIC", "-c", source, "-o", made])
        return self.build([made])


def why_sanitizers_cannot_run(bin_dir: Path, folder: Path) -> str:
    """Tries them on a program that does nothing. Returns "" if they can."""
    source, program = folder / "nothing.c", folder / "nothing"
    source.write_text(f"{SANITIZER_OPTIONS}int main(void) {{ return 0; }}\n", encoding="utf-8")
    run_confined(bin_dir, folder, [bin_dir / "oshcc", *SANITIZERS, source, "-o", program])
    done = run_confined(bin_dir, folder, [program])
    said = re.sub(r"==\d+==", "", " ".join(done.stdout.splitlines()[:2]))
    return f"they cannot run here, even on an empty program: {said}" if done.returncode else ""


def has_own_malloc(program: Path) -> bool:
    symbols = subprocess.run(["nm", "--dynamic", "--defined-only", program], capture_output=True,
                             check=False).stdout
    return b" malloc\n" in symbols


def flags_for_races(request: Request) -> list[str]:
    """Calls through the PLT are the ones that a disassembly names."""
    return ["--races", "-fplt", *["--coverage"] * (["--coverage"] in request.build_words)]


def build(request: Request, bin_dir: Path, folder: Path) -> Variants:
    if request.program:
        return Variants(request.program.absolute())
    with ThreadPoolExecutor() as both:
        checked = both.submit(
            Builder(request, bin_dir, folder / "races", flags_for_races(request)).build, [])
        sanitized = both.submit(
            Builder(request, bin_dir, folder / "sanitized", SANITIZERS).build_sanitized)
        if has_own_malloc(checked.result()):
            flags = [flag.replace("address,", "") for flag in SANITIZERS]
            alone = Builder(request, bin_dir, folder / "undefined", flags).build([])
            return Variants(checked.result(), alone, note="AddressSanitizer was left out, since "
                                                          "the program has its own malloc.")
        if not sanitized.exception():
            return Variants(checked.result(), sanitized.result())
        return Variants(checked.result(), None, str(sanitized.exception()))
