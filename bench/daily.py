"""Three years of daily boards: is each par real, how hard are they, and how soon do they open?"""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from statistics import mean, median
from unittest.mock import Mock

import gumdrop_gatherer
from bench.clock import command_at
from bench.desktop import Desktop
from bench.player import Player
from gumdrop.games.gumdrops import solver
from gumdrop.games.gumdrops.clearing import Move
from gumdrop.games.gumdrops.daily import as_daily
from gumdrop.games.gumdrops.daily_board import board_of
from gumdrop.games.gumdrops.moves import has_move
from gumdrop.kit import Game, Level

DAYS = [date(2026, 1, 1) + timedelta(days=number) for number in range(1096)]


def par_is_real(level: Level) -> bool:
    """Return whether the game's own turn wins with the par's last click, and not before."""
    game, view = Game(level.settings, level.seed), Mock()
    gumdrop_gatherer.deal(game)
    for cell in level.solution:
        if game.is_level_won:
            return False
        if not has_move(game.board, game.settings):
            gumdrop_gatherer.deal_again(game, view)
        gumdrop_gatherer.take_turn(game, view, *cell)
    return game.is_level_won and game.clicks == len(level.solution) == level.limits[0]


def biggest_region_wins(level: Level) -> bool:
    def biggest(game: Game) -> Move:
        return max(solver.regions(game.board, game.settings), key=lambda move: len(move.cleared))

    game = Game(level.settings, level.seed)
    solver.play(game, biggest, level.limits[-1])
    return game.is_level_won


def daily(desktop: Desktop) -> Iterator[tuple[str, str]]:
    seconds, by_weekday = {}, defaultdict(list)
    for day in DAYS:
        start = time.perf_counter()
        level = board_of(day)
        seconds[day] = time.perf_counter() - start
        if not par_is_real(level):
            sys.exit(f"the par of {day} does not win")
        by_weekday[day.weekday(), f"{day:%A}"].append(level)
    yield "daily, pars that win in the real turn", f"{len(seconds)} of {len(DAYS)}"
    for (_, name), levels in sorted(by_weekday.items()):
        par = median(len(level.solution) for level in levels)
        wins = mean(map(biggest_region_wins, levels))
        yield f"daily, {name}", f"par {par:.0f}, the biggest region wins {wins:.0%}"
    in_order = sorted(seconds, key=seconds.__getitem__)
    for label, day in ("a middling day", in_order[len(DAYS) // 2]), ("the slowest", in_order[-1]):
        opening = median(_opening_time(desktop, day) for _ in range(9))
        yield f"daily, {label}", f"solved in {seconds[day]:.2f} s, open in {opening:.2f} s"


def _opening_time(desktop: Desktop, day: date) -> float:
    kind, command = as_daily(gumdrop_gatherer.GUMDROP_GATHERER), command_at(f"{day}T12:00+00:00")
    player = Player(desktop, kind, ["daily"], (9, 9), command)
    try:
        player.wait_until_ready()
        return time.perf_counter() - player.started
    finally:
        player.kill()
