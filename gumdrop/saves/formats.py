"""The stored form of an unfinished game, field by field.

It is written out here, not derived from Settings, so that a new setting spoils no old file.
"""

from dataclasses import replace
from typing import Any, TypeVar

from gumdrop.core.game import Game, Position, pack
from gumdrop.core.game_kind import Setup
from gumdrop.core.settings import Settings
from gumdrop.errors import UserError
from gumdrop.saves.files import JsonObject

GAME_VERSION = 3
STORED_SETTINGS = {
    "rows": int,
    "cols": int,
    "colors": int,
    "target": int,
    "diagonals": bool,
    "items": bool,
    "round": int,
    "start": str,
    "clearable": bool,
}
ADDED_IN_VERSION_2 = {"clearable": False}
STACKS = ("history", "undone")

LARGEST = 10**18  # far above any score, count or time that play can reach

T = TypeVar("T")


def game_to_record(game: Game) -> JsonObject:
    return {
        "settings": {name: getattr(game.settings, name) for name in STORED_SETTINGS},
        "seed": game.seed,
        **_progress(game),
        "history": _stored(game.history),
        "undone": _stored(game.undone),
    }


def change_to_record(game: Game, saved: Game) -> JsonObject:
    """Return what turns saved into game, and make that change to saved."""
    record = _progress(game)
    for name in STACKS:
        new, old = getattr(game, name), getattr(saved, name)
        kept = min(len(new), len(old))
        while kept and new[kept - 1] is not old[kept - 1]:
            kept -= 1
        old[kept:] = new[kept:]
        record[name] = {"keep": kept, "add": _stored(new[kept:])}
    return record


def _progress(game: Game) -> JsonObject:
    return {"seconds": int(game.seconds), "assisted": game.assisted}


def _stored(positions: list[Position]) -> list[object]:
    """Only a level with goals has gathered anything."""
    stored: list[object] = []
    for each in positions:
        fields = [each.board, each.score, each.clicks, each.move]
        stored.append([*fields, each.gathered] if each.gathered else fields)
    return stored


def game_from_record(setup: Setup, record: JsonObject) -> Game:
    """Raise ValueError, TypeError or LookupError for a record that makes no sense."""
    for change in record["changes"]:
        record.update(seconds=change["seconds"], assisted=change["assisted"])
        for name in STACKS:
            kept = whole(change[name]["keep"], 0, len(record[name]))
            record[name][kept:] = change[name]["add"]
    stored = {**(ADDED_IN_VERSION_2 if record["version"] == 1 else {}), **record["settings"]}
    settings = Settings(**{name: typed(stored[name], t) for name, t in STORED_SETTINGS.items()})
    whole(settings.target, 0)
    whole(settings.round, 1)
    if level := setup.level_of(settings):  # its number stands for the rest of its settings
        known = level.settings
        settings = replace(
            settings,
            boosters=known.boosters,
            goals=known.goals,
            placed=known.placed,
            combines=known.combines,
        )
    try:
        setup.require_playable(settings)
    except UserError as error:
        raise ValueError(error) from error
    symbols = set(pack([list(setup.pieces_for(settings))]) + " ")

    def checked(board: str) -> str:
        widths = [len(line) for line in typed(board, str).split(" ")]
        if widths != [settings.cols] * settings.rows or not symbols.issuperset(board):
            raise ValueError("the board does not suit the settings")
        return board

    def position(
        board: str, score: int, clicks: int, move: list[list[int]], gathered: Any = ()
    ) -> Position:
        cells = tuple(
            (whole(row, 0, settings.rows - 1), whole(col, 0, settings.cols - 1))
            for row, col in move
        )
        counts = tuple((whole(piece, 1), whole(count, 0)) for piece, count in gathered)
        return Position(checked(board), whole(score, -LARGEST), whole(clicks, 0), cells, counts)

    if settings.start:
        checked(settings.start)
    # Only a later round that is still to be dealt has no position.
    if not record["history"] and (settings.round == 1 or record["undone"]):
        raise ValueError("no position")
    return Game(
        settings,
        typed(record["seed"], int),
        seconds=whole(record["seconds"], 0),
        assisted=typed(record["assisted"], bool),
        history=[position(*each) for each in record["history"]],
        undone=[position(*each) for each in record["undone"]],
    )


def whole(value: Any, lowest: int, highest: int = LARGEST) -> int:
    if not lowest <= typed(value, int) <= highest:
        raise ValueError("a number is out of range")
    return int(value)


def typed(value: Any, wanted: type[T]) -> T:
    if type(value) is not wanted:
        raise TypeError(f"{value!r} is no {wanted.__name__}")
    return value
