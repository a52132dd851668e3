"""A copy of a program, played and judged, and a quick way to try another on one of its games."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from gumdrop.marking.judging.judge import Judgement, judge, judge_one_game
from gumdrop.marking.judging.unwritten import judge_unwritten
from gumdrop.marking.mending.changes import Mend
from gumdrop.marking.model.findings import Findings
from gumdrop.marking.model.moves import BOMBS, Move
from gumdrop.marking.model.requirements import R3, R4, R6, R8, STAGES, Requirement
from gumdrop.marking.model.source import Source
from gumdrop.marking.model.transcript import Crash, Game, Purpose
from gumdrop.marking.playing.play import play_program
from gumdrop.marking.playing.player import Player, Settled
from gumdrop.marking.running.machine import Machine

_GAMES_TRACED = 8
_CELLS_IN_A_QUICK_PROBE = 5 * 35


@dataclass(frozen=True)
class Copy:
    """The student's own code, or that with some mends."""

    player: Player
    judgement: Judgement

    @classmethod
    def play(cls, machine: Machine, source: Source) -> "Copy":
        player = play_program(machine, source, Settled())
        return cls(player, judge(player.transcript, machine.rules))

    def changed_to(self, source: Source, in_doubt: Collection[Requirement] = ()) -> "Copy":
        """Play other code. What this copy passed is watched for faults, but not proved again."""
        machine, settled = self.player.machine, self._settled(in_doubt)
        player = play_program(machine, source, settled)
        judgement = judge(player.transcript, machine.rules)
        still_right = settled.requirements - set(judgement.faults) if judgement.moves else ()
        findings = judgement.findings | {
            name: self.judgement.findings[name] for name in still_right
        }
        return Copy(player, replace(judgement, findings=findings))

    def broken_in(self, changed: "Copy") -> list[Requirement]:
        """Return the passes that a change lost, but not by taking a game further than this went."""
        longest = max(len(game.turns) for game in self.player.transcript.games)
        findings = changed.judgement.findings
        uncovered = {
            name
            for name in STAGES
            if name in changed.faults and (findings[name].turn or 0) >= longest
            if not self.player.settled.long_game
        }
        return [name for name in changed.faults if name in self.passes - uncovered]

    def _settled(self, in_doubt: Collection[Requirement]) -> Settled:
        earlier = self.player.settled
        large = [move for move in self.judgement.moves if move.game.opening.is_large]
        are_large_right = bool(large) and all(move.is_judged and not move.mistake for move in large)
        return Settled(
            frozenset(self.passes).difference(in_doubt),
            earlier.large_boards or are_large_right,
            earlier.long_game,
        )

    @property
    def source(self) -> Source:
        return self.player.source

    @property
    def faults(self) -> list[Requirement]:
        return self.judgement.faults

    @property
    def passes(self) -> set[Requirement]:
        return self.judgement.passes

    @cached_property
    def unwritten(self) -> Findings:
        """What its text alone shows that it has no code for."""
        return judge_unwritten(self.source, self.judgement, lines_run=None)

    def lines_run(self, game: Game, last_turn: int | None) -> set[tuple[str, int]]:
        return self.player.replay(game, last_turn, traced=True).run.lines_run()

    @cached_property
    def all_lines_run(self) -> set[tuple[str, int]]:
        transcript = self.player.transcript
        games = [transcript.games[0], *transcript.played_for(Purpose.MOVES)[:_GAMES_TRACED]]
        return {line for game in games for line in self.lines_run(game, len(game.turns) - 1)}


class Mended(NamedTuple):
    mend: Mend
    copy: Copy


class Probe(NamedTuple):
    """The start of one game, which takes a hundredth of the time of a whole play."""

    copy: Copy
    game: Game
    last_turn: int | None
    may_move_the_board: bool = False  # whether the other code may draw it elsewhere

    @property
    def cost(self) -> float:
        """How many times as long it takes as a few moves on a small board."""
        rows, cols = self.game.opening.size
        return max(1, (2 + (self.last_turn or 0)) * rows * cols / _CELLS_IN_A_QUICK_PROBE)

    def shortened(self) -> "Probe":
        """Return a probe of the last click alone, if that shows the same flaw."""
        if not self.last_turn or self.game.purpose is not Purpose.MOVES:
            return self
        player = self.copy.player
        live = player.start(*player.recipe(self.game), Purpose.MOVES)
        if not (live.is_waiting and live.view):
            return self
        live.click(self.game.turns[self.last_turn].cell, player.habits)
        short, source = Probe(self.copy, live.record, 0), self.copy.source
        return short if short.first_flaw(source) == self.first_flaw(source) else self

    def flaws_in(self, source: Source) -> list[Crash | Requirement]:
        """Return the crash that other code has there, or else its faults in order."""
        game = self.copy.player.replay(
            self.game, self.last_turn, source, finds_the_board=self.may_move_the_board
        ).record
        judgement = judge_one_game(game, self.copy.judgement)
        for finding in judgement.findings.values():
            if finding.crash:
                return [finding.crash]
        return [*sorted({*judgement.faults, *_left_unproved(self.game, judgement)})]

    def first_flaw(self, source: Source) -> Crash | Requirement | None:
        return next(iter(self.flaws_in(source)), None)


def _left_unproved(first: Game, judgement: Judgement) -> Iterator[Requirement]:
    """A change may make a fault go away only by leaving too little to judge."""
    game, moves = judgement.transcript.games[0], judgement.moves
    grid = game.opening.grid
    if first.purpose is Purpose.OPENING:
        if not grid:
            yield R3
    elif not moves or not grid or grid.view.gaps:
        yield R3
    elif moves[-1].aside is BOMBS and not first.turns[len(moves) - 1].before.special:
        yield R4  # its gumdrops have become strange to us
    elif moves[-1].is_last and any(m.gone for m in moves) and all(m.did_nothing for m in moves):
        yield R4  # it now ends before it begins
    elif any(map(_hides_what_it_removed, moves)):
        yield R6
    elif first.purpose is Purpose.ENDING and R8 not in judgement.findings:
        yield R8


def _hides_what_it_removed(move: Move) -> bool:
    """Return whether the new gumdrops no longer stand out, so that the move proves nothing."""
    was_steered = move.change is not None and move.change.new_color is not None
    return was_steered and move.is_judged and not move.mistake and not move.surely_removed
