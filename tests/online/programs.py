"""Starts the real programs for a test, on loopback, and clears them away afterwards."""

import os
import queue
import socket
import subprocess
import tempfile
import threading
import time
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
PROGRAMS = Path(os.environ.get("CC_PROGRAMS", SOURCE / "build"))
LONG = bool(os.environ.get("CC_TEST_LONG"))
PATIENCE = 60  # seconds, which only a failing test waits


def until(condition, what="", patience=PATIENCE):
    """Waits for `condition` to give something true, and returns that."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"this never came true: {what() if callable(what) else what}")
        time.sleep(0.01)
    return value


def scratch(cleanup):
    folder = tempfile.TemporaryDirectory(prefix="chinese-checkers-")
    cleanup(folder.cleanup)
    return Path(folder.name)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Program:
    """A process whose output is kept, so that it never waits for a reader."""

    def __init__(self, cleanup, arguments, **options):
        self.process = subprocess.Popen([str(word) for word in arguments], text=True,
                                        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)
        self.output = ""
        self._lines = queue.Queue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        cleanup(self.stop)

    def _read(self):
        with self.process.stdout as lines:
            for line in lines:
                self.output += line
                self._lines.put(line)
        self._lines.put(None)

    def line_after(self, prefix):
        while line := self._lines.get(timeout=PATIENCE):
            if line.startswith(prefix):
                return line.removeprefix(prefix).strip()
        raise AssertionError(f"it ended without printing {prefix!r}: {self.output}")

    def wait(self):
        self._reader.join(PATIENCE)
        return self.process.wait(PATIENCE)

    def stop(self):
        self.process.terminate()
        return self.wait()

    def kill(self):
        self.process.kill()
        self.wait()


class Server:
    """chinese-checkers-server, which keeps its port and its folder when it is started again."""

    def __init__(self, cleanup, name="chinese-checkers-server", folder=None):
        self._cleanup = cleanup
        self._name = name
        self.folder = folder or scratch(cleanup)
        self.port = 0
        self.start()

    def start(self):
        self.program = Program(self._cleanup, [PROGRAMS / self._name, "--listen", "127.0.0.1",
                                               "--port", self.port, "--data-dir", self.folder])
        self.url = self.program.line_after("listening on ")
        self.port = int(self.url.rstrip("/").rpartition(":")[2])
