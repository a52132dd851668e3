"""Lists the small changes that might mend a fault, the likeliest first."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass

from gumdrop.marking.mending.changes import Edit, Mend
from gumdrop.marking.mending.omissions import omissions_at, throughout
from gumdrop.marking.mending.questions import size_asked, target_asked
from gumdrop.marking.mending.slips import slips_in
from gumdrop.marking.mending.stand_ins import waits
from gumdrop.marking.model.code import Code, parsed
from gumdrop.marking.model.findings import Advice, Cause
from gumdrop.marking.model.requirements import OPENING, R1, R2, R3, R4, R5, R6, R7, R8, Requirement
from gumdrop.marking.model.rules import Rules, Size
from gumdrop.marking.model.source import Line, Lines, Source, original_numbers
from gumdrop.marking.model.syntax import names_in, own_nodes, stored_in
from gumdrop.marking.model.transcript import Crash

# Words that mark a line or its function as likely to serve a requirement. They only set the order.
_TELLING_WORDS = {
    R1: r"input",
    R2: r"input",
    R3: r"draw|circle|canvas|board|grid|rand|colou?r",
    R4: r"neighbo|spread|region|group|flood|mark|match|click|replace|remove|clear",
    R5: r"gravity|fall|drop|settle|collapse|sink|shift|slide",
    R6: r"fill|rand",
    R7: r"score|point|pts|total|count|\b(?:10|50|100)\b",
    R8: r"target|goal|win|won|break|over|done|limit|playing",
}
_DRAWS = re.compile(r"draw_(?!board)|set_color|print\(|set\w+Color|sleep")


@dataclass(frozen=True)
class Suspicion:
    """Where a fault may be."""

    requirement: Requirement
    crash: Crash | None
    run: Lines  # every line that ran before it showed
    run_in_the_opening: Lines
    size_drawn: Size | None
    function: str = ""  # if the fault is known to be in one

    def distance(self, code: Code, statement: ast.stmt) -> int | None:
        """Return how far a statement is from being the likely cause, or None if it cannot be."""
        line, numbers = code.line_of(statement), code.numbers_of(statement)
        if not any((code.file, number) in self.run for number in numbers):
            return None
        if self.function and line.function != self.function:
            return None
        text = " ".join(
            code.text(node)
            for node in ast.iter_child_nodes(statement)
            if isinstance(node, ast.expr)
        )
        stack = self.crash.stack if self.crash else ()
        if any(each.file == code.file and each.number in numbers for each in stack[-1:]):
            return 0
        if stack and stack[-1].function == (line.function or "<module>"):
            return 1 + (not line.function)
        is_opening = self.requirement in OPENING
        words = f"{line.function} {text} {type(statement).__name__}".lower().replace("gumdrop", "")
        is_telling = re.search(_TELLING_WORDS[self.requirement], words)
        distance = (
            1 if is_telling or (self.requirement is R8 and _steers_the_game(code, statement)) else 2
        )
        if not is_opening and (_DRAWS.search(text) or line.function.startswith(("draw", "print"))):
            return 4
        if not is_opening and (code.file, line.number) in self.run_in_the_opening:
            distance += self.requirement in (R4, R5)
        return distance + bool(stack)


def small_changes(source: Source, suspicion: Suspicion, rules: Rules) -> Iterator[Mend]:
    crash = suspicion.crash
    if crash and crash.is_in_the_syntax and crash.stack:
        yield from _other_punctuation(source, crash.stack[-1])
        return
    ranked: list[tuple[int, int, Code, ast.stmt, Edit]] = []
    for code in parsed(source):
        numbers = _numbers_used(code, rules)
        edits = list(throughout(code, suspicion.requirement, crash))
        if suspicion.requirement is R1:
            edits += size_asked(code, suspicion.size_drawn)
        elif suspicion.requirement is R2:
            edits += target_asked(code)
        for statement, each in edits:
            if suspicion.function in ("", code.line_of(statement).function):
                ranked.append((2 * each.rank, len(ranked), code, statement, each))
        for statement in code.statements:
            distance = suspicion.distance(code, statement)
            if distance is not None and not isinstance(statement, ast.FunctionDef | ast.ClassDef):
                for each in *slips_in(code, statement, numbers), *omissions_at(code, statement):
                    ranked.append((distance + 2 * each.rank, len(ranked), code, statement, each))
    for *_, code, statement, each in sorted(ranked):
        cause = Cause(code.line_of(statement), each.advice, each.subject)
        yield Mend(code.changed(*each.splices), cause)


def _steers_the_game(code: Code, statement: ast.stmt) -> bool:
    """Return whether it is a loop that waits for clicks, or sets what such a loop tests."""
    loops = [each for each in code.statements if isinstance(each, ast.While) and waits(code, each)]
    sets = stored_in(statement) if isinstance(statement, ast.Assign) else set()
    return any(loop is statement or sets & names_in(loop.test) for loop in loops)


def _numbers_used(code: Code, rules: Rules) -> list[int]:
    used = [getattr(node, "value", None) for each in code.statements for node in own_nodes(each)]
    repeated = [each for each in used if type(each) is int and used.count(each) > 1]
    return list(dict.fromkeys([*(number for tier in rules.tiers for number in tier), *repeated]))


def _other_punctuation(source: Source, line: Line) -> Iterator[Mend]:
    lines = source.texts[line.file].split("\n")
    at = original_numbers(source.texts[line.file]).index(line.number) - 1
    for number in dict.fromkeys((at, max(0, at - 1))):
        text = lines[number].partition("#")[0].rstrip()
        above = next((each for each in reversed(lines[:number]) if each.strip()), "")
        indent = above[: len(above) - len(above.lstrip())]
        others = [text + end for end in (":", ")", "]", '")', "):")]
        others += [
            text[:-1],
            text.replace(":", "):"),
            text.replace(" = ", " == ", 1),
            text.replace("else if", "elif"),
        ]
        others += [text.replace("=>", ">=").replace("=<", "<=")]
        others += [start + text.lstrip() for start in (indent, indent + "    ", indent[4:])]
        for other in dict.fromkeys(others):
            mended = source.with_text(
                line.file, "\n".join([*lines[:number], other, *lines[number + 1 :]])
            )
            where = line._replace(number=line.number - (at - number))
            yield Mend(mended, Cause(where, Advice.SMALL_CHANGE))
