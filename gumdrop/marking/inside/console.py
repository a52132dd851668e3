"""A program's console. Its streams are real text files, so it may rewrap or reconfigure them."""

import contextlib
import io
import sys
from collections.abc import Callable
from typing import Any

BYTES_KEPT = 8000  # of what was printed last


class Console:
    def __init__(self, read_line: Callable[[], str], on_write: Callable[[], None]) -> None:
        self._printed = bytearray()
        self._read_line, self._on_write = read_line, on_write

    def take_over(self) -> None:
        keyboard = io.BufferedReader(_Device(0, self))
        streams = {
            "stdin": io.TextIOWrapper(keyboard, "utf-8"),
            "stdout": io.TextIOWrapper(_Device(1, self), "utf-8", "replace", write_through=True),
            "stderr": io.TextIOWrapper(_Device(2, self), "utf-8", "replace", write_through=True),
        }
        for name, stream in streams.items():
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)

    def ask(self, prompt: object = "") -> str:
        self.flush()
        self.write(str(prompt).encode("utf-8", "replace"))
        return self._read_line()

    def flush(self) -> None:
        with contextlib.suppress(ValueError, AttributeError):  # it may have closed or replaced it
            sys.stdout.flush()

    def write(self, data: bytes) -> None:
        self._on_write()
        self._printed += data
        if len(self._printed) > 4 * BYTES_KEPT:
            del self._printed[:-BYTES_KEPT]

    def unread(self) -> str:
        return self._printed[-BYTES_KEPT:].decode("utf-8", "replace").replace("\r\n", "\n")

    def take(self) -> str:
        text = self.unread()
        self._printed.clear()
        return text


class _Device(io.RawIOBase):
    name = "<console>"

    def __init__(self, number: int, console: Console) -> None:
        self._number, self._console = number, console

    def fileno(self) -> int:
        return self._number

    def readable(self) -> bool:
        return self._number == 0

    def writable(self) -> bool:
        return self._number != 0

    def readinto(self, buffer: Any) -> int:
        line = f"{self._console.ask()}\n".encode()
        buffer[: len(line)] = line
        return len(line)

    def write(self, data: Any) -> int:
        self._console.write(bytes(data))
        return len(data)

    def close(self) -> None:
        """Stay open, since a wrapper that the program has replaced closes its file."""
