"""Writes the game's sounds to ui/sounds/. Run it as: python3 scripts/sounds.py

Each is a sum of decaying sine waves, the same on every run. All are faded in and out, so none clicks.
"""

import math
import random
import struct
import wave
from dataclasses import dataclass
from pathlib import Path

RATE = 22050
FOLDER = Path(__file__).resolve().parent.parent / "ui" / "sounds"
C5, E5, G5, C6 = 523.25, 659.26, 783.99, 1046.5


@dataclass
class Tone:
    start: float
    hertz: float
    decay: float  # The seconds in which it falls to a third.
    level: float = 1
    glide: float = 0  # The share by which its pitch changes each second.

    def at(self, time: float) -> float:
        age = time - self.start
        if age < 0:
            return 0
        phase = 2 * math.pi * self.hertz * (age + self.glide * age * age / 2)
        return self.level * min(1, age / 0.003) * math.exp(-age / self.decay) * math.sin(phase)


def mallet(start: float, hertz: float, decay: float) -> list[Tone]:
    return [Tone(start, hertz, decay), Tone(start, 3 * hertz, decay / 4, 0.2)]


def splinters(count: int, seconds: float, decay: float, level: float) -> list[Tone]:
    """Short high pings, most of them early: glass."""
    chance = random.Random(count)
    return [
        Tone(seconds * (n / count) ** 2, chance.uniform(2200, 6500), decay, level * (1 - 0.8 * n / count))
        for n in range(count)
    ]


def write(name: str, seconds: float, peak_db: float, tones: list[Tone]) -> None:
    times = [n / RATE for n in range(round(seconds * RATE) + 1)]
    samples = [min(1, (times[-1] - t) / 0.04) * sum(tone.at(t) for tone in tones) for t in times]
    gain = 32767 * 10 ** (peak_db / 20) / max(abs(value) for value in samples)
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(gain * s) for s in samples)))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    write("up", 0.18, -14, mallet(0, G5, 0.05))
    write("down", 0.18, -13, mallet(0, C5, 0.05))
    ticks = [Tone(0.16 * (n / 7) ** 0.7, 2300 + 170 * n, 0.005, 0.4 + 0.08 * n) for n in range(8)]
    write("strain", 0.2, -26, ticks)
    write("shatter", 0.55, -13, [Tone(0, 150, 0.05, 1.5, -2), *splinters(46, 0.4, 0.025, 0.5)])
    groan = [Tone(at, hertz * n, 0.12, 1 / n, -0.3) for at, hertz in ((0, 311), (0.16, 233)) for n in (1, 2, 3)]
    write("slip", 0.6, -13, [*groan, *splinters(20, 0.2, 0.02, 0.25)])
    rising = [mallet(0.09 * n, hertz, 0.2 if hertz == C6 else 0.1) for n, hertz in enumerate((C5, E5, G5, C6))]
    write("win", 0.9, -12, [tone for note in rising for tone in note])


if __name__ == "__main__":
    main()
