"""The command line: its flags, and the settings that they add up to."""

import argparse
import dataclasses
import datetime
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from gumdrop import __version__
from gumdrop.core.game import pack
from gumdrop.core.game_kind import GameKind, Setup
from gumdrop.core.prompts import number_wanted, parse_number
from gumdrop.core.settings import CELL_SIZE, SHARED_SETTINGS, Setting, Settings
from gumdrop.errors import UserError


class Options(argparse.Namespace):
    """The flags that were given, by name. One that was left out is None or False."""

    rows: int | None = None
    cols: int | None = None
    target: int | None = None
    colors: int | None = None
    diagonals: bool = False
    items: bool = False
    clearable: bool = False
    level: int | None = None
    date: datetime.date | None = None
    seed: int | None = None
    board: Path | None = None
    resume: bool = False
    cell_size: int | None = None
    no_animation: bool = False
    sound: bool = False
    text: bool = False
    # Internal. A game's own flag may set this, to turn its GameKind and click loop into others.
    lesson: Callable[..., tuple[Any, Any]] | None = None


def parse_options(game_kind: GameKind, argv: Sequence[str] | None, command: str | None) -> Options:
    description = f"{game_kind.title}. {game_kind.rules}"
    parser = argparse.ArgumentParser(command, description=description)
    for setting in game_kind.choices():
        _add_flag(parser, setting)
    beginnings: dict[str, dict[str, Any]] = {
        "seed": {"type": int, "metavar": "N", "help": "repeat the game that printed this seed"},
        "board": {"type": Path, "metavar": "FILE", "help": "start from this board, a row a line"},
        "resume": {"action": "store_true", "help": "continue the last unfinished game"},
    }
    for name, details in beginnings.items():
        if name in game_kind.flags:
            parser.add_argument(f"--{name}", **details)
    if game_kind.daily:
        parser.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="play an earlier day")
    if game_kind.add_flags:
        game_kind.add_flags(parser)
    _add_flag(parser, CELL_SIZE)
    add_window_flags(parser)
    parser.add_argument("--text", action="store_true", help="play in the terminal")
    parser.add_argument("--version", action="version", version=f"{game_kind.title} {__version__}")
    return parser.parse_args(argv, namespace=Options())


def add_window_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--no-animation", action="store_true", help="keep only the flash")
    parser.add_argument("--sound", action="store_true", help="play sounds; S switches them too")


def choose_settings(
    game_kind: Setup, options: Options, ask: Callable[[Options], None] | None
) -> Settings:
    """Return the settings for a new game: from the flags, then ask, then the defaults."""
    defaults, start = game_kind.defaults, ""
    if options.board is not None:
        from gumdrop.core.board_file import read_board  # its patterns are slow to compile

        board = read_board(options.board, game_kind.pieces_for(with_flags(defaults, options)))
        rows, cols = len(board), len(board[0])
        if options.rows not in (None, rows) or options.cols not in (None, cols):
            raise UserError(
                f"{options.board} has {rows} rows and {cols} columns. Leave out --rows and --cols."
            )
        options.rows, options.cols, start = rows, cols, pack(board)

    def checked() -> Settings:
        settings = dataclasses.replace(with_flags(defaults, options), start=start)
        game_kind.require_playable(settings)
        return settings

    if ask:
        checked()  # refuse bad flags before the player has answered anything
        ask(options)
    return checked()


def with_flags(settings: Settings, options: Options) -> Settings:
    chosen = {each.name: getattr(options, each.name) for each in SHARED_SETTINGS}
    given = {name: value for name, value in chosen.items() if value}
    return dataclasses.replace(settings, **given)


def _date(text: str) -> datetime.date:
    try:
        return datetime.datetime.strptime(text.strip(), "%Y-%m-%d").date()
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{text!r} is no date. Give the year, the month and the day, as in 2026-12-01"
        ) from None


def _add_flag(parser: argparse.ArgumentParser, setting: Setting) -> None:
    flag, low, high = f"--{setting.name.replace('_', '-')}", setting.lowest, setting.highest

    def convert(text: str) -> int:
        number = parse_number(text, low, high)
        if number is None:
            raise argparse.ArgumentTypeError(f"{text!r} is not {number_wanted(low, high)}")
        return number

    if setting.is_switch:
        parser.add_argument(flag, action="store_true", help=setting.meaning)
    else:
        meaning = f"{setting.meaning}, {low} to {high:,}"
        parser.add_argument(flag, type=convert, metavar="N", help=meaning)
