"""Turns a game into steps for a person to go through."""

from gumdrop.marking.model.results import Figure, Screen, Step
from gumdrop.marking.model.shapes import Shape, Window
from gumdrop.marking.model.transcript import Game, Moment, Purpose, Transcript, Turn
from gumdrop.marking.wording.phrases import error_of, place_of

_MOST_CLICKS = 8  # the last ones
_LONGEST_CONSOLE = 1500


def replay_of(transcript: Transcript, game: Game | None, last_turn: int | None) -> tuple[Step, ...]:
    """With no game, show the first in which moves were made."""
    if game is None:
        game = next(iter(transcript.played_for(Purpose.MOVES)), transcript.games[0])
        last_turn = len(game.turns) - 1
    moments, turns = game.moments[: 1 if last_turn is None else last_turn + 2], game.turns
    steps = [_step("The start", moments, 0)]
    first = max(1, len(moments) - _MOST_CLICKS)
    if first > 1:
        steps[0] = Step(steps[0].caption, steps[0].console, steps[0].screen)
        steps.append(_step(f"After {first - 1} clicks", moments, first - 1))
    return (
        *steps,
        *(_step(_caption(turns[n - 1]), moments, n) for n in range(first, len(moments))),
    )


def _caption(turn: Turn) -> str:
    caption = f"After a click on {place_of(turn.cell)}"
    if turn.crash:
        return f"{caption}: {error_of(turn.crash) or 'it is stuck in an endless loop'}"
    return f"{caption}: the game has ended" if turn.over else caption


def _step(caption: str, moments: list[Moment], number: int) -> Step:
    moment = moments[number]
    window = max(moment.windows, key=lambda each: len(each.shapes), default=None)
    click = moments[number + 1].click if number + 1 < len(moments) else None
    return Step(caption, moment.console[-_LONGEST_CONSOLE:], window and _screen(window), click)


def _screen(window: Window) -> Screen:
    figures = tuple(map(_figure, reversed(window.shapes)))
    return Screen(window.width, window.height, window.background, figures)


def _figure(shape: Shape) -> Figure:
    x, y, width, height = (round(each, 1) for each in shape[1:5])
    corners = tuple((round(a, 1), round(b, 1)) for a, b in shape.corners)
    if shape.kind == "text":
        return Figure("text", x, y, width, height, shape.outline, None, shape.text)
    return Figure(shape.kind, x, y, width, height, shape.fill, shape.outline, "", corners)
