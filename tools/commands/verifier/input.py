"""Gives every run the same standard input."""

import os
import shutil
import stat
import sys
import threading
from pathlib import Path
from typing import IO

MOST_BYTES = 256 << 20


class Input:
    """A pipe may never end, and most programs never read it. So it is copied in the background."""

    def __init__(self, folder: Path) -> None:
        self.copy = folder / "input"
        self.copy.touch()
        self.has_ended = threading.Event()
        mode = os.fstat(0).st_mode if sys.stdin else stat.S_IFCHR
        if stat.S_ISREG(mode):
            with open("/dev/stdin", "rb") as source, self.copy.open("wb") as copy:
                source.seek(os.lseek(0, 0, os.SEEK_CUR))
                shutil.copyfileobj(source, copy)
        if stat.S_ISFIFO(mode) or stat.S_ISSOCK(mode):
            threading.Thread(target=self.spool, daemon=True).start()
        else:
            self.has_ended.set()

    def spool(self) -> None:
        with self.copy.open("wb", buffering=0) as copy:
            while copy.tell() < MOST_BYTES:
                if not (more := os.read(0, 1 << 16)):
                    self.has_ended.set()
                    return
                copy.write(more)

    def is_empty(self) -> bool:
        return self.copy.stat().st_size == 0

    def feed(self, pipe: IO[bytes]) -> None:
        """Sends it all once it has ended, unless the run is over by then."""
        def send() -> None:
            self.has_ended.wait()
            try:
                with pipe, self.copy.open("rb") as copy:
                    shutil.copyfileobj(copy, pipe)
            except (OSError, ValueError):
                pass

        threading.Thread(target=send, daemon=True).start()
