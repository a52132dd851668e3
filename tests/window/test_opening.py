"""What happens, and what is spared, between starting a game and its first click."""

import os
import sys

import pytest

from gumdrop.core import theme
from gumdrop_gatherer import GUMDROP_GATHERER as KIND
from tests.window.seeing import film, leave

FLAGS = ["--rows", 10, "--cols", 10, "--target", 1000]


def then_printing(expression):
    code = f"import os, sys, gumdrop_gatherer; gumdrop_gatherer.main(); print({expression})"
    return [sys.executable, "-c", code]


def test_the_window_opens_without_the_slow_modules(start):
    slow = {"PIL", "tempfile", "traceback", "subprocess", "shutil", "gumdrop.app.menu"}
    if sys.version_info < (3, 12):  # from then on, every dataclass needs it
        slow.add("inspect")
    player = start(
        KIND, *FLAGS, command=then_printing(f"{slow} & {{*sys.modules}}"), env=os.environ
    )
    assert leave(player).splitlines()[-1] == "set()"


@pytest.mark.parametrize("is_set", [True, False])
def test_the_compose_table_is_not_read_and_stays_set_for_others(start, tmp_path, is_set):
    table = tmp_path / "compose"
    os.mkfifo(table)  # reading this would never end
    env = {name: value for name, value in os.environ.items() if name != "XCOMPOSEFILE"}
    if is_set:
        env["XCOMPOSEFILE"] = str(table)
    player = start(KIND, *FLAGS, command=then_printing("os.getenv('XCOMPOSEFILE')"), env=env)
    assert leave(player).splitlines()[-1] == str(table if is_set else None)


def test_the_trial_shapes_never_show(start):
    first = film(start(KIND, *FLAGS, film=True))[0]
    assert {first[at : at + 3] for at in range(0, len(first), 4)} == {bytes(theme.BACKGROUND[::-1])}
