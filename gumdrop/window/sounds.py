"""A few short sounds, made here and played by whatever the system has. Failure is silent."""

import contextlib
import math
import shutil
import struct
import subprocess
import sys
import tempfile
import wave
from enum import Enum
from pathlib import Path

RATE = 22_050
PLAYERS = ("afplay", "paplay", "pw-play", "aplay")


class Sound(Enum):
    """Each is its notes in hertz, and the seconds that one lasts."""

    GATHER = (523, 784), 0.06
    REFUSE = (196,), 0.12
    WIN = (523, 659, 784, 1047), 0.13
    LOSE = (392, 330, 262), 0.16


def write_wave(sound: Sound, path: Path) -> None:
    notes, seconds = sound.value
    length = round(RATE * seconds)
    # A quick rise and a slow fall keep each note from clicking.
    samples = [
        round(
            9000 * min(1, at / 80) * (1 - at / length) ** 2 * math.sin(math.tau * note * at / RATE)
        )
        for note in notes
        for at in range(length)
    ]
    with path.open("wb") as file, wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(struct.pack(f"<{len(samples)}h", *samples))


class Speaker:
    def __init__(self, on: bool) -> None:
        self.on = on
        self._folder: tempfile.TemporaryDirectory[str] | None = None
        self._playing: subprocess.Popen[bytes] | None = None

    def toggle(self) -> None:
        self.on = not self.on

    def play(self, sound: Sound) -> None:
        if not self.on:
            return
        with contextlib.suppress(OSError, RuntimeError):
            self._folder = self._folder or tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
            path = Path(self._folder.name, f"{sound.name.lower()}.wav")
            if not path.exists():
                write_wave(sound, path)
            self._stop()
            if sys.platform == "win32":
                import winsound

                flags = winsound.SND_FILENAME | winsound.SND_ASYNC | winsound.SND_NODEFAULT
                winsound.PlaySound(str(path), flags)
            elif player := next(filter(None, map(shutil.which, PLAYERS)), None):
                quiet = subprocess.DEVNULL
                self._playing = subprocess.Popen(
                    [player, path], stdin=quiet, stdout=quiet, stderr=quiet
                )

    def close(self) -> None:
        self._stop()
        if self._folder:
            self._folder.cleanup()

    def _stop(self) -> None:
        if self._playing:
            self._playing.kill()
            self._playing.wait()
