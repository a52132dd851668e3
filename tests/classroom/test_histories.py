"""Seeded histories of all that can happen to a class, beside a plain model of its grades."""

import os
import random
import re
import shutil
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import pytest

from tests.classroom.classes import (
    FAILS_R4,
    RIGHT,
    UNSURE_R7,
    canvas_book,
    moodle,
    rows_of,
    saved,
    worksheet,
)
from tests.classroom.dying import KILLED
from tests.helpers import ROOT, run

PEOPLE = {1: "ann", 2: "bo", 3: "cy"}
STEPS = 40
MAXIMUM = 25
TYPED = {
    "R1": ["failed", "50%", "2.5"],
    "R4": ["passed", "failed", "50%", "20%"],
    "R7": ["passed", "failed", "7.5"],
    "adjust by": ["-10%", "-5", "2"],
    "comment": ["Good", "See me", "=Très bien"],
}


def killed(before_write, *words):
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    done = run("-m", "tests.classroom.dying", before_write, *words, cwd=Path(), env=environment)
    assert done.returncode in (KILLED, 0, 1), done.stderr
    return done.returncode == KILLED


def check_that_the_files_are_of_one_run(course):
    """Only if all three are there may upload.csv be, and those that are there must agree."""
    names = ["report.html", "feedback.zip", "upload.csv"]
    there = [name for name in names if (course.out / name).exists()]
    assert there == names[: len(there)]
    if "feedback.zip" in there:
        report = (course.out / "report.html").read_text("utf-8")
        totals = re.findall(r'class="score">([\d.]+) / ([\d.]+)', report)
        for text in course.feedback().values():
            (total,) = re.findall(r"(?:<b>|# )([\d.]+) (?:/|of) ([\d.]+)(?:</b>| points)", text)
            assert total in totals
    if "upload.csv" in there:
        for number, grade in course.grades().items():
            (text,) = [text for name, text in course.feedback().items() if f"_{number}_" in name]
            assert f"{grade} / {MAXIMUM}" in text


@dataclass(frozen=True)
class File:
    number: int
    verdicts: str


class Model:
    def __init__(self):
        self.r4 = 10
        self.files = {}  # by student
        self.decided = {}  # by student and column: the text, and the file that it was about
        self.asked = {}  # the same, for the other side of a clash
        self.edits = {}  # how many there have been of each cell

    def edit(self, cell, text, file, edits_seen):
        if edits_seen == self.edits.get(cell, 0):
            self.decide(cell, text, file)
        else:
            self.asked[cell] = text, file
            self.edits[cell] += 1

    def decide(self, cell, text, file):
        self.decided[cell] = text, file
        self.asked.pop(cell, None)
        self.edits[cell] = self.edits.get(cell, 0) + 1

    def text(self, student, column):
        return self.decided.get((student, column), ("", None))[0]

    def outdated(self, student):
        cells = [(student, column) for column in TYPED if self.text(student, column)]
        return [cell for cell in cells if self.decided[cell][1] != self.files[student]]

    def total(self, student):
        if self.outdated(student) or any(each == student for each, _ in self.asked):
            return None
        total = self.points(self.text(student, "adjust by") or "0", 70 + self.r4)
        for number, found in enumerate(self.files[student].verdicts, start=1):
            text = self.text(student, f"R{number}") or {"P": "passed", "F": "failed"}.get(found)
            if text is None:
                return None
            total += self.points(text, self.r4 if number == 4 else 10)
        return round(total, 2)

    def points(self, text, worth):
        text = {"passed": "100%", "failed": "0"}.get(text, text)
        return float(text[:-1]) * worth / 100 if text.endswith("%") else float(text)

    def grade(self, student):
        total = self.total(student)
        return None if total is None else total / (70 + self.r4) * MAXIMUM


class Term:
    """Does each thing to the real folder and to the model."""

    def __init__(self, course, chance, site):
        self.course, self.chance, self.site, self.model = course, chance, site, Model()
        self.numbers, self.downloads = count(500), []
        self.on_the_site, self.set_by_hand = {}, set()
        self.review = self.sheet = self.tab = None
        self.model.files = {student: self.new_file() for student in PEOPLE}
        self.downloads.append(dict(self.model.files))
        self.give(self.downloads[0], "--gradebook", self.gradebook())
        self.review = course.review()

    def new_file(self):
        return File(next(self.numbers), self.chance.choice([RIGHT, FAILS_R4, UNSURE_R7]))

    def named(self, files, first_id=0):
        if self.site == "canvas":
            return {
                f"{PEOPLE[n]}_{n}_{file.number}_game.py": f"# {file.verdicts} {file.number}"
                for n, file in files.items()
            }
        names = {n: f"{PEOPLE[n]}_{first_id + n}" for n in files}
        return moodle({names[n]: f"{file.verdicts} {file.number}" for n, file in files.items()})

    def gradebook(self):
        book = canvas_book(PEOPLE, self.on_the_site)
        if self.site == "moodle":
            book = worksheet(PEOPLE, grades=self.on_the_site, maximum=f"{MAXIMUM}.00")
        Path("book.csv").write_bytes(saved(book))
        return "book.csv"

    def run(self, *words):
        """Every flag that is not given here is forgotten. One run in five is killed at first."""
        if self.chance.random() < 0.2 and self.review:
            killed(self.chance.randint(1, 22), *words)
            check_that_the_files_are_of_one_run(self.course)
        status, out = self.course.run(*words)
        assert status != 2, out
        self.check()

    def give(self, files, *flags):
        self.run(self.course.download(self.named(files)), *flags)

    def check(self):
        course, model = self.course, self.model
        assert course.points() == {name: model.total(n) for n, name in PEOPLE.items()}
        for student, grade in course.grades().items():
            assert float(grade) == pytest.approx(self.expected(student), abs=0.011)
        for (student, column), (text, _) in [*model.decided.items(), *model.asked.items()]:
            assert text in course.row(PEOPLE[student])[column]
        check_that_the_files_are_of_one_run(course)
        if self.review:  # one that has kept up edit by edit agrees with one that reads it afresh
            kept_up, fresh = self.review.screen("finish"), course.review().screen("finish")
            assert sorted(kept_up.words.split()) == sorted(fresh.words.split())

    def expected(self, student):
        grade = self.model.grade(student)
        return min(grade, MAXIMUM) if self.site == "moodle" else grade

    def something_new(self, avoid=()):
        """Return a cell, and text that differs from all that it could be showing."""
        student, column = self.chance.choice(list(PEOPLE)), self.chance.choice(list(TYPED))
        cell = student, column
        texts = [t for t in TYPED[column] if t != self.model.text(*cell)]
        is_free = cell not in avoid and cell not in self.model.asked
        return (cell, self.chance.choice(texts)) if is_free else (None, "")

    # What can happen

    def resubmit(self):
        self.model.files[self.chance.choice(list(PEOPLE))] = self.new_file()
        self.downloads.append(dict(self.model.files))
        self.give(self.downloads[-1])

    def give_an_old_download(self):
        self.give(self.chance.choice(self.downloads), "--same-assignment")

    def give_next_terms_download(self):
        before = self.course.files()
        self.course.grade(self.named({n: self.new_file() for n in (2, 3)}, first_id=20))
        assert self.course.files() == before
        shutil.rmtree("graded-2", ignore_errors=True)

    def change_the_points(self):
        self.model.r4 = 40 - self.model.r4
        self.tab = None
        self.run(*(["--points", "R4=30"] if self.model.r4 == 30 else ["--forget", "points"]))

    def rerun(self):
        self.run()

    def open_a_tab(self):
        student = self.chance.choice(list(PEOPLE))
        self.tab = (
            self.review.tab(student),
            student,
            self.model.files[student],
            {**self.model.edits},
        )

    def edit_on_the_page(self):
        (cell, text), model = self.something_new(), self.model
        if cell and self.tab and self.tab[1] == cell[0]:
            (tab, _, file, edits), self.tab = self.tab, None
            assert tab.type(cell[1], text) == ""
            model.edit(cell, text, file, edits.get(cell, 0))
        elif cell:
            self.review.tab(cell[0]).set(cell[1], text)
            model.decide(cell, text, model.files[cell[0]])

    def edit_and_undo(self):
        cell, text = self.something_new()
        if cell:
            self.review.tab(cell[0]).set(cell[1], text).press("undo")

    def open_the_sheet(self):
        self.run()
        rows = rows_of(self.course.marks.read_bytes())
        self.sheet = rows, {**self.model.files}, {**self.model.edits}, set()

    def edit_in_the_sheet(self):
        """It is saved over whatever has been written since it was opened."""
        if not self.sheet:
            self.open_the_sheet()
        rows, files, edits, edited = self.sheet
        cell, text = self.something_new(edited)
        if cell:
            row, column = next(r for r in rows if r[0] == PEOPLE[cell[0]]), rows[0].index(cell[1])
            if row[column].lstrip("'") != text and "WHICH" not in row[column]:
                row[column] = text
                edited.add(cell)
                self.model.edit(cell, text, files[cell[0]], edits.get(cell, 0))
        self.course.marks.write_bytes(saved(rows))
        if self.chance.random() < 0.5:
            self.review.screen("class")
        else:
            self.run()

    def delete_the_sheet(self):
        self.course.marks.unlink(missing_ok=True)

    def answer(self):
        model = self.model
        for student in PEOPLE:
            if len(asked := [cell for cell in model.asked if cell[0] == student]) == 1:
                choice = self.chance.randint(0, 1)
                self.review.tab(student).press("answer", choice=str(choice))
                sides = model.decided.get(asked[0], ("", None)), model.asked[asked[0]]
                model.decide(asked[0], *sides[choice])
            if outdated := [cell for cell in model.outdated(student) if cell not in model.asked]:
                action = self.chance.choice(["keep", "drop"])
                self.review.tab(student).press(action)
                for cell in outdated:
                    text = model.text(*cell) if action == "keep" else ""
                    model.decide(cell, text, model.files[student])

    def upload(self):
        self.run("--gradebook", self.gradebook())
        assert self.set_by_hand.isdisjoint(self.course.grades())
        self.on_the_site |= self.course.grades()
        for student in PEOPLE.keys() - self.set_by_hand:
            if self.model.grade(student) is not None:
                there = float(self.on_the_site[student])
                assert there == pytest.approx(self.expected(student), abs=0.011)

    def change_a_grade_on_the_site(self):
        student = self.chance.choice(list(PEOPLE))
        self.on_the_site[student] = f"{self.chance.randint(1, 9)}.01"
        self.set_by_hand.add(student)


HOW_OFTEN = {
    Term.resubmit: 3,
    Term.give_an_old_download: 2,
    Term.give_next_terms_download: 1,
    Term.change_the_points: 1,
    Term.rerun: 2,
    Term.open_a_tab: 2,
    Term.edit_on_the_page: 7,
    Term.edit_and_undo: 1,
    Term.open_the_sheet: 1,
    Term.edit_in_the_sheet: 6,
    Term.delete_the_sheet: 1,
    Term.answer: 4,
    Term.upload: 3,
    Term.change_a_grade_on_the_site: 0.5,
}


@pytest.mark.parametrize("seed", range(int(os.environ.get("GUMDROP_HISTORIES", 8))))
def test_no_decision_is_lost_and_no_grade_misplaced(course, seed):
    chance = random.Random(seed)
    term = Term(course, chance, "canvas" if seed % 2 else "moodle")
    for happening in chance.choices(list(HOW_OFTEN), list(HOW_OFTEN.values()), k=STEPS):
        print(happening.__name__)
        happening(term)
    term.answer()
    term.upload()


def test_a_kill_at_any_write_leaves_files_of_one_run_and_loses_nothing(course):
    book = worksheet({1: "ann", 2: "bo"}, maximum=f"{MAXIMUM}.00")
    course.fill(moodle({"ann_1": FAILS_R4, "bo_2": FAILS_R4}), book)
    course.edit("ann", R4="50%")
    words = course.download(moodle({"ann_1": FAILS_R4, "bo_2": RIGHT})), "--points", "R4=30"
    shutil.copytree(course.out, "before")
    for before_write in count(1):
        shutil.rmtree(course.out)
        shutil.copytree("before", course.out)
        if not killed(before_write, *words):
            break
        check_that_the_files_are_of_one_run(course)
        course.run(*words)
        assert course.grades() == {1: "21.25", 2: "25"}
        assert len(course.run("--history")[1].partition("\n\n")[0].splitlines()) == 2
        assert not list(course.out.glob(".*"))
    assert before_write > 15


@pytest.mark.parametrize("name", ["report.html", "feedback.zip", "upload.csv"])
def test_if_one_file_cannot_be_replaced_none_is(course, monkeypatch, name):
    course.fill(moodle({"ann_1": FAILS_R4}), worksheet({1: "ann"}))
    three = [course.out / each for each in ("report.html", "feedback.zip", "upload.csv")]
    before, replace = [path.read_bytes() for path in three], os.replace

    def refusing(source, target):
        if Path(target).name == name and not str(source).endswith(".old.tmp"):
            raise OSError(28, "No space left on device", str(target))
        replace(source, target)

    monkeypatch.setattr(os, "replace", refusing)
    course.edit("ann", R4="passed")
    status, out = course.run()
    assert (status, "No space left" in out) == (2, True)
    assert [path.read_bytes() for path in three] == before
    assert course.row("ann")["points"] == "80"
