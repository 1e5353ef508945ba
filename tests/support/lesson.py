"""Holds one lesson's text and programs together. Usage: lesson.py DIRECTORY"""

import json
import re
import subprocess
import sys
from pathlib import Path

lesson = Path(sys.argv[1]).resolve()
root = lesson.parents[2]
readme, starter, solution = ((lesson / name).read_text(encoding="utf-8")
                             for name in ("README.md", "starter.c", "solution.c"))


def run(*command):
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def blocks(language):
    return "".join(re.findall(rf"```{language}\n(.*?)```", readme, re.DOTALL)).splitlines()


def squeeze(text):
    return "".join(text.split())


built = run("oshcc", "-Wall", "-Wextra", "-Werror", "-fsyntax-only", lesson / "starter.c")
assert built.returncode == 0, built.stdout
failed = run(root / "tools/learn", lesson.name[:2], lesson / "starter.c")
assert failed.returncode == 1 and blocks("text"), failed.stdout
for words in blocks("text"):
    assert words in failed.stdout, f"{words!r} is not in:\n{failed.stdout}"
assert lesson.name[:2] != "11" or "the predicted time on" in failed.stdout, failed.stdout
passed = run(root / "tools/learn", lesson.name[:2], lesson / "solution.c")
assert passed.returncode == 0, passed.stdout

# The verdict does not rest on what the answer says of itself.
Path("wrong").mkdir()
answers = re.findall(r"ANSWERS\((\w+)\)", (lesson / "check.c").read_text(encoding="utf-8"))
solutions = {other.name: (other / "solution.c").read_text(encoding="utf-8")
             for other in sorted(lesson.parent.glob("[0-9]*")) if other != lesson}
# All that lack a variable which the check reads fail in the same way, so the first stands for them.
others = {name: text for number, (name, text) in enumerate(solutions.items())
          if not number or all(answer in text for answer in answers)}
silent = starter.replace("expect.h>", "expect.h>\n#define expect(...)")
# Each line there is a lesson's number, and a script for sed that makes its solution a lazy one.
lazy = [line[3:] for line in (root / "tests/tools/lazy-answers.txt").read_text().splitlines()
        if line.startswith(lesson.name[:2])]
assert lazy
for number, script in enumerate(lazy):
    others[f"lazy-{number}"] = run("sed", script, lesson / "solution.c").stdout
    assert others[f"lazy-{number}"] != solution, script
for name, text in {"empty": "int main(void) { return 0; }", "silent": silent, **others}.items():
    Path("wrong", name + ".c").write_text(text, encoding="utf-8")
graded = run(root / "tools/learn", lesson.name[:2], "--grade", "wrong", "--json", "grades")
results = json.loads(Path("grades").read_bytes())["results"]
assert [result["verdict"] for result in results] == ["fail"] * (len(others) + 2), graded.stdout
assert not any("lazy" in each["file"] and "not build" in each["reason"]
               for each in results), results

known = starter + solution + run("oshrun", "--help=all").stdout + run("oshcc", "--help").stdout
prose = re.sub(r"```.*?```", "", readme, flags=re.DOTALL)
for name in re.findall(r"`([^`]+)`", prose):
    whole_word = rf"(?<!\w){re.escape(name)}(?!\w)"
    assert name == f"tools/learn {lesson.name[:2]}" or re.search(whole_word, known), name
for line in blocks("c"):
    assert squeeze(line) in squeeze(starter + solution), line
for path in re.findall(r"docs/\S+\.c", readme):
    assert (root / path).exists(), path

# The learner is told of every routine that the solution adds.
for name in set(re.findall(r"shmemx?_\w+", solution)) - set(re.findall(r"shmemx?_\w+", starter)):
    assert name in readme, f"the text does not mention {name}"
for name in answers:
    assert f"`{name}`" in readme, f"the text does not say that the check reads {name}"
assert "TODO" in starter and "TODO" not in solution
