"""Finds the score among the numbers that a game shows or holds, by how each of them behaves."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gumdrop.marking.model.moves import Move, has_hidden_bombs, meets_a_special, put_down_to_luck
from gumdrop.marking.model.transcript import VARIABLE, Game

_LEAST_RIGHT_SHARE = 0.3  # of the moves, for a number to be the score

# What a score is called, the likeliest first. Names only say which number to suspect first.
_NAMES = [re.compile(each, re.I) for each in ("score", "total|have|has", "point|pts")]


class Gauge(NamedTuple):
    """One of the numbers that a game shows or holds, read as its score."""

    label: str
    counts_down: bool = False  # it is what is left to get

    @property
    def is_shown(self) -> bool:
        return not self.label.startswith(VARIABLE)

    def after(self, game: Game, number: int) -> int | None:
        """Return the score after a turn. A number that is not said again is as it was."""
        target = game.opening.target
        values = game.turns[number].numbers.get(self.label, ()) if number >= 0 else ()
        values = values if number >= 0 else game.numbers.get(self.label, ())
        if not self.counts_down:
            values = tuple(value for value in values if value != target) or values
        if values:
            return target - values[-1] if self.counts_down else values[-1]
        return None

    def before(self, game: Game, number: int) -> int:
        earlier = (self.after(game, each) for each in range(number - 1, -1, -1))
        return next((score for score in earlier if score is not None), 0)


@dataclass(frozen=True)
class Gain:
    move: Move
    before: int
    after: int

    @property
    def due(self) -> int:
        return self.move.habits.rules.points_for(len(self.move.gone))

    @property
    def excess(self) -> int:
        return self.after - self.before - self.due

    @property
    def suits_a_larger_region(self) -> bool:
        size, rules = len(self.move.gone), self.move.habits.rules
        larger = range(size + 1, size + len(self.move.turn.before.board[0]) + 1)
        return self.after - self.before in map(rules.points_for, larger)


def scoring_moves(moves: Sequence[Move]) -> list[Move]:
    """Return the moves whose points are known: the right region went, and nothing else."""
    return [
        move
        for move in moves
        if move.removed_rightly and not move.aside
        if not (move.is_last and move.did_nothing)
    ]


def gains_by(gauge: Gauge, moves: Sequence[Move]) -> Iterator[Gain]:
    for move in moves:
        before, after = gauge.before(move.game, move.number), gauge.after(move.game, move.number)
        if after is None and move.gone:
            continue
        gain = Gain(move, before, before if after is None else after)
        # After its last move it may begin another game, and a present may be worth anything.
        is_known = move.surely_removed and not (
            move.is_last or meets_a_special(move.turn, move.gone)
        )
        if is_known or not gain.excess:
            yield gain


def wrong_gains(gauge: Gauge, moves: Sequence[Move]) -> tuple[list[Gain], int]:
    """Return the wrong gains, and how many more were set aside as luck, such as a present."""
    gains = list(gains_by(gauge, scoring_moves(moves)))
    too_high = [gain.move for gain in gains if gain.excess > 0]
    right = [gain.move for gain in gains if not gain.excess]
    # A hidden bomb earns points even when the new gumdrops cover up what it removed.
    lucky = put_down_to_luck(too_high, right, is_shown_lucky=has_hidden_bombs(moves))
    wrong = [gain for gain in gains if gain.excess and gain.move not in lucky]
    return [] if _may_follow_from_wrong_moves(wrong, gains, moves) else wrong, len(lucky)


def _may_follow_from_wrong_moves(
    wrong: Sequence[Gain], gains: Sequence[Gain], moves: Sequence[Move]
) -> bool:
    """After a wrong move it may hold gumdrops that it does not show, and now and then count one."""
    first_wrong = {move.game: move.number for move in reversed(moves) if move.is_wrong}

    def comes_after_one(gain: Gain) -> bool:
        return gain.move.number > first_wrong.get(gain.move.game, gain.move.number)

    is_rare = 2 * len(wrong) < sum(map(comes_after_one, gains))
    return is_rare and all(comes_after_one(each) and each.suits_a_larger_region for each in wrong)


def scores_in(moves: Sequence[Move], gauge: Gauge | None) -> list[int]:
    """Return the score after each move: the game's own if it can be read, or else the right one."""
    if gauge is None:
        return [move.tally for move in moves]
    return [gauge.before(move.game, move.number + 1) for move in moves]


def find_gauge(moves: Sequence[Move]) -> Gauge | None:
    """Return the number that follows the right score best, if any follows it at all."""
    regions = _regions_in(moves)
    ever_right = {
        (label, counts_down)
        for move in regions
        for counts_down, due in enumerate((move.tally, move.game.opening.target - move.tally))
        for label, values in move.turn.numbers.items()
        if due in values
    }
    merits = {}
    for label in _usual_labels(regions):
        for gauge in filter(ever_right.__contains__, (Gauge(label), Gauge(label, True))):
            right = [gain for gain in gains_by(gauge, regions) if not gain.excess]
            adds_up = any(gain.before for gain in right) or len(right) == len(regions)
            least = _LEAST_RIGHT_SHARE * len(regions)
            # Where bonuses come by chance, many moves are right only when they are played again.
            if (adds_up and len(right) >= least) or wrong_gains(gauge, regions)[1] >= least:
                merits[gauge] = len(right), gauge.is_shown
    return max(merits, key=merits.__getitem__, default=None)


def suspected_gauge(moves: Sequence[Move]) -> Gauge | None:
    """Return the number that is likeliest meant as the score, when none follows the right one."""
    regions = _regions_in(moves)
    merits = {}
    for gauge in map(Gauge, _usual_labels(regions)):
        gains = list(gains_by(gauge, regions))
        game = regions[0].game
        at_first = gauge.after(game, -1)
        if gains and at_first != game.opening.target:
            merits[gauge] = (
                likeness_to_a_score(gauge.label),
                sum(not gain.excess for gain in gains),
                not at_first,
                all(gain.after >= gain.before for gain in gains),
                sum(gain.after for gain in gains),
                gauge.is_shown,
            )
    return max(merits, key=merits.__getitem__, default=None)


def likeness_to_a_score(name: str) -> int:
    last_part = name.rpartition(".")[2]
    ranks = (len(_NAMES) - rank for rank, each in enumerate(_NAMES) if each.search(last_part))
    return next(ranks, 0)


def _regions_in(moves: Sequence[Move]) -> list[Move]:
    regions = [move for move in scoring_moves(moves) if move.gone]
    return [move for move in regions if not move.is_last] or regions


def _usual_labels(moves: Sequence[Move]) -> list[str]:
    times = Counter(label for move in moves for label in move.turn.numbers)
    return [label for label, count in times.items() if 2 * count > len(moves)]
