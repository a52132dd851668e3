"""The turn and the refill for a game with bombs, presents, diagonals or other colours."""

from gumdrop import kit
from gumdrop.games.gumdrops import items
from gumdrop.games.gumdrops.moves import move_at
from gumdrop.kit import Game, View

USUAL_COLORS = 4


def are_on(game: Game) -> bool:
    settings = game.settings
    return settings.items or settings.diagonals or settings.colors != USUAL_COLORS


def refill(game: Game) -> None:
    if game.settings.items:
        items.scatter(game.board, game.rng)
    kit.fill_gaps(game.board, game.settings.colors, game.rng)


def take_turn(game: Game, view: View, row: int, col: int, flash: float, gone: float) -> None:
    """Play one click. What it clears shows white for flash seconds, then empty for gone."""
    board = game.board
    move = move_at(board, (row, col), game.settings.diagonals)
    if move is None:
        item = items.ITEMS.get(board[row][col])
        view.refuse(row, col, item.help if item else "That gumdrop has no neighbour of its colour.")
        return

    kit.vanish(view, board, move.cleared, flash)
    view.show_points(move.points)
    view.pause(gone)

    game.count_click()
    kit.settle(board)
    refill(game)
    view.drop(board)
    game.score += move.points
