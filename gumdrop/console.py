"""Runs any of our commands so that it ends tidily, whatever its console does."""

import contextlib
import errno
import io
import os
import signal
import sys
import threading
from collections.abc import Callable, Mapping
from typing import Any, TextIO

from gumdrop.errors import UserError

BAD_INPUT = 2
INTERRUPTED = 130

# The reader has gone, as with `| head`. Windows reports that as an invalid argument.
_NO_READER = (errno.EPIPE, errno.EINVAL)
_CANNOT_WRITE = (*_NO_READER, errno.ENOSPC, errno.EIO, errno.EBADF, errno.EFBIG)


# Ctrl-C, kill, a closed terminal, and a closed Windows console.
_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
STOP_SIGNALS = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]


def handling(handlers: Mapping[signal.Signals, Callable[..., Any]]) -> contextlib.ExitStack:
    """Install signal handlers until the result is closed. A signal that nohup ignores stays so."""
    restore = contextlib.ExitStack()
    if threading.current_thread() is threading.main_thread():
        for number, handler in handlers.items():
            if (before := signal.getsignal(number)) is not signal.SIG_IGN:
                signal.signal(number, handler)
                restore.callback(signal.signal, number, before or signal.SIG_DFL)
    return restore


def is_closed(stream: object) -> bool:
    """Return whether an output is only the stand-in that run_command gave it."""
    return getattr(stream, "name", None) == os.devnull


def has_console() -> bool:
    """Return False under pythonw, or when a desktop's launcher has tied every stream to nothing."""

    def is_absent(stream: object) -> bool:
        if stream is None or is_closed(stream):
            return True
        if isinstance(stream, io.TextIOWrapper) and os.name == "posix":
            with contextlib.suppress(OSError, ValueError):
                return os.path.samestat(os.fstat(stream.fileno()), os.stat(os.devnull))
        return False

    return not all(map(is_absent, (sys.stdin, sys.stdout, sys.stderr)))


def is_about_the_output(error: OSError) -> bool:
    # Python gives any of Windows' own errors that it does not know as an invalid argument too.
    is_another = error.errno == errno.EINVAL and getattr(error, "winerror", None)
    return not error.filename and error.errno in _CANNOT_WRITE and not is_another


def run_command(main: Callable[[], int], unread: int = 0) -> int:
    """Return main's status, or unread if whatever was reading its output has gone."""
    try:
        _prepare_streams()
        try:
            return main()
        finally:
            sys.stdout.flush()
    except UserError as error:
        _complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if not is_about_the_output(error):
            raise
        _abandon(sys.stdout)
        if error.errno in _NO_READER:
            return unread
        _complain(f"Cannot write the output: {error.strerror}.")
        return BAD_INPUT
    finally:
        try:
            sys.stderr.flush()
        except OSError:
            _abandon(sys.stderr)


def _abandon(stream: TextIO) -> None:
    """Tie an output to nothing, or Python's last flush would fail and change the exit status."""
    with contextlib.suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _complain(text: str) -> None:
    with contextlib.suppress(OSError):
        print(text, file=sys.stderr)


def _prepare_streams() -> None:
    for name in "stdout", "stderr":
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115 - for good
    # IDLE and Thonny put in streams of their own, which need none of this.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")
    if isinstance(sys.stdin, io.TextIOWrapper):
        with contextlib.suppress(io.UnsupportedOperation):  # an earlier game has read from it
            sys.stdin.reconfigure(errors="replace")
        if not _can_be_read(sys.stdin):
            sys.stdin = None


def _can_be_read(stream: TextIO) -> bool:
    """Return False for the input that nohup leaves, which is open for writing only."""
    if sys.platform != "win32":
        import fcntl

        with contextlib.suppress(OSError, ValueError):
            return fcntl.fcntl(stream, fcntl.F_GETFL) & os.O_ACCMODE != os.O_WRONLY
    return True
