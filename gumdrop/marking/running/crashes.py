"""Describes a crash, and tells the student's own from one that this machine caused."""

import ast
import difflib
import os
import re
import sys
import traceback
from collections.abc import Iterable
from pathlib import Path
from types import FrameType

from gumdrop.marking.running.source import Source, original_numbers, statements_in
from gumdrop.marking.transcript import Crash, Line

_LONGEST_ERROR = 200
_OTHER_GRAPHICS = {"pygame", "graphics", "turtle", "tkinter", "pyglet", "arcade", "easygui"}
_ONLY_IN_SOME_RELEASES = {"Button", "TextBox", "Timer", "Monitor"}
_PYTHON_2_NAMES = {"raw_input", "xrange", "unicode", "basestring", "unichr", "long", "Tkinter"}
_WINDOWS_MODULES = {"msvcrt", "winreg", "_winapi", "nt"}
_NEEDS_OTHER_PYTHON = re.compile(
    r"module '(time' has no attribute 'clock|collections' has|itertools' has no attribute 'batched)"
    r"|cannot import name '\w+' from '(collections|itertools|typing|enum)'"
    r"|Population must be a sequence"
)


class OwnWindowError(BaseException):
    """The program opened a Tk window without cs1graphics."""


class GraphicsStoppedError(BaseException):
    """The real library would have shut its graphics down, where no except could help."""


def own_lines(frames: Iterable[tuple[FrameType, int]], source: Source) -> tuple[Line, ...]:
    return tuple(
        Line(frame.f_code.co_filename, number or frame.f_code.co_firstlineno, frame.f_code.co_name)
        for frame, number in frames
        if frame.f_code.co_filename in source.texts
    )


def from_error(error: BaseException, source: Source) -> Crash:
    stack = own_lines(traceback.walk_tb(error.__traceback__), source)
    message = str(error)[:_LONGEST_ERROR].replace(f"{Path(source.main).parent}{os.sep}", "")
    if isinstance(error, SyntaxError) and error.filename and error.filename in source.texts:
        numbers = original_numbers(source.texts[error.filename])
        number = numbers[min(error.lineno or 1, len(numbers) - 1)]
        message, stack = error.msg, (Line(error.filename, number),)
    if isinstance(error, MemoryError):
        message, stack = "it used up its memory", at_the_loop(stack, source)
    text = f"{type(error).__name__}: {message}".rstrip(": ")
    if isinstance(error, GraphicsStoppedError):
        text = message
    return Crash(text, source.quote(stack[-1]) if stack else "", stack, _excuse(error, source))


def endless(stack: tuple[Line, ...], source: Source) -> Crash:
    return Crash("", source.quote(stack[-1]) if stack else "", stack)


def at_the_loop(stack: tuple[Line, ...], source: Source) -> tuple[Line, ...]:
    """Cut a stack at the innermost while loop of its last function, if it is in one."""
    for line in stack[-1:]:
        text = source.texts[line.file]
        numbers = original_numbers(text)
        loops = [
            numbers[loop.lineno]
            for loop in statements_in(ast.parse(text))
            if isinstance(loop, ast.While)
            and numbers[loop.lineno] <= line.number <= numbers[loop.end_lineno or 0]
        ]
        if loops:
            return (*stack[:-1], line._replace(number=loops[-1]))
    return stack


def _excuse(error: BaseException, source: Source) -> str:
    text, name = str(error), str(getattr(error, "name", "")).partition(".")[0]
    if isinstance(error, OwnWindowError):
        return "it opens a window with tkinter or turtle, not with cs1graphics"
    if _is_python_2(error, name, source):
        return "it is written for Python 2, and this is Python 3"
    if isinstance(error, ModuleNotFoundError):
        return _missing_module(name)
    if isinstance(error, FileNotFoundError):
        return f"it opens {Path(str(error.filename)).name}, which was not handed in"
    library = re.search(r"(?:module|from) '(simplegraphics|cs1graphics)'", text)
    if isinstance(error, ImportError | AttributeError) and library:
        return f"it may need another version of {library[1]} ({text.partition(' (')[0]})"
    if isinstance(error, NameError) and name in _ONLY_IN_SOME_RELEASES:
        return f"it uses {name}, which only some releases of cs1graphics have"
    if isinstance(error, AttributeError) and re.match(r"module '(os|ctypes|signal|sys)'", text):
        return f"it uses {name}, which this system may lack and the student's have"
    newer_f_string = isinstance(error, SyntaxError) and "f-string" in text
    if (newer_f_string and sys.version_info < (3, 12)) or _NEEDS_OTHER_PYTHON.search(text):
        return "it may need another version of Python than {}.{}".format(*sys.version_info)
    if "'float' object cannot be interpreted" in text and _raised_in(error) == "random":
        return "it gives random a float, which Python allowed before 3.12"
    return ""


def _is_python_2(error: BaseException, name: str, source: Source) -> bool:
    if isinstance(error, SyntaxError):
        return "Missing parentheses in call to" in error.msg or " <> " in (error.text or "")
    if isinstance(error, NameError | ModuleNotFoundError) and name in _PYTHON_2_NAMES:
        return True
    return bool(re.match(r"#!.*python2", source.texts[source.main]))


def _missing_module(name: str) -> str:
    if name in _OTHER_GRAPHICS:
        return f"it draws with {name}, not with cs1graphics"
    if name in _WINDOWS_MODULES:
        return f"it imports {name}, which only Windows has"
    misspelt = difflib.get_close_matches(name.lower(), ["random", "time", "math"], cutoff=0.8)
    return "" if misspelt else f"it imports {name}, which was not handed in and is not installed"


def _raised_in(error: BaseException) -> str:
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    return str(frames[-1].f_globals.get("__name__")) if frames else ""
