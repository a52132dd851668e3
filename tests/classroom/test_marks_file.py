"""Nothing that the instructor writes in marks.csv is lost."""

import shutil
from pathlib import Path

import pytest

from tests.classroom.classes import FAILS_R4, RIGHT, UNSURE_R7, as_told, moodle, rows_of, saved
from tests.helpers import ROOT
from tests.marking.games.variants import submitted

CLASS = moodle({"Zoë_1": UNSURE_R7, "李明_2": FAILS_R4, "007_3": FAILS_R4, "=Bo_4": RIGHT})
COMMENT = '- Très bien; "nice", really\nSee me'
EDITED = {"Zoë": 77.5, "李明": 80, "007": 70, "=Bo": 65}


@pytest.fixture
def edited(course):
    course.grade(CLASS)
    course.edit("Zoë", R7="7.5", comment=COMMENT)
    course.edit("李明", R4=" Pass ")
    course.edit("'=Bo", points="65")
    return course


def as_excel_leaves(rows, decimal="."):
    bare = [[cell.removeprefix("'").lstrip("0") for cell in row] for row in rows]
    return [[cell.replace("7.5", f"7{decimal}5") for cell in row] for row in bare]


SAVES = {
    "as it was": saved,
    "semicolons": lambda rows: saved(as_excel_leaves(rows, ","), ";", "cp1252"),
    "unicode text": lambda rows: saved(as_excel_leaves(rows), "\t", "utf-16"),
    "old mac": lambda rows: saved(rows, ",", "mac_roman"),
    "sorted": lambda rows: saved([rows[0], *reversed(rows[1:])]),
    "columns moved": lambda rows: saved([row[::-1] for row in rows]),
    "title and gaps": lambda rows: saved([["Lab 4"], [], rows[0], [""] * 16, *rows[1:], []]),
    "stamps deleted": lambda rows: saved([r[:-1] for r in as_excel_leaves(rows)], ",", "cp1252"),
    "rows as single cells": lambda rows: saved(
        [[saved([row]).decode("utf-8-sig").strip()] if n else row for n, row in enumerate(rows)]
    ),
}


@pytest.mark.parametrize("how", SAVES)
def test_edits_outlast_reruns_however_excel_saved(edited, how):
    edited.marks.write_bytes(SAVES[how](edited.sheet()))
    for _ in range(2):
        assert edited.grade(CLASS)[0] == 1
        assert edited.points() == EDITED
        assert edited.results()["Zoë"]["comment"] == COMMENT


def test_the_sheet_stays_in_the_form_that_this_excel_opens(edited):
    edited.marks.write_bytes(SAVES["semicolons"](edited.sheet()))
    edited.grade(CLASS)
    rows = {row[0]: row for row in rows_of(edited.marks.read_bytes(), ";")}
    assert (rows["Zoë"][11], set(rows)) == ("77,5", {"student", "007", "'=Bo", "Zoë", "李明"})
    assert rows["Zoë"][13].startswith("'-")


def test_a_new_sheet_has_semicolons_where_the_decimal_is_a_comma(course, monkeypatch):
    monkeypatch.setattr("locale.localeconv", lambda: {"decimal_point": ","})
    course.grade(CLASS)
    assert course.marks.read_bytes().startswith(b"\xef\xbb\xbfstudent;id;")


def test_added_columns_rows_and_order_are_kept(edited):
    headings, *rows = edited.sheet()
    rows = [[row[0], f"day {row[1]}", *row[1:]] for row in reversed(rows)]
    rows += [["Average", "", "", "", *[""] * 8, "73"], ["Partner", "", "9", "", *[""] * 8, "60"]]
    edited.marks.write_bytes(saved([[headings[0], "late", *headings[1:]], *rows]))
    for _ in range(2):
        edited.grade({**CLASS, **moodle({"Al_5": RIGHT})})
        assert [row[:2] for row in edited.sheet()[1:]] == [row[:2] for row in rows] + [["Al", ""]]
        assert edited.points() == {**EDITED, "Partner": 60, "Al": 80}


@pytest.mark.parametrize("typed", ["10", "10.0", "100%"])
def test_full_points_typed_by_hand_are_a_pass(course, typed):
    files = moodle({"Ann_1": FAILS_R4})
    course.grade(files)
    course.edit("Ann", R4=typed)
    assert course.grade(files)[0] == 0
    assert course.results()["Ann"]["requirements"]["R4"] == "passed"


def test_a_copied_row_serves_a_partner(edited):
    rows = edited.sheet()
    edited.marks.write_bytes(saved([*rows, ["Partner", "9", *rows[-1][2:]]]))
    edited.grade(CLASS)
    assert edited.points() == {**EDITED, "Partner": 80}


def test_a_rerun_on_part_of_the_class_keeps_the_rest_in_every_file(edited):
    status, out = edited.grade(moodle({"007_3": RIGHT}))
    assert (status, "keep 3 from earlier" in out) == (0, True)
    assert edited.points() == {**EDITED, "007": 80}
    assert len(edited.feedback()) == 4
    assert "Très bien" in (edited.out / "report.html").read_text("utf-8")


@pytest.mark.parametrize("name", ["marks.csv", "verdicts.json"])
@pytest.mark.parametrize("is_emptied", [False, True])
def test_deleting_a_file_loses_nothing(edited, name, is_emptied):
    edited.marks.write_bytes(saved([[*row, f"mine {n}"] for n, row in enumerate(edited.sheet())]))
    edited.run()
    before = edited.sheet()
    (edited.out / name).write_bytes(b"") if is_emptied else (edited.out / name).unlink()
    edited.run()
    assert (edited.points(), edited.sheet()) == (EDITED, before)


def test_a_deleted_row_comes_back(edited):
    edited.run()
    edited.marks.write_bytes(saved(edited.sheet()[:-2]))
    edited.run()
    assert (edited.points(), len(edited.sheet())) == (EDITED, 5)


def test_an_override_outlasts_the_grader_agreeing_for_a_while(edited, monkeypatch):
    def all_right(submission, *_):
        return as_told(submitted(f"# {RIGHT}"))

    for play in all_right, as_told:
        monkeypatch.setattr("gumdrop.classroom.record.results.play", play)
        edited.run("--play-all")
    assert edited.points()["李明"] == 80
    edited.edit("李明", R4="")
    edited.edit("'=Bo", points="")
    edited.grade(CLASS)
    assert (edited.points()["李明"], edited.points()["=Bo"]) == (70, 80)


def test_a_sheet_that_was_opened_earlier_erases_nothing(course):
    course.grade(CLASS)
    opened = course.marks.read_bytes()
    course.review().tab("Zoë").set("R7", "7.5").set("comment", "From the page")
    course.run()
    for column, text, points in ("R1", "failed", 67.5), ("R2", "failed", 57.5):
        course.marks.write_bytes(opened)
        course.edit("Zoë", **{column: text})
        opened = course.marks.read_bytes()
        course.run()
        assert (course.points()["Zoë"], course.row("Zoë")["comment"]) == (points, "From the page")


def test_an_edit_that_is_saved_again_does_not_undo_a_later_one(course):
    course.grade(CLASS)
    course.edit("Zoë", R7="3")
    opened = course.marks.read_bytes()
    course.review().tab("Zoë").set("R7", "5")
    course.run()
    course.marks.write_bytes(opened)
    course.run()
    assert course.points()["Zoë"] == 75


@pytest.mark.parametrize("settle_in_the_sheet", [False, True])
@pytest.mark.parametrize(("choice", "text", "points"), [("0", "5", 75), ("1", "3", 73)])
def test_a_clash_holds_the_grade_and_shows_both(course, settle_in_the_sheet, choice, text, points):
    course.grade(CLASS)
    course.review("Pat").tab("Zoë").set("R7", "5")
    course.edit("Zoë", R7="3")
    out = course.run("--marker", "Sam")[1]
    assert '"5" (Pat, in the review) or "3" (Sam, in marks.csv)' in out
    assert (course.points()["Zoë"], course.row("Zoë")["R7"]) == (None, "WHICH? 5 OR 3")
    if settle_in_the_sheet:
        course.edit("Zoë", R7=text)
    else:
        course.review().tab("Zoë").press("answer", choice=choice)
    course.run()
    assert course.points()["Zoë"] == points


def test_a_cell_changed_back_in_a_sheet_that_stayed_open_is_asked_about(course):
    """It may as well be an older copy, from before the cell was changed at all."""
    course.grade(CLASS)
    opened = course.marks.read_bytes()
    course.edit("007", R1="failed")
    course.run()
    course.marks.write_bytes(opened)  # untouched, so it says nothing
    course.run()
    assert course.points()["007"] == 60
    course.marks.write_bytes(opened)
    course.edit("李明", R1="failed")
    assert "or the grader's passed" in course.run()[1]
    assert (course.points()["007"], course.points()["李明"]) == (None, 60)


def test_a_stale_sheet_with_no_stamps_erases_nothing(course):
    course.grade(CLASS)
    opened = [row[:-1] for row in course.sheet()]
    course.review().tab("007").set("R4", "5")
    course.run()
    course.marks.write_bytes(saved(opened))
    course.edit("007", R1="9")  # its points are now neither the last ones nor its sum
    assert "Two edits of R4 clash" in course.run()[1]
    course.review().tab("007").press("answer", choice="0")
    course.run()
    assert course.points()["007"] == 74


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_letters_that_an_encoding_loses_are_no_edit(course, encoding):
    course.grade(CLASS)
    course.review().tab("007").set("comment", "很好, très bien")
    course.run()
    course.marks.write_bytes(saved(course.sheet(), ",", encoding))
    course.run()
    assert course.results()["007"]["comment"] == "很好, très bien"


@pytest.mark.parametrize(
    ("encoding", "old", "new"), [("gbk", "很好", "再看"), ("cp1251", "Да", "Ещё")]
)
def test_an_edit_in_the_instructors_own_code_page_counts(course, encoding, old, new):
    course.grade(moodle({"Ann_1": RIGHT, "Bo_2": RIGHT}))
    for name in "Ann", "Bo":
        course.review().tab(name).set("comment", old)
    course.run()
    course.edit("Bo", comment=new)
    course.marks.write_bytes(saved(course.sheet(), ",", encoding))
    course.run()
    assert [each["comment"] for each in course.results().values()] == [old, new]


def test_another_classs_sheet_is_refused(course):
    course.grade(CLASS, "--out", "other")
    course.grade(CLASS)
    shutil.copy("other/marks.csv", course.marks)
    status, out = course.run()
    assert (status, "another class's" in out) == (2, True)


def test_an_older_sheet_put_back_holds_no_false_edits(course):
    course.grade(CLASS)
    older = course.marks.read_bytes()
    mended = moodle({"007_3": RIGHT})
    course.grade(mended)
    course.marks.write_bytes(older)
    course.grade(mended)
    assert course.points()["007"] == 80


def test_an_edit_saved_during_the_run_counts(edited, monkeypatch):
    def play_while_editing(submission, *_):
        if submission.student == "007":  # the others play at the same time, and must not save too
            edited.edit("007", R4="50%")
        return as_told(submission)

    monkeypatch.setattr("gumdrop.classroom.record.results.play", play_while_editing)
    edited.grade(moodle({"007_3": FAILS_R4}), "--play-all")
    assert edited.points()["007"] == 75


def sorted_in_part(rows):
    rows[1][-1], rows[2][-1] = rows[2][-1], rows[1][-1]
    return saved(rows)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda rows: saved(rows).replace(b"7.5", b"07. Mai"), 'row 4: R7 holds "07. Mai"'),
        (lambda rows: saved(rows).replace(b"7.5", b"75"), "from 0 to 10"),
        (lambda rows: saved(rows).replace(b",65,", b",lots,"), 'points holds "lots"'),
        (
            lambda rows: saved([*rows[:-1], [*rows[-1][:14], "late", *rows[-1][15:]]]),
            'holds "late"',
        ),
        (lambda rows: saved(rows).replace(b",R4,", b",Clicks,"), "no column called R4"),
        (lambda rows: saved(rows).replace(b"v3/", b"v4/"), "newer"),
        (lambda rows: saved(rows) + b'"open', "quotation mark"),
        (lambda rows: b"PK\3\4 a workbook", "save it as CSV"),
        (lambda rows: saved([*rows, [*rows[1][:3], "failed", *rows[1][4:]]]), "different row"),
        (sorted_in_part, "only some columns are sorted"),
    ],
)
def test_what_cannot_be_understood_stops_the_run_and_is_left_alone(edited, spoil, words):
    content = spoil(edited.sheet())
    edited.marks.write_bytes(content)
    status, out = edited.grade(CLASS)
    assert (status, edited.marks.read_bytes()) == (2, content)
    assert words in out


def test_a_sheet_that_excel_holds_open_is_read_each_time_and_left_alone(edited, monkeypatch):
    real_open = Path.open

    def as_on_windows(path, mode="r", *more, **named):
        if path.name == "marks.csv" and mode == "ab":
            raise PermissionError(13, "Permission denied")
        return real_open(path, mode, *more, **named)

    monkeypatch.setattr(Path, "open", as_on_windows)
    for text, points in ("failed", 60), ("2", 62), ("passed", 70):
        edited.edit("007", R1=text)
        before = edited.marks.read_bytes()
        assert "marks.csv is locked" in edited.run()[1]
        assert (edited.points(), edited.marks.read_bytes()) == ({**EDITED, "007": points}, before)


def test_text_in_the_graders_columns_is_shown_and_no_copies_are_kept(edited):
    edited.edit("007", file="my own note")
    for name in "report.html", "feedback.zip":
        (edited.out / name).write_text("changed")
    assert '007 (3), file: "my own note"' in edited.grade(CLASS)[1]
    assert sorted(path.name for path in edited.out.iterdir()) == [
        "feedback.zip",
        "marks.csv",
        "played",
        "record.sqlite3",
        "report.html",
        "verdicts.json",
    ]


@pytest.mark.parametrize(("column", "points"), [("adjust by", 1070), ("points", 1000)])
def test_an_unlikely_number_is_asked_about(edited, column, points):
    edited.edit("007", **{column: "1000"})
    assert f'Is "1000" meant for {column}?' in edited.run()[1]
    assert edited.points()["007"] is None
    edited.edit("007", **{column: "1000"})
    edited.run()
    assert edited.points()["007"] == points


def test_version_1_of_the_folder_opens(course):
    shutil.copytree(ROOT / "tests" / "data" / "v1" / "graded", course.out)
    course.grade(moodle({"Al_5": RIGHT}), "--same-assignment")
    assert course.points() == {**EDITED, "Al": 80}
    assert "<svg" in course.feedback()["007_3_assignsubmission_file/feedback.html"]


@pytest.mark.parametrize(
    ("typed", "points"), [("-5", 65), ("+2,5", 72.5), ("-10%", 62), ("'-1", 69), ("-100%", 0)]
)
def test_an_adjustment_moves_the_points_once(edited, typed, points):
    edited.edit("007", **{"adjust by": typed})
    for _ in range(2):
        edited.grade(CLASS)
        assert edited.points()["007"] == points
    edited.edit("007", **{"adjust by": ""})
    edited.grade(CLASS)
    assert edited.points()["007"] == 70


@pytest.mark.parametrize(
    "cells",
    [{"R4": "9.999"}, {"R4": "99.99%"}, {"points": "79.999"}, {"R4": "10", "adjust by": "-0.001"}],
)
def test_rounding_never_makes_full_marks_of_less(edited, cells):
    edited.edit("007", **cells)
    for _ in range(2):
        edited.grade(CLASS)
        assert edited.points()["007"] == 79.99
