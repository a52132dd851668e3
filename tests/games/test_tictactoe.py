import copy
from collections import Counter

import pytest

from gumdrop.games.tictactoe import rules
from tests.helpers import grid


@pytest.mark.parametrize(
    ("picture", "result"),
    [
        ("111 220 000", "X wins"),
        ("121 120 020", "O wins"),
        ("221 010 100", "X wins"),
        ("121 212 211", "X wins"),
        ("121 122 211", "Draw"),
        ("120 000 000", None),
    ],
)
def test_results(picture, result):
    assert rules.result(grid(picture)) == result


def endings(board, choices):
    """Count how every game from here ends."""
    if result := rules.result(board):
        return Counter([result])
    total = Counter()
    for cell in choices[rules.whose_turn(board)](board):
        after = copy.deepcopy(board)
        rules.place(after, cell)
        total += endings(after, choices)
    return total


def test_the_computer_loses_no_reachable_game():
    results = endings(grid("000 000 000"), {rules.X: rules.free_cells, rules.O: rules.best_moves})
    assert set(results) == {"O wins", "Draw"}


def test_the_computer_wins_at_once_when_it_can():
    assert rules.best_moves(grid("110 220 100")) == [(1, 2)]
