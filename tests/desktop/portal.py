"""portal.py [GROUP KEY VALUE | mute]: a stand-in for the desktop portal of a GNOME that is set to dark.

SIGUSR1 sets it to light. It has one further setting, with its value as GLib writes it, or never answers.
"""

import signal
import sys
from typing import Any

from gi.repository import Gio, GLib

INTERFACE = """<node><interface name="org.freedesktop.portal.Settings">
<method name="Read"><arg type="s"/><arg type="s"/><arg type="v" direction="out"/></method>
<method name="ReadAll"><arg type="as"/><arg type="a{sa{sv}}" direction="out"/></method>
</interface></node>"""
PATH = "/org/freedesktop/portal/desktop"
UNANSWERED: list[Any] = []


def answer(*call: Any) -> None:
    *_, method, _, invocation = call
    dark = GLib.Variant("u", 1)
    if sys.argv[1:] == ["mute"]:
        UNANSWERED.append(invocation)
    elif method == "Read":  # Qt 6.4 asks this way, and newer ones the other.
        invocation.return_value(GLib.Variant("(v)", [GLib.Variant("v", dark)]))
    else:
        everything = {"org.freedesktop.appearance": {"color-scheme": dark}}
        if sys.argv[1:]:
            group, key, value = sys.argv[1:]
            everything.setdefault(group, {})[key] = GLib.Variant.parse(None, value)
        invocation.return_value(GLib.Variant("(a{sa{sv}})", [everything]))


def turn_light(bus: Any) -> None:
    change = GLib.Variant("(ssv)", ["org.freedesktop.appearance", "color-scheme", GLib.Variant("u", 2)])
    bus.emit_signal(None, PATH, "org.freedesktop.portal.Settings", "SettingChanged", change)


if __name__ == "__main__":
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    settings = Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0]
    bus.register_object(PATH, settings, answer)
    GLib.unix_signal_add(GLib.PRIORITY_DEFAULT, signal.SIGUSR1, turn_light, bus)
    Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", 0)
    GLib.MainLoop().run()
