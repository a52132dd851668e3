"""Taffy Tangle: click two neighbours to swap them, and line up three or more of a kind."""

from gumdrop import kit
from gumdrop.games.taffy import rules
from gumdrop.games.taffy.looks import LOOKS
from gumdrop.kit import Cell, Game, Session, Settings, Status, UserError, View, counted

FLASH_SECONDS = 0.2
STEP_SECONDS = 0.1


def show_swap(game: Game, view: View, first: Cell, second: Cell) -> None:
    rules.swap(game.board, first, second)
    view.slide(game.board, {first: second, second: first})


def cascade(game: Game, view: View) -> None:
    """Remove lines, let the rest fall and refill, until no line is left."""
    board = game.board
    step = 0
    while lined_up := rules.find_lines(board):
        step += 1
        kit.vanish(view, board, lined_up, FLASH_SECONDS)
        game.score += len(lined_up)
        view.show_points(len(lined_up))
        view.pause(STEP_SECONDS)

        kit.settle(board)
        view.drop(board)
        rules.refill(board, game.settings.colors, game.rng, step)
        view.drop(board)
        view.pause(STEP_SECONDS)


def take_turn(game: Game, view: View, first: Cell, second: Cell) -> None:
    is_valid = rules.makes_line(game.board, first, second)
    show_swap(game, view, first, second)
    if is_valid:
        game.count_click()
        cascade(game, view)
    else:
        view.say("That swap makes no line of three.")
        view.pause(STEP_SECONDS)
        show_swap(game, view, first, second)


def play(game: Game, session: Session) -> None:
    settings = game.settings
    if not game.board:
        game.board = rules.deal(settings.rows, settings.cols, settings.colors, game.rng)
    session.view.draw(game.board)

    while rules.find_swap(game.board) and not has_won(game):
        cell = session.next_click()
        if cell is None:
            return
        first = session.selected
        session.select(None if first else cell)
        if first and cell in kit.neighbors(game.board, first):
            take_turn(game, session.view, first, cell)
        elif first:
            session.view.say("Selection cancelled.")

    summary = f"Score {game.score:,} after {counted(game.clicks, 'swap')}"
    if has_won(game):
        session.finish("You win!", summary, best="clicks")
    else:
        session.finish("Game over", summary, best=None if settings.target else "score", lost=True)


def has_won(game: Game) -> bool:
    return 0 < game.settings.target <= game.score


def status(game: Game) -> Status:
    prompt = "Drag a taffy onto a neighbour, or click both, to line up three."
    if target := game.settings.target:
        figures = {"Score": game.score, "Target": target, "Swaps": game.clicks}
        return Status(figures, game.score / target, prompt)
    return Status({"Score": game.score, "Swaps": game.clicks}, prompt=prompt)


def hint(game: Game, view: View) -> None:
    if swap := rules.find_swap(game.board):
        view.point_out(swap, "swap these two")


def check(settings: Settings) -> None:
    if not rules.has_room_for_a_move(settings.rows, settings.cols):
        raise UserError("No swap can make a line on so small a board. Try 2 by 3 or 1 by 4.")
    if settings.colors < rules.FEWEST_KINDS:
        raise UserError("With two kinds of taffy the cascades never settle. Use --colors 3 to 6.")
    if lines := rules.find_lines(kit.unpack(settings.start)):
        row, col = lines[0]
        raise UserError(
            f"The board already has a line of three, at row {row}, column {col} (counted from 0). "
            "A starting board must have none."
        )


GAME_KIND = kit.GameKind(
    name="taffy",
    title="Taffy Tangle",
    rules=(
        "Drag a taffy onto one beside it, or click both, to swap them.\n"
        "Lines of three or more vanish, for a point a taffy.\n"
        "The game is over when no swap makes a line."
    ),
    looks=LOOKS,
    defaults=Settings(rows=9, cols=7, colors=6),
    status=status,
    cell_size=56,
    flags=("rows", "cols", "target", "colors", "seed", "board", "resume"),
    pieces=lambda settings: range(1, settings.colors + 1),
    check=check,
    hint=hint,
    clicks_per_move=2,
    move_name="swap",
)
