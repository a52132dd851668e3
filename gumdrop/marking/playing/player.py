"""Starts games of one version of a program, and remembers how to play each again."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from gumdrop.marking.model.deals import Deal, Site, Steering
from gumdrop.marking.model.moves import Habits
from gumdrop.marking.model.obstacles import Obstacle
from gumdrop.marking.model.requirements import Requirement
from gumdrop.marking.model.rules import Size
from gumdrop.marking.model.source import Source
from gumdrop.marking.model.transcript import Board, Game, Purpose, Transcript
from gumdrop.marking.model.watch import Watch
from gumdrop.marking.playing.boards import Plan
from gumdrop.marking.playing.game import Acquaintance, LiveGame
from gumdrop.marking.playing.questions import Setup
from gumdrop.marking.playing.steering import in_order
from gumdrop.marking.running.machine import Machine, Run

_STREAKS = (0.6, 0.3, 0.75, 0.0, 0.9, 0.5, 0.7)


class Settled(NamedTuple):
    """What the code was seen to do right before it was changed, and so need not be sought."""

    requirements: frozenset[Requirement] = frozenset()
    large_boards: bool = False
    long_game: bool = False


class Player:
    def __init__(self, machine: Machine, source: Source, settled: Settled) -> None:
        self.machine, self.source, self.settled = machine, source, settled
        self.transcript = Transcript()
        self.known = Acquaintance()
        self.habits = Habits(machine.rules)
        self.setups: list[Setup] = []  # those with which it can be played
        self.large_setups: list[Setup] = []
        self.steering: Steering | None = None
        self.fixed_draws: dict[Site, Sequence[float]] = {}
        self.is_steady = False  # whether to keep bombs and presents away
        self.has_long_odds = False  # in dealing its first board
        self.mixes_refills = False
        self.answers: tuple[str, ...] = ()  # to its questions, in the shortest game that it took
        self._recipes: dict[Game, tuple[Setup, Deal]] = {}
        self._runs: list[Run] = []

    def start(self, setup: Setup, deal: Deal, purpose: Purpose) -> LiveGame:
        """Start a game. It goes in the transcript only if it is kept."""
        deal = replace(deal, fixed={**self.fixed_draws, **deal.fixed})
        game = LiveGame(self.machine, self.source, self.known, setup, deal, purpose)
        self._recipes[game.record] = setup, deal
        self._runs.append(game.run)
        return game

    def keep(self, game: LiveGame) -> LiveGame:
        self.transcript.games.append(game.record)
        return game

    def see_through(self, painted_gaps: frozenset[str]) -> None:
        """From now on, read those values as gaps. The moves so far were misread."""
        self.known.painted_gaps, self.transcript.paints_its_gaps = painted_gaps, True
        self.transcript.games = self.transcript.played_for(Purpose.OPENING)

    def size_drawn(self, setup: Setup) -> Size:
        return self.known.layouts[setup.size].size

    def lucky_deal(self, number: int) -> Deal:
        return Deal(number, _STREAKS[number % len(_STREAKS)], self.is_steady and not self.steering)

    def planned_deal(self, plan: Plan, size: Size, number: int) -> Deal:
        assert self.steering
        first = tuple(plan.board[cell] for cell in in_order(size, self.steering.order))
        return Deal(number, 0, self.is_steady, self.steering, first, number, self.mixes_refills)

    def same_board(self, deal: Deal, board: Board, other_luck: int) -> Deal:
        """Return a deal of the same colours, in which all else is left to other luck."""
        assert self.steering
        if deal.steering:
            return replace(deal, seed=deal.seed + other_luck)
        colors, size = list(self.steering.tokens), (len(board), len(board[0]))
        seen = [board[row][col] for row, col in in_order(size, self.steering.order)]
        first = tuple(colors.index(color) if color in colors else 0 for color in seen)
        return Deal(deal.seed + other_luck, steering=self.steering, first=first)

    def recipe(self, game: Game) -> tuple[Setup, Deal]:
        return self._recipes[game]

    def obstacles_met(self) -> list[Obstacle]:
        return list(dict.fromkeys(each for run in self._runs for each in run.obstacles))

    def replay(
        self,
        game: Game,
        last_turn: int | None,
        source: Source | None = None,
        traced: bool = False,
        finds_the_board: bool = False,
    ) -> LiveGame:
        """Play a game again as far as a turn, perhaps with other code. Nothing is kept."""
        setup, deal = self.recipe(game)
        known = self.known
        if game.purpose is Purpose.OPENING:
            known = Acquaintance(scripts=known.scripts)  # other code may draw another board
        elif finds_the_board:
            known = replace(known, layouts={})
        live = LiveGame(
            self.machine, source or self.source, known, setup, deal, game.purpose, traced
        )
        live.record.repeats, live.record.repeated_clicks = game.repeats, game.repeated_clicks
        for turn in game.turns[: 0 if last_turn is None else last_turn + 1]:
            grid = live.record.opening.grid
            if not (
                live.is_waiting
                and grid
                and grid.size == (len(turn.before.board), len(turn.before.board[0]))
            ):
                break
            live.click(turn.cell, self.habits)
        return live

    def watch(self, game: Game, turn: int, source: Source | None = None) -> Watch | None:
        """Return None if the game does not come to that turn again."""
        live = self.replay(game, turn - 1 if turn else None, source)
        is_there = live.is_waiting and live.view and len(live.record.turns) == turn
        return live.watch(game.turns[turn].cell, self.habits) if is_there else None

    def with_target(self, game: Game, target: int) -> LiveGame:
        setup, deal = self.recipe(game)
        return self.start(replace(setup, target=target), deal, Purpose.ENDING)
