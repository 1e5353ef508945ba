"""The verdict in plain words."""

from verifier.verdict import Check, Failure, Verdict

MOST_LINES = 20


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def tell_failure(failure: Failure) -> list[str]:
    check, outcome = failure.check, failure.outcome
    output = outcome.output.splitlines()
    lines = [*(["..."] if len(output) > MOST_LINES else []), *output[-MOST_LINES:],
             outcome.errors.rstrip(), ""]
    if failure.fails_plainly:
        lines += [f"oshverify: failed: the program fails even in a plain run with {check.subject}.",
                  "If it is not meant for that many, say which counts to try, as in -np 4."]
    elif check.is_search:
        lines.append(f"oshverify: failed with {check.subject}, in one of its {check.name}.")
    else:
        where = "on" if check.name == "two hosts" else "under"
        lines.append(f"oshverify: failed with {check.subject}, {where} {check.name}.")
    return [*lines, "To repeat it:", f"  {outcome.repeat}"]


def proof_of(check: Check) -> str:
    subject = f"{check.subject}{check.name.removeprefix('schedules')}"
    if check.is_complete:
        return f"  {subject}: every schedule was covered, and none fails"
    return (f"  {subject}: no failure in {plural(check.schedules, 'random schedule')}, "
            "which is not all of them")


def tell_coverage(verdict: Verdict) -> list[str]:
    lines = [proof_of(check) for check in sorted(verdict.checks, key=lambda each: (
        each.subject.test, each.subject.pes)) if check.is_search and check.schedules > 0]
    lines += [f"  {check.subject}: the test was skipped"
              for check in verdict.checks if check.verdict == "skipped"]
    if verdict.never_run:
        lines.append("These lines call SHMEM but never ran, so nothing has checked them:")
        lines += [f"  {each.file}:{each.line}: {each.message}"
                  for each in verdict.never_run[:MOST_LINES]]
    if len(verdict.never_run) > MOST_LINES:
        lines.append(f"  and {len(verdict.never_run) - MOST_LINES} more, which --json lists")
    lines += [f"{entry['file']}:{entry['line']}: {entry['kind']}:{entry['pattern']} "
              + (f"suppressed {plural(entry['count'], 'finding')}" if entry["count"]
                 else "was unused") for entry in verdict.suppressions]
    return [*lines, *verdict.notes]


def tell(verdict: Verdict) -> str:
    failure = verdict.failure
    shown = {each.places() for each in failure.outcome.results.findings} if failure else set()
    lines = [warning.text() for warning in verdict.warnings if warning.places() not in shown]
    warnings = (f", with {plural(len(verdict.warnings), 'warning')} (--strict fails on those)"
                if verdict.warnings else "")
    if failure:
        lines += tell_failure(failure)
    elif verdict.word() == "passed":
        lines += [f"oshverify: passed{warnings}.", *tell_coverage(verdict)]
    else:
        lines += [f"oshverify: incomplete{warnings}. Nothing failed, but not everything was "
                  "checked:", *(f"  {reason}" for reason in verdict.unchecked())]
        covered = tell_coverage(verdict)
        lines += ["What was checked:"] * any(line.startswith(" ") for line in covered[:1]) + covered
    return "\n".join(lines).lstrip("\n")
