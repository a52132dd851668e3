"""Find the levels and their limits:  python -m scripts.make_levels     (some minutes)

The solver sees only what a player sees. It never looks at refills that have not yet fallen, so its
count of clicks is one that skill can match. Players' progress is stored against these levels:
add to the table, but never change a level that has been released.
"""

import json
import random
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from unittest.mock import Mock

import gumdrop_gatherer
from gumdrop.games.gumdrops.challenges import Move
from gumdrop.games.gumdrops.moves import all_moves, has_move, points_for
from gumdrop.kit import EMPTY, Board, Cell, Game, Settings, put, settle

ROOT = Path(__file__).resolve().parent.parent
DEPTH, BEAM = 4, 10
GREEDY_LOSES_FROM = 11
GREEDY_TRIES = 15  # each breaks ties in its own way

# Rows, columns, colours, rules (i for items, d for diagonals), target.
PLAN = [
    (6, 6, 3, "", 1000),
    (6, 7, 3, "", 2000),
    (7, 7, 3, "", 3500),
    (7, 7, 4, "", 1500),
    (8, 8, 4, "", 2500),
    (8, 8, 4, "i", 2500),
    (8, 8, 4, "i", 3500),
    (8, 9, 4, "", 3500),
    (7, 7, 5, "d", 3500),
    (8, 8, 5, "d", 5500),
    (9, 9, 4, "", 4500),
    (8, 8, 5, "", 2500),
    (9, 9, 5, "i", 3500),
    (8, 8, 6, "d", 4500),
    (10, 10, 4, "", 6000),
    (9, 9, 5, "", 3500),
    (6, 12, 4, "", 5000),
    (9, 9, 6, "d", 6500),
    (12, 6, 4, "", 5500),
    (10, 10, 5, "i", 5500),
    (10, 10, 5, "", 5000),
    (9, 9, 6, "i", 4500),
    (10, 10, 6, "di", 9500),
    (10, 10, 6, "", 3500),
    (10, 12, 5, "", 6500),
    (11, 11, 6, "i", 6500),
    (11, 11, 6, "d", 13000),
    (11, 11, 6, "", 5000),
    (12, 12, 5, "i", 11000),
    (12, 12, 6, "", 7000),
]


def plan_ahead(game: Game) -> Cell:
    """Return the first click of the few that earn most a click, or that win soonest."""
    needed, settings = game.settings.target - game.score, game.settings
    lines: list[tuple[int, Cell | None, Board]] = [(0, None, game.board)]
    best = (0.0, (0, 0))
    for depth in range(1, DEPTH + 1):
        ahead = {}
        for earned, first, board in lines:
            for move in all_moves(board, settings):
                points, click = earned + points_for(move), first or move.click
                if points >= needed:
                    return click
                best = max(best, (points / (depth + 2), click))
                after = [list(line) for line in board]
                put(after, move.cleared, EMPTY)
                settle(after)
                ahead[str(after)] = (points, click, after)

        def promise(line: tuple[int, Cell, Board]) -> int:
            points = sorted(points_for(move) for move in all_moves(line[2], settings))
            return line[0] + sum(points[-2:])

        if depth < DEPTH:
            lines = [*sorted(ahead.values(), key=promise)[-BEAM:]]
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
    game, view, clicks = Game(settings, seed), Mock(), []
    gumdrop_gatherer.deal(game)
    while game.score < settings.target:
        if not has_move(game.board, settings):
            gumdrop_gatherer.deal_again(game, view)
        clicks.append(choose(game))
        gumdrop_gatherer.take_turn(game, view, *clicks[-1])
    return clicks


def find_level(number: int, settings: Settings) -> tuple[int, tuple[int, int, int], list[Cell]]:
    """Return the first seed that suits the level, its limits, and the solver's clicks."""
    for seed in count(1000 * number):
        solution = clicks_to_win(settings, seed, plan_ahead)
        par = len(solution)
        if par < 3 + number // 3:
            continue  # too lucky a deal
        greedy = greedy_counts(settings, seed)
        if number < GREEDY_LOSES_FROM:
            limit = greedy[len(greedy) // 2] + 4 - number // 3
            suits = par < greedy[0] if number > 3 else par <= greedy[0]
        else:
            # From just under the luckiest greedy player, to halfway between them and the solver.
            share = 1 - (number - GREEDY_LOSES_FROM) / (len(PLAN) - GREEDY_LOSES_FROM) / 2
            limit = min(par + int((greedy[0] - 1 - par) * share), int(par * (0.9 + share)))
            suits = limit >= par + 4
        if suits and limit >= par + 2:
            print(
                f"level {number}: solver {par}, limit {limit}, greedy {greedy[0]} to {greedy[-1]}"
            )
            return seed, (par, (par + limit + 1) // 2, limit), solution
    raise AssertionError("count() never ends")


def main() -> None:
    table, solutions = [], []
    for number, (rows, cols, colors, rules, target) in enumerate(PLAN, start=1):
        settings = Settings(rows, cols, colors, target, "d" in rules, "i" in rules)
        seed, limits, solution = find_level(number, settings)
        table.append(f'    ({rows}, {cols}, {colors}, "{rules}", {target}, {seed}, {limits}),\n')
        solutions.append(json.dumps(solution))
    (ROOT / "gumdrop/games/gumdrops/level_table.py").write_text(
        '"""The levels, as scripts/make_levels.py found them."""\n\n'
        "# Rows, columns, colours, rules (i for items, d for diagonals), target, seed,\n"
        "# and the most clicks for three stars, two and one.\n"
        f"TABLE = [\n{''.join(table)}]\n"
    )
    (ROOT / "tests/data/level-solutions.json").write_text("[\n" + ",\n".join(solutions) + "\n]\n")


if __name__ == "__main__":
    main()
