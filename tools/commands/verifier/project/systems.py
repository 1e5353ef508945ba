"""The build systems. Each needs only its commands, which start at the top of the project."""

import os
import shlex
from dataclasses import dataclass
from pathlib import Path

from verifier.request import SOURCE_SUFFIXES, UsageError


@dataclass(frozen=True)
class System:
    """In a command, {options} are the user's, {variables} those of them that are no targets, and
    {build} is the build folder."""
    name: str
    markers: tuple[str, ...] = ()
    configure: str = ""
    builds: tuple[str, ...] = ()  # a later one is tried if an earlier one fails
    tests: tuple[str, ...] = ()  # a later one is tried if an earlier one starts no job
    builds_apart: bool = False
    tracks_headers: bool = True
    flags: tuple[str, ...] = ()  # for the compiler; {project} is the user's folder


MAKE_TARGET = ("make -qp {{variables}} .DEFAULT 2>/dev/null | grep -B1 '^{0}:' | "
               "head -1 | grep -qv '^# Not a target' || exit 0; make -k {{variables}} {0}")
SYSTEMS = [
    System("CMake", ("CMakeLists.txt",),
           # It runs each time, since a list of sources may come from a pattern.
           builds=("cmake -S . -B {build} {options} && cmake --build {build} --parallel {cpus}",),
           tests=("cd {build} && ctest --output-on-failure --parallel 1",), builds_apart=True),
    System("meson", ("meson.build",), "meson setup {build} {options}",
           ("meson compile -C {build}",),
           ("meson test -C {build} --num-processes 1 --print-errorlogs --timeout-multiplier 10",),
           builds_apart=True, flags=("-ffile-prefix-map=../={project}/",)),
    System("autotools", ("configure", "configure.ac", "configure.in"),
           "{{ test -f configure || {{ test -f autogen.sh && NOCONFIGURE=1 bash autogen.sh; }} || "
           "autoreconf --install; }} && chmod +x configure && ./configure {options}",
           ("make -j{cpus}", "make"),
           ("! test -f Makefile.am || make -j{cpus} check TESTS= >/dev/null 2>&1; "
            + MAKE_TARGET.format("check").replace("{variables}", ""),
            MAKE_TARGET.format("test").replace("{variables}", ""))),
    # Few hand-written rules bear -j.
    System("make", ("GNUmakefile", "makefile", "Makefile"), builds=("make {options}",),
           tests=tuple(map(MAKE_TARGET.format, ("check", "test", "tests"))), tracks_headers=False),
    System("pytest", ("pytest.ini", "conftest.py", "test_*.py", "*_test.py", "test*/test_*.py",
                      "test*/*_test.py"),
           tests=("python3 -c 'import pytest' 2>/dev/null && set python3 -m pytest || set pytest; "
                  '"$@" -v -p no:cacheprovider --color=no {options}',))]
NO_SYSTEM = System("")


def recognise(project: Path, has_command: bool) -> System:
    for system in SYSTEMS:
        if any(path.is_file() for marker in system.markers for path in project.glob(marker)):
            return system
    if has_command:
        return NO_SYSTEM
    sources = sorted(path.name for path in project.iterdir() if path.suffix in SOURCE_SUFFIXES)
    example = shlex.quote(os.path.relpath(project / sources[0])) if sources else "halo.c"
    raise UsageError(f"{project} has no CMakeLists.txt, meson.build, configure script, Makefile or "
                     f"tests for pytest: name the sources, as in oshverify {example}")
