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
    output: str  # both streams
    printed: str  # standard output alone
    excess: str = ""  # the limit that stopped it


def run(command: Sequence[str | Path], limits: Limits, runs: int = 1,
        stdin: Path | None = None) -> Outcome:
    """The wait is long enough for oshrun's own time-out to say where the PEs were."""
    deadline = time.monotonic() + runs * limits.seconds + 10
    output, printed, excess = b"", b"", ""
    # However the grader ends, its jobs end with it.
    guards = ["setpriv", "--pdeathsig=KILL", "prlimit", f"--data={limits.memory_mib << 20}",
              "--core=0"]
    with open(stdin or os.devnull, "rb") as source, subprocess.Popen(
            [*guards, *command], stdin=source, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
            start_new_session=True) as process:
        assert process.stdout and process.stderr
        streams = [process.stdout, process.stderr]
        try:
            while streams and not excess and not interrupted.is_set():
                for stream in select.select(streams, [], [], 0.2)[0]:
                    if not (more := os.read(stream.fileno(), 1 << 16)):
                        streams.remove(stream)
                    output += more
                    printed += more * (stream is process.stdout)
                if len(output) > limits.output_kib << 10:
                    excess = f"It printed more than {limits.output_kib} KiB."
                elif time.monotonic() > deadline:
                    excess = f"It took more than {limits.seconds:g} s."
            if not streams:
                process.wait()
        finally:
            if process.returncode is None:
                os.killpg(process.pid, signal.SIGKILL)
    if interrupted.is_set():
        raise KeyboardInterrupt
    return Outcome(process.wait(), output[:4096 if excess else None].decode(errors="replace"),
                   printed.decode(errors="replace"), excess)
