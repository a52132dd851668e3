"""A student who asks the grader after every step is told what works, and what to do next."""

import re

import pytest

from tests.examples.stages import at_step
from tests.examples.starter import STARTER
from tests.helpers import ROOT

pytestmark = pytest.mark.usefixtures("needs_cs1graphics")

STEPS = [
    "asking for the size",
    "asking for the target",
    "drawing the board",
    "removing a region",
    "falling",
    "refilling",
    "scoring",
    "ending at the target",
]
TO_WRITE = [
    "Ask for the rows with input()",
    "Ask for the score to play to",
    "Write make_empty_board, fill_board and draw_board.",
    "Write has_identical_neighbor, spread and replace.",
    "Write gravity.",
    "call fill_board",
    "Write calc_points.",
    "while the score is below the target",
]


@pytest.fixture
def advice(command, tmp_path):
    def ending(source):
        (path := tmp_path / "game.py").write_text(source, "utf-8")
        return last_words(command(path)[1])

    return ending


def last_words(printed):
    """Return the guidance, on one line."""
    assert printed.count("Next: ") == 1, printed
    return " ".join(
        re.search(r"^(What works|Later parts|Next): .*?\n\n", printed, re.M | re.S)[0].split()
    )


@pytest.mark.parametrize("done", range(8))
def test_each_step_leads_to_the_next(advice, done):
    works = f"What works: {', '.join(STEPS[:done])}. " if done else ""
    said = advice(at_step(done))
    assert said.startswith(f"{works}Next: {STEPS[done]} (R{done + 1})."), said
    assert TO_WRITE[done] in said


def test_a_finished_game_is_offered_a_challenge_that_it_lacks(advice):
    assert re.fullmatch("What works: everything. Next: hand it in.*corner.*", advice(at_step(8)))
    assert re.fullmatch("What works: everything. Next: hand it in.*bombs.*", advice(at_step(9)))


def test_the_guide_quotes_the_real_advice(advice):
    assert advice(at_step(2)) in " ".join((ROOT / "docs/learning.md").read_text("utf-8").split())


def test_the_starter_is_led_to_its_first_unwritten_function(advice):
    assert "Next: write make_empty_board" in advice(STARTER.read_text("utf-8"))


def test_a_game_that_never_starts_is_not_told_that_it_works(advice):
    said = advice(at_step(8).replace("    main()", "    main"))
    assert said.startswith("Next: ")
    assert "Nothing calls main()" in said


def test_what_is_right_beyond_a_fault_is_told_apart(advice):
    said = advice(at_step(8).replace("while gravity(board) > 0:", "if gravity(board) > 0:"))
    assert said.startswith(
        f"What works: {', '.join(STEPS[:4])}. Later parts that are right: {', '.join(STEPS[5:])}."
    )


@pytest.mark.parametrize(
    ("done", "right", "slip", "words"),
    [
        (1, 'rows? "))', 'rows? ")', "was never closed"),
        (3, "    refresh()\n", "", "until you call refresh()"),
        (3, "draw_filled_circle(col", "draw_circle(col", "Use draw_filled_circle"),
        (3, 'int(input("What score will you play to? "))', "1 +", "Python cannot read"),
        (4, "int(get_last_click_x() // CELL)", "get_last_click_x() // CELL", "get_last_click_"),
        (3, "    clear_canvas()\n", "    raise NotImplementedError\n", "in place of this line"),
        (4, "int(get_last_click_y() // CELL)", "get_last_click_y() // CELL", "not float"),
        (4, "if col > 0:", "if True:", "Check col > 0 first"),
        (5, "moved += 1", "moves += 1", "moves += 1"),
        (7, "numreplaced >= 5", "numreplaced > 5", "mend calc_points"),
    ],
)
def test_a_slip_is_mended_before_anything_new_is_written(advice, done, right, slip, words):
    assert right in at_step(done)
    said = advice(at_step(done).replace(right, slip)).partition("Next: ")[2]
    assert words in said
    assert not said.startswith(STEPS[done])
