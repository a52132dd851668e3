import dataclasses
import json

import pytest

from gumdrop.kit import Game, Settings
from gumdrop.saves.store import Store
from gumdrop_gatherer import GUMDROP_GATHERER
from tests.helpers import ROOT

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
    assert lines == [
        "Personal best: 8 clicks",
        "A game with undo, hints or a restart sets no best.",
    ]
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
        {"clearable": True},
    ],
)
def test_each_set_of_rules_has_its_own_best(change):
    rank("clicks", 2)
    other = dataclasses.replace(SETTINGS, **change)
    assert rank("clicks", 9, other) == ["New personal best: 9 clicks"]
    assert rank("clicks", 9) == ["Personal best: 2 clicks"]


def test_the_table_lists_each_best_with_its_rules(data_dir):
    played = [SETTINGS, Settings(12, 3, 5, 70, diagonals=True), Settings(50, 9, clearable=True)]
    played.append(Settings(50, 10, items=True))
    for clicks, settings in enumerate(played, start=2):
        rank("clicks", clicks, settings)
    (data_dir / "bests" / "notes.json").touch()
    table = [(settings, f"{clicks} clicks") for clicks, settings in enumerate(played, start=2)]
    assert Store(GUMDROP_GATHERER).all_bests() == table


def test_a_best_is_still_written_as_version_1(data_dir):
    rank("clicks", 7)
    (written,) = data_dir.glob("bests/*")
    released = ROOT / "tests/data/v1/bests" / written.name
    assert json.loads(written.read_text()) == json.loads(released.read_text())
