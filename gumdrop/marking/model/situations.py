"""What a click should remove, and which situations it tries out.

Each requirement lists the situations that must be seen right.
"""

from collections.abc import Hashable
from enum import IntEnum, auto
from functools import cache, lru_cache
from typing import Any, NamedTuple

from gumdrop.marking.model.results import Cell
from gumdrop.marking.model.rules import (
    SIDES,
    SIDES_AND_CORNERS,
    Rules,
    Size,
    cells,
    neighbors,
    region,
)

AnyBoard = tuple[tuple[Hashable, ...], ...]


class Joining(NamedTuple):
    """Whether corners count: for a click to do anything, and for what it then removes."""

    to_start: bool = False
    to_spread: bool = False


BY_SIDES = Joining()
JOININGS = (BY_SIDES, Joining(True, True), Joining(False, True))


class Sort(IntEnum):
    """A sort of situation. A place is a row and a column, each 0 first, 1 between or 2 last."""

    LONE = auto()  # at a place
    ONLY_MATCH = auto()  # of a click at a place, a step away, at a place
    ACROSS = auto()  # its colour is over an edge: whether it is a region, and the step
    AT_A_CORNER = auto()  # its colour is at a corner: likewise
    FORK = auto()  # whether the region parts at the click, or only further on
    WINDING = auto()
    ONE_TOO_FEW = auto()

    NO_FALL = auto()
    FALL_OF_ONE_ROW = auto()
    LONG_FALL = auto()
    FALL_PAST_TWO_GAPS = auto()
    FALL_FROM_THE_TOP = auto()
    FALL_TO_THE_BOTTOM = auto()
    FALL_IN_THE_FIRST_COLUMN = auto()
    FALL_IN_THE_LAST_COLUMN = auto()
    FALL_OF_SEVERAL = auto()

    ONE_GAP = auto()
    SEVERAL_GAPS = auto()
    GAP_IN_THE_FIRST_COLUMN = auto()
    GAP_IN_THE_LAST_COLUMN = auto()
    WHOLE_COLUMN = auto()

    SIZE = auto()  # of the region
    ADDS_UP = auto()
    EARNS_NOTHING = auto()

    TARGET = auto()  # its digits, and whether it is hit exactly
    ANY_TARGET = auto()


class Situation(NamedTuple):
    sort: Sort
    details: tuple[Any, ...] = ()


def _from_one_to_another(first: Sort, last: Sort) -> tuple[Situation, ...]:
    return tuple(Situation(sort) for sort in Sort if first <= sort <= last)


WINDING, ONE_TOO_FEW, NO_FALL = _from_one_to_another(Sort.WINDING, Sort.NO_FALL)
FORKS = tuple(Situation(Sort.FORK, (is_at_the_click,)) for is_at_the_click in (False, True))
FALLS = _from_one_to_another(Sort.FALL_OF_ONE_ROW, Sort.FALL_OF_SEVERAL)
REFILLS = _from_one_to_another(Sort.ONE_GAP, Sort.GAP_IN_THE_LAST_COLUMN)
WHOLE_COLUMN = Situation(Sort.WHOLE_COLUMN)  # too rare by luck to be needed, but tried if it can be
ADDS_UP, EARNS_NOTHING = Situation(Sort.ADDS_UP), Situation(Sort.EARNS_NOTHING)
A_MISS = Situation(Sort.LONE, ((1, 1),))  # one way to bring that about
ANY_TARGET = Situation(Sort.ANY_TARGET)

DIGITS = range(2, 6)  # of the targets that are tried
_SLANTS = SIDES_AND_CORNERS[len(SIDES) :]
_SMALLEST_WITH_EVERY_PLACE = (4, 4)
_LONG_FALL = 4
_SMALLEST_BEND = 5  # cells, in the shape of a U


def removed_by(board: AnyBoard, cell: Cell, joining: Joining, rules: Rules) -> frozenset[Cell]:
    """Return the cells that a click should remove."""
    return _regions(board).removed_by(cell, joining, rules)


class _Regions:
    """The regions of one board. Each is found when it is first asked for."""

    def __init__(self, board: AnyBoard) -> None:
        self._board = board
        self._found: dict[bool, dict[Cell, frozenset[Cell]]] = {False: {}, True: {}}
        self._baits: dict[tuple[frozenset[Cell], bool], set[Situation]] = {}

    def of(self, cell: Cell, by_corners: bool) -> frozenset[Cell]:
        found = self._found[by_corners]
        if cell not in found:
            joined = frozenset(
                region(self._board, cell, SIDES_AND_CORNERS if by_corners else SIDES)
            )
            found.update(dict.fromkeys(joined, joined))
        return found[cell]

    def removed_by(self, cell: Cell, joining: Joining, rules: Rules) -> frozenset[Cell]:
        is_a_gap = self._board[cell[0]][cell[1]] is None
        if is_a_gap or len(self.of(cell, joining.to_start)) < rules.smallest_region:
            return frozenset()
        return self.of(cell, joining.to_spread)

    def baits_round(self, joined: frozenset[Cell], is_region: bool) -> set[Situation]:
        if (joined, is_region) not in self._baits:
            self._baits[joined, is_region] = _of_surroundings(self._board, joined, is_region)
        return self._baits[joined, is_region]


_regions = lru_cache(maxsize=2048)(_Regions)


@cache
def of_size(size: int) -> Situation:
    return Situation(Sort.SIZE, (size,))


def of_target(target: int, is_exact: bool) -> Situation:
    return Situation(Sort.TARGET, (len(str(target)), is_exact))


def needed_for_score(rules: Rules) -> set[Situation]:
    return {*map(of_size, rules.sizes_to_score), ADDS_UP, EARNS_NOTHING}


@cache
def needed_for_removal(joining: Joining, rules: Rules) -> frozenset[Situation]:
    size = _SMALLEST_WITH_EVERY_PLACE
    board = [[0] * size[1]] * size[0]
    needed = {WINDING, *FORKS, *(_lone(cell, size) for cell in cells(board))}
    needed |= {
        _match(cell, other, size) for cell in cells(board) for other in neighbors(board, cell)
    }
    for is_region in (False, True):
        needed |= {_bait(is_region, step) for step in SIDES}
        if is_region or not joining.to_start:
            needed |= {_bait(is_region, step) for step in _SLANTS}
    if rules.smallest_region > 2:
        needed.add(ONE_TOO_FEW)
    return frozenset(needed)


@lru_cache(maxsize=8192)
def situations_of(board: AnyBoard, cell: Cell, joining: Joining, rules: Rules) -> set[Situation]:
    """Return what a click on a cell would try out, for every requirement."""
    size = len(board), len(board[0])
    regions = _regions(board)
    gone, joined = regions.removed_by(cell, joining, rules), regions.of(cell, by_corners=False)
    found = set(regions.baits_round(joined, bool(gone)))
    if not gone:
        if len(joined) == rules.smallest_region - 1:
            found.add(ONE_TOO_FEW)
        return {*found, _lone(cell, size)}
    steps = SIDES_AND_CORNERS if joining.to_start else SIDES
    matches = [other for other in neighbors(board, cell, steps) if other in gone]
    if len(matches) == 1 and matches[0] in joined:
        found.add(_match(cell, matches[0], size))
    if len(joined) >= _SMALLEST_BEND and _bends_back(cell, joined):
        found.add(WINDING)
    dead_ends = _dead_ends(joined)
    if len(dead_ends - {cell}) > 1:  # so no one path from the click takes it all in
        found.add(Situation(Sort.FORK, (cell not in dead_ends,)))
    return {*found, of_size(len(gone)), *_of_columns(gone, size)}


def _place(cell: Cell, size: Size) -> tuple[int, ...]:
    return tuple(
        0 if at == 0 else 2 if at == end - 1 else 1 for at, end in zip(cell, size, strict=True)
    )


@cache
def _lone(cell: Cell, size: Size) -> Situation:
    return Situation(Sort.LONE, (_place(cell, size),))


@cache
def _match(cell: Cell, other: Cell, size: Size) -> Situation:
    step = other[0] - cell[0], other[1] - cell[1]
    return Situation(Sort.ONLY_MATCH, (_place(cell, size), step, _place(other, size)))


@cache
def _bait(is_region: bool, step: Cell) -> Situation:
    return Situation(Sort.ACROSS if step in SIDES else Sort.AT_A_CORNER, (is_region, step))


def _of_surroundings(board: AnyBoard, joined: frozenset[Cell], is_region: bool) -> set[Situation]:
    """Look for the same colour where a mistaken program would take it for a neighbour."""
    rows, cols = len(board), len(board[0])
    found = set()
    for row, col in joined:
        for step in SIDES_AND_CORNERS:
            r, c = row + step[0], col + step[1]
            is_alike = board[r % rows][c % cols] == board[row][col]
            if is_alike and (r % rows, c % cols) not in joined:
                is_on_the_board = 0 <= r < rows and 0 <= c < cols
                if step in SIDES or is_on_the_board:
                    found.add(_bait(is_region, step))
    return found


@lru_cache(maxsize=1024)
def _dead_ends(joined: frozenset[Cell]) -> set[Cell]:
    return {
        (row, col)
        for row, col in joined
        if sum((row + down, col + right) in joined for down, right in SIDES) == 1
    }


@lru_cache(maxsize=1024)
def _bends_back(start: Cell, joined: frozenset[Cell]) -> bool:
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


@lru_cache(maxsize=2048)
def _of_columns(gone: frozenset[Cell], size: Size) -> set[Situation]:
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
