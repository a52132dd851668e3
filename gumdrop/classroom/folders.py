"""Finds the folder of the assignment that a run is about. Nothing is written here."""

import contextlib
import re
import sys
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from gumdrop.classroom.record.assignments import Assignment, Likeness, likeness
from gumdrop.classroom.record.classbook import Classbook
from gumdrop.classroom.record.merging import OtherFolder
from gumdrop.classroom.record.new_settings import held_by
from gumdrop.classroom.record.released import ReleasedFolder
from gumdrop.classroom.record.settings import Settings
from gumdrop.classroom.record.sheet.marks_file import MARKS
from gumdrop.classroom.record.store import RECORD
from gumdrop.errors import UserError
from gumdrop.marking.safe_text import printable

DEFAULT = Path("graded")


class AnotherAssignment(UserError):
    """The submissions were said to be a class's, but are not."""


def held_in(folder: Path) -> Assignment | None:
    """Return None if it holds no class."""
    if (folder / RECORD).is_file():
        book = Classbook(folder, marker="")
        with book.rehearsal():
            if book.record.kept("settings", Settings):
                return held_by(book)
    released = ReleasedFolder(folder)
    if not released.versions:
        return None
    column = released.uploaded.assignment if released.uploaded else ""
    return Assignment(released.versions, column=column, has_decisions=True)


def folder_for(
    given: Assignment, out: Path | None, is_the_same: bool | None, merged: Sequence[Path] = ()
) -> tuple[Path, str]:
    """Return it, and why it is not the usual one. is_the_same is the instructor's word, if any."""
    paths = [out] if out else _default_folders()
    theirs = [path for path in paths if path.resolve() in map(Path.resolve, merged)]
    if out and theirs:
        raise UserError(f"{out} cannot be merged into itself. Name only the others in --merge.")
    held = {path: each for path in paths if path not in theirs and (each := held_in(path))}
    if not (held or given.versions):
        raise UserError(
            f"{out or DEFAULT} holds no class yet. Give the submissions' PATH.\n"
            "If you are a student, run check.py instead: it finds your game and checks it."
        )
    if not held:
        return out or _new_folder(), ""

    likenesses = {path: likeness(each, given) for path, each in held.items()}
    best = max(likenesses, key=likenesses.__getitem__)
    if merged or not given.versions:  # what fits no class is refused there, with the cause
        is_the_same = True
    elif likenesses[best] is Likeness.ANOTHER:
        if is_the_same:
            raise AnotherAssignment(
                f"The site's own files show that {best} holds another assignment."
            )
        is_the_same = False
    elif is_the_same is None:
        is_the_same = likenesses[best] is not Likeness.CANNOT_TELL or _ask(best, held[best])

    if is_the_same:
        return best, f"The class is in {best}." if len(held) > 1 else ""
    if out:
        raise UserError(f"{out} holds another assignment, and is left as it is. Name a new folder.")
    new = _new_folder()
    return new, f"The class in {best} is left as it is. This assignment goes in {new}."


def refuse_strangers(
    others: Sequence[OtherFolder], held: Assignment, is_the_same: bool | None
) -> None:
    for other in others:
        found = likeness(held, other.assignment)
        if found is Likeness.ANOTHER or (found is Likeness.CANNOT_TELL and not is_the_same):
            advice = " If it is, add --same-assignment." if found is Likeness.CANNOT_TELL else ""
            raise UserError(f"{other.path} does not look to be of this assignment.{advice}")


def _default_folders() -> list[Path]:
    """Return graded, graded-2 and so on, the one last used first."""
    found = [path for path in Path().glob(f"{DEFAULT}*") if path.is_dir()]
    ours = [path for path in found if re.fullmatch(rf"{DEFAULT}(-[1-9]\d?\d?)?", path.name)]
    return sorted(ours, key=_last_used, reverse=True)


def _last_used(folder: Path) -> int:
    files = [folder / RECORD, folder / MARKS]
    return next((file.stat().st_mtime_ns for file in files if file.is_file()), 0)


def _new_folder() -> Path:
    if held_in(DEFAULT) is None:
        return DEFAULT
    return next(path for number in count(2) if not (path := Path(f"{DEFAULT}-{number}")).exists())


def _ask(folder: Path, held: Assignment) -> bool:
    names = list(dict.fromkeys(version.entry.student for version in held.versions))
    some = ", ".join(names[:3]) + (f" and {len(names) - 3} more" if names[3:] else "")
    doubt = printable(
        f"{folder} holds a class ({some}), and the files do not show whether these submissions "
        "are for the same assignment."
    )
    answer = ""
    if sys.stdin and sys.stdin.isatty():
        print(doubt)
        with contextlib.suppress(EOFError):
            while answer not in ("y", "yes", "n", "no"):
                answer = input("Are they? (y/n) ").strip().casefold()
    if answer not in ("y", "yes", "n", "no"):
        raise UserError(
            f"{doubt} Nothing has been changed. Add --same-assignment or --new-assignment."
        )
    return answer.startswith("y")
