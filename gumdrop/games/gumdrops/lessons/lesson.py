"""A lesson: the real turn, with other functions standing in for those of board.py.

The turn in gumdrop_gatherer.py calls the seven functions by their global names. So that it can
stay as plain as a student's, a lesson swaps those globals for the length of a game.
"""

import dataclasses

from gumdrop.games.gumdrops import challenges
from gumdrop.games.gumdrops.lessons.numbers import Numbered
from gumdrop.games.gumdrops.lessons.stand_ins import Function, Functions, standing_in
from gumdrop.games.gumdrops.lessons.step import WELCOME, stepping
from gumdrop.kit import Game, GameKind, Options, Play, Session, UserError, View

STEP_NOTE, MISTAKE_NOTE = 76, 136  # pixels under the board
PROJECTOR_CELL = 56


def as_lesson(game_kind: GameKind, play: Play, options: Options) -> tuple[GameKind, Play]:
    """Return the game and the click loop that the flags ask for."""
    path, step = options.mine, options.step
    _refuse_what_cannot_be_taught(options, "--mine" if path else "--step")
    mine = None
    if path:
        from gumdrop.games.gumdrops.lessons.mine import Mine  # it brings the whole checker

        mine = Mine(path)
    lesson_kind = dataclasses.replace(
        game_kind,
        looks=Numbered(game_kind.looks, everywhere=step),
        cell_size=max(game_kind.cell_size, PROJECTOR_CELL) if step else game_kind.cell_size,
        note_height=MISTAKE_NOTE if path else STEP_NOTE,
        keeps_records=False,
    )
    names = play.__globals__

    def play_lesson(game: Game, session: Session) -> None:
        welcome: list[str] = []
        stand_ins: Functions = {"draw_board": _welcoming(names["draw_board"], session, welcome)}
        if mine:
            welcome.append(mine.account())
            stand_ins |= mine.stand_ins(names | stand_ins, game, session)
        if step:
            welcome.append(WELCOME)
            stand_ins |= stepping(names | stand_ins, game, session)
        with standing_in(names, stand_ins):
            play(game, session)

    return lesson_kind, play_lesson


def _welcoming(draw_board: Function, session: Session, lines: list[str]) -> Function:
    """Write these lines under the first board that is drawn."""

    def draw(game: Game, view: View) -> None:
        draw_board(game, view)
        if lines:
            session.show_note("\n".join(lines))
            lines.clear()

    return draw


def _refuse_what_cannot_be_taught(options: Options, flag: str) -> None:
    if options.resume:
        raise UserError(f"A game with {flag} is never saved, so leave out --resume.")
    if options.items or options.diagonals or options.colors not in (None, challenges.USUAL_COLORS):
        raise UserError(
            f"{flag} follows the plain rules, so leave out --items, --diagonals and --colors."
        )
