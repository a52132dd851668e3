"""A student's code as a page shows it: highlighted, with the faulty lines known."""

import difflib
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import pygments
from markupsafe import Markup
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer
from pygments.token import Token

from gumdrop.classroom.marks.line_comments import LineComment
from gumdrop.classroom.marks.marks import Mark
from gumdrop.marking.safe_text import printable_lines

LINES_AROUND = 3

_LEXER = PythonLexer(stripnl=False)
_FORMATTER: "HtmlFormatter[str]" = HtmlFormatter(nowrap=True)
# The kinds that page.css colours. Marking no others makes a class's report a third of the size.
_COLORED = [Token.Comment, Token.String, Token.Number, Token.Keyword, Token.Operator.Word]
_COLORED += [Token.Name.Function, Token.Name.Class, Token.Name.Builtin]


@dataclass(frozen=True)
class Listing:
    file: str
    lines: list[Markup]
    faults: dict[int, list[str]]  # by line number, the requirements that name it
    comments: Sequence[LineComment] = ()
    first: int = 1  # the number of the first line


def listings(mark: Mark, as_settled: bool = False) -> list[Listing]:
    found = []
    for place, (file, text) in enumerate(mark.entry.code.items()):
        comments = [each for each in mark.line_comments if each.file == place]
        faults = faulty_lines(mark, file, as_settled)
        found.append(Listing(file, _highlighted(text), faults, comments))
    return found


def excerpt(mark: Mark, line: str) -> Listing | None:
    """Return the code round the place where a requirement goes wrong, if it has one."""
    for file, text in mark.entry.code.items():
        for number, lines in faulty_lines(mark, file).items():
            if line in lines:
                first = max(1, number - LINES_AROUND)
                piece = textwrap.dedent(
                    "\n".join(text.split("\n")[first - 1 : number + LINES_AROUND])
                )
                return Listing(file, _highlighted(piece), {number: [line]}, first=first)
    return None


def faulty_lines(mark: Mark, file: str, as_settled: bool = False) -> dict[int, list[str]]:
    """as_settled leaves out the requirements that a person has passed."""
    faults = defaultdict(list)
    for name, finding in mark.entry.outcome.findings.items():
        is_cleared = as_settled and mark.word(name) == "passed"
        if finding.file == file.rpartition("/")[2] and not is_cleared:
            faults[finding.line].append(name)
    return dict(faults)


def code_changes(mark: Mark, other_version: int) -> list[str] | None:
    """Return a diff from another version to the one that counts, or None if that is not kept."""
    if other_version not in mark.versions or not mark.versions[other_version].code:
        return None
    old, new = ("\n".join(each.code.values()) for each in (mark.shown(other_version), mark.entry))
    return list(difflib.unified_diff(old.split("\n"), new.split("\n"), lineterm="", n=2))[2:]


@lru_cache(maxsize=4096)  # both the feedback and the report have each file
def _highlighted(text: str) -> list[Markup]:
    html = pygments.format(_tokens(printable_lines(text)), _FORMATTER)  # which escapes the code
    return [Markup(line) for line in html.removesuffix("\n").split("\n")]


def _tokens(text: str) -> Iterator[tuple[Any, str]]:
    colored: dict[Any, Any] = {}
    for kind, piece in _LEXER.get_tokens(text):
        if kind not in colored:
            colored[kind] = next((each for each in _COLORED if kind in each), Token.Text)
        yield colored[kind], piece
