"""What the optional challenges add to the turn: items, goals, diagonals and more colours.

Nothing here knows any one item. Each is an entry in items.py.
"""

from collections.abc import Set
from typing import NamedTuple

from gumdrop import kit
from gumdrop.games.gumdrops.items import ITEMS, booster_for, scatter
from gumdrop.kit import MARKED, Board, Cell, Game, Settings

USUAL_COLORS = 4


class Move(NamedTuple):
    """What one click does."""

    click: Cell
    region: frozenset[Cell]  # the pieces like the clicked one; a click on any clears the same
    cleared: frozenset[Cell]  # the region, and all that goes with it
    size: int  # how many of those score as one region
    bonus: int  # the points for the others
    booster: int | None  # left in the clicked cell


def add_pieces(game: Game) -> None:
    """Fill the gaps that fill_board cannot, since it deals only gumdrops of four colours."""
    is_new_deal = not any(map(any, game.board))
    if is_new_deal:
        for piece, where in game.settings.placed:  # a second deal brings no broken crate back
            kit.put(game.board, where[: game.goals_left().get(piece, 0)], piece)
    if game.settings.items:
        scatter(game.board, game.rng)
    if game.settings.colors != USUAL_COLORS:
        kit.fill_gaps(game.board, game.settings.colors, game.rng)


def is_move(board: Board, cell: Cell, has_neighbor: bool, settings: Settings) -> bool:
    """Return whether a click plays. With no challenge on, that is just has_neighbor."""
    piece = board[cell[0]][cell[1]]
    if piece in ITEMS:
        return ITEMS[piece].clears is not None
    if settings.diagonals and not has_neighbor:
        return any(board[row][col] == piece for row, col in kit.neighbors(board, cell, True))
    return has_neighbor


def why_it_stays(piece: int) -> str:
    return ITEMS[piece].help if piece in ITEMS else "That gumdrop has no neighbour of its colour."


def mark_more(game: Game, click: Cell, piece: int) -> Move:
    """Mark all that goes with the marked cells, each of which held this piece."""
    board = game.board
    marked = marked_cells(board)
    kit.put(board, marked, piece)
    move = whole_move(board, click, marked, game.settings)
    game.gather(board[row][col] for row, col in move.cleared)
    kit.put(board, move.cleared, MARKED)
    if move.booster:
        kit.put(board, [click], move.booster)
    return move


def marked_cells(board: Board) -> set[Cell]:
    return {
        (row, col)
        for row, line in enumerate(board)
        if MARKED in line
        for col, piece in enumerate(line)
        if piece == MARKED
    }


def whole_move(board: Board, click: Cell, region: Set[Cell], settings: Settings) -> Move:
    """Return what a click does, given the region that spread finds. The board is not changed."""
    if board[click[0]][click[1]] in ITEMS:
        cleared, booster = _set_off(board, region), None
    else:
        if settings.diagonals:
            region = region | kit.region(board, click, diagonals=True)
        cleared = {*region, *_opened_beside(board, region, settings)}
        booster = booster_for(region, settings)
    pieces = [board[row][col] for row, col in cleared]
    opened = [ITEMS[piece] for piece in pieces if _opens(piece)]
    bonus = sum(item.points for item in opened)
    size = len(cleared) - len(opened)
    return Move(click, frozenset(region), frozenset(cleared), size, bonus, booster)


def _set_off(board: Board, items: Set[Cell]) -> set[Cell]:
    """Return all that these items clear. Any item that they hit goes off too."""
    cleared, waiting = set(items), list(items)
    while waiting:
        row, col = waiting.pop()
        item = ITEMS.get(board[row][col])
        if item and item.clears:
            hit = item.clears(board, (row, col)) - cleared
            cleared |= hit
            waiting += hit
    return cleared


def _opened_beside(board: Board, region: Set[Cell], settings: Settings) -> set[Cell]:
    if not (settings.items or settings.placed):
        return set()
    beside = {near for cell in region for near in kit.neighbors(board, cell, settings.diagonals)}
    return {(row, col) for row, col in beside if _opens(board[row][col])}


def _opens(piece: int) -> bool:
    """Return whether this is an item that a region opens, as opposed to one that is clicked."""
    return piece in ITEMS and ITEMS[piece].clears is None
