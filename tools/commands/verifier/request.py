"""What the command line asks for."""

import difflib
import math
import os
import re
import shutil
from dataclasses import dataclass, field
from pathlib import Path

HELP = """\
Usage: oshverify [OPTION]... SOURCE... [COMPILER FLAG]... [-- ARGUMENT...]
       oshverify [OPTION]... PROGRAM [ARGUMENT]...
Say whether an OpenSHMEM program is ready for a cluster.
Everything after a built program is that program's, so options go before it.

  -np 2,3,4            the counts of PEs to try (default: 2,3,4)
  --time SECONDS       how long to check for, after building (default: 30)
  --strict             fail on warnings too
  --suppress FILE      leave out the findings that FILE lists
  --portable=VERSION   refuse what OpenSHMEM 1.4, 1.5 or 1.6 lacks
  --json FILE          write the verdict as JSON
  --junit FILE         write it as JUnit XML
  --sarif FILE         write the findings as SARIF
  --version            print the version
  --help               print this

The status is 0 if it passed, 1 if it failed, 75 if not everything could be
checked, and 2 for a wrong command or a source that does not compile."""

CXX_SUFFIXES = {".cc", ".cpp", ".cxx", ".c++", ".cp", ".C", ".CPP"}
FORTRAN_SUFFIXES = {case for suffix in (".f", ".for", ".f90", ".f95", ".f03", ".f08")
                    for case in (suffix, suffix.upper())}
SOURCE_SUFFIXES = {".c", *CXX_SUFFIXES, *FORTRAN_SUFFIXES}
REPORT_OPTIONS = ("json", "junit", "sarif")
FLAGS_WITH_A_VALUE = {"-I", "-D", "-U", "-L", "-l", "-B", "-u", "-z", "-o", "-x", "-include",
                      "-imacros", "-isystem", "-iquote", "-idirafter", "-isysroot", "-Xlinker",
                      "-Xclang", "-Xpreprocessor", "-mllvm", "--param", "-MF", "-MT", "-MQ"}
# Any other word that starts with two dashes is taken for a slip.
LONG_COMPILER_FLAGS = {"--coverage", "--param", "--sysroot", "--std", "--target", "--races",
                       "--pedantic", "--pedantic-errors", "--all-warnings", "--extra-warnings",
                       "--debug", "--optimize", "--openmp", "--verbose", "--save-temps", "--static",
                       "--gcc-toolchain", "--stdlib", "--rtlib", "--specs", "--define-macro",
                       "--include", "--include-directory", "--library-directory"}
OWN_OPTIONS = re.findall(r"^  (-\S+?)[ =]", HELP, re.MULTILINE)
MOST_PES = 256


class UsageError(Exception):
    """The command cannot go on."""


@dataclass
class Request:
    pe_counts: list[int] = field(default_factory=lambda: [2, 3, 4])
    seconds: float = 30
    is_strict: bool = False
    suppressions: list[Path] = field(default_factory=list)
    reports: dict[str, Path] = field(default_factory=dict)
    build_words: list[list[str]] = field(default_factory=list)  # each a flag with its value
    sources: list[Path] = field(default_factory=list)
    program: Path | None = None
    arguments: list[str] = field(default_factory=list)
    question: str = ""  # "help" or "version"
    mistake: str = ""  # the first in the command line


def parse_counts(text: str) -> list[int]:
    counts: set[int] = set()
    for part in text.replace(",", " ").split():
        found = re.fullmatch(r"([0-9]{1,6})(?:(?:-|\.\.)([0-9]{1,6}))?", part)
        if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]) <= MOST_PES:
            counts.clear()
            break
        counts.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    if not counts:
        raise UsageError(f'-np needs numbers from 1 to {MOST_PES}, such as 2,4, and not "{text}"')
    return sorted(counts)


def parse_seconds(text: str) -> float:
    found = re.fullmatch(r"\s*([0-9]*\.?[0-9]+)\s*(s|m|min|h|)\s*", text)
    seconds = float(found[1]) * {"m": 60, "min": 60, "h": 3600}.get(found[2], 1) if found else 0
    if not 0 < seconds < math.inf:
        raise UsageError(f'--time needs a time in seconds, such as 30 or 0.5, and not "{text}"')
    return seconds


def take_value(option: str, words: list[str]) -> str:
    if not words or words[0] == "--":
        raise UsageError(f"{option} needs a value")
    return words.pop(0)


def take_own_option(request: Request, word: str, words: list[str]) -> bool:
    """Returns False if the word is none of ours."""
    option, has_value, value = re.sub(r"^(-np?)(?=[0-9])", r"\1=", word).partition("=")
    name = option.lstrip("-") if option.startswith("-") else ""
    if name in ("help", "h", "version"):
        request.question = "version" if name == "version" else "help"
    elif name == "strict" and not has_value:
        request.is_strict = True
    elif name not in ("np", "n", "time", "suppress", "portable", *REPORT_OPTIONS):
        return False
    else:
        value = value if has_value else take_value(option, words)
        if name in ("np", "n"):
            request.pe_counts = parse_counts(value)
        elif name == "time":
            request.seconds = parse_seconds(value)
        elif name == "suppress":
            request.suppressions.append(Path(value))
        elif name == "portable":
            request.build_words.append([f"--portable={value}"])
        elif not value or value.startswith("-"):
            raise UsageError(f'{option} needs the name of a file, and not "{value}"')
        else:
            request.reports[name] = Path(value)
    return True


def unknown_option(word: str) -> UsageError:
    option = word.partition("=")[0]
    by_name = {each.lstrip("-"): each for each in OWN_OPTIONS} | {"pes": "-np", "npes": "-np"}
    nearest = difflib.get_close_matches(option.lstrip("-").lower(), by_name, n=1, cutoff=0.5)
    advice = f"did you mean {by_name[nearest[0]]}?" if nearest else "see oshverify --help"
    return UsageError(f"unknown option {option}: {advice}")


def find_program(word: str) -> Path | None:
    path = Path(word)
    if path.suffix in (".o", ".a", ".so") or ".so." in path.name or word.startswith("@"):
        return None
    if path.is_file() and os.access(path, os.X_OK):
        return path
    if found := shutil.which(word):
        return Path(found)
    raise UsageError(f"{word} is neither a C or C++ source nor a program" if path.exists()
                     else f"there is no file {word}")


def take_word(request: Request, word: str, words: list[str]) -> None:
    if word in ("-c", "-E", "-S", "-shared", "-x"):
        raise UsageError(f"{word} does not go with oshverify, which builds whole programs")
    if word in FLAGS_WITH_A_VALUE:
        request.build_words.append([word, take_value(word, words)])
    elif word.startswith("--") and word.partition("=")[0] not in LONG_COMPILER_FLAGS:
        raise unknown_option(word)
    elif word.startswith("-") and words and re.fullmatch(r"[0-9][0-9.,]*[smh]?", words[0]):
        raise unknown_option(word)
    elif word.startswith("-"):
        request.build_words.append([word])
    elif Path(word).suffix in SOURCE_SUFFIXES:
        if not Path(word).is_file():
            raise UsageError(f"there is no file {word}")
        request.sources.append(Path(word))
    elif Path(word).suffix in (".h", ".hpp") and Path(word).is_file():
        return
    elif program := find_program(word):
        if request.sources:
            raise UsageError(f"{word} is a program: its arguments go after --")
        request.program = program
    else:
        request.build_words.append([word])


def is_executable(path: Path) -> bool:
    if not path.is_file() or not os.access(path, os.R_OK):
        return False
    with path.open("rb") as file:
        return file.read(4).startswith((b"\x7fELF", b"#!"))


def require_safe_reports(request: Request) -> None:
    inputs = [*request.sources, *request.suppressions, *filter(None, [request.program]),
              Path("/dev/stdin"), *map(Path, request.arguments),
              *(Path(words[-1]) for words in request.build_words)]
    taken = {os.path.realpath(path) for path in inputs if os.path.isfile(path)}
    for option, path in request.reports.items():
        real = Path(os.path.realpath(path))
        if (str(real) in taken or path.suffix in {*SOURCE_SUFFIXES, ".h", ".hpp"}
                or is_executable(path)):
            raise UsageError(f"--{option} will not write over {path}: choose another name")
        if real.is_dir() or not os.access(path if path.exists() else real.parent, os.W_OK):
            raise UsageError(f"--{option} cannot write {path}")
        taken.add(str(real))


def require_whole(request: Request) -> None:
    if not request.sources and not request.program:
        raise UsageError("there is nothing to verify: try oshverify halo.c, or oshverify --help")
    if request.program and request.build_words:
        raise UsageError(f"{request.build_words[0][0]} is no option of oshverify, and "
                         f"{request.program} is built already")


def parse(words: list[str]) -> Request:
    """It reads on past a mistake, since the reports of an earlier run must not outlive this one."""
    request = Request()
    while words and not request.program and not (words[0] == "--" and request.sources):
        word = words.pop(0)
        try:
            if word != "--" and not take_own_option(request, word, words):
                take_word(request, word, words)
        except UsageError as error:
            request.mistake = request.mistake or str(error)
    request.arguments = words[1:] if words[:1] == ["--"] else words
    return request
