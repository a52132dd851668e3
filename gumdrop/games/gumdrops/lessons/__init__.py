"""--mine and --step: the real turn, with other functions standing in for those of board.py.

The turn in gumdrop_gatherer.py calls the seven functions by their global names. So that it can
stay as plain as a student's, a lesson swaps those globals for the length of a game.
"""

import dataclasses
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from gumdrop.games.gumdrops import challenges
from gumdrop.games.gumdrops.lessons.numbers import Numbered
from gumdrop.games.gumdrops.lessons.stand_ins import Function, counting, standing_in
from gumdrop.games.gumdrops.lessons.step import WELCOME, stepping
from gumdrop.kit import Game, GameKind, Session, UserError, View

STEP_NOTE, MISTAKE_NOTE = 76, 136  # pixels under the board
PROJECTOR_CELL = 56


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--mine", type=Path, metavar="FILE", help="play on your own functions")
    parser.add_argument("--step", action="store_true", help="show each call, one key at a time")


def vary(game_kind: GameKind, play: Any, options: Namespace) -> tuple[GameKind, Any]:
    """Return the game and the click loop that the flags ask for."""
    path, step = getattr(options, "mine", None), getattr(options, "step", False)
    names: dict[str, Any] = getattr(play, "__globals__", {})
    mine = None
    if path or step:
        _refuse_what_cannot_be_taught(options, "--mine" if path else "--step")
        if path:
            from gumdrop.games.gumdrops.lessons.mine import Mine  # it brings the whole checker

            mine = Mine(path)
        game_kind = dataclasses.replace(
            game_kind,
            looks=Numbered(game_kind.looks, everywhere=step),
            cell_size=max(game_kind.cell_size, PROJECTOR_CELL * step),
            note_height=MISTAKE_NOTE if path else STEP_NOTE,
            keeps_records=False,
        )

    def varied(game: Game, session: Session) -> None:
        stand_ins = counting(names)
        if welcome := ([mine.account()] if mine else []) + [WELCOME] * step:
            stand_ins["draw_board"] = _welcoming(names["draw_board"], session, welcome)
        if mine:
            stand_ins |= mine.stand_ins(names | stand_ins, game, session)
        if step:
            stand_ins |= stepping(names | stand_ins, game, session)
        with standing_in(names, stand_ins):
            play(game, session)

    return game_kind, varied


def _welcoming(draw_board: Function, session: Session, lines: list[str]) -> Function:
    """Write these lines under the first board that is drawn."""

    def draw(game: Game, view: View) -> None:
        draw_board(game, view)
        if lines:
            session.show_note("\n".join(lines))
            lines.clear()

    return draw


def _refuse_what_cannot_be_taught(options: Namespace, flag: str) -> None:
    if options.resume:
        raise UserError(f"A game with {flag} is never saved, so leave out --resume.")
    if options.items or options.diagonals or options.colors not in (None, challenges.USUAL_COLORS):
        raise UserError(
            f"{flag} follows the plain rules, so leave out --items, --diagonals and --colors."
        )
