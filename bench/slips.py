"""Makes slips of one token in right games, and finds each one's true verdicts.

A comment such as "#: R5" in a design says which requirement the lines below it serve. The plain
player says whether a slip breaks the game, and how. The two together give the one requirement
that should fail.
"""

import ast
import io
import keyword
import random
import re
import tokenize
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bench.plain_player import first_fault

DESIGNS = Path(__file__).resolve().parents[1] / "tests" / "marking" / "games" / "slip_designs"
EACH_DESIGN = 90

_OTHER_TOKENS = {
    "<": ["<=", ">"], "<=": ["<"], ">": [">=", "<"], ">=": [">", "=="], "==": ["!=", ">="],
    "!=": ["=="], "+": ["-"], "-": ["+"], "*": ["+"], "//": ["/", "%"], "%": ["//"],
    "+=": ["=", "-="], "-=": ["+="], "and": ["or"], "or": ["and"], "not": [""], "True": ["False"],
    "False": ["True"], "while": ["if"], "break": ["continue"], "continue": ["break"], "int": [""],
}  # fmt: skip
_CONFUSED = [
    ("row", "col"), ("rows", "cols"), ("r", "c"), ("x", "y"), ("dr", "dc"), ("width", "height"),
    ("nrows", "ncols"), ("lastRow", "lastCol"), ("get_last_click_x", "get_last_click_y"),
]  # fmt: skip
_REQUIREMENTS = {
    "size question": "R1",
    "target question": "R2",
    "start": "R3",
    "score": "R7",
    "ending": "R8",
}
_SUGGESTED = "makeemptyboard fillboard hasidenticalneighbor spread replace gravity calcpoints"
_MISSPELT_SHARE = 0.08  # of the other names


@dataclass(frozen=True)
class Slip:
    name: str
    code: str
    serves: str  # the requirement that its line is there for
    suggested_function: str  # that it is in, if it is in one


def all_slips(seed: int) -> list[Slip]:
    chosen = []
    for design in sorted(DESIGNS.glob("*.py")):
        luck = random.Random(f"{design.name} {seed}")
        chosen += luck.sample(list(_slips_of(design, luck)), EACH_DESIGN)
    return chosen


def without_tags(design: Path) -> str:
    return re.sub(r"#: R\d", "#", design.read_text("utf-8"))


def broken_requirement(slip: Slip) -> str:
    """Return the requirement that should fail, or nothing for a slip that does no harm."""
    fault, serves = first_fault(slip.code), slip.serves
    if fault == "crash":
        return "R4" if serves == "R3" else serves  # a picture that crashes spoils the move
    if fault == "move":
        return serves if serves in ("R5", "R6") else "R4"
    return _REQUIREMENTS.get(fault, "")


def _slips_of(design: Path, luck: random.Random) -> Iterator[Slip]:
    tagged, text = design.read_text("utf-8"), without_tags(design)
    lines, serves = text.split("\n"), ""
    functions = [each for each in ast.parse(text).body if isinstance(each, ast.FunctionDef)]
    for token in tokenize.generate_tokens(io.StringIO(tagged).readline):
        number, start = token.start
        if token.string.startswith("#: "):
            serves = token.string[3:]
        if not serves or token.line.lstrip().startswith(("def ", "class ", "global ")):
            continue
        inside = [f.name for f in functions if f.lineno < number <= (f.end_lineno or 0)]
        suggested = [name for name in inside if name.lower().replace("_", "") in _SUGGESTED.split()]
        for other in _others(token, luck):
            line = lines[number - 1][:start] + other + lines[number - 1][token.end[1] :]
            code = "\n".join([*lines[: number - 1], line, *lines[number:]])
            if _compiles(code):
                name = f"{design.stem}_{number}_{start}_{token.string} to {other or 'nothing'}"
                yield Slip(name, code, serves, "".join(suggested))


def _others(token: tokenize.TokenInfo, luck: random.Random) -> list[str]:
    word = token.string
    if token.type == tokenize.NUMBER and word.isdigit():
        value = int(word)
        return [
            str(each)
            for each in ((value - 1, value + 1) if value <= 10 else (value // 2, value * 2))
        ]
    if word in _OTHER_TOKENS:
        return _OTHER_TOKENS[word]
    confused = [pair[1 - pair.index(word)] for pair in _CONFUSED if word in pair]
    is_a_name = token.type == tokenize.NAME and not keyword.iskeyword(word)
    if not confused and is_a_name and len(word) > 3 and luck.random() < _MISSPELT_SHARE:
        return [word[:-2] + word[-1]]
    return confused


def _compiles(code: str) -> bool:
    try:
        compile(code, "slip", "exec")
    except SyntaxError:
        return False
    return True
