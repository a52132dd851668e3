"""What Gumdrop Gatherer tells the window about itself: status bar, preview, hint and help."""

from collections.abc import Sequence

from gumdrop.games.gumdrops import help
from gumdrop.games.gumdrops.items import ITEMS, in_play
from gumdrop.games.gumdrops.lessons.flags import add_flags
from gumdrop.games.gumdrops.looks import gumdrop_looks
from gumdrop.games.gumdrops.moves import best_move, move_at, points_for
from gumdrop.kit import (
    COLS,
    RGB,
    ROWS,
    TARGET,
    Cell,
    Game,
    GameKind,
    Preview,
    Settings,
    Status,
    View,
    counted,
)


def describe_game(cell_size: int, colors: Sequence[RGB | str]) -> GameKind:
    return GameKind(
        name="gumdrop",
        title="Gumdrop Gatherer",
        rules=help.rules(),
        more_rules=help.more_rules,
        looks={**gumdrop_looks(colors), **{number: item.look for number, item in ITEMS.items()}},
        cell_size=cell_size,
        defaults=Settings(ROWS.usual, COLS.usual, target=TARGET.usual),
        status=_status,
        flags=("rows", "cols", "target", "colors", "diagonals", "items", "seed", "board", "resume"),
        pieces=lambda it: [*range(1, it.colors + 1), *in_play(it)],
        preview=_preview,
        previews_points=True,
        hint=_hint,
        add_flags=add_flags,
    )


def _status(game: Game) -> Status:
    target = game.settings.target
    return Status(
        {"Score": game.score, "Target": target, "Clicks": game.clicks},
        progress=game.score / max(1, target),
        prompt="Click a gumdrop that touches another of its colour.",
    )


def _preview(game: Game, cell: Cell) -> Preview | None:
    move = move_at(game.board, cell, game.settings)
    if move is None:
        return None
    note = f"This region leaves a {ITEMS[move.booster].name}." if move.booster else ""
    if move.combo:
        note = move.combo.does
    return Preview(move.cleared, points_for(move), move.booster, note)


def _hint(game: Game, view: View) -> None:
    if move := best_move(game.board, game.settings):
        pieces = counted(len(move.cleared), "piece")
        view.point_out([move.click], f"{pieces} for {counted(points_for(move), 'point')}")
