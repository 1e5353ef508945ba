"""Marks one file."""

import shlex
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tutor.build import Fault, build
from tutor.lessons import Installation, Lesson
from tutor.limits import Limits
from tutor.trials import find_fault


@dataclass(frozen=True)
class Marker:
    installation: Installation
    lesson: Lesson
    check: Path  # the lesson's, compiled
    limits: Limits

    def mark(self, source: Path, say: Callable[[str], None] = lambda _: None) -> Fault | None:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            program = build(self.installation, self.lesson, self.check, source, Path(scratch),
                            self.limits)
            if isinstance(program, Fault):
                return program
            return find_fault(self.installation, self.lesson, program, self.limits, say)

    def run_once(self, source: Path, options: list[str]) -> int | Fault:
        """On the user's terminal, so that gdb and the like work."""
        with tempfile.TemporaryDirectory() as scratch:
            program = build(self.installation, self.lesson, self.check, source, Path(scratch),
                            self.limits)
            if isinstance(program, Fault):
                return program
            return subprocess.run([self.installation.bin_dir / "oshrun", *options, program.path],
                                  check=False).returncode

    def repeat_command(self, source: Path, fault: Fault) -> str:
        words = [self.installation.command, self.lesson.handle, str(source.absolute())]
        # Only the whole marking has the limits.
        if fault.options and not fault.is_over_limit \
                and self.limits.memory_mib == Limits.memory_mib:
            return shlex.join([*words, "--", *fault.options])
        return shlex.join([*words, *self.limits.options()])
