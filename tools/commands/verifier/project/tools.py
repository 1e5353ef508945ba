"""The environment in which a project is built, where every compiler adds our instrumentation."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

from verifier.jobs import TOOL_VARIABLES

COMPILERS = {"oshcc": ("OSHCC_CC", re.compile(r"(cc|gcc|clang|c99)(-[\d.]+)?")),
             "oshc++": ("OSHCC_CXX", re.compile(r"(c|g|clang)\+\+(-[\d.]+)?")),
             "oshfort": ("OSHCC_FC", re.compile(r"(gfortran|f95|f77)(-[\d.]+)?"))}
CHOICES = {"CC": "oshcc", "CXX": "oshc++", "FC": "oshfort"}
OUR_COMMAND = re.compile(r"(osh|shmem)(cc|c\+\+|cxx|CC|fort|run|verify)")
# Our wrappers run the compiler by its name, and so come here too.
SHIM = """#!/bin/sh
[ -z "$SOLOSHMEM_WRAPPING" ] || exec {compiler} "$@"
{variable}={compiler} exec {wrapper} "$@"
"""
# These differ from one terminal or CI run to the next, and no result should depend on them.
PASSING = re.compile(
    r"_|(OLD)?PWD|SHLVL|LINES|COLUMNS|DISPLAY|WINDOWID|STY|INVOCATION_ID|JOURNAL_STREAM|HOSTNAME"
    r"|(COLOR)?TERM.*|(SSH|TMUX|XDG_SESSION|DBUS|VSCODE|GITHUB|RUNNER|ACTIONS|CI|BUILD|SLURM)(_.*)?"
    r"|TMPDIR|MAKE(FLAGS|LEVEL|OVERRIDES|_TERM.*)|MFLAGS|MALLOC_PERTURB_|MESON_TEST_ITERATION"
    r"|CTEST_INTERACTIVE_DEBUG_MODE|PYTEST_CURRENT_TEST")
FOR_CONFIGURATION = re.compile(r"CC|CXX|FC|F77|CPP|LD|.*(FLAGS|LIBS)|(OSHCC|CMAKE|PKG_CONFIG)_.*")


def lasting_variables() -> dict[str, str]:
    return {name: value for name, value in sorted(os.environ.items())
            if not PASSING.fullmatch(name)}


def find_compilers() -> dict[str, tuple[str, str]]:
    """For each name, our wrapper and the real compiler."""
    compilers: dict[str, tuple[str, str]] = {}
    for folder in reversed([each for each in os.get_exec_path() if os.path.isdir(each)]):
        for name in os.listdir(folder) if os.access(folder, os.R_OK) else []:
            path = os.path.abspath(os.path.join(folder, name))
            # ccache's links would find our script, and come back to it for ever.
            compilers |= {name: (wrapper, path) for wrapper, (_, names) in COMPILERS.items()
                          if names.fullmatch(name) and os.access(path, os.X_OK)
                          and "ccache" not in os.path.realpath(path)}
    for variable, wrapper in CHOICES.items():
        chosen = shutil.which(os.environ.get(variable) or "/")
        if chosen and not OUR_COMMAND.match(name := os.path.basename(chosen)):
            compilers[name] = (wrapper, os.path.abspath(chosen))
    return compilers


def make_commands(folder: Path, bin_dir: Path) -> None:
    folder.mkdir()
    for command in bin_dir.iterdir():
        if OUR_COMMAND.fullmatch(command.name):
            (folder / command.name).symlink_to(command)
    for name, (wrapper, compiler) in find_compilers().items():
        (folder / name).write_bytes(os.fsencode(SHIM.format(
            compiler=shlex.quote(compiler), variable=COMPILERS[wrapper][0],
            wrapper=shlex.quote(str(bin_dir / wrapper)))))
        (folder / name).chmod(0o755)


def library_folder(bin_dir: Path) -> Path:
    return Path(shlex.split(subprocess.check_output([bin_dir / "oshcc", "--showme:libdirs"],
                                                    text=True))[0])


def environment_for(commands: Path, library: Path, flags: list[str]) -> dict[str, str]:
    """The packages lie beside the library in a checkout's build, and below it when installed."""
    variables = {name: value for name, value in os.environ.items()
                 if name not in (*TOOL_VARIABLES, "MAKEFLAGS", "MFLAGS", "MAKELEVEL")}
    for name, folders in {"PATH": [commands], "CMAKE_PREFIX_PATH": [library / "cmake", library],
                          "PKG_CONFIG_PATH": [library / "pkgconfig", library]}.items():
        variables[name] = ":".join([*map(str, folders), *filter(None, [variables.get(name)])])
    for name in CHOICES:
        if name in variables and (commands / os.path.basename(variables[name])).is_file():
            variables[name] = os.path.basename(variables[name])
    # ccache would not know that the same command now makes something else.
    return variables | {"SOLOSHMEM_VARIANT": "\n".join(flags), "CCACHE_DISABLE": "1"}
