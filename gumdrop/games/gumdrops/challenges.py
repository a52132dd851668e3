"""What the optional challenges add to the turn: items, goals, diagonals and more colours."""

from gumdrop import kit
from gumdrop.games.gumdrops.clearing import Move, whole_move
from gumdrop.games.gumdrops.items import ITEMS, scatter
from gumdrop.kit import MARKED, Board, Cell, Game, Settings, View

USUAL_COLORS = 4
TURNED_SECONDS = 0.45


def add_pieces(game: Game) -> None:
    """Fill the gaps that fill_board cannot, since it deals only gumdrops of four colours."""
    is_new_deal = not any(map(any, game.board))
    if is_new_deal:
        for piece, where in game.settings.placed:  # a second deal brings no broken crate back
            kit.put(game.board, where[: len(where) - game.gathered.get(piece, 0)], piece)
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


def mark_more(game: Game, view: View, click: Cell, piece: int) -> Move:
    """Mark all that goes with the marked cells, each of which held this piece."""
    board = game.board
    marked = marked_cells(board)
    kit.put(board, marked, piece)
    move = whole_move(board, click, marked, game.settings)
    if move.turned:
        view.peek(move.turned, TURNED_SECONDS)
    if move.bursts:
        view.blast(move.bursts)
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
