"""Makes the board of any date, with its goal, its limit and its par.

Results and saved games are stored against these boards, so what a date gives must never change.
"""

import random
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import lru_cache, partial
from itertools import count
from typing import NamedTuple

from gumdrop.games.gumdrops import solver
from gumdrop.games.gumdrops.introductions import introductions
from gumdrop.games.gumdrops.level_table import Design, shaped
from gumdrop.kit import Cell, Game, Level, Settings


class Weekday(NamedTuple):
    colors: int
    wanted: tuple[int, ...]  # how many to gather, of each of some colours
    floors: Sequence[str]  # the stones, as in a level
    crates: Sequence[str]
    pars: range
    limit: int


FLAT = ["000000000"]
LOW = ["001121100", "210000012", "000111222", "222111000", "010101010", "002000200"]
HIGH = ["012343210", "432101234", "001122334", "433221100", "000404000", "400030004"]
NO_CRATES = [""]
FEW_CRATES = ["..#.#.#..", ".#..#..#.", "...###...", "..##.##.."]
MORE_CRATES = [".#.###.#.", "#.#.#.#.#", ".##.#.##.", "..#####.."]

WEEK = [
    Weekday(4, (30,), FLAT, NO_CRATES, pars=range(6, 11), limit=24),
    Weekday(4, (25, 25), LOW, NO_CRATES, pars=range(7, 12), limit=23),
    Weekday(4, (30,), LOW, FEW_CRATES, pars=range(9, 13), limit=23),
    Weekday(4, (35, 30), HIGH, NO_CRATES, pars=range(9, 15), limit=21),
    Weekday(4, (30, 30), HIGH, FEW_CRATES, pars=range(10, 16), limit=21),
    Weekday(5, (25, 25), HIGH, FEW_CRATES, pars=range(11, 18), limit=21),
    Weekday(5, (30, 30), HIGH, MORE_CRATES, pars=range(12, 19), limit=21),
]
ROWS = 9
DEPTH, BEAM = 2, 8  # a far shorter search than a level's, since it runs as the game opens


@lru_cache(maxsize=8)
def board_of(day: date) -> Level:
    weekday = WEEK[day.weekday()]
    wanted = _design(weekday, day).settings(day.toordinal())
    for seed in count(100 * day.toordinal()):
        settings, par = _within_reach(wanted, seed, weekday.pars[-1])
        if len(par) in weekday.pars:  # or else it is too lucky a deal
            limits = (len(par), (len(par) + weekday.limit) // 2, weekday.limit)
            return Level(settings, seed, limits, introductions(settings), solution=par)
    raise AssertionError("count() never ends")


def _within_reach(wanted: Settings, seed: int, most_clicks: int) -> tuple[Settings, list[Cell]]:
    """Cut the goals down to what the solver gathers in time. Return them, with its clicks.

    Dealing again until it met them in full would take seconds on some days.
    """
    game = Game(wanted, seed)
    clicks = solver.play(game, partial(solver.plan_ahead, DEPTH, BEAM), most_clicks)
    goals = tuple(
        (piece, min(number, game.gathered[piece]))
        for piece, number in wanted.goals
        if piece in game.gathered
    )
    settings = replace(wanted, goals=goals)
    return settings, solver.replay(Game(settings, seed), clicks)  # the last few may add nothing


def _design(weekday: Weekday, day: date) -> Design:
    rng = random.Random(f"daily:{day}")
    colors = sorted(range(1, weekday.colors + 1), key=lambda _: rng.random())
    gather = dict(zip(colors, weekday.wanted, strict=False))
    crates = weekday.crates[int(rng.random() * len(weekday.crates))]
    floor = weekday.floors[day.toordinal() % len(weekday.floors)]  # never the same as yesterday's
    return shaped(ROWS, floor, weekday.colors, gather=gather, crates=crates)
