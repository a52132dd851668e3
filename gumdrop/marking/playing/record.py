"""All the games played so far, and what they say under the rule that fits them best."""

import re
from collections import Counter
from collections.abc import Iterable

from gumdrop.marking.playing.game import Game, Turn
from gumdrop.marking.playing.situations import RULES, Rule, removals, removed, situations
from gumdrop.marking.results import RGB, Cell
from gumdrop.marking.rules import SIDES_AND_CORNERS, calc_points, cells, fallen, neighbors
from gumdrop.marking.seeing.scoreboard import mentions
from gumdrop.marking.seeing.sight import Board

_EXTRAS = re.compile(r"bomb|boom|present|gift|shuffl|no (more )?moves|power|cascade|chain")


def matches(before: Board, gone: Iterable[Cell], after: Board) -> bool:
    """Is every gumdrop that was not removed where it should have landed?"""
    expected = fallen(before, set(gone))
    return all(expected[row][col] in (None, after[row][col]) for row, col in cells(before))


def color_of(turn: Turn) -> RGB | None:
    return turn.before[turn.cell[0]][turn.cell[1]]


class Record:
    def __init__(self, steered: bool) -> None:
        self.games: list[Game] = []
        self.rule = RULES[0]
        self.halted: set[Turn] = set()  # moves after which it took no more, short of the target
        self._steered = steered
        self._votes = dict.fromkeys(RULES, 0)
        self._draws_per_gap: Counter[float] = Counter()
        self._excused: dict[tuple[Turn, Rule], bool] = {}

    @property
    def turns(self) -> list[Turn]:
        return [turn for game in self.games for turn in game.turns]

    @property
    def spares_lone(self) -> bool:
        return all(self.gone(turn) or self.is_right(turn) for turn in self.turns)

    def note(self, turn: Turn) -> None:
        if turn.after != turn.before and self.gone(turn):
            self._draws_per_gap[turn.draws / len(self.gone(turn))] += 1
        for rule in RULES:
            self._votes[rule] += self._fits(turn, rule)
        self.rule = max(RULES, key=self._votes.__getitem__)

    def gone(self, turn: Turn) -> frozenset[Cell]:
        return removed(turn.before, turn.cell, self.rule)

    def situations(self, turns: Iterable[Turn]) -> set[str]:
        return {name for turn in turns for name in situations(turn.before, self.rule)[turn.cell]}

    def total(self, turn: Turn) -> int:
        """Return what the score should be after it."""
        turns = turn.game.turns
        return sum(calc_points(len(self.gone(each))) for each in turns[: turns.index(turn) + 1])

    def wins(self, turn: Turn) -> bool:
        return self.total(turn) >= turn.game.setup.target

    def is_last(self, turn: Turn) -> bool:
        """A game need not finish its last move."""
        return turn.over or turn in self.halted or self.wins(turn)

    def is_right(self, turn: Turn) -> bool:
        return self._fits(turn, self.rule) and not turn.crash

    def is_wrong(self, turn: Turn) -> bool:
        return not (self.is_right(turn) or self.is_last(turn) or self.is_excused(turn))

    def is_excused(self, turn: Turn) -> bool:
        """Could an extra, or a board with no move left, account for whatever happened?"""
        if (turn, self.rule) not in self._excused:
            self._excused[turn, self.rule] = self._meets_extra(turn) or self._may_be_dead(turn)
        return self._excused[turn, self.rule]

    def is_tainted(self, turn: Turn) -> bool:
        """Is it excused, and not plainly right all the same, score included?"""
        if not self.is_excused(turn):
            return False
        scored = not self.gone(turn) or mentions(turn, self.total(turn))
        return not (scored and self.is_right(turn))

    def _meets_extra(self, turn: Turn) -> bool:
        gone = self.gone(turn) or {turn.cell}
        touched = {
            near for cell in gone for near in neighbors(turn.before, cell, SIDES_AND_CORNERS)
        }
        columns = {col for _, col in gone}
        if any(cell in touched or cell[1] in columns for cell in turn.view.odd):
            return True
        earned = turn.result is not None and len(turn.result.odd) == len(turn.view.odd) + 1
        return earned or self.shows_extra(turn)

    def shows_extra(self, turn: Turn) -> bool:
        """Did it announce one, or draw a picture that we cannot read?"""
        return any(map(_EXTRAS.search, turn.news)) or turn.has_images

    def _may_be_dead(self, turn: Turn) -> bool:
        left = tuple(map(tuple, fallen(turn.before, set(self.gone(turn)))))
        return not any(removals(left, self.rule).values())

    def _fits(self, turn: Turn, rule: Rule) -> bool:
        gone, after = removed(turn.before, turn.cell, rule), turn.after
        if not after or not matches(turn.before, gone, after):
            return False
        # One that was left behind at the top looks new. But no colour was drawn for it.
        usual = max(self._draws_per_gap, key=self._draws_per_gap.__getitem__, default=0)
        if not (gone and self._steered and usual in (1, 2, 3)):
            return True
        expected = fallen(turn.before, set(gone))
        new = [after[row][col] for row, col in cells(after) if expected[row][col] is None]
        return not 1 <= len(gone) - turn.draws / usual <= new.count(color_of(turn))
