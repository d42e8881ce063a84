"""The window among a desktop's settings: a small screen, and what the portal tells."""

import os
import signal
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from driver import DesktopTest, need, press, xdotool

need("python3-xlib", find_spec("Xlib"))
need("python3-gi", find_spec("gi"))

from Xlib import X, display


class ScreensTest(DesktopTest):
    def window(self) -> Any:
        self.server = display.Display()
        self.addCleanup(self.server.close)
        return self.server.create_resource_object("window", int(xdotool("getwindowfocus")))

    def test_the_first_window_is_all_on_a_screen_at_150_percent(self) -> None:
        self.launch(prefix=["env", "QT_SCALE_FACTOR=1.5"])
        frame = self.window().query_tree().parent.get_geometry()
        screen = self.server.screen()
        self.assertGreaterEqual(min(frame.x, frame.y), 0)
        self.assertLessEqual(frame.x + frame.width, screen.width_in_pixels)
        self.assertLessEqual(frame.y + frame.height, screen.height_in_pixels)

    def test_gnomes_dark_setting_is_followed(self) -> None:
        if not list(Path(os.environ["PLUGINS"]).glob("platformthemes/*xdgdesktopportal*")):
            self.skipTest("Not run for want of a Qt with the portal theme")
        portal = self.start_portal()
        self.launch(prefix=["env", "XDG_CURRENT_DESKTOP=ubuntu:GNOME"])
        self.expect(self.bar_colour, b"\x25\x1b\x15")
        if os.environ["GAMES_QT"].startswith("6.4."):  # It reports no change.
            return
        portal.send_signal(signal.SIGUSR1)
        self.expect(self.bar_colour, b"\xfa\xf7\xf5")

    def test_a_contrast_setting_is_followed(self) -> None:
        for setting in (
            ("org.freedesktop.appearance", "contrast", "uint32 1"),
            ("org.gnome.desktop.a11y.interface", "high-contrast", "true"),
        ):
            with self.subTest(setting):
                self.start_portal(*setting)
                self.launch()
                self.expect(self.bar_colour, b"\xff\xff\xff")
                self.doCleanups()

    def test_reduced_motion_is_followed_and_no_answer_changes_nothing(self) -> None:
        for setting, moves in (
            (("org.freedesktop.appearance", "reduced-motion", "uint32 1"), False),
            (("org.gnome.desktop.interface", "enable-animations", "false"), False),
            (("org.kde.kdeglobals.KDE", "AnimationDurationFactor", "'0'"), False),
            (("org.gnome.desktop.interface", "enable-animations", "true"), True),
            (("mute",), True),
        ):
            with self.subTest(setting):
                self.start_portal(*setting)
                self.launch("--code", "3000-00V0")
                self.assertEqual(self.pictures_of_a_fall() > 4, moves)
                self.doCleanups()

    def start_portal(self, *setting: str) -> "subprocess.Popen[bytes]":
        portal = self.enterContext(subprocess.Popen([sys.executable, "-B", "portal.py", *setting]))
        self.addCleanup(portal.kill)
        subprocess.run(["gdbus", "wait", "--session", "org.freedesktop.portal.Desktop"], check=True)
        return portal

    def pictures_of_a_fall(self) -> int:
        window = self.window()
        press("u", gap_ms=0)
        pictures = set()
        for _ in range(40):
            pictures.add(window.get_image(280, 150, 240, 320, X.ZPixmap, 0xFFFFFF).data)
            time.sleep(0.03)
        return len(pictures)

    def bar_colour(self) -> bytes:
        pixel = self.window().get_image(4, 590, 1, 1, X.ZPixmap, 0xFFFFFF).data[:3]
        return pixel if isinstance(pixel, bytes) else bytes(pixel.encode())
