"""Nothing that the instructor writes in marks.csv is lost."""

import shutil
from pathlib import Path

import pytest

from tests.classroom.classes import FAILS_R4, RIGHT, UNSURE_R7, as_told, moodle, rows_of, saved
from tests.helpers import ROOT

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


@pytest.mark.parametrize("content", [None, "{"])
def test_marks_outlast_the_loss_of_verdicts_json(edited, content):
    path = edited.out / "verdicts.json"
    path.write_text(content) if content else path.unlink()
    for _ in range(2):
        edited.grade(moodle({"007_3": FAILS_R4}))
        assert edited.points() == EDITED
    assert edited.grade(CLASS)[1].count("has changed") == 0
    assert edited.points() == EDITED


def test_a_deleted_row_starts_afresh_or_stays_away(edited):
    edited.marks.write_bytes(saved(edited.sheet()[:-2]))
    edited.grade(moodle({"李明_2": FAILS_R4}))
    assert edited.points() == {"007": 70, "=Bo": 65, "李明": 70}


def test_an_override_outlasts_the_grader_agreeing_for_a_while(edited):
    edited.grade(moodle({"李明_2": RIGHT}))
    edited.grade(CLASS)
    assert edited.points()["李明"] == 80
    edited.edit("李明", R4="")
    edited.edit("'=Bo", points="")
    edited.grade(CLASS)
    assert (edited.points()["李明"], edited.points()["=Bo"]) == (70, 80)


def test_an_older_sheet_put_back_holds_no_false_edits(course):
    course.grade(CLASS)
    older = course.marks.read_bytes()
    mended = moodle({"007_3": RIGHT})
    course.grade(mended)
    course.marks.write_bytes(older)
    course.grade(mended)
    assert course.points()["007"] == 80


def test_a_resubmitted_game_keeps_its_edits_and_a_warning_until_that_is_deleted(edited):
    again = moodle({"Zoë_1": RIGHT})
    for _ in range(2):
        assert "Zoë (1): the game has changed" in edited.grade(again)[1]
        assert edited.points() == EDITED
    edited.edit("Zoë", **{"grader's notes": ""})
    assert "the game has changed" not in edited.grade(again)[1]


def test_an_edit_saved_during_the_run_counts(edited, monkeypatch):
    def play_while_editing(submission, *_):
        edited.edit("007", R4="50%")
        return as_told(submission)

    monkeypatch.setattr("gumdrop.classroom.record.player.play", play_while_editing)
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
        (lambda rows: saved(rows).replace(b"v2/", b"v3/"), "newer"),
        (lambda rows: saved(rows) + b'"open', "quotation mark"),
        (lambda rows: b"PK\3\4 a workbook", "save it as CSV"),
        (lambda rows: saved([*rows, [*rows[1][:3], "failed", *rows[1][4:]]]), "different row"),
        (lambda rows: b"", "earlier copy"),
        (sorted_in_part, "only some columns are sorted"),
    ],
)
def test_what_cannot_be_understood_stops_the_run_and_is_left_alone(edited, spoil, words):
    content = spoil(edited.sheet())
    edited.marks.write_bytes(content)
    status, out = edited.grade(CLASS)
    assert (status, edited.marks.read_bytes()) == (2, content)
    assert words in out


def test_a_locked_sheet_is_found_before_any_game_is_played(edited, monkeypatch):
    real_open, before = Path.open, edited.marks.read_bytes()

    def as_on_windows(path, mode="r", *more, **named):
        if path.name == "marks.csv" and "r" not in mode:
            raise PermissionError(13, "Permission denied")
        return real_open(path, mode, *more, **named)

    monkeypatch.setattr(Path, "open", as_on_windows)
    status, out = edited.grade(CLASS)
    assert (status, edited.marks.read_bytes()) == (2, before)
    assert "open in Excel" in out
    assert "R1" not in out


def test_the_edited_sheet_is_also_kept_as_it_was(edited):
    edited.edit("007", file="my own note")
    before = edited.marks.read_bytes()
    assert "marks.earlier-1.csv" in edited.grade(CLASS)[1]
    assert (edited.out / "marks.earlier-1.csv").read_bytes() == before
    assert "earlier" not in edited.grade(CLASS)[1]


def test_version_1_of_the_folder_opens(course):
    shutil.copytree(ROOT / "tests" / "data" / "v1" / "graded", course.out)
    course.grade(moodle({"Al_5": RIGHT}))
    assert course.points() == {**EDITED, "Al": 80}
    assert "<svg" in course.feedback()["007_3_assignsubmission_file/feedback.html"]


@pytest.mark.parametrize(
    ("typed", "points"), [("-5", 65), ("+2,5", 72.5), ("-10%", 62), ("'-1", 69), ("-500", 0)]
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


@pytest.mark.parametrize("stand_in", ["Participant", "Teilnehmerin"])
def test_revealing_names_keeps_one_row_each_with_its_edits(course, stand_in):
    blind = {f"{stand_in}_{n}_assignsubmission_file/game.py": f"# {UNSURE_R7}" for n in (1, 2)}
    course.grade({**blind, f"{stand_in}_3_assignsubmission_file/game.pdf": ""})
    rows = course.sheet()
    for row, points in zip(rows[1:], ["1", "2", "3"], strict=True):
        row[rows[0].index("points")] = points
    course.marks.write_bytes(saved(rows))
    revealed = {
        "Ann_1_assignsubmission_file/game.py": f"# {UNSURE_R7}",
        "Bo_2_assignsubmission_file/game.py": f"# {UNSURE_R7} handed in again",
        "Cy_3_assignsubmission_file/game.pdf": "",
    }
    for _ in range(2):
        out = course.grade(revealed)[1]
        assert course.points() == {"Ann": 1, "Bo": 2, "Cy": 3}
        assert (len(course.sheet()), out.count("has changed")) == (4, 1)


def test_revealing_names_on_canvas_goes_by_the_files_number(course):
    course.grade({"anon_aB3xZ_506_game.py": f"# {UNSURE_R7}"})
    course.edit("anon", R7="4")
    course.grade({"leeann_11_506_game.py": f"# {UNSURE_R7}"})
    assert course.points() == {"leeann": 74}


def test_a_number_alone_does_not_hand_edits_to_someone_else(edited):
    edited.grade(moodle({"Team A_1": RIGHT}))
    assert edited.points() == {**EDITED, "Team A": 80}
