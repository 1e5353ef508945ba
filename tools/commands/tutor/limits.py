"""Runs a command within limits. They stop accidents, and are no sandbox."""

import os
import select
import signal
import subprocess
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

interrupted = threading.Event()


@dataclass(frozen=True)
class Limits:
    seconds: float = 60  # for one run
    memory_mib: int = 1024  # for each process, and for each PE's symmetric heap
    output_kib: int = 1024

    def options(self) -> list[str]:
        """Those of the command that set these limits."""
        return [f"--{name}-limit={value:.10g}" for name, value, usual in (
            ("time", self.seconds, Limits.seconds), ("memory", self.memory_mib, Limits.memory_mib),
            ("output", self.output_kib, Limits.output_kib)) if value != usual]


@dataclass(frozen=True)
class Outcome:
    status: int
    output: str
    excess: str = ""  # the limit that stopped it


def run(command: Sequence[str | Path], limits: Limits, runs: int = 1) -> Outcome:
    """The wait is long enough for oshrun's own time-out to say where the PEs were."""
    deadline = time.monotonic() + runs * limits.seconds + 10
    output, excess = b"", ""
    with subprocess.Popen(["prlimit", f"--data={limits.memory_mib << 20}", "--core=0", *command],
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, start_new_session=True) as process:
        assert process.stdout
        try:
            while not excess and not interrupted.is_set():
                if select.select([process.stdout], [], [], 0.2)[0]:
                    if not (more := os.read(process.stdout.fileno(), 1 << 16)):
                        process.wait()
                        break
                    output += more
                if len(output) > limits.output_kib << 10:
                    excess = f"It printed more than {limits.output_kib} KiB."
                elif time.monotonic() > deadline:
                    excess = f"It took more than {limits.seconds:g} s."
        finally:
            if process.returncode is None:
                os.killpg(process.pid, signal.SIGKILL)
    if interrupted.is_set():
        raise KeyboardInterrupt
    return Outcome(process.wait(), output[:4096 if excess else None].decode(errors="replace"),
                   excess)
