"""Falling Bricks: click a block of two or more to remove it. The bigger, the better."""

from board import EMPTY, has_identical_neighbor, replace
from gumdrop.kit import (
    Cell,
    Game,
    GameKind,
    Preview,
    Session,
    Settings,
    Status,
    UserError,
    View,
    launch,
)
from gumdrop.rules import bricks
from gumdrop.rules.game import unpack
from gumdrop.rules.grid import region, settle
from gumdrop.ui.skins import BRICK_LOOKS

FLASH_SECONDS = 0.1


def take_turn(game: Game, view: View, row: int, col: int) -> None:
    wall = game.board
    if wall[row][col] == EMPTY:
        view.refuse(row, col, "There is no brick there.")
        return
    if not has_identical_neighbor(wall, row, col):
        view.refuse(row, col, "A lone brick stays.")
        return

    bricks.mark_block(wall, row, col)
    view.draw(wall)
    view.flash(FLASH_SECONDS)
    removed = replace(wall)
    points = bricks.points(removed, bricks.count_bricks(wall))
    view.draw(wall)
    view.show_points(points)

    settle(wall)
    view.drop(wall)
    origins = bricks.close_columns(wall)
    view.slide(wall, origins)
    game.count_click()
    game.score += points


def play(game: Game, session: Session) -> None:
    settings = game.settings
    if not game.board:
        game.board = bricks.deal(settings.rows, settings.cols, settings.colors, game.rng)
    settle(game.board)  # a wall from --board may have gaps
    bricks.close_columns(game.board)
    session.view.draw(game.board)

    while bricks.has_move(game.board):
        cell = session.next_click()
        if cell is None:
            return
        take_turn(game, session.view, *cell)
    session.finish(
        "Game over" if bricks.count_bricks(game.board) else "Wall cleared!", best="score"
    )


def status(game: Game) -> Status:
    left = bricks.count_bricks(game.board)
    return Status(
        {"Score": game.score, "Bricks": left, "Clicks": game.clicks},
        progress=1 - left / (game.settings.rows * game.settings.cols),
        prompt="Click a block of two or more. Big blocks earn far more.",
    )


def preview(game: Game, cell: Cell) -> Preview | None:
    block = region(game.board, cell)
    if len(block) < 2:
        return None
    return Preview(block, bricks.points(len(block), bricks.count_bricks(game.board) - len(block)))


def hint(game: Game, view: View) -> None:
    block = bricks.biggest_block(game.board)
    view.point_out([min(block)], f"the biggest block has {len(block)} bricks")


def check(settings: Settings) -> None:
    if settings.start and bricks.count_bricks(unpack(settings.start)) == 0:
        raise UserError("The board has no bricks: every cell is 0.")


BRICKS = GameKind(
    name="bricks",
    title="Falling Bricks",
    rules=(
        "Click a block of two or more bricks of one colour.\n"
        "A block of n bricks earns (n - 2) squared,\n"
        "and clearing the whole wall earns 1,000 more."
    ),
    looks=BRICK_LOOKS,
    defaults=Settings(rows=20, cols=20, colors=3),
    status=status,
    cell_size=20,
    flags=("rows", "cols", "colors", "seed", "board", "resume"),
    pieces=lambda settings: range(EMPTY, settings.colors + 1),
    check=check,
    preview=preview,
    previews_points=True,
    hint=hint,
)


def main(argv: list[str] | None = None) -> int:
    return launch(BRICKS, play, argv, command="gumdrop-games bricks")
