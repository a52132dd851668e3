"""Judges R7, from the score that a game shows or else keeps."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gumdrop.marking.judging.clicks import pictures_of
from gumdrop.marking.judging.moves import (
    Move,
    has_hidden_bombs,
    is_same_but_for_luck,
    meets_a_special,
    put_down_to_luck,
)
from gumdrop.marking.judging.rulings import Ruling, failed, on_evidence
from gumdrop.marking.judging.situations import of_size
from gumdrop.marking.rules import Rules
from gumdrop.marking.transcript import VARIABLE, Game

ADDS_UP = "a second move, added to the first"
LONE_EARNS_NOTHING = "a click that earns nothing"

# What a score is called, the likeliest first.
_NAMES = [re.compile(each, re.I) for each in ("score", "total|have|has", "point|pts")]
_NOT_THE_SCORE = re.compile(r"(?i)target|goal|win|max|limit|high|best|final|end|need|label|_[xy]$")
_SPEAKS_OF_A_BONUS = re.compile(r"bonus|combo|streak|lucky|penalty|present|gift|double")
_LEAST_RIGHT_SHARE = 0.3  # of the moves, for a number with no telling name to be the score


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


def needed_for_score(rules: Rules) -> set[str]:
    return {*map(of_size, rules.sizes_to_score), ADDS_UP, LONE_EARNS_NOTHING}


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


def find_gauge(moves: Sequence[Move]) -> Gauge | None:
    """Return the number that follows the right score best, or else is called the score."""
    moves = scoring_moves(moves)
    regions = [move for move in moves if move.gone and not move.is_last]
    regions = regions or [move for move in moves if move.gone]
    times = Counter(label for move in regions for label in move.turn.numbers)
    labels = [label for label, count in times.items() if 2 * count > len(regions)]
    gauges = [Gauge(label, down) for label in labels for down in (False, True)]
    gauges = [gauge for gauge in gauges if _is_named(gauge) or _starts_rightly(gauge, regions)]

    def merit(gauge: Gauge) -> tuple[bool, int, int, bool]:
        gains = list(gains_by(gauge, regions))
        right = sum(not gain.excess for gain in gains)
        is_sum = any(gain.before and not gain.excess for gain in gains)
        follows = right >= _LEAST_RIGHT_SHARE * len(regions) and (is_sum or right == len(regions))
        return follows, right if follows else 0, _is_named(gauge), gauge.is_shown

    merits = {gauge: merit(gauge) for gauge in gauges}
    best = max(merits, key=merits.__getitem__, default=None)
    return best if best and (merits[best][0] or _is_named(best)) else None


def _is_named(gauge: Gauge) -> int:
    """Return how much its name is like a score's: 0 for not at all."""
    name = gauge.label.rpartition(".")[2]
    if gauge.counts_down or _NOT_THE_SCORE.search(name):
        return 0
    return next((len(_NAMES) - rank for rank, each in enumerate(_NAMES) if each.search(name)), 0)


def _starts_rightly(gauge: Gauge, moves: Sequence[Move]) -> bool:
    return any(gauge.after(move.game, move.number) == move.tally for move in moves[::3])


def evidence_from_gain(gain: Gain) -> set[str]:
    if gain.excess:
        return set()
    if not gain.move.gone:
        return {LONE_EARNS_NOTHING}
    return (
        {of_size(len(gain.move.gone)), ADDS_UP} if gain.before else {of_size(len(gain.move.gone))}
    )


def wrong_gains(gauge: Gauge, moves: Sequence[Move]) -> tuple[list[Gain], int]:
    """Return the wrong gains, and how many more were set aside as luck, such as a present."""
    gains = list(gains_by(gauge, scoring_moves(moves)))
    too_high = [gain.move for gain in gains if gain.excess > 0]
    right = [gain.move for gain in gains if not gain.excess]
    # A hidden bomb earns points even when the new gumdrops cover up what it removed.
    lucky = put_down_to_luck(too_high, right, is_shown_lucky=has_hidden_bombs(moves))
    return [gain for gain in gains if gain.excess and gain.move not in lucky], len(lucky)


def judge_score(gauge: Gauge, moves: Sequence[Move], rules: Rules) -> Ruling:
    gains = list(gains_by(gauge, scoring_moves(moves)))
    wrong, lucky = wrong_gains(gauge, moves)
    if not wrong:
        seen = {each for gain in gains for each in evidence_from_gain(gain)}
        sizes = rules.sizes_to_score
        sentence = (
            f"The score that it {'shows' if gauge.is_shown else 'keeps'} is right for every size "
            f"of region from {sizes[0]} to {sizes[-1]}, and adds up."
        )
        if lucky:
            sentence += f" Moves set aside for a bonus that came by chance: {lucky}."
        needed = needed_for_score(rules)
        if any(move.is_wrong and not move.gone for move in moves):
            needed.remove(LONE_EARNS_NOTHING)  # that is R4's fault
        return on_evidence(needed, seen, sentence)

    gain = min(wrong, key=lambda each: (bool(each.before), len(each.move.gone), each.move.number))
    mistake = _mistake(wrong, gains, rules)
    ruling = failed(mistake, _sentence(gain, gauge, mistake), pictures_of(gain.move)[0])
    removes_wrongly = any(move.is_wrong and not move.removed_rightly for move in moves)
    if removes_wrongly and not any(
        each.move.change and each.move.change.new_color for each in wrong
    ):
        ruling = ruling.always_in_doubt("It may have removed more or fewer than it seemed to.")
    return ruling.seen_in(gain.move.game, gain.move.number).always_in_doubt(
        _may_be_meant(wrong, gains, lucky)
    )


def _mistake(wrong: Sequence[Gain], gains: Sequence[Gain], rules: Rules) -> str:
    sizes = {len(gain.move.gone) for gain in wrong}
    starts = [start for start, _ in rules.tiers[1:]]
    if all(gain.after == gain.before for gain in gains):
        return "the score never changes"
    if sizes == {0}:
        return "a lone gumdrop changes the score"
    if all(gain.after == gain.due for gain in wrong):
        return "the score does not add up"
    if sizes <= {*starts, *(start - 1 for start in starts)}:
        return "a threshold is off by one"
    if all((gain.after - gain.before) * len(gain.move.gone) == gain.due for gain in wrong):
        return "the points are not multiplied by the size of the region"
    return "the points are wrong"


def _sentence(gain: Gain, gauge: Gauge, mistake: str) -> str:
    size = len(gain.move.gone)
    due = f"A region of {size} earns {gain.due} points" if size else "A lone gumdrop earns nothing"
    score = f"the score that it {'shows' if gauge.is_shown else 'keeps'}"
    went = f"went from {gain.before} to {gain.after}"
    if gain.before == gain.after:
        went = f"stayed at {gain.after}"
    return f"{mistake.capitalize()}. {due}, but {score} {went}."


def _may_be_meant(wrong: Sequence[Gain], gains: Sequence[Gain], lucky: int) -> str:
    if all(not gain.move.gone and gain.excess < 0 for gain in wrong):
        return "It may take points for a miss."
    if any(gain.excess < 0 or not gain.move.gone for gain in wrong):
        return ""
    if lucky:
        return "It gives bonuses by chance, and this may be one."
    right_sizes = {len(gain.move.gone) for gain in gains if not gain.excess}
    colors = {gain.move.change.color for gain in wrong if gain.move.change}
    if len(colors) == 1 and right_sizes >= {len(gain.move.gone) for gain in wrong[:1]}:
        return "It happened with one colour only, which may be worth more."
    if all(any(map(_SPEAKS_OF_A_BONUS.search, gain.move.turn.new_words)) for gain in wrong):
        return "It speaks of a bonus of its own."
    if _looks_like_chance(wrong, gains):
        return "Other moves of that size were paid rightly, so it may be a bonus by chance."
    return ""


def _looks_like_chance(wrong: Sequence[Gain], gains: Sequence[Gain]) -> bool:
    """For moves whose board could not be dealt again, so that no twin tells."""
    if any(is_same_but_for_luck(gain.move) for gain in wrong):
        return False
    paid_rightly = {(len(gain.move.gone), bool(gain.before)) for gain in gains if not gain.excess}
    alike = [gain for gain in wrong if (len(gain.move.gone), bool(gain.before)) in paid_rightly]
    return 2 * len(alike) > len(wrong)
