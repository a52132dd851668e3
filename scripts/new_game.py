"""Makes a student's file, for `python scripts/play.py new`. Internal."""

import argparse
import ast
import unicodedata
from pathlib import Path

from bootstrap import ROOT, stop

BEGINNINGS = {
    "outline": "you write everything, graphics too, on the course's simplegraphics",
    "starter": "the graphics are done, and you write the seven board functions",
}


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="python scripts/play.py new", description="Make your file, in the current folder."
    )
    parser.add_argument("names", nargs="+", metavar='"First Last"', help="you, and any partner")
    choice = parser.add_mutually_exclusive_group()
    for name, meaning in BEGINNINGS.items():
        choice.add_argument(
            f"--{name}", dest="beginning", action="store_const", const=name, help=meaning
        )
    options = parser.parse_args(arguments)

    students = [name.split() for name in options.names]
    if [len(words) for words in students] == [1, 1]:  # one name, without its quotes
        students = [students[0] + students[1]]
    if len(students) > 2 or not all(map(is_a_full_name, students)):
        parser.error('give one or two names, each in quotes: new "Ada Lovelace" "Alan Turing"')

    path = Path(file_name(students))
    taken = f"{path} is already there, and is left as it is. To start again, rename it first."
    if path.exists():
        stop(taken)
    beginning = options.beginning or ask_for_beginning()
    text = headed((ROOT / "examples" / f"{beginning}.py").read_text(encoding="utf-8"), students)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        stop(taken)
    except OSError as error:
        stop(f"Cannot write {path}: {error.strerror}.")
    print(f"Made {path}. Open it in your editor.")
    mine = "--mine " if beginning == "starter" else ""
    print(f"  To play it:          python scripts/play.py {mine}{path}")
    print(f"  For what to do next: python scripts/grade.py {path}")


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
            stop("\nNothing was made. Choose with --outline or --starter.")
        if numbered.get(answer, answer) in BEGINNINGS:
            return numbered.get(answer, answer)
