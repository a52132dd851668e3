"""A student's own file in this project: making, running and checking it, and editors."""

import ast
import os
import shutil
import sys
import venv
from pathlib import Path

import pytest

from tests.examples.stages import at_step
from tests.helpers import ROOT, run
from tests.homework import copy_of_the_game


@pytest.fixture
def new(tmp_path):
    def make(*words, typed=""):
        environment = {**os.environ, "PYTHONUTF8": "1"}
        script = ROOT / "scripts/play.py"
        return run(script, "new", *words, typed=typed, cwd=tmp_path, env=environment)

    return make


@pytest.mark.parametrize(
    ("names", "file", "authors"),
    [
        (["Ada Lovelace"], "game_lovelace_ada.py", "Ada Lovelace"),
        (["Ada", "Lovelace"], "game_lovelace_ada.py", "Ada Lovelace"),
        (
            ["Ada King Lovelace", "Alan Turing"],
            "game_lovelace_turing.py",
            "Lovelace and Alan Turing",
        ),
        (["José O'Neil-Núñez"], "game_oneilnunez_jose.py", "José O'Neil-Núñez"),
        (['../a """\nexit(1) \\N'], "game_n_a.py", '../a """ exit(1) \\N'),
    ],
)
def test_the_file_is_named_and_headed_for_its_authors(new, tmp_path, names, file, authors):
    done = new(*names, "--outline")
    assert (done.returncode, file in done.stdout) == (0, True)
    assert [path.name for path in tmp_path.iterdir()] == [file]
    text = (tmp_path / file).read_text("utf-8")
    header = text.partition("\n\n")[0].splitlines()
    assert all(line.startswith("#") for line in header)
    assert header[0].startswith("# Gumdrop Gatherer: click")
    assert header[2].endswith(authors)
    outline = ast.parse((ROOT / "examples/outline.py").read_text("utf-8"))
    assert list(map(ast.dump, ast.parse(text).body)) == list(map(ast.dump, outline.body[1:]))


@pytest.mark.parametrize(
    ("typed", "library"), [("1\n", "simplegraphics"), ("3\n\nStarter\n", "cs1graphics")]
)
def test_it_asks_which_beginning(new, tmp_path, typed, library):
    assert new("Ada Lovelace", typed=typed).returncode == 0
    assert f"from {library} import" in (tmp_path / "game_lovelace_ada.py").read_text("utf-8")


def test_it_never_overwrites(new, tmp_path):
    (work := tmp_path / "game_lovelace_ada.py").write_text("my work")
    done = new("Ada Lovelace", "--starter")
    assert (done.returncode, work.read_text()) == (1, "my work")
    assert "already there" in done.stderr


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["Ada", "--outline"], "each in quotes"),
        (["Ada", "Lovelace", "Alan", "Turing", "--outline"], "each in quotes"),
        (["? !", "--outline"], "each in quotes"),
        (["Ada Lovelace"], "Choose with --outline or --starter"),
    ],
)
def test_a_wrong_call_makes_nothing(new, tmp_path, words, cause):
    done = new(*words)
    assert (bool(done.returncode), cause in done.stderr) == (True, True)
    assert list(tmp_path.iterdir()) == []


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A project whose .venv holds the real libraries, copied so that no network is needed."""
    home = copy_of_the_game(tmp_path_factory.mktemp("project"))
    (home / "requirements-run.txt").write_text("")
    run("scripts/play.py", "--version", cwd=home)
    installed = Path(pytest.importorskip("cs1graphics").__file__).parents[1]
    for name in "cs1graphics", "PIL", "pillow.libs":
        if (installed / name).is_dir():
            shutil.copytree(installed / name, next(home.glob(".venv/**/site-packages")) / name)
    return home


WHERE_FROM = """
import sys, cs1graphics, simplegraphics
print(cs1graphics.__file__, simplegraphics.__file__, sep="\\n")
print(__name__, sys.argv[1:], open("words.txt").read(), input())
"""


@pytest.fixture
def game(tmp_path):
    (tmp_path / "words.txt").write_text("beside")
    (tmp_path / "game.py").write_text(WHERE_FROM)
    return tmp_path / "game.py"


def test_a_program_runs_in_its_own_folder_with_both_libraries(project, game, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)  # scripts/test.py puts this checkout there
    done = run("scripts/play.py", game, "--easy", cwd=project, typed="typed\n")
    library, wrapper, rest = done.stdout.splitlines()
    assert Path(library).is_relative_to(project / ".venv")
    assert Path(wrapper) == project / "simplegraphics.py"
    assert rest == "__main__ ['--easy'] beside typed"


def test_their_own_copies_win(project, game):
    copies = [game.with_name(name) for name in ("cs1graphics.py", "simplegraphics.py")]
    for copy in copies:
        copy.touch()
    done = run("scripts/play.py", game, cwd=project, typed="\n")
    assert list(map(Path, done.stdout.splitlines()[:2])) == copies


@pytest.mark.parametrize("code", ["x = 1\nprint(y)\n", "x = 1\nif x\n"])
def test_a_crash_shows_their_line_and_none_of_ours(project, game, code):
    game.write_text(code)
    done = run("scripts/play.py", game, cwd=project)
    assert (done.returncode, done.stderr.count('File "')) == (1, 1)
    assert 'game.py", line 2' in done.stderr


@pytest.mark.parametrize("name", ["game_lovelace.py", "game_lovelace_ada"])
def test_a_mistyped_name_is_explained(project, tmp_path, name):
    (tmp_path / "game_lovelace_ada.py").touch()
    done = run(project / "scripts/play.py", name, cwd=tmp_path)
    assert done.returncode == 2
    assert done.stderr.endswith(f"{name}. Did you mean game_lovelace_ada.py?\n")


def test_the_check_finds_their_file_after_f5_and_leaves_no_folder(project, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    (project / "game_lovelace_ada.py").write_text(at_step(8), "utf-8")
    before = set(project.iterdir())
    done = run("check.py", cwd=project / "scripts", python=sys._base_executable)
    assert (done.returncode, done.stderr) == (0, "")
    assert "8 of the 8 requirements passed." in done.stdout
    assert set(project.iterdir()) == before


def test_the_graders_own_command_sends_a_student_to_the_check(tmp_path):
    done = run("-m", "gumdrop.grade", "--out", tmp_path / "graded")
    assert "If you are a student, run check.py" in done.stderr


@pytest.mark.parametrize("editor", ["in a venv", "as installed"])
def test_after_one_step_an_editors_python_runs_their_file(project, game, tmp_path, editor):
    python = sys._base_executable
    if editor == "in a venv":
        venv.create(tmp_path / "editor", symlinks=os.name != "nt")
        python = tmp_path / "editor" / ("Scripts/python" if os.name == "nt" else "bin/python")
    environment = {**os.environ, "PYTHONUSERBASE": str(tmp_path / "user"), "PYTHONPATH": ""}
    environment.pop("PYTHONNOUSERSITE", None)
    more = {"python": python, "cwd": tmp_path, "env": environment}
    assert "No module named" in run(game, **more).stderr
    for _ in range(2):
        assert "Done." in run(project / "scripts/set_up_editor.py", **more).stdout
    done = run(game, typed="\n", **more)
    assert done.stderr == ""
    assert Path(done.stdout.splitlines()[1]).is_relative_to(tmp_path)
