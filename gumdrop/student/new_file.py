"""Makes a student's file, with their name in its name and in its header."""

import argparse
import ast
import sys
import unicodedata
from collections.abc import Sequence

from gumdrop.console import run_command
from gumdrop.errors import UserError
from gumdrop.student.course import Course
from gumdrop.student.their_file import ask

BEGINNINGS = {
    "outline": "you write everything, graphics too, on the course's simplegraphics",
    "starter": "the graphics are done, and you write the seven board functions",
}


def main(arguments: Sequence[str], course: Course) -> int:
    offered = [name for name in BEGINNINGS if (course.beginnings / f"{name}.py").is_file()]
    parser = argparse.ArgumentParser(prog=course.new_command, description="Make your file.")
    parser.add_argument("names", nargs="*", metavar='"First Last"', help="you, and any partner")
    choice = parser.add_mutually_exclusive_group()
    for name in offered:
        choice.add_argument(
            f"--{name}", dest="beginning", action="store_const", const=name, help=BEGINNINGS[name]
        )
    options = parser.parse_args(arguments)

    students = [name.split() for name in options.names]
    if [len(words) for words in students] == [1, 1]:  # one name, without its quotes
        students = [students[0] + students[1]]
    if len(students) > 2 or not all(map(is_a_full_name, students)):
        parser.error('give one or two names, each in quotes: "Ada Lovelace" "Alan Turing"')
    beginning = offered[0] if len(offered) == 1 else options.beginning
    return run_command(lambda: make(students or ask_for_names(), beginning, course))


def make(students: list[list[str]], beginning: str | None, course: Course) -> int:
    path = course.folder / file_name(students)
    taken = f"{path.name} is already there, and is left as it is. To start again, rename it first."
    if path.exists():
        print(taken, file=sys.stderr)
        return 1
    beginning = beginning or ask_for_beginning()
    text = headed((course.beginnings / f"{beginning}.py").read_text(encoding="utf-8"), students)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from None
    print(f"Made {path.name} in {course.folder}. Open it in your editor.")
    mine = "--mine " if beginning == "starter" else ""
    print(f"  To play it:          {course.play_command} {mine}{path.name}")
    print(f"  For what to do next: {course.check_command} {path.name}")
    if course.editor_tip:
        print(course.editor_tip)
    return 0


def ask_for_names() -> list[list[str]]:
    student = ask_for_a_name("What is your first and last name? ", is_needed=True)
    partner = ask_for_a_name("And your partner's? If you work alone, just press Enter: ", False)
    return [student, partner] if partner else [student]


def ask_for_a_name(question: str, is_needed: bool) -> list[str]:
    while True:
        words = ask(question).strip('"').split()
        if is_a_full_name(words) or not (words or is_needed):
            return words
        print("Type two names or more, such as: Ada Lovelace")


def is_a_full_name(words: list[str]) -> bool:
    if len(words) < 2 or not "".join(words).isprintable():
        return False
    return bool(for_a_file(words[0]) and for_a_file(words[-1]))


def file_name(students: list[list[str]]) -> str:
    """Return game_lastname_firstname.py, or for partners a name with both surnames."""
    first, *partners = students
    second_word = partners[0][-1] if partners else first[0]
    return f"game_{for_a_file(first[-1])}_{for_a_file(second_word)}.py"


def for_a_file(word: str) -> str:
    """Return the word in lower case, with no accents or punctuation."""
    letters = [char for char in unicodedata.normalize("NFKD", word.lower()) if char.isalnum()]
    return unicodedata.normalize("NFC", "".join(letters))


def headed(source: str, students: list[list[str]]) -> str:
    """Turn a file's docstring into a header comment with the students' names."""
    module = ast.parse(source)
    title, *description = (ast.get_docstring(module) or "").splitlines()
    names = " and ".join(" ".join(words) for words in students)
    header = [f"# {line}".rstrip() for line in (title, "", f"Written by {names}", *description)]
    return "\n".join([*header, *source.splitlines()[module.body[0].end_lineno :], ""])


def ask_for_beginning() -> str:
    numbered = {str(number): name for number, name in enumerate(BEGINNINGS, start=1)}
    for number, name in numbered.items():
        print(f"{number}. The {name}: {BEGINNINGS[name]}.")
    while True:
        try:
            answer = input("Which will you start from, 1 or 2? ").strip(" .").lower()
        except EOFError:
            raise UserError("\nNothing was made. Choose with --outline or --starter.") from None
        if numbered.get(answer, answer) in BEGINNINGS:
            return numbered.get(answer, answer)
