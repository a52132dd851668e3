"""When what looks wrong may be meant. These rules go by what a game does, never by its words.

The assignment invites extras. An extra is an exception in a game that is otherwise right, and it
comes either by chance or by a rule of the game's own.
"""

from collections.abc import Sequence
from enum import Enum, auto

from gumdrop.marking.model.findings import Doubt, Reason
from gumdrop.marking.model.mistakes import Mistake
from gumdrop.marking.model.moves import Move, has_hidden_bombs, is_same_but_for_luck, may_be_luck
from gumdrop.marking.model.scores import Gain
from gumdrop.marking.model.transcript import VARIABLE, Game

_LARGE_REGION = 5
_LEAST_HIGHEST_TARGET = 100


class Trait(Enum):
    """What a rule of the game's own might go by."""

    A_MISS = auto()
    ONE_COLOR = auto()
    A_LARGE_REGION = auto()


def about_moves(wrong: Sequence[Move], moves: Sequence[Move]) -> Doubt | None:
    if not all(map(may_be_luck, wrong)):
        return None
    right = [move for move in moves if move.is_judged and move.gone and not move.mistake]
    return _about_an_extra(wrong, len(right) >= len(wrong), has_hidden_bombs(moves))


def about_gains(wrong: Sequence[Gain], gains: Sequence[Gain], has_luck: bool) -> Doubt | None:
    """An extra gives more for a region, or takes some for a miss."""
    if any((gain.excess > 0) != bool(gain.move.gone) for gain in wrong):
        return None
    paid_rightly = {(len(gain.move.gone), bool(gain.before)) for gain in gains if not gain.excess}
    regions = [gain for gain in wrong if gain.move.gone]
    alike = [gain for gain in regions if (len(gain.move.gone), bool(gain.before)) in paid_rightly]
    are_exceptions = not regions or 2 * len(alike) > len(regions)
    return _about_an_extra([gain.move for gain in wrong], are_exceptions, has_luck)


def about_a_limit(moves: Sequence[Move], end: int, wins: Sequence[Game]) -> Doubt | None:
    """A limit on moves, misses or the target lets one click of that sort go by, and is no secret.

    The player is given its number, or is told something at the end that a winner is not.
    """
    last, game = moves[end], moves[end].game
    if all(bool(move.gone) != bool(last.gone) for move in moves[:end]):
        return None
    shown = [
        number
        for numbers in (game.numbers, game.turns[0].numbers)
        for label, values in numbers.items()
        for number in values
        if not label.startswith(VARIABLE)
    ]
    tells_its_moves = end + 1 in shown or end in shown
    tells_its_target = any(
        _LEAST_HIGHEST_TARGET <= each <= last.tally for each in game.opening.limits
    )
    usual = {line for each in wins for turn in each.turns for line in turn.new_lines}
    usual |= {line for turn in game.turns[:end] for line in turn.new_lines}
    has_other_words = any(turn.new_lines - usual for turn in game.turns[end:])
    is_told = tells_its_moves or tells_its_target or has_other_words
    return Doubt(Reason.OWN_LIMIT) if is_told else None


def about_our_answer(move: Move) -> Doubt | None:
    """A game that asks something after a move may have taken our answer for a wish to stop."""
    return Doubt(Reason.GUESSED_ANSWER) if move.turn.answered else None


def _about_an_extra(wrong: Sequence[Move], are_exceptions: bool, has_luck: bool) -> Doubt | None:
    if has_luck:
        return Doubt(Reason.CHANCE)
    if not are_exceptions:
        return None
    if trait := _shared_trait(wrong):
        return Doubt(Reason.OWN_RULE, trait)
    was_played_again = any(map(is_same_but_for_luck, wrong))
    return None if was_played_again else Doubt(Reason.CHANCE)


def _shared_trait(moves: Sequence[Move]) -> Trait | None:
    if all(not move.gone and not move.mistake for move in moves):
        return Trait.A_MISS
    if len({move.change.color for move in moves if move.change}) == 1:
        return Trait.ONE_COLOR
    if all(move.mistake is Mistake.TOO_MANY and len(move.gone) >= _LARGE_REGION for move in moves):
        return Trait.A_LARGE_REGION
    return None
