"""scripts/play.py looks after .venv. The requirements are empty here, so no network is needed."""

import os
import shutil
import signal
import subprocess
import sys
from functools import partial

import pytest

from tests.helpers import final_scores, run
from tests.homework import copy_of_the_game

PLAY = ["scripts/play.py", "--text", "--rows", "3", "--cols", "3", "--target", "900"]
PYTHON = ".venv/Scripts/python.exe" if os.name == "nt" else ".venv/bin/python"
pytestmark = pytest.mark.slow
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs sh, links or signals")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    home = copy_of_the_game(tmp_path_factory.mktemp("installed"))
    (home / "requirements-run.txt").write_text("")
    assert run("scripts/play.py", "--version", cwd=home).stdout.startswith("Installing")
    return home


@pytest.fixture
def home(installed, tmp_path):
    return shutil.copytree(installed, tmp_path / "moved here", symlinks=True)


def play(home):
    """Play, and return what was done to .venv first."""
    (mark := home / ".venv/mark").touch()
    done = run(*PLAY, cwd=home)
    assert (done.returncode, done.stderr, final_scores(done.stdout)) == (0, "", [0])
    if not done.stdout.startswith("Installing"):
        return "nothing"
    return "installed" if mark.exists() else "rebuilt"


def test_a_sound_venv_is_kept_and_follows_the_requirements(home):
    assert play(home) == "nothing"
    (home / "requirements-run.txt").write_text("# changed")
    assert (play(home), play(home)) == ("installed", "nothing")


def test_a_venv_whose_python_has_gone_is_rebuilt(home):
    (home / PYTHON).unlink()
    assert (play(home), play(home)) == ("rebuilt", "nothing")


@posix_only
def test_another_pythons_venv_is_rebuilt(home):
    (home / PYTHON).unlink()
    (home / PYTHON).write_text("#!/bin/sh\necho \"('/opt/another', 51054064)\"")
    (home / PYTHON).chmod(0o755)
    assert play(home) == "rebuilt"


@posix_only
def test_a_link_is_replaced_and_what_it_points_to_is_kept(home, tmp_path):
    (home / PYTHON).unlink()
    (home / ".venv").rename(elsewhere := tmp_path / "elsewhere")
    (home / ".venv").symlink_to(elsewhere)
    assert play(home) == "rebuilt"
    assert (elsewhere / "mark").exists()


@posix_only
def test_a_venv_with_half_a_pip_is_rebuilt(home):
    (home / ".venv/installed-requirements-run.txt").unlink()
    shutil.rmtree(next(home.glob(".venv/**/site-packages/pip/_internal")))
    assert play(home) == "rebuilt"


def test_a_file_that_hides_one_of_pythons_is_named_and_breaks_no_install(home):
    shutil.rmtree(home / ".venv")
    (home / "string.py").write_text("")
    (home / "random.py").write_text("")
    done = run(*PLAY, cwd=home)
    assert done.stderr.endswith("Give that file another name.\n")


def test_a_failed_install_is_explained_and_tried_again(home):
    (home / "requirements-run.txt").write_text("./absent.whl")
    for done in run(*PLAY, cwd=home), run(*PLAY, cwd=home):
        assert done.returncode == 1
        assert "absent.whl" in done.stderr
        assert done.stderr.endswith("then try again.\n")


@posix_only
def test_ctrl_c_in_the_install_is_quiet_and_the_next_start_finishes_it(home):
    (home / "requirements-run.txt").write_text("# changed")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, *PLAY]
    hearing = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job ignores it
    more = {"cwd": home, "start_new_session": True, "preexec_fn": hearing}
    with subprocess.Popen(command, **more, **pipes) as script:
        assert script.stdout.readline().startswith(b"Installing")
        os.killpg(script.pid, signal.SIGINT)
        assert (script.wait(60), script.stderr.read()) == (130, b"")
    assert play(home) == "installed"


AS_AN_EDITOR_DOES = """
import io, runpy, sys
sys.argv, sys.stdin, sys.stdout = sys.argv[1:], io.StringIO("3\\n3\\n900\\n"), io.StringIO()
sys.path.insert(0, "scripts")
try:
    runpy.run_path(sys.argv[0], run_name="__main__")
finally:
    import only_in_the_venv
    print("The shell shows:", sys.stdout.getvalue(), file=sys.stderr)
"""


def test_in_idle_or_thonny_the_game_talks_to_the_editors_shell(home):
    (next(home.glob(".venv/**/site-packages")) / "only_in_the_venv.py").touch()
    done = run("-c", AS_AN_EDITOR_DOES, "scripts/play.py", "--text", cwd=home)
    assert done.stderr.startswith("The shell shows: How many rows?")
    assert (done.returncode, done.stdout, final_scores(done.stderr)) == (0, "", [0])
