"""keys.py PROGRAM_FOLDER DATA_FOLDER RELEASED_FOLDER: from a real key to the first changed pixel.

The game is played from its first key to its last at length 20, with the sound on.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

from startup import idle_wake_ups, is_painted, windows

ROUNDS = int(os.environ.get("ROUNDS", 5))
IDLE_SECONDS = 35  # Qt's own clean-ups come after 30.
# On this code's bridge: bad luck, a slip, and a win.
CODE = "MZZZ-ZZXE"
GAME = list("uuuddu" + "r" + "uud" + "r" + "uuuddduuuddudduuuddd")


@dataclass
class Subject:
    name: str
    command: list[str]
    keys: list[str]
    animated: bool = False
    preload: str = ""
    rounds: list[list[float]] = field(default_factory=list)
    wake_ups: int = 0


def play(subject: Subject, programs: Path, home: Path, watch_idle: bool) -> None:
    (home / "bridge-crossing").mkdir()
    (home / "bridge-crossing/settings.ini").write_text(f"animations={subject.animated}".lower())
    places = {"XDG_DATA_HOME": str(home), "XDG_CONFIG_HOME": str(home)}
    environment = os.environ | places | {"LD_PRELOAD": subject.preload}
    with subprocess.Popen(subject.command, env=environment, stderr=subprocess.DEVNULL) as program:
        try:
            while not any(map(is_painted, windows())):
                time.sleep(0.01)
            time.sleep(0.5)
            presser = [str(programs / "bench-key-to-pixel"), str(windows()[0].id)]
            times = subprocess.check_output(presser + subject.keys)
            subject.rounds.append([float(line) for line in times.split()])
            if watch_idle:
                time.sleep(3)
                subject.wake_ups = idle_wake_ups(Path("/proc", str(program.pid)), IDLE_SECONDS)
        finally:
            program.terminate()
    time.sleep(0.2)


def report(subjects: list[Subject]) -> None:
    floor = statistics.median(sum(subjects[0].rounds, []))
    for subject in subjects:
        median = statistics.median(sum(subject.rounds, []))
        by_key = [statistics.median(times) for times in zip(*subject.rounds)]
        print(
            f"{subject.name:36} median {median:5.2f} ms {median / floor:5.2f}x"
            f"  worst key (number {by_key.index(max(by_key)) + 1:2}) {max(by_key):5.2f} ms"
            f"  worst press {max(sum(subject.rounds, [])):5.2f} ms  {subject.wake_ups} wake-ups"
        )


def main(programs: Path, data_folder: Path, released: Path) -> None:
    game = [str(programs / "bridge-crossing"), "--code", CODE]
    released_game = [str(released / "bridge-crossing"), "--code", CODE]
    slow = str(programs / "libbench-slow-disk.so")
    subjects = [
        Subject("empty Qt window", [str(programs / "bench-empty-window")], GAME),
        Subject("Tatham's Mines", ["/usr/games/sgt-mines"], ["Right", "Left"] * 15),
        Subject("game, animations off", game, GAME),
        Subject("game, animations on", game, GAME, animated=True),
        Subject("game, animations off, slow disk", game, GAME, preload=slow),
        Subject("game, animations on, slow disk", game, GAME, animated=True, preload=slow),
        Subject("released, animations off", released_game, GAME),
        Subject("released, animations on", released_game, GAME, animated=True),
    ]
    for turn in range(1, ROUNDS + 1):
        for subject in subjects:
            with tempfile.TemporaryDirectory(dir=data_folder) as home:
                play(subject, programs, Path(home), watch_idle=turn == ROUNDS)
    report(subjects)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
