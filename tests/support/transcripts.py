"""Runs the commands that a page of the manual shows. Usage: transcripts.py PAGE

A block that opens with "```c NAME" is a file, and so is each of docs/examples. In a "```console"
block, a line that starts with "$ " is a command. The lines after it must be among those that it
prints, in that order, but times, shares and speed-ups may differ."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

MEASURED = re.compile(r"[\d.]+( [num]?s\b|%|x\b)")


def normal(line):
    return " ".join(MEASURED.sub("#", line).split())


page = Path(sys.argv[1]).read_text(encoding="utf-8")
for example in (Path(__file__).parents[2] / "docs/examples").glob("*.c"):
    shutil.copy(example, ".")
shutil.copytree(Path(__file__).parents[2] / "docs/examples/project", "project")
for name, text in re.findall(r"^```\w+ (\S+)\n(.*?)^```", page, re.DOTALL | re.MULTILINE):
    if Path(name).exists():
        assert Path(name).read_text() == text, f"docs/examples/{name} differs from the page"
    Path(name).write_text(text)

for block in re.findall(r"^```console\n(.*?)^```", page, re.DOTALL | re.MULTILINE):
    for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, *shown = step.splitlines()
        done = subprocess.run(f'export TMPDIR="$PWD" XDG_CACHE_HOME="$PWD/cache"; {command}',
                              shell=True, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        should_fail = any(re.search("error: |likely fix", line) for line in shown)
        assert bool(done.returncode) == should_fail, f"{command}: {done.returncode}\n{done.stdout}"
        printed = map(normal, done.stdout.splitlines())
        for line in shown:
            assert line == "..." or normal(line) in printed, f"{line}\nis not in:\n{done.stdout}"
