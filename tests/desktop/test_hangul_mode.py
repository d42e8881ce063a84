"""Whole games while the input method is in Hangul mode."""

import json

from driver import DesktopTest, pause, press, xdotool


class HangulModeTest(DesktopTest):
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
        press("u d r d q")
        self.expect_commands("UDRDQ")
        self.assertCountEqual(json.loads(self.saved("players") or "[]"), ["민준", "서연"])

    def test_a_click_does_not_repeat_the_open_syllable_in_the_next_name(self) -> None:
        self.launch("--pattern", "U")
        press("ctrl+p")
        self.expect_window("여럿이 함께")
        press("c j f t n", gap_ms=150)
        xdotool("mousemove", "--window", xdotool("getwindowfocus"), "420", "105", "click", "1")
        pause()
        press("t n w l Return Return", gap_ms=150)
        self.expect_commands("")
        self.assertCountEqual(json.loads(self.saved("players") or "[]"), ["철수", "수지"])
