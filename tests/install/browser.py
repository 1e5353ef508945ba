"""Opens reports in headless Chromium, and checks what a reader would see and do.

Usage: browser.py BUILD_DIRECTORY
"""

import html
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

build = Path(sys.argv[1]).resolve()
CHROMIUM = ("chromium --headless --disable-gpu --disable-quic --no-first-run --disable-sync "
            "--disable-background-networking --disable-component-update").split()
PROBE = """<script>
{
  const get = (id) => document.getElementById(id);
  const colours = (canvas) => new Set(new Uint32Array(
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
  const seen = { text: document.body.innerText, whole: get("view").textContent,
    timeline: colours(get("timeline")), traffic: colours(get("traffic")),
    waits: get("waits").rows.length, injected: !!get("injected") };
  get("zoom-in").click();
  seen.zoomed = get("view").textContent;
  get("zoom-all").click();
  seen.restored = get("view").textContent;
  document.title = JSON.stringify(seen);
}
</script>"""


def look_at(*command):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        page = Path(scratch) / "report.html"
        subprocess.run([build / "oshrun", "--report", page, *command], capture_output=True)
        text = page.read_text(encoding="utf-8")
        assert not re.search(r"(src|href)=|https?://", text), "the page is not self-contained"
        page.write_text(text + PROBE, encoding="utf-8")
        sandbox = ["--no-sandbox"] if os.getuid() == 0 else []
        shown = subprocess.run([*CHROMIUM, *sandbox, f"--user-data-dir={scratch}/profile",
                                "--dump-dom", page.as_uri()],
                               capture_output=True, text=True, timeout=120, check=True).stdout
    return json.loads(html.unescape(re.search(r"<title>(.*?)</title>", shown, re.DOTALL)[1]))


for npes in (4, 256):
    seen = look_at("-np", str(npes), build / "tests/scenarios", "profiled", "2500")
    assert seen["timeline"] > 3 and seen["traffic"] > 3 and seen["waits"] == npes, seen
    assert seen["zoomed"] != seen["whole"] == seen["restored"], seen
    assert "tiny transfers" in seen["text"] and "/* strided */" in seen["text"], seen
    assert ("The timeline is cut" in seen["text"]) == (npes == 256), seen
    assert npes > 4 or "The others wait for PE 2" in seen["text"], seen

markup = "</script><b id=injected>"
seen = look_at("-np", "2", "--check", build / "tests/misuse", "global_by_name", markup)
assert "out-of-bounds" in seen["text"] and markup in seen["text"] and not seen["injected"], seen
print("the reports work in Chromium")
