"""Whatever goes wrong before or around a command gets one clear line, and never a traceback."""

import os
import signal
import subprocess
import sys

import pytest

from tests.helpers import GAME, ROOT, final_scores, run
from tests.homework import copy_of_the_game

MODULES = ["gumdrop", "gumdrop.games", "gumdrop.check", "gumdrop.grade"]
SCRIPTS = ["gumdrop_gatherer.py", "scripts/play.py", "scripts/test.py", "scripts/grade.py"]
TEXT_GAME = [GAME, "--text", "--rows", "3", "--cols", "3", "--target", "900"]
CHECK = ["-m", "gumdrop.check", "board.py"]
TALKERS = {"game": TEXT_GAME, "list": ["-m", "gumdrop.games"], "check": CHECK}

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs sh and /dev/full")
talkers = pytest.mark.parametrize("words", TALKERS.values(), ids=TALKERS)


@pytest.fixture(autouse=True)
def usual_buffering(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    monkeypatch.delenv("DISPLAY", raising=False)


def words_to_start(entry):
    return ["-m", entry] if entry in MODULES else [entry]


def redirected(words, redirection):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", sys.executable, *words]
    return subprocess.run(command, input="", capture_output=True, text=True, cwd=ROOT, timeout=60)


def with_hook(tmp_path, code):
    """Return an environment whose Pythons run some code before anything else."""
    (tmp_path / "sitecustomize.py").write_text(code)
    return {**os.environ, "PYTHONPATH": str(tmp_path)}


@pytest.mark.parametrize("entry", MODULES + SCRIPTS)
def test_an_old_python_is_told_which_is_needed(tmp_path, entry):
    home = copy_of_the_game(tmp_path)
    (home / "board.py").write_text("raise TypeError('as Python 3.9 does here')")
    old = with_hook(tmp_path, "import sys; sys.version_info = 3, 9, 2; sys.version = '3.9.2 (x)'")
    done = run(*words_to_start(entry), cwd=home, env=old)
    assert done.stderr == "Gumdrop Gatherer needs Python 3.10 or newer, and this is 3.9.2.\n"
    assert (done.returncode, done.stdout) == (1, "")


@pytest.mark.parametrize("entry", [["gumdrop_gatherer.py", *TEXT_GAME[2:]], ["-m", "gumdrop"]])
@pytest.mark.parametrize("name", ["random", "copy", "queue", "base64"])
def test_a_file_that_hides_one_of_pythons_is_named(tmp_path, entry, name):
    pytest.importorskip("cs1graphics")  # it is what imports some of them
    home = copy_of_the_game(tmp_path)
    (home / f"{name}.py").write_text("print('my homework')")
    done = run(*entry, cwd=home)
    file = home / f"{name}.py"
    assert done.stderr == f"{file} hides Python's own {name} module. Give that file another name.\n"
    assert (done.returncode, done.stdout) == (2, "")


def test_such_a_name_is_allowed_where_it_does_no_harm(tmp_path):
    home = copy_of_the_game(tmp_path)
    (home / "turtle.py").write_text("print('never imported')")
    (home / "wave.py").write_text("print('imported on purpose')")
    (home / "mine.py").write_text("import gumdrop_gatherer, wave; gumdrop_gatherer.main()")
    done = run("mine.py", *TEXT_GAME[1:], cwd=home)
    assert done.stdout.startswith("imported on purpose")
    assert (done.returncode, done.stderr, final_scores(done.stdout)) == (0, "", [0])


def test_the_checker_runs_in_a_students_folder_that_has_a_random_py(tmp_path):
    (tmp_path / "random.py").write_text("print('my homework')")
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    done = run("-m", "gumdrop.check", ROOT / "board.py", cwd=tmp_path, env=environment)
    assert (done.returncode, done.stderr) == (0, "")


@linux_only
@pytest.mark.parametrize("redirection", ["<&-", "0>/dev/null"], ids=["closed", "nohup"])
def test_with_no_input_a_game_ends_and_a_question_is_refused(redirection):
    done = redirected(TEXT_GAME, redirection)
    assert (done.returncode, done.stderr, final_scores(done.stdout)) == (0, "", [0])
    done = redirected([GAME], redirection)
    assert done.returncode == 2
    assert done.stderr == "The input ended before the questions were answered.\n"


@linux_only
def test_with_no_output_a_text_game_says_so_and_the_checker_gives_its_status():
    done = redirected(TEXT_GAME, ">&-")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert done.stderr.startswith("The output is closed")
    done = redirected(CHECK, ">&-")
    assert (done.returncode, done.stderr) == (0, "")


@linux_only
@talkers
def test_a_full_disk_under_the_output_is_named(words):
    done = redirected(words, ">/dev/full")
    assert done.returncode == 2
    assert done.stderr == "Cannot write the output: No space left on device.\n"
    assert redirected(words, ">/dev/full 2>&1").returncode == 2


@talkers
def test_a_pipe_that_nobody_reads_ends_the_command_quietly(words):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, *words], cwd=ROOT, **pipes) as command:
        command.stdout.close()
        command.stdin.close()
        assert command.stderr.read() == b""
    assert command.returncode == (2 if words is CHECK else 0)


CTRL_C_AT_AN_IMPORT = """
import sys
def listen(event, details):
    if event == "import" and details[0] == "gumdrop.console":
        raise KeyboardInterrupt
sys.addaudithook(listen)
"""


@pytest.mark.parametrize("entry", [*MODULES, GAME], ids=[*MODULES, "game"])
def test_ctrl_c_among_the_imports_prints_nothing(tmp_path, entry):
    environment = with_hook(tmp_path, CTRL_C_AT_AN_IMPORT)
    done = run(*words_to_start(entry), env=environment)
    assert (done.stdout, done.stderr) == ("", "")
    assert done.returncode == (-signal.SIGINT if os.name == "posix" else 0xC000013A)


def test_ctrl_c_in_a_board_py_that_never_finishes_loading_shows_its_line(tmp_path):
    home = copy_of_the_game(tmp_path)
    (home / "board.py").write_text("\n\nraise KeyboardInterrupt")
    assert 'board.py", line 3' in run("gumdrop_gatherer.py", cwd=home).stderr
