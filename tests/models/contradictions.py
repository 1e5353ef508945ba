"""Looks for a random schedule that contradicts a proof.

Usage: contradictions.py FIRST_SEED LAST_SEED
Each seed makes a tiny program for tests/programs/standalone/families.c. If the complete search
covers it, no random schedule may fail or have another outcome, with or without the checkers."""

import json
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from outcomes import outcomes_in  # noqa: E402

# These need not hold for a racy program, so a search that names one has promised nothing.
EXCUSES = {"warnings", "unseen-accesses"}
RANDOM_SEARCHES = (["--races", "families-races"], ["families-races"], ["families"])


class Program:
    """It is made of idioms, each of which may lack a part that it needs."""

    def __init__(self, seed):
        self.draw = random.Random(seed)
        self.npes = self.draw.choice([2, 2, 3])
        self.threads = [[] for _ in range(2 * self.npes)]
        idioms = [self.message, self.message, self.signals, self.counter, self.collective,
                  self.collective, self.atomics, self.locks, self.two_threads, self.files,
                  self.anything]
        for _ in range(self.draw.choice([1, 2, 2, 3])):
            self.draw.choice(idioms)()

    def add(self, pe, letter, word=0, target=0, value=1, thread=0):
        if letter != " ":
            self.threads[2 * pe + thread].append(f"{letter}{word}{target}{value}")

    def one_of(self, letters):
        return self.draw.choice(letters)

    def pe(self):
        return self.draw.randrange(self.npes)

    def word(self):
        return self.draw.randrange(2)

    def senders_to(self, receiver):
        others = [pe for pe in range(self.npes) if pe != receiver]
        return [self.draw.choice(others) for _ in range(self.draw.randint(1, 2))]

    def message(self):
        receiver = self.pe()
        senders = self.senders_to(receiver)
        flags = [self.word() for _ in senders]
        for word, (sender, flag) in enumerate(zip(senders, flags)):
            self.add(sender, self.one_of("pppk"), word, receiver, 1 + word)
            self.add(sender, self.one_of("fffqK "))
            self.add(sender, self.one_of("sssaxi"), flag, receiver, self.draw.randint(1, 2))
        self.add(receiver, self.one_of("wwzcCYYZehH" + "y" * (len(set(flags)) == 2)), flags[0],
                 receiver)
        self.add(receiver, self.one_of("LLg "), self.word(), receiver)

    def signals(self):
        receiver = self.pe()
        senders = self.senders_to(receiver)
        for word, sender in enumerate(senders):
            self.add(sender, "S", word, receiver, 1 + word)
            self.add(sender, self.one_of("f "))
        self.add(receiver, self.one_of("WV"), value=self.draw.randint(1, len(senders)))
        self.add(receiver, self.one_of("LL "), self.word())

    def counter(self):
        receiver = self.pe()
        senders = self.senders_to(receiver)
        for word, sender in enumerate(senders):
            self.add(sender, "p", word, receiver, 2)
            self.add(sender, self.one_of("ffq"))
            self.add(sender, "a", 0, receiver, self.draw.choice([1, 1, 1 + word]))
        self.add(receiver, self.one_of("wzcCZhH"), 0, receiver,
                 self.draw.randint(1, len(senders)))
        self.add(receiver, self.one_of("L "), self.word())

    def collective(self):
        letter, root, value = self.one_of("bnBAGOXREt"), self.pe(), self.draw.randint(1, 3)
        if self.draw.random() < 0.6:
            self.add(self.pe(), self.one_of("xxpsT"), self.word(), self.pe())
        for pe in range(self.npes):
            self.add(pe, letter, 0, root, value)
        self.add(self.pe(), self.one_of("DDFFL"), self.word(), self.pe())

    def atomics(self):
        target = self.pe()
        for _ in range(3):
            self.add(self.pe(), self.one_of("saxFfuuUU"), self.word(), target,
                     self.draw.randint(1, 2))

    def locks(self):
        word, target, kinds = self.word(), self.pe(), self.one_of(["lllg", "lJJg", "jjjjjg"])
        for pe in self.draw.sample(range(self.npes), 2):
            self.add(pe, self.one_of(kinds), word, target, self.one_of([0, 1, 1]))

    def two_threads(self):
        pe, word = self.pe(), self.word()
        for thread in (0, 1):
            self.add(pe, self.one_of("mmmTxF"), word, self.pe(), 1 + thread, thread)

    def files(self):
        self.add(self.pe(), "o", value=self.draw.randint(1, 2))
        if self.draw.random() < 0.5:
            self.collective()
        self.add(self.pe(), self.one_of("rro"))

    def anything(self):
        self.add(self.pe(), self.one_of("pkigLTDsaxFcCSfqK"), self.word(), self.pe())

    def words(self):
        return ["".join(calls) for calls in self.threads]


def search(program, folder, *options):
    """Returns its status, what it has said, and the outcomes of its runs."""
    command = ["oshrun", "-np", str(program.npes), *options, *program.words()]
    done = subprocess.run(["sh", "-c", ': >outcomes; "$@" 9>>outcomes', "sh", *command],
                          cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert done.returncode in (0, 70, 75), f"{command}:\n{done.stderr}"
    return done.returncode, done.stderr, outcomes_in((folder / "outcomes").read_text())


def judge(seed, folder):
    program = Program(seed)
    status, _, allowed = search(program, folder, "--explore=all", "--explore-time=2", "--races",
                                "--check-json=found", "families-races")
    if status:
        return "failed" if status == 70 else "incomplete"
    claim = json.loads((folder / "found").read_text())["search"]["claim"]
    if EXCUSES & {each["what"] for each in claim["assumptions"]}:
        return "excused"
    for options in RANDOM_SEARCHES:
        status, said, outcomes = search(program, folder, "--explore=24", f"--seed={seed}", *options)
        if status == 70 or outcomes - allowed or "warning: race" in said:
            print(f"seed {seed}, {program.words()}, {options}: {outcomes - allowed}\n{said}")
            return "contradicted"
    return "proved"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        counts = Counter(judge(seed, Path(scratch))
                         for seed in range(int(sys.argv[1]), int(sys.argv[2]) + 1))
    print(", ".join(f"{count} {verdict}" for verdict, count in sorted(counts.items())))
    sys.exit(bool(counts["contradicted"] or not counts["proved"]))
