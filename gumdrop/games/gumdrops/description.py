"""What Gumdrop Gatherer tells the window about itself: status bar, preview, hint and help."""

from collections.abc import Sequence

from gumdrop.games.gumdrops.items import ITEMS
from gumdrop.games.gumdrops.looks import gumdrop_looks
from gumdrop.games.gumdrops.moves import best_move, move_at
from gumdrop.kit import RGB, Cell, Game, GameKind, Preview, Settings, Status, View, counted


def describe_game(cell_size: int, colors: Sequence[RGB | str]) -> GameKind:
    return GameKind(
        name="gumdrop",
        title="Gumdrop Gatherer",
        rules=(
            "Click a gumdrop that touches another of its colour\n"
            "to gather the whole region. Each one earns 10 points,\n"
            "50 in a region of 5 to 9, and 100 in a region of 10 or more."
        ),
        looks=gumdrop_looks(colors),
        cell_size=cell_size,
        defaults=Settings(rows=10, cols=10),
        status=_status,
        flags=("rows", "cols", "target", "colors", "diagonals", "items", "seed", "board", "resume"),
        pieces=lambda it: [*range(1, it.colors + 1), *(ITEMS if it.items else ())],
        preview=_preview,
        previews_points=True,
        hint=_hint,
    )


def _status(game: Game) -> Status:
    target = game.settings.target
    return Status(
        {"Score": game.score, "Target": target, "Clicks": game.clicks},
        progress=game.score / max(1, target),
        prompt="Click a gumdrop that touches another of its colour.",
    )


def _preview(game: Game, cell: Cell) -> Preview | None:
    move = move_at(game.board, cell, game.settings.diagonals)
    return Preview(move.cleared, move.points) if move else None


def _hint(game: Game, view: View) -> None:
    if move := best_move(game.board, game.settings.diagonals):
        pieces, points = counted(len(move.cleared), "piece"), counted(move.points, "point")
        view.point_out([move.click], f"{pieces} for {points}")
