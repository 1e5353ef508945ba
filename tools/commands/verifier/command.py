"""The command, from its words to its status."""

import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from verifier.building import build
from verifier.checking import Checker, show_progress
from verifier.jobs import Runner
from verifier.reports import write_reports
from verifier.request import HELP, Request, UsageError, parse
from verifier.verdict import STATUSES, Verdict
from verifier.words import tell

USAGE = 2


def verify(request: Request, bin_dir: Path) -> Verdict:
    """The folder stays after a failure, for the command that repeats it."""
    folder, verdict = Path(tempfile.mkdtemp(prefix="oshverify-")), None
    try:
        show_progress("oshverify: building")
        variants = build(request, bin_dir, folder)
        verdict = Checker(request, Runner(request, bin_dir, folder), variants).check()
        return verdict
    finally:
        show_progress("")
        if not (verdict and verdict.failure):
            shutil.rmtree(folder, ignore_errors=True)


def main(bin_dir: Path, setup: Path | None = None) -> int:
    """`setup` is the script that builds a checkout."""
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    try:
        request = parse(sys.argv[1:])
        if request.question == "help":
            print(HELP)
            return 0
        if setup and subprocess.run([setup], check=False).returncode:
            return USAGE
        if request.question:
            told = subprocess.check_output([bin_dir / "oshrun", "--version"], text=True)
            print(told.replace("oshrun", "oshverify"), end="")
            return 0
        verdict = verify(request, bin_dir)
        sys.stdout.buffer.write(f"{tell(verdict)}\n".encode(errors="replace"))
        sys.stdout.flush()
        write_reports(request.reports, verdict)
        return STATUSES[verdict.word()]
    except (UsageError, OSError) as error:
        print(f"oshverify: error: {error}", file=sys.stderr)
        return USAGE
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
