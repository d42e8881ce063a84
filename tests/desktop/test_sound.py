"""A real game, recorded from a sound server that has no speaker."""

import array
import cmath
import os
import subprocess
import tempfile

from driver import DesktopTest, need_pulseaudio, press

need_pulseaudio()

RATE = 8000
FRAME = 160  # 20 ms
HIGH, LOW = 784, 523


def strength(samples: list[int], hertz: int) -> float:
    turn = -2j * cmath.pi * hertz / RATE
    return abs(sum(sample * cmath.exp(turn * place) for place, sample in enumerate(samples)))


def is_quiet(samples: list[int]) -> bool:
    return all(abs(sample) <= 300 for sample in samples)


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
    def record(self, sounding: str, muted: str) -> list[tuple[int, list[int]]]:
        """Presses each key once the sound of the last has come and gone, by the tape's own time."""
        with tempfile.TemporaryFile() as tape:

            def samples() -> list[int]:
                data = os.pread(tape.fileno(), 1 << 24, 0)
                return array.array("h", data[: len(data) // 2 * 2]).tolist()

            def await_a_quiet_second(start: int) -> None:
                self.expect(lambda: len(s := samples()) > start + RATE and is_quiet(s[-RATE:]), True)

            options = ["--format=s16ne", f"--rate={RATE}", "--channels=1", "--latency-msec=20"]
            with subprocess.Popen(["parec", "-d", "null.monitor", *options], stdout=tape) as parec:
                try:
                    await_a_quiet_second(0)
                    for key in sounding.split():
                        start = len(samples())
                        press(key)
                        self.expect(lambda: is_quiet(samples()[start:]), False)
                        await_a_quiet_second(start)
                    press(muted)
                    await_a_quiet_second(len(samples()))
                finally:
                    parec.terminate()
            return bursts(samples())

    def test_the_lanes_have_their_notes_the_glass_waits_and_the_mute_holds(self) -> None:
        self.launch("--code", "A15N-M7ZR")
        heard = self.record("u u d u", muted="ctrl+m r u")
        self.expect_commands("UUDURU")
        self.assertEqual(len(heard), 4)
        for (pitch, _), wanted in zip(heard, [HIGH, HIGH, LOW, HIGH]):
            self.assertAlmostEqual(pitch, wanted, delta=10)

        # The beat lasts 16 frames. Only after it does a fall sound louder than a step that held.
        held, fell = heard[1][1], heard[3][1]
        first_difference = next(at for at in range(3, 40) if fell[at] > max(held[at - 2 :]) + 1000)
        self.assertGreaterEqual(first_difference, 13)
