"""The review in a real browser, by keys and clicks."""

import queue
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.classroom.classes import FAILS_R4, RIGHT, UNSURE_R7, Course, moodle, saved, worksheet
from tests.helpers import ROOT, missing
from tests.marking.intake.downloads import write_files, zipped

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Debian's Chromium")

TEXTBOOK = (ROOT / "tests/marking/games/right/textbook.py").read_text(encoding="utf-8")
CRASHES = TEXTBOOK.replace("moved += 1", "moves += 1  # <img src=x onerror=alert(1)>")
PEOPLE = {1: "Ann Lee", 2: "Ty Wu", 3: "Al Ng", 4: "Di Fox", 5: "Ed Ott", 6: "Flo Poe", 7: "Gus Ek"}
DOWNLOAD = {
    "Ann Lee_1_assignsubmission_file/game_lee_ann.py": TEXTBOOK,
    "Ty Wu_2_assignsubmission_file/game_wu_ty.py": CRASHES,
    "Al Ng_3_assignsubmission_file/game.pdf": "",
    "Di Fox_4_assignsubmission_file/game_fox_ott.py": CRASHES,
}
ENTER, ESCAPE, RIGHT_ARROW, CONTROL, BACKSPACE = "\ue007", "\ue00c", "\ue014", "\ue009", "\ue003"


class Tab:
    def __init__(self, browser):
        from selenium.common import WebDriverException
        from selenium.webdriver.support.wait import WebDriverWait

        self.browser = browser
        self._wait = WebDriverWait(browser, 30, 0.05, ignored_exceptions=[WebDriverException])

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def press(self, keys):
        from selenium.webdriver import ActionChains

        ActionChains(self.browser).send_keys(keys).perform()

    def value(self, selector):
        return self.find(selector).get_property("value")

    def is_idle(self):
        self._wait.until(lambda _: self.browser.execute_script("return !waiting && !heldKeys"))

    def shows(self, text, within="body"):
        is_ready = "return document.readyState == 'complete'"
        self._wait.until(
            lambda _: text in self.find(within).text and self.browser.execute_script(is_ready), text
        )


@pytest.fixture(scope="module")
def browser():
    if not (shutil.which("chromium") and shutil.which("chromedriver")):
        missing("Chromium is not installed: apt install chromium chromium-driver")
    try:
        from bench.browser import chromium
    except ImportError:
        missing("selenium is not installed: pip install -r requirements-test.txt")
    with chromium() as browser:
        yield browser


@pytest.fixture
def tab(browser):
    return Tab(browser)


def test_a_class_is_marked_in_one_sitting(tab, tmp_path, monkeypatch, needs_cs1graphics):
    """From the download to the two files, with games that are really played."""
    from bench.browser import reviewing

    monkeypatch.chdir(tmp_path)
    book = worksheet(PEOPLE, absent=[5, 6, 7], late=[2], maximum="80.00")
    write_files(tmp_path, {"class.zip": zipped(DOWNLOAD), "book.csv": saved(book)})
    course = Course(None)
    with reviewing(tmp_path, "class.zip", "--gradebook", "book.csv") as (address, process):
        tab.browser.get(address)

        tab.shows("Al Ng", "h1")  # no game: a verdict, half marks, part marks, and the rest pass
        tab.press(f"fhm2.5{ENTER}ppppp")
        tab.shows("57.5 / 80", "#heading")
        tab.find("tr[data-column=R8] button.failed").click()
        tab.shows("47.5 / 80", "#heading")
        tab.press(f"cPlease hand in a .py file.{ESCAPE}n")

        tab.shows("Di Fox", "h1")  # a partner who is only offered
        tab.shows("Ed Ott (5): named in the file's name")
        tab.press("y")
        tab.is_idle()
        tab.shows("Di Fox and Ed Ott", "h1")
        tab.shows("70 / 80", "#heading")
        assert "moves += 1  # <img" in tab.find("#code .fault").text
        tab.shows("How many rows?", "article:not([hidden]) .replay")
        tab.press("n")

        tab.shows("Ty Wu", "h1")  # late, with the same code
        tab.shows("2 hours 5 mins late")
        tab.shows("Di Fox and Ed Ott", ".private")
        tab.press(f"a-10%{ENTER}")
        tab.shows("62 / 80", "#heading")
        course.edit("Ty Wu", R1="9")
        tab.press("1f")
        tab.shows("Two edits of R1 clash", ".clash")
        tab.find(".clash button").click()
        tab.shows("61 / 80", "#heading")
        tab.press("n")

        tab.shows("Ann Lee", "h1")
        tab.press(f"wGus{ENTER}")
        tab.shows("Ann Lee and Gus Ek", "h1")
        fits = "return document.body.scrollHeight <= innerHeight"
        assert tab.browser.execute_script(f"{fits} && document.body.scrollWidth <= innerWidth")
        tab.press("n")

        tab.shows("Every mark is settled.")
        tab.press(ENTER)
        tab.shows("grades for 6 of 7 students")
        tab.shows("First upload.csv")
        assert course.grades() == {1: "80", 2: "61", 3: "47.5", 4: "70", 5: "70", 7: "80"}
        feedback = course.feedback()
        assert (
            "Please hand in a .py file." in feedback["Al Ng_3_assignsubmission_file/feedback.html"]
        )
        assert len(feedback) == 6

        errors = [each["message"] for each in tab.browser.get_log("browser")]
        assert [each for each in errors if "409" not in each] == []
        tab.find("form[action=close] button").click()
        tab.shows("The review has ended")
        assert process.wait(60) == 1


@pytest.fixture
def opened(tab, course, monkeypatch):
    """A made-up class, open on Cy, who is followed by Ann, Bo and Nora."""
    addresses = queue.Queue()
    monkeypatch.setenv("BROWSER", "true")
    monkeypatch.setattr("webbrowser.open", addresses.put)
    files = moodle({"Ann_1": FAILS_R4, "Bo_2": FAILS_R4, "Cy_3": UNSURE_R7, "Nora_4": RIGHT})
    course.fill(files, worksheet({1: "Ann", 2: "Bo", 3: "Cy", 4: "Nora"}))
    with ThreadPoolExecutor(1) as pool:
        pool.submit(course.run, "--review")
        try:
            tab.browser.get(addresses.get(timeout=60))
            tab.shows("Cy", "h1")
            yield tab
        finally:
            close = "unsaved.clear(); fetch('close', {method: 'POST'}).then(arguments[0])"
            tab.browser.execute_async_script(close)


def decided(tab, course):
    """Return all that the record holds, once the page has sent what it will."""
    tab.is_idle()
    book = course.review().folder.book
    with book.transaction():
        marks = book.roster().rows.values()
    texts = {
        m.entry.student: {c: m.text(c) for c in m.history.standing if m.text(c)} for m in marks
    }
    return {student: each for student, each in texts.items() if each}


def test_a_replay_is_stepped_through_and_a_comment_goes_to_all(opened, course):
    replay = "article:not([hidden]) .replay"
    opened.press("n")
    opened.shows("Ann", "h1")
    opened.shows("<s>Rows?</s> 2", replay)
    opened.press(RIGHT_ARROW)
    opened.shows("2 of 3 The board", replay)
    assert opened.find(f"{replay} input:checked + .step .click").is_displayed()
    opened.find(f"{replay} input:checked + .step .on").click()
    opened.shows("Score: 0", replay)
    opened.press(f"eLook left too.{ESCAPE}n")
    opened.shows("Press Enter in the field", "#trouble")
    opened.press(f"e{ENTER}")
    assert decided(opened, course) == {
        name: {"comment": "Look left too."} for name in ("Ann", "Bo")
    }
    assert opened.value("#comment") == "Look left too."


@pytest.mark.parametrize("keys", [f"w{ESCAPE}n", f"wNo{ESCAPE}n", f"m3{ESCAPE}n", f"a-5{ESCAPE}n"])
def test_escape_decides_nothing(opened, course, keys):
    opened.press(keys)
    opened.shows("Ann", "h1")
    assert decided(opened, course) == {}


def test_a_sentence_after_e_is_never_run_as_keys(opened, course):
    opened.press(f"eFollow up on this{ESCAPE}c, please{ESCAPE}")
    assert decided(opened, course) == {"Cy": {"comment": "Follow up on this, please"}}


def test_keys_pressed_while_the_next_student_loads_are_theirs(opened, course):
    slow = {"latency": 300, "download_throughput": -1, "upload_throughput": -1}
    opened.browser.set_network_conditions(**slow)
    try:
        opened.press(f"pncFix up the fall{ESCAPE}nh")
        opened.shows("75 / 80", "#heading")
    finally:
        opened.browser.delete_network_conditions()
    assert decided(opened, course) == {
        "Cy": {"R7": "passed"},
        "Ann": {"comment": "Fix up the fall"},
        "Bo": {"R4": "50%"},
    }


def test_a_comment_that_cannot_be_saved_stays_until_it_can(opened, course):
    record = course.out / "record.sqlite3"
    whole = record.read_bytes()
    record.write_bytes(b"damaged" * 1000)
    opened.press(f"cHard won words{ESCAPE}")
    opened.shows("cannot be used", "#trouble")
    opened.press("nf")
    opened.is_idle()
    assert (opened.find("h1").text, opened.value("#comment")) == ("Cy", "Hard won words")
    record.write_bytes(whole)
    opened.press("n")
    opened.shows("Ann", "h1")
    assert decided(opened, course) == {"Cy": {"comment": "Hard won words"}}


def test_saved_is_not_shown_over_a_refused_adjustment(opened, course):
    opened.press(f"alate{ENTER}")
    opened.shows('adjust by holds "late"', "#trouble")
    opened.find("tr[data-column=R7] button.passed").click()
    opened.press("n")
    assert decided(opened, course) == {"Cy": {"R7": "passed"}}
    assert (opened.find("#status").text, opened.value("#adjustment")) == ("Not saved", "late")
    opened.shows('adjust by holds "late"', "#trouble")
    opened.find("#discard").click()
    opened.press("n")
    opened.shows("Ann", "h1")


@pytest.mark.parametrize(
    ("slip", "correction", "column", "text"),
    [("mhlaf", "fail", "R7", "failed"), ("wNoar", "Nora", "shared with", "Nora (4)")],
)
def test_a_correction_stays_in_the_field_that_was_refused(
    opened, course, slip, correction, column, text
):
    opened.press(f"{slip}{ENTER}{BACKSPACE * 4}{correction}{ENTER}")
    assert decided(opened, course) == {"Cy": {column: text}}


def test_an_adjustment_of_1000_is_asked_about(opened, course):
    opened.press(f"pa1000{ENTER}")
    opened.shows('Is "1000" meant', ".clash")
    opened.shows("held", "#heading")
    opened.press(f"a10{ENTER}")
    opened.shows("90 / 80", "#heading")
    opened.shows("Saved", "#status")


def test_typing_on_after_a_clash_overwrites_nobody(opened, course):
    course.review("Pat").tab("Cy").set("comment", "Theirs")
    opened.press("cMine")
    opened.shows("Two edits of comment clash", ".clash")
    opened.press(f" too{ESCAPE}")
    assert decided(opened, course) == {"Cy": {"comment": "Theirs"}}
    opened.find(".clash button:last-child").click()
    assert decided(opened, course) == {"Cy": {"comment": "Mine too"}}
    assert opened.value("#comment") == "Mine too"


def test_ctrl_z_walks_back(opened, course):
    from selenium.webdriver import ActionChains

    opened.press(f"f1hcA comment{ESCAPE}")
    for left in {"R7": "failed", "R1": "50%"}, {"R7": "failed"}:
        ActionChains(opened.browser).key_down(CONTROL).send_keys("z").key_up(CONTROL).perform()
        assert decided(opened, course) == {"Cy": left}
    assert opened.value("#comment") == ""


def test_a_student_opens_on_the_line_that_needs_a_person(opened, course):
    Path("r.ini").write_text("[points]\ndesign = 10")
    course.run("--rubric", "r.ini")
    opened.press("n")
    opened.shows("design", "#lines .selected")  # and not R4, which has failed
    opened.press("o")
    assert decided(opened, course) == {"Ann": {"design": "passed"}}
