"""The review as its own page uses it, and as nothing else may. The games are not played."""

import dataclasses
import http.client
import mimetypes
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest

from gumdrop.classroom.record import results
from gumdrop.classroom.review import server
from gumdrop.errors import UserError
from tests.classroom.classes import FAILS_R4, RIGHT, UNSURE_R7, as_told, moodle, saved, worksheet
from tests.classroom.reviews import Page

CLASS = moodle({"Ann_1": RIGHT, "Bo_2": FAILS_R4, "Cy_3": UNSURE_R7, "Di_4": FAILS_R4})
PEOPLE = {1: "Ann", 2: "Bo", 3: "Cy", 4: "Di", 5: "Ed"}


@pytest.fixture
def review(course):
    course.fill(CLASS, worksheet(PEOPLE, late=[2]))
    return course.review()


def test_those_who_need_a_person_come_first_and_stay_in_place(review):
    review.tab("Cy").set("R7", "passed")
    mistake = review.client.get("/", follow_redirects=True).text
    assert "<h2>R4: too few removed</h2>" in mistake
    names, page = [], re.search(r'href="([\w-]+)" data-key="n"', mistake)[1]
    while page != "finish":
        text = review.client.get(f"/{page}").text
        names.append(re.search("<h1>(.*)</h1>", text)[1])
        assert ("2 hours 5 mins late" in text) == (names[-1] == "Bo")
        page = re.search(r'href="([\w-]+)" data-key="n"', text)[1]
    assert names == ["Cy", "Bo", "Di", "Ann"]


def test_the_last_screen_writes_every_file(review, course):
    tab = review.tab("Cy").set("R7", "7.5").set("adjust by", "-10").share("Ed")
    tab.set("comment", "=Good\nwork")
    assert "First upload.csv" in review.finish().text
    assert course.grades() == {1: "50", 2: "43.75", 3: "42.19", 4: "43.75", 5: "42.19"}
    row = course.row("Cy")
    assert (row["points"], row["comment"], row["shared with"]) == ("67.5", "'=Good\nwork", "Ed (5)")
    assert len(course.feedback()) == 5
    assert "=Good" in (course.out / "report.html").read_text("utf-8")
    assert "Participant 5,Ed,42.19" in review.client.get("/files/upload.csv").text
    assert review.client.get("/files/marks.csv").status_code == 405


def test_a_fresh_worksheet_is_asked_for_and_then_used(review, course):
    assert "fresh worksheet first" not in review.finish().words
    review.tab("Ann").set("R7", "failed")
    assert "fresh worksheet first" in review.finish().words
    Path("book.csv").write_bytes(saved(worksheet(PEOPLE, grades={1: "50.00"})))
    assert "fresh worksheet first" not in review.finish().words
    assert course.upload()[1][2:] == ["43.75", "Monday, 2 March 2026, 9:30 AM"]


def test_two_reviews_at_once_lose_no_edit(course):
    students = range(1, 31)
    course.grade(moodle({f"Student {n}_{n}": RIGHT for n in students}))
    both_ready = threading.Barrier(2)

    def mark(line):
        review = course.review(line)
        for number in students:
            tab = review.tab(number)
            both_ready.wait(60)
            assert tab.type(line, "failed") == ""

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(mark, ["R1", "R2"]))
    course.run()
    assert list(course.points().values()) == [60] * 30


def test_two_reviews_that_disagree_are_both_kept(review, course):
    mine, theirs = review.tab("Cy"), course.review("Pat").tab("Cy")
    theirs.type("R7", "3")
    for text in "4", "5":
        mine.type("R7", text)
        assert mine.answer["isQuestion"]
    for words in '"3" (Pat, in the review)', '"5" (Tutor, in the review)', "held":
        assert words in Page(mine.answer["html"]).words
    theirs.reloaded()
    mine.reloaded().press("answer", choice="0")
    assert "has changed" in theirs.send(theirs.offering("answer")[-1])
    review.finish()
    assert course.points()["Cy"] == 73


def test_a_tabs_own_edits_never_clash_and_a_typed_comment_is_one_step(review, course):
    tab = review.tab("Bo")
    tab.type("comment", "Go")
    tab.type("comment", "Good", continues=tab.answer["step"])
    assert not tab.answer["isQuestion"]
    assert len(tab.reloaded().offering("undo")) == 1
    tab.press("undo")
    review.finish()
    assert course.row("Bo")["comment"] == ""


def test_a_slip_in_the_sheet_is_named_and_keeps_no_edit_from_being_saved(review, course):
    tab = review.tab("Cy")
    assert "from 0 to 10" in tab.type("R7", "11")
    course.edit("Ann", R1="superb")
    assert 'R1 holds "superb"' in tab.set("R7", "passed").page.text
    assert (review.client.post("/finish").status_code, course.row("Ann")["R1"]) == (409, "superb")
    course.edit("Ann", R1="2")
    assert "superb" not in review.finish().text
    assert (course.points()["Ann"], course.points()["Cy"]) == (72, 80)


def test_o_settles_only_the_rubrics_own_lines(course):
    Path("r.ini").write_text("[points]\ndesign=5\nheader=5\n[extra credit]\nflair=5")
    course.grade({"a.py": f'x"{UNSURE_R7}"'}, "--rubric", "r.ini")
    course.review().tab("a").send({"action": "own-lines"})
    course.run()
    marks = [course.row("a")[line] for line in ("R7", "design", "header", "flair")]
    assert marks == ["unsure", "passed", "failed", "unsure"]


def test_students_text_stays_text(course):
    code = f"# {FAILS_R4}\nprint('</ol><marquee>')"
    name = "<img src=x>"
    files = {
        f"{name}_1_assignsubmission_file/<video>.py": code,
        "Bo_2_assignsubmission_file/a.py": code,
    }
    course.fill(files, worksheet({1: name, 2: "Bo", 3: "<audio>"}))
    course.review("<embed>").tab(1).share("3").set("comment", "</textarea><iframe>")
    tab = (
        course.review().tab(2).enter("add-mistake", '"><img src=x>').comment_on(2, "</textarea><s>")
    )
    tab.tell_all("</textarea><video>")
    course.grade({**files, f"{name}_1_assignsubmission_file/<video>.py": f"{code}  # <iframe>"})
    review = course.review()
    pages = [
        review.tab(1).page,
        review.tab(2).page,
        review.mistake("R4: too few removed").page,
        review.mistake('"><img src=x>').page,
        review.screen("class"),
        review.screen("finish"),
    ]
    for page in *pages, review.finish():
        assert not {"img", "video", "audio", "marquee", "iframe", "embed", "s", "u"} & {*page.tags}
        assert page.tags.count("script") == 3
    assert not {"img", "video", "s", "script"} & {*Page(*course.feedback().values()).tags}
    assert "print('</ol><marquee>')" in pages[0].text


def test_the_scripts_type_does_not_rest_on_the_system(review, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    assert review.client.get("/static/review.js").mimetype == "text/javascript"
    assert review.client.get("/static/review.css").mimetype == "text/css"


class Visitor:
    """Asks the real server as a browser does on our own pages, unless other headers are given."""

    def __init__(self, address):
        self.address = urlsplit(address)
        self.cookie = ""
        self.ask(f"?{self.address.query}")
        self.first = re.findall(r'href="(student-\w+)"|$', self.ask("class")[0])[0] or None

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

    def edit_of(self, column, text):
        """Return the request that the first student's page would make."""
        page = Page(self.ask(self.first)[0])
        cell = next(each for each in page.controls if each.get("column") == column)
        return f"{self.first}/cell", {**cell, "text": text, "version": page.version, "page": "tab"}


@pytest.fixture
def serve(course, monkeypatch):
    """Start the command, and give a visitor. At the end, close the review as its page does."""
    opened, visitors, runs = threading.Event(), [], []

    def visit(address):
        visitors.append(Visitor(address))
        opened.set()
        return visitors[-1]

    def start():
        course.fill(CLASS, worksheet(PEOPLE))
        runs.append(pool.submit(course.run, "--review"))
        runs[0].add_done_callback(lambda _: opened.set())
        opened.wait(60)
        visitors[0].run, visitors[0].another = runs[0], visit
        return visitors[0]

    monkeypatch.setenv("BROWSER", "true")
    monkeypatch.setattr("webbrowser.open", visit)
    with ThreadPoolExecutor(1) as pool:
        yield start
        for visitor in visitors:
            if not runs[0].done() and visitor.ask("close", {})[1].status == 200:
                break


def test_closing_the_review_brings_every_file_up_to_date(serve, course):
    visitor = serve()
    visitor.ask(*visitor.edit_of("R7", "failed"))
    visitor.ask("close", {})
    assert visitor.run.result()[0] == 1
    assert (course.row("Cy")["points"], course.grades()[3]) == ("70", "43.75")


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
def test_no_other_browser_or_page_reads_or_changes_a_mark(serve, course, headers):
    visitor = serve()
    assert visitor.address.hostname == "127.0.0.1"
    for request in (visitor.first,), visitor.edit_of("R7", "passed"), ("close", {}):
        text, response = visitor.ask(*request, **headers)
        assert (response.status, "Cy" in text) == (403, False)
    assert "Nothing has been decided yet" in visitor.ask(visitor.first)[0]


def test_an_address_works_once_and_the_terminal_has_the_next(serve, capsys):
    first = serve()
    assert Visitor(first.address.geturl()).first is None
    assert first.ask("class")[1].status == 200
    second = first.another(re.findall(r"http://\S+", capsys.readouterr().out)[-1])
    assert (second.ask("class")[1].status, first.ask("class")[1].status) == (200, 403)
    assert "last address in the terminal" in first.ask("class")[0]


def test_no_text_browser_is_started(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    for name in "DISPLAY", "WAYLAND_DISPLAY", "BROWSER":
        monkeypatch.delenv(name, raising=False)
    assert not server._has_a_screen()
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    assert server._has_a_screen()


def test_a_change_needs_our_origin_and_anything_needs_the_secret_address(serve):
    visitor = serve()
    for origin in "http://127.0.0.1:1", "null":
        assert visitor.ask(*visitor.edit_of("R7", "p"), Origin=origin)[1].status == 403
    assert visitor.ask("/class")[1].status == 403
    policy = visitor.ask("class")[1].getheader("Content-Security-Policy")
    assert "frame-ancestors 'none'" in policy


def test_the_button_starts_that_game_with_its_answers_or_says_why_not(serve, monkeypatch):
    def play(submission, *_):
        return dataclasses.replace(as_told(submission), answers=("5", "7"))

    def no_display(submission, library, answers):
        raise UserError(f"No display for {submission.student}, {' by '.join(answers)}.")

    monkeypatch.setattr(results, "play", play)
    monkeypatch.setattr(server, "open_in_window", no_display)
    visitor = serve()
    assert visitor.ask(f"{visitor.first}/window", {})[0] == "No display for Cy, 5 by 7."
