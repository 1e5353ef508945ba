"""Drives a command on a pseudo-terminal, prints all that it showed, and exits with its status.

Usage: terminal.py COMMAND [PATTERN TO AWAIT, LINE TO TYPE]...   ^C and ^Z are those keys.
"""

import os
import pty
import re
import select
import sys

pid, terminal = pty.fork()
if pid == 0:
    os.execvpe("sh", ["sh", "-c", "exec " + sys.argv[1]], {**os.environ, "TERM": "dumb"})


def read():
    if not select.select([terminal], [], [], 60)[0]:
        sys.exit("nothing more appeared")
    try:
        text = os.read(terminal, 4096).decode(errors="replace")
    except OSError:
        return ""
    print(text, end="", flush=True)
    return text


for pattern, line in zip(sys.argv[2::2], sys.argv[3::2]):
    seen = ""
    while not re.search(pattern, seen, re.DOTALL):
        seen += read() or sys.exit(f"the command ended before {pattern}")
    os.write(terminal, {"^C": b"\x03", "^Z": b"\x1a"}.get(line, line.encode() + b"\n"))
while read():
    pass
sys.exit(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
