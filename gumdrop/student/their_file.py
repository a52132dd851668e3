"""Finds the file that a student means, and asks when it cannot tell."""

from pathlib import Path

from gumdrop.errors import UserError
from gumdrop.student.course import Course


def their_file(name: str, course: Course) -> Path:
    """With no name, it is the only one of theirs in the folder, or else the one that they pick."""
    if name:
        return _named(name, course)
    files = _files_in(course.folder, course)
    if len(files) == 1:
        return files[0].resolve()
    if not files:
        print(f"There is no file of yours that ends in .py in {course.folder}.")
        print(f"To make one, run: {course.new_command}\n{course.editor_tip}".strip())
        return _named(ask("If yours is elsewhere, type its path. If not, press Enter: "), course)
    for number, path in enumerate(files, start=1):
        print(f"{number}. {path.name}")
    numbered = {str(number): path for number, path in enumerate(files, start=1)}
    while True:
        answer = ask("Which file? Type its number, or just Enter for 1: ").rstrip(".") or "1"
        if answer in numbered:
            return numbered[answer].resolve()
        if not answer.isdigit():
            return _named(answer, course)


def ask(question: str) -> str:
    try:
        return input(question).strip()
    except (EOFError, RuntimeError):  # the second is for a Python with no console
        raise UserError("\nNobody answered. Give the answer after the command instead.") from None


def _named(name: str, course: Course) -> Path:
    name = name.strip("\"'")  # as "Copy as path" leaves it
    if not name:
        raise UserError("No file was chosen.")
    path = Path(name).expanduser()
    for place in path, course.folder / path:
        if place.is_file():
            return place.resolve()
    near = _files_in(path.parent, course) or _files_in(course.folder, course)
    guess = f" Did you mean {near[0].name}?" if near else ""
    raise UserError(f"There is no file {path.resolve()}.{guess}")


def _files_in(folder: Path, course: Course) -> list[Path]:
    """Return the student's own: games first, from the one that was saved last."""
    files = [
        path
        for path in folder.glob("*.[pP][yY]")
        if path.is_file() and path.name not in course.not_theirs
        if not path.name.startswith((".", "test_"))
    ]
    files.sort(key=lambda path: (-path.stat().st_mtime, path.name))
    return sorted(files, key=lambda path: not path.name.startswith("game_"))
