"""Gets a line that Python cannot read out of the way."""

from collections.abc import Iterator
from itertools import takewhile

from gumdrop.marking.mending.changes import Mend
from gumdrop.marking.model.findings import Advice, Cause
from gumdrop.marking.model.source import Line, Source, original_numbers


def other_punctuation(source: Source, line: Line) -> Iterator[Mend]:
    lines = source.texts[line.file].split("\n")
    at = original_numbers(source.texts[line.file]).index(line.number) - 1
    for number in dict.fromkeys((at, max(0, at - 1))):
        text = lines[number].partition("#")[0].rstrip()
        indent = _indent(next((each for each in reversed(lines[:number]) if each.strip()), ""))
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
            is_indent = other.strip() == text.strip()
            advice = Advice.WRONG_INDENT if is_indent else Advice.WRONG_PUNCTUATION
            mended, where = _with_lines(source, line, number - at, [other])
            yield Mend(mended, Cause(where, advice, instead=other.strip()))


def without_the_line(source: Source, line: Line) -> Iterator[Mend]:
    """Leave out a line that was never finished, and all that is indented under it."""
    lines = source.texts[line.file].split("\n")
    at = original_numbers(source.texts[line.file]).index(line.number) - 1
    for number in dict.fromkeys((at, max(0, at - 1))):
        indent = _indent(lines[number])
        blank = [""] * _length_of_block(lines[number + 1 :], indent)
        for text in (f"{indent}pass", f"{lines[number]} pass"):
            mended, where = _with_lines(source, line, number - at, [text, *blank])
            yield Mend(mended, Cause(where), shows_cause=False)


def _length_of_block(lines: list[str], indent: str) -> int:
    return len(list(takewhile(lambda each: not each.strip() or _indent(each) > indent, lines)))


def _indent(text: str) -> str:
    return text[: len(text) - len(text.lstrip())]


def _with_lines(source: Source, line: Line, offset: int, new: list[str]) -> tuple[Source, Line]:
    """Return the source with some lines in place of as many near a line, and the first of them."""
    lines = source.texts[line.file].split("\n")
    at = original_numbers(source.texts[line.file]).index(line.number) - 1 + offset
    lines[at : at + len(new)] = new
    return source.with_text(line.file, "\n".join(lines)), Line(line.file, line.number + offset)
