import random
from collections import Counter

import pytest

from gumdrop.games.memory import rules as memory
from tests.helpers import grid, holding, play, printed_boards
from tests.properties import given, st


@given(st.integers(1, 20), st.integers(1, 20), st.integers())
def test_each_number_appears_twice_and_an_odd_middle_is_open(rows, cols, seed):
    dealt = memory.make_grid(rows, cols, rng=random.Random(seed))
    assert [len(row) for row in dealt] == [cols] * rows
    numbers = Counter(value for row in dealt for value in row if value != -1)
    assert numbers == dict.fromkeys(range(1, rows * cols // 2 + 1), 2)
    assert holding(dealt, -1) == ({(rows // 2, cols // 2)} if rows * cols % 2 else set())


def test_deals_differ():
    assert len({str(memory.make_grid(4, 4, rng=random.Random(seed))) for seed in range(5)}) == 5


def test_a_tile_matches_neither_itself_nor_an_open_cell():
    tiles = grid("11 **")
    assert memory.is_match(tiles, (0, 0), (0, 1))
    assert not memory.is_match(tiles, (0, 0), (0, 0))
    assert not memory.is_match(tiles, (1, 0), (1, 1))


def test_rounds_grow_to_a_limit():
    assert (memory.next_size(4, 4), memory.next_size(3, 10)) == ((5, 5), (3, 10))


@pytest.mark.parametrize(
    ("picture", "cell", "farness"),
    [
        ("1234 2561 3456", (1, 1), 1 / 4),
        ("1234 2561 3456", (1, 3), 3 / 4),
        ("1234 2561 3456", (2, 1), 3 / 4),
        ("1234 2561 3456", (0, 2), 3 / 4),
        ("12 21", (1, 0), 1),
        ("11", (0, 1), 0),
        ("1*", (0, 0), 0),
    ],
)
def test_farness_counts_steps_beyond_the_first(picture, cell, farness):
    assert memory.farness(grid(picture), cell) == farness


def test_resume_after_a_finished_round_starts_the_next():
    flags = ("--rows", 1, "--cols", 2, "--seed", 1)
    straight_on = play(*flags, typed="0 0\n0 1\nn\nh\n", game="memory").stdout
    assert "Round 1 done!" in play(*flags, typed="0 0\n0 1\n", game="memory").stdout
    play(game="memory")  # opened by mistake, and left at once
    resumed = play("--resume", typed="h\n", game="memory").stdout
    assert "Round: 2" in resumed
    assert printed_boards(resumed) == printed_boards(straight_on)[-3:]
