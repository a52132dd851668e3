"""The kit, as an instructor makes it and a student uses it."""

import os
import re
import shutil
import sys
import zipfile

import pytest

from tests.examples.stages import at_step
from tests.helpers import ROOT, missing, run
from tests.student.kits import FILE
from tests.test_changing import PLAIN_BOARD

GAMES = ROOT / "tests/marking/games"
RUBRIC = """
[points]
R4 = 25
design = 7
[extra credit]
challenges = 4
[rules]
smallest region = 3
[score tiers]
1 = 5
6 = 20
[late]
grace = 2 hours
per day = 15%
most = 45%
[mistake 1]
name = R5: a private name
comment = A private comment.
"""


def words_of(page):
    return " ".join(re.sub(r"(?s)<style>.*?</style>|<[^>]*>", " ", page).split())


def own_files(kit):
    paths = kit.folder.parent.rglob("*")
    return {path for path in paths if "support" not in path.parts}


def test_the_guide_leads_from_nothing_to_eight_passes_that_the_instructor_gets_too(kit, tmp_path):
    assert "No module named 'PIL'" in run("-c", "import PIL", python=kit.python).stderr
    assert kit.run("new.py", typed="Ada\nAda Lovelace\n\n").returncode == 0
    outline, before = kit.read(FILE), own_files(kit)
    for step in range(8):
        assert f" (R{step + 1})." in kit.check(at_step(step, outline)).partition("Next: ")[2]
    for step, challenge in (8, ""), (9, "diagonals"), (10, "bombs or presents"):
        said = kit.check(at_step(step, outline))
        assert "8 of the 8 requirements passed. What works: everything." in said
        assert re.findall(r"Challenges seen: (.*?)\.", said) == [challenge] * bool(challenge)
        assert not re.search(r"held|marks\.csv|of 80|confine", said, re.IGNORECASE)
        marked = run("-m", "gumdrop.grade", kit.folder / FILE, "--out", tmp_path / f"out{step}")
        assert "80 of 80 points" in marked.stdout
    assert own_files(kit) == before


def test_the_pages_name_only_what_the_kit_has(kit):
    pages = kit.read("handout.html") + kit.read("guide.html")
    named = set(re.findall(r"[\w/]+\.(?:py|html|md|png)\b", pages)) - {FILE}
    assert {"new.py", "play.py", "check.py", "test_my_game.py", "tic_tac_toe.py"} <= named
    assert [name for name in named if not (kit.folder / name).is_file()] == []
    assert re.findall(r"If your course|--mine|--step|starter|gumdrop\.check|<!--|```", pages) == []
    assert re.findall(r"<h2>(\d+)\.", kit.read("guide.html")) == list(map(str, range(1, 11)))


def test_it_follows_the_courses_rubric_and_keeps_its_prices_private(kit_under, tmp_path):
    (rubric := tmp_path / "rubric.ini").write_text(RUBRIC)
    kit = kit_under("--rubric", rubric, "--points", "R1=2.5")
    handout = words_of(kit.read("handout.html"))
    for words in (
        "then of columns. 2.5",
        "a region of 3 or more removes all of it. Any other click changes nothing. 25",
        "earns 5 points; 20 in a region of 6 or more.",
        "design Your instructor marks this. 7",
        "diagonal neighbours. +4 Full marks 94.5",
        "Up to 2 hours late costs nothing.",
        "costs 15% of full marks, up to 45%.",
    ):
        assert words in handout
    assert "private" not in kit.read("support/rubric.ini")

    kit.run("new.py", "Ada Lovelace")
    assert "calc_points(6) is 120." in kit.read(FILE)
    assert "is in a region of 3 or more" in kit.read(FILE)
    assert not re.search(r"\b(50|250|1000)\b", kit.read(FILE))
    assert "calc_points(6) == 120" in kit.read("test_my_game.py")
    said = kit.check(at_step(8))
    assert "Next: removing a region (R4)." in said
    assert "Only a region of 3 or more may go" in said
    assert "has_identical_neighbor" not in said
    assert "only a region of 3 or more goes. So count" in words_of(kit.read("guide.html"))
    assert "failed R7 5 points each; 20 from 6" in said


def test_the_check_plays_on_the_courses_library_whatever_the_student_does_to_theirs(kit_under):
    kit = kit_under("--library", GAMES / "course_library")
    wrapper = kit.read("simplegraphics.py")
    assert wrapper == (GAMES / "course_library/simplegraphics.py").read_text("utf-8")
    assert "8 of the 8" in kit.check(at_step(8))
    kit.write(f"{wrapper}\nwipe = clear_canvas\n", "simplegraphics.py")
    assert "'wipe' is not defined" in kit.check(at_step(8).replace("clear_canvas()", "wipe()"))


@pytest.mark.parametrize(("step", "name"), [(8, FILE), (8, "mine.py"), (1, "x.py")])
def test_the_whole_kit_handed_in_is_graded_as_their_game(kit, tmp_path, step, name):
    kit.write(at_step(step), name)
    theirs = tmp_path / "class/Ada Lovelace_101_assignsubmission_file"
    shutil.make_archive(theirs / "work", "zip", kit.folder.parent)
    said = run("-m", "gumdrop.grade", tmp_path / "class", "--out", tmp_path / "out").stdout
    assert f"Ada Lovelace ({name})" in said
    assert f"{10 * step} of 80 points." in said


def test_a_game_in_two_files_is_told_to_hand_in_both(kit):
    kit.write("CELL = 40\n", "sizes.py")
    kit.write(at_step(8).replace("CELL = 40", "from sizes import CELL"))
    assert "Hand in all of these files: game_lovelace_ada.py, sizes.py." in " ".join(
        kit.run("check.py", FILE).stdout.split()
    )


@pytest.mark.parametrize(
    ("right", "slip", "told", "mend"),
    [
        ("numreplaced >= 5", "numreplaced > 5", "numreplaced > 5", ">= 5"),
        ("moved += 1", "moves += 1", "moves += 1", "moved += 1"),
        ("    return moved\n", "", "gravity", "return moved"),
        ("while score < target:", "while score < target", "Check the colons", "target:"),
        ("import random\n", "", "never imports random", "import random"),
        ("if col > 0:", "if True:", "wraps round", "col > 0"),
    ],
)
def test_the_check_says_what_and_where_but_not_the_mended_code(kit, right, slip, told, mend):
    assert right in at_step(8)
    said = kit.check(at_step(8).replace(right, slip))
    assert told in said
    assert re.search(rf"At {FILE}, line \d+", said)
    assert mend not in said


def test_x_for_y_in_the_drawing_is_not_blamed_on_a_right_function(kit):
    right = "col * CELL + CELL / 2, row * CELL + CELL / 2"
    said = kit.check(at_step(3).replace(right, ", ".join(reversed(right.split(", ")))))
    assert "The column gives x" in said or "x tells the column" in said
    assert "mend make_empty_board" not in said


def test_a_freeze_in_a_half_written_game_is_the_next_thing_to_mend(kit):
    loop = "while spread(board, color) > 0:\n                pass"
    stuck = (
        "n = spread(board, color)\n            while n != 0:\n                spread(board, color)"
    )
    said = kit.check(at_step(4).replace(loop, stuck))
    assert re.search("endless loop.*while n != 0:", said.partition("Next: ")[2])
    assert "draws its empty cells" not in said


def test_a_bomb_that_crashes_is_the_students_to_mend(kit):
    said = kit.check(at_step(10).replace("0 <= r < len(board) and ", ""))
    assert re.search("Next: (look at|mend) explode", said)
    assert "not a mistake" not in said


def test_in_idle_the_report_has_no_colour_codes_and_fits_the_shell(kit):
    as_in_idle = """
import io, runpy, sys
class Shell(io.StringIO):
    __module__ = "idlelib.run"
    def isatty(self): return True
sys.stdout = Shell()
runpy.run_path("check.py", run_name="__main__")
print(sys.stdout.getvalue(), file=sys.__stdout__)
"""
    kit.write(at_step(4))
    said = run("-c", as_in_idle, python=kit.python, cwd=kit.folder).stdout
    assert "What should follow" in said
    assert "\x1b" not in said
    assert max(map(len, said.splitlines())) <= 80


@pytest.mark.parametrize("game", ["minesweeper", "noughts", "swaps"])
def test_another_game_is_told_that_a_person_marks_it(kit, game):
    said = kit.check((GAMES / f"other_games/{game}.py").read_text("utf-8"))
    assert "If your instructor has approved another game" in said
    assert not re.search(r"0 of|failed|Next:", said)


@pytest.mark.parametrize("script", ["play.py", "check.py"])
def test_with_no_file_named_it_finds_theirs_or_asks(kit, tmp_path, script):
    def chosen(typed=""):
        done = kit.run(script, typed=typed, cwd=tmp_path)
        return re.findall(r"(?:Running|Checking) (.*?),", done.stdout), done

    found, done = chosen("\n")
    assert (found, done.stderr) == ([], "No file was chosen.\n")
    assert "python new.py" in done.stdout
    (far := tmp_path / "far away.py").write_text("x = 1")
    assert chosen(f'"{far}"\n')[0] == ["far away.py"]
    kit.write("x = 1", "mine.py")
    assert chosen()[0] == ["mine.py"]
    kit.write("x = 1")
    os.utime(kit.folder / "mine.py", (1e9, 1e9))
    assert (chosen("\n")[0], chosen("7\n2\n")[0]) == ([FILE], ["mine.py"])
    assert "Nobody answered" in chosen()[1].stderr


def test_a_command_taken_out_of_the_kit_says_so(kit):
    shutil.rmtree(kit.folder / "support")
    assert "Unzip the whole kit" in kit.run("check.py").stdout


def test_a_file_named_like_pythons_own_does_not_break_the_check(kit):
    kit.write("raise SystemExit('the wrong one')", "string.py")
    kit.write(at_step(8))
    assert "8 of the 8" in kit.run("check.py", FILE).stdout


@pytest.mark.parametrize("source", [at_step(8), PLAIN_BOARD], ids=["the guide's", "other counts"])
def test_the_worked_examples_pass_on_right_functions_with_pytest_or_without(kit, source):
    kit.write(source)
    assert kit.run("test_my_game.py").stdout.count("passed ") == 8
    done = run("-m", "pytest", "-q", "-p", "no:cacheprovider", cwd=kit.folder)
    assert "8 passed" in done.stdout


def test_the_worked_examples_tell_a_wrong_function_from_an_unwritten_one(kit):
    kit.write(at_step(4).replace("if col > 0:", "if True:"))
    said = kit.run("test_my_game.py").stdout
    assert re.search("FAILED +test_has_identical_neighbor\n.*\n.*opposite edges", said)
    assert "The board was then [[1, 2, 1], " in said
    assert re.search("to do +test_gravity", said)


def test_the_worked_examples_explain_a_game_that_starts_by_itself(kit):
    kit.write(at_step(8) + "main()\n", "game_v1.0.py")
    assert "Your game starts by itself" in kit.run("test_my_game.py").stderr


@pytest.mark.parametrize(
    ("right", "slip", "error", "hint"),
    [
        ('int(input("How many rows? "))', "input()", "height must be numeric", "Use int()"),
        ("while score < target:", "while score < target", "SyntaxError", "Check the colons"),
        ("def main():", "def main():\n    print_board([])", "NotImplementedError", "not written"),
        ("def main():", "def main():\n    int(input())", "ValueError", "No hint this time"),
    ],
)
def test_after_a_crash_the_hint_follows_the_traceback(kit, right, slip, error, hint):
    kit.write(at_step(8).replace(right, slip))
    done = kit.run("play.py", typed="five\n6\n500\n")
    assert done.returncode == 1
    assert re.search(f"(?s){error}.*{re.escape(hint)}", done.stderr), done.stderr
    assert "support" not in done.stderr


def test_it_overwrites_an_earlier_kit_and_no_other_zip(kit_zip, tmp_path):
    again = shutil.copy(kit_zip, tmp_path / "again.zip")
    assert run("-m", "gumdrop.grade", "--make-kit", again).returncode == 0
    with zipfile.ZipFile(download := tmp_path / "download.zip", "w") as archive:
        archive.writestr("game.py", "x = 1")
    before = download.read_bytes()
    done = run("-m", "gumdrop.grade", "--make-kit", download)
    assert (done.returncode, download.read_bytes()) == (2, before)
    assert "is no kit" in done.stderr


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["kit.txt"], "should end in .zip"),
        (["kit.zip", "game.py"], "takes no PATH"),
        (["kit.zip", "--rubric", "absent.ini"], "no file called absent.ini"),
        (["kit.zip", "--library", "absent"], "absent is no folder"),
    ],
)
def test_a_wrong_call_makes_nothing(tmp_path, words, cause):
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    done = run("-m", "gumdrop.grade", "--make-kit", *words, cwd=tmp_path, env=environment)
    assert (done.returncode, cause in done.stderr) == (2, True)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform != "linux", reason="it prints the page with Debian's Chromium")
def test_the_handout_prints_on_one_page(kit_under, tmp_path):
    if not shutil.which("chromium"):
        missing("This needs: sudo apt install chromium")
    lines = "header = 4\nthree functions = 4\ncomments = 4\ndesign"
    (rubric := tmp_path / "rubric.ini").write_text(RUBRIC.replace("design", lines))
    page = kit_under("--rubric", rubric).folder / "handout.html"
    flags = ["--headless", "--no-sandbox", f"--user-data-dir={tmp_path / 'browser'}"]
    run(*flags, f"--print-to-pdf={tmp_path / 'page.pdf'}", page.as_uri(), python="chromium")
    assert re.findall(rb"/Count (\d+)", (tmp_path / "page.pdf").read_bytes())[0] == b"1"
