"""Describes a crash, and tells the student's own from one that this machine caused."""

import difflib
import functools
import re
import sys
import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FrameType

from gumdrop.marking.results import Finding, Picture, Verdict
from gumdrop.marking.running.link import Link, own_line

_OTHER_GRAPHICS = {"pygame", "graphics", "turtle", "tkinter", "pyglet", "arcade", "easygui"}
_ONLY_IN_SOME_RELEASES = {"Button", "TextBox", "Timer", "Monitor"}


class OwnWindowError(BaseException):
    """The program opened a Tk window without cs1graphics."""


@dataclass(frozen=True)
class Crash:
    text: str  # empty if it never stopped working
    place: str
    code: frozenset[object] = frozenset()  # the innermost function of the student's
    excuse: str = ""  # why it may run well on the student's own machine

    def finding(self, when: str, *pictures: Picture) -> Finding:
        if self.excuse:
            return Finding(Verdict.UNSURE, f"It cannot be played here: {self.excuse}.", self.place)
        what = f"crashed {when} ({self.text})." if self.text else f"got stuck {when}."
        return Finding(Verdict.FAILED, f"The program {what}", self.place, pictures)


@functools.cache
def compiled(path: str) -> CodeType:
    return compile(Path(path).read_bytes(), path, "exec", dont_inherit=True)


def of(error: BaseException, link: Link) -> Crash:
    told = link.describe(error)
    frames = list(traceback.walk_tb(error.__traceback__))
    return Crash(told["text"], told["place"], _innermost(frames, link.main.parent), _excuse(error))


def stuck(frames: Sequence[tuple[FrameType, int]], folder: Path) -> Crash:
    """The line that it happened to be on differs from run to run, so name its function."""
    starts = [(frame, frame.f_code.co_firstlineno) for frame, _ in frames]
    named = [each for each in starts if not each[0].f_code.co_name.startswith("<")]
    return Crash("", own_line(named, folder), _innermost(frames, folder))


def _innermost(frames: Sequence[tuple[FrameType, int]], folder: Path) -> frozenset[object]:
    own = [frame.f_code for frame, _ in frames if frame.f_code.co_filename.startswith(str(folder))]
    return frozenset(own[-1:])


def _excuse(error: BaseException) -> str:
    text = str(error)
    if isinstance(error, OwnWindowError):
        return "it opens a window with tkinter or turtle, not with cs1graphics"
    if isinstance(error, ModuleNotFoundError):
        name = (error.name or "").partition(".")[0]
        if name in _OTHER_GRAPHICS:
            return f"it draws with {name}, not with cs1graphics"
        meant = difflib.get_close_matches(name.lower(), ["random", "time", "math"], cutoff=0.8)
        return "" if meant else f"it imports {name}, which was not handed in and is not installed"
    if isinstance(error, FileNotFoundError):
        return f"it opens {Path(str(error.filename)).name}, which was not handed in"
    library = re.search(r"(?:module|from) '(simplegraphics|cs1graphics)'", text)
    if isinstance(error, ImportError | AttributeError) and library:
        return f"it may need another version of {library[1]} ({text.partition(' (')[0]})"
    if isinstance(error, NameError) and error.name in _ONLY_IN_SOME_RELEASES:
        return f"it uses {error.name}, which only some releases of cs1graphics have"
    if isinstance(error, SyntaxError) and "f-string" in text and sys.version_info < (3, 12):
        return "one of its f-strings may need Python 3.12"
    return ""
