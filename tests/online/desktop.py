"""The real game in a real window, on an X server of its own, with xdotool for hands."""

import json
import os
import re
import subprocess
from urllib.parse import urlsplit

from programs import PATIENCE, PROGRAMS, Program, scratch, until


class Desktop:
    """A screen for one window, which therefore always has the keyboard."""

    def __init__(self, cleanup, **environment):
        self._cleanup = cleanup
        # Only the abstract socket belongs to our network; a file might be another X server's.
        screen = Program(cleanup, ["Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24",
                                   "-nolisten", "tcp", "-nolisten", "unix", "-noreset"])
        while not (display := screen.line_after("")).isdigit():
            pass
        self.environment = {**os.environ, "DISPLAY": f":{display}", "SDL_VIDEODRIVER": "x11",
                            "SDL_AUDIODRIVER": "dummy", "XMODIFIERS": "", "LANGUAGE": "en",
                            **environment}
        self.folder = scratch(cleanup)
        self.store("settings", speed="off", sound=False)

    def store(self, kind, **keys):
        (self.folder / f"{kind}.json").write_text(json.dumps(
            {"format": f"chinese-checkers-{kind}", "version": 1, **keys}))

    def start(self, *arguments):
        self.program = Program(self._cleanup, [
            PROGRAMS / "chinese-checkers", "--data-dir", self.folder, "--size", "800x600",
            *arguments], env=self.environment)
        return self

    def host(self, players, *arguments, port=0):
        self.start("--players", players, "--host", "--listen", "127.0.0.1", "--port", port,
                   *arguments)
        self.invitation = self.program.line_after("invitation ")
        self.table = self.invitation.partition("#")[2]
        self.port = urlsplit(self.invitation).port
        return self

    def resume(self):
        """Starts the game as a person would, and it hosts again at the same link."""
        again = self.start("--listen", "127.0.0.1").program.line_after("invitation ")
        assert again == self.invitation, again

    def ticket(self):
        """Its table's link and its seat's token, with which a test can see its legal moves."""
        def seated():
            file = self.folder / "tickets.json"
            tables = json.loads(file.read_text()).get("tables", []) if file.exists() else []
            return next((ticket for ticket in tables if ticket.get("token")), None)

        return until(seated, lambda: f"a seat, after {self.program.output!r}")

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *arguments], env=self.environment, text=True,
                              capture_output=True, timeout=PATIENCE).stdout

    def title(self):
        return self.xdotool("search", "--onlyvisible", "--class", "chinese-checkers",
                            "windowfocus", "%1", "getwindowname", "%1")

    def await_title(self, pattern):
        until(lambda: re.search(pattern, self.title()),
              lambda: f"{pattern!r} in {self.title()!r}, after {self.program.output!r}")

    def enter(self, text):
        self.xdotool("type", "--delay", "1", "--args", "1", text, "key", "Return")

    def move(self, path):
        self.await_title("Your move")
        self.enter(path)
        self.await_title("^(?!.*Your move).")

    def games(self):
        """Every game record in its data folder."""
        files = [json.loads(path.read_text()) for path in self.folder.rglob("*.json")
                 if path.parent.name == "games"]
        return [file for file in files if file.get("format") == "chinese-checkers-game"]
