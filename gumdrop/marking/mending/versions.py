"""A version of a program, played and judged, and a quick way to try another on one of its games."""

from dataclasses import dataclass
from typing import NamedTuple

from gumdrop.marking.judging.ending import goes_on
from gumdrop.marking.judging.judge import Judgement, judge
from gumdrop.marking.judging.moves import read_game
from gumdrop.marking.judging.opening import judge_opening
from gumdrop.marking.judging.score import gains_by, scoring_moves
from gumdrop.marking.playing.play import play_program
from gumdrop.marking.playing.player import Player
from gumdrop.marking.results import Verdict
from gumdrop.marking.rules import Rules
from gumdrop.marking.running.machine import Machine
from gumdrop.marking.running.source import Source
from gumdrop.marking.transcript import Game, Purpose

CRASH = "crash"


@dataclass(frozen=True)
class Version:
    player: Player
    judgement: Judgement

    @classmethod
    def play(cls, machine: Machine, source: Source, rules: Rules) -> "Version":
        player = play_program(machine, source, rules)
        return cls(player, judge(player.transcript, rules))

    @property
    def source(self) -> Source:
        return self.player.source

    @property
    def faults(self) -> list[str]:
        """The requirements that failed. One may follow from another, so the likely cause leads."""
        rulings, failed = self.judgement.rulings, self.judgement.having(Verdict.FAILED)

        def order(name: str) -> tuple[str, int]:
            in_a_move = name in ("R4", "R5", "R6") or (name > "R3" and rulings[name].crash)
            return "R4" if in_a_move else name, -rulings[name].weight

        return sorted(failed, key=order)

    @property
    def passes(self) -> set[str]:
        return set(self.judgement.having(Verdict.PASSED))

    def lines_run(self, game: Game, last_turn: int | None) -> set[tuple[str, int]]:
        return self.player.replay(game, last_turn, traced=True).program.lines_run


class Probe(NamedTuple):
    """The start of one game, which takes a hundredth of the time of a whole play."""

    version: Version
    game: Game
    last_turn: int | None
    may_move_the_board: bool = False  # whether the other code may draw it elsewhere

    def shortened(self) -> "Probe":
        """Return a probe of the last click alone, if that shows the same flaw."""
        if not self.last_turn or self.game.purpose is not Purpose.MOVES:
            return self
        player = self.version.player
        live = player.start(*player.recipe(self.game), Purpose.MOVES)
        if not (live.is_waiting and live.view):
            return self
        live.click(self.game.turns[self.last_turn].cell, player.habits)
        short, source = Probe(self.version, live.record, 0), self.version.source
        return short if short.first_flaw(source) == self.first_flaw(source) else self

    def first_flaw(self, source: Source) -> str:
        """Return the first requirement that other code breaks there, CRASH, or nothing."""
        game = self.version.player.replay(
            self.game, self.last_turn, source, finds_the_board=self.may_move_the_board
        ).record
        if game.opening.crash or any(turn.crash for turn in game.turns):
            return CRASH
        if self.game.purpose is Purpose.OPENING:
            rulings = judge_opening([game])
            failed = sorted(
                name for name, each in rulings.items() if each.verdict is Verdict.FAILED
            )
            if not failed and not game.opening.grid:
                return "R3"
            if not failed and not game.opening.waits:
                return "R8"
            return failed[0] if failed else ""
        if not game.turns or game.opening.grid is None or game.opening.grid.view.gaps:
            return "R3"
        return self._flaw_in_play(game)

    def _flaw_in_play(self, game: Game) -> str:
        habits, gauge = self.version.judgement.habits, self.version.judgement.gauge
        moves = read_game(game, habits)
        for move in moves:
            if move.is_wrong and move.mistake:
                return move.mistake.requirement
            if move.change and move.change.new_color and not move.surely_removed and move.is_judged:
                return "R6"
        if gauge and any(gain.excess for gain in gains_by(gauge, scoring_moves(moves))):
            return "R7"
        won = next((move.number for move in moves if move.tally >= game.opening.target), None)
        if won is None:
            return "R8" if moves[-1].is_last else ""
        if any(move.is_last for move in moves[:won]):
            return "R8"
        if game.repeats and won < game.repeated_clicks and goes_on(moves, won, game.repeats, gauge):
            return "R8"
        return ""
