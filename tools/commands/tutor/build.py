"""Builds an answer together with its lesson's check."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from tutor import limits
from tutor.lessons import Installation, Lesson, UsageError

REFUSE_DEPRECATED = ["--warn-deprecated", "-DSOLOSHMEM_REFUSE_DEPRECATED",
                     "-Werror=deprecated-declarations"]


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


@dataclass(frozen=True)
class Check:
    path: Path  # compiled
    least_bytes: dict[str, int]  # by name, the variables that it reads


@dataclass(frozen=True)
class Symbol:
    name: str
    bytes: int
    line: int


def compiler(installation: Installation, lesson: Lesson) -> list[str | Path]:
    # From any of our lessons' folders, "../expect.h" is found.
    return [installation.bin_dir / "oshcc", "-O1", "-I", lesson.folder,
            "-I", installation.tutorial, "-I", min(installation.tutorial.glob("[0-9]*")),
            "-Werror=implicit-function-declaration"]


def symbols(path: Path, kinds: str) -> list[Symbol]:
    listed = subprocess.run(["nm", "--portability", "--line-numbers", path], capture_output=True,
                            check=True, text=True, errors="replace").stdout
    return [Symbol(name, int(size or "0", 16), int(line or 0)) for name, size, line in re.findall(
        rf"^(\S+) [{kinds}](?: \w+ (\w+))?\b.*?(?::(\d+))?$", listed, re.MULTILINE)]


def variable_named(name: str, answer: Path) -> Symbol | None:
    """A global if there is one, or else main's static, or else another function's."""
    main_line = next((each.line for each in symbols(answer, "T") if each.name == "main"), 0)
    # gcc calls a function's static "name.1", and clang "function.name".
    found = [each for each in symbols(answer, "bBdDrRC")
             if re.sub(r"\.\d+$", "", each.name).rpartition(".")[2] == name]
    found.sort(key=lambda each: (each.name != name, each.name != f"main.{name}",
                                 each.line < main_line, each.line))
    return found[0] if found else None


def compile_check(installation: Installation, lesson: Lesson, scratch: Path) -> Check:
    """It poses as a system's code, so that findings lead with the answer's lines."""
    check, model = scratch / "check.o", scratch / "model.o"
    command = [*compiler(installation, lesson), "--races", "-c"]
    disguise = [f"-fdebug-prefix-map={folder}=/usr/lib/lesson"
                for folder in (installation.tutorial, lesson.folder)]
    built = limits.run([*command, *disguise, lesson.folder / "check.c", "-o", check],
                       limits.Limits())
    if built.status:
        raise UsageError(f"{built.output}The lesson's check.c does not compile.")
    if not any(each.name == "after_finalize" for each in symbols(check, "tT")):
        raise UsageError(f'{lesson.folder / "check.c"} must include "check.h".')
    names = [each.name.removeprefix("answers_") for each in symbols(check, "U")
             if each.name.startswith("answers_")]
    # The check would read past the end of a smaller variable, such as a pointer for an array.
    sources = [lesson.folder / name for name in ("solution.c", "starter.c")]
    has_model = bool(names) and any(
        source.is_file() and not limits.run([*command, source, "-o", model], limits.Limits()).status
        for source in sources)
    return Check(check, {name: found.bytes if has_model and (found := variable_named(name, model))
                         else 0 for name in names})


def expose(answer: Path, check: Check) -> list[str]:
    """Lets the check see the answer's static variables. Returns those that are not there."""
    found = {name: symbol.name for name, least in check.least_bytes.items()
             if (symbol := variable_named(name, answer)) and symbol.bytes >= least}
    subprocess.run(["objcopy", answer, *(f"--globalize-symbol={symbol}"
                                         for symbol in found.values())], check=True)
    subprocess.run(["objcopy", check.path, answer.with_name("bound.o"), *(
        f"--redefine-sym=answers_{name}={symbol}" for name, symbol in found.items())], check=True)
    return [name for name in check.least_bytes if name not in found]


def fault_of(built: limits.Outcome) -> Fault:
    """The status has decided already. Lines of source that the compiler quotes are indented."""
    first = re.search(r"^\S.*?: ((?:(?:fatal )?error: |undefined reference|multiple definition).*)",
                      built.output, re.MULTILINE)
    return Fault(f"It does not build: {first[1] if first else built.excess}", built.output)


def build(installation: Installation, lesson: Lesson, check: Check | None, sources: list[Path],
          scratch: Path, within: limits.Limits) -> Program | Fault:
    """With no check it is an ordinary build, whose speed can be judged."""
    answer, program = scratch / "answer.o", scratch / ("answer" if check else "ordinary")
    command = [*compiler(installation, lesson), "--races" if check else "-O2"]
    objects = [scratch / f"{number}.o" for number in range(len(sources))]
    steps: list[list[str | Path]] = [
        [*command, *REFUSE_DEPRECATED, "-c", "-xc", source.absolute(), "-o", made]
        for source, made in zip(sources, objects)]
    steps.append(["ld", "-r", *objects, "-o", answer])
    for step in steps:
        if (built := limits.run(step, within)).status:
            return fault_of(built)
    missing = expose(answer, check) if check else []
    built = limits.run([*command, answer, *[scratch / "bound.o"] * bool(check and not missing),
                        "-lm", "-o", program], within)
    return fault_of(built) if built.status else Program(program, missing)
