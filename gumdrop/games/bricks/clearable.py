"""Deals a wall that can be cleared, by playing a game backwards from the empty wall.

Each block is pushed in where it touches nothing of its colour, so a click on it undoes the push.
Columns are filled from the left, and later pushes break up the blocks of earlier ones.

With two colours there is seldom such a place. But then most random walls can be cleared, so
those are dealt until one is.
"""

import random
from typing import NamedTuple

from gumdrop.games.bricks import rules
from gumdrop.kit import EMPTY, Board, Cell, cells, put, region, settle

Columns = list[list[int]]  # each from the bottom up

SHAPES = [(2, 1), (3, 1), (1, 2), (1, 3)]  # width and height


class Push(NamedTuple):
    col: int
    level: int
    width: int
    height: int


def deal(rows: int, cols: int, colors: int, rng: random.Random) -> Board:
    return deal_with_solution(rows, cols, colors, rng)[0]


def deal_with_solution(
    rows: int, cols: int, colors: int, rng: random.Random
) -> tuple[Board, list[Cell]]:
    """Return a full wall, and clicks that clear it."""
    while colors == 2:
        dealt = rules.deal(rows, cols, colors, rng)
        if solution := _play_out([list(line) for line in dealt]):
            return dealt, solution
    wall: Columns = [[] for _ in range(cols)]
    pushes: list[Push] = []
    while unfilled := [col for col, column in enumerate(wall) if len(column) < rows]:
        if push := _push_in(wall, unfilled[0], rows, colors, rng):
            pushes.append(push)
            continue
        # Nothing fits, so take a push or two back. Now and then, take many.
        for _ in range(min(len(pushes), int(rng.paretovariate(2)))):
            col, level, width, height = pushes.pop()
            for column in wall[col : col + width]:
                del column[level : level + height]
    board = [list(line) for line in zip(*wall, strict=True)][::-1]
    return board, [(rows - 1 - push.level, push.col) for push in reversed(pushes)]


def _play_out(wall: Board) -> list[Cell]:
    """Click one colour away, so that the other joins up. Return the clicks if that clears it."""
    clicks = []
    while rules.count_bricks(wall):
        in_order = ((r, c) for color in (1, 2) for r, c in cells(wall) if wall[r][c] == color)
        block = next((found for cell in in_order if len(found := region(wall, cell)) > 1), None)
        if block is None:
            return []
        clicks.append(min(block))
        put(wall, block, EMPTY)
        settle(wall)
        rules.close_columns(wall)
    return clicks


def _push_in(wall: Columns, col: int, rows: int, colors: int, rng: random.Random) -> Push | None:
    """Put a block in at this column, lifting what is above it, if there is a place for one."""
    for width, height in rng.sample(SHAPES, len(SHAPES)):
        own = wall[col : col + width]
        if len(own) < width or max(map(len, own)) + height > rows:
            continue
        beside = [*wall[max(0, col - 1) : col], *wall[col + width : col + width + 1]]
        levels = range(min(map(len, own)) + 1)
        for level in rng.sample(levels, len(levels)):
            touched = {brick for column in own for brick in column[max(0, level - 1) : level + 1]}
            touched.update(brick for column in beside for brick in column[level : level + height])
            if free := [color for color in range(1, colors + 1) if color not in touched]:
                bricks = [rng.choice(free)] * height
                for column in own:
                    column[level:level] = bricks
                return Push(col, level, width, height)
    return None
