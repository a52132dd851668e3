"""Names what is worth testing about a click, so that the player knows when it has seen enough."""

from functools import lru_cache
from typing import NamedTuple

from gumdrop.marking.results import Cell
from gumdrop.marking.rules import SIDES, SIDES_AND_CORNERS, cells, region
from gumdrop.marking.seeing.sight import Board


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
NEEDED_SIZES = (4, 5, 9, 10)
ALL = SIZES | FALLS | REGIONS


def removed(board: Board, cell: Cell, rule: Rule) -> frozenset[Cell]:
    """Return the cells that a click should remove."""
    return removals(board, rule)[cell]


@lru_cache(maxsize=1024)
def removals(board: Board, rule: Rule) -> dict[Cell, frozenset[Cell]]:
    starts, spreads = _regions(board, rule.corners_start), _regions(board, rule.corners_spread)
    return {
        (row, col): spreads[row, col] if len(joined) > 1 and board[row][col] else frozenset()
        for (row, col), joined in starts.items()
    }


@lru_cache(maxsize=1024)
def _regions(board: Board, corners: bool) -> dict[Cell, frozenset[Cell]]:
    found: dict[Cell, frozenset[Cell]] = {}
    for cell in cells(board):
        if cell not in found:
            joined = frozenset(region(board, cell, SIDES_AND_CORNERS if corners else SIDES))
            found.update(dict.fromkeys(joined, joined))
    return found


@lru_cache(maxsize=1024)
def situations(board: Board, rule: Rule) -> dict[Cell, set[str]]:
    """Return what a click on each cell would try out."""
    found = {}
    rows, cols = range(len(board)), range(len(board[0]))
    for joined in dict.fromkeys(_regions(board, False).values()):
        shared = _of_region(board, joined, removed(board, min(joined), rule))
        edges = [
            (way, step)
            for step, way in _WAYS.items()
            if any(row + step[0] not in rows or col + step[1] not in cols for row, col in joined)
        ]
        for row, col in joined:
            own = found[row, col] = set(shared)
            if row in (0, rows[-1]) and col in (0, cols[-1]):
                corner = _CORNERS[2 * bool(row) + bool(col)]
                own.add(f"{'click' if len(joined) > 1 else 'lone'} in {corner}")
            like = [step for step in SIDES if (row + step[0], col + step[1]) in joined]
            for down, across in like if len(like) == 1 else ():
                own.add(name := f"only neighbour {_WAYS[down, across]}")
                if row + 2 * down not in rows or col + 2 * across not in cols:
                    own.add(f"{name} on the edge")
            for way, (down, across) in edges:
                if row + down in rows and col + across in cols:
                    own.add(f"spreads to {way} edge")
    return found


def _of_region(board: Board, joined: frozenset[Cell], gone: frozenset[Cell]) -> set[str]:
    rows, cols = len(board), len(board[0])
    what = "region" if len(joined) > 1 else "lone"
    found = _of_fall(gone, rows, cols) if gone else {"lone"}
    for cell in joined:
        color = board[cell[0]][cell[1]]
        for step in SIDES_AND_CORNERS:
            row, col = cell[0] + step[0], cell[1] + step[1]
            if board[row % rows][col % cols] == color and (row % rows, col % cols) not in joined:
                if step in _WAYS:
                    found.add(f"{what} across {_WAYS[step]}")
                elif 0 <= row < rows and 0 <= col < cols:
                    found.add(f"{what} by corner {step}")
    return found


def size_name(size: int) -> str:
    return f"size {'over 10' if size > 10 else '6 to 8' if 6 <= size <= 8 else size}"


def _of_fall(gone: frozenset[Cell], rows: int, cols: int) -> set[str]:
    found = {size_name(len(gone))}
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
