"""Finds lessons, and reads what they ask of an answer."""

import configparser
import math
import re
import shlex
from dataclasses import dataclass
from pathlib import Path

from tutor.communication import require_condition

CHECKED = "under the checkers"
USUAL_TRIALS = {CHECKED: "--races --check=strict --stats",
                "on an awkward network": "--chaos=1 --repeat 3"}
BUILDS, OUTPUT = "builds", "output"
SECTIONS = ("lesson", "calls", "communication", "trials", "budgets", "points")
LESSON_KEYS = ("pes", "args", "input", "output", "order")
NANOSECONDS = {"ns": 1, "us": 1e3, "\u00b5s": 1e3, "\u03bcs": 1e3, "ms": 1e6, "s": 1e9}


class UsageError(Exception):
    """The command cannot go on, through no fault of an answer."""


@dataclass(frozen=True)
class Installation:
    command: str  # as the user would type it
    bin_dir: Path
    tutorial: Path
    setup: Path | None = None  # in a checkout, the script that builds


@dataclass(frozen=True)
class Budget:
    ns: float
    time: str  # as the teacher wrote it
    network: str


@dataclass(frozen=True)
class Lesson:
    folder: Path
    handle: str  # what names it on the command line
    title: str
    pe_counts: list[int]
    trials: dict[str, list[str]]  # by description, oshrun's options
    calls: dict[str, re.Pattern[str]]  # by description, routines that the job must call
    communication: dict[str, str]  # by description, what must hold of each PE's calls
    budgets: dict[str, Budget]
    points: dict[str, float]  # by criterion
    run: dict[str, str]  # the rest of [lesson]

    def criteria(self) -> list[str]:
        return [BUILDS, *self.trials, *self.calls, *[OUTPUT] * (OUTPUT in self.run), *self.budgets,
                *self.communication]

    def arguments(self, pes: int) -> list[str]:
        return [beside(self.folder, word.replace("{pes}", str(pes)))
                for word in shlex.split(self.run.get("args", ""))]

    def file(self, key: str, pes: int) -> Path | None:
        return self.folder / self.run[key].replace("{pes}", str(pes)) if key in self.run else None


def beside(folder: Path, word: str) -> str:
    """A word that names a file of the lesson, alone or after "--option=", gets its whole path."""
    option, equals, name = word.rpartition("=") if word.startswith("-") else ("", "", word)
    return f"{option}{equals}{folder / name}" if name and (folder / name).is_file() else word


def listed(words: list[str] | tuple[str, ...]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def read_settings(path: Path) -> dict[str, dict[str, str]]:
    misnamed = [each for each in path.parent.iterdir()
                if re.fullmatch(r"lessons?\.ini\..*|lessons?\.ini", each.name, re.IGNORECASE)]
    if misnamed and not path.exists():
        raise ValueError(f"there is no such file. If {misnamed[0].name} is meant, rename it.")
    parser = configparser.ConfigParser(interpolation=None, inline_comment_prefixes=("#", ";"),
                                       default_section="\0")
    if misnamed:
        parser.read_string(path.read_text(encoding="utf-8-sig"), path.name)
    settings: dict[str, dict[str, str]] = {name: {} for name in SECTIONS}
    for section in parser.sections():
        if section.strip().lower() not in settings:
            raise ValueError(f"there is no section [{section}]. The sections are "
                             f"{listed([f'[{name}]' for name in SECTIONS])}.")
        settings[section.strip().lower()].update({key: re.sub(r'^"([^"]*)"$', r"\1", value)
                                                  for key, value in parser[section].items()})
    for section, pairs in settings.items():
        for key, value in pairs.items():
            if section == "lesson" and key not in LESSON_KEYS:
                raise ValueError(f'"{key}" is not a key of [lesson]. Its keys are '
                                 f"{listed(LESSON_KEYS)}.")
            if not value:
                raise ValueError(f'"{key}" needs a value.')
            if "\n" in value:
                raise ValueError(f'the line after "{key}" is indented more deeply, which would '
                                 "make it part of the value.")
    return settings


def read_budget(folder: Path, name: str, text: str) -> Budget:
    found = re.fullmatch(r"((\d+\.?\d*|\.\d+)\s*(\w+))\s+on\s+(.+)", text, re.IGNORECASE)
    if not found or found[3].lower() not in NANOSECONDS:
        raise ValueError(f'"{name}" needs a time and a network, such as 5 ms on ethernet-10g, '
                         f'not "{text}".')
    return Budget(float(found[2]) * NANOSECONDS[found[3].lower()], found[1],
                  beside(folder, found[4]))


def read_points(name: str, text: str) -> float:
    if not re.fullmatch(r"\d+\.?\d*|\.\d+", text) or not math.isfinite(float(text)):
        raise ValueError(f'"{name}" needs a number of points, such as 2 or 0.5, not "{text}".')
    return float(text)


def require_consistent(lesson: Lesson) -> None:
    for name in lesson.points:
        if name not in lesson.criteria():
            raise ValueError(f'[points] names "{name}", but the criteria are '
                             f"{listed([repr(each) for each in lesson.criteria()])}.")
        if lesson.criteria().count(name) > 1:
            raise ValueError(f'two criteria are called "{name}".')
    if lesson.run.get("order", "any").lower() not in ("any", "exact"):
        raise ValueError(f'order is "any" or "exact", not "{lesson.run["order"]}".')
    for name, condition in lesson.communication.items():
        require_condition(name, condition, lesson.pe_counts)
    for pes in lesson.pe_counts:
        lesson.arguments(pes)
        for key in ("input", OUTPUT):
            if (path := lesson.file(key, pes)) and not path.is_file():
                raise ValueError(f"{key} must name a file, and there is no {path}.")


def read(folder: Path, handle: str) -> Lesson:
    for name in ("README.md", "check.c"):
        if not (folder / name).is_file():
            raise UsageError(f"{folder} is not a lesson: it lacks {name}.")
    heading = (folder / "README.md").read_text(encoding="utf-8-sig", errors="replace")
    try:
        settings = read_settings(folder / "lesson.ini")
        written = settings["lesson"].pop("pes", "2 3 5")
        counts = written.replace(",", " ").split()
        if not counts or not all(count.isdecimal() and 0 < int(count) <= 256 for count in counts):
            raise ValueError(f'pes needs numbers from 1 to 256, not "{written}".')
        trials = {**settings["trials"], **{name: options for name, options in USUAL_TRIALS.items()
                                           if name not in settings["trials"]}}
        lesson = Lesson(
            folder, handle, heading.partition("\n")[0].strip("# "), [*map(int, counts)],
            {name: [beside(folder, word) for word in shlex.split(options)]
             for name, options in trials.items()},
            {name: re.compile(routines) for name, routines in settings["calls"].items()},
            settings["communication"],
            {name: read_budget(folder, name, text) for name, text in settings["budgets"].items()},
            {name: read_points(name, text) for name, text in settings["points"].items()},
            settings["lesson"])
        require_consistent(lesson)
        return lesson
    except (configparser.Error, re.error, ValueError) as error:
        raise UsageError(f"{folder / 'lesson.ini'}: {error}") from error


def built_in(installation: Installation) -> list[Lesson]:
    return [read(folder, folder.name[:2])
            for folder in sorted(installation.tutorial.glob("[0-9][0-9]-*"))]


def choose(installation: Installation, word: str) -> Lesson:
    folder = Path(word).resolve()
    is_folder = (folder / "check.c").exists() or (folder.is_dir() and not word.isdecimal())
    for lesson in built_in(installation):
        if folder == lesson.folder or (not is_folder and (
                word.zfill(2) == lesson.handle or folder.name == lesson.folder.name)):
            return lesson
    if is_folder:
        return read(folder, str(folder))
    raise UsageError(f"There is no lesson {word}. Run {installation.command} to list them.")
