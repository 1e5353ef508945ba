"""Fails if a link in the docs leads to no file, or to no heading. Usage: links.py ROOT"""

import re
import sys
from pathlib import Path

root = Path(sys.argv[1])


def anchors(page):
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)}


broken = []
for page in [root / "README.md", *root.glob("docs/**/*.md")]:
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{page}: {name}#{anchor}")
sys.exit("\n".join(broken) or None)
