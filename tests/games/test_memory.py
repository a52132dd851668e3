import random
from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from gumdrop.games.memory import rules as memory
from tests.helpers import grid, holding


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
