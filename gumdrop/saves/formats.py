"""The stored form of an unfinished game, field by field.

It is written out here, not derived from Settings, so that a new setting spoils no old file.
"""

from typing import Any, TypeVar

from gumdrop.core.game import Game, Position, pack
from gumdrop.core.game_kind import GameKind
from gumdrop.core.settings import Settings
from gumdrop.errors import UserError
from gumdrop.saves.files import Record

GAME_VERSION = 1
STORED_SETTINGS = {
    "rows": int,
    "cols": int,
    "colors": int,
    "target": int,
    "diagonals": bool,
    "items": bool,
    "round": int,
    "start": str,
}

T = TypeVar("T")


def game_to_record(game: Game) -> Record:
    return {
        "settings": {name: getattr(game.settings, name) for name in STORED_SETTINGS},
        "seed": game.seed,
        "seconds": int(game.seconds),
        "assisted": game.assisted,
        "history": [[p.board, p.score, p.clicks, p.move] for p in game.history],
        "undone": [[p.board, p.score, p.clicks, p.move] for p in game.undone],
    }


def game_from_record(game_kind: GameKind, record: Record) -> Game:
    """Raise ValueError, TypeError or LookupError for a record that makes no sense."""
    stored = record["settings"]
    settings = Settings(**{name: typed(stored[name], t) for name, t in STORED_SETTINGS.items()})
    try:
        game_kind.require_playable(settings)
    except UserError as error:
        raise ValueError(error) from error
    symbols = set(pack([list(game_kind.pieces(settings))]) + " ")

    def checked(board: str) -> str:
        widths = [len(line) for line in typed(board, str).split(" ")]
        if widths != [settings.cols] * settings.rows or not symbols.issuperset(board):
            raise ValueError("the board does not suit the settings")
        return board

    def position(board: str, score: int, clicks: int, move: list[list[int]]) -> Position:
        cells = tuple((typed(row, int), typed(col, int)) for row, col in move)
        return Position(checked(board), typed(score, int), typed(clicks, int), cells)

    if settings.start:
        checked(settings.start)
    if not record["history"]:
        raise ValueError("no position")
    return Game(
        settings,
        typed(record["seed"], int),
        seconds=typed(record["seconds"], int),
        assisted=typed(record["assisted"], bool),
        history=[position(*each) for each in record["history"]],
        undone=[position(*each) for each in record["undone"]],
    )


def typed(value: Any, wanted: type[T]) -> T:
    if type(value) is not wanted:
        raise TypeError(f"{value!r} is no {wanted.__name__}")
    return value
