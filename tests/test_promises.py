"""What was written against a released commit, or played with it, gives the same results today."""

import dataclasses
import importlib
import inspect
import json
import shutil

import pytest

from gumdrop.saves.store import Store
from tests.helpers import ROOT, final_scores, kind_of, play, printed_boards, run

DATA = ROOT / "tests/data"
SAVES = {"664b815": DATA / "v1", "6bcfb99": DATA / "6bcfb99/saves"}


def recorded(commit, name):
    return json.loads((DATA / commit / f"{name}.json").read_text())


GAMES = [
    pytest.param(SAVES[commit], case, id=f"{commit} {case['game']} {case['flags']}")
    for commit in SAVES
    for case in recorded(commit, "games")
]
NAMES = [entry for commit in SAVES for entry in recorded(commit, "names").items()]


def outcome(out):
    pictures = [" ".join("".join(map(str, row)) for row in board) for board in printed_boards(out)]
    return {"boards": pictures, "scores": final_scores(out)}


@pytest.mark.parametrize(("saves", "case"), GAMES)
def test_seeds_saves_and_levels_give_the_same_games(data_dir, saves, case):
    shutil.copytree(saves, data_dir)
    flags, typed = case["flags"].split(), case["typed"]
    if case["game"] == "lights_out":
        done = run("-m", "tests.data.664b815.lights_out", "--text", *flags, typed=typed)
    else:
        done = play(*flags, typed=typed, game=case["game"])
    assert (outcome(done.stdout), done.stderr) == (case["outcome"], "")


@pytest.mark.parametrize("entry", NAMES)
def test_each_public_name_still_takes_its_arguments(entry):
    (module, _, path), parameters = entry[0].partition(":"), entry[1]
    found = importlib.import_module(module)
    for name in path.split("."):
        found = getattr(found, name)
    now = list(inspect.signature(found).parameters) if parameters else []
    if path == "GameKind":  # its arguments are keywords, so their order is free
        now = [name for name in parameters if name in now]
    assert now[: len(parameters)] == parameters


def test_levels_keep_their_limits_and_bests_still_count(data_dir):
    shutil.copytree(SAVES["6bcfb99"], data_dir)
    levels, limits = kind_of("levels"), recorded("6bcfb99", "limits")
    assert [[each.settings.target, *each.limits] for each in levels.levels][: len(limits)] == limits
    assert Store(levels).stars()[:2] == [3, 0]
    assert [best for _, best in Store(kind_of("gumdrop")).all_bests()] == ["4 clicks"]


def test_each_released_field_of_a_game_kind_can_be_read_and_replaced():
    for name in recorded("6bcfb99", "names")["gumdrop.kit:GameKind"]:
        assert getattr(dataclasses.replace(kind_of("taffy"), **{name: "new"}), name) == "new"
