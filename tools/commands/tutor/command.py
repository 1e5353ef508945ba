"""The command line."""

import argparse
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from tutor import grading, lessons
from tutor.build import Fault, compile_check
from tutor.exports import Workshop
from tutor.lessons import Installation, Lesson, UsageError
from tutor.limits import Limits
from tutor.marking import Marker
from tutor.submissions import Submission, submission_named

ENDING_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
USAGE = """
  %(prog)s                             lists the lessons
  %(prog)s LESSON [FILE]               says what is wrong with your exercise, or FILE
  %(prog)s LESSON [FILE] -- OPTION...  runs it once, with these options of oshrun
  %(prog)s LESSON --grade FOLDER       marks every submission in the folder or zip file"""


def positive(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) <= 1 << 20:
        raise argparse.ArgumentTypeError(f"{text} is no whole number from 1 to {1 << 20}")
    return int(text)


def parse(installation: Installation, words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(installation.command, USAGE, epilog=grading.WARNING)
    add = parser.add_argument
    add("lesson", nargs="?", metavar="LESSON", help="a number, or the folder of your own lesson")
    add("file", nargs="?", metavar="FILE", type=Path)
    add("--grade", metavar="FOLDER", type=Path)
    add("--csv", metavar="FILE", type=Path, help="write the grades there too")
    add("--json", metavar="FILE", type=Path, help="likewise")
    add("--gradescope", metavar="FILE", type=Path,
        help="write the mark of one submission there, as Gradescope's results.json")
    add("--jobs", metavar="N", type=positive, default=len(os.sched_getaffinity(0)),
        help="how many to grade at once (%(default)s)")
    for name, unit, default, scope in (("time", "SECONDS", Limits.seconds, "run"),
                                       ("memory", "MIB", Limits.memory_mib, "PE"),
                                       ("output", "KIB", Limits.output_kib, "run")):
        add(f"--{name}-limit", metavar=unit, type=positive, default=default,
            help=f"for each {scope} (%(default)s)")
    chosen = parser.parse_intermixed_args(words)
    if chosen.grade and (chosen.file or not chosen.lesson):
        parser.error("--grade takes a lesson and a folder, and no file")
    if (chosen.csv or chosen.json) and not chosen.grade:
        parser.error("--csv and --json go with --grade")
    if chosen.gradescope and not chosen.file:
        parser.error("--gradescope takes a lesson and one submission, which is a file or a folder")
    return chosen


def exercise_for(installation: Installation, lesson: Lesson) -> Path:
    """Outside a checkout the lesson's folder is not the learner's to write in."""
    is_ours = installation.setup and lesson.folder.parent == installation.tutorial
    exercise = lesson.folder / "exercise.c" if is_ours else Path(f"{lesson.folder.name}.c")
    if not exercise.exists():
        shutil.copyfile(lesson.folder / "starter.c", exercise)
    return exercise


def explain(marker: Marker, submission: Submission, fault: Fault) -> int:
    print(f"{fault.details}\n{'' if fault.reason in fault.details else fault.reason}".strip())
    if fault.options:
        print(f"To repeat it:\n  {marker.repeat_command(submission, fault)}")
    return 1


def teach(marker: Marker, submission: Submission, gradescope: Path | None) -> int:
    lesson, ours = marker.lesson, lessons.built_in(marker.installation)
    print(f"Lesson {lesson.handle}: {lesson.title}" if lesson in ours else lesson.title)
    print(f"Read {os.path.relpath(lesson.folder / 'README.md')}, and edit "
          f"{os.path.relpath(submission.path)}.\n", flush=True)
    mark = marker.mark(submission, print)
    if gradescope:
        grading.write_gradescope(gradescope, mark)
    for each in mark.criteria if lesson.points else []:
        print(f"{each.points:g} of {each.max_points:g} points: {each.name}")
    if mark.fault:
        return explain(marker, submission, mark.fault)
    following = ours[ours.index(lesson) + 1:] if lesson in ours else []
    print("Well done." + (f" Next: {marker.installation.command} {following[0].handle}" if following
                          else " That was the last lesson." * (lesson in ours)))
    return 0


def obey(installation: Installation, words: list[str], scratch: Path) -> int:
    split = words.index("--") if "--" in words else len(words)
    chosen = parse(installation, words[:split])
    if not chosen.lesson:
        for lesson in lessons.built_in(installation):
            print(f"{lesson.handle}  {lesson.title}")
        print(f"\nStart with: {installation.command} 01")
        return 0
    lesson = lessons.choose(installation, chosen.lesson)
    workshop = Workshop(scratch)
    submission = submission_named(chosen.file, workshop) if chosen.file else None
    if installation.setup and subprocess.run([installation.setup], check=False).returncode:
        return 2
    for path in (chosen.csv, chosen.json, chosen.gradescope):
        if path:
            grading.require_writable(path)
    marker = Marker(installation, lesson, compile_check(installation, lesson, scratch),
                    Limits(chosen.time_limit, chosen.memory_limit, chosen.output_limit))
    if lesson not in lessons.built_in(installation):
        marker.require_sound_lesson(tries_solution=bool(chosen.grade or chosen.gradescope))
    if chosen.grade:
        return grading.grade(marker, chosen.grade, workshop, chosen.jobs, chosen.csv, chosen.json)
    submission = submission or submission_named(exercise_for(installation, lesson), workshop)
    if split == len(words):
        return teach(marker, submission, chosen.gradescope)
    result = marker.run_once(submission, words[split + 1:])
    return explain(marker, submission, result) if isinstance(result, Fault) else result


def stop(number: int, _: object) -> None:
    """Only the first signal counts, so that a second cannot cut the cleaning up short."""
    for each in ENDING_SIGNALS:
        signal.signal(each, signal.SIG_IGN)
    raise KeyboardInterrupt(number)


def main(installation: Installation) -> int:
    for each in ENDING_SIGNALS:
        if each != signal.SIGHUP or signal.getsignal(each) != signal.SIG_IGN:
            signal.signal(each, stop)
    try:
        with tempfile.TemporaryDirectory() as scratch:
            return obey(installation, sys.argv[1:], Path(scratch))
    except (UsageError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
