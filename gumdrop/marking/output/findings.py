"""One finding as text and as a Gradescope item, for the grader and the checker alike.

The checker needs no package, so nothing here may import one.
"""

import textwrap
from collections.abc import Sequence
from itertools import zip_longest
from string import ascii_lowercase

from gumdrop.marking.model.results import Comparison, Picture, Verdict, WordedFinding
from gumdrop.marking.output import gradescope
from gumdrop.marking.points import figure
from gumdrop.marking.safe_text import printable

UNSURE_MEANS = "Unsure is not a mistake: the grader could not tell, so a person decides."

_PROSE_WIDTH = 66  # which leaves room to indent it on a screen of 80 columns


def describe(finding: WordedFinding, start: str = "") -> list[str]:
    """Return the lines that explain a finding. `start` goes before its sentence."""
    return [*_what_happened(finding, start), *where_and_why(finding), *boards_of(finding)]


def where_and_why(finding: WordedFinding) -> list[str]:
    return [*_where(finding), *_mend(finding)]


def gradescope_item(
    name: str, heading: str, finding: WordedFinding, score: float, max_score: float
) -> gradescope.Item:
    lines = [heading, *_what_happened(finding), *boards_of(finding)]
    passed: bool | None = finding.verdict is Verdict.PASSED
    if finding.verdict is Verdict.UNSURE:
        name += f" (a person will mark this, out of {figure(max_score)})"
        lines, passed = [*lines, UNSURE_MEANS], None
    where, mend = "\n".join(_where(finding)), "\n".join(_mend(finding))
    return gradescope.Item(name, score, max_score, passed, "\n".join(lines), where, mend)


def _what_happened(finding: WordedFinding, start: str = "") -> list[str]:
    compared = _compared(finding.comparison) if finding.comparison else []
    return [*wrapped(start + finding.sentence), *compared]


def _where(finding: WordedFinding) -> list[str]:
    lines = []
    if finding.function and not finding.comparison:
        start = "It happens in" if finding.is_only_seen else "The cause is in"
        lines.append(f"{start} {finding.function}.")
    if finding.place:
        lines.append(f"At {finding.place}")
    if finding.stopped_at:
        lines.append(f"It stopped at {finding.stopped_at}")
    return list(map(printable, lines))


def _mend(finding: WordedFinding) -> list[str]:
    return wrapped(f"Hint: {finding.hint}") if finding.hint else []


def boards_of(finding: WordedFinding) -> list[str]:
    return ["", *_drawn(finding.pictures), ""] if finding.pictures else []


def wrapped(prose: str) -> list[str]:
    return textwrap.wrap(printable(prose), _PROSE_WIDTH)


def _compared(comparison: Comparison) -> list[str]:
    titled = {
        "board": comparison.board,
        "expected": comparison.expected,
        "actual": comparison.actual,
    }
    blocks = [[title, *text.split("\n")] for title, text in titled.items() if text]
    widths = [max(map(len, block)) for block in blocks]
    rows = [f"  {row}" for row in _side_by_side(blocks, widths, gap=5)]
    return [printable(line) for line in (f"Call: {comparison.call}", *rows)]


def _drawn(pictures: Sequence[Picture]) -> list[str]:
    """Show boards side by side, with a letter for each colour."""
    colors = dict.fromkeys(c for each in pictures for line in each.cells for c in line if c)
    letters = dict(zip(colors, ascii_lowercase, strict=False))

    def cell(picture: Picture, row: int, col: int) -> str:
        color = picture.cells[row][col]
        sign = letters.get(color, "?") if color else "+" if (row, col) in picture.fresh else "."
        sign = sign.upper() if (row, col) in picture.marked else sign
        return f"[{sign}]" if (row, col) == picture.clicked else f" {sign} "

    boards = [
        ["".join(cell(each, r, c) for c in range(len(line))) for r, line in enumerate(each.cells)]
        for each in pictures
    ]
    widths = [max([18, *map(len, board)]) for board in boards]
    captions = [
        textwrap.wrap(printable(e.caption), w) for e, w in zip(pictures, widths, strict=True)
    ]
    return [
        *_side_by_side(captions, widths, gap=4),
        *_side_by_side(boards, widths, gap=4),
        "Letters are colours. [ ] the click, CAPITALS look here, . empty, + any new",
    ]


def _side_by_side(blocks: Sequence[Sequence[str]], widths: Sequence[int], gap: int) -> list[str]:
    rows = zip_longest(*blocks, fillvalue="")
    return [(" " * gap).join(map(str.ljust, row, widths)).rstrip() for row in rows]
