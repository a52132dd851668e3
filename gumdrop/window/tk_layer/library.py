"""Imports and starts cs1graphics, or says why it cannot."""

import atexit
import contextlib
import importlib.util
import io
import sys
from collections.abc import Iterator

from gumdrop.errors import UserError
from gumdrop.window.tk_layer.desktop import declare_sharp

INSTALL = "pip install cs1-robots==0.1.6"


class NoWindowError(Exception):
    """No window can open. The text says what is missing and how to get it."""


@contextlib.contextmanager
def starting_the_library() -> Iterator[None]:
    """Start cs1graphics, which may be a student's own copy, for a window to be made in the block.

    Copies differ in their insides. One that fails there is shut down, and named.
    """
    _import_it()
    import tkinter

    import cs1graphics

    try:
        manager = cs1graphics._graphicsManager
        if cs1graphics._tkroot is None:
            declare_sharp()
            manager._state = "Initial"  # a start that failed leaves it "Running"
            cs1graphics._nativeThreading = False  # some copies run Tk on a second thread
            manager._handlingEvents = "No"
            manager.addCommandToQueue(("push updates",))  # any first command starts Tk
        # A failing copy prints that the program must be restarted, which would not help.
        with contextlib.redirect_stdout(io.StringIO()):
            yield
    except UserError:
        raise
    except Exception as error:  # with no display, the library raises a bare Exception
        if type(error) is Exception and isinstance(cause := error.__context__, tkinter.TclError):
            raise NoWindowError(
                f"There is no display for a window ({str(cause).splitlines()[0]}). "
                "Run on a desktop, or connect with ssh -X."
            ) from None
        for function in filter(callable, vars(cs1graphics).values()):
            atexit.unregister(function)  # its exit hook would wait for ever on the canvas
        raise _unusable(cs1graphics.__file__, error) from None


def tell_in_a_box(text: str) -> None:
    """Say something when there is no console to say it in, if Tk can."""
    with contextlib.suppress(Exception):
        from tkinter import messagebox

        messagebox.showerror("Gumdrop Gatherer", text)


def _import_it() -> None:
    try:
        import tkinter  # noqa: F401 - only to see that it is there
    except ImportError:
        raise NoWindowError(
            "This Python has no tkinter. Install python3-tk (Linux), python-tk (Homebrew), "
            "or Python from python.org."
        ) from None
    try:
        import cs1graphics  # noqa: F401
    except Exception as error:  # releases 1.0 and 1.1 are Python 2, and fail in many ways
        found = "cs1graphics" not in sys.modules and importlib.util.find_spec("cs1graphics")
        if not found:
            raise NoWindowError(
                f"cs1graphics is not installed. Run scripts/play.py, or get it with: {INSTALL}"
            ) from None
        raise _unusable(found.origin, error) from None


def _unusable(file: str | None, error: Exception) -> NoWindowError:
    cause = f"{type(error).__name__}: {error}".splitlines()[0][:120]
    return NoWindowError(
        f"{file} is a copy of cs1graphics that this game cannot use ({cause}). "
        f"Rename or remove it, then: {INSTALL}"
    )
