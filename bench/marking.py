"""Marks whole classes in Chromium by keys alone, to count them and to take the docs' pictures."""

import contextlib
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from bench import review
from bench.desktop import Desktop
from bench.grader import GAMES, TIMED_CLASS, Figures

if TYPE_CHECKING:
    from selenium.webdriver.chrome.webdriver import WebDriver

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SMALL_CLASS, LARGE_CLASS = 30, 200
ENTER, END = "\ue007", "\ue010"
UNTIL_IDLE = """
const done = arguments[0], look = () => (waiting || heldKeys ? setTimeout(look, 10) : done());
look();
"""


class Marker:
    def __init__(self, browser: "WebDriver") -> None:
        self.browser = browser
        self.keys = self.comments = 0

    def press(self, keys: str) -> None:
        self.keys += len(keys)
        self._send(keys)

    def write(self, comment: str) -> None:
        self.comments += 1
        self._send(comment)

    def _send(self, keys: str) -> None:
        from selenium.webdriver import ActionChains

        ActionChains(self.browser).send_keys(keys).perform()
        self.browser.execute_async_script(UNTIL_IDLE)

    def count(self, selector: str) -> int:
        return len(self.browser.find_elements("css selector", selector))

    def text(self, selector: str) -> str:
        return self.browser.find_element("css selector", selector).text

    def price_and_comment(self, price: str, comment: str) -> None:
        self.press(f"-{price}{ENTER}e")
        self.write(comment)
        self.press(ENTER)


def _novices() -> dict[str, str]:
    files = sorted((GAMES / TIMED_CLASS).glob("*.py"))[:SMALL_CLASS]
    return {review.name_of(n): file.read_text("utf-8") for n, file in enumerate(files, start=1)}


@contextlib.contextmanager
def _marking(games: Mapping[str, str]) -> Iterator[Marker]:
    from bench.browser import chromium, reviewing  # only the review's benchmarks need selenium

    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        review.grade_for_the_first_time(review.write_class(Path(name), games), {})
        with reviewing(Path(name)) as (address, _):
            browser.get(address)
            yield Marker(browser)


def keys(desktop: Desktop) -> Figures:
    """Give each mistake a price and a comment, give the zeros, and write the two files."""
    classes = {f"{SMALL_CLASS} of {TIMED_CLASS}": _novices()}
    classes[f"the review's {LARGE_CLASS}"] = review.games_for(LARGE_CLASS)
    for label, games in classes.items():
        with _marking(games) as marker:
            failures = 0
            while marker.count("#group"):
                failures += marker.count(".card")
                marker.price_and_comment("2", "A sentence of advice.")
                marker.press("n")
            assert marker.text("#waiting").startswith("0 ")
            marker.press(f"{END}0{ENTER}")
            marker.browser.implicitly_wait(120)
            written = marker.text("section:has(a[download]) li")
            assert f"grades for {len(games) + 1} of {len(games) + 1}" in written
        yield (
            f"keys, {label}",
            f"{marker.keys}, and {marker.comments} comments for {failures} failures",
        )


def pictures() -> None:
    with _marking(_novices()) as marker:
        marker.press(f"+no comments on functions{ENTER}-3{ENTER}")
        marker.browser.get(marker.browser.current_url.rpartition("/")[0] + "/")
        while "wrong rate" not in marker.text("h2"):
            marker.press("n")
        marker.price_and_comment("4", "From 10 gumdrops up, each is worth 100.")
        marker.browser.save_screenshot(str(IMAGES / "mistakes.png"))
        marker.press(f"{ENTER}ql")
        marker.write("A region of 10 stops here. Test for the largest first.")
        marker.press(ENTER)
        marker.browser.save_screenshot(str(IMAGES / "review.png"))


if __name__ == "__main__":
    pictures()
