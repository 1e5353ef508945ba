"""The verdict for other programs: JSON, JUnit XML and SARIF."""

import json
import re
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from urllib.parse import quote
from xml.etree import ElementTree

from verifier.findings import Finding, Json, Remark
from verifier.verdict import STATUSES, Verdict
from verifier.words import tell, tell_failure

NOT_IN_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def as_json(verdict: Verdict) -> str:
    return json.dumps({
        "version": 1, "verdict": verdict.word(), "status": STATUSES[verdict.word()],
        "findings": [{"kind": each.kind, "severity": each.severity, **asdict(each.head),
                      "notes": [*map(asdict, each.notes)]} for each in verdict.findings()],
        "repeat": verdict.failure.outcome.repeat if verdict.failure else None,
        "checks": [{"check": each.name, "pes": each.subject.pes, "test": each.subject.test or None,
                    "verdict": each.verdict, "schedules": each.schedules,
                    "every_schedule": each.is_complete} for each in verdict.checks],
        "unchecked": verdict.unchecked(),
        "never_ran": [{"file": each.file, "line": each.line, "routine": each.message}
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
    for gap in verdict.gaps:
        add_element(add_element(suite, "testcase", name="building", classname=verdict.name),
                    "error", gap, type="incomplete", message=gap.splitlines()[0])
    for name, tag in (("tests", "testcase"), ("failures", "*/failure"), ("errors", "*/error"),
                      ("skipped", "*/skipped")):
        suite.set(name, str(len(suite.findall(tag))))
    add_element(suite, "system-out", tell(verdict))
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode", xml_declaration=False)


def sarif_text(text: str) -> Json:
    """Square brackets would make a link, and braces a placeholder."""
    return {"text": re.sub(r"[\\\[\]]", r"\\\g<0>", text).replace("{", "{{").replace("}", "}}")}


def sarif_place(remark: Remark) -> Json:
    """A pull request knows a file by its path from the top of the repository."""
    path = Path(remark.file or "").resolve()
    top = next((folder for folder in path.parents if (folder / ".git").exists()), Path.cwd())
    uri = quote(bytes(path.relative_to(top))) if path.is_relative_to(top) else path.as_uri()
    return {"physicalLocation": {"artifactLocation": {"uri": uri},
                                 "region": {"startLine": remark.line}}}


def sarif_result(finding: Finding) -> Json:
    advice = [note.message for note in finding.notes if not note.file]
    return {"ruleId": finding.kind, "level": finding.severity,
            "message": sarif_text("\n".join([finding.head.message, *advice])),
            "locations": [sarif_place(finding.head)] if finding.head.file else [],
            "relatedLocations": [{"id": number, "message": sarif_text(note.message),
                                  **sarif_place(note)}
                                 for number, note in enumerate(finding.notes) if note.file]}


def as_sarif(verdict: Verdict) -> str:
    findings = [*verdict.findings(),
                *(Finding("never-ran", "note", Remark(f"This call to {each.message} never ran, so "
                                                      "nothing has checked it", each.file,
                                                      each.line)) for each in verdict.never_run)]
    rules = [{"id": kind} for kind in sorted({finding.kind for finding in findings})]
    gaps = [{"level": "warning", "message": sarif_text(reason)} for reason in verdict.unchecked()]
    return json.dumps({"version": "2.1.0", "runs": [{
        "tool": {"driver": {"name": "oshverify", "rules": rules}},
        "invocations": [{"executionSuccessful": verdict.word() != "incomplete",
                         "exitCode": STATUSES[verdict.word()],
                         "toolExecutionNotifications": gaps}],
        "results": [*map(sarif_result, findings)]}]}, indent=2)


WRITERS: dict[str, Callable[[Verdict], str]] = {"json": as_json, "junit": as_junit,
                                                "sarif": as_sarif}


def write_reports(reports: dict[str, Path], verdict: Verdict) -> None:
    for kind, path in reports.items():
        path.write_text(WRITERS[kind](verdict) + "\n", encoding="utf-8")
