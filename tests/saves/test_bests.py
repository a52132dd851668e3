import dataclasses

import pytest

from gumdrop.kit import Game, Settings
from gumdrop.saves.store import Store
from gumdrop_gatherer import GUMDROP_GATHERER

SETTINGS = Settings(10, 10, target=2000)


def rank(measure, value, settings=SETTINGS, **more):
    game = Game(settings, seed=1, **{measure: value}, **more)
    return Store(GUMDROP_GATHERER).rank(game, measure)


@pytest.mark.parametrize(
    ("measure", "noun", "worse", "better"), [("clicks", "clicks", 9, 7), ("score", "points", 7, 9)]
)
def test_only_a_better_result_replaces_a_best(data_dir, measure, noun, worse, better):
    assert rank(measure, 8) == [f"New personal best: 8 {noun}"]
    for value in worse, 8, worse:
        assert rank(measure, value) == [f"Personal best: 8 {noun}"]
    assert rank(measure, better) == [f"New personal best: {better} {noun}"]
    assert rank(measure, 8) == [f"Personal best: {better} {noun}"]
    assert len(list(data_dir.glob("bests/*"))) == 1


def test_an_assisted_result_shows_the_best_and_leaves_it():
    rank("clicks", 8)
    lines = rank("clicks", 2, assisted=True)
    assert lines == ["Personal best: 8 clicks", "A game with undo or hints sets no best."]
    assert rank("clicks", 9) == ["Personal best: 8 clicks"]


@pytest.mark.parametrize(
    "change",
    [
        {"rows": 9},
        {"cols": 9},
        {"target": 200},
        {"colors": 3},
        {"items": True},
        {"diagonals": True},
    ],
)
def test_each_set_of_rules_has_its_own_best(change):
    rank("clicks", 2)
    other = dataclasses.replace(SETTINGS, **change)
    assert rank("clicks", 9, other) == ["New personal best: 9 clicks"]
    assert rank("clicks", 9) == ["Personal best: 2 clicks"]
