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
HOME, END, UP_ARROW = "\ue011", "\ue010", "\ue013"
TOO_FEW = "R4: too few removed"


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

    def undo(self):
        from selenium.webdriver import ActionChains

        ActionChains(self.browser).key_down(CONTROL).send_keys("z").key_up(CONTROL).perform()

    def box(self, selector):
        return self.browser.execute_script(
            "return arguments[0].getBoundingClientRect()", self.find(selector)
        )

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

        tab.shows("Both go to these 2 students")
        tab.press("n")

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


ONE_PAST = TEXTBOOK.replace("score < target", "score <= target")
CONTRAST = """
const light = (color) => color.match(/[0-9.]+/g).slice(0, 3)
  .map((each) => ((each / 255 + 0.055) / 1.055) ** 2.4)
  .reduce((sum, each, n) => sum + each * [0.2126, 0.7152, 0.0722][n], 0.05);
const behind = getComputedStyle(arguments[0].closest("tr")).backgroundColor;
return light(behind) / light(getComputedStyle(arguments[0]).color);
"""


def test_two_markers_mark_a_class_by_its_mistakes(tab, tmp_path, monkeypatch, needs_cs1graphics):
    """From the download to the two files, under the example rubric and a late policy."""
    from bench.browser import reviewing

    monkeypatch.chdir(tmp_path)
    games = {1: ONE_PAST, 2: ONE_PAST, 3: ONE_PAST, 4: CRASHES}
    download = {f"{PEOPLE[n]}_{n}_assignsubmission_file/game.py": games[n] for n in games}
    late = {1: "1 day 2 hours late", 3: "5 hours late"}
    book = worksheet(PEOPLE, absent=[5, 6, 7], late=late, maximum="50.00")
    example = (ROOT / "examples/rubric.ini").read_text(encoding="utf-8")
    policy = "[late]\ngrace = 1 hour\nper day = 10%\nmost = 30%\n"
    files = {"class.zip": zipped(download), "book.csv": saved(book), "r.ini": example + policy}
    write_files(tmp_path, files)
    first = "class.zip", "--gradebook", "book.csv", "--rubric", "r.ini"

    with reviewing(tmp_path, *first, "--part", "1/2", "--marker", "Kim") as (address, process):
        shutil.copytree("graded", "pats")
        tab.browser.get(address)
        tab.shows("R8: it goes on at the target (<= where it needs <)", "h2")
        lines = tab.browser.find_elements("css selector", ".card .fault")
        assert [each.text.strip() for each in lines] == ["while score <= target:"] * 3
        assert lines[0].rect["y"] == lines[1].rect["y"]
        tab.press(f"-2{ENTER}eStop at the targte{BACKSPACE * 2}et.{ENTER}")
        tab.press(f"+magic numbers{ENTER}-3{ENTER}n")

        tab.shows("Al Ng", "h1")  # excused, and a comment by keys, one line above the grader's
        tab.press(f"od0{ENTER}8l{UP_ARROW}Start at 0.{ENTER}")
        tab.shows("98 / 100", "#heading")
        picture = tab.box("article:not([hidden]) .board")
        assert picture["height"] > 80
        assert picture["bottom"] <= tab.box("#evidence")["bottom"]
        assert tab.box("#start")["bottom"] <= tab.box("#code")["top"]
        assert tab.browser.execute_script(CONTRAST, tab.find(".selected .sign:not(.chosen)")) >= 4.5
        tab.press("n")

        tab.shows("Ann Lee", "h1")  # two days late, and a comment by a click, which is undone
        tab.find("#code .fault").click()
        tab.press(f"Never mind{ENTER}")
        tab.is_idle()
        tab.undo()
        tab.is_idle()
        assert not tab.browser.find_elements("css selector", "#code .remark")
        tab.press("oq")
        tab.shows("75 / 100", "#heading")
        tab.press(f"n{ENTER}")
        process.wait(60)

    with reviewing(tmp_path, "--out", "pats", "--part", "2/2", "--marker", "Pat") as (address, _):
        tab.browser.get(address)
        tab.press(f"-4{ENTER}n-5{ENTER}nono")
        tab.shows("Part 2/2: 0 still need you")

    with reviewing(tmp_path, "--merge", "pats") as (address, _):
        tab.browser.get(address)
        tab.shows("(Pat, in the review of pats)", ".clash")
        tab.find(".clash button").click()
        tab.press(f"{END}0")
        tab.shows("Gus Ek (7) gets 0.")
        tab.press(ENTER)
        tab.shows("grades for 7 of 7 students")
    course = Course(None)
    assert course.grades() == {1: "37.5", 2: "49", 3: "49", 4: "47.5", 5: "0", 6: "0", 7: "0"}
    assert "score = 0 Start at 0. while score <= target:" in course.told("Al Ng")
    assert "Stop at the target." in course.told("Ty Wu")
    assert "Never mind" not in course.told("Ann Lee")

    tab.browser.get((tmp_path / "graded/report.html").as_uri())
    assert tab.find(".grid td.right").text == "98"
    assert tab.box(".grid td.right")["right"] <= tab.box("#class")["right"]
    assert tab.browser.get_log("browser") == []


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
            tab.press("n")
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
        marks, common = book.roster().rows.values(), book.roster().common
    texts = {
        m.entry.student: {c: m.text(c) for c in m.history.standing if m.text(c)} for m in marks
    }
    texts["class"] = {column: each.text for column, each in common.standing.items() if each.text}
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
    opened.shows("Also made by Bo.", ".mistake:not([hidden])")
    opened.press(f"eLook left too.{ESCAPE}n")
    opened.shows("Bo", "h1")
    assert opened.value(".to-all") == "Look left too."
    assert decided(opened, course) == {"class": {f"shared comment:{TOO_FEW}": "Look left too."}}


def test_a_student_is_taken_out_by_keys_and_ctrl_z_puts_them_back(opened, course):
    opened.press(f"{HOME}-2{ENTER}{RIGHT_ARROW}{RIGHT_ARROW}x")
    opened.shows("Taken out: Bo", "#who")
    opened.undo()
    opened.shows("Both go to these 2 students")
    assert decided(opened, course) == {"class": {f"price:{TOO_FEW}": "2"}}


def test_a_student_opens_on_the_line_of_the_mistake_that_led_there(opened, course):
    course.review().tab("Ann").set("R2", "failed")
    opened.press(f"{HOME}{ENTER}")
    opened.shows("Ann", "h1")
    opened.shows("R4", "#lines .selected")


def test_another_mistake_on_a_line_takes_over_the_fields_for_all(opened, course):
    opened.press(f"n+R4: one step{ENTER}-1{ENTER}")
    opened.shows("79 / 80", "#heading")
    assert decided(opened, course)["class"]["price:R4: one step"] == "1"
    assert f"price:{TOO_FEW}" not in decided(opened, course)["class"]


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
    opened.press(f"f1hcA comment{ESCAPE}")
    for left in {"R7": "failed", "R1": "50%"}, {"R7": "failed"}:
        opened.undo()
        assert decided(opened, course) == {"Cy": left}
    assert opened.value("#comment") == ""


def test_a_student_opens_on_the_line_that_needs_a_person(opened, course):
    Path("r.ini").write_text("[points]\ndesign = 10")
    course.run("--rubric", "r.ini")
    opened.press("n")
    opened.shows("design", "#lines .selected")  # and not R4, which has failed
    opened.press("o")
    assert decided(opened, course) == {"Ann": {"design": "passed"}}
