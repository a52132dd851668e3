"""pytest, as a student who has installed nothing else runs it."""

import pytest

from tests.helpers import run

pytestmark = pytest.mark.slow

ONLY_PYTEST = """
import os, sys, pytest
os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
sys.modules.update(dict.fromkeys(["hypothesis", "cs1graphics", "platformdirs", "Xlib", "PIL"]))
sys.exit(pytest.main(["-p", "no:cacheprovider", *sys.argv[1:]]))
"""


@pytest.fixture(autouse=True)
def no_flags_from_the_environment(monkeypatch):
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)


def test_the_board_tests_need_only_pytest():
    done = run("-c", ONLY_PYTEST, "tests/test_board.py")
    assert done.returncode == 0, done.stdout
    assert done.stdout.count("A property test needs: pip install hypothesis") == 3
    assert " passed, 3 skipped in " in done.stdout


def test_bare_pytest_says_what_it_leaves_out_and_a_path_brings_it_back():
    quick = run("-m", "pytest", "--collect-only", "-q").stdout
    assert "tests/test_board.py::" in quick
    assert "tests/window/" not in quick
    assert "tests/test_bootstrap.py::" not in quick
    assert "tests/window: the games in a real window" in quick
    named = run("-m", "pytest", "--collect-only", "-q", "tests/test_bootstrap.py").stdout
    assert "tests/test_bootstrap.py::" in named
    assert "left out" not in named
