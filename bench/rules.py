"""The benchmarks that need no window."""

import random
import time
import timeit
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from statistics import median
from unittest.mock import patch

from bench import bots
from bench.desktop import Desktop
from bench.programs import ENDLESS
from gumdrop.games.bricks import clearable
from gumdrop.games.gumdrops import moves
from gumdrop.kit import Cell, Game, Settings, empty_board, fill_gaps


def deals(desktop: Desktop) -> Iterator[tuple[str, str]]:
    for side, colors in (20, 3), (20, 2), (50, 3), (50, 2):
        times = []
        for seed in range(100):
            start = time.perf_counter()
            clearable.deal(side, side, colors, random.Random(seed))
            times.append((time.perf_counter() - start) * 1000)
        label = f"clearable deal, {side}x{side}, {colors} colours"
        yield label, f"{median(times):.1f} ms, worst {max(times):.0f} ms"


def long_game(desktop: Desktop) -> Iterator[tuple[str, str]]:
    """Time whole moves in text mode, saving included, early and late in one game."""
    kind, play, bot = bots.GAMES["gumdrop"]
    stamps: list[float] = []

    def timed(game: Game) -> Sequence[Cell]:
        stamps.append(time.perf_counter())
        return bot(game)

    with patch.dict(bots.GAMES, gumdrop=(kind, play, timed)):
        bots.rehearse("gumdrop", ["--rows", "20", "--cols", "30", "--seed", "1", *ENDLESS], 5001)
    gaps = [(later - earlier) * 1000 for earlier, later in pairwise(stamps)]
    for last in 500, 5000:
        yield f"a move, 20x30, up to move {last}", f"{median(gaps[last - 400 : last]):.2f} ms"


def looking_ahead(desktop: Desktop) -> Iterator[tuple[str, str]]:
    settings = Settings(50, 50)
    for colors in 4, 2, 1:
        board = empty_board(50, 50)
        fill_gaps(board, colors, random.Random(1))
        largest = max(moves.all_moves(board, settings), key=lambda move: move.size)
        hover = partial(moves.move_at, board, largest.click, settings)
        for name, call in ("hover", hover), ("hint", partial(moves.best_move, board, settings)):
            seconds = median(timeit.repeat(call, number=1, repeat=9))
            yield f"50x50, {name}, {colors} colours", f"{seconds * 1000:.1f} ms"
