"""Held keys, fast taps, Caps Lock and a layout with no Latin letters."""

import shutil
import subprocess
from collections.abc import Sequence

from driver import DesktopTest, hold, pause, press

KEY_CODES = {"U": "30", "D": "40", "R": "27", "Q": "24"}


class KeysTest(DesktopTest):
    def start_twenty(self, prefix: Sequence[str] = ()) -> None:
        self.launch("--pattern", "U", prefix=prefix)
        press("2 0 Return")

    def test_a_held_key_makes_one_move_even_on_one_core(self) -> None:
        self.start_twenty(prefix=["taskset", "-c", "0"])
        hold("u")
        hold("Up")
        press("d")
        self.expect_commands("UUD")

    def test_a_held_enter_stops_at_the_start_page(self) -> None:
        self.start_twenty()
        press("d q")
        pause()
        hold("Return")
        press("3 Return u")
        self.expect(lambda: self.saved("number || bridge"), "2UUU")

    def test_fast_taps_all_count_and_left_overs_keep_the_fall(self) -> None:
        self.start_twenty()
        press("u " * 18 + "d u u space q", gap_ms=12)
        self.expect_commands("U" * 18 + "DQ")

    def test_caps_lock_and_shift(self) -> None:
        self.start_twenty()
        press("shift+u Caps_Lock u shift+u d r Caps_Lock")
        self.expect_commands("UUUDR")

    def test_a_russian_layout(self) -> None:
        if not shutil.which("setxkbmap"):
            self.skipTest("Not run for want of setxkbmap")
        subprocess.run(["setxkbmap", "ru"], check=True)
        self.addCleanup(lambda: subprocess.run(["setxkbmap", "us"], check=True))
        self.start_twenty()
        hold(KEY_CODES["U"])
        press(" ".join(KEY_CODES[letter] for letter in "DRDQ"))
        self.expect_commands("UDRDQ")
