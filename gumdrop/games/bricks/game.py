"""Falling Bricks: click a block of two or more to remove it. The bigger, the better."""

from gumdrop import kit
from gumdrop.games.bricks import clearable, rules
from gumdrop.games.bricks.looks import LOOKS, look_at
from gumdrop.kit import EMPTY, Cell, Game, Preview, Session, Settings, Status, View, region, settle

FLASH_SECONDS = 0.1


def take_turn(game: Game, view: View, row: int, col: int) -> None:
    wall = game.board
    if len(block := region(wall, (row, col))) < 2:
        view.refuse(row, col, "A lone brick stays." if block else "There is no brick there.")
        return

    kit.vanish(view, wall, block, FLASH_SECONDS)
    points = rules.points(len(block), rules.count_bricks(wall))
    view.show_points(points)

    settle(wall)
    view.drop(wall)
    view.slide(wall, rules.close_columns(wall))
    game.count_click()
    game.score += points


def play(game: Game, session: Session) -> None:
    settings = game.settings
    if not game.board:
        deal = clearable.deal if settings.clearable else rules.deal
        game.board = deal(settings.rows, settings.cols, settings.colors, game.rng)
    settle(game.board)  # a wall from --board may have gaps
    rules.close_columns(game.board)
    session.view.draw(game.board)

    while rules.has_move(game.board):
        cell = session.next_click()
        if cell is None:
            return
        take_turn(game, session.view, *cell)
    lost = rules.count_bricks(game.board) > 0
    session.finish("Game over" if lost else "Wall cleared!", best="score", lost=lost)


def status(game: Game) -> Status:
    left = rules.count_bricks(game.board)
    return Status(
        {"Score": game.score, "Bricks": left, "Clicks": game.clicks},
        progress=1 - left / (game.settings.rows * game.settings.cols),
        prompt="Click a block of two or more. Big blocks earn far more.",
    )


def preview(game: Game, cell: Cell) -> Preview | None:
    if len(block := region(game.board, cell)) < 2:
        return None
    return Preview(block, rules.points(len(block), rules.count_bricks(game.board) - len(block)))


def hint(game: Game, view: View) -> None:
    block = rules.biggest_block(game.board)
    view.point_out([min(block)], f"the biggest block has {len(block)} bricks")


def check(settings: Settings) -> None:
    if settings.start and settings.clearable:
        raise kit.UserError("--clearable deals a wall of its own. Leave out --board.")
    if settings.start and rules.count_bricks(kit.unpack(settings.start)) == 0:
        raise kit.UserError("The board has no bricks: every cell is 0.")


GAME_KIND = kit.GameKind(
    name="bricks",
    title="Falling Bricks",
    rules=(
        "Click a block of two or more bricks of one colour.\n"
        "A block of n bricks earns (n - 2) squared, "
        "and clearing the whole wall earns 1,000 more."
    ),
    looks=LOOKS,
    look_at=look_at,
    defaults=Settings(rows=20, cols=20, colors=3),
    status=status,
    cell_size=20,
    largest_cell_size=56,
    flags=("rows", "cols", "colors", "clearable", "seed", "board", "resume"),
    pieces=lambda settings: range(EMPTY, settings.colors + 1),
    check=check,
    preview=preview,
    previews_points=True,
    hint=hint,
)
