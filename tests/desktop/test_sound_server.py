"""The game beside a real sound server that stalls, dies and comes back."""

import signal
import subprocess
import tempfile
import time
from pathlib import Path

from driver import DesktopTest, need_pulseaudio, press

need_pulseaudio()

SERVER = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no"]
MODULES = ["-L", "module-null-sink norewinds=1", "-L", "module-native-protocol-unix"]
PATH = "u u u d d d u u u d d u d d u u u d d d".split()  # That of the code below.


def pactl(*arguments: str) -> str:
    return subprocess.run(["pactl", *arguments], capture_output=True, text=True).stdout


class SoundServerTest(DesktopTest):
    def setUp(self) -> None:
        self.start_server()
        # Without animations, a step is exactly one sound.
        self.launch("--code", "MZZZ-ZZXE", settings="animations=false")
        self.steps = iter(PATH)
        self.step()
        self.expect(lambda: self.sounds() > 0, True)

    def start_server(self) -> None:
        self.log = self.enterContext(tempfile.NamedTemporaryFile())
        command = [*SERVER, *MODULES, "--log-level=info"]
        self.server = self.enterContext(subprocess.Popen(command, stderr=self.log))
        self.addCleanup(self.server.kill)
        self.expect(lambda: "null" in pactl("list", "short", "sinks"), True)

    def sounds(self) -> int:
        """How many streams the server has been given."""
        with open(self.log.name, "rb") as log:
            return log.read().count(b"Created input")

    def step(self) -> None:
        press(next(self.steps))

    def test_the_mixer_knows_the_game_by_name(self) -> None:
        clients = pactl("list", "clients")
        self.assertIn('application.name = "다리 건너기"', clients)
        self.assertIn('application.icon_name = "bridge-crossing"', clients)

    def test_the_games_volume_is_not_that_of_other_games(self) -> None:
        self.assertRegex(Path(self.log.name).read_text(), r'media.role = "bridge-crossing"')

    def test_a_stalled_server_does_not_keep_the_game_from_closing(self) -> None:
        self.server.send_signal(signal.SIGSTOP)
        self.step()
        self.expect_commands("UU")
        press("ctrl+q")
        self.expect(self.game.poll, 0)
        self.assertEqual(list(self.store().parent.glob("*.lock")), [])

    def test_sounds_do_not_pile_up_behind_a_stalled_server(self) -> None:
        self.server.send_signal(signal.SIGSTOP)
        for _ in range(5):
            self.step()
        self.expect_commands("UUUDDD")
        time.sleep(1.5)  # The stall itself. A longer one does no harm.
        self.server.send_signal(signal.SIGCONT)
        self.expect(lambda: pactl("list", "short", "sink-inputs"), "")
        self.step()  # Its sound comes after any that were kept.
        self.expect(lambda: self.sounds() >= 2 and pactl("list", "short", "sink-inputs"), "")
        self.assertLessEqual(self.sounds(), 3)  # One was already on its way.

    def test_the_next_sound_plays_after_each_restart(self) -> None:
        for _ in range(4):
            self.server.kill()
            self.server.wait()
            self.start_server()
            self.step()
            self.expect(lambda: self.sounds() > 0, True)


class NoPulseDriverTest(DesktopTest):
    def test_the_game_plays_through_the_driver_that_libcanberra_picks(self) -> None:
        tape = Path.home() / "alsa.raw"
        devices = Path.home() / "alsa.conf"  # In place of the machine's, so there is no speaker.
        devices.write_text(f'pcm.default {{ type file file "{tape}" slave.pcm {{ type null }} }}')
        environment = ["env", "CANBERRA_DRIVER=alsa", f"ALSA_CONFIG_PATH={devices}"]
        self.launch("--code", "MZZZ-ZZXE", prefix=environment, settings="animations=false")
        press("u")
        self.expect(lambda: tape.exists() and any(tape.read_bytes()), True)
