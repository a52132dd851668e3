"""How Gumdrop Gatherer looks, and what its status bar, preview and hint say."""

from collections.abc import Collection, Hashable

from board import EMPTY, MARKED
from gumdrop.rules.game import Game, Settings
from gumdrop.rules.grid import Cell
from gumdrop.rules.gumdrops import best_move, move_at
from gumdrop.rules.items import BOMB, PRESENT
from gumdrop.ui import theme
from gumdrop.ui.kind import GameKind, Preview, Status, colors_only
from gumdrop.ui.looks import MARKS, NOTHING, Look, Part
from gumdrop.ui.shapes import box, oval, placed, regular, star, turned
from gumdrop.ui.view import View
from gumdrop.words import counted

_SHINE = placed(turned(oval(0.56, 0.22, sides=10), -42), (-0.45, -0.51), 1)


def _gumdrop(number: int) -> Look:
    color = theme.PIECES[number - 1]
    shine = Part(_SHINE, theme.lighter(color, 0.55), ornament=True)
    mark = Part(MARKS[number - 1], theme.darker(color, 0.5))
    return Look(str(number), (shine, mark), circle=color)


# The ball, then its cap and fuse, as one outline.
_BALL = regular(20, 0.7, (0, 0))
_BOMB_BODY = (*_BALL[1:], (-0.2, -0.9), (-0.05, -0.9), (-0.05, -1.15), (0.05, -1.15), (0.05, -0.9))
_BOMB = Look(
    "B",
    (
        Part(
            placed(turned((*_BOMB_BODY, (0.2, -0.9)), 38), (-0.14, 0.22), 1),
            (66, 70, 92),
            (190, 196, 220),
        ),
        Part(star(7, 0.38, 0.16, (0.6, -0.64)), (255, 190, 60), (255, 110, 50)),
    ),
)

# The right half of a bow and ribbon, from the knot round to the foot.
_HALF_RIBBON = [
    (0, -0.58),
    (0.34, -0.96),
    (0.58, -0.84),
    (0.52, -0.56),
    (0.14, -0.44),
    (0.14, 0.08),
    (0.76, 0.08),
    (0.76, 0.34),
    (0.14, 0.34),
    (0.14, 0.88),
]
_RIBBON = (*_HALF_RIBBON, *((-x, y) for x, y in reversed(_HALF_RIBBON)))
_PRESENT = Look(
    "P", (Part(box(-0.76, -0.46, 0.76, 0.88), (196, 58, 160)), Part(_RIBBON, (255, 232, 170)))
)

LOOKS: dict[Hashable, Look] = {
    EMPTY: NOTHING,
    MARKED: Look("*", circle=theme.WHITE),
    BOMB: _BOMB,
    PRESENT: _PRESENT,
    **{number: _gumdrop(number) for number in range(1, len(theme.PIECES) + 1)},
}


def _status(game: Game) -> Status:
    target = game.settings.target
    return Status(
        {"Score": game.score, "Target": target, "Clicks": game.clicks},
        progress=game.score / max(1, target),
        prompt="Click a gumdrop that touches another of its colour.",
    )


def _pieces(settings: Settings) -> Collection[int]:
    return [*colors_only(settings), *([BOMB, PRESENT] if settings.items else [])]


def _preview(game: Game, cell: Cell) -> Preview | None:
    move = move_at(game.board, cell, game.settings.diagonals)
    return Preview(move.cleared, move.points) if move else None


def _hint(game: Game, view: View) -> None:
    if move := best_move(game.board, game.settings.diagonals):
        pieces, points = counted(len(move.cleared), "piece"), counted(move.points, "point")
        view.point_out([move.click], f"{pieces} for {points}")


GUMDROP_GATHERER = GameKind(
    name="gumdrop",
    title="Gumdrop Gatherer",
    rules=(
        "Click a gumdrop that touches another of its colour\n"
        "to gather the whole region. Each one earns 10 points,\n"
        "50 in a region of 5 to 9, and 100 in a region of 10 or more."
    ),
    looks=LOOKS,
    defaults=Settings(rows=10, cols=10),
    status=_status,
    flags=("rows", "cols", "target", "colors", "diagonals", "items", "seed", "board", "resume"),
    pieces=_pieces,
    preview=_preview,
    previews_points=True,
    hint=_hint,
)
