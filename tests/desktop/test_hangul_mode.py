"""Whole games while the input method is in Hangul mode."""

import json
from pathlib import Path

from driver import DesktopTest, hold, pause, press, xdotool


class HangulModeTest(DesktopTest):
    def setUp(self) -> None:
        # The input method needs the desktop's own settings folder, so the game shares it.
        Path("~/.config/bridge-crossing/settings.ini").expanduser().unlink(missing_ok=True)

    def click(self, x: int, y: int) -> None:
        xdotool("mousemove", "--window", xdotool("getwindowfocus"), str(x), str(y), "click", "1")
        pause()

    def test_a_game_with_the_focus_on_each_control(self) -> None:
        self.launch("--pattern", "UDD")
        press("u Return BackSpace 3 Return u u Tab r Tab u Tab d Tab d")
        self.expect_commands("UURUDD")

    def test_a_code_is_typed_in_latin_letters(self) -> None:
        self.launch()
        press("ctrl+o")
        self.expect_window("코드로 시작")
        press("a 1 5 n m 7 z r Return")
        self.expect_window("다리 건너기")
        press("u shift+Tab u u q")
        self.expect_commands("UUUQ")

    def test_a_second_key_is_set_and_used(self) -> None:
        self.launch("--pattern", "U")
        press("alt+p k")
        self.expect_window("키 설정")
        press("w Tab s Return")
        self.expect_window("다리 건너기")
        press("Return w w s")
        self.expect_commands("UUD")

    def test_names_are_typed_in_hangul_and_the_keys_still_play(self) -> None:
        self.launch("--pattern", "U")
        press("ctrl+p")
        self.expect_window("여럿이 함께")
        press("a l s w n s Return t j d u s Return Return", gap_ms=150)
        self.expect_window("다리 건너기")
        press("u d r d q q")
        self.expect_commands("UDRDQ")
        self.assertCountEqual(json.loads(self.saved("players") or "[]"), ["민준", "서연"])

    def test_names_are_picked_from_a_roster_by_keys(self) -> None:
        self.launch("--pattern", "U")
        press("ctrl+p")
        self.expect_window("여럿이 함께")
        press("r k space s k space e k Right ctrl+a ctrl+x ctrl+v", gap_ms=150)
        self.expect_window("명단에서 고르기")
        press("Tab space Right space Return", gap_ms=150)  # By words; not the second.
        self.expect_window("여럿이 함께")
        pause()
        press("Return")
        self.expect_commands("")
        self.assertCountEqual(json.loads(self.saved("players") or "[]"), ["가", "다"])

    def test_a_held_enter_leaves_the_picker_and_starts_nothing(self) -> None:
        self.launch("--pattern", "U")
        press("ctrl+p")
        self.expect_window("여럿이 함께")
        press("r k space s k space e k Right ctrl+a ctrl+x ctrl+v", gap_ms=150)
        self.expect_window("명단에서 고르기")
        press("Tab space", gap_ms=150)
        hold("Return")
        self.expect_window("여럿이 함께")
        self.assertIsNone(self.saved("players"))

    def test_a_click_does_not_repeat_the_open_syllable_in_the_next_name(self) -> None:
        self.launch("--pattern", "U")
        press("ctrl+p")
        self.expect_window("여럿이 함께")
        press("c j f t n", gap_ms=150)
        self.click(420, 108)
        press("t n w l Return Return", gap_ms=150)
        self.expect_commands("")
        self.assertCountEqual(json.loads(self.saved("players") or "[]"), ["철수", "수지"])

    def test_nor_in_its_own_when_an_error_brings_the_focus_back(self) -> None:
        self.launch("--pattern", "U")
        press("ctrl+p")
        self.expect_window("여럿이 함께")
        press("a l s Return a l s", gap_ms=150)
        self.click(553, 392)  # Start, with the same name twice.
        press("z z Return Return", gap_ms=150)
        self.expect_commands("")
        self.assertCountEqual(json.loads(self.saved("players") or "[]"), ["민", "민ㅋㅋ"])

    def test_nor_in_the_length_or_in_a_third_seat(self) -> None:
        self.launch("--pattern", "U")
        press("ctrl+p")
        self.expect_window("여럿이 함께")
        press("w l d n", gap_ms=150)
        self.click(610, 284)  # The length.
        self.click(420, 108)
        press("t n w l", gap_ms=150)
        self.click(100, 150)
        press("a l s Return Return", gap_ms=150)
        self.expect_commands("")
        self.assertCountEqual(json.loads(self.saved("players") or "[]"), ["지우", "수지", "민"])
        self.assertEqual(len(self.saved("bridge") or ""), 10)
