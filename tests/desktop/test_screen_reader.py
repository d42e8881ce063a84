"""What reaches a screen reader over the accessibility bus."""

import os
import tempfile
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from driver import DesktopTest, hold, need, pause, press

need("python3-pyatspi", find_spec("pyatspi"))
need("a Qt with the accessibility bus", os.environ["HAS_ATSPI"] == "1")

import pyatspi
from gi.repository import GLib


def descendants(node: Any) -> Iterator[Any]:
    for child in node:
        if child:
            yield child
            yield from descendants(child)


class ScreenReaderTest(DesktopTest):
    def setUp(self) -> None:
        self.spoken: list[str] = []
        self.announced = False
        for kind in ("object:state-changed:showing", "object:announcement"):
            pyatspi.Registry.registerEventListener(self.listen, kind)
            self.addCleanup(pyatspi.Registry.deregisterEventListener, self.listen, kind)

    def listen(self, event: Any) -> None:
        """Orca 43 speaks notifications alone, and a later one would speak both."""
        if event.type == "object:announcement":
            self.announced = True
        elif event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
            self.spoken.append(event.source[0].name)

    def has_spoken(self, words: str) -> bool:
        while GLib.MainContext.default().iteration(False):
            pass
        return any(words in text for text in self.spoken)

    def hear(self, keys: str, words: str) -> None:
        self.spoken.clear()
        press(keys)
        self.expect(lambda: self.has_spoken(words), True)
        self.assertFalse(self.announced)

    def names(self, role: int) -> list[str]:
        nodes = descendants(pyatspi.Registry.getDesktop(0))
        return [node.name for node in nodes if node.getRole() == role]

    def test_a_game_can_be_followed(self) -> None:
        self.launch("--code", "3000-00V0")
        self.hear("d", "아랫줄 1번 칸, O")
        self.hear("x", "[ERROR]")
        self.hear("d", "아랫줄 2번 칸, X")
        self.assertEqual(
            self.names(pyatspi.ROLE_TABLE_CELL),
            [
                "윗줄 1번 칸, 밟지 않음",
                "윗줄 2번 칸, 밟지 않음",
                "윗줄 3번 칸, 밟지 않음",
                "아랫줄 1번 칸, O, 건넘",
                "아랫줄 2번 칸, X, 깨짐",
                "아랫줄 3번 칸, 밟지 않음",
            ],
        )
        self.hear("r", "2차 시도")
        self.hear("d u u", "게임 성공 여부 : 성공")

    def test_a_change_of_host_is_asked_about_and_answered(self) -> None:
        self.launch("--code", "3000-00V0", title="사용자 확인", settings="name=민수\ntag=7K2Q\nhost=0")
        nodes = list(descendants(pyatspi.Registry.getDesktop(0)))
        focused = [node.name for node in nodes if node.getState().contains(pyatspi.STATE_FOCUSED)]
        self.assertIn("「민수」(7K2Q)", " ".join(focused))
        next(node for node in nodes if node.name == "네, 저입니다").queryAction().doAction(0)
        self.expect_window("다리 건너기")
        self.hear("d", "아랫줄 1번 칸, O")
        self.expect(lambda: self.saved("tag"), "7K2Q")

    def test_keys_passed_through_the_bus_are_neither_dropped_nor_repeated(self) -> None:
        self.launch("--pattern", "U", prefix=["taskset", "-c", "0"])
        self.hear("Return", "1차 시도")
        self.hear("d q", "실패")
        pause()
        press("Return")
        pause()
        self.hear("Return", "1차 시도")
        hold("u")
        self.hear("d", "X")
        self.expect_commands("UD")

    def test_without_a_hangul_font_it_starts_in_english_and_names_the_package(self) -> None:
        if not Path("/usr/share/fonts/truetype/dejavu").is_dir():
            self.skipTest("Not run for want of DejaVu")
        fonts = self.enterContext(tempfile.NamedTemporaryFile("w"))
        fonts.write("<fontconfig><dir>/usr/share/fonts/truetype/dejavu</dir>")
        fonts.write("<cachedir>~/font-cache</cachedir></fontconfig>")
        fonts.flush()
        self.launch(prefix=["env", f"FONTCONFIG_FILE={fonts.name}"], title="Bridge Crossing")
        self.expect(lambda: "fonts-noto-cjk" in " ".join(self.names(pyatspi.ROLE_LABEL)), True)
