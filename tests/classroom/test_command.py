"""The whole way through, with games that are really played."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from gumdrop.marking.confining.terms import MEMORY_LIMIT
from tests.helpers import ROOT, missing, run
from tests.marking.intake.downloads import write_files

GAME = (ROOT / "tests" / "marking" / "games" / "right" / "textbook.py").read_text(encoding="utf-8")
NO_FALL = GAME.replace("range(len(board) - 1, 0, -1)", "range(len(board) - 1, 1, -1)")


def test_one_file_gets_its_feedback_even_among_files_named_like_pythons_own(tmp_path):
    write_files(tmp_path, {"game.py": NO_FALL, **dict.fromkeys(["csv.py", "html.py"], "1 / 0")})
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    done = run("-m", "gumdrop.grade", "game.py", cwd=tmp_path, env=environment)
    assert (done.returncode, done.stderr) == (1, "")
    assert "failed  R5" in done.stdout
    stored = json.loads((tmp_path / "graded" / "verdicts.json").read_text())
    (entry,) = stored["submissions"]
    assert (stored["version"], entry["student"], entry["file"]) == (1, "game", "game.py")
    assert entry["requirements"]["R5"] == "failed"
    assert (tmp_path / "graded" / "report.html").read_text("utf-8").count("<svg") > 3


@pytest.mark.parametrize(
    ("module", "words"),
    [
        ("gumdrop_gatherer", ["--help"]),
        ("gumdrop.check", [ROOT / "board.py"]),
        ("gumdrop.grade", ["game.py", "--gradescope", "results.json"]),
    ],
)
def test_only_the_pages_need_the_pages_packages(tmp_path, module, words):
    absent = [f"absent/{name}.py" for name in ("jinja2", "markupsafe", "pygments", "flask")]
    write_files(tmp_path, {"game.py": GAME, **dict.fromkeys(absent, "raise ImportError")})
    environment = {**os.environ, "PYTHONPATH": f"{tmp_path / 'absent'}{os.pathsep}{ROOT}"}
    done = run("-m", module, *words, cwd=tmp_path, env=environment)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="Gradescope's scripts are for Linux")
def test_the_autograder_zip_runs_as_gradescope_runs_it(command, tmp_path):
    rubric = write_files(tmp_path, {"r.ini": "[points]\nthree functions = 3"}) / "r.ini"
    assert command("--make-autograder", "auto.zip", "--points", "R4=20", "--rubric", rubric)[0] == 0
    home = tmp_path / "autograder"
    with zipfile.ZipFile("auto.zip") as archive:
        for entry in archive.infolist():
            os.chmod(archive.extract(entry, home / "source"), entry.external_attr >> 16)
    shutil.copy(home / "source" / "run_autograder", home)

    # This apt-get only notes what it is asked for, and this python3 is the tests' own.
    programs = {
        "apt-get": f'echo "$@" >> {tmp_path}/asked',
        "python3": f'exec {sys.executable} "$@"',
    }
    for name, line in programs.items():
        (write_files(tmp_path / "bin", {name: f"#!/bin/sh\n{line}\n"}) / name).chmod(0o755)
    environment = {"PATH": f"{tmp_path}/bin:/usr/bin:/bin", "TMPDIR": str(tmp_path)}
    subprocess.run([home / "source" / "setup.sh"], env=environment, check=True)
    assert "python3-tk" in Path("asked").read_text()

    def results(files):
        shutil.rmtree(home / "submission", ignore_errors=True)
        write_files(home / "submission", files)
        subprocess.run(["./run_autograder"], cwd=home, env=environment, check=True)
        return json.loads((home / "results" / "results.json").read_text())

    tests = results({"game.py": GAME, "scrap.py": "print(1)", "notes/a.txt": ""})["tests"]
    assert [test["score"] for test in tests] == [10, 10, 10, 20, 10, 10, 10, 10, 3]
    assert sum(test["score"] for test in results({"essay.pdf": ""})["tests"]) == 0
    (home / "source" / "gumdrop" / "errors.py").unlink()
    assert "could not start" in results({"game.py": GAME})["output"]


@pytest.mark.skipif(sys.platform != "linux", reason="Gradescope's scripts are for Linux")
def test_on_gradescope_a_game_is_not_root_and_cannot_reach_the_results_or_the_rubric(command):
    if os.geteuid() != 0:
        pytest.skip("Gradescope runs as root")
    if subprocess.run(["/usr/bin/python3", "-c", "import PIL.ImageTk"]).returncode:
        missing("This needs what setup.sh installs: python3-tk and python3-pil.imagetk")
    rubric = write_files(Path(), {"r.ini": "[points]\nR1 = 10"}) / "r.ini"
    command("--make-autograder", "auto.zip", "--rubric", rubric)
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile("auto.zip") as archive:
        home = Path(folder)
        home.chmod(0o755)
        archive.extractall(home / "source")
        results, rubric = home / "results" / "results.json", home / "source/course/rubric.ini"
        # os.access goes by the files' owners alone, as a kernel with no Landlock would.
        game = (
            f"import os\nassert os.getuid() and os.access({folder!r}, os.R_OK)\n"
            f"assert not os.access({str(results)!r}, os.W_OK)\n"
            f"assert not os.access({str(rubric)!r}, os.R_OK)\n"
            f"open('best.txt', 'w').close()\n{GAME}"
        )
        write_files(home / "submission", {"game.py": game})
        script = ["bash", "source/run_autograder"]
        subprocess.run(script, cwd=home, env={"PATH": "/usr/bin:/bin"}, check=True)
        assert [test["score"] for test in json.loads(results.read_text())["tests"]] == [10] * 8
        assert rubric.is_file()


def test_a_game_at_its_memory_limit_leaves_room_inside_gradescopes():
    gradescope, the_command_itself = 768 * 2**20, 128 * 2**20
    assert MEMORY_LIMIT + the_command_itself <= gradescope


def test_making_the_autograder_tells_of_the_licence_and_of_marking_by_hand(command):
    _, printed = command("--make-autograder", "auto.zip")
    assert "GNU GPL" in printed
    assert "manual grading" in printed


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display")
def test_opening_a_game_with_no_display_blames_the_machine(command, monkeypatch, needs_cs1graphics):
    monkeypatch.delenv("DISPLAY", raising=False)
    status, printed = command(write_files(Path(), {"ann.py": GAME}) / "ann.py", "--open", "ann")
    assert status == 2
    assert "no display" in printed
