"""The verdict in plain words."""

from verifier.findings import Finding, distinct
from verifier.verdict import Check, Failure, Verdict

MOST_LINES, MOST_FINDINGS = 20, 10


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


def tell_evidence(failure: Failure) -> list[str]:
    outcome = failure.outcome
    lines = [outcome.output, *tell_findings(outcome.results.errors(), "error"), outcome.errors]
    if "runtime error: signed integer overflow" in outcome.errors:
        lines.append("note: if the number is meant to wrap round, make it unsigned, or build with "
                     "-fwrapv here and on the cluster")
    return [line for line in lines if line]


def tell_ending(failure: Failure) -> list[str]:
    check = failure.check
    if failure.fails_plainly:
        counts = [str(count) for count in failure.passing_counts]
        lines = [f"oshverify: failed: the program fails even in a plain run with {check.subject}.",
                 f"A plain run passes with {listed(counts, 'or')} PE{'s' * (counts != ['1'])}. If "
                 f"the program is meant only for that, say so, as in -np {counts[-1]}." if counts
                 else "No plain run passed with the other counts of PEs that were tried."]
    elif check.is_search:
        lines = [f"oshverify: failed with {check.subject}, in one of its {check.name}."]
    else:
        where = "on" if check.name == "two hosts" else "under"
        lines = [f"oshverify: failed with {check.subject}, {where} {check.name}."]
    is_repeatable = failure.outcome.results.search.get("trouble") != "unrepeatable"
    return [*lines, "To repeat it:" if is_repeatable else
            "That run cannot be repeated exactly. To search for another like it:",
            f"  {failure.outcome.repeat}"]


def tell_failure(failure: Failure) -> list[str]:
    return [*tell_evidence(failure), "", *tell_ending(failure)]


def proof_of(check: Check) -> str:
    subject = f"{check.subject}{check.name.removeprefix('schedules')}"
    if check.claim.get("extent") == "covered":
        ending = "" if check.claim["assumptions"] else ", and none fails"
        return f"  {subject}: {check.claim['text']}{ending}"
    bound = f"; {check.claim['text']}" if check.claim.get("text") else ""
    return (f"  {subject}: no failure in {plural(check.schedules, 'random schedule')}, "
            f"which is not all of them{bound}")


def tell_coverage(verdict: Verdict) -> list[str]:
    lines = [proof_of(check) for check in sorted(verdict.checks, key=lambda each: (
        each.subject.test, each.subject.pes)) if check.is_search and check.schedules > 0
        and not check.is_safety_net]
    lines += [f"  {check.subject}: the test was skipped"
              for check in verdict.checks if check.verdict == "skipped"]
    if verdict.limits():
        lines += ["The search met these limits:", *(f"  {limit}" for limit in verdict.limits())]
    if never_run := verdict.never_run:
        lines.append("These lines call SHMEM but never ran, so nothing has checked them:")
        lines += [f"  {each.file}:{each.line}: {each.message}" for each in never_run[:MOST_LINES]]
        if len(never_run) > MOST_LINES:
            lines.append(f"  and {len(never_run) - MOST_LINES} more, which --json lists")
    lines += [f"{entry['file']}:{entry['line']}: {entry['kind']}:{entry['pattern']} "
              + (f"suppressed {plural(entry['count'], 'finding')}" if entry["count"]
                 else "was unused") for entry in verdict.suppressions]
    return [*lines, *verdict.notes]


def tell(verdict: Verdict) -> str:
    if verdict.error:
        return f"oshverify: error: {verdict.error}"
    lines = tell_findings(verdict.warnings, "warning")
    warnings = (f", with {plural(len(verdict.warnings), 'warning')} (--strict fails on those)"
                if verdict.warnings else "")
    if verdict.failure:
        lines = [*tell_evidence(verdict.failure), *lines, "", *tell_ending(verdict.failure)]
    elif verdict.word() == "passed":
        lines += [f"oshverify: passed{warnings}.", *tell_coverage(verdict)]
    else:
        lines += [f"oshverify: incomplete{warnings}. Nothing failed, but not everything was "
                  "checked:", *(f"  {reason}" for reason in verdict.undone())]
        covered = tell_coverage(verdict)
        lines += ["What was checked:"] * any(line.startswith(" ") for line in covered[:1]) + covered
    return "\n".join(lines).lstrip("\n")
