"""Find the seed and the limits of each new level:  python -m scripts.make_levels [NUMBER ...]

The solver sees only what a player sees. It never looks at refills that have not yet fallen, so its
count of clicks is one that skill can match. With numbers, it finds those levels again.
"""

import json
import random
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple
from unittest.mock import Mock

import gumdrop_gatherer
from gumdrop.games.gumdrops import level_limits
from gumdrop.games.gumdrops.challenges import Move
from gumdrop.games.gumdrops.level_table import DESIGNS
from gumdrop.games.gumdrops.moves import all_moves, has_move, points_for
from gumdrop.kit import EMPTY, Board, Cell, Game, Settings, put, settle

SOLUTIONS = Path(__file__).resolve().parent.parent / "tests/data/level-solutions.json"
DEPTH, BEAM = 4, 10
GOAL_WORTH, BOOSTER_WORTH = 100, 150  # to the solver, as points
GREEDY_TRIES = 15  # each breaks ties in its own way
GIVE_UP = 150  # clicks; a greedy player may never come near the last crate


class Chapter(NamedTuple):
    """A run of levels that starts gently."""

    first: int
    first_hard: int  # from here on, taking the biggest region loses
    last: int
    fewest_clicks: int  # to win its first level; a luckier deal is passed over


CHAPTERS = [Chapter(1, 11, 30, fewest_clicks=3), Chapter(31, 36, 45, fewest_clicks=7)]


class Plan(NamedTuple):
    """A few moves, and where they lead. A gap stands for a refill that is not yet known."""

    first_click: Cell | None
    board: Board
    worth: int
    points_left: int
    goals_left: Counter[int]

    def worth_of(self, move: Move) -> int:
        worth = points_for(move) if self.points_left > 0 else 0
        if self.goals_left:
            worth += GOAL_WORTH * (self.goals_left & self.taken_by(move)).total()
        return worth + BOOSTER_WORTH if move.booster else worth

    def taken_by(self, move: Move) -> Counter[int]:
        return Counter(self.board[row][col] for row, col in move.cleared)

    def after(self, move: Move) -> "Plan":
        board = [list(line) for line in self.board]
        put(board, move.cleared, EMPTY)
        put(board, [move.click], move.booster or EMPTY)
        settle(board)
        return Plan(
            self.first_click or move.click,
            board,
            self.worth + self.worth_of(move),
            self.points_left - points_for(move),
            self.goals_left - self.taken_by(move),
        )

    def promise(self, settings: Settings) -> int:
        """Return its worth, with that of the two best moves that it leaves."""
        worths = sorted(map(self.worth_of, all_moves(self.board, settings)))
        return self.worth + sum(worths[-2:])


def plan_ahead(game: Game) -> Cell:
    """Return the first click of the few that earn most a click, or that win soonest."""
    settings = game.settings
    plans = [Plan(None, game.board, 0, settings.target - game.score, Counter(game.goals_left()))]
    best = (0.0, (0, 0))
    for depth in range(1, DEPTH + 1):
        longer = {}
        for plan in (
            each.after(move) for each in plans for move in all_moves(each.board, settings)
        ):
            assert plan.first_click
            if plan.points_left <= 0 and not plan.goals_left:
                return plan.first_click
            best = max(best, (plan.worth / (depth + 2), plan.first_click))
            longer[str(plan.board)] = plan
        if depth < DEPTH:
            plans = sorted(longer.values(), key=lambda plan: plan.promise(settings))[-BEAM:]
    return best[1]


def greedily(worth: Callable[[Move], int], rng: random.Random | None, game: Game) -> Cell:
    moves = list(all_moves(game.board, game.settings))
    if rng:
        rng.shuffle(moves)
    return max(moves, key=worth).click


def greedy_counts(settings: Settings, seed: int) -> list[int]:
    """Return the clicks taken by players who always take the biggest or the richest region."""
    return sorted(
        len(clicks_to_win(settings, seed, partial(greedily, worth, rng)))
        for worth in (lambda move: len(move.cleared), points_for)
        for rng in (None, *map(random.Random, range(GREEDY_TRIES)))
    )


def clicks_to_win(settings: Settings, seed: int, choose: Callable[[Game], Cell]) -> list[Cell]:
    game, view = Game(settings, seed), Mock()
    clicks: list[Cell] = []
    gumdrop_gatherer.deal(game)
    while not game.is_level_won and len(clicks) < GIVE_UP:
        if not has_move(game.board, settings):
            gumdrop_gatherer.deal_again(game, view)
        clicks.append(choose(game))
        gumdrop_gatherer.take_turn(game, view, *clicks[-1])
    return clicks


def click_limit(number: int, chapter: Chapter, par: int, greedy: list[int]) -> int | None:
    """Return the most clicks that win a star, or None if this deal does not suit the level."""
    place, luckiest, usual = number - chapter.first + 1, greedy[0], greedy[len(greedy) // 2]
    if number < chapter.first_hard:
        limit = usual + 4 - place // 3
        rewards_skill = par < luckiest if place > 3 else par <= luckiest
        return limit if rewards_skill and par + 2 <= limit <= 4 * par else None
    # From just under the luckiest greedy player, to halfway between them and the solver.
    share = 1 - (number - chapter.first_hard) / (chapter.last - chapter.first_hard) / 2
    limit = min(par + int((luckiest - 1 - par) * share), int(par * (0.9 + share)))
    return limit if limit >= par + 4 else None


def find_level(number: int) -> tuple[int, tuple[int, int, int], list[Cell]]:
    """Return the first seed that suits the level, its limits, and the solver's clicks."""
    settings = DESIGNS[number - 1].settings(number)
    chapter = next(each for each in CHAPTERS if number <= each.last)
    for seed in count(1000 * number):
        solution = clicks_to_win(settings, seed, plan_ahead)
        par = len(solution)
        if par < chapter.fewest_clicks + (number - chapter.first + 1) // 3:
            continue  # too lucky a deal
        greedy = greedy_counts(settings, seed)
        if limit := click_limit(number, chapter, par, greedy):
            print(f"level {number}: solver {par}, limit {limit}, greedy {greedy[0]}-{greedy[-1]}")
            return seed, (par, (par + limit + 1) // 2, limit), solution
    raise AssertionError("count() never ends")


def main() -> None:
    found = dict(enumerate(level_limits.FOUND, start=1))
    solutions = dict(enumerate(json.loads(SOLUTIONS.read_text()), start=1))
    asked_for = [int(word) for word in sys.argv[1:]]
    for number in asked_for or range(len(found) + 1, len(DESIGNS) + 1):
        seed, limits, solutions[number] = find_level(number)
        found[number] = seed, limits
    rows = "".join(f"    {entry},\n" for entry in found.values())
    Path(level_limits.__file__).write_text(f'"""{level_limits.__doc__}"""\n\nFOUND = [\n{rows}]\n')
    SOLUTIONS.write_text("[\n" + ",\n".join(map(json.dumps, solutions.values())) + "\n]\n")


if __name__ == "__main__":
    main()
