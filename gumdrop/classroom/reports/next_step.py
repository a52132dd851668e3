"""Tells a student what works so far, and chooses the one thing to do next.

The requirements are in the order in which a game is built, so the first failure comes first.
"""

import textwrap
from collections.abc import Collection, Sequence
from typing import NamedTuple

from gumdrop.classroom.marks.marks import Mark
from gumdrop.marking.results import Finding, Verdict
from gumdrop.marking.safe_text import printable

_WIDTH = 80


class _Step(NamedTuple):
    name: str
    how: str  # one way to do it, which is true advice whatever the program has so far


_STEPS = {
    "R1": _Step(
        "asking for the size",
        'Ask for the rows with rows = int(input("How many rows? ")), and likewise for the columns.',
    ),
    "R2": _Step(
        "asking for the target",
        'Ask with target = int(input("What score will you play to? ")).',
    ),
    "R3": _Step(
        "drawing the board",
        "Write make_empty_board, fill_board and draw_board. Open a window that fits the board, "
        "call the three in that order, and wait for a click.",
    ),
    "R4": _Step(
        "removing a region",
        "Write has_identical_neighbor, spread and replace. In a loop, turn each click into a row "
        "and a column. If that gumdrop has a neighbour of its colour, set it to -1, call spread "
        "until it returns 0, call replace, and draw the board again.",
    ),
    "R5": _Step(
        "falling",
        "Write gravity. After the region is removed, and before the board is drawn, call it "
        "until it returns 0.",
    ),
    "R6": _Step("refilling", "After the fall, and before the board is drawn, call fill_board."),
    "R7": _Step(
        "scoring",
        "Write calc_points. Start the score at 0 before the loop. In each turn, add the points "
        "for the number of gumdrops removed, and print the score.",
    ),
    "R8": _Step(
        "ending at the target",
        "Let the click loop run only while score < target, and then say that the player has won.",
    ),
}

_NEEDS_FILLING = "Next: fill the gumdrops in (R3). Use draw_filled_circle, not draw_circle."

_CHALLENGES = {
    "diagonals": "let gumdrops that touch at a corner be neighbours too",
    "bombs or presents": "add bombs, or presents that are worth bonus points",
}


def guidance(mark: Mark) -> list[str]:
    """Return the lines that end one student's report."""
    verdicts = {name: mark.verdict(name) for name in _STEPS if name in mark.rubric.points}
    passed = [name for name in verdicts if verdicts[name] is Verdict.PASSED]
    failed = [name for name in verdicts if verdicts[name] is Verdict.FAILED]
    unsure = [name for name in verdicts if verdicts[name] is Verdict.UNSURE]
    is_hollow = "R3" in unsure and "not filled circles" in mark.finding("R3").sentence
    if is_hollow and not {"R1", "R2"}.intersection(failed):
        paragraphs = [*_what_works(passed, "R3"), _NEEDS_FILLING]
    elif failed:
        paragraphs = _what_works(passed, failed[0]) + _mend(failed[0], mark.finding(failed[0]))
    elif unsure:
        advice = _try_by_hand(unsure[0], mark.finding(unsure[0]))
        paragraphs = _what_works(passed, unsure[0]) + advice
    else:
        paragraphs = ["What works: everything.", _go_further(mark.entry.outcome.challenges)]
    return [line for each in paragraphs for line in textwrap.wrap(printable(each), _WIDTH)]


def _what_works(passed: Sequence[str], stuck_at: str) -> list[str]:
    """The later parts were judged with the fault out of the way, so they may not run yet."""
    parts = {
        "What works": [_STEPS[name].name for name in passed if name < stuck_at],
        "Later parts that are right": [_STEPS[name].name for name in passed if name > stuck_at],
    }
    return [f"{heading}: {', '.join(names)}." for heading, names in parts.items() if names]


def _mend(requirement: str, finding: Finding) -> list[str]:
    step = _STEPS[requirement]
    topic = f"{step.name} ({requirement})"
    if finding.mistake in ("SyntaxError", "IndentationError", "TabError"):
        return [
            f"Next: mend a line that Python cannot read. {finding.sentence}",
            f"At {finding.place}",
        ]
    if finding.mistake == "never written":
        return [f"Next: {topic}. {step.how}"]
    if finding.mistake == "not written yet" and finding.function:
        return [f"Next: write {finding.function}, which is needed for {topic}."]
    if "raise NotImplementedError" in finding.place:
        return [f"Next: {topic}. Put your own code in place of this line.", f"At {finding.place}"]

    advice = [f"Next: {topic}. {finding.sentence}"]
    if finding.function:
        advice = [f"Next: mend {finding.function}. {finding.sentence}"]
    if finding.place:
        advice.append(f"At {finding.place}")
    if finding.hint:
        advice.append(f"Hint: {finding.hint}")
    if not (finding.place or finding.hint):
        advice.append(step.how)
    return advice


def _try_by_hand(requirement: str, finding: Finding) -> list[str]:
    name = _STEPS[requirement].name
    return [f"Next: play it yourself, and check {name} ({requirement}).", finding.sentence]


def _go_further(challenges: Collection[str]) -> str:
    untried = [idea for name, idea in _CHALLENGES.items() if name not in challenges]
    if not untried:
        return "Next: hand it in."
    return f"Next: hand it in, or keep a copy and try a challenge: {untried[0]}."
