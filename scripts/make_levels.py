"""Find the seed and the limits of each new level:  python -m scripts.make_levels [NUMBER ...]

With numbers, it finds those levels again.
"""

import json
import random
import sys
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from gumdrop.games.gumdrops import level_limits, solver
from gumdrop.games.gumdrops.clearing import Move
from gumdrop.games.gumdrops.level_table import DESIGNS
from gumdrop.games.gumdrops.moves import all_moves, points_for
from gumdrop.kit import Cell, Game, Settings

SOLUTIONS = Path(__file__).resolve().parent.parent / "tests/data/level-solutions.json"
DEPTH, BEAM = 4, 10
GREEDY_TRIES = 15  # each breaks ties in its own way
GIVE_UP = 150  # clicks; a greedy player may never come near the last crate


class Climb(NamedTuple):
    """A run of levels that starts gently."""

    first: int
    first_hard: int  # from here on, taking the biggest region loses
    last: int
    fewest_clicks: int  # to win its first level; a luckier deal is passed over


CLIMBS = [
    Climb(1, 11, 30, fewest_clicks=3),
    Climb(31, 36, 45, fewest_clicks=7),
    Climb(46, 50, 60, fewest_clicks=7),
]


def greedily(worth: Callable[[Move], int], rng: random.Random | None, game: Game) -> Move:
    moves = list(all_moves(game.board, game.settings))
    if rng:
        rng.shuffle(moves)
    return max(moves, key=worth)


def greedy_counts(settings: Settings, seed: int) -> list[int]:
    """Return the clicks taken by players who always take the biggest or the richest region."""
    return sorted(
        len(clicks_to_win(settings, seed, partial(greedily, worth, rng)))
        for worth in (lambda move: len(move.cleared), points_for)
        for rng in (None, *map(random.Random, range(GREEDY_TRIES)))
    )


def clicks_to_win(settings: Settings, seed: int, choose: Callable[[Game], Move]) -> list[Cell]:
    return solver.play(Game(settings, seed), choose, GIVE_UP)


def click_limit(number: int, climb: Climb, par: int, greedy: list[int]) -> int | None:
    """Return the most clicks that win a star, or None if this deal does not suit the level."""
    place, luckiest, usual = number - climb.first + 1, greedy[0], greedy[len(greedy) // 2]
    if number < climb.first_hard:
        limit = usual + 4 - place // 3
        rewards_skill = par < luckiest if place > 3 else par <= luckiest
        return limit if rewards_skill and par + 2 <= limit <= 4 * par else None
    # From just under the luckiest greedy player, to halfway between them and the solver.
    share = 1 - (number - climb.first_hard) / (climb.last - climb.first_hard) / 2
    limit = min(par + int((luckiest - 1 - par) * share), int(par * (0.9 + share)))
    return limit if limit >= par + 4 else None


def find_level(number: int) -> tuple[int, tuple[int, int, int], list[Cell]]:
    """Return the first seed that suits the level, its limits, and the solver's clicks."""
    settings = DESIGNS[number - 1].settings(number)
    climb = next(each for each in CLIMBS if number <= each.last)
    for seed in count(1000 * number):
        solution = clicks_to_win(settings, seed, partial(solver.plan_ahead, DEPTH, BEAM))
        par = len(solution)
        if par < climb.fewest_clicks + (number - climb.first + 1) // 3:
            continue  # too lucky a deal
        greedy = greedy_counts(settings, seed)
        if limit := click_limit(number, climb, par, greedy):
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
