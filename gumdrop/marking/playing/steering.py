"""Works out how a program deals, by comparing its draws with the board that it showed."""

from _random import Random  # the plain generator, which a Dealer does not take over
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product

from gumdrop.marking.playing.game import Game, Table
from gumdrop.marking.results import RGB, Cell
from gumdrop.marking.running.chance import Deal, Steering
from gumdrop.marking.seeing.layout import Size
from gumdrop.marking.seeing.sight import View

_MOST_COLORS = 4  # a fifth may be the bomb

# Regions that seldom come by luck, and the corner that each goes in: (bottom, right).
_DESIGNS = [
    ((False, False), "111.. 1.1.. 1.1.. 1.11. ....."),  # 10, bent back on itself
    ((True, True), "..... ..111 ..1.. ..111 ...11"),  # 9, with two gaps in a column
    ((False, True), "....1 2...1 2...1 2...1 2...1"),  # 5 and 4, as tall gaps
    ((True, False), "..... 1111. 1..1. 1.... 1111."),  # 11, in a spiral
]


def learn(table: Table, game: Game) -> None:
    """Give the table its steering, unless the program deals in a way that we cannot follow."""
    table.steering = _explain(game, game.read(game.first_windows))
    if not table.steering:  # a second draw for each cell may be putting bombs in some
        calm = Game(table, game.setup, Deal(seed=1, steady=True))
        table.steering = _explain(calm, calm.view)
        table.steady = table.steering is not None


def deal_for(table: Table, size: Size, number: int) -> Deal:
    """Return the deal for the game of that number: a design at first, and later left to luck."""
    steering = table.steering
    if not steering or (number >= 12 and number % 12 >= len(_DESIGNS)):
        return Deal(number, streaks=(0.6, 0.3, 0.75, 0.5, 0.7)[number % 5], steady=table.steady)
    first: list[int] = []
    if number % 12 < len(_DESIGNS):
        board = _designed(size, number % 12, len(steering.tokens), number)
        first = [board[cell] for cell in _in_order(size, steering.order)]
    return Deal(number, 0, table.steady, steering, first, shift=number)


def _designed(size: Size, design: int, colors: int, seed: int) -> dict[Cell, int]:
    (bottom, right), picture = _DESIGNS[design]
    top, left = bottom * (size[0] - 5), right * (size[1] - 5)
    drawn = {
        (top + row, left + col): (int(mark) - 1) % (colors - 1)
        for row, line in enumerate(picture.split())
        for col, mark in enumerate(line)
        if mark != "."
    }
    luck, board = Random(seed), {}
    for row, col in product(*map(range, size)):
        near = {
            drawn.get((row + down, col + across)) for down, across in product((-1, 0, 1), repeat=2)
        }
        free = [color for color in range(colors) if color not in near]
        board[row, col] = drawn.get((row, col), free[int(luck.random() * len(free))])
    return board


def _in_order(size: Size, order: tuple[bool, bool, bool]) -> list[Cell]:
    by_columns, from_bottom, from_right = order
    rows, cols = (
        range(size[0])[:: -1 if from_bottom else 1],
        range(size[1])[:: -1 if from_right else 1],
    )
    if by_columns:
        return [(row, col) for col in cols for row in rows]
    return [(row, col) for row in rows for col in cols]


def _explain(game: Game, view: View | None) -> Steering | None:
    return next(_explanations(game, view), None) if view else None


def _explanations(game: Game, view: View) -> Iterator[Steering]:
    size = len(view.board), len(view.board[0])
    cells = size[0] * size[1]
    for site, tokens in game.dealt.items():
        starts = dict.fromkeys((0, len(tokens) - cells)) if len(tokens) >= cells else {}
        for skipped, (a, b, c) in product(starts, product((False, True), repeat=3)):
            gave: dict[float, Counter[RGB | None]] = defaultdict(Counter)
            for token, (row, col) in zip(
                tokens[skipped:], _in_order(size, (a, b, c)), strict=False
            ):
                if (row, col) not in view.odd:
                    gave[token][view.board[row][col]] += 1
            agreeing = sum(max(colors.values()) for colors in gave.values())
            by_color: dict[RGB, list[float]] = defaultdict(list)
            for token, colors in sorted(gave.items()):
                if color := colors.most_common(1)[0][0]:
                    by_color[color].append(token)
            repeats = sum(colors.total() for colors in gave.values()) - len(gave)
            if agreeing == repeats + len(gave) and repeats >= 6 and len(by_color) > 1:
                usual = sorted(by_color, key=lambda color: -len(by_color[color]))[:_MOST_COLORS]
                yield Steering(
                    site, skipped, (a, b, c), {each: by_color[each][0] for each in usual}
                )
