"""Folders and zips in, spreadsheets and feedback out."""

import csv
import json
import os
import subprocess
import sys

import pytest

from gumdrop.marking.intake import uploads
from tests.helpers import ROOT
from tests.marking.functions.samples import PLAIN, WRONG, edited
from tests.marking.intake.downloads import zipped

WRAPS = WRONG["wraps"][1]


@pytest.fixture
def rows(check, tmp_path):
    def read(*words):
        check(*words, "--csv", tmp_path / "grades.csv")
        with open(tmp_path / "grades.csv", encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    return read


def outcomes(found):
    return [(row["student"], row["result"]) for row in found]


MOODLE = {
    "Zoë Müller_11_assignsubmission_file/game.py": PLAIN,
    "Zoë Müller_11_assignsubmission_file/cs1graphics.py": "def spread(): pass",
    "李 明_12_assignsubmission_file_/lab 4/game.py": WRAPS,
    "Flat Files_13_assignsubmission_file_game.py": "from logic import *",
    "Flat Files_13_assignsubmission_file_logic.py": PLAIN,
    "No Code_14_assignsubmission_file/essay.docx": "words",
    "Only Library_15_assignsubmission_file/simplegraphics (1).py": PLAIN,
    "Same Name_16_assignsubmission_file/work.zip": zipped({"a/game.py": PLAIN}),
    "Same Name_17_assignsubmission_file/game.py": WRAPS,
    "Same Name_17_assignsubmission_file/game_old.py": PLAIN,
    "__MACOSX/Zoë Müller_11_assignsubmission_file/._game.py": "\0",
    ".DS_Store": "\0",
}


@pytest.mark.parametrize("form", ["zip", "zip of a folder", "folder"])
def test_moodle_downloads(rows, hand_in, tmp_path, form):
    prefix = "Lab 4/" if form == "zip of a folder" else ""
    files = {prefix + name: content for name, content in MOODLE.items()}
    hand_in(files)
    found = rows(tmp_path / "class" if form == "folder" else hand_in({"all.zip": zipped(files)}))
    assert outcomes(found) == [
        ("Flat Files", "passed"),
        ("No Code", "failed"),
        ("Only Library", "failed"),
        ("Same Name", "passed"),
        ("Same Name", "failed"),
        ("Zoë Müller", "passed"),
        ("李 明", "failed"),
    ]
    assert (found[1]["id"], found[1]["summary"]) == ("14", "no usable file: found only essay.docx")
    assert found[-1]["has_identical_neighbor"] == "failed"


def test_a_folder_of_files_and_student_folders(rows, hand_in, tmp_path):
    files = {
        "game_a.py": "from shared import *",
        "shared.py": PLAIN,
        "game_b.py": WRAPS,
        "game_c.docx": "words",
        "cs1graphics.py": "",
        "notes.txt": "",
        "d/game.py": PLAIN,
        "e/.DS_Store": "",
    }
    assert outcomes(rows(hand_in(files).parent)) == [
        ("d", "passed"),
        ("e", "failed"),
        ("game_a", "passed"),
        ("game_b", "failed"),
        ("game_c", "failed"),
    ]


def test_a_surname_is_not_taken_for_a_draft(rows, hand_in):
    files = {"Ann/game_goldberg_ann.py": PLAIN, "Ann/starter.py": WRAPS}
    (row,) = rows(hand_in(files).parent.parent)
    assert (row["file"], row["result"]) == ("game_goldberg_ann.py", "passed")


def test_a_zip_writes_nothing_outside_the_scratch_folder(rows, hand_in, tmp_path, monkeypatch):
    scratch = tmp_path / "deep" / "scratch"
    scratch.mkdir(parents=True)
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    names = [
        "../../../a.py",
        f"{tmp_path}/b.py",
        "C:\\..\\..\\c.py",
        "X_1_assignsubmission_file_../d.py",
    ]
    assert len(rows(hand_in({"all.zip": zipped(dict.fromkeys(names, PLAIN))}))) == 4
    assert list(tmp_path.rglob("*.py")) == []


def test_a_zip_past_the_limits_is_refused(check, hand_in, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_UNPACKED_MB", 1)
    status, out = check(hand_in({"big.zip": zipped({"game.py": bytes(2**21)})}))
    assert (status, "more than 1 MB" in out) == (2, True)
    status, out = check(hand_in({"many.zip": zipped({f"{n}.py": "" for n in range(10_001)})}))
    assert (status, "more than 10,000 files" in out) == (2, True)


def test_a_students_broken_zip_costs_only_their_row(rows, hand_in):
    found = rows(hand_in({"a.zip": "not a zip", "b.py": PLAIN}).parent)
    assert outcomes(found) == [("a", "failed"), ("b", "passed")]
    assert "not a zip file" in found[0]["summary"]


def test_the_csv_opens_in_excel_and_formulas_stay_text(rows, hand_in, tmp_path):
    found = rows(hand_in({"=1+1.py": PLAIN, "@a,b.py": PLAIN}).parent)
    assert [row["student"] for row in found] == ["'=1+1", "'@a,b"]
    assert found[0]["file"] == "'=1+1.py"
    assert (tmp_path / "grades.csv").read_bytes().startswith(b"\xef\xbb\xbf")


def test_feedback_has_a_file_for_each_student_on_every_run(check, hand_in):
    folder = hand_in({"Ann/game.py": PLAIN, "ann.py": WRAPS}).parent.parent
    for _ in range(2):
        status, out = check(folder, "--feedback", folder / "feedback")
        assert (status, "1 of 2 submissions passed" in out) == (1, True)
    texts = {path.name: path.read_text("utf-8") for path in (folder / "feedback").iterdir()}
    assert sorted("wraps round" in text for text in texts.values()) == [False, True]
    assert {name.casefold() for name in texts} == {"ann.txt", "ann (2).txt"}


@pytest.mark.parametrize("others", [{}, {"zed.py": PLAIN}])
def test_gradescope_keeps_student_text_in_the_tests_output(check, hand_in, tmp_path, others):
    code = edited("return emptied", r"raise ValueError('<script>\x1b[2J')")
    folder = hand_in({"game.py": code, **others}).parent
    _, out = check(folder / "*.py", "--gradescope", tmp_path / "r.json")
    results = json.loads((tmp_path / "r.json").read_text())
    tests = results.pop("tests")
    assert [test["score"] for test in tests[:7]] == [1, 1, 1, 1, 0, 1, 1]
    assert len(tests) == 7 + 7 * len(others) + 1
    assert "raise ValueError" not in tests[4]["output"]
    assert "raise ValueError" in tests[-1].pop("output")
    assert tests[-1]["visibility"] == "after_due_date"
    assert "<script>" in tests[4].pop("output")
    assert tests[4].items() >= {"status": "failed", "max_score": 1, "visibility": "visible"}.items()
    assert "script" not in json.dumps([results, tests])
    assert "\x1b" not in out


def test_wrong_calls_exit_2_and_spoil_nothing(check, hand_in, tmp_path):
    path = hand_in(PLAIN)
    (tmp_path / "empty").mkdir()
    for words in (
        [],
        [tmp_path / "absent.py"],
        [tmp_path / "empty"],
        [path, "--as", "spred=x"],
        [path, "--timeout", "0"],
        [path, "--csv", path],
        [path, "--csv", tmp_path / "empty"],
    ):
        status, out = check(*words)
        assert (status, bool(out)) == (2, True), words
    assert path.read_text() == PLAIN


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_terminal_gets_colour_and_a_progress_bar(hand_in):
    folder = hand_in({"a.py": PLAIN, "b.py": PLAIN}).parent
    ours, theirs = os.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": ""}
    command = [sys.executable, "-m", "gumdrop.check", folder]
    subprocess.run(command, stdout=theirs, stderr=theirs, cwd=ROOT, env=environment, check=True)
    shown = b""
    while b"eight requirements" not in shown:
        shown += os.read(ours, 4096)
    os.close(ours)
    os.close(theirs)
    assert b"] 1 of 2" in shown
    assert b"\x1b[32mok" in shown


@pytest.mark.parametrize(
    "stray", [{"hello.py": "print(1)"}, {"notes/a.txt": "", "old/x.py": ""}, {"game_x.pdf": ""}]
)
def test_gradescope_takes_the_folder_for_one_student(check, hand_in, tmp_path, stray):
    status, _ = check(hand_in({"lab.py": PLAIN, **stray}).parent, "--gradescope", tmp_path / "r")
    tests = json.loads((tmp_path / "r").read_text())["tests"]
    assert (status, [test["score"] for test in tests]) == (0, [1] * 7)


def test_gradescope_is_written_whatever_happens(check, hand_in, tmp_path):
    results = tmp_path / "results" / "results.json"
    assert check(hand_in({"essay.pdf": "words"}).parent, "--gradescope", results)[0] == 1
    assert "found only essay.pdf" in results.read_text()
    assert check(tmp_path / "absent", "--gradescope", results)[0] == 2
    assert "no file or folder" in json.loads(results.read_text())["tests"][0]["output"]
    assert [path.name for path in results.parent.iterdir()] == ["results.json"]


def test_two_outputs_at_one_path_are_refused(check, hand_in, tmp_path):
    path, out = hand_in(PLAIN), tmp_path / "out"
    for words in (
        ["--csv", out, "--gradescope", tmp_path / "x" / ".." / "OUT"],
        ["--csv", out, "--feedback", out],
        ["--csv", out, "--feedback", out / "inside"],
        ["--csv", out / "game.txt", "--feedback", out],
    ):
        assert check(path, *words)[0] == 2
        assert not out.exists()


def test_edited_outputs_are_kept_and_others_replaced(check, hand_in, tmp_path):
    out = tmp_path / "out"
    words = "--csv", out / "grades.csv", "--feedback", out
    check(hand_in(PLAIN), *words)
    assert "earlier" not in check(hand_in(WRAPS), *words)[1]
    for name in "grades.csv", "game.txt":
        with open(out / name, "a") as file:
            file.write("see me")
    said = check(hand_in(PLAIN), *words)[1]
    for name in "grades.earlier-1.csv", "game.earlier-1.txt":
        assert name in said
        assert (out / name).read_text("utf-8").endswith("see me")


def test_long_and_foreign_names_cost_nothing(check, hand_in, tmp_path):
    names = ["李" * 200, "x" * 300, "CON", "😀" * 70]
    files = {f"{name}_{n}_assignsubmission_file/{name}.py": PLAIN for n, name in enumerate(names)}
    status, out = check(hand_in({"all.zip": zipped(files)}), "--feedback", tmp_path / "back")
    assert (status, len(list((tmp_path / "back").iterdir()))) == (0, 4)
    assert max(map(len, out.splitlines()[1:])) < 170


def test_as_helps_one_file_and_shows_in_no_feedback(check, hand_in, tmp_path):
    files = {
        "a.py": edited("def spread", "def mark_region"),
        "b.py": PLAIN,
        "c.py": edited("def spread", "def flood", "def gravity", "def drop_down"),
    }
    back = tmp_path / "back"
    flags = "--as", "spread=mark_region", "--as", "spread=flood", "--feedback", back
    _, out = check(hand_in(files).parent, *flags)
    assert "3 of 3 submissions passed, 2 of them with all seven" in out
    assert "c.py: --as gravity=drop_down" in out
    assert not [path for path in back.iterdir() if "--as" in path.read_text("utf-8")]
    assert "mark_region" not in (back / "b.txt").read_text("utf-8")
