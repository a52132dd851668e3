"""A made-up class for testing what is done with verdicts. Its games are never played."""

import csv
import dataclasses
import io
import json
import zipfile
from datetime import datetime, timedelta
from pathlib import Path

from gumdrop.marking.model.results import (
    REQUIREMENTS,
    Figure,
    Outcome,
    Picture,
    Screen,
    Step,
    Verdict,
    WordedFinding,
)
from tests.classroom.reviews import Page, Review
from tests.marking.intake.downloads import write_files, zipped

RIGHT, FAILS_R4, UNSURE_R7 = "PPPPPPPP", "PPPFPPPP", "PPPPPPUP"
SENTENCE = 'It said "<script>alert(1)</script>"; twice\x1b[2J.'
PICTURE = Picture(
    "The <click>", (((255, 0, 0), None), ((0, 0, 255), None)), (1, 0), ((0, 0),), ((0, 1),)
)
SCREEN = Screen(
    80,
    60,
    (255, 255, 255),
    (
        Figure("round", 20, 20, 40, 40, (255, 0, 0)),
        Figure("box", 60, 20, 30, 30, outline=(0, 0, 255)),
        Figure("polygon", 5, 50, 10, 10, (0, 99, 0), corners=((0, 55), (5, 45), (10, 55))),
        Figure("text", 40, 50, 50, 12, (0, 0, 0), text="<u>Score</u>"),
    ),
)
REPLAY = (
    Step("The questions", "<s>Rows?</s> 2\n"),
    Step("The board", "", SCREEN, (20, 20)),
    Step("Click on row 1, column 1", "Score: 0\n", SCREEN),
)
FAILURE = WordedFinding(
    Verdict.FAILED,
    SENTENCE,
    "game.py, line 2: a < b  # <embed>",
    (PICTURE,),
    mistake="too few removed",
    function="<spread>",
    hint="Look <left> too.",
    replay=REPLAY,
    file="game.py",
    line=2,
)


def as_told(submission, *_):
    """Return the verdicts that the file's first line spells, in place of playing it."""
    letters = submission.sources[submission.main][2:10]
    findings = {
        "P": WordedFinding(Verdict.PASSED, "Right."),
        "F": FAILURE,
        "G": dataclasses.replace(FAILURE, cause="global is missing"),
        "D": dataclasses.replace(FAILURE, verdict=Verdict.UNSURE),
        "U": WordedFinding(Verdict.UNSURE, "Cannot tell.", replay=REPLAY),
    }
    return Outcome(dict(zip(REQUIREMENTS, [findings[each] for each in letters], strict=True)))


def rubric(text):
    """Write one, and return its flag."""
    Path("rubric.ini").write_bytes(text if isinstance(text, bytes) else text.encode())
    return "--rubric", "rubric.ini"


def moodle(students):
    """Return a download's files, from verdicts by "Name_id"."""
    return {f"{who}_assignsubmission_file/game.py": f"# {v} {who}" for who, v in students.items()}


ENGLISH = (
    "Identifier|Full name|Email address|Status|Grade|Maximum grade|Grade can be changed|"
    "Last modified (submission)|Last modified (grade)|Feedback comments"
)
GERMAN = (
    "ID|Vollständiger Name|E-Mail|Stand|Bewertung|Bestwertung|Änderbar|Abgabe|Geändert|Feedback"
)
MONDAY = "Monday, 2 March 2026, 9:30 AM"


def worksheet(people, *, absent=(), late=(), grades=None, maximum="50.00", changed=MONDAY):
    """Return Moodle's, from names by number."""
    rows = [ENGLISH.split("|")]
    for number, name in people.items():
        status, submitted = "Submitted for grading -  - ", MONDAY
        if number in late:
            words = late[number] if isinstance(late, dict) else "2 hours 5 mins late"
            status = f"Submitted for grading - {words} -  - "
        if number in absent:
            status, submitted = "No submission - Assignment is overdue by: 3 days -  - ", "-"
        grade = (grades or {}).get(number, "")
        who = [f"Participant {number}", name, f"s{number}@example.invalid"]
        rows.append(
            [*who, status, grade, maximum, "Yes", submitted, changed if grade else "-", "=a\nb"]
        )
    return rows


def canvas_book(people, grades=None):
    """Return Canvas's, from names by number."""
    return [
        ["Student", "ID", "SIS User ID", "Section", "Notes", "Quiz (70)", "Gumdrops (71)", "Score"],
        ["", "", "", "", "", "", "Manual Posting", ""],
        ["    Points Possible", "", "", "", "", "10.00", "25.00", "(read only)"],
        *(
            [
                name,
                str(number),
                f"00{number}",
                "A",
                "note",
                "9.50",
                (grades or {}).get(number, ""),
                "95",
            ]
            for number, name in people.items()
        ),
    ]


def with_groups(book, groups, heading="Group"):
    return [[*row[:4], each, *row[4:]] for row, each in zip(book, [heading, *groups], strict=True)]


def blind(book):
    return [[row[0], *row[3:]] for row in book]


def in_german(book):
    rows = [[row[0].replace("Participant ", "Teilnehmer/in"), *row[1:]] for row in book[1:]]
    rows = [[cell.replace(MONDAY, "Montag, 2. März 2026, 09:30") for cell in row] for row in rows]
    return [GERMAN.split("|"), *([*row[:5], "50,00", *row[6:]] for row in rows)]


def rows_of(data, delimiter=","):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=delimiter))


def saved(rows, delimiter=",", encoding="utf-8-sig"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding, errors="replace")


class Course:
    def __init__(self, run):
        self.run, self.out = run, Path("graded")
        self._downloads = []

    @property
    def marks(self):
        return self.out / "marks.csv"

    def download(self, files):
        """Write class.zip. New files make a later download, and the same files the same one."""
        if files not in self._downloads:
            self._downloads.append(dict(files))
        date = datetime(2026, 3, 2) + timedelta(hours=self._downloads.index(files))
        return write_files(Path(), {"class.zip": zipped(files, date.timetuple()[:6])}) / "class.zip"

    def grade(self, files, *flags):
        return self.run(self.download(files), *flags)

    def review(self, marker="Tutor"):
        return Review(self.out, marker)

    def files(self):
        return {path: path.read_bytes() for path in self.out.rglob("*") if path.is_file()}

    def fill(self, files, book, *flags, delimiter=",", encoding="utf-8-sig"):
        """Grade with a gradebook, and return upload.csv's rows, or None, and what was printed."""
        Path("book.csv").write_bytes(saved(book, delimiter, encoding))
        _, printed = self.grade(files, "--gradebook", "book.csv", *flags)
        return self.upload(), printed

    def upload(self):
        path = self.out / "upload.csv"
        return rows_of(path.read_bytes()) if path.exists() else None

    def grades(self):
        """Return the grades of upload.csv by the student's number, for either site."""
        headings, *rows = self.upload()
        if headings[0] == "Student":
            return {int(row[1]): row[-1] for row in rows}
        return {int(row[0].split()[-1]): row[-2] for row in rows}

    def sheet(self):
        return rows_of(self.marks.read_bytes())

    def row(self, student):
        headings, *rows = self.sheet()
        return next(dict(zip(headings, row, strict=True)) for row in rows if row[0] == student)

    def edit(self, student, **cells):
        rows = self.sheet()
        row = next(row for row in rows if row[0] == student)
        for column, text in cells.items():
            row[rows[0].index(column)] = text
        self.marks.write_bytes(saved(rows))

    def results(self):
        stored = json.loads((self.out / "verdicts.json").read_text())
        return {each["student"]: each for each in stored["submissions"]}

    def add_row(self, **cells):
        rows = self.sheet()
        self.marks.write_bytes(saved([*rows, [cells.get(column, "") for column in rows[0]]]))

    def points(self):
        return {student: each["points"] for student, each in self.results().items()}

    def told(self, start):
        """Return the words of the feedback whose name starts so."""
        (page,) = (text for name, text in self.feedback().items() if name.startswith(start))
        return Page(page.partition("</style>")[2]).words

    def feedback(self):
        with zipfile.ZipFile(self.out / "feedback.zip") as archive:
            return {
                name: archive.read(name).decode(errors="replace") for name in archive.namelist()
            }
