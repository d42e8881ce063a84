"""startup.py PROGRAM_FOLDER DATA_FOLDER RELEASED_FOLDER: first frame, memory and idle wake-ups.

The programs take turns, after one round to warm the caches; the figures are medians.
"""

import os
import shutil
import signal
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from Xlib import X, display, error

ROUNDS = int(os.environ.get("ROUNDS", 41))
SERVER = display.Display()


@dataclass
class Subject:
    name: str
    command: list[str]
    data: str = "missing"
    ending: signal.Signals = signal.SIGTERM
    milliseconds: list[float] = field(default_factory=list)
    complete: list[float] = field(default_factory=list)
    megabytes: list[float] = field(default_factory=list)
    wake_ups: int = 0


def windows() -> list[Any]:
    clients = SERVER.intern_atom("_NET_CLIENT_LIST")
    listed = SERVER.screen().root.get_full_property(clients, X.AnyPropertyType)
    return [SERVER.create_resource_object("window", w) for w in (listed.value if listed else [])]


def is_painted(window: Any) -> bool:
    """Text has many shades, and a window that is only mapped has one."""
    try:
        size = window.get_geometry()
        corner = window.get_image(0, 0, min(size.width, 200), 60, X.ZPixmap, 0xFFFFFF)
    except error.XError:
        return False
    return len(set(corner.data)) > 8


def last_change(window: Any) -> float:
    """When the picture changed for the last time, within the next 150 ms."""
    changed = watched = time.perf_counter()
    size = window.get_geometry()
    picture = None
    while time.perf_counter() - watched < 0.15:
        now = time.perf_counter()
        stripe = window.get_image(size.width * 2 // 3, 0, 16, size.height, X.ZPixmap, 0xFFFFFF).data
        if picture not in (None, stripe):
            changed = now
        picture = stripe
        time.sleep(0.002)
    return changed


def status_sum(files: list[Path], name: str) -> int:
    lines = (line.split() for file in files for line in file.read_text().splitlines())
    return sum(int(words[1]) for words in lines if words[0].endswith(name + ":"))


def idle_wake_ups(process: Path, seconds: int = 3) -> int:
    time.sleep(1)
    before = {t: status_sum([t], "ctxt_switches") for t in process.glob("task/*/status")}
    time.sleep(seconds)
    # A thread that has ended woke to do so.
    return sum(status_sum([t], "ctxt_switches") - n if t.exists() else 1 for t, n in before.items())


def launch(subject: Subject, data_folder: Path, watch_idle: bool) -> None:
    environment = os.environ | {"XDG_DATA_HOME": str(data_folder / subject.data)}
    began = time.perf_counter()
    program = subprocess.Popen(subject.command, env=environment, stderr=subprocess.DEVNULL)
    try:
        while not any(map(is_painted, windows())):
            if program.poll() is not None or time.perf_counter() - began > 30:
                sys.exit(f"{subject.name} showed no window")
            time.sleep(0.001)
        subject.milliseconds.append((time.perf_counter() - began) * 1000)
        subject.complete.append((last_change(windows()[0]) - began) * 1000)
        process = Path("/proc", str(program.pid))
        subject.megabytes.append(status_sum([process / "status"], "VmRSS") / 1024)
        if watch_idle:
            subject.wake_ups = idle_wake_ups(process)
    finally:
        program.send_signal(subject.ending)
        program.wait()
    while windows():
        time.sleep(0.005)
    time.sleep(0.05)  # The desktop is still clearing up, which would be charged to the next one.


def report(subjects: list[Subject]) -> None:
    floor_ms = statistics.median(subjects[0].milliseconds[1:])
    floor_mb = statistics.median(subjects[0].megabytes[1:])
    for subject in subjects:
        low, ms, high = statistics.quantiles(subject.milliseconds[1:], n=4)
        complete, mb = (statistics.median(s[1:]) for s in (subject.complete, subject.megabytes))
        print(
            f"{subject.name:28} {ms:6.1f} ms {ms / floor_ms:5.2f}x"
            f" (quartiles {low / floor_ms:.2f} to {high / floor_ms:.2f})"
            f" complete {complete / floor_ms:5.2f}x"
            f" {mb:6.1f} MB {mb / floor_mb:5.2f}x {subject.wake_ups:4} wake-ups"
        )


def main(programs: Path, data_folder: Path, released: Path) -> None:
    game = str(programs / "bridge-crossing")
    released_game = str(released / "bridge-crossing")
    subjects = [
        Subject("empty Qt window", [str(programs / "bench-empty-window")]),
        Subject("game, no games stored", [game]),
        Subject("game, a year of dailies", [game], "year"),
        Subject("game, 100,000 stored", [game], "100000"),
        Subject("game, resuming after a close", [game], "closed"),
        Subject("game, resuming after a kill", [game], "killed", signal.SIGKILL),
        Subject("released, no games stored", [released_game]),
        Subject("released, a year of dailies", [released_game], "released/year"),
        Subject("Tatham's Mines", ["/usr/games/sgt-mines"]),
        Subject("KMines", ["/usr/games/kmines"]),
    ]
    for data in ("closed", "killed"):
        shutil.copytree(data_folder / "100000", data_folder / data, dirs_exist_ok=True)
        store = data_folder / data / "bridge-crossing" / "games.sqlite3"
        subprocess.run([programs / "bench-fill", store, "0", "0", "unfinished"], check=True)
    for turn in range(ROUNDS + 1):
        for subject in subjects:
            launch(subject, data_folder, watch_idle=turn == ROUNDS)
    report(subjects)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
