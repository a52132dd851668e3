"""Memory Puzzle: click two tiles with the same number, and uncover the picture behind them."""

import dataclasses
import math
from collections.abc import Collection, Hashable

from gumdrop import kit
from gumdrop.games.memory import rules
from gumdrop.games.memory.looks import DISTANCES, FACE_DOWN, tile_looks
from gumdrop.games.memory.photo import add_image_flag
from gumdrop.games.scenes import paint_scene
from gumdrop.kit import Cell, Game, Session, Settings, Status, View, cells, counted

MAX_SIDE = 16
MATCH_SECONDS = 0.35
PEEK_SECONDS = 1


def distance_of(game: Game, cell: Cell) -> str:
    return DISTANCES[math.ceil(rules.farness(game.board, cell) * (len(DISTANCES) - 1))]


def visible_board(
    game: Game, face_up: Collection[Cell], near: bool = False
) -> list[list[Hashable]]:
    """Return what the player may see: a tile that is face up shows (number, distance)."""
    seen: list[list[Hashable]] = [[rules.OPEN] * len(line) for line in game.board]
    for row, col in cells(game.board):
        number = game.board[row][col]
        if number != rules.OPEN and (row, col) in face_up:
            seen[row][col] = (number, distance_of(game, (row, col)) if near else None)
        elif number != rules.OPEN:
            seen[row][col] = FACE_DOWN
    return seen


def play(game: Game, session: Session) -> None:
    view, settings, near = session.view, game.settings, session.options.near
    if not game.board:
        game.board = rules.make_grid(settings.rows, settings.cols, rng=game.rng)
    # A game that was left goes on with its last tile still showing.
    last_clicked = game.history[-1].move if game.history else ()
    shown = next(
        (cell for cell in last_clicked if game.board[cell[0]][cell[1]] != rules.OPEN), None
    )
    view.draw(visible_board(game, [shown] if shown else [], near))
    view.show_picture(session.options.image or paint_scene(settings.round, game.seed))

    while not rules.is_cleared(game.board):
        cell = session.next_click()
        if cell is None:
            return
        if cell == shown or game.board[cell[0]][cell[1]] == rules.OPEN:
            continue
        game.count_click()
        if shown and rules.is_match(game.board, shown, cell):
            view.draw(visible_board(game, [shown, cell], near))
            view.flash(MATCH_SECONDS)
            view.say(f"A pair of {game.board[cell[0]][cell[1]]}s!")
            kit.put(game.board, [shown, cell], rules.OPEN)
            game.score += 1
            shown = None
        else:
            shown = cell
            if near:
                view.say(f"Its partner is {distance_of(game, cell)}.")
        view.draw(visible_board(game, [shown] if shown else [], near))

    summary = f"{counted(game.clicks, 'click')} in {counted(int(game.seconds), 'second')}"
    session.finish(f"Round {settings.round} done!", summary, best="clicks")


def status(game: Game) -> Status:
    settings = game.settings
    pairs = settings.rows * settings.cols // 2
    figures: dict[str, int | str] = {
        "Pairs": f"{game.score} / {pairs}",
        "Clicks": game.clicks,
        "Seconds": int(game.seconds),
        "Round": settings.round,
    }
    return Status(figures, game.score / pairs, "Click two tiles with the same number.")


def peek(game: Game, view: View) -> None:
    view.peek(visible_board(game, set(cells(game.board))), PEEK_SECONDS)


def next_round(settings: Settings) -> Settings:
    rows, cols = rules.next_size(settings.rows, settings.cols)
    return dataclasses.replace(settings, rows=rows, cols=cols, round=settings.round + 1)


GAME_KIND = kit.GameKind(
    name="memory",
    title="Memory Puzzle",
    rules=(
        "A tile shows its number until your next click.\n"
        "Click its partner next, and both vanish.\n"
        "Clear them all to see the picture."
    ),
    looks=tile_looks(MAX_SIDE * MAX_SIDE // 2),
    defaults=Settings(rows=4, cols=4),
    status=status,
    board_size=480,
    max_side=MAX_SIDE,
    switches=[kit.Setting("near", "Warm or cold", "colour a tile by how near its partner is")],
    add_flags=add_image_flag,
    pieces=lambda settings: [rules.OPEN, *range(1, settings.rows * settings.cols // 2 + 1)],
    hint=peek,
    hint_name="Peek",
    undo=False,
    pieces_move=False,
    banner=False,
    next_round=next_round,
)
