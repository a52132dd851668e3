"""What a click should remove, and which situations it tries out.

A situation is a short sentence. Each requirement lists those that must be seen right.
"""

from collections.abc import Collection, Hashable
from functools import cache, lru_cache
from typing import NamedTuple

from gumdrop.marking.results import Cell
from gumdrop.marking.rules import SIDES, SIDES_AND_CORNERS, Rules, cells, neighbors, region
from gumdrop.marking.transcript import Size

AnyBoard = tuple[tuple[Hashable, ...], ...]


class Joining(NamedTuple):
    """Whether corners count: for a click to do anything, and for what it then removes."""

    to_start: bool = False
    to_spread: bool = False


BY_SIDES = Joining()
JOININGS = (BY_SIDES, Joining(True, True), Joining(False, True))

_WAYS = dict(zip(SIDES, ("above", "below", "to the left", "to the right"), strict=True))
_EDGES = dict(zip(SIDES, ("top", "bottom", "left", "right"), strict=True))
_SLANTS = {
    (-1, -1): "top left",
    (-1, 1): "top right",
    (1, -1): "bottom left",
    (1, 1): "bottom right",
}
_PLACES = [
    ["in the top left corner", "on the top edge", "in the top right corner"],
    ["on the left edge", "in the middle", "on the right edge"],
    ["in the bottom left corner", "on the bottom edge", "in the bottom right corner"],
]
_SMALLEST_WITH_EVERY_PLACE = (4, 4)

ACROSS = "with its colour across"
WINDING = "a region that bends back on itself"
ONE_TOO_FEW = "a region one short of the smallest"
NO_FALL = "a gap with nothing above it"
FALLS = (
    "a fall of one row",
    "a fall of four rows or more",
    "two gaps in one column",
    "a fall from the top row",
    "a fall to the bottom row",
    "a fall in the first column",
    "a fall in the last column",
    "a fall of several gumdrops",
)
REFILLS = (
    "one gap in a column",
    "several gaps in a column",
    "a gap in the first column",
    "a gap in the last column",
)
WHOLE_COLUMN = "a whole column of gaps"  # too rare by luck to be needed, but tried where it can be
_LONG_FALL = 4


def removed_by(board: AnyBoard, cell: Cell, joining: Joining, rules: Rules) -> frozenset[Cell]:
    """Return the cells that a click should remove."""
    if board[cell[0]][cell[1]] is None:
        return frozenset()
    joined = _regions(board, joining.to_start)[cell]
    if len(joined) < rules.smallest_region:
        return frozenset()
    if joining.to_spread and not joining.to_start:
        joined = _regions(board, True)[cell]
    return joined


@lru_cache(maxsize=2048)
def _regions(board: AnyBoard, by_corners: bool) -> "_Regions":
    return _Regions(board, SIDES_AND_CORNERS if by_corners else SIDES)


class _Regions(dict[Cell, frozenset[Cell]]):
    """The region of each cell of one board, found when it is first asked for."""

    def __init__(self, board: AnyBoard, steps: list[Cell]) -> None:
        self._board, self._steps = board, steps

    def __missing__(self, cell: Cell) -> frozenset[Cell]:
        joined = frozenset(region(self._board, cell, self._steps))
        self.update(dict.fromkeys(joined, joined))
        return joined


def of_size(size: int) -> str:
    return f"a region of {size}"


@cache
def needed_for_removal(joining: Joining, rules: Rules) -> frozenset[str]:
    size = _SMALLEST_WITH_EVERY_PLACE
    board = [[0] * size[1]] * size[0]
    needed = {WINDING, *(_lone(_place(cell, size)) for cell in cells(board))}
    needed |= {
        _match(cell, other, size) for cell in cells(board) for other in neighbors(board, cell)
    }
    needed |= {
        _across(what, edge) for what in ("a lone gumdrop", "a region") for edge in _EDGES.values()
    }
    needed |= {_by_corner("a region", slant) for slant in _SLANTS.values()}
    if not joining.to_start:
        needed |= {_by_corner("a lone gumdrop", slant) for slant in _SLANTS.values()}
    if rules.smallest_region > 2:
        needed.add(ONE_TOO_FEW)
    return frozenset(needed)


def situations_of(board: AnyBoard, cell: Cell, joining: Joining, rules: Rules) -> set[str]:
    """Return what a click on a cell would try out, for every requirement."""
    size = len(board), len(board[0])
    gone, joined = removed_by(board, cell, joining, rules), _regions(board, False)[cell]
    found = set(_of_surroundings(board, joined, "a region" if gone else "a lone gumdrop"))
    if not gone:
        if len(joined) == rules.smallest_region - 1:
            found.add(ONE_TOO_FEW)
        return {*found, _lone(_place(cell, size))}
    steps = SIDES_AND_CORNERS if joining.to_start else SIDES
    matches = [other for other in neighbors(board, cell, steps) if other in gone]
    if len(matches) == 1 and matches[0] in joined:
        found.add(_match(cell, matches[0], size))
    if _bends_back(cell, joined):
        found.add(WINDING)
    return {*found, of_size(len(gone)), *_of_columns(gone, size)}


def _place(cell: Cell, size: Size) -> str:
    row, col = (
        0 if at == 0 else 2 if at == end - 1 else 1 for at, end in zip(cell, size, strict=True)
    )
    return _PLACES[row][col]


def _lone(place: str) -> str:
    return f"a lone gumdrop {place}"


def _match(cell: Cell, other: Cell, size: Size) -> str:
    way = _WAYS[other[0] - cell[0], other[1] - cell[1]]
    return f"a click {_place(cell, size)} with its only match {way}, {_place(other, size)}"


def _across(what: str, edge: str) -> str:
    return f"{what} {ACROSS} the {edge} edge"


def _by_corner(what: str, slant: str) -> str:
    return f"{what} with its colour at a {slant} corner"


@lru_cache(maxsize=256)
def _of_surroundings(board: AnyBoard, joined: frozenset[Cell], what: str) -> set[str]:
    """Look for the same colour where a mistaken program would take it for a neighbour."""
    rows, cols = len(board), len(board[0])
    found = set()
    for row, col in joined:
        for step in SIDES_AND_CORNERS:
            r, c = row + step[0], col + step[1]
            if board[r % rows][c % cols] == board[row][col] and (r % rows, c % cols) not in joined:
                if step in _EDGES:
                    found.add(_across(what, _EDGES[step]))
                elif 0 <= r < rows and 0 <= c < cols:
                    found.add(_by_corner(what, _SLANTS[step]))
    return found


def _bends_back(start: Cell, joined: Collection[Cell]) -> bool:
    """Return whether the way from start to some cell of the region has to turn back."""
    ring, reached, distance = {start}, {start}, 0
    while ring:
        if any(abs(row - start[0]) + abs(col - start[1]) < distance for row, col in ring):
            return True
        near = {(row + down, col + right) for row, col in ring for down, right in SIDES}
        ring = {cell for cell in near if cell in joined} - reached
        reached |= ring
        distance += 1
    return False


@lru_cache(maxsize=256)
def _of_columns(gone: frozenset[Cell], size: Size) -> set[str]:
    rows, cols = size
    found = set()
    for col in {col for _, col in gone}:
        gaps = sorted(row for row, each in gone if each == col)
        refills = len(gaps) == 1, len(gaps) > 1, col == 0, col == cols - 1, len(gaps) == rows
        found |= {
            name for name, holds in zip((*REFILLS, WHOLE_COLUMN), refills, strict=True) if holds
        }
        falling = [row for row in range(gaps[-1]) if row not in gaps]
        if falling:
            falls = (
                len(gaps) == 1,
                sum(gap > falling[0] for gap in gaps) >= min(_LONG_FALL, rows - 1),
                falling[-1] > gaps[0],
                falling[0] == 0,
                gaps[-1] == rows - 1,
                col == 0,
                col == cols - 1,
                len(falling) > 1,
            )
            found |= {name for name, holds in zip(FALLS, falls, strict=True) if holds}
    return found if found.intersection(FALLS) else {*found, NO_FALL}
