"""Every student gets exactly one submission, with all that it needs."""

from pathlib import Path

import pytest

from gumdrop.marking.confining.terms import UNGUARDED, Terms
from gumdrop.marking.intake import finding, uploads
from gumdrop.marking.running.scratch import copy_in, new_home
from tests.marking.intake.downloads import write_files, zipped

GAME = "from simplegraphics import *\nrows = input()\n"

CANVAS = {
    "leeann_11_501_game-1.py": GAME + "import logic",
    "leeann_11_502_logic-2.py": "",
    "leeann_11_text.html": "",
    "wubo_LATE_12_503_lab_4_final.py": GAME,
    "wubo_LATE_12_504_simplegraphics.py": "# theirs",
    "wubo_13_505_work.zip": zipped({"a/game.py": GAME}),
    "nocode_14_link.html": "",
    "LATE_anon_aB3xZ_506_game.py": GAME,
}


def found(*paths):
    return finding.find_class(finding.expanded(paths))


def summary(*paths):
    return [(each.student, each.student_id, each.main.name) for each in found(*paths)]


@pytest.mark.parametrize("form", ["zip", "folder", "folder with its zip", "pattern"])
def test_canvas_downloads(tmp_path, form):
    files = {} if form == "zip" else CANVAS
    write_files(tmp_path, {**files, **({"all.zip": zipped(CANVAS)} if "zip" in form else {})})
    path = {"zip": tmp_path / "all.zip", "pattern": tmp_path / "*"}.get(form, tmp_path)
    by_id = {each.student_id: each for each in found(path)}
    assert sorted(summary(path)) == [
        ("anon", "aB3xZ", "game.py"),
        ("leeann", "11", "game.py"),
        ("nocode", "14", ""),
        ("wubo", "12", "lab_4_final.py"),
        ("wubo", "13", "game.py"),
    ]
    assert list(map(str, by_id["11"].sources)) == ["game.py", "logic.py"]
    assert (by_id["11"].return_name, by_id["12"].wrapper) == ("leeann_11_501_", "# theirs")


@pytest.mark.parametrize(
    ("name", "owner", "start"),
    [
        ("team_1_17_913_game.py", ("team_1", "17", "game.py"), "team 1_17_913_"),
        ("team_1_LATE_17_913_game.py", ("team_1", "17", "game.py"), "team 1_17_913_"),
        ("lab_2_b_17_913_game.py", ("lab_2_b", "17", "game.py"), "lab 2 b_17_913_"),
        ("team_1_17_text.html", ("team_1", "17", ""), "team 1_17_"),
        ("lee_17_913_2_game.py", ("lee", "17", "2_game.py"), "lee_17_913_"),
        ("lee_4017_91300_20261224_a.py", ("lee", "4017", "20261224_a.py"), "lee_4017_91300_"),
        ("lee_17_913_game_2_9999_b.py", ("lee", "17", "game_2_9999_b.py"), "lee_17_913_"),
    ],
)
def test_canvas_names_with_more_numbers(tmp_path, name, owner, start):
    write_files(tmp_path, {name: GAME})
    assert (summary(tmp_path), found(tmp_path)[0].return_name) == ([owner], start)


def test_a_canvas_file_handed_in_many_times_keeps_its_name_and_takes_the_feedback(tmp_path):
    uuid = "0a1b2c3d-4e5f-4a7b-8c9d-123456789012"
    files = {f"lee_17_900_logic-{uuid}.py": "", f"lee_17_913_game-{uuid}.py": GAME + "import logic"}
    (submission,) = found(write_files(tmp_path, files))
    assert list(map(str, submission.sources)) == ["game.py", "logic.py"]
    assert submission.return_name == "lee_17_913_"


def test_names_with_numbers_are_not_taken_for_canvas(tmp_path):
    names = ["game_1_2_lee.py", "lab_2024_10_lee.py", "lab_2024_10_wu.py"]
    write_files(tmp_path, dict.fromkeys(names, GAME))
    assert [file for _, _, file in summary(tmp_path)] == names


def test_moodle_groups(tmp_path):
    files = {
        "Team_A_5_assignsubmission_file/game.py": GAME,
        "Team_A_5_assignsubmission_onlinetext/onlinetext.html": "",
        "Default group_assignsubmission_file/game.py": GAME,
        "Default group_assignsubmission_file_notes.txt": "",
    }
    path = write_files(tmp_path, {"all.zip": zipped(files)}) / "all.zip"
    assert [(each.student, each.return_name) for each in found(path)] == [
        ("Default group", "Default group_assignsubmission_file/"),
        ("Team_A", "Team A_5_assignsubmission_file/"),
    ]


def test_a_student_in_two_downloads_is_one_and_the_later_counts(tmp_path):
    for name in "first", "late":
        files = {f"Ann_1_assignsubmission_file/{name}.py": GAME}
        write_files(tmp_path, {f"{name}.zip": zipped(files)})
    assert summary(tmp_path / "first.zip", tmp_path / "late.zip") == [("Ann", "1", "late.py")]


def test_one_file_of_a_download_is_still_its_students(tmp_path):
    write_files(tmp_path, {"Ann_1_assignsubmission_file/game.py": GAME})
    assert summary(*tmp_path.glob("*/*.py")) == [("Ann", "1", "game.py")]


def test_a_pattern_is_expanded_and_leaves_out_libraries_and_helpers(tmp_path, monkeypatch):
    files = {"a.py": GAME + "import util", "b.py": GAME, "util.py": "", "simplegraphics.py": ""}
    monkeypatch.chdir(write_files(tmp_path / "[lab]", files))
    assert summary(Path("*.py"), Path("a.py")) == [("a", "", "a.py"), ("b", "", "b.py")]
    assert len(found(tmp_path / "[lab]" / "?.py")) == 2


def test_files_of_one_name_are_told_apart(tmp_path):
    write_files(tmp_path, {"ann/game.py": GAME, "bo/game.py": GAME})
    assert [name for name, _, _ in summary(tmp_path / "*" / "game.py")] == ["ann/game", "bo/game"]


def test_the_game_is_chosen_over_scraps(tmp_path):
    files = {"a.py": "print(1)", "gumdrops.py": GAME, "gumdrops_old.py": GAME * 2}
    submission = finding.find_one([write_files(tmp_path, files)])
    assert submission.main.name == "gumdrops.py"
    assert submission.notes == ["Also handed in, and not checked: a.py, gumdrops_old.py"]


@pytest.mark.parametrize(
    "damage", [lambda good: good[:40], lambda good: good[:45] + b"xx" + good[47:]]
)
def test_a_damaged_zip_costs_only_itself(tmp_path, damage):
    good = zipped({"game.py": GAME * 9})
    files = {
        "A_1_assignsubmission_file/a.zip": damage(zipped({"more.py": GAME * 9})),
        "A_1_assignsubmission_file/b.zip": good,
        "B_2_assignsubmission_file/a.zip": damage(good),
    }
    first, second = found(write_files(tmp_path, {"all.zip": zipped(files)}) / "all.zip")
    assert (first.main.name, first.notes[0].startswith("Not used")) == ("game.py", True)
    assert "be read" in second.problem


def test_one_students_bulk_does_not_refuse_the_class(tmp_path, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_FILES", 5)
    files = {f"A_1_assignsubmission_file/{n}.png": "" for n in range(9)}
    files["B_2_assignsubmission_file/game.py"] = GAME
    assert len(found(write_files(tmp_path, {"all.zip": zipped(files)}) / "all.zip")) == 2


@pytest.mark.parametrize("given", ["game.py", "."])
def test_a_file_over_the_limit_is_known_to_have_been_handed_in(tmp_path, monkeypatch, given):
    monkeypatch.setattr(uploads, "MAX_DATA_MB", 1)
    large = "#" * (2**20 + 1)
    files = {"game.py": GAME + "import logic\nopen('a.gif')", "logic.py": large, "a.gif": large}
    write_files(tmp_path, {**files, "unused.mov": large})
    for submission in *found(tmp_path / given), finding.find_one([tmp_path]):
        assert sorted(submission.too_large) == ["a.gif", "logic.py"]
        assert submission.notes.count("Not used: logic.py is larger than 1 MB.") == 1


@pytest.mark.parametrize("others", [{}, {"scrap.py": "print(1)"}])
def test_a_game_over_the_limit_is_said_to_be_so(tmp_path, others):
    submission = finding.find_one([write_files(tmp_path, {"game.py": GAME * 2**15, **others})])
    assert submission.problem == "no usable file: game.py is larger than 1 MB"
    assert submission.too_large == ["game.py"]


def test_a_copy_has_the_files_that_the_game_names_and_no_others(tmp_path):
    code = "# coding: cp1252\nimport graphics\nopen('pics/' + name); f'{n}.gif'; x = '\xe9'"
    files = {"pics/a.png": "", "1.gif": "", "diary.txt": "", "graphics.py": "def draw(): pass"}
    write_files(tmp_path, {"game.py": code.encode("cp1252"), **files})
    for path in tmp_path, tmp_path / "game.py":
        (submission,) = found(path)
        with new_home() as home:
            main = copy_in(submission, Terms(home, UNGUARDED))
            copied = {file.name for file in home.rglob("*.*")}
            assert copied == {"game.py", "graphics.py", "a.png", "1.gif"}
            assert "\xe9" in compile(main.read_bytes(), "", "exec").co_consts
        assert not home.exists()
