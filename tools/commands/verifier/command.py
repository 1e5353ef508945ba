"""The command, from its words to its status."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from verifier.building import RECORDER_VARIABLE
from verifier.programs import run_as_test, verify_program
from verifier.project.cache import clear_cache
from verifier.project.systems import recognise
from verifier.project.verifying import verify_project
from verifier.reports import replace_earlier_reports, write_reports
from verifier.request import HELP, Request, UsageError, parse, require_safe_reports, require_whole
from verifier.verdict import STATUSES, Verdict
from verifier.words import tell


def say(descriptor: int, text: str) -> None:
    """The status must tell the verdict even if nobody reads this."""
    with suppress(OSError), open(descriptor, "wb", closefd=False) as stream:
        stream.write(f"{text}\n".encode(errors="replace"))


def fill_standard_descriptors() -> None:
    """Otherwise a file that we open could take the place of one."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)


def answer(request: Request, bin_dir: Path, setup: Path | None) -> int:
    if request.question == "help":
        say(1, HELP)
        return 0
    if request.mistake:
        raise UsageError(request.mistake)
    if request.question == "clear-cache":
        say(1, clear_cache())
        return 0
    if not request.question:
        require_whole(request)
        require_safe_reports(request)
    if request.folder and not request.question:
        recognise(request.folder.resolve(), bool(request.run_command))
    if setup and subprocess.run([setup], check=False).returncode:
        raise UsageError("SoloSHMEM does not build")
    if request.question:
        told = subprocess.check_output([bin_dir / "oshrun", "--version"], text=True)
        say(1, told.replace("oshrun", "oshverify").rstrip())
        return 0
    if RECORDER_VARIABLE in os.environ and not request.folder:
        return run_as_test(request, bin_dir)
    replace_earlier_reports(request.reports, Verdict("", error="oshverify has not finished"))
    try:
        verdict = (verify_project(request, bin_dir, lambda text: say(1, text)) if request.folder
                   else verify_program(request, bin_dir))
    except (UsageError, OSError) as error:
        named = request.folder or request.script or request.program or request.sources[0]
        verdict = Verdict(named.absolute().stem, error=str(error))
    say(2 if verdict.error else 1, tell(verdict))
    write_reports(request.reports, verdict)
    return STATUSES[verdict.word()]


def main(bin_dir: Path, setup: Path | None = None) -> int:
    """`setup` is the script that builds a checkout."""
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    fill_standard_descriptors()
    request = parse(sys.argv[1:])
    try:
        return answer(request, bin_dir, setup)
    except (UsageError, OSError) as error:
        verdict = Verdict("", error=str(error))
        say(2, tell(verdict))
        with suppress(OSError):
            replace_earlier_reports(request.reports, verdict)
        return STATUSES[verdict.word()]
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
