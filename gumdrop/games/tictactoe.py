"""Tic-Tac-Toe: take turns, and be the first with three in a row."""

from argparse import ArgumentParser

from board import make_empty_board
from gumdrop.kit import Cell, Game, GameKind, Preview, Session, Settings, Status, launch
from gumdrop.rules import tictactoe as rules
from gumdrop.ui.skins import GRID_LINES, MARK_LOOKS

THINKING_SECONDS = 0.25


def play(game: Game, session: Session) -> None:
    view = session.view
    game.board = make_empty_board(3, 3)
    view.draw(game.board)
    view.show_picture(GRID_LINES)

    while (result := rules.result(game.board)) is None:
        if session.options.computer and rules.whose_turn(game.board) == rules.O:
            view.pause(THINKING_SECONDS)
            row, col = game.rng.choice(rules.best_moves(game.board))
        elif cell := session.next_click():
            row, col = cell
        else:
            return
        if (row, col) in rules.free_cells(game.board):
            rules.place(game.board, (row, col))
            game.count_click()
            view.draw(game.board)
        else:
            view.refuse(row, col, "That square is taken.")

    if line := rules.winning_line(game.board):
        view.strike(line[0], line[-1])
    session.finish(result, summary="")


def status(game: Game) -> Status:
    if result := rules.result(game.board):
        return Status({"Result": result})
    player = rules.NAMES[rules.whose_turn(game.board)]
    return Status({"Turn": player}, prompt=f"{player} to play: click a free square.")


def preview(game: Game, cell: Cell) -> Preview | None:
    return Preview([cell]) if cell in rules.free_cells(game.board) else None


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--computer", action="store_true", help="the computer plays O")


TICTACTOE = GameKind(
    name="tictactoe",
    title="Tic-Tac-Toe",
    rules="X starts. Take turns to click a free square.\nThree in a row, column or diagonal wins.",
    looks=MARK_LOOKS,
    defaults=Settings(rows=3, cols=3),
    status=status,
    cell_size=100,
    flags=("seed",),
    add_flags=add_flags,
    preview=preview,
    pieces_move=False,
    banner=False,
    last_line=lambda game: rules.result(game.board) or "",
)


def main(argv: list[str] | None = None) -> int:
    return launch(TICTACTOE, play, argv, command="gumdrop-games tictactoe")
