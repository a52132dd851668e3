"""The short cuts to an open board, and that a program which imports us is none the worse."""

import gc
import os
import sys
import threading

import pytest

from gumdrop.quick_start import collector_paused, meanwhile, put_off
from tests.helpers import GAME, run


@pytest.fixture
def slow_module(tmp_path, monkeypatch):
    """A module called slow, which prints as it is imported."""
    (tmp_path / "slow.py").write_text("print('imported'); ANSWER = 42")
    monkeypatch.syspath_prepend(tmp_path)
    yield
    sys.modules.pop("slow", None)


def test_a_module_that_is_put_off_is_imported_on_its_first_use(slow_module, capsys):
    with put_off("slow"):
        import slow
    assert (capsys.readouterr().out, "slow" in sys.modules) == ("", False)
    assert (slow.ANSWER, slow.ANSWER, capsys.readouterr().out) == (42, 42, "imported\n")


def test_that_use_may_come_within_the_block(slow_module, capsys):
    with put_off("slow"):
        from slow import ANSWER
    assert (ANSWER, sys.modules["slow"].ANSWER, capsys.readouterr().out) == (42, 42, "imported\n")


def test_a_module_that_is_already_imported_is_left_alone():
    with put_off("threading"):
        assert sys.modules["threading"] is threading


@pytest.mark.parametrize("was_on", [True, False])
def test_the_collector_is_left_as_it_was_found(was_on):
    (gc.enable if was_on else gc.disable)()
    try:
        with collector_paused():
            assert not gc.isenabled()
        assert (gc.isenabled(), gc.get_freeze_count()) == (was_on, 0)
    finally:
        gc.enable()


def test_a_job_runs_beside_the_block_and_ends_with_it():
    block_has_begun, heard = threading.Event(), []
    with meanwhile(lambda: heard.append(block_has_begun.wait(30))):
        block_has_begun.set()
    assert heard == [True]


def test_a_job_that_exits_ends_the_program():
    with pytest.raises(SystemExit, match="2"), meanwhile(lambda: sys.exit(2)):
        pass


def test_a_program_on_the_kit_gets_whole_modules():
    code = """
import dataclasses, gc, gumdrop.kit, inspect, traceback
@dataclasses.dataclass
class Pair:
    left: int
print(Pair.__doc__, inspect.__file__[-10:], traceback.__file__[-12:], gc.isenabled())
"""
    done = run("-c", code)
    assert (done.stdout, done.stderr) == ("Pair(left: int) inspect.py traceback.py True\n", "")


@pytest.mark.parametrize("columns", [60, 150])
def test_help_fits_the_terminal(columns):
    lines = run(GAME, "--help", env={**os.environ, "COLUMNS": str(columns)}).stdout.splitlines()
    assert columns - 20 < max(map(len, lines)) <= columns
