"""Works out all that one click clears, and changes nothing.

Nothing here knows any one item or pair of boosters. Each is an entry in items.py or combos.py.
"""

from collections.abc import Iterable, Mapping, Set
from typing import NamedTuple

from gumdrop import kit
from gumdrop.games.gumdrops.combos import Combo, Pair, pair_at
from gumdrop.games.gumdrops.items import ITEMS, booster_for
from gumdrop.kit import Board, Cell, Settings

Bursts = Mapping[Cell, Set[Cell]]  # each item that goes off, and the cells that it hits


class Move(NamedTuple):
    """What one click does."""

    click: Cell
    region: frozenset[Cell]  # a click on any of these clears the same
    cleared: frozenset[Cell]  # the region, and all that goes with it
    size: int  # how many of those score as one region
    bonus: int  # the points for the others
    booster: int | None = None  # left in the clicked cell
    bursts: Bursts | None = None
    combo: Combo | None = None
    turned: Board | None = None  # the board before the blast, if the combo changes it


def whole_move(board: Board, click: Cell, region: Set[Cell], settings: Settings) -> Move:
    """Return what a click does, given the region that spread finds."""
    if pair := pair_at(board, click, settings):
        return _combined(board, click, region, pair)
    if board[click[0]][click[1]] in ITEMS:
        return _blast(board, click, region, _set_off(board, region, {}))
    if settings.diagonals:
        region = region | kit.region(board, click, diagonals=True)
    cleared = {*region, *_opened_beside(board, region, settings)}
    return _clearing(board, click, region, cleared)._replace(booster=booster_for(region, settings))


def _combined(board: Board, click: Cell, region: Set[Cell], pair: Pair) -> Move:
    reached, turned = pair.combo.reaches(board, click), None
    if pair.combo.turns:
        turned = [list(line) for line in board]
        kit.put(turned, reached, pair.weaker)
    spent = {click: reached, pair.partner: set()}
    bursts = _set_off(turned or board, [*region, *reached], spent)
    return _blast(board, click, {click}, bursts)._replace(combo=pair.combo, turned=turned)


def _set_off(board: Board, hit: Iterable[Cell], spent: Bursts) -> Bursts:
    """Add a burst for each item that is hit, and for each that those hit in turn."""
    bursts, waiting = dict(spent), list(hit)
    while waiting:
        row, col = cell = waiting.pop()
        item = ITEMS.get(board[row][col])
        if item and item.clears and cell not in bursts:
            bursts[cell] = item.clears(board, cell)
            waiting += bursts[cell]
    return bursts


def _blast(board: Board, click: Cell, region: Set[Cell], bursts: Bursts) -> Move:
    hit = set(bursts).union(*bursts.values())
    cleared = {(row, col) for row, col in hit if not _lasts(board[row][col])}
    return _clearing(board, click, region, cleared)._replace(bursts=bursts)


def _clearing(board: Board, click: Cell, region: Set[Cell], cleared: Set[Cell]) -> Move:
    pieces = [board[row][col] for row, col in cleared]
    opened = [ITEMS[piece] for piece in pieces if _opens(piece)]
    bonus = sum(item.points for item in opened)
    return Move(click, frozenset(region), frozenset(cleared), len(cleared) - len(opened), bonus)


def _opened_beside(board: Board, region: Set[Cell], settings: Settings) -> set[Cell]:
    if not (settings.items or settings.placed):
        return set()
    beside = {near for cell in region for near in kit.neighbors(board, cell, settings.diagonals)}
    return {(row, col) for row, col in beside if _opens(board[row][col])}


def _opens(piece: int) -> bool:
    """Return whether this is an item that a region opens, as opposed to one that is clicked."""
    return piece in ITEMS and ITEMS[piece].clears is None and not ITEMS[piece].lasts


def _lasts(piece: int) -> bool:
    return piece in ITEMS and ITEMS[piece].lasts
