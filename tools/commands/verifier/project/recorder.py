"""Hears of each job that a project's tests start. launcher/modes/recording.c is the other end."""

import os
import secrets
import socket
import struct
import threading
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from verifier.project.uses import Store, read_uses, size_of, written_in

CREDENTIALS = struct.Struct("iII")
MOST_INPUT_BYTES = 1 << 30

Identity = tuple[str, int]  # a job's command, and how often that has run before


@dataclass
class Heard:
    """One job, as it was started."""
    launcher: str  # "" if the program was run by itself
    pes: int
    folder: str
    program: str
    arguments: list[str]
    variables: dict[str, str]
    options: list[str] = field(default_factory=list)
    input: str = ""  # its name in the store
    status: int | None = None  # unknown without oshrun, or if that was killed
    identity: Identity = ("", 0)
    place_in_output: int = 0
    part_of_log: tuple[int, int | None] = (0, None)
    files: dict[str, str] = field(default_factory=dict)  # that the tests had written until then


def read_all(descriptor: int, start: int) -> bytes:
    size = min(os.fstat(descriptor).st_size, start + MOST_INPUT_BYTES)
    return os.pread(descriptor, size - start, start) if size > start else b""


def variables_in(words: list[str]) -> dict[str, str]:
    return {word.partition("=")[0]: word.partition("=")[2] for word in words if word}


def described_in(descriptor: int) -> Heard:
    words = os.fsdecode(read_all(descriptor, 0)).split("\0")
    of = {kind: [word[1:] for word in words if word[:1] == kind] for kind in "ndpavo"}
    return Heard("oshrun", int(of["n"][0]), of["d"][0], of["p"][0], of["a"], variables_in(of["v"]),
                 of["o"])


def described_by_kernel(launcher: str, process: Path) -> Heard:
    command, variables = (os.fsdecode((process / name).read_bytes()).split("\0")[:-1]
                          for name in ("cmdline", "environ"))
    return Heard(launcher, 1, os.readlink(process / "cwd"), os.readlink(process / "exe"),
                 command[1:], variables_in(variables))


class Recorder:
    """A job that is forgiven or left out seems to its test to pass."""

    def __init__(self, store: Store, log: Path, output: Path, seconds: float, forgives: bool,
                 left_out: Collection[Identity] = ()) -> None:
        self.store, self.log, self.output = store, log, output
        self.seconds, self.forgives, self.left_out = seconds, forgives, left_out
        self.jobs: list[Heard] = []
        self.name = f"oshverify-{secrets.token_hex(8)}"
        self.socket = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_PASSCRED, 1)
        self.socket.bind(f"\0{self.name}")
        self.lock = threading.Lock()  # for all that follows, and the jobs
        self.counts: Counter[str] = Counter()
        self.written: set[str] = set()
        self.read_until = size_of(log)
        self.listener = threading.Thread(target=self.listen, daemon=True)
        self.listener.start()

    def __enter__(self) -> "Recorder":
        return self

    def __exit__(self, *_: object) -> None:
        self.socket.sendto(b"end", f"\0{self.name}")
        self.listener.join()
        self.socket.close()

    def listen(self) -> None:
        room = socket.CMSG_SPACE(CREDENTIALS.size) + socket.CMSG_SPACE(4)
        while True:
            message, parts, _, _ = self.socket.recvmsg(8, room, socket.MSG_CMSG_CLOEXEC)
            of = {kind: data for _, kind, data in parts}
            process, user, _ = CREDENTIALS.unpack(of[socket.SCM_CREDENTIALS])
            if message == b"end" and process == os.getpid():
                return
            if socket.SCM_RIGHTS in of:
                channel = socket.socket(fileno=struct.unpack_from("i", of[socket.SCM_RIGHTS])[0])
                if user == os.getuid():
                    threading.Thread(target=self.serve, args=(channel, process),
                                     daemon=True).start()

    def note_start(self, job: Heard) -> None:
        command = "\0".join([str(job.pes), job.folder, job.program, *job.arguments,
                             job.variables.get("SOLOSHMEM_TEST", "")])
        with self.lock:
            job.identity = (command, self.counts[command])
            self.counts[command] += 1
            start, self.read_until = self.read_until, size_of(self.log)
            self.written |= {path for path in written_in(read_uses(self.log, start))
                             if path.startswith(f"{self.store.allowed}/")}
            job.files = {path: self.store.keep(path) for path in self.written}
            job.place_in_output, job.part_of_log = size_of(self.output), (self.read_until, None)
            self.jobs.append(job)

    def serve(self, channel: socket.socket, process: int) -> None:
        with channel, suppress(OSError):
            launcher, descriptors, _, _ = socket.recv_fds(channel, 256, 1)
            job = (described_in(descriptors[0]) if descriptors else
                   described_by_kernel(launcher[:-1].decode(), Path(f"/proc/{process}")))
            for descriptor in descriptors:
                os.close(descriptor)
            # pytest imports each test itself, before it starts that test's job.
            if not job.launcher and any(Path(word).name == "pytest" for word in job.arguments[:2]):
                return
            self.note_start(job)
            verb = "forgive" if self.forgives else "run"
            channel.send(b"skip" if job.identity in self.left_out
                         else f"{verb} {self.seconds:.3f}".encode())
            status, descriptors, _, _ = socket.recv_fds(channel, 16, 1)
            for descriptor in descriptors:
                job.input = self.store.keep_bytes(
                    read_all(descriptor, os.lseek(descriptor, 0, os.SEEK_CUR)))
                os.close(descriptor)
            if status:
                job.status, job.part_of_log = int(status), (job.part_of_log[0], size_of(self.log))
