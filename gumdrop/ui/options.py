"""The command line: its flags, and the settings that they add up to."""

import argparse
import dataclasses
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from gumdrop import __version__
from gumdrop.board_file import read_board
from gumdrop.errors import UserError
from gumdrop.rules.game import MAX_COLORS, MAX_TARGET, MIN_COLORS, Settings, pack
from gumdrop.ui.kind import GameKind
from gumdrop.ui.layout import MAX_CELL, MIN_CELL
from gumdrop.ui.prompts import number_wanted, parse_number


class Options(argparse.Namespace):
    """The flags that were given, by name. One that was left out is None or False."""

    rows: int | None = None
    cols: int | None = None
    target: int | None = None
    colors: int | None = None
    diagonals: bool = False
    items: bool = False
    seed: int | None = None
    board: Path | None = None
    resume: bool = False
    cell_size: int | None = None
    no_animation: bool = False
    text: bool = False


def parse_options(kind: GameKind, argv: Sequence[str] | None, command: str | None) -> Options:
    parser = argparse.ArgumentParser(prog=command, description=f"{kind.title}. {kind.rules}")
    switch = {"action": "store_true"}
    shared: dict[str, dict[str, Any]] = {
        "rows": _number(1, kind.max_side, "rows on the board"),
        "cols": _number(1, kind.max_side, "columns on the board"),
        "target": _number(1, MAX_TARGET, "the score that wins"),
        "colors": _number(MIN_COLORS, MAX_COLORS, "kinds of piece"),
        "diagonals": {**switch, "help": "regions join diagonally too"},
        "items": {**switch, "help": "add bombs and presents"},
        "seed": {"type": int, "metavar": "N", "help": "repeat the game that printed this seed"},
        "board": {"type": Path, "metavar": "FILE", "help": "start from this board, a row a line"},
        "resume": {**switch, "help": "continue the last unfinished game"},
    }
    for name, details in shared.items():
        if name in kind.flags:
            parser.add_argument(f"--{name}", **details)
    if kind.add_flags:
        kind.add_flags(parser)
    parser.add_argument("--cell-size", **_number(MIN_CELL, MAX_CELL, "pixels to a cell"))
    parser.add_argument("--no-animation", action="store_true", help="keep only the flash")
    parser.add_argument("--text", action="store_true", help="play in the terminal")
    parser.add_argument("--version", action="version", version=f"{kind.title} {__version__}")
    return parser.parse_args(argv, namespace=Options())


def choose_settings(
    kind: GameKind, options: Options, ask: Callable[[Options], None] | None
) -> Settings:
    """Return the settings for a new game: from the flags, then ask, then the defaults."""
    start = ""
    if options.board is not None:
        board = read_board(options.board, kind.pieces(with_flags(kind.defaults, options)))
        rows, cols = len(board), len(board[0])
        if options.rows not in (None, rows) or options.cols not in (None, cols):
            raise UserError(
                f"{options.board} has {rows} rows and {cols} columns. Leave out --rows and --cols."
            )
        options.rows, options.cols, start = rows, cols, pack(board)

    def checked() -> Settings:
        settings = dataclasses.replace(with_flags(kind.defaults, options), start=start)
        check_settings(kind, settings)
        return settings

    if ask:
        checked()  # refuse bad flags before the player has answered anything
        ask(options)
    return checked()


def with_flags(settings: Settings, options: Options) -> Settings:
    names = ("rows", "cols", "target", "colors", "diagonals", "items")
    given = {name: value for name in names if (value := getattr(options, name))}
    return dataclasses.replace(settings, **given)


def check_settings(kind: GameKind, settings: Settings) -> None:
    if not (1 <= settings.rows <= kind.max_side and 1 <= settings.cols <= kind.max_side):
        raise UserError(f"Rows and columns must each be 1 to {kind.max_side}.")
    if settings.rows * settings.cols < 2:
        raise UserError("A 1 by 1 board has no move. A board needs at least two cells.")
    if not MIN_COLORS <= settings.colors <= MAX_COLORS:
        raise UserError(f"There must be {MIN_COLORS} to {MAX_COLORS} colours.")
    if kind.check:
        kind.check(settings)


def _number(low: int, high: int, meaning: str) -> dict[str, Any]:
    def convert(text: str) -> int:
        number = parse_number(text, low, high)
        if number is None:
            raise argparse.ArgumentTypeError(f"{text!r} is not {number_wanted(low, high)}")
        return number

    return {"type": convert, "metavar": "N", "help": f"{meaning}, {low} to {high:,}"}
