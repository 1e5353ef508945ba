"""What the command line asks for."""

import difflib
import math
import os
import random
import re
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

HELP = """\
Usage: oshverify [OPTION]... [FOLDER] [-- CONFIGURATION OPTION...]
       oshverify [OPTION]... SOURCE... [COMPILER FLAG]... [-- ARGUMENT...]
       oshverify [OPTION]... PROGRAM [ARGUMENT]...
Say whether an OpenSHMEM project or program is ready for a cluster.
A project is built in a cache, and each job that its tests start is verified.
Everything after a built program or a script is its own, so options go before it.

  -np 2,3,4            the counts of PEs to try (default: a test's own, or 2,3,4)
  --time SECONDS       how long to check for (default: 30, or 3 for each test)
  --run COMMAND        in a project, run this in place of its tests
  --strict             fail on warnings too
  --same-output        fail if the output differs between schedules
  --suppress FILE      leave out the findings that FILE lists
  --portable=VERSION   refuse what OpenSHMEM 1.4, 1.5 or 1.6 lacks
  --coverage           count for gcov how often each line runs
  --seed N             try other random schedules (default: 0)
  --json FILE          write the verdict as JSON
  --junit FILE         write it as JUnit XML
  --sarif FILE         write the findings as SARIF
  --clear-cache        remove the builds and verdicts of all projects
  --version            print the version
  --help               print this

The status is 0 if it passed, 1 if it failed, 75 if not everything could be
checked, and 2 for a wrong command or a source that does not compile."""

CXX_SUFFIXES = {".cc", ".cpp", ".cxx", ".c++", ".cp", ".C", ".CPP"}
FORTRAN_SUFFIXES = {case for suffix in ".f .for .ftn .fpp .f90 .f95 .f03 .f08".split()
                    for case in (suffix, suffix.upper())}
SOURCE_SUFFIXES = {".c", *CXX_SUFFIXES, *FORTRAN_SUFFIXES}
BUILD_FILES = {"CMakeLists.txt", "meson.build", "Makefile", "makefile", "GNUmakefile",
               "configure.ac"}
REPORT_OPTIONS = ("json", "junit", "sarif")
FLAGS_WITH_A_VALUE = {"-I", "-D", "-U", "-L", "-l", "-B", "-u", "-z", "-o", "-x", "-include",
                      "-imacros", "-isystem", "-iquote", "-idirafter", "-isysroot", "-Xlinker",
                      "-Xclang", "-Xpreprocessor", "-mllvm", "--param", "-MF", "-MT", "-MQ", "-J"}
# Any other word that starts with two dashes is taken for a slip.
LONG_COMPILER_FLAGS = {"--coverage", "--param", "--sysroot", "--std", "--target", "--races",
                       "--pedantic", "--pedantic-errors", "--all-warnings", "--extra-warnings",
                       "--debug", "--optimize", "--openmp", "--verbose", "--save-temps", "--static",
                       "--gcc-toolchain", "--stdlib", "--rtlib", "--specs", "--define-macro",
                       "--include", "--include-directory", "--library-directory"}
CONFIGURATION_OPTION = re.compile(r"\w+=.*|-D.+|--(enable|disable|with|without)-.+", re.DOTALL)
OWN_OPTIONS = re.findall(r"^  (-\S+?)[ =]", HELP, re.MULTILINE)
MOST_PES = 256


class UsageError(Exception):
    """The command cannot go on."""


@dataclass
class Request:
    pe_counts: list[int] = field(default_factory=list)  # empty unless they were named
    seconds: float = 0  # likewise
    seed: int = 0
    is_strict: bool = False
    wants_same_output: bool = False
    suppressions: list[Path] = field(default_factory=list)
    reports: dict[str, Path] = field(default_factory=dict)
    build_words: list[list[str]] = field(default_factory=list)  # each a flag with its value
    sources: list[Path] = field(default_factory=list)
    program: Path | None = None
    script: Path | None = None  # that the program interprets
    folder: Path | None = None  # of a project
    run_command: str = ""
    arguments: list[str] = field(default_factory=list)  # for a project, those of its configuration
    question: str = ""  # "help", "version" or "clear-cache"
    mistake: str = ""  # the first in the command line

    def counts_to_try(self) -> list[int]:
        return self.pe_counts or [2, 3, 4]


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


def parse_seed(text: str) -> int:
    if text == "random":
        return random.randrange(1000000)
    if not re.fullmatch(r"[0-9]{1,18}", text):
        raise UsageError(f'--seed needs a whole number or the word random, and not "{text}"')
    return int(text)


def take_value(option: str, words: list[str]) -> str:
    if not words or words[0] == "--":
        raise UsageError(f"{option} needs a value")
    return words.pop(0)


def take_own_option(request: Request, word: str, words: list[str]) -> bool:
    """Returns False if the word is none of ours."""
    option, has_value, value = re.sub(r"^(-np?)(?=[0-9])", r"\1=", word).partition("=")
    name = option.lstrip("-") if option.startswith("-") else ""
    if name in ("help", "h", "version", "clear-cache"):
        request.question = "help" if name == "h" else name
    elif name == "strict" and not has_value:
        request.is_strict = True
    elif name == "same-output" and not has_value:
        request.wants_same_output = True
    elif name not in ("np", "n", "time", "seed", "run", "suppress", "portable", *REPORT_OPTIONS):
        return False
    else:
        value = value if has_value else take_value(option, words)
        if name in ("np", "n"):
            request.pe_counts = parse_counts(value)
        elif name == "time":
            request.seconds = parse_seconds(value)
        elif name == "seed":
            request.seed = parse_seed(value)
        elif name == "run":
            if not value.strip():
                raise UsageError("--run needs a command, such as 'oshrun -np 4 ./program'")
            # Several commands all run, and any of them can fail.
            request.run_command = (f"({request.run_command}\n); a=$?; ({value}\n) && exit $a"
                                   if request.run_command else value)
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
    raise UsageError(f"{word} is neither a source nor a program" if path.exists()
                     else f"there is no file {word}")


def take_script(request: Request, script: Path) -> None:
    python = shutil.which("python3")
    if not script.is_file() or not python:
        raise UsageError(f"there is no file {script}" if python else "there is no python3")
    # That may be a version manager's script, which each run would have to go through.
    real = subprocess.run([python, "-c", "import sys; print(sys.executable)"], text=True,
                          stdin=subprocess.DEVNULL, capture_output=True, check=False).stdout
    request.script, request.program = script, Path(real.strip() or python)


def take_word(request: Request, word: str, words: list[str]) -> None:
    if word in ("-c", "-E", "-S", "-shared", "-x"):
        raise UsageError(f"{word} does not go with oshverify, which builds whole programs")
    if word in FLAGS_WITH_A_VALUE:
        request.build_words.append([word, take_value(word, words)])
    elif CONFIGURATION_OPTION.fullmatch(word) and not (word[:2] == "-D" or os.path.exists(word)):
        request.arguments.append(word)
    elif word.startswith("--") and word.partition("=")[0] not in LONG_COMPILER_FLAGS:
        raise unknown_option(word)
    elif word.startswith("-") and words and re.fullmatch(r"[0-9][0-9.,]*[smh]?", words[0]):
        raise unknown_option(word)
    elif word.startswith("-"):
        request.build_words.append([word])
    elif Path(word).is_dir() and not (request.folder or request.sources):
        request.folder = Path(word)
    elif Path(word).suffix == ".py" and not request.sources:
        take_script(request, Path(word))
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
    inputs = [*request.sources, *request.suppressions,
              *filter(None, [request.program, request.script]),
              Path("/dev/stdin"), *map(Path, request.arguments),
              *(Path(words[-1]) for words in request.build_words)]
    taken = {os.path.realpath(path) for path in inputs if os.path.isfile(path)}
    for option, path in request.reports.items():
        real = Path(os.path.realpath(path))
        if (str(real) in taken or path.suffix in {*SOURCE_SUFFIXES, ".h", ".hpp", ".py"}
                or path.name in BUILD_FILES
                or is_executable(path)):
            raise UsageError(f"--{option} will not write over {path}: choose another name")
        if real.is_dir() or not os.access(path if path.exists() else real.parent, os.W_OK):
            raise UsageError(f"--{option} cannot write {path}")
        taken.add(str(real))


def require_whole(request: Request) -> None:
    if request.folder and (request.sources or request.program):
        raise UsageError(f"give either the folder {request.folder}, or sources, or a program")
    if request.run_command and not request.folder:
        raise UsageError("--run is for a project: leave out the sources or the program")
    unknown = [words[0] for words in request.build_words
               if not re.match(r"-D|--coverage$|--portable=", words[0])]
    if request.folder and unknown:
        raise UsageError(f"{unknown[0]} is no option of oshverify: those for the project's "
                         "configuration go after --")
    if request.program and request.build_words:
        raise UsageError(f"{request.build_words[0][0]} is no option of oshverify, and "
                         f"{request.program} is built already")


def ends_options(request: Request, words: list[str]) -> bool:
    """Before a program, "--" only says that no option follows."""
    if words[0] != "--" or request.sources or request.folder or len(words) == 1:
        return words[0] == "--"
    return not (os.path.isfile(words[1]) or shutil.which(words[1]))


def parse(words: list[str]) -> Request:
    """It reads on past a mistake, since the reports of an earlier run must not outlive this one."""
    request = Request()
    while words and not request.program and not ends_options(request, words):
        word = words.pop(0)
        try:
            if word != "--" and not take_own_option(request, word, words):
                take_word(request, word, words)
        except UsageError as error:
            request.mistake = request.mistake or str(error)
    if not request.sources and not request.program:
        request.folder = request.folder or Path()
        request.arguments += ["".join(flag) for flag in request.build_words if flag[0][:2] == "-D"]
    elif request.arguments:
        request.mistake = request.mistake or (
            f"{request.arguments[0]} is no option of oshverify: a program's arguments go after --")
    request.arguments += [*map(str, filter(None, [request.script])),
                          *(words[1:] if words[:1] == ["--"] else words)]
    return request
