"""Tic-Tac-Toe: take turns, and be the first with three in a row."""

from gumdrop import kit
from gumdrop.games.tictactoe import rules
from gumdrop.games.tictactoe.looks import GRID_LINES, LOOKS
from gumdrop.kit import Cell, Game, Preview, Session, Settings, Status

THINKING_SECONDS = 0.25


def play(game: Game, session: Session) -> None:
    view = session.view
    if not game.board:
        game.board = kit.empty_board(3, 3)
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
    beaten = session.options.computer and line is not None  # the computer never loses
    session.finish(result, summary="", lost=beaten)


def status(game: Game) -> Status:
    if result := rules.result(game.board):
        return Status({"Result": result})
    player = rules.NAMES[rules.whose_turn(game.board)]
    return Status({"Turn": player}, prompt=f"{player} to play: click a free square.")


def preview(game: Game, cell: Cell) -> Preview | None:
    return Preview([cell]) if cell in rules.free_cells(game.board) else None


GAME_KIND = kit.GameKind(
    name="tictactoe",
    title="Tic-Tac-Toe",
    rules="X starts. Take turns to click a free square.\nThree in a row, column or diagonal wins.",
    looks=LOOKS,
    defaults=Settings(rows=3, cols=3),
    status=status,
    cell_size=100,
    flags=("seed",),
    switches=[kit.Setting("computer", "Computer plays O", "the computer plays O")],
    preview=preview,
    pieces_move=False,
    restart=False,
    banner=False,
    last_line=lambda game: rules.result(game.board) or "",
)
