"""Builds the variants of a program."""

import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from verifier.request import CXX_SUFFIXES, Request, UsageError

SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all",
              "-fno-omit-frame-pointer"]
# Built in, so that the command that repeats a failure has them too. A leak harms no cluster.
SANITIZER_OPTIONS = """const char *__asan_default_options(void);
const char *__asan_default_options(void) { return "detect_leaks=0"; }
"""
# These would write beside the user's files, or clash with our own instrumentation.
LEFT_OUT = re.compile(r"-o.*|-M[DMFTQP].*|-M|-s|-g0|--races|--coverage|-pg|-save-temps.*"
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


def is_cxx(source: Path) -> bool:
    return source.suffix in CXX_SUFFIXES


def suits(flag: list[str], source: Path) -> bool:
    if flag[0].startswith("-std="):
        return ("++" in flag[0]) == is_cxx(source)
    return not FOR_THE_LINKER.fullmatch(flag[0])


def build_variant(request: Request, bin_dir: Path, folder: Path, ours: list[str],
                  more_sources: list[Path], pool: ThreadPoolExecutor) -> Path:
    folder.mkdir()
    flags = [flag for flag in request.build_words if not LEFT_OUT.fullmatch(flag[0])]
    objects = [folder / f"{number}.o" for number in range(len(request.sources + more_sources))]
    commands: list[list[str | Path]] = [
        [bin_dir / ("oshc++" if is_cxx(source) else "oshcc"), "-O1",
         *(word for flag in flags if suits(flag, source) for word in flag),
         "-g", *ours, "-c", source, "-o", made]
        for source, made in zip(request.sources + more_sources, objects)]
    list(pool.map(run, commands))
    program = folder / request.sources[0].stem
    run([bin_dir / ("oshc++" if any(map(is_cxx, request.sources)) else "oshcc"), *objects,
         *(word for flag in flags if not flag[0].startswith("-std=") for word in flag),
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
