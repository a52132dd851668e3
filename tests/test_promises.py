"""What was written against commit 664b815, or played with it, gives the same results today."""

import importlib
import inspect
import json
import shutil

import pytest

from tests.helpers import ROOT, final_scores, play, printed_boards, run

RELEASED = ROOT / "tests/data/664b815"
GAMES = json.loads((RELEASED / "games.json").read_text())


def outcome(out):
    pictures = [" ".join("".join(map(str, row)) for row in board) for board in printed_boards(out)]
    return {"boards": pictures, "scores": final_scores(out)}


@pytest.mark.parametrize("case", GAMES, ids=lambda case: f"{case['game']} {case['flags']}")
def test_seeds_and_saves_give_the_same_games(data_dir, case):
    shutil.copytree(ROOT / "tests/data/v1", data_dir)
    flags, typed = case["flags"].split(), case["typed"]
    if case["game"] == "lights_out":
        done = run("-m", "tests.data.664b815.lights_out", "--text", *flags, typed=typed)
    else:
        done = play(*flags, typed=typed, game=case["game"])
    assert (outcome(done.stdout), done.stderr) == (case["outcome"], "")


@pytest.mark.parametrize("entry", json.loads((RELEASED / "names.json").read_text()).items())
def test_each_public_name_still_takes_its_arguments(entry):
    (module, _, path), parameters = entry[0].partition(":"), entry[1]
    found = importlib.import_module(module)
    for name in path.split("."):
        found = getattr(found, name)
    now = list(inspect.signature(found).parameters) if parameters else []
    if path == "GameKind":  # its arguments are keywords, so their order is free
        now = [name for name in parameters if name in now]
    assert now[: len(parameters)] == parameters
