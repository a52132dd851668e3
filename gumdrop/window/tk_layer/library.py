"""Imports and starts cs1graphics, or says why it cannot."""


class NoWindowError(Exception):
    """No window can open. The text says what is missing and how to get it."""


def start_library() -> None:
    """The library may be a student's own copy beside the script."""
    try:
        import tkinter
    except ImportError:
        raise NoWindowError(
            "This Python has no tkinter. Install python3-tk (Linux), python-tk (Homebrew), "
            "or Python from python.org."
        ) from None
    try:
        import cs1graphics
    except (ImportError, SyntaxError) as error:
        raise NoWindowError(
            f"cs1graphics cannot be loaded ({error}). Get it with: pip install cs1-robots==0.1.6"
        ) from None

    manager = getattr(cs1graphics, "_graphicsManager", None)
    if manager is None or not hasattr(manager, "_renderedHierarchy"):
        raise NoWindowError(
            f"{cs1graphics.__file__} is not cs1graphics 1.2. Remove it, "
            "then: pip install cs1-robots==0.1.6"
        )
    if cs1graphics._tkroot is None:
        manager._state = "Initial"  # a start that failed leaves it "Running"
        cs1graphics._nativeThreading = False  # some copies run Tk on a second thread
        manager._handlingEvents = "No"
        try:
            manager.addCommandToQueue(("push updates",))  # any first command starts Tk
        except Exception as error:  # the library raises a bare Exception
            cause = error.__context__ if isinstance(error.__context__, tkinter.TclError) else error
            raise NoWindowError(
                f"There is no display for a window ({str(cause).splitlines()[0]}). "
                "Run on a desktop, or connect with ssh -X."
            ) from None
