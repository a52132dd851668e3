"""What is on disk while a game goes on, and when other programs get in the way."""

import os
from pathlib import Path
from unittest.mock import Mock

import pytest

from gumdrop.kit import Game, Settings
from gumdrop.saves import files
from gumdrop.saves.store import Store
from gumdrop_gatherer import GUMDROP_GATHERER
from tests.helpers import saved_game
from tests.properties import HealthCheck, given, settings, st


def new_game(seed=1):
    game = Game(Settings(1, 2, target=9000, start="11"), seed)
    game.record()
    return game


def move(game, store):
    game.count_click()
    game.score += 20
    game.record(((0, 0),))
    return store.save(game)


def on_disk():
    return Store(GUMDROP_GATHERER).load()


@pytest.fixture
def store():
    return Store(GUMDROP_GATHERER)


@pytest.fixture
def path(data_dir):
    return data_dir / "gumdrop-game.json"


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(st.lists(st.sampled_from(["move", "undo", "redo", "unsaved undo"]), max_size=12))
def test_the_file_always_holds_the_game(data_dir, steps):
    game, store = new_game(), Store(GUMDROP_GATHERER)
    for step in ["move", *steps]:
        if step == "move":
            move(game, store)
        else:
            getattr(game, step.split()[-1])()
        if step != "unsaved undo":
            assert store.save(game)
            assert on_disk() == game
            assert len(saved_game(data_dir)["history"]) == len(game.history)


def test_a_late_move_writes_no_more_than_an_early_one(store, path):
    game, growth = new_game(), []
    move(game, store)
    for _ in range(300):
        before = path.read_bytes()
        move(game, store)
        assert path.read_bytes().startswith(before)
        growth.append(path.stat().st_size - len(before))
    assert max(growth) < min(growth) + 10


def test_leaving_tidies_the_file_into_one_line(store, path):
    game = new_game()
    for _ in range(3):
        move(game, store)
    assert store.save(game, leaving=True)
    assert (path.read_text().count("\n"), on_disk()) == (1, game)


def test_a_line_cut_short_by_a_kill_costs_only_its_move(store, path):
    game = new_game()
    for _ in range(3):
        move(game, store)
    path.write_bytes(path.read_bytes()[:-9])
    assert on_disk().clicks == 2


def test_two_games_at_once_never_mix(store):
    one, other, other_store = new_game(1), new_game(2), Store(GUMDROP_GATHERER)
    move(other, other_store)
    for _ in range(3):
        move(one, store)
        assert on_disk() == one
        move(other, other_store)
        assert on_disk() == other
    store.forget(one)
    assert on_disk() == other


def test_drafts_of_killed_games_are_cleared_up(data_dir):
    (data_dir / "bests").mkdir(parents=True)
    for name in "gumdrop-game.json.77.tmp", "bests/a.clicks3.json.78.tmp", "notes.tmp":
        (data_dir / name).touch()
    Store(GUMDROP_GATHERER)
    assert [path.name for path in data_dir.rglob("*.tmp")] == ["notes.tmp"]


def deny_replacing(monkeypatch, times):
    """Do as Windows does while another program has the file open."""
    attempts = []

    def replace(draft, target):
        attempts.append(target)
        if len(attempts) <= times:
            raise PermissionError(13, "Access denied")
        os.replace(draft, target)

    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr(files.time, "sleep", pauses := Mock())
    return pauses


@pytest.mark.parametrize(("times", "lines"), [(3, 1), (99, 2)], ids=["briefly", "for good"])
def test_a_file_that_is_held_open_is_saved_all_the_same(path, monkeypatch, capsys, times, lines):
    move(new_game(1), Store(GUMDROP_GATHERER))
    pauses = deny_replacing(monkeypatch, times)
    assert move(game := new_game(2), Store(GUMDROP_GATHERER))
    assert os.listdir(path.parent) == [path.name]
    assert (on_disk(), capsys.readouterr().out) == (game, "")
    assert path.read_text().count("\n") == lines
    assert pauses.call_count == min(times, len(files.RETRY_PAUSES))


def test_a_save_that_keeps_failing_is_reported_once(store, monkeypatch, capsys):
    deny_replacing(monkeypatch, 99)
    game = new_game()
    assert [move(game, store), move(game, store)] == [False, False]
    assert capsys.readouterr().out.count("Access denied") == 1


@pytest.mark.parametrize("ending", [b"\r", b"\r\n", b"\n\n"])
def test_an_editors_line_ends_lose_no_move(store, path, ending):
    game = new_game()
    for _ in range(3):
        move(game, store)
    path.write_bytes(path.read_bytes().strip().replace(b"\n", ending))
    assert on_disk() == game
