"""Finds lessons, and reads what they ask of an answer."""

import configparser
import re
import shlex
from dataclasses import dataclass
from pathlib import Path

USUAL_TRIALS = {"under the checkers": "--races --check=strict --stats",
                "on an awkward network": "--chaos=1 --repeat 3"}


class UsageError(Exception):
    """The command cannot go on, through no fault of an answer."""


@dataclass(frozen=True)
class Installation:
    command: str  # as the user would type it
    bin_dir: Path
    tutorial: Path
    setup: Path | None = None  # in a checkout, the script that builds


@dataclass(frozen=True)
class Lesson:
    folder: Path
    handle: str  # what names it on the command line
    title: str
    pe_counts: list[int]
    trials: dict[str, list[str]]  # by description, oshrun's options
    calls: dict[str, re.Pattern[str]]  # by description, routines that the job must call


def read_settings(path: Path) -> dict[str, dict[str, str]]:
    parser = configparser.ConfigParser(interpolation=None, inline_comment_prefixes=("#", ";"))
    parser.read(path, encoding="utf-8-sig")
    settings: dict[str, dict[str, str]] = {"lesson": {}, "calls": {}, "trials": {}}
    for section in parser.sections():
        if section.strip().lower() not in settings:
            raise ValueError(f"[{section}] is none of [lesson], [calls] and [trials]")
        settings[section.strip().lower()].update({key: re.sub(r'^"([^"]*)"$', r"\1", value)
                                                  for key, value in parser[section].items()})
    for section, pairs in settings.items():
        for key, value in pairs.items():
            if section == "lesson" and key != "pes":
                raise ValueError(f"[lesson] has only pes, not {key}")
            if not value or "\n" in value:
                raise ValueError(f"{key} needs a value, and the line after it no deeper indent")
    return settings


def read(folder: Path, handle: str) -> Lesson:
    for name in ("README.md", "check.c"):
        if not (folder / name).is_file():
            raise UsageError(f"{folder} is no lesson: it lacks {name}.")
    heading = (folder / "README.md").read_text(encoding="utf-8-sig", errors="replace")
    try:
        settings = read_settings(folder / "lesson.ini")
        counts = settings["lesson"].get("pes", "2 3 5").replace(",", " ").split()
        if not counts or not all(count.isdecimal() and 0 < int(count) <= 256 for count in counts):
            raise ValueError(f"pes needs numbers from 1 to 256, not {settings['lesson']['pes']}")
        trials = {**settings["trials"], **{name: options for name, options in USUAL_TRIALS.items()
                                           if name not in settings["trials"]}}
        return Lesson(folder, handle, heading.partition("\n")[0].strip("# "), [*map(int, counts)],
                      {name: shlex.split(options) for name, options in trials.items()},
                      {name: re.compile(routines) for name, routines in settings["calls"].items()})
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
