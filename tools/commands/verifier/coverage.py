"""Finds the lines that call SHMEM and never ran."""

import os
import re
import subprocess
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from verifier.findings import Remark
from verifier.verdict import Verdict

ROUTINE = r"(?:solo_)?((?:shmemx?_|f08_|shp)\w+?)_?"
CALL = re.compile(rf"\t(?:addr32 )?(?:callq?|bl)\s.*<{ROUTINE}@[^>]*>\n(?= *([0-9a-f]+):)")
PLACE_OR_RELOCATION = re.compile(rf"^(?:(/.*):([1-9][0-9]*)|\t+[0-9a-f]+: R_\w+\t{ROUTINE}\b)",
                                 re.MULTILINE)
# These move nothing and order nothing, so oshrun does not list their calls.
LOCAL = re.compile(r"init|_pe$|_pes$|query|info_|accessible|_ptr$|pcontrol|_get_(config|team)"
                   r"|global_exit|wtime|session|launcher_path|cache|udcflush|_handles_")

# A file, a line, a routine, and the last byte before the return address, as oshrun names a call.
Site = tuple[str, int, str, int]


def output_of(command: list[str | Path], words: str = "") -> str:
    return subprocess.run(command, input=words, capture_output=True, text=True, errors="replace",
                          check=True).stdout


def is_the_programs(file: str) -> bool:
    return os.path.isfile(file) and not re.search(
        r"^/usr/include/|/include/(.*/)?(mpp/|shmem/|shmem(x|_gtest|_criterion|_expect)?\.h)", file)


def sites_in_archive(archive: Path) -> list[Site]:
    """A member that no program has linked cannot have run."""
    sites, place = [], ("", 0)
    for file, line, routine in PLACE_OR_RELOCATION.findall(output_of(
            ["objdump", "--disassemble", "--line-numbers", "--reloc", archive])):
        if file:
            place = (file, int(line))
        elif not LOCAL.search(routine) and is_the_programs(place[0]) and routine not in defined(
                archive):
            sites.append((*place, routine.replace("f08_", "shmem_"), 0))
    return sites


@cache
def defined(module: Path) -> set[str]:
    """A program's own functions may have names like ours."""
    dynamic = ["--dynamic"] * (module.suffix != ".a")
    return set(output_of(["nm", "--defined-only", *dynamic, module]).split())


def sites_in(module: Path) -> list[Site]:
    if module.suffix == ".a":
        return sites_in_archive(module)
    listing = output_of(["objdump", "--disassemble", "--no-show-raw-insn", module])
    calls = [(int(following, 16) - 1, routine.replace("f08_", "shmem_"))
             for routine, following in CALL.findall(listing)
             if not LOCAL.search(routine) and routine not in defined(module)]
    described = output_of(["addr2line", "--inlines", "--addresses", "--exe", module],
                          "".join(f"{address:x}\n" for address, _ in calls))
    sites = []
    for (address, routine), frames in zip(calls, re.split(r"^0x.*\n", described, flags=re.M)[1:]):
        places = re.findall(r"^(.*):([1-9][0-9]*)", frames, re.MULTILINE)
        if place := next((each for each in places if is_the_programs(each[0])), None):
            sites.append((place[0], int(place[1]), routine, address))
    return sites


def modules_of(program: Path) -> list[Path]:
    """The program, and those of its libraries that call SHMEM."""
    listed = subprocess.run(["ldd", program], capture_output=True, text=True, errors="replace",
                            check=False).stdout
    libraries = [Path(path) for path in re.findall(r"=> (/.*) \(0x", listed)]
    return [module for module in [program, *libraries]
            if listed and "libsoloshmem" not in module.resolve().name
            and b"libsoloshmem.so" in module.read_bytes()]


def list_lines_never_run(verdict: Verdict, modules: Iterable[Path],
                         read_sites: Callable[[Path], list[Site]] = sites_in) -> None:
    """A run that has not come to its end says nothing of its calls."""
    if verdict.failures() or any(result.word() == "incomplete" and not any(
            check.schedules for check in result.checks) for result in verdict.results):
        return
    made = {(os.path.realpath(module), address) for result in verdict.results
            for module, addresses in result.calls.items() for address in addresses}
    paths = sorted({module.resolve() for module in modules})
    try:
        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
            listings = list(pool.map(read_sites, paths))
    except (OSError, subprocess.CalledProcessError) as error:
        verdict.never_run = None
        verdict.gaps.append(f"the lines that never ran could not be listed: {error}")
        return
    routines: dict[tuple[Path, int], str] = {}
    have_run, here = set(), Path.cwd()
    for module, sites in zip(paths, listings):
        for file, line, routine, address in sites:
            place = (Path(os.path.normpath(file)), line)
            routines.setdefault(place, routine)
            if (str(module), address) in made:
                have_run.add(place)
    verdict.never_run = [
        Remark(routine, str(file.relative_to(here) if file.is_relative_to(here) else file), line)
        for (file, line), routine in sorted(routines.items()) if (file, line) not in have_run]
