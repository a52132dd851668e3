"""Reads what ended a program, and tells the student's own crash from one that we caused."""

import ast
import difflib
import re
import sys

from gumdrop.marking.model.obstacles import Lack, Obstacle
from gumdrop.marking.model.reports import OWN_WINDOW, Raised
from gumdrop.marking.model.source import Line, Source, original_numbers
from gumdrop.marking.model.syntax import statements_in, tree_of
from gumdrop.marking.model.transcript import SYNTAX_ERRORS, Crash

_OTHER_GRAPHICS = {"pygame", "graphics", "turtle", "tkinter", "pyglet", "arcade", "easygui"}
_ONLY_IN_SOME_RELEASES = {"Button", "TextBox", "Timer", "Monitor"}
_PYTHON_2_NAMES = {"raw_input", "xrange", "unicode", "basestring", "unichr", "long", "Tkinter"}
_PYTHON_2_CALLS = re.compile(r"\b(raw_input|xrange)\(|\.(has_key|iteritems|itervalues|iterkeys)\(")
_PYTHON_2_SYNTAX = re.compile(
    r"(?m)(^|:)[ \t]*print( +\w| *\"| *>>)|\b\d+L\b|<>|`.+`|\bur\""
    r"|\b(except|raise) +[\w.]+ *, *[\w\"]|\bdef \w+\( *\(|\blambda *\("
)
_STRINGS_AND_COMMENTS = re.compile(r"(?s)(\"{3}|'{3}).*?\1|([\"'])[^\n]*?\2|#[^\n]*")
_WINDOWS_MODULES = {"msvcrt", "winreg", "_winapi", "nt"}
_NEEDS_OTHER_PYTHON = re.compile(
    r"module '(time' has no attribute 'clock|collections' has|itertools' has no attribute 'batched)"
    r"|cannot import name '\w+' from '(collections|itertools|typing|enum)'"
    r"|Population must be a sequence"
)


def crash_from(raised: Raised, source: Source) -> Crash:
    stack = _at_the_loop(raised.stack, source) if raised.name == "MemoryError" else raised.stack
    code = source.code_at(stack[-1]) if stack else ""
    is_deliberate = code.startswith(("raise ", "assert "))
    return Crash(raised.name, stack, raised.message, is_deliberate, _obstacle(raised, source))


def _at_the_loop(stack: tuple[Line, ...], source: Source) -> tuple[Line, ...]:
    """Cut a stack at the innermost while loop of its last function, if it is in one."""
    for line in stack[-1:]:
        text = source.texts[line.file]
        numbers = original_numbers(text)
        loops = [
            numbers[loop.lineno]
            for loop in statements_in(tree_of(text))
            if isinstance(loop, ast.While)
            and numbers[loop.lineno] <= line.number <= numbers[loop.end_lineno or 0]
        ]
        if loops:
            return (*stack[:-1], line._replace(number=loops[-1]))
    return stack


def _obstacle(raised: Raised, source: Source) -> Obstacle | None:
    error, text, name = raised.name, raised.message, raised.subject.partition(".")[0]
    if not error:
        return None
    if error == OWN_WINDOW:
        return Obstacle(Lack.OWN_WINDOW)
    if _is_python_2(raised, source):
        return Obstacle(Lack.PYTHON_2)
    if error == "ModuleNotFoundError":
        return _too_large(f"{name}.py", source) or _missing_module(name)
    if error == "FileNotFoundError":
        return _too_large(raised.subject, source) or Obstacle(Lack.FILE, raised.subject)
    if error == "PermissionError":
        return Obstacle(Lack.SYSTEM_CALL, text)
    library = re.search(r"(?:module|from) '(simplegraphics|cs1graphics)'", text)
    if error in ("ImportError", "AttributeError") and library:
        return Obstacle(Lack.OTHER_LIBRARY, f"{library[1]} ({text.partition(' (')[0]})")
    if error == "NameError" and name in _ONLY_IN_SOME_RELEASES:
        return Obstacle(Lack.OTHER_RELEASE, name)
    if error == "AttributeError" and re.match(r"module '(os|ctypes|signal|sys)'", text):
        return Obstacle(Lack.OTHER_SYSTEM, name)
    newer_f_string = error == "SyntaxError" and "f-string" in text
    if (newer_f_string and sys.version_info < (3, 12)) or _NEEDS_OTHER_PYTHON.search(text):
        return Obstacle(Lack.OTHER_PYTHON, "{}.{}".format(*sys.version_info))
    if "'float' object cannot be interpreted" in text and raised.module == "random":
        return Obstacle(Lack.FLOAT_FOR_RANDOM)
    return None


def _is_python_2(raised: Raised, source: Source) -> bool:
    """Its first error may be anywhere, so the whole of it is searched."""
    if raised.name in ("NameError", "ModuleNotFoundError") and raised.subject in _PYTHON_2_NAMES:
        return True
    if "Missing parentheses in call to" in raised.message:
        return True
    if source.is_mended:  # the student's own code has been searched already
        return False
    code = _STRINGS_AND_COMMENTS.sub('""', "\n".join(source.texts.values()))
    if raised.name in SYNTAX_ERRORS and _PYTHON_2_SYNTAX.search(code):
        return True
    suits_both = re.search(
        r"NameError|version_info|(raw_input|xrange) *=|def (raw_input|xrange)", code
    )
    if _PYTHON_2_CALLS.search(code) and not suits_both:
        return True
    return bool(re.match(r"#!.*python2", source.texts[source.main]))


def _too_large(name: str, source: Source) -> Obstacle | None:
    return Obstacle(Lack.FILE_TOO_LARGE, name) if name in source.too_large else None


def _missing_module(name: str) -> Obstacle | None:
    if name in _OTHER_GRAPHICS:
        return Obstacle(Lack.OTHER_GRAPHICS, name)
    if name in _WINDOWS_MODULES:
        return Obstacle(Lack.WINDOWS_MODULE, name)
    misspelt = difflib.get_close_matches(name.lower(), ["random", "time", "math"], cutoff=0.8)
    return None if misspelt else Obstacle(Lack.MODULE, name)
