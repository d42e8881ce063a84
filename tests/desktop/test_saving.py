"""The saved games when the program is ended from outside, or started twice."""

import os
import signal
import sqlite3
import subprocess
import time
from contextlib import closing

from driver import DesktopTest, press


class SavingTest(DesktopTest):
    def test_the_one_file_is_whole_after_a_signal(self) -> None:
        for number in (signal.SIGTERM, signal.SIGHUP):
            self.launch("--code", "A15N-M7ZR")
            press("u u d")
            self.expect_commands("UUD")
            self.game.send_signal(number)
            self.assertEqual(self.game.wait(), -number)
            self.assertEqual(os.listdir(self.store().parent), ["games.sqlite3"])

    def test_a_signal_during_a_lock_loses_nothing(self) -> None:
        self.launch("--code", "A15N-M7ZR")
        press("u")
        self.expect_commands("U")
        with closing(sqlite3.connect(self.store())) as other:
            other.execute("BEGIN EXCLUSIVE")
            press("u")
            time.sleep(1)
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
        time.sleep(1.5)
        self.assertEqual([lock.suffix for lock in self.store().parent.iterdir()], [".lock"])
