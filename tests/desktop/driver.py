"""Runs the window program and presses real keys. What they did is read from its saved games."""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

PATIENCE_SECONDS = 30


def need(what: str, is_present: object) -> None:
    """Has CTest count the whole module as skipped, and scripts/test list it."""
    if not is_present:
        print(f"Not run for want of {what}", file=sys.stderr)
        sys.exit(77)


def need_pulseaudio() -> None:
    for program in ("pulseaudio", "pactl", "parec"):
        need(program, shutil.which(program))
    drivers = ("libcanberra-*/libcanberra-pulse.so", "*/libcanberra-*/libcanberra-pulse.so")
    need("libcanberra-pulse", any(any(Path("/usr/lib").glob(driver)) for driver in drivers))


need("Python 3.11", sys.version_info >= (3, 11))


def xdotool(*arguments: str) -> str:
    return subprocess.run(["xdotool", *arguments], capture_output=True, text=True).stdout.strip()


def press(keys: str, gap_ms: int = 30) -> None:
    xdotool("key", "--delay", str(gap_ms), *keys.split())


def pause() -> None:
    """Long enough for Enter to be meant for the new page."""
    time.sleep(1)


def hold(key: str) -> None:
    xdotool("keydown", key)
    time.sleep(1.5)
    xdotool("keyup", key)


class DesktopTest(unittest.TestCase):
    def launch(
        self, *options: str, prefix: Sequence[str] = (), title: str = "다리 건너기", settings: str = ""
    ) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        if settings:
            path = Path.home() / ".config" / "bridge-crossing" / "settings.ini"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(settings)
        self.start(*options, prefix=prefix)
        self.expect_window(title)

    def start(self, *options: str, prefix: Sequence[str] = ()) -> None:
        """One more process on the same saved games."""
        places = {"XDG_DATA_HOME": str(self.folder), "XDG_CONFIG_DIRS": str(self.folder)}
        self.game = self.enterContext(
            subprocess.Popen([*prefix, os.environ["GAME"], *options], env=os.environ | places)
        )
        self.addCleanup(self.game.kill)

    def store(self) -> Path:
        return self.folder / "bridge-crossing" / "games.sqlite3"

    def expect(self, read: Callable[[], object], wanted: object) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while read() != wanted and time.monotonic() < deadline:
            time.sleep(0.05)
        self.assertEqual(read(), wanted)

    def expect_window(self, title: str) -> None:
        self.expect(lambda: xdotool("getwindowfocus", "getwindowname"), title)
        time.sleep(0.5)  # An input method gives no sign of having followed the focus.

    def saved(self, column: str) -> str | None:
        """One column of the newest saved game."""
        try:
            with closing(sqlite3.connect(f"file:{self.store()}?mode=ro", uri=True)) as games:
                row = games.execute(f"SELECT {column} FROM games ORDER BY number DESC").fetchone()
        except sqlite3.OperationalError:
            return None
        return str(row[0]) if row else None

    def expect_commands(self, commands: str) -> None:
        self.expect(lambda: self.saved("commands"), commands)
