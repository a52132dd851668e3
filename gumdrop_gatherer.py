"""Gumdrop Gatherer: click groups of gumdrops until you reach the target score.

The program asks for the size of the board and the score to play to, then deals
gumdrops of four colours. Click one that touches another of its colour: the whole
region flashes white and vanishes, the gumdrops above it fall, and new ones fill
the gaps. Each gumdrop earns 10 points, 50 in a region of five or more, and 100
in a region of ten or more.

Run it with:  python gumdrop_gatherer.py      (add --help to see the options)

This file is the story of a game, and board.py does the work on the board. Three
objects come from the gumdrop folder, which you can use without reading it:

    game      the board, the score and the settings
    view      shows the game, in a cs1graphics window or in the terminal
    session   waits for clicks, and looks after undo, hints and saving

R1 to R8 in the comments are the assignment's requirements: docs/requirements.md.
"""

import sys

from board import (
    MARKED,
    calc_points,
    fill_board,
    gravity,
    has_identical_neighbor,
    make_empty_board,
    replace,
    spread,
)
from gumdrop.kit import Game, Options, Session, View, ask_number, launch
from gumdrop.rules import items
from gumdrop.rules.game import MAX_SIDE, MAX_TARGET
from gumdrop.rules.gumdrops import has_move
from gumdrop.ui.gumdrops import GUMDROP_GATHERER

FLASH_SECONDS = 0.1
GONE_SECONDS = 0.06
NO_MOVE_SECONDS = 0.8


def ask_questions(options: Options) -> None:
    """Ask for each setting that the command line did not give (R1, R2)."""
    # One gumdrop alone has no neighbour, so a board needs at least two cells.
    if options.rows is None:
        fewest = 2 if options.cols == 1 else 1
        options.rows = ask_number("How many rows?", fewest, MAX_SIDE, default=10)
    if options.cols is None:
        fewest = 2 if options.rows == 1 else 1
        options.cols = ask_number("How many columns?", fewest, MAX_SIDE, default=10)
    if options.target is None:
        options.target = ask_number("What target score?", 1, MAX_TARGET, default=2000)


def draw_board(game: Game, view: View) -> None:
    """Show a coloured circle for each gumdrop, and a white one for each mark (R3)."""
    view.draw(game.board)


def refill(game: Game) -> None:
    """Put a new random piece in every gap (R6)."""
    if game.settings.items:
        items.scatter(game.board, game.rng)
    fill_board(game.board, colors=game.settings.colors, rng=game.rng)


def deal(game: Game) -> None:
    """Give the game a whole new board."""
    game.board = make_empty_board(game.settings.rows, game.settings.cols)
    refill(game)


def deal_again(game: Game, view: View) -> None:
    """Swap a board that has no move for one that has. The score stays."""
    view.say("No moves left. Dealing again; your score is kept.")
    view.pause(NO_MOVE_SECONDS)
    view.draw(make_empty_board(game.settings.rows, game.settings.cols))
    while not has_move(game.board, game.settings.diagonals):
        deal(game)
    view.drop(game.board)


def take_turn(game: Game, view: View, row: int, col: int) -> None:
    """Play one click on the cell at (row, col)."""
    board = game.board
    piece = board[row][col]
    diagonals = game.settings.diagonals

    # R4: mark what will vanish. Bombs and presents appear only with --items.
    if piece == items.BOMB:
        presents = items.mark_blast(board, row, col)
    elif piece == items.PRESENT:
        view.refuse(row, col, "Gather a region beside a present to open it.")
        return
    elif has_identical_neighbor(board, row, col, diagonals=diagonals):
        board[row][col] = MARKED
        while spread(board, piece, diagonals=diagonals) > 0:
            pass
        presents = items.mark_presents(board, diagonals)
    else:
        view.refuse(row, col, "That gumdrop has no neighbour of its colour.")
        return

    # R4: show it white, then gone.
    draw_board(game, view)
    view.flash(FLASH_SECONDS)
    removed = replace(board)
    draw_board(game, view)

    # R7: the bigger the region, the more each gumdrop earns.
    points = calc_points(removed - presents) + presents * items.PRESENT_POINTS
    view.show_points(points)
    view.pause(GONE_SECONDS)

    # R5, R6: the rest falls, and the gaps refill.
    game.count_click()
    while gravity(board) > 0:
        pass
    refill(game)
    view.drop(board)
    game.score += points


def play_game(game: Game, session: Session) -> None:
    """Play until the score reaches the target (R8) or the player leaves."""
    view = session.view
    if not game.board:  # --board and --resume bring a board of their own
        deal(game)
    draw_board(game, view)

    while game.score < game.settings.target:
        if not has_move(game.board, game.settings.diagonals):
            deal_again(game, view)
        cell = session.next_click()
        if cell is None:
            return
        row, col = cell
        take_turn(game, view, row, col)

    session.finish("You win!", best="clicks")


def main(argv: list[str] | None = None) -> int:
    """Ask the questions, then play games until the player quits. Return the exit status."""
    return launch(GUMDROP_GATHERER, play_game, argv, ask=ask_questions)


if __name__ == "__main__":
    sys.exit(main())
