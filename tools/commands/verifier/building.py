"""Builds the variants of a program."""

import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from verifier.request import CXX_SUFFIXES, FORTRAN_SUFFIXES, Request, UsageError

SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all",
              "-fno-omit-frame-pointer"]
# Built in, so that the command that repeats a failure has them too. A leak harms no cluster.
SANITIZER_OPTIONS = """const char *__asan_default_options(void);
const char *__asan_default_options(void) { return "detect_leaks=0"; }
"""
# These would write beside the user's files, or clash with our own instrumentation.
LEFT_OUT = re.compile(r"-o.*|-M[DMFTQP].*|-M|-J.*|-s|-g0|--races|--coverage|-pg|-save-temps.*"
                      r"|-f(no-)?sanitize.*|-fprofile-(arcs|generate.*)|-ftest-coverage")
FOR_THE_LINKER = re.compile(r"-[lLuz].*|-Wl,.*|-Xlinker|-rdynamic|-(no-)?pie|-fuse-ld=.*|[^-@].*")


@dataclass(frozen=True)
class Variants:
    checked: Path
    sanitized: Path | None = None
    sanitizer_trouble: str = ""  # why there is no such variant, though there should be


def run(command: list[str | Path]) -> None:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, text=True, errors="replace", check=False)
    if done.returncode:
        raise UsageError(f"the program does not build:\n{done.stdout.rstrip()}")


def wrapper_for(source: Path) -> str:
    return ("oshfort" if source.suffix in FORTRAN_SUFFIXES else
            "oshc++" if source.suffix in CXX_SUFFIXES else "oshcc")


def suits(flag: list[str], source: Path) -> bool:
    if flag[0].startswith("-std="):
        is_fortran = re.fullmatch(r"-std=(f\d+|gnu|legacy)", flag[0])
        return wrapper_for(source) == ("oshfort" if is_fortran else
                                       "oshc++" if "++" in flag[0] else "oshcc")
    return not FOR_THE_LINKER.fullmatch(flag[0])


def build_variant(request: Request, bin_dir: Path, folder: Path, ours: list[str],
                  more_sources: list[Path], pool: ThreadPoolExecutor) -> Path:
    folder.mkdir()
    flags = [flag for flag in request.build_words if not LEFT_OUT.fullmatch(flag[0])]
    sources = request.sources + more_sources
    wrappers = [wrapper_for(source) for source in sources]
    objects = [folder / f"{number}.o" for number in range(len(sources))]
    commands: list[list[str | Path]] = [
        [bin_dir / wrapper, "-O1",
         *(word for flag in flags if suits(flag, source) for word in flag),
         "-g", *ours, *[f"-J{folder}"] * (wrapper == "oshfort"), "-c", source, "-o", made]
        for wrapper, source, made in zip(wrappers, sources, objects)]
    # A Fortran file needs the modules of those before it.
    list(map(run, commands) if "oshfort" in wrappers else pool.map(run, commands))
    program = folder / request.sources[0].stem
    linker = next(each for each in ("oshfort", "oshc++", "oshcc") if each in wrappers)
    run([bin_dir / linker, *objects,
         *(word for flag in flags if not flag[0].startswith("-std=") for word in flag),
         *["-lstdc++"] * (linker == "oshfort" and "oshc++" in wrappers),
         "-g", *ours, "-o", program])
    for made in objects:
        made.unlink()
    return program


def build(request: Request, bin_dir: Path, folder: Path) -> Variants:
    if request.program:
        return Variants(request.program.absolute())
    options = folder / "sanitizer_options.c"
    options.write_text(SANITIZER_OPTIONS, encoding="utf-8")
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool, ThreadPoolExecutor() as both:
        # Calls through the PLT are the ones that a disassembly names.
        checked = both.submit(build_variant, request, bin_dir, folder / "races",
                              ["--races", "-fplt"], [], pool)
        sanitized = both.submit(build_variant, request, bin_dir, folder / "sanitized", SANITIZERS,
                                [options], pool)
        if not sanitized.exception():
            return Variants(checked.result(), sanitized.result())
        return Variants(checked.result(), None, str(sanitized.exception()))
