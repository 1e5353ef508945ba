"""Prints the different outcomes of a search's runs. Usage: outcomes.py FILE

Each PE of each run has added a line to the file: its process group, its number, the count of PEs,
and what it saw. Runs that go on side by side have different groups."""

import sys


def outcomes_in(text):
    found, runs = set(), {}
    for line in text.splitlines():
        group, pe, npes, seen = line.split(" ", 3)
        run = runs.setdefault(group, {})
        run[int(pe)] = seen
        if len(run) == int(npes):
            found.add("".join(run[pe] for pe in sorted(runs.pop(group))))
    return found


if __name__ == "__main__":
    with open(sys.argv[1]) as file:
        print(*sorted(outcomes_in(file.read())), sep="\n")
