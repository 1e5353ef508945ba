"""The verdict for other programs: JSON and JUnit XML, and the files that hold those and SARIF."""

import json
import os
import re
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from xml.etree import ElementTree

from verifier.sarif import as_sarif
from verifier.verdict import STATUSES, Verdict
from verifier.words import tell, tell_failure

NOT_IN_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
OUR_REPORT = re.compile(rb'^{\n  "version": 1,\n  "verdict": |name="oshverify |"name": "oshverify"')


def as_json(verdict: Verdict) -> str:
    return json.dumps({
        "version": 1, "verdict": verdict.word(), "status": STATUSES[verdict.word()],
        "findings": [{"kind": each.kind, "severity": each.severity, **asdict(each.head),
                      "notes": [*map(asdict, each.notes)]} for each in verdict.findings()],
        "repeat": verdict.failure.outcome.repeat if verdict.failure else None,
        "checks": [{"check": each.name, "pes": each.subject.pes, "test": each.subject.test or None,
                    "verdict": each.verdict, "schedules": each.schedules,
                    "every_schedule": each.claim.get("every_schedule", False),
                    "claim": each.claim.get("extent"),
                    "assumptions": each.claim.get("assumptions", [])} for each in verdict.checks],
        "unchecked": verdict.unchecked(),
        "never_ran": None if verdict.never_run is None else [
            {"file": each.file, "line": each.line, "routine": each.message}
            for each in verdict.never_run],
        "suppressions": verdict.suppressions}, indent=2)


def add_element(parent: ElementTree.Element, tag: str, text: str = "",
                **attributes: object) -> ElementTree.Element:
    element = ElementTree.SubElement(parent, tag, {name: NOT_IN_XML.sub("?", str(value))
                                                   for name, value in attributes.items()})
    element.text = NOT_IN_XML.sub("?", text) or None
    return element


def as_junit(verdict: Verdict) -> str:
    """What is incomplete counts as an error, so that no dashboard shows it as a pass."""
    root = ElementTree.Element("testsuites")
    suite = add_element(root, "testsuite", name=f"oshverify {verdict.name}",
                        time=f"{sum(check.seconds for check in verdict.checks):.3f}")
    for check in verdict.checks:
        case = add_element(suite, "testcase", name=f"{check.subject}: {check.name}",
                           classname=verdict.name, time=f"{check.seconds:.3f}")
        if verdict.failure and verdict.failure.check is check:
            first = verdict.failure.findings[0]
            add_element(case, "failure", "\n".join(tell_failure(verdict.failure)),
                        type=first.kind, message=first.text().splitlines()[0])
        elif check.verdict == "incomplete":
            add_element(case, "error", type="incomplete", message="; ".join(check.reasons))
        elif check.verdict == "skipped":
            add_element(case, "skipped")
    for gap in [verdict.error] if verdict.error else verdict.gaps:
        add_element(add_element(suite, "testcase", name="building", classname=verdict.name),
                    "error", gap, type="incomplete", message=gap.splitlines()[0])
    for name, tag in (("tests", "testcase"), ("failures", "*/failure"), ("errors", "*/error"),
                      ("skipped", "*/skipped")):
        suite.set(name, str(len(suite.findall(tag))))
    add_element(suite, "system-out", tell(verdict))
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode", xml_declaration=False)


WRITERS: dict[str, Callable[[Verdict], str]] = {"json": as_json, "junit": as_junit,
                                                "sarif": as_sarif}


def write_reports(reports: dict[str, Path], verdict: Verdict) -> None:
    for kind, path in reports.items():
        path.write_text(WRITERS[kind](verdict) + "\n", encoding="utf-8")


def replace_earlier_reports(reports: dict[str, Path], verdict: Verdict) -> None:
    """Touches only files that we have written, so a wrong command loses nothing."""
    for kind, path in reports.items():
        if path.is_file() and os.access(path, os.R_OK | os.W_OK):
            with path.open("rb") as file:
                is_ours = OUR_REPORT.search(file.read(400))
            if is_ours:
                write_reports({kind: path}, verdict)
