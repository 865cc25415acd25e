"""The real game in a real window, on an X server of its own, with xdotool for hands."""

import json
import os
import re
import subprocess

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
        (self.folder / "settings.json").write_text(json.dumps(
            {"format": "chinese-checkers-settings", "version": 1, "speed": "off", "sound": False}))

    def start(self, *arguments):
        self.program = Program(self._cleanup, [
            PROGRAMS / "chinese-checkers", "--data-dir", self.folder, "--size", "800x600",
            *arguments], env=self.environment)
        return self

    def host(self, players, *arguments):
        self.start("--players", players, "--host", "--listen", "127.0.0.1", "--port", "0",
                   *arguments)
        self.invitation = self.program.line_after("invitation ")
        self.table = self.invitation.partition("#")[2]
        return self

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *arguments], env=self.environment, text=True,
                              capture_output=True, timeout=PATIENCE).stdout

    def title(self):
        return self.xdotool("search", "--onlyvisible", "--class", "chinese-checkers",
                            "windowfocus", "%1", "getwindowname", "%1")

    def await_title(self, pattern):
        until(lambda: re.search(pattern, self.title()),
              lambda: f"{pattern!r} in {self.title()!r}, after {self.program.output!r}")

    def move(self, path):
        self.xdotool("type", "--delay", "1", path + "\n")

    def games(self):
        """Every game record in its data folder."""
        files = [json.loads(path.read_text()) for path in self.folder.rglob("*.json")
                 if path.parent.name == "games"]
        return [file for file in files if file.get("format") == "chinese-checkers-game"]
