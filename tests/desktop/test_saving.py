"""The saved games when the program is ended from outside, or started twice."""

import os
import signal
import sqlite3
import subprocess
from contextlib import closing

from driver import DesktopTest, press, xdotool
from Xlib import X, display


class SavingTest(DesktopTest):
    def picture(self, window_id: str = "") -> bytes:
        """Of the whole of that window, or of the one with the focus, which is raised for it."""
        with closing(display.Display()) as server:
            number = int(window_id or xdotool("getwindowfocus"), 0)
            xdotool("windowraise", str(number))
            window = server.create_resource_object("window", number)
            size = window.get_geometry()
            data = window.get_image(0, 0, size.width, size.height, X.ZPixmap, 0xFFFFFF).data
            return data if isinstance(data, bytes) else bytes(data.encode())

    def test_the_one_file_is_whole_after_a_signal(self) -> None:
        for number in (signal.SIGTERM, signal.SIGHUP):
            self.launch("--code", "A15N-M7ZR")
            press("u u d")
            self.expect_commands("UUD")
            self.game.send_signal(number)
            self.assertEqual(self.game.wait(), -number)
            self.assertEqual(os.listdir(self.store().parent), ["games.sqlite3"])

    def test_a_signal_during_a_lock_loses_nothing(self) -> None:
        self.launch("--code", "A15N-M7ZR", settings="animations=false")
        press("u")
        self.expect_commands("U")
        with closing(sqlite3.connect(self.store())) as other:
            other.execute("BEGIN EXCLUSIVE")
            before = self.picture()
            press("u")
            self.expect(lambda: self.picture() != before, True)  # The move has been made.
            self.game.terminate()
            self.game.wait()
        self.start()
        self.expect_window("다리 건너기")
        self.expect_commands("UU")

    def test_two_launches_at_once_start_one_daily_game(self) -> None:
        self.launch()
        for _ in range(2):
            self.start("--daily")
        listing = ["wmctrl", "-l"]
        self.expect(lambda: subprocess.run(listing, capture_output=True).stdout.count(b"\n"), 3)
        # Each has its answer once it shows text: one the game, and the other a refusal.
        for line in subprocess.run(listing, capture_output=True, text=True).stdout.splitlines():
            self.expect(lambda: len(set(self.picture(line.split()[0])[-200_000:])) > 8, True)
        self.assertEqual([lock.suffix for lock in self.store().parent.iterdir()], [".lock"])
