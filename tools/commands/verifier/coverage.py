"""Finds the lines that call SHMEM and never ran."""

import re
import subprocess
from collections import defaultdict
from pathlib import Path

from verifier.findings import Remark

CALL = re.compile(r"\t(?:addr32 )?(?:callq?|bl)\s.*<(?:solo_)?((?:shmemx?_|f08_|shp)\w+?)_?@"
                  r"[^>]*>\n(?= *([0-9a-f]+):)")
# These move nothing and order nothing, so oshrun does not list their calls.
LOCAL = re.compile(r"init|_pe$|_pes$|query|info_|accessible|_ptr$|pcontrol|_get_(config|team)"
                   r"|global_exit|wtime|session|launcher_path|cache|udcflush")


def output_of(command: list[str | Path], words: str = "") -> str:
    return subprocess.run(command, input=words, capture_output=True, text=True, errors="replace",
                          check=True).stdout


def is_the_programs(file: str) -> bool:
    return Path(file).is_file() and not re.search(r"^/usr/include/|/include/(.*/)?shmem", file)


def lines_never_run(program: Path, calls_made: set[int]) -> list[Remark]:
    """oshrun names a call by the last byte before its return address. Raises OSError or
    CalledProcessError if binutils cannot read the program."""
    listing = output_of(["objdump", "--disassemble", "--no-show-raw-insn", program])
    calls = [(int(following, 16) - 1, routine.replace("f08_", "shmem_"))
             for routine, following in CALL.findall(listing) if not LOCAL.search(routine)]
    described = output_of(["addr2line", "--inlines", "--addresses", "--exe", program],
                          "".join(f"{address:x}\n" for address, _ in calls))
    by_line = defaultdict(list)
    for (address, routine), frames in zip(calls, re.split(r"^0x.*\n", described, flags=re.M)[1:]):
        places = re.findall(r"^(.*):([1-9][0-9]*)", frames, re.MULTILINE)
        if place := next((each for each in places if is_the_programs(each[0])), None):
            by_line[place[0], int(place[1])].append((address, routine))
    here = Path.cwd()
    return [Remark(made[0][1], str(Path(file).relative_to(here) if Path(file).is_relative_to(here)
                                   else file), line)
            for (file, line), made in sorted(by_line.items())
            if not any(address in calls_made for address, _ in made)]
