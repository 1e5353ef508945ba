"""Builds an answer together with its lesson's check."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from tutor import limits
from tutor.lessons import Installation, Lesson, UsageError


@dataclass(frozen=True)
class Fault:
    reason: str  # one line
    details: str = ""
    options: tuple[str, ...] = ()  # oshrun's, if one run shows it
    is_over_limit: bool = False


@dataclass(frozen=True)
class Program:
    path: Path
    missing: list[str]  # variables that the check needs; if any, it was linked without the check


def compiler(installation: Installation, lesson: Lesson) -> list[str | Path]:
    # From any of our lessons' folders, "../expect.h" is found.
    return [installation.bin_dir / "oshcc", "-O1", "--races", "-I", lesson.folder,
            "-I", installation.tutorial, "-I", min(installation.tutorial.glob("[0-9]*")),
            "-Werror=implicit-function-declaration"]


def compile_check(installation: Installation, lesson: Lesson, scratch: Path) -> Path:
    """It poses as a system's code, so that findings lead with the answer's lines."""
    check = scratch / "check.o"
    disguise = [f"-fdebug-prefix-map={folder}=/usr/lib/lesson"
                for folder in (installation.tutorial, lesson.folder)]
    built = limits.run([*compiler(installation, lesson), *disguise, "-c", lesson.folder / "check.c",
                        "-o", check], limits.Limits())
    if built.status:
        raise UsageError(f"{built.output}The lesson's check.c does not compile.")
    if "after_finalize" not in symbols(check, "tT"):
        raise UsageError(f'{lesson.folder / "check.c"} must include "check.h".')
    return check


def symbols(path: Path, kinds: str) -> list[str]:
    listed = subprocess.run(["nm", "--portability", path], capture_output=True, check=True,
                            text=True, errors="replace").stdout
    return re.findall(rf"^(\S+) [{kinds}]\b", listed, re.MULTILINE)


def expose(answer: Path, check: Path) -> list[str]:
    """Lets the check see the answer's static variables. Returns those that are not there."""
    # gcc calls a function's static "name.1", and clang "function.name".
    variables = {re.sub(r"\.\d+$", "", name).rpartition(".")[2]: name
                 for name in symbols(answer, "bBdDrRC")}
    wanted = [name for name in symbols(check, "U") if name.startswith("answers_")]
    found = {name: variables.get(name.removeprefix("answers_")) for name in wanted}
    subprocess.run(["objcopy", answer, *(f"--globalize-symbol={symbol}"
                                         for symbol in found.values() if symbol)], check=True)
    subprocess.run(["objcopy", check, answer.with_name("bound.o"), *(
        f"--redefine-sym={name}={symbol}" for name, symbol in found.items() if symbol)], check=True)
    return [name.removeprefix("answers_") for name, symbol in found.items() if not symbol]


def build(installation: Installation, lesson: Lesson, check: Path, source: Path, scratch: Path,
          within: limits.Limits) -> Program | Fault:
    answer, program = scratch / "answer.o", scratch / "answer"
    command = compiler(installation, lesson)
    built = limits.run([*command, "--warn-deprecated", "-c", "-xc", source.absolute(),
                        "-o", answer], within)
    complaint = re.search(r"(?:error|warning): .*deprecated.*|error: .*", built.output)
    if not built.status and not complaint:
        missing = expose(answer, check)
        built = limits.run([*command, answer, *[scratch / "bound.o"] * (not missing), "-lm",
                            "-o", program], within)
        if not built.status:
            return Program(program, missing)
        complaint = re.search("(undefined reference|multiple definition).*", built.output)
    return Fault(f"The compiler is not content: {complaint[0] if complaint else built.excess}",
                 built.output)
