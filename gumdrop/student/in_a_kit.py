"""The kit's three commands. In a kit, this package is in the folder support/."""

import json
import sys
from pathlib import Path

from gumdrop.student.course import Course

SUPPORT = Path(__file__).resolve().parents[2]
_COMES_WITH = (
    "new.py",
    "play.py",
    "check.py",
    "tic_tac_toe.py",
    "simplegraphics.py",
    "cs1graphics.py",
)


def new() -> int:
    from gumdrop.student import new_file

    return new_file.main(sys.argv[1:], _course())


def play() -> int:
    from gumdrop.student import playing

    return playing.main(sys.argv[1:], _course())


def check() -> int:
    from gumdrop.student import self_check

    return self_check.main(sys.argv[1:], _course())


def _course() -> Course:
    return Course(
        folder=SUPPORT.parent,
        not_theirs=_COMES_WITH,
        beginnings=SUPPORT,
        library=SUPPORT,
        new_command="python new.py",
        play_command="python play.py",
        check_command="python check.py",
        editor_tip="In IDLE or Thonny, type no command: open the one that it names, and press F5.",
        rubric=SUPPORT / "rubric.ini",
        seconds=json.loads((SUPPORT / "settings.json").read_bytes())["timeout"],
    )
