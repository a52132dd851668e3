"""Describes what ended a program, and at which of its own lines."""

import os
import traceback
from collections.abc import Iterable
from pathlib import Path
from types import FrameType

from gumdrop.marking.model.reports import Raised
from gumdrop.marking.model.source import Line, Source, original_numbers

_LONGEST_TEXT = 200
_CALLS_KEPT = 15  # at each end of a deep recursion


class OwnWindowError(BaseException):
    """The program opened a Tk window without cs1graphics."""


class GraphicsStoppedError(BaseException):
    """The real library would have shut its graphics down, where no except could help."""


def own_lines(frames: Iterable[tuple[FrameType, int]], source: Source) -> tuple[Line, ...]:
    codes = ((frame.f_code, number) for frame, number in frames)
    own = [(code, number) for code, number in codes if code.co_filename in source.texts]
    del own[_CALLS_KEPT:-_CALLS_KEPT]
    return tuple(
        Line(code.co_filename, number or code.co_firstlineno, code.co_name) for code, number in own
    )


def describe(error: BaseException, source: Source) -> Raised:
    frames = list(traceback.walk_tb(error.__traceback__))
    stack = own_lines(frames, source)
    message = str(error).replace(f"{Path(source.main).parent}{os.sep}", "")
    if isinstance(error, SyntaxError) and error.filename and error.filename in source.texts:
        numbers = original_numbers(source.texts[error.filename])
        number = numbers[min(error.lineno or 1, len(numbers) - 1)]
        message, stack = error.msg, (Line(error.filename, number),)
    subject = getattr(error, "name", None) or ""
    if isinstance(error, OSError):
        subject = Path(str(error.filename or "")).name
    module = frames[-1][0].f_globals.get("__name__") if frames else ""
    texts = (str(each)[:_LONGEST_TEXT] for each in (message, subject, module))
    return Raised(type(error).__name__, stack, *texts)
