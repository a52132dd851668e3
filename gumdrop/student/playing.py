"""Runs a student's program, and says what went wrong if it crashes, freezes or shows nothing."""

import contextlib
import os
import runpy
import sys
import traceback
from collections.abc import Iterator, Sequence
from pathlib import Path

from gumdrop.console import INTERRUPTED, run_command
from gumdrop.student import explaining
from gumdrop.student.course import Course
from gumdrop.student.their_file import their_file
from gumdrop.window.tk_layer.own_program import ProgramWatch

CRASHED = 1


def main(arguments: Sequence[str], course: Course) -> int:
    """The first argument, if there is one, names the file. The rest are the program's own."""
    name, *theirs = arguments or [""]

    def play() -> int:
        path = their_file(name, course)
        if not name:
            print(f"Running {path.name}, as last saved.")
        try:
            with _as_if_started(path, theirs):
                return _run(path, course)
        except Exception as error:
            _show_the_traceback(error, path)
            explaining.give_a_hint(error, path, course)
            return CRASHED

    return run_command(play)


def _run(path: Path, course: Course) -> int:
    """Run it in this very process, since IDLE and Thonny talk to no other."""

    def is_theirs(file: str) -> bool:
        is_beside_it = Path(file).parent == path.parent and Path(file).name not in course.not_theirs
        return file == str(path) or is_beside_it

    watch = ProgramWatch(is_theirs, explaining.say_it_needs_refresh, explaining.say_where_it_was)
    with watch.watching():
        runpy.run_path(str(path), run_name="__main__")
    return INTERRUPTED if watch.was_cut_short else 0


@contextlib.contextmanager
def _as_if_started(path: Path, arguments: Sequence[str]) -> Iterator[None]:
    before = sys.path[:]
    sys.path.insert(0, str(path.parent))  # so their own copy of either library wins
    sys.argv[:] = [str(path), *arguments]
    os.chdir(path.parent)
    try:
        yield
    finally:
        sys.path[:] = before


def _show_the_traceback(error: Exception, path: Path) -> None:
    theirs = error.__traceback__
    while theirs and theirs.tb_frame.f_code.co_filename != str(path):
        theirs = theirs.tb_next
    traceback.print_exception(type(error), error, theirs)
