"""Works out how a program deals, by comparing its draws with the board that it showed."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import product

from gumdrop.marking.model.deals import Site, Steering
from gumdrop.marking.model.results import RGB, Cell
from gumdrop.marking.model.rules import Size
from gumdrop.marking.model.transcript import View

_MOST_COLORS = 4  # a fifth may be the bomb
_LEAST_REPEATS = 6  # of tokens, all giving the same colour as before, to rule out luck


def find_steering(dealt: Mapping[Site, Sequence[float]], view: View) -> Steering | None:
    """Return None if the program deals in a way that we cannot follow."""
    size = len(view.board), len(view.board[0])
    cells = size[0] * size[1]
    for site, tokens in dealt.items():
        if len(tokens) < cells:
            continue
        starts = dict.fromkeys((0, len(tokens) - cells))
        for skipped, (a, b, c) in product(starts, product((False, True), repeat=3)):
            by_color = _tokens_by_color(tokens[skipped:], in_order(size, (a, b, c)), view)
            if len(by_color) > 1:
                usual = sorted(by_color, key=lambda color: -len(by_color[color]))[:_MOST_COLORS]
                return Steering(
                    site, skipped, (a, b, c), {each: by_color[each][0] for each in usual}
                )
    return None


def in_order(size: Size, order: tuple[bool, bool, bool]) -> list[Cell]:
    by_columns, from_bottom, from_right = order
    rows, cols = (
        range(size[0])[:: -1 if from_bottom else 1],
        range(size[1])[:: -1 if from_right else 1],
    )
    if by_columns:
        return [(row, col) for col in cols for row in rows]
    return [(row, col) for row in rows for col in cols]


def _tokens_by_color(
    tokens: Sequence[float], order: Sequence[Cell], view: View
) -> dict[RGB, list[float]]:
    """Return nothing unless each token always gave the same colour."""
    gave: dict[float, Counter[RGB | None]] = defaultdict(Counter)
    for token, (row, col) in zip(tokens, order, strict=False):
        if (row, col) not in view.special:
            gave[token][view.board[row][col]] += 1
    repeats = sum(colors.total() - 1 for colors in gave.values())
    if repeats < _LEAST_REPEATS or any(len(colors) > 1 for colors in gave.values()):
        return {}
    by_color = defaultdict(list)
    for token, (color,) in sorted(gave.items()):
        if color:
            by_color[color].append(token)
    return by_color
