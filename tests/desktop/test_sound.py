"""A real game, recorded from a sound server that has no speaker."""

import array
import cmath
import subprocess
import tempfile
import time

from driver import DesktopTest, press

RATE = 8000
FRAME = 160  # 20 ms
HIGH, LOW = 784, 523


def strength(samples: list[int], hertz: int) -> float:
    turn = -2j * cmath.pi * hertz / RATE
    return abs(sum(sample * cmath.exp(turn * place) for place, sample in enumerate(samples)))


def bursts(samples: list[int]) -> list[tuple[int, list[int]]]:
    """Each run of sound after half a second of silence: its strongest pitch, and its levels."""
    sizes = [abs(sample) for sample in samples]
    levels = [max(sizes[at : at + FRAME]) for at in range(0, len(samples), FRAME)]
    found = []
    for frame, level in enumerate(levels):
        if level > 300 and max(levels[max(0, frame - 25) : frame], default=0) <= 300:
            note = samples[frame * FRAME : (frame + 4) * FRAME]
            pitch = max(range(400, 1000), key=lambda hertz: strength(note, hertz))
            found.append((pitch, levels[frame : frame + 40]))
    return found


class SoundTest(DesktopTest):
    def record(self, keys: str) -> list[tuple[int, list[int]]]:
        with tempfile.TemporaryFile() as tape:
            options = ["--format=s16ne", f"--rate={RATE}", "--channels=1", "--latency-msec=20"]
            with subprocess.Popen(["parec", "-d", "null.monitor", *options], stdout=tape) as parec:
                self.expect(lambda: tape.tell() > 0, True)
                for key in keys.split():
                    press(key)
                    time.sleep(2)
                parec.terminate()
            tape.seek(0)
            data = tape.read()
        return bursts(array.array("h", data[: len(data) // 2 * 2]).tolist())

    def test_the_lanes_have_their_notes_the_glass_waits_and_the_mute_holds(self) -> None:
        self.launch("--code", "A15N-M7ZR")
        heard = self.record("u u d u ctrl+m r u")
        self.expect_commands("UUDURU")
        self.assertEqual(len(heard), 4)
        for (pitch, _), wanted in zip(heard, [HIGH, HIGH, LOW, HIGH]):
            self.assertAlmostEqual(pitch, wanted, delta=10)

        # The beat lasts 16 frames. Only after it does a fall sound louder than a step that held.
        held, fell = heard[1][1], heard[3][1]
        first_difference = next(at for at in range(3, 40) if fell[at] > max(held[at - 2 :]) + 1000)
        self.assertGreaterEqual(first_difference, 13)
