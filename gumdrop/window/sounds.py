"""A few short sounds, made here and played by whatever the system has. Failure is silent."""

import contextlib
import math
import random
import shutil
import struct
import sys
import tempfile
from collections.abc import Iterator
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # sound is usually off, so this import waits until it is needed
    import subprocess

RATE = 22_050
PLAYERS = ("afplay", "paplay", "pw-play", "aplay")


class Sound(Enum):
    """Each is its notes in hertz, the seconds that one lasts, and the share of it that is noise."""

    GATHER = (523, 784), 0.06, 0
    REFUSE = (196,), 0.12, 0
    WIN = (523, 659, 784, 1047), 0.13, 0
    LOSE = (392, 330, 262), 0.16, 0
    BLAST = (70,), 0.45, 0.65


def write_wave(sound: Sound, path: Path) -> None:
    import wave

    notes, seconds, noise = sound.value
    length, rumble = round(RATE * seconds), _rumble()
    loudness = 24_000 if noise else 9000
    samples = []
    for note in notes:
        for at in range(length):
            # A quick rise and a slow fall keep each note from clicking.
            swell = min(1, at / 80) * (1 - at / length) ** 2
            tone = math.sin(math.tau * note * at / RATE)
            samples.append(round(loudness * swell * (tone * (1 - noise) + next(rumble) * noise)))
    with path.open("wb") as file, wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(struct.pack(f"<{len(samples)}h", *samples))


def _rumble() -> Iterator[float]:
    """Yield noise from -1 to 1. Each sample stays near the last, which takes out the hiss."""
    rng, level = random.Random(0), 0.0
    while True:
        level = min(max(0.93 * level + rng.uniform(-0.35, 0.35), -1), 1)
        yield level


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
                import subprocess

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
