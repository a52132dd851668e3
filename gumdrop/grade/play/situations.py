"""Names what is worth testing about a click, so that the player knows when it has seen enough."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from gumdrop.classroom.reference import SIDES, SIDES_AND_CORNERS, neighbors, region
from gumdrop.grade.play.sight import Board
from gumdrop.grade.results import Cell


class Rule(NamedTuple):
    """Whether corners count: for a click to do anything, and for what it then removes."""

    corners_start: bool
    corners_spread: bool


RULES = (Rule(False, False), Rule(True, True), Rule(False, True))  # the assignment's own first

_WAYS = dict(zip(SIDES, ("top", "bottom", "left", "right"), strict=True))
_SLANTS = SIDES_AND_CORNERS[len(SIDES) :]
_CORNERS = [f"{end} {side}" for end in ("top", "bottom") for side in ("left", "right")]

SIZES = {f"size {size}" for size in (2, 3, 4, 5, 9, 10, "6 to 8", "over 10")}
FALLS = {"tall gap", "two gaps", "bottom gap", "fall at left", "fall at right", "no fall"}
REGIONS = {
    "lone",
    *(f"only neighbour {way}{where}" for way in _WAYS.values() for where in ("", " on the edge")),
    *(f"{what} across {way}" for what in ("lone", "region") for way in _WAYS.values()),
    *(f"{what} by corner {slant}" for what in ("lone", "region") for slant in _SLANTS),
    *(f"spreads to {way} edge" for way in _WAYS.values()),
    *(f"{what} in {corner}" for what in ("lone", "click") for corner in _CORNERS),
}
ALL = SIZES | FALLS | REGIONS


def removed(board: Board, cell: Cell, rule: Rule) -> frozenset[Cell]:
    """Return the cells that a click should remove."""
    color = board[cell[0]][cell[1]]
    near = neighbors(board, cell, SIDES_AND_CORNERS if rule.corners_start else SIDES)
    if color is None or all(board[row][col] != color for row, col in near):
        return frozenset()
    return _regions(board, rule.corners_spread)[cell]


@lru_cache(maxsize=512)
def _regions(board: Board, corners: bool) -> dict[Cell, frozenset[Cell]]:
    found: dict[Cell, frozenset[Cell]] = {}
    for row, line in enumerate(board):
        for col in range(len(line)):
            if (row, col) not in found:
                cells = frozenset(
                    region(board, (row, col), SIDES_AND_CORNERS if corners else SIDES)
                )
                found.update(dict.fromkeys(cells, cells))
    return found


@lru_cache(maxsize=4096)
def situations(board: Board, cell: Cell, rule: Rule) -> frozenset[str]:
    gone = removed(board, cell, rule)
    joined = _regions(board, False)[cell]
    found = set(_of_region(board, joined, gone))
    last_row, last_col = len(board) - 1, len(board[0]) - 1
    if cell[0] in (0, last_row) and cell[1] in (0, last_col):
        corner = _CORNERS[2 * bool(cell[0]) + bool(cell[1])]
        found.add(f"{'click' if len(joined) > 1 else 'lone'} in {corner}")
    like = [step for step in SIDES if _step(cell, step) in joined]
    if len(like) == 1:
        found.add(f"only neighbour {_WAYS[like[0]]}")
        if not _is_inside(board, _step(_step(cell, like[0]), like[0])):
            found.add(f"only neighbour {_WAYS[like[0]]} on the edge")
    for step, way in _WAYS.items():
        if _is_inside(board, _step(cell, step)) and _at_edge(board, joined, step):
            found.add(f"spreads to {way} edge")
    return frozenset(found)


@lru_cache(maxsize=512)
def _of_region(board: Board, joined: frozenset[Cell], gone: frozenset[Cell]) -> set[str]:
    rows, cols = len(board), len(board[0])
    what = "region" if len(joined) > 1 else "lone"
    found = _of_fall(gone, rows, cols) if gone else {"lone"}
    for cell in joined:
        for step in SIDES_AND_CORNERS:
            row, col = _step(cell, step)
            other = row % rows, col % cols
            if other not in joined and board[other[0]][other[1]] == board[cell[0]][cell[1]]:
                if step in _WAYS:
                    found.add(f"{what} across {_WAYS[step]}")
                elif other == (row, col):
                    found.add(f"{what} by corner {step}")
    return found


def _of_fall(gone: frozenset[Cell], rows: int, cols: int) -> set[str]:
    size = len(gone)
    found = {f"size {'over 10' if size > 10 else '6 to 8' if 6 <= size <= 8 else size}"}
    falls = False
    for col in {col for _, col in gone}:
        gaps = sorted(row for row, each in gone if each == col)
        if gaps[-1] >= len(gaps):  # something is above a gap
            falls = True
            tests = {
                "tall gap": len(gaps) >= 3 and gaps[0] > 0,
                "two gaps": gaps[-1] - gaps[0] >= len(gaps),
                "bottom gap": gaps[-1] == rows - 1,
                "fall at left": col == 0,
                "fall at right": col == cols - 1,
            }
            found |= {name for name, holds in tests.items() if holds}
    return found if falls else {*found, "no fall"}


def _at_edge(board: Board, cells: frozenset[Cell], step: Cell) -> bool:
    return any(not _is_inside(board, _step(cell, step)) for cell in cells)


def _step(cell: Cell, step: Cell) -> Cell:
    return cell[0] + step[0], cell[1] + step[1]


def _is_inside(board: Sequence[Sequence[object]], cell: Cell) -> bool:
    return 0 <= cell[0] < len(board) and 0 <= cell[1] < len(board[0])
