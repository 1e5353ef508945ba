"""Holds --explore=all against a plain model of the standard, which tries every order of everything.

Usage: brute_force.py plain|races FIRST_SEED LAST_SEED
Each seed makes a tiny program. The search must give exactly the model's set of outcomes. Under
`races` the programs have only atomics and waits, and the search trusts the race detector."""

import random
import subprocess
import sys
import tempfile
from collections import namedtuple
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from outcomes import outcomes_in  # noqa: E402

WORDS, DEST, SOURCE = 3, 2, 9
COLLECTIVES = "bnB"
Call = namedtuple("Call", "letter word pe value")
# `after` holds the names of the operations that must land first. A fence sets `is_fenced`.
Write = namedtuple("Write", "name origin pe word value adds after is_fenced")
Thread = namedtuple("Thread", "position half seen")
State = namedtuple("State", "memory threads pending lock entered undelivered")


class Unfit(Exception):
    """The program can deadlock, or is not tiny."""


def changed(values, index, value):
    return values[:index] + (value,) + values[index + 1:]


def stored(state, pe, word, value):
    return state._replace(memory=changed(state.memory, pe * WORDS + word, value))


def in_the_way(state, origin, pe):
    return frozenset(write.name for write in state.pending
                     if write.is_fenced and (write.origin, write.pe) == (origin, pe))


def issued(state, name, origin, call, *parts):
    """Each part is a word, a value, whether it adds, and whether it is a signal."""
    fenced = in_the_way(state, origin, call.pe)
    writes = {Write((name, i), origin, call.pe, word, value, adds,
                    fenced | ({(name, 0)} if is_signal else set()), False)
              for i, (word, value, adds, is_signal) in enumerate(parts)}
    return state._replace(pending=state.pending | writes)


def pending_of(state, origin):
    return frozenset(write.name for write in state.pending if write.origin == origin)


def is_quiet(state, index):
    """A quiet does not wait for what another thread issues after it has begun."""
    owed, begun_with = pending_of(state, index // 2), state.threads[index].half
    return not (owed if begun_with is None else owed & begun_with)


def point_to_point(state, index, call):
    """Yields each state that the call can lead to, with what it returns."""
    me, name = index // 2, (index, state.threads[index].position)
    letter, value = call.letter, call.value
    own, old = state.memory[me * WORDS:][:WORDS], state.memory[call.pe * WORDS + call.word]
    holding = [word for word in (0, 1) if own[word]]
    if letter in "psa":
        yield issued(state, name, me, call, (call.word, value, letter == "a", False)), None
    elif letter == "P":
        halves = (0, value, False, False), (1, value, False, False)
        yield issued(state, name, me, call, *halves), None
    elif letter == "S":
        yield issued(state, name, me, call, (0, value, False, False), (1, 1, True, True)), None
    elif letter == "f":
        yield state._replace(pending=frozenset(
            write._replace(is_fenced=write.is_fenced or write.origin == me)
            for write in state.pending)), None
    elif letter in "qu" and is_quiet(state, index):
        yield state._replace(lock=state.lock and letter == "q"), None
    elif letter == "l" and not state.lock:
        yield state._replace(lock=True), None
    elif letter == "g":
        yield state, old
    elif letter in "Fxc" and not in_the_way(state, me, call.pe):
        writes = letter == "x" or (letter == "c" and not old)
        yield stored(state, call.pe, call.word, value if writes else old), old
    elif letter == "t":
        yield state, int(own[call.word] != 0)
    elif letter in "yY":
        yield from ((state, word) for word in holding or ([-1] if letter == "y" else []))
    elif letter == "o":
        yield from ((state, 10 * len(holding) + word) for word in holding or [0])
    elif (letter == "w" and own[call.word] >= value) or (letter == "e" and own[call.word] == value):
        yield state, None


def moves_of_thread(state, index, call, has_sibling):
    thread, me, npes = state.threads[index], index // 2, len(state.threads) // 2

    def after(next_state, result=None):
        seen = thread.seen + (() if result is None else (result,))
        done = Thread(thread.position + 1, None, seen)
        return next_state._replace(threads=changed(next_state.threads, index, done))

    def halfway(next_state, half):
        threads = changed(next_state.threads, index, thread._replace(half=half))
        return next_state._replace(threads=threads)

    pair = state.memory[call.pe * WORDS:][:2]
    if call.letter in "qub" and has_sibling and thread.half is None:
        yield halfway(state, pending_of(state, me))
    elif call.letter == "G" and thread.half is None:
        yield from (halfway(state, (word, pair[word])) for word in (0, 1))
    elif call.letter == "G":
        first, second = changed(pair, *thread.half)
        yield after(state, 100 * first + second)
    elif call.letter not in COLLECTIVES:
        yield from (after(*move) for move in point_to_point(state, index, call))
    elif thread.half != "in":
        if call.letter != "b" or is_quiet(state, index):
            owed = frozenset(range(npes)) if call.letter == "B" and me == 0 else state.undelivered
            yield halfway(state._replace(entered=state.entered | {me}, undelivered=owed), "in")
    elif len(state.entered) == npes if call.letter != "B" else 0 in state.entered:
        if me not in state.undelivered:
            yield after(state)


def moves(program, state):
    names = {write.name for write in state.pending}
    for write in state.pending:
        if not write.after & names:
            old = state.memory[write.pe * WORDS + write.word] if write.adds else 0
            yield stored(state, write.pe, write.word, old + write.value)._replace(
                pending=state.pending - {write})
    for pe in state.undelivered:
        yield stored(state, pe, DEST, SOURCE)._replace(undelivered=state.undelivered - {pe})
    for index, calls in enumerate(program):
        if state.threads[index].position < len(calls):
            yield from moves_of_thread(state, index, calls[state.threads[index].position],
                                       has_sibling=bool(program[index ^ 1]))


def outcome_of(state):
    def listed(values):
        return "".join(f"{value}," for value in values)

    return "".join(f"{listed(state.threads[2 * pe].seen)}|{listed(state.threads[2 * pe + 1].seen)}|"
                   f"{listed(state.memory[pe * WORDS:][:WORDS])[:-1]};"
                   for pe in range(len(state.threads) // 2))


def all_outcomes(program, most_states):
    start = State((0,) * (WORDS * len(program) // 2), (Thread(0, None, ()),) * len(program),
                  frozenset(), False, frozenset(), frozenset())
    known, waiting, outcomes = {start}, [start], set()
    while waiting:
        state = waiting.pop()
        following = set(moves(program, state))
        if not following:
            if any(thread.position < len(calls) for thread, calls in zip(state.threads, program)):
                raise Unfit
            outcomes.add(outcome_of(state))
        waiting += following - known
        known |= following
        if len(known) > most_states:
            raise Unfit
    return outcomes


def make_program(draw, has_only_atomics):
    letters = "ssaaaffqFFxctyowweYl" + ("" if has_only_atomics else "pPPSggGG")
    shape = draw.choice([(3, 0, 3, 0), (2, 2, 2, 0), (2, 0, 2, 0, 2, 0), (3, 0, 2, 0, 1, 0)])
    if has_only_atomics:
        shape = tuple(length and length + 1 for length in shape)
    npes, favourite = len(shape) // 2, draw.randrange(len(shape) // 2)
    collective = draw.choice("  bn" if has_only_atomics else "  bnBB").strip()
    program = []
    for index, length in enumerate(shape):
        calls = [Call(draw.choice(letters), draw.randrange(2),
                      draw.choice([favourite, favourite, draw.randrange(npes)]), draw.randint(1, 2))
                 for _ in range(length)]
        if collective == "B" and calls:
            calls[draw.randrange(length)] = Call("g", DEST, draw.randrange(npes), 0)
        locks = [place for place, call in enumerate(calls) if call.letter == "l"]
        if locks:
            calls = [call for place, call in enumerate(calls) if place not in locks[1:]]
            calls.insert(locks[0] + 2, Call("u", 0, 0, 0))
        if collective and index % 2 == 0:
            calls.insert(draw.randint(0, len(calls)), Call(collective, 0, 0, 0))
        program.append(calls)
    # A lock belongs to a PE, so two of its threads may not both ask for it.
    if all(any(call.letter == "l" for call in calls) for calls in program[:2]):
        raise Unfit
    return program


def searched_outcomes(words, has_only_atomics):
    command = ["oshrun", "-np", str(len(words) // 2), "--explore=all"]
    command += ["--races", "interpreter-races"] if has_only_atomics else ["interpreter"]
    with tempfile.NamedTemporaryFile("r") as report:
        done = subprocess.run(["sh", "-c", '"$@" 9>>"$0"', report.name, *command, *words],
                              capture_output=True, text=True)
        assert "every schedule was covered" in done.stderr, f"{words}:\n{done.stderr}"
        return outcomes_in(report.read())


def check(seed, has_only_atomics):
    draw = random.Random(seed)
    while True:
        try:
            program = make_program(draw, has_only_atomics)
            expected = all_outcomes(program, 3000 if has_only_atomics else 150)
            if len(expected) > 1:
                break
        except Unfit:
            continue
    words = ["".join("".join(map(str, call)) for call in calls) for calls in program]
    found = searched_outcomes(words, has_only_atomics)
    assert found == expected, (f"seed {seed}, {words}: the search missed {sorted(expected - found)}"
                               f" and invented {sorted(found - expected)}")


if __name__ == "__main__":
    for each in range(int(sys.argv[2]), int(sys.argv[3]) + 1):
        check(each, sys.argv[1] == "races")
