"""Lists the small changes that might mend a fault, the likeliest first."""

import ast
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from gumdrop.marking.mending.changes import LIKELY, Edit, Mend
from gumdrop.marking.mending.misconceptions import misconceptions_at
from gumdrop.marking.mending.omissions import omissions_at
from gumdrop.marking.mending.questions import size_asked, target_asked
from gumdrop.marking.mending.slips import slips_in
from gumdrop.marking.mending.syntax_errors import other_punctuation
from gumdrop.marking.mending.throughout import throughout
from gumdrop.marking.model.code import Code, parsed
from gumdrop.marking.model.findings import Advice, Cause
from gumdrop.marking.model.requirements import OPENING, R1, R2, R3, R4, R5, R6, R7, R8, Requirement
from gumdrop.marking.model.roles import WAITS, own_calls, step_around, waits
from gumdrop.marking.model.rules import Rules, Size
from gumdrop.marking.model.source import RIGHT_STEPS, Line, Lines, Source, original_numbers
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
    seen_at: Line | None = None
    functions: Collection[str] | None = None  # to which the search keeps
    only: Collection[Advice] | None = None  # the kinds of change that could help

    def takes_in(self, code: Code, statement: ast.stmt) -> bool:
        return self.functions is None or code.line_of(statement).function in self.functions

    def distance(self, code: Code, statement: ast.stmt) -> int | None:
        """Return how far a statement is from being the likely cause, or None if it cannot be."""
        line, numbers = code.line_of(statement), code.numbers_of(statement)
        if not any((code.file, number) in self.run for number in numbers):
            return None
        if own_calls(statement) & WAITS and not self.crash:
            return 0  # where each move begins, and there is little to change
        if not self.takes_in(code, statement):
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
            return 2
        seen_at = None if stack else self.seen_at
        if seen_at and seen_at.file == code.file:
            seen = code.statement_at(seen_at.number)
            if seen and statement.lineno in _lines_of(step_around(code, seen)):
                return 0
        is_opening = self.requirement in OPENING
        words = f"{line.function} {text} {type(statement).__name__}".lower().replace("gumdrop", "")
        is_telling = re.search(_TELLING_WORDS[self.requirement], words)
        distance = (
            1 if is_telling or (self.requirement is R8 and _steers_the_game(code, statement)) else 2
        )
        if seen_at and line.function == seen_at.function and not _DRAWS.search(text):
            return min(distance, 1 + waits(code, code.function_of(statement) or code.tree))
        if not is_opening and (_DRAWS.search(text) or line.function.startswith(("draw", "print"))):
            return 4
        if not is_opening and (code.file, line.number) in self.run_in_the_opening:
            distance += self.requirement in (R4, R5)
        return distance + bool(stack)


def small_changes(source: Source, suspicion: Suspicion, rules: Rules) -> Iterator[Mend]:
    crash = suspicion.crash
    if crash and crash.is_in_the_syntax and crash.stack:
        yield from other_punctuation(source, crash.stack[-1])
        return
    ranked: list[tuple[int, int, int, Code, ast.stmt, Edit]] = []
    for code in parsed(source):
        numbers = _numbers_used(code, rules)
        edits = list(throughout(code, suspicion.requirement, crash))
        if suspicion.requirement is R1:
            edits += size_asked(code, suspicion.size_drawn)
        elif suspicion.requirement is R2:
            edits += target_asked(code)
        for statement, each in edits:
            if suspicion.takes_in(code, statement) or each.rank == LIKELY:
                ranked.append((2 * each.rank, 0, len(ranked), code, statement, each))
        for statement in code.statements:
            distance = suspicion.distance(code, statement)
            if distance is not None and not isinstance(statement, ast.FunctionDef | ast.ClassDef):
                for each in (
                    *misconceptions_at(code, statement, crash),
                    *(slips_in(code, statement, numbers) if suspicion.only is None else ()),
                    *omissions_at(code, statement),
                ):
                    ranked.append(
                        (distance + 2 * each.rank, distance, len(ranked), code, statement, each)
                    )
    for *_, code, statement, each in sorted(ranked):
        is_ours = RIGHT_STEPS in code.lines(statement).text.partition("\n")[0]
        if _may_help(each, suspicion) and not is_ours:
            yield Mend(code.changed(*each.splices), _cause(code, statement, each))


def _may_help(edit: Edit, suspicion: Suspicion) -> bool:
    is_stuck = suspicion.crash is not None and not suspicion.crash.error
    if is_stuck and edit.advice in (Advice.REPEAT_THE_CALL, Advice.REPEAT_THE_LOOP):
        return False
    return suspicion.only is None or edit.advice in suspicion.only


def _cause(code: Code, statement: ast.stmt, edit: Edit) -> Cause:
    line = code.line_of(statement)
    if edit.advice is not Advice.WRONG_WORD:
        return Cause(line, edit.advice, edit.subject, edit.instead)
    start, end, new = edit.splices[0]
    first = code.data.rfind(b"\n", 0, start) + 1
    before = code.data[first:start].decode()
    after = code.data[end:].decode().partition("\n")[0].partition("#")[0]
    old = code.data[start:end].decode()
    if (
        re.search(rf"(?<![\w<>=!]){re.escape(old.strip())}(?![\w<>=])", before + " " + after)
        or "\n" in old
    ):  # then the word alone would not say which
        old, new = before + old + after, before + new + after
    line = line._replace(
        number=original_numbers(code.data.decode())[code.data.count(b"\n", 0, start) + 1]
    )
    return Cause(
        line, edit.advice, " ".join(old.split()), " ".join(new.replace("\\\n", "").split())
    )


def _lines_of(statement: ast.stmt) -> range:
    return range(statement.lineno, (statement.end_lineno or 0) + 1)


def _steers_the_game(code: Code, statement: ast.stmt) -> bool:
    """Return whether it is a loop that waits for clicks, or sets what such a loop tests."""
    loops = [each for each in code.statements if isinstance(each, ast.While) and waits(code, each)]
    sets = stored_in(statement) if isinstance(statement, ast.Assign) else set()
    return any(loop is statement or sets & names_in(loop.test) for loop in loops)


def _numbers_used(code: Code, rules: Rules) -> list[int]:
    used = [getattr(node, "value", None) for each in code.statements for node in own_nodes(each)]
    repeated = [each for each in used if type(each) is int and used.count(each) > 1]
    return list(dict.fromkeys([*(number for tier in rules.tiers for number in tier), *repeated]))
