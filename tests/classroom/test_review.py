"""The review as its own page uses it, and as nothing else may. The games are not played."""

import dataclasses
import html
import http.client
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest

from gumdrop.classroom.record import player
from gumdrop.classroom.review import server
from gumdrop.errors import UserError
from tests.classroom.classes import (
    FAILS_R4,
    RIGHT,
    UNSURE_R7,
    as_told,
    moodle,
    saved,
    worksheet,
)
from tests.classroom.test_outputs import Page

CLASS = moodle({"Ann_1": RIGHT, "Bo_2": FAILS_R4, "Cy_3": UNSURE_R7, "Di_4": FAILS_R4})
PEOPLE = {1: "Ann", 2: "Bo", 3: "Cy", 4: "Di", 5: "Ed"}


class Visitor:
    """Asks as a browser does on the review's own pages, unless other headers are given."""

    def __init__(self, address):
        self.address = urlsplit(address)
        self.cookie = ""
        self.first = self.ask("")[1].getheader("Location")

    def ask(self, page, form=None, **headers):
        usual = {
            "Cookie": self.cookie,
            "Origin": f"http://{self.address.netloc}",
            "Content-Type": "application/x-www-form-urlencoded",
        }
        usual.update({name.replace("_", "-"): value for name, value in headers.items()})
        connection = http.client.HTTPConnection(self.address.netloc)
        method, body = ("GET", None) if form is None else ("POST", urlencode(form))
        connection.request(
            method, page if page[:1] == "/" else self.address.path + page, body, usual
        )
        response = connection.getresponse()
        text = response.read().decode(errors="replace")
        connection.close()
        self.cookie = response.getheader("Set-Cookie", self.cookie).split(";")[0]
        return text, response

    def link(self, name):
        return re.search(rf'href="(student-\w+)">{html.escape(name)}[< ]', self.ask("class")[0])[1]

    def edit_of(self, name, column, text):
        """Return the request that the student's page, as it is now, would make."""
        page = self.link(name)
        was = re.search(rf'data-column="{column}" data-was="(\w+)"', self.ask(page)[0])[1]
        return f"{page}/cell", {"column": column, "text": text, "was": was}

    def set(self, name, column, text):
        return self.ask(*self.edit_of(name, column, text))


@pytest.fixture
def review(course, monkeypatch):
    """Start the command, and give a visitor. At the end, close the review as its page does."""
    opened, visitors, runs = threading.Event(), [], []

    def open_browser(address):
        visitors.append(Visitor(address))
        opened.set()

    def start(files=CLASS, people=PEOPLE):
        Path("book.csv").write_bytes(saved(worksheet(people, late=[2])))
        runs.append(pool.submit(course.grade, files, "--gradebook", "book.csv", "--review"))
        runs[0].add_done_callback(lambda _: opened.set())
        opened.wait(60)
        visitors[0].run = runs[0]
        return visitors[0]

    monkeypatch.setattr("webbrowser.open", open_browser)
    with ThreadPoolExecutor(1) as pool:
        yield start
        if not runs[0].done():
            visitors[0].ask("close", {})


def test_those_who_need_a_person_come_first_and_stay_in_place(review):
    visitor = review()
    visitor.set("Cy", "R7", "passed")
    names, page = [], visitor.first
    while page != "finish":
        text = visitor.ask(page)[0]
        names.append(re.search("<h1>(.*)</h1>", text)[1])
        assert ("2 hours 5 mins late" in text) == (names[-1] == "Bo")
        page = re.search(r'href="([\w-]+)" data-key="n"', text)[1]
    assert names == ["Cy", "Bo", "Di", "Ann"]


def test_each_edit_is_in_marks_csv_at_once_and_the_last_screen_writes_the_files(review, course):
    visitor = review()
    edits = {"R7": "7.5", "adjust by": "-10", "shared with": "Ed (5)", "comment": "=Good\nwork"}
    for column, text in edits.items():
        assert visitor.set("Cy", column, text)[1].status == 200
        assert course.row("Cy")[column].lstrip("'") == text
    assert (course.row("Cy")["points"], course.upload()) == ("67.5", None)

    text = visitor.ask("finish", {})[0]
    assert course.grades() == {1: "50", 2: "43.75", 3: "42.19", 4: "43.75", 5: "42.19"}
    assert (len(course.feedback()), "First upload.csv" in text) == (5, True)
    assert "Participant 5,Ed,42.19" in visitor.ask("files/upload.csv")[0]
    assert visitor.ask("files/marks.csv")[1].status == 404


def test_closing_the_review_brings_every_file_up_to_date(review, course):
    visitor = review()
    visitor.set("Cy", "R7", "failed")
    visitor.ask("close", {})
    assert visitor.run.result()[0] == 1
    assert (course.points()["Cy"], course.grades()[3]) == (70, "43.75")
    assert "You set" not in (course.out / "report.html").read_text("utf-8")


def test_a_fresh_worksheet_is_asked_for_and_then_used(review, course):
    visitor = review()
    assert "fresh worksheet first" not in visitor.ask("finish", {})[0]
    visitor.set("Cy", "R7", "passed")
    assert "fresh worksheet first" in visitor.ask("finish", {})[0]
    Path("book.csv").write_bytes(saved(worksheet(PEOPLE, grades={1: "50.00"})))
    visitor.ask("finish", {})
    assert course.upload()[1][-1].startswith("Monday")


def test_an_edit_made_in_the_file_meanwhile_is_never_overwritten(review, course):
    visitor = review()
    same_cell, another = visitor.edit_of("Cy", "R7", "passed"), visitor.edit_of("Cy", "R1", "2")
    course.edit("Cy", R7="3")
    course.edit("Ann", comment="by hand")
    text, response = visitor.ask(*same_cell)
    assert (response.status, "that edit is kept" in text) == (409, True)
    assert visitor.ask(*another)[1].status == 200
    assert [course.row("Cy")[column] for column in ("R1", "R7", "points")] == ["2", "3", "65"]
    assert course.row("Ann")["comment"] == "by hand"


def test_a_slip_on_the_page_or_in_the_file_is_named_and_changes_nothing(review, course):
    visitor = review()
    before, request = course.marks.read_bytes(), visitor.edit_of("Cy", "R7", "passed")
    assert "from 0 to 10" in visitor.set("Cy", "R7", "11")[0]
    assert course.marks.read_bytes() == before
    course.edit("Ann", R1="superb")
    assert 'R1 holds "superb"' in visitor.ask(*request)[0]
    assert "superb" in Page(visitor.ask("class", Accept="text/html")[0]).text
    assert course.row("Ann")["R1"] == "superb"


def test_a_comment_goes_to_everyone_with_the_mistake_once(review, course):
    visitor = review(CLASS | moodle({"Ed_5": FAILS_R4}))
    visitor.set("Di", "comment", "Hello.")
    visitor.set("Ed", "R4", "passed")
    for _ in range(2):
        visitor.ask(
            f"{visitor.link('Bo')}/mistake", {"mistake": "too few removed", "text": "Loop."}
        )
    comments = [course.row(name)["comment"] for name in PEOPLE.values()]
    assert comments == ["", "Loop.", "", "Hello.\nLoop.", ""]


def test_students_text_stays_text(review):
    code = f"# {FAILS_R4}\nprint('</ol><marquee>')"
    name = "<img src=x>"
    files = {
        f"{name}_1_assignsubmission_file/<video>.py": code,
        "Bo_2_assignsubmission_file/a.py": code,
    }
    visitor = review(files, {1: name, 2: "Bo", 3: "<audio>"})
    visitor.set(name, "comment", "</textarea><iframe>")
    pages = [visitor.ask(page)[0] for page in (visitor.link(name), visitor.link("Bo"), "class")]
    for text in *pages, visitor.ask("finish", {})[0]:
        tags = Page(text).tags
        assert not {"img", "video", "audio", "marquee", "iframe", "embed", "s", "u"} & set(tags)
        assert tags.count("script") == 1
    assert "print('</ol><marquee>')" in Page(pages[0]).text


@pytest.mark.parametrize(
    "headers",
    [
        {"Cookie": ""},
        {"Cookie": "gumdrop-review=guessed"},
        {"Host": "another.example.invalid"},
        {"Sec_Fetch_Site": "cross-site"},
        {"Sec_Fetch_Site": "same-site"},
    ],
)
def test_no_other_browser_or_page_reads_or_changes_a_mark(review, course, headers):
    visitor = review()
    assert visitor.address.hostname == "127.0.0.1"
    for request in (visitor.first,), visitor.edit_of("Cy", "R7", "passed"), ("close", {}):
        text, response = visitor.ask(*request, **headers)
        assert (response.status, "Cy" in text) == (403, False)
    assert course.row("Cy")["R7"] == "unsure"


def test_a_change_needs_our_origin_and_anything_needs_the_secret_address(review):
    visitor = review()
    for origin in "http://127.0.0.1:1", "null":
        assert visitor.ask(*visitor.edit_of("Cy", "R7", "p"), Origin=origin)[1].status == 403
    assert visitor.ask("/class")[1].status == 403
    policy = visitor.ask("class")[1].getheader("Content-Security-Policy")
    assert "frame-ancestors 'none'" in policy


def test_the_button_starts_that_game_with_its_answers_or_says_why_not(review, monkeypatch):
    def play(submission, *_):
        return dataclasses.replace(as_told(submission), answers=("5", "7"))

    def no_display(submission, library, answers):
        raise UserError(f"No display for {submission.student}, {' by '.join(answers)}.")

    monkeypatch.setattr(player, "play", play)
    monkeypatch.setattr(server, "open_in_window", no_display)
    visitor = review()
    assert visitor.ask(f"{visitor.link('Bo')}/window", {})[0] == "No display for Bo, 5 by 7."
