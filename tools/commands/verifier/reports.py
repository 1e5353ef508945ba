"""The verdict for other programs: JSON and JUnit XML, and the files that hold those and SARIF."""

import json
import os
import re
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from xml.etree import ElementTree

from verifier.findings import Json
from verifier.sarif import as_sarif
from verifier.verdict import STATUSES, Check, Result, Verdict
from verifier.words import tell, tell_failure, tell_result

NOT_IN_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
OUR_REPORT = re.compile(rb'^{\n  "version": 1,\n  "verdict": |name="oshverify |"name": "oshverify"')


def claim_as_json(check: Check) -> Json:
    return {"every_schedule": check.claim.get("every_schedule", False),
            "claim": check.claim.get("extent"), "assumptions": check.claim.get("assumptions", [])}


def result_as_json(result: Result) -> Json:
    """Its claim is the weakest of its searches'."""
    claims = result.claims() if result.word() == "passed" else []
    weakest = min(claims, default=Check("", ""), key=lambda check: (
        check.claim.get("every_schedule", False), check.claim.get("extent") == "covered",
        check.claim.get("extent") == "bounded"))
    return {"test": result.subject.test or None, "pes": result.subject.pes or None,
            "verdict": result.word(), **claim_as_json(weakest), "cached": result.is_from_cache,
            "repeat": result.failure and result.failure.outcome.repeat,
            "difference": result.difference}


def as_json(verdict: Verdict) -> str:
    return json.dumps({
        "version": 1, "verdict": verdict.word(), "status": STATUSES[verdict.word()],
        "findings": [{"kind": each.kind, "severity": each.severity, **asdict(each.head),
                      "notes": [*map(asdict, each.notes)]} for each in verdict.findings()],
        "repeat": next((failure.outcome.repeat for _, failure in verdict.failures()), None),
        "tests": [*map(result_as_json, verdict.rows())],
        "checks": [{"check": each.name, "pes": result.subject.pes,
                    "test": result.subject.test or None, "verdict": each.verdict,
                    "schedules": each.schedules, **claim_as_json(each)}
                   for result in verdict.results for each in result.checks],
        "unchecked": verdict.unchecked(),
        "never_ran": None if verdict.never_run is None else [
            {"file": each.file, "line": each.line, "routine": each.message}
            for each in verdict.never_run],
        "suppressions": verdict.suppressions()}, indent=2)


def add_element(parent: ElementTree.Element, tag: str, text: str = "",
                **attributes: object) -> ElementTree.Element:
    element = ElementTree.SubElement(parent, tag, {name: NOT_IN_XML.sub("?", str(value))
                                                   for name, value in attributes.items()})
    element.text = NOT_IN_XML.sub("?", text) or None
    return element


def add_case(suite: ElementTree.Element, name: str, result: Result, **attributes: str) -> None:
    """What is incomplete counts as an error, so that no dashboard shows it as a pass."""
    seconds = sum(check.seconds for check in result.checks)
    case = add_element(suite, "testcase", name=name, time=f"{seconds:.3f}", **attributes)
    reasons = "; ".join(dict.fromkeys(why for check in result.checks for why in check.reasons))
    if result.failure:
        first = result.failure.findings[0]
        add_element(case, "failure", "\n".join(tell_failure(result.subject, result.failure)),
                    type=first.kind, message=first.text().splitlines()[0])
    elif result.word() == "incomplete":
        add_element(case, "error", type="incomplete", message=reasons)
    elif result.word() == "skipped":
        add_element(case, "skipped", message=reasons)
    elif result.subject.test:
        add_element(case, "system-out", "\n".join(tell_result(result)))


def as_junit(verdict: Verdict) -> str:
    """It has a case for each test. A single program has one for each check."""
    root = ElementTree.Element("testsuites")
    seconds = sum(check.seconds for result in verdict.results for check in result.checks)
    suite = add_element(root, "testsuite", name=f"oshverify {verdict.name}", time=f"{seconds:.3f}")
    for result in verdict.results:
        if result.subject.test and (result.word() != "skipped" or not result.is_extra):
            add_case(suite, str(result.subject), result, classname=verdict.name)
        for check in [] if result.subject.test else result.checks:
            failure = result.failure if result.failure and result.failure.check is check else None
            add_case(suite, f"{result.subject}: {check.name}",
                     Result(result.subject, checks=[check], failure=failure),
                     classname=verdict.name)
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
