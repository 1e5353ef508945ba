"""The verdict in plain words."""

from verifier.findings import Finding, Json, distinct
from verifier.jobs import Subject
from verifier.verdict import Check, Failure, Result, Verdict

MOST_LINES, MOST_FINDINGS, MOST_FAILURES = 20, 10, 10


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def listed(words: list[str], conjunction: str) -> str:
    return f" {conjunction} ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def tell_findings(findings: list[Finding], noun: str) -> list[str]:
    unique = distinct(findings)
    lines = [finding.text() for finding in unique[:MOST_FINDINGS]]
    if len(unique) > MOST_FINDINGS:
        lines.append(f"and {plural(len(unique) - MOST_FINDINGS, f'more {noun}')}, which --json "
                     "lists")
    return lines


def tell_difference(subject: Subject, difference: Json) -> list[str]:
    return [f"With {subject}, {difference['what']} differs between schedules, first in line "
            f"{difference['line']}:", *(f"  {text or '(nothing)'}" for text in difference["texts"]),
            "To replay the two:", *(f"  {command}" for command in difference["repeat"])]


def tell_evidence(failure: Failure) -> list[str]:
    outcome = failure.outcome
    assertions = [finding.head.text("error: assertion") for finding in failure.findings
                  if finding.kind == "assertion"]
    lines = [*(assertions[:MOST_FINDINGS] or [outcome.output]),
             *tell_findings(outcome.results.errors(), "error"), outcome.errors]
    if "runtime error: signed integer overflow" in outcome.errors:
        lines.append("note: if the number is meant to wrap round, make it unsigned, or build with "
                     "-fwrapv here and on the cluster")
    return [line for line in lines if line]


def where_it_failed(check: Check) -> str:
    if check.name == "its test":
        return "outside SHMEM"
    if check.is_search:
        return f"in one of its {check.name}"
    return f"{'on' if check.name == 'two hosts' else 'under'} {check.name}"


def tell_ending(subject: Subject, failure: Failure) -> list[str]:
    if failure.ending:
        return [f"oshverify: failed. {failure.ending}"]
    if failure.fails_plainly:
        counts = [str(count) for count in failure.passing_counts]
        lines = [f"oshverify: failed: the program fails even in a plain run with {subject}.",
                 f"A plain run passes with {listed(counts, 'or')} PE{'s' * (counts != ['1'])}. If "
                 f"the program is meant only for that, say so, as in -np {counts[-1]}." if counts
                 else "No plain run passed with the other counts of PEs that were tried."]
    else:
        lines = [f"oshverify: failed with {subject}, {where_it_failed(failure.check)}."]
    is_repeatable = failure.outcome.results.search.get("trouble") != "unrepeatable"
    return [*lines, "To repeat it:" if is_repeatable else
            "That run cannot be repeated exactly. To search for another like it:",
            f"  {failure.outcome.repeat}"]


def tell_failure(subject: Subject, failure: Failure) -> list[str]:
    return [*tell_evidence(failure), "", *tell_ending(subject, failure)]


def claim_of(check: Check) -> str:
    if check.claim.get("extent") == "covered":
        return str(check.claim["text"]) + ("" if check.claim["assumptions"] else ", and none fails")
    size = ("" if check.estimate <= check.schedules else
            " (all would take over a billion runs)" if check.estimate > 10**9 else
            f" (all would take {check.estimate:,} runs or more)")
    bound = f"; {check.claim['text']}" if check.claim.get("text") else ""
    return (f"no failure in {plural(check.schedules, 'random schedule')}, "
            f"which is not all of them{size}{bound}")


def tell_result(result: Result) -> list[str]:
    """Its rows. There is one more if it was searched on two hosts too."""
    subject, word = result.subject, result.word()
    origin = " (from the cache)" * result.is_from_cache
    reasons = [reason for check in result.checks for reason in check.reasons]
    if result.failure:
        kind = result.failure.findings[0].kind
        where = ("since its output differs between schedules" if kind == "output"
                 else where_it_failed(result.failure.check))
        return [f"{subject}: FAILED {where}"]
    if not subject.pes and word == "passed":
        return [f"{subject}: it passed, and starts no SHMEM job"]
    doubt = "incomplete; " * (word == "incomplete" and bool(subject.test))
    if claims := result.claims():
        return [f"{subject}{check.name.removeprefix('schedules')}: {doubt}{claim_of(check)}{origin}"
                for check in claims]
    if word == "incomplete":
        return [f"{subject}: incomplete{origin}"] * bool(subject.test)
    return [f"{subject}: skipped, since {reasons[-1]}"]


def tell_coverage(verdict: Verdict) -> list[str]:
    lines = [f"  {row}" for result in verdict.rows() for row in tell_result(result)]
    if verdict.limits():
        lines += ["The search met these limits:", *(f"  {limit}" for limit in verdict.limits())]
    if never_run := verdict.never_run:
        lines.append("These lines call SHMEM but never ran, so nothing has checked them:")
        lines += [f"  {each.file}:{each.line}: {each.message}" for each in never_run[:MOST_LINES]]
        if len(never_run) > MOST_LINES:
            lines.append(f"  and {len(never_run) - MOST_LINES} more, which --json lists")
    lines += [f"{entry['file']}:{entry['line']}: {entry['kind']}:{entry['pattern']} "
              + (f"suppressed {plural(entry['count'], 'finding')}" if entry["count"]
                 else "was unused") for entry in verdict.suppressions()]
    told = set()
    for result in verdict.results:
        if result.difference and not result.failure and result.subject.test not in told:
            told.add(result.subject.test)
            lines += tell_difference(result.subject, result.difference)
    return [*lines, *["--same-output would make that a failure."] * bool(told),
            *verdict.all_notes()]


def tell_failed_tests(verdict: Verdict) -> list[str]:
    failures = verdict.failures()
    lines = [f"oshverify: {len(failures)} of {plural(len(verdict.rows()), 'test')} failed.",
             *tell_coverage(verdict)]
    if verdict.undone():
        lines += ["Not everything was checked:", *(f"  {reason}" for reason in verdict.undone())]
    if len(failures) > MOST_FAILURES:
        lines.append(f"The first {MOST_FAILURES} failures follow. --junit and --json have all.")
    for subject, failure in failures[:MOST_FAILURES]:
        lines += ["", f"== {subject}", *tell_failure(subject, failure)]
    return lines


def tell(verdict: Verdict) -> str:
    if verdict.error:
        return f"oshverify: error: {verdict.error}"
    lines = tell_findings(verdict.warnings(), "warning")
    warnings = (f", with {plural(len(verdict.warnings()), 'warning')} (--strict fails on those)"
                if verdict.warnings() else "")
    if verdict.failures() and verdict.has_tests():
        lines += tell_failed_tests(verdict)
    elif verdict.failures():
        subject, failure = verdict.failures()[0]
        lines = [*tell_evidence(failure), *lines, "", *tell_ending(subject, failure)]
    elif verdict.word() == "passed":
        lines += [f"oshverify: passed{warnings}.", *tell_coverage(verdict)]
    else:
        lines += [f"oshverify: incomplete{warnings}. Nothing failed, but not everything was "
                  "checked:", *(f"  {reason}" for reason in verdict.undone())]
        covered = tell_coverage(verdict)
        lines += ["What was checked:"] * any(line.startswith(" ") for line in covered[:1]) + covered
    return "\n".join(lines).lstrip("\n")
