"""The review in a real browser, by keys and clicks."""

import queue
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.classroom.classes import FAILS_R4, RIGHT, Course, moodle, saved, worksheet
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
ENTER, ESCAPE, RIGHT_ARROW = "\ue007", "\ue00c", "\ue014"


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

    def shows(self, text, within="body"):
        is_ready = "return document.readyState == 'complete'"
        self._wait.until(
            lambda _: text in self.find(within).text and self.browser.execute_script(is_ready), text
        )


@pytest.fixture
def tab(needs_cs1graphics):
    if not (shutil.which("chromium") and shutil.which("chromedriver")):
        missing("Chromium is not installed: apt install chromium chromium-driver")
    try:
        from bench.browser import chromium
    except ImportError:
        missing("selenium is not installed: pip install -r requirements-test.txt")
    with chromium() as browser:
        yield Tab(browser)


def test_a_class_is_marked_in_one_sitting(tab, tmp_path, monkeypatch):
    """From the download to the two files, with games that are really played."""
    from bench.browser import reviewing

    monkeypatch.chdir(tmp_path)
    book = worksheet(PEOPLE, absent=[5, 6, 7], late=[2], maximum="80.00")
    write_files(tmp_path, {"class.zip": zipped(DOWNLOAD), "book.csv": saved(book)})
    course = Course(None)
    with reviewing(tmp_path, "class.zip", "--gradebook", "book.csv") as (address, process):
        tab.browser.get(address)

        tab.shows("Al Ng", "h1")  # no game: a verdict, half marks, part marks, and the rest pass
        tab.press(f"fhm2.5{ENTER}o")
        tab.shows("57.5 / 80", "#heading")
        tab.find("tr[data-line=R8] button.failed").click()
        tab.shows("47.5 / 80", "#heading")
        tab.press(f"cPlease hand in a .py file.{ESCAPE}n")

        tab.shows("Di Fox", "h1")  # a partner who is only offered
        tab.shows("Ed Ott (5): named in the file's name")
        tab.press("y")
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
        tab.shows("that edit is kept", "#trouble")
        tab.press("n")

        tab.shows("Ann Lee", "h1")
        tab.find("select").send_keys(f"Gus{ENTER}")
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


def test_a_replay_is_stepped_through_and_a_comment_goes_to_all(tab, course, monkeypatch):
    addresses = queue.Queue()
    monkeypatch.setattr("webbrowser.open", addresses.put)
    files = moodle({"Ann_1": FAILS_R4, "Bo_2": FAILS_R4, "Cy_3": RIGHT})
    replay = "article:not([hidden]) .replay"
    with ThreadPoolExecutor(1) as pool:
        pool.submit(course.grade, files, "--review")
        address = addresses.get(timeout=60)
        try:
            tab.browser.get(address)
            tab.shows("<s>Rows?</s> 2", replay)
            tab.press(RIGHT_ARROW)
            tab.shows("2 of 3 The board", replay)
            assert tab.find(f"{replay} input:checked + .step .click").is_displayed()
            tab.find(f"{replay} input:checked + .step .on").click()
            tab.shows("Score: 0", replay)
            tab.press(f"eLook left too.{ENTER}")
            tab.shows("Look left too.", "#comment")
        finally:
            tab.browser.get(f"{address}class")
            tab.browser.execute_async_script("fetch('close', {method: 'POST'}).then(arguments[0])")
    comments = [course.row(name)["comment"] for name in ("Ann", "Bo", "Cy")]
    assert comments == ["Look left too.", "Look left too.", ""]
