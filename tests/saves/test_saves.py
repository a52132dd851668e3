import json
import os
import shutil
import subprocess
import sys
from unittest.mock import Mock

import pytest

from gumdrop.kit import Game, Settings
from gumdrop.saves import files
from gumdrop.saves.bests import Bests
from gumdrop.saves.files import JsonFile
from gumdrop.saves.formats import game_to_record
from gumdrop.saves.store import Store
from tests.helpers import (
    GAME,
    ROOT,
    final_scores,
    grid,
    kind_of,
    play,
    printed_boards,
    run,
    saved_game,
)

FLAGS = ("--rows", 4, "--cols", 4, "--target", 9000, "--seed", 2, "--colors", 2)
MOVES = "0 0\n3 3\n1 1\n2 2\n"
TINY = ("--rows", 1, "--cols", 2, "--target", 40, "--seed", 1)  # always won in two clicks
WIN = "0 0\n0 0\n"


def bests(folder, measure="clicks"):
    return Bests(folder, "gumdrop", Settings(10, 10, target=2000), measure, pytest.fail)


@pytest.mark.parametrize("rules", [(), ("--items", "--diagonals")])
def test_resume_goes_on_as_if_never_stopped(rules):
    rest = "r\nu\nu\n0 0\n1 2\n"
    whole = play(*FLAGS, *rules, typed=f"{MOVES}u\n{rest}").stdout
    play(*FLAGS, *rules, typed=f"{MOVES}u\n")
    resumed = play("--resume", typed=rest).stdout
    boards = printed_boards(resumed)
    assert len(boards) >= 5
    assert boards == printed_boards(whole)[-len(boards) :]
    assert final_scores(resumed) == final_scores(whole)


def test_resume_with_nothing_saved_starts_a_new_game():
    done = play("--resume", *FLAGS)
    assert "no saved game" in done.stdout
    assert final_scores(done.stdout) == [0]


def test_an_unplayed_game_does_not_replace_a_played_one(data_dir):
    play(*FLAGS, typed=MOVES)
    kept = saved_game(data_dir)
    play(*TINY)
    assert saved_game(data_dir) == kept


def test_a_won_game_is_not_kept(data_dir):
    play(*TINY, typed=WIN)
    assert not (data_dir / "gumdrop-game.json").exists()


def test_bests_are_kept_for_each_set_of_rules():
    assert "New personal best: 2 clicks" in play(*TINY, typed=WIN).stdout
    assert "\nPersonal best: 2 clicks" in play(*TINY, typed=WIN).stdout
    assert "New personal best" in play(*TINY, "--diagonals", typed=WIN).stdout


@pytest.mark.parametrize("help_taken", ["h\n", "0 0\nu\n"])
def test_undo_and_hints_set_no_best_even_after_a_resume(data_dir, help_taken):
    play(*TINY, typed=f"{help_taken}0 0\n")
    assert "sets no best" in play("--resume", typed="0 0\n").stdout
    assert not (data_dir / "bests").exists()


def test_a_given_board_sets_no_best(data_dir, board_file):
    assert "sets no best" in play("--board", board_file("11"), "--target", 1, typed=WIN).stdout
    assert not (data_dir / "bests").exists()


@pytest.mark.parametrize(("measure", "best"), [("clicks", 3), ("score", 12)])
def test_only_the_best_result_stays(data_dir, measure, best):
    for value in (5, 12, 3):
        bests(data_dir, measure).add(value)
    assert bests(data_dir, measure).best() == best


def test_games_at_once_lose_no_best(data_dir):
    code = (
        "import sys; from pathlib import Path; from tests.saves.test_saves import bests\n"
        "for value in range(int(sys.argv[2]), 0, -3): bests(Path(sys.argv[1])).add(value)"
    )
    commands = [[sys.executable, "-c", code, data_dir, start] for start in ("90", "91", "92")]
    racers = [subprocess.Popen(command, cwd=ROOT) for command in commands]
    assert [racer.wait(60) for racer in racers] == [0, 0, 0]
    assert bests(data_dir).best() == 1


def test_a_kill_during_a_write_loses_nothing(data_dir):
    play(*FLAGS, typed=MOVES)
    kept = saved_game(data_dir)
    bests(data_dir).add(9)
    die = "import os; os.fsync = lambda _: os._exit(9)\n"
    game = run("-c", die + "import gumdrop_gatherer as g; g.main()", "--text", "--resume")
    add = "import sys; from tests.saves.test_saves import *; bests(ROOT / sys.argv[1]).add(5)"
    assert game.returncode == run("-c", die + add, data_dir).returncode == 9
    assert (saved_game(data_dir), bests(data_dir).best()) == (kept, 9)


def spoiled(**changes):
    record = json.loads((ROOT / "tests/data/v1/gumdrop-game.json").read_text())
    settings = {**record["settings"], **changes.pop("settings", {})}
    return json.dumps({**record, "settings": settings, **changes})


SHAPE = json.loads(spoiled())["settings"]


def with_position(score=0, clicks=0, move=()):
    return spoiled(history=[[json.loads(spoiled())["history"][0][0], score, clicks, move]])


@pytest.mark.parametrize(
    "damage",
    [
        "",
        '{"version": 1, "sett',
        "[]",
        '{"version": "1"}',
        pytest.param("[" * 100_000, id="deep"),
        pytest.param(spoiled(history=[]), id="no history"),
        pytest.param(spoiled(history=[["99 99", 0, 0, []]]), id="bad board"),
        pytest.param(spoiled(seed=None), id="bad seed"),
        pytest.param(spoiled(settings={"colors": 99}), id="bad settings"),
        pytest.param(spoiled(seconds=10**400), id="endless seconds"),
        pytest.param(spoiled(seconds=-1), id="negative seconds"),
        pytest.param(spoiled(settings={"target": -1}), id="negative target"),
        pytest.param(spoiled(settings={"round": 0}), id="no round"),
        pytest.param(spoiled(settings={"start": "11"}), id="bad start"),
        pytest.param(spoiled(assisted=1), id="bad type"),
        pytest.param(spoiled(version=0, settings={"clearable": False}), id="version 0"),
        pytest.param(with_position(clicks=-5), id="negative clicks"),
        pytest.param(with_position(score=10**400), id="endless score"),
        pytest.param(with_position(move=[[0, SHAPE["cols"]]]), id="a click past the side"),
        pytest.param(with_position(move=[[SHAPE["rows"], 0]]), id="a click past the foot"),
        pytest.param(spoiled(history=[], undone=[]), id="no position"),
        pytest.param(spoiled(history=[], settings={"round": 2}), id="redo with no position"),
        pytest.param(spoiled() + '\n{"seconds": 1}\n', id="half a change"),
    ],
)
@pytest.mark.parametrize("resume", [(), ("--resume",)])
def test_a_damaged_file_is_set_aside_and_play_goes_on(data_dir, damage, resume):
    data_dir.mkdir()
    (data_dir / "gumdrop-game.json").write_text(damage)
    done = play(*FLAGS, *resume, typed=MOVES)
    assert (done.returncode, done.stderr) == (0, "")
    assert "is empty or damaged" in done.stdout
    assert (data_dir / "gumdrop-game.json.damaged-1").read_text() == damage
    assert saved_game(data_dir)["seed"] == 2


@pytest.mark.parametrize(
    ("text", "mode", "said"),
    [('{"version": 4}', 0o644, "newer version"), (spoiled(), 0o444, "read-only")],
    ids=["newer", "read-only"],
)
def test_a_newer_or_read_only_file_is_left_alone(data_dir, text, mode, said):
    data_dir.mkdir()
    path = data_dir / "gumdrop-game.json"
    path.write_text(text)
    path.chmod(mode)
    done = play(*TINY, typed=WIN)
    assert done.stdout.count(said) == 1
    assert (final_scores(done.stdout), path.read_text()) == ([40], text)


def test_a_file_that_turns_newer_in_mid_game_is_left_alone(tmp_path):
    warnings = []
    file = JsonFile(tmp_path / "a.json", 1, dict, warnings.append)
    assert file.write({"move": 1})
    (tmp_path / "a.json").write_text('{"version": 2}')
    assert not file.write({"move": 2})
    assert "newer version" in warnings[0]


def test_a_folder_that_cannot_be_made_does_not_stop_play(data_dir):
    data_dir.write_text("a file is in the way")
    done = play(*TINY, typed=WIN)
    assert "Cannot save" in done.stdout
    assert "(not saved)" in done.stdout
    assert final_scores(done.stdout) == [40]


def test_plays_with_no_packages_at_all():
    environment = {name: value for name, value in os.environ.items() if "GUMDROP" not in name}
    environment.pop("PYTHONPATH", None)
    done = run("-S", GAME, "--text", *TINY, typed=WIN, env=environment)
    assert done.stdout.count("pip install platformdirs") == 1
    assert final_scores(done.stdout) == [40]


def test_version_1_files_open_whole(data_dir):
    shutil.copytree(ROOT / "tests/data/v1", data_dir)
    assert bests(data_dir).best() == 7
    out = play("--resume", typed="u\nr\nr\n").stdout
    record = json.loads(spoiled())
    first, second = (grid(position[0]) for position in record["history"][-2:])
    assert printed_boards(out) == [second, first, second, grid(record["undone"][0][0])]
    assert final_scores(out) == [record["undone"][0][1]]


@pytest.mark.parametrize("game", ["gumdrop", "bricks", "taffy", "memory", "levels"])
def test_version_2_files_open_whole(data_dir, game):
    shutil.copytree(ROOT / "tests/data/v2", data_dir)
    stored = saved_game(data_dir, game)
    loaded = Store(kind_of(game)).load()
    assert json.loads(json.dumps(game_to_record(loaded))) | {"version": 2} == stored


def test_a_file_too_large_to_be_a_game_is_not_read(data_dir, monkeypatch):
    play(*FLAGS, typed=MOVES)
    monkeypatch.setattr(files, "MAX_BYTES", (data_dir / "gumdrop-game.json").stat().st_size - 1)
    assert "is empty or damaged" in play("--resume", *FLAGS).stdout


def test_a_best_of_negative_clicks_is_no_best(data_dir):
    play(*TINY, typed=WIN)
    (path,) = data_dir.glob("bests/*")
    path.write_text(path.read_text().replace('"clicks": 2', '"clicks": -5'))
    assert "New personal best: 2 clicks" in play(*TINY, typed=WIN).stdout


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        ((), False),
        (FLAGS, False),
        (("--seed", 3), True),
        (("--rows", 5), True),
        (("--board", "x"), True),
    ],
)
def test_resume_says_when_it_overrides_a_flag(flags, told):
    play(*FLAGS, typed=MOVES)
    assert ("It keeps its own board" in play("--resume", *flags).stdout) is told


def test_save_says_no_unless_resume_will_find_the_game(data_dir):
    play(*FLAGS, typed=MOVES)
    undealt, unplayed = (Game(Settings(1, 2, start="11"), seed=1) for _ in range(2))
    unplayed.record()
    gumdrops, noughts = (Store(kind_of(name)) for name in ("gumdrop", "tictactoe"))
    assert [gumdrops.save(undealt), gumdrops.save(unplayed), noughts.save(unplayed)] == [False] * 3
    assert noughts.load() is None


def test_an_unplayed_first_round_gives_way_to_the_next_game(data_dir):
    for seed in 1, 2:
        play("--seed", seed, game="memory")
    assert saved_game(data_dir, "memory")["seed"] == 2


def test_a_folder_in_the_files_place_is_left_alone(data_dir):
    (data_dir / "gumdrop-game.json").mkdir(parents=True)
    out = play(*FLAGS, typed=MOVES).stdout
    assert "cannot be read (it is no ordinary file)" in out
    assert [path.name for path in data_dir.iterdir()] == ["gumdrop-game.json"]


def test_a_damaged_file_that_cannot_be_set_aside_is_kept(data_dir, monkeypatch):
    data_dir.mkdir()
    (path := data_dir / "gumdrop-game.json").write_text("{")
    monkeypatch.setattr(type(path), "rename", Mock(side_effect=PermissionError))
    assert "is damaged. It is left as it is" in play(*FLAGS, typed=MOVES).stdout
    assert path.read_text() == "{"


def test_the_usual_folder_is_the_one_in_the_docs(monkeypatch):
    monkeypatch.delenv("GUMDROP_DATA_DIR")
    parent = {"win32": "Local", "darwin": "Application Support"}.get(sys.platform, "share")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    assert files.data_folder().parts[-2:] == (parent, "gumdrop-gatherer")
