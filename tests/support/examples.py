"""Runs the examples of one chapter of the reference under the checkers, and then each with its
usual mistake. Usage: examples.py CHAPTER"""

import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "tools/spec"))
from reference.contents import CHAPTERS, example, mistake, routines_in  # noqa: E402

HEADERS = "".join(f"#include <{name}.h>\n" for name in ("assert", "shmemx", "stdio", "stdlib"))
START = ("shmem_init(); __attribute__((unused)) int me = shmem_my_pe(), npes = shmem_n_pes(), "
         "left = (me + npes - 1) % npes, right = (me + 1) % npes;")


def build(body, starts_itself, *flags):
    body = body if starts_itself else f"{START}\n{body}\nshmem_finalize();"
    Path("example.c").write_text(f"{HEADERS}int main(void) {{\n{body}\n}}\n")
    subprocess.run(["oshcc", *flags, "example.c", "-o", "example"], check=True)


def run(*options):
    return subprocess.run(["oshrun", "--timeout", "100", *options, "./example"], text=True,
                          capture_output=True)


for entry in CHAPTERS[sys.argv[1]][1]:
    text = example(entry)
    starts_itself = "shmem_init" in text or "start_pes" in text
    assert any(routine.name + "(" in text for routine in routines_in(entry)), entry.name
    build(text, starts_itself, "--races", "-Wall", "-Werror")
    for options in ("-np 2 --races --check=strict", "-np 5 --races --check=strict",
                    "-np 4 --chaos=1 --nodes 2"):
        done = run(*options.split())
        complaints = [line for line in done.stderr.splitlines() if "chaos seed" not in line]
        assert done.returncode == 0 and not complaints, f"{entry.name}, {options}:\n{done.stderr}"
    if not entry.mistake.finding:
        continue
    assert entry.mistake.change[0] in text, entry.name
    tool = ["--races"] * ("--races" in mistake(entry))
    # Its assertions still read memory, but do not end the job before the finding does.
    wrong = text.replace(*entry.mistake.change, 1).replace("assert(", "(volatile int){0} = (")
    build(wrong, starts_itself, "-w", *tool)
    said = run("-np", "3", "--check", *tool).stderr
    assert f": {entry.mistake.finding}: " in said, f"{entry.name}'s mistake gives:\n{said}"
