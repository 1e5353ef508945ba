"""Finds where a run has failed, when oshrun has no finding that says so."""

import os
import re
from collections.abc import Callable
from dataclasses import replace

from verifier.findings import Finding, Remark
from verifier.jobs import Outcome, Subject

# Gives the user's name for a file that a program has named.
Locator = Callable[[str], str]
PLACES = [re.compile(pattern, re.MULTILINE) for pattern in (
    r"^(.+?):(\d+):(?:\d+:)? ((?:runtime error:|assertion failed).*)",
    r"^SUMMARY: (?=.* (\S+?):(\d+))(.*)",
    r"^[^:\n]+: (.+?):(\d+): .*: (Assertion .* failed)\.",
    r'^  File "(.+)", line (\d+).*\n(?:    .*\n)*(\w*(?:Error|Exception)\b.*)')]


def findings_of(outcome: Outcome, subject: Subject, locate: Locator = os.path.relpath
                ) -> list[Finding]:
    """A failed assertion comes first, since a PE that leaves its test also causes a deadlock."""
    steps = tuple(Remark.of(step) for step in outcome.results.search.get("steps", []))
    assertions = [Finding(each.kind, each.severity,
                          replace(each.head, file=locate(each.head.file or "")), steps)
                  for each in outcome.assertions]
    if found := [*assertions, *outcome.results.errors()]:
        return found
    if told := next(filter(None, (place.search(outcome.errors) for place in PLACES)), None):
        return [Finding("failure", "error", Remark(told[3], locate(told[1]), int(told[2])), steps)]
    last = next((step for step in reversed(steps) if step.file), Remark(""))
    message = f"with {subject}, the program can end with status {outcome.status}"
    return [Finding("failure", "error", replace(last, message=message), steps)]
