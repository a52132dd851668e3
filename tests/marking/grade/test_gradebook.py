from pathlib import Path

import pytest

from tests.marking.grade.classes import FAILS_R4, RIGHT, UNSURE_R7, moodle, rows_of, saved

ENGLISH = "Identifier|Full name|Status|Grade|Maximum Grade|Last modified (grade)|Feedback comments"
GERMAN = "ID|Vollständiger Name|Status|Bewertung|Bestwertung|Zuletzt geändert (Bewertung)|Feedback"
CANVAS = [
    ["Student", "ID", "SIS User ID", "Section", "Quiz (70)", "Lab 4 (71)", "Current Score"],
    ["", "", "", "", "", "Manual Posting", ""],
    ["    Points Possible", "", "", "", "10.00", "25.00", "(read only)"],
    ["Lee, Ann", "11", "007", "A", "9.50", "", "95.00"],
    ["Müller, Zoë", "12", "008", "A", "8.00", "3.00", "80.00"],
]


def worksheet(people, headings=ENGLISH, word="Participant ", maximum="50.00"):
    rows = [
        [f"{word}{n}", name, "Done", grade, maximum, "-", "=old\nnote"] for n, name, grade in people
    ]
    return [headings.split("|"), *rows]


@pytest.fixture
def fill(course):
    def run(files, rows, *flags, delimiter=",", encoding="utf-8-sig"):
        Path("book.csv").write_bytes(saved(rows, delimiter, encoding))
        _, out = course.grade(files, "--gradebook", "book.csv", *flags)
        upload = course.out / "upload.csv"
        return upload.exists() and rows_of(upload.read_bytes(), delimiter), out

    return run


@pytest.mark.parametrize(
    ("wording", "saving", "grade"),
    [
        ((), {}, "43.75"),
        ((GERMAN, "Teilnehmer/in", "50,00"), {}, "43,75"),
        ((GERMAN, "Teilnehmer/in", "50,00"), {"delimiter": ";", "encoding": "cp1252"}, "43,75"),
    ],
)
def test_only_the_grades_of_a_worksheet_change(fill, wording, saving, grade):
    files = moodle({"Ann_1": RIGHT, "Zoë_2": FAILS_R4, "Cy_3": UNSURE_R7, "Stranger_9": RIGHT})
    people = [(1, "Ann", "20"), (2, "Zoë", ""), (3, "Cy", ""), (4, "Di", ""), (5, "Ed", "7")]
    rows, out = fill(files, worksheet(people, *wording), **saving)
    assert rows == worksheet([(1, "Ann", "50"), (2, "Zoë", grade), *people[2:]], *wording)
    for listed in "Cy: R7", "Stranger (9)", "  Di\n", "Ed (keeps 7)", "Ann: 20 to 50":
        assert listed in out


def test_weights_and_settled_verdicts_reach_the_upload(course, fill):
    files, book = moodle({"Cy_3": UNSURE_R7}), worksheet([(3, "Cy", "")])
    fill(files, book)
    course.edit("Cy", R7="failed")
    assert fill(files, book, "--points", "R7=30")[0][1][3] == "35"
    out = course.grade(files)[1]
    assert "--points R7=30" in out
    assert "upload.csv is from an earlier run" in out


@pytest.mark.parametrize("heading", ["Group", "Kelompok"])
def test_a_groups_grade_goes_to_its_members_and_not_to_whoever_has_its_number(fill, heading):
    book = worksheet([(1, "Ann", ""), (2, "Bo", ""), (5, "Cy", ""), (6, "Di", "")])
    for row, group in zip(book, [heading, "Team A", "Team A", "B", "Default group"], strict=True):
        row.insert(3, group)
    files = moodle({"Team A_5": RIGHT, "Default group": FAILS_R4, "Gone_2": FAILS_R4})
    rows, out = fill(files, book)
    assert [row[4] for row in rows[1:]] == ["50", "50", "", "43.75"]
    assert "Gone (2)" in out


def test_canvas(fill):
    files = {
        "leeann_LATE_11_500_game.py": f"# {FAILS_R4}",
        "mullerzoe_12_501_a.py": f"# {UNSURE_R7}",
    }
    rows, out = fill(files, CANVAS)
    assert (rows, "--assignment" in out, "Lab 4 (71)" in out) == (False, True, True)
    expected = [list(row) for row in CANVAS]
    expected[3][5] = "21.88"
    for title in "lab 4", "71":
        assert fill(files, CANVAS, "--assignment", title)[0] == expected
    rows, out = fill(files, [[*row[:4], row[5]] for row in CANVAS[:1] + CANVAS[3:]])
    assert (rows[1][4], "Not scaled" in out) == ("70", True)


def test_files_without_an_id_match_by_name_or_by_an_id_typed_in(course, fill):
    files = {"game_muller_zoe.py": f"# {RIGHT}", "mine.py": f"# {FAILS_R4}"}
    rows, out = fill(files, CANVAS, "--assignment", "71")
    assert ([row[5] for row in rows[3:]], "Matched by name" in out) == (["", "25"], True)
    course.edit("mine", id="011.0")
    assert fill(files, CANVAS, "--assignment", "71")[0][3][5] == "21.88"


def test_two_submissions_for_one_row_fill_in_neither(fill):
    files = {"game_lee_ann.py": f"# {RIGHT}", "ann_lee.py": f"# {FAILS_R4}"}
    rows, out = fill(files, CANVAS, "--assignment", "71")
    assert (rows, "more than one submission" in out) == (CANVAS, True)


def test_one_sites_numbers_mean_nothing_to_the_other(fill):
    assert fill(moodle({"Bo_11": RIGHT}), CANVAS, "--assignment", "71")[0] == CANVAS


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([], "neither"),
        ([["a", "b", "c"], ["1", "2", "3"]], "neither"),
        (
            worksheet([(1, "Ann", "")], ENGLISH.replace("Maximum Grade", "Scale"), maximum="A\nB"),
            "scale",
        ),
        ([[*row[:4], row[5].replace("25", "0")] for row in CANVAS], "worth 0 points"),
        ([row[:4] for row in CANVAS], "no assignment"),
    ],
)
def test_a_sheet_that_cannot_be_filled_is_refused(fill, rows, words):
    upload, out = fill(moodle({"Ann_1": RIGHT}), rows)
    assert not upload
    assert words in out
