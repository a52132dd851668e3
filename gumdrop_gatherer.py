"""Gumdrop Gatherer: click groups of gumdrops until you reach the target score.

The program asks for the size of the board and the score to play to, then deals
gumdrops of four colours. Click one that touches another of its colour: the whole
region flashes white and vanishes, the gumdrops above it fall, and new ones fill
the gaps. Each gumdrop earns 10 points, 50 in a region of five or more, and 100
in a region of ten or more.

Run it with:  python gumdrop_gatherer.py      (add --help to see the options)

This file is the story of a game, and board.py does the work on the board. The
rest comes from the gumdrop folder, which you can use without reading it:

    game        the board, the score and the settings
    view        shows the game, in a cs1graphics window or in the terminal
    session     waits for clicks, and looks after undo, hints and saving
    challenges  the optional extras, such as bombs
    backstage   flags, the menu, and checking what the player types

For the cs1graphics calls, read gumdrop/window/cells.py: a short file in which
each Circle is made and a click becomes a row and a column.

R1 to R8 in the comments are the assignment's requirements: docs/requirements.md.
"""

import sys

from gumdrop.games.gumdrops import backstage, challenges
from gumdrop.kit import Game, Options, Session, View

from board import (
    calc_points,
    fill_board,
    gravity,
    has_identical_neighbor,
    make_empty_board,
    replace,
    spread,
)

CELL_SIZE = 40  # pixels
MARKED = -1  # a gumdrop that is about to disappear

# A colour is (red, green, blue), or a cs1graphics name such as "tomato".
COLORS = [
    (222, 56, 72),  # 1 is red
    (252, 214, 56),  # 2 is yellow
    (52, 112, 240),  # 3 is blue
    (84, 218, 190),  # 4 is mint
]

FLASH_SECONDS = 0.1
GONE_SECONDS = 0.06
NO_MOVE_SECONDS = 0.8

GUMDROP_GATHERER = backstage.describe_game(CELL_SIZE, COLORS)


def ask_questions(options: Options) -> None:
    """Ask for each setting that the command line did not give (R1, R2)."""
    if options.rows is None:
        options.rows = backstage.ask_rows("How many rows?", options.cols)
    if options.cols is None:
        options.cols = backstage.ask_cols("How many columns?", options.rows)
    if options.target is None:
        options.target = backstage.ask_target("What target score?")


def draw_board(game: Game, view: View) -> None:
    """Show a coloured circle for each gumdrop, and a white one for each mark (R3)."""
    view.draw(game.board)


def refill(game: Game) -> None:
    """Put a new random piece in every gap (R6)."""
    challenges.add_pieces(game)
    backstage.seed_random(game)  # so that undo and --seed bring the same gumdrops
    fill_board(game.board)


def deal(game: Game) -> None:
    """Give the game a whole new board."""
    game.board = make_empty_board(game.settings.rows, game.settings.cols)
    refill(game)


def deal_again(game: Game, view: View) -> None:
    """Swap a board that has no move for one that has. The score stays."""
    view.say("No moves left. Dealing again; your score is kept.")
    view.pause(NO_MOVE_SECONDS)
    view.draw(make_empty_board(game.settings.rows, game.settings.cols))
    while not backstage.has_move(game):
        deal(game)
    view.drop(game.board)


def take_turn(game: Game, view: View, row: int, col: int) -> None:
    """Play one click on the cell at (row, col)."""
    # R4: a lone gumdrop stays.
    board = game.board
    has_neighbor = has_identical_neighbor(board, row, col)
    if not challenges.is_move(board, (row, col), has_neighbor, game.settings):
        view.refuse(row, col, challenges.why_it_stays(board[row][col]))
        return

    # R4: mark the gumdrop, and spread the mark through its region.
    color = board[row][col]
    board[row][col] = MARKED
    while spread(board, color):
        pass

    # Optional challenges may mark more cells for a bonus.
    move = challenges.mark_more(game, view, (row, col), color)

    # R4: show it white, then gone.
    draw_board(game, view)
    view.flash(FLASH_SECONDS)
    replace(board)
    draw_board(game, view)

    # R7: the bigger the region, the more each gumdrop earns.
    points = calc_points(move.size) + move.bonus
    view.show_points(points)
    view.pause(GONE_SECONDS)

    # R5, R6: the rest falls, and the gaps refill.
    game.count_click()
    while gravity(board):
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

    while game.score < game.settings.target or game.goals_left():
        if not backstage.has_move(game):
            deal_again(game, view)
        cell = session.next_click()
        if cell is None:
            return
        row, col = cell
        take_turn(game, view, row, col)

    session.finish("You win!", best="clicks")


def main(argv: list[str] | None = None) -> int:
    """Ask the questions, then play games until the player quits. Return the exit status."""
    return backstage.launch(GUMDROP_GATHERER, ask_questions, play_game, argv)


if __name__ == "__main__":
    sys.exit(main())
