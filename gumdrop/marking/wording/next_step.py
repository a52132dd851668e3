"""Tells a student what works so far, and chooses the one thing to do next.

The requirements are in the order in which a game is built, so the first failure comes first.
"""

import textwrap
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from gumdrop.marking.model.findings import NEVER_WRITTEN, Failure, Kind, Unclear
from gumdrop.marking.model.requirements import R1, R2, R3, R4, R5, R6, R7, R8, Requirement
from gumdrop.marking.model.results import Verdict, WordedFinding
from gumdrop.marking.safe_text import printable

_WIDTH = 80


class _Part(NamedTuple):
    name: str
    how: str  # one way to do it, which is true advice whatever the program has so far
    functions: tuple[str, ...] = ()  # that that way needs

    def advice(self, written: Collection[str]) -> str:
        names = [name for name in self.functions if name not in written]
        listed = " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
        return f"Write {listed}. {self.how}" if names else self.how


_PARTS = {
    R1: _Part(
        "asking for the size",
        "Ask for the rows with input(), and make the answer a number with int(). "
        "Then do the same for the columns.",
    ),
    R2: _Part(
        "asking for the target",
        "Ask for the score to play to, as you did for the rows.",
    ),
    R3: _Part(
        "drawing the board",
        "Open a window that fits the board. Call make_empty_board, fill_board and draw_board in "
        "that order, and wait for a click.",
        ("make_empty_board", "fill_board", "draw_board"),
    ),
    R4: _Part(
        "removing a region",
        "In a loop, turn each click into a row "
        "and a column. If that gumdrop has a neighbour of its colour, set it to -1, call spread "
        "until it returns 0, call replace, and draw the board again.",
        ("has_identical_neighbor", "spread", "replace"),
    ),
    R5: _Part(
        "falling",
        "After the region is removed, and before the board is drawn, call gravity until it "
        "returns 0.",
        ("gravity",),
    ),
    R6: _Part("refilling", "After the fall, and before the board is drawn, call fill_board."),
    R7: _Part(
        "scoring",
        "Start the score at 0 before the loop. In each turn, add the points "
        "for the number of gumdrops removed, and print the score.",
        ("calc_points",),
    ),
    R8: _Part(
        "ending at the target",
        "Let the click loop run only while the score is below the target, and then say that the "
        "player has won.",
    ),
}

_NEEDS_FILLING = "Next: fill the gumdrops in (R3). Use draw_filled_circle, not draw_circle."

_CHALLENGES = {
    "diagonals": "let gumdrops that touch at a corner be neighbours too",
    "bombs or presents": "add bombs, or presents that are worth bonus points",
}


def guidance(
    findings: Mapping[Requirement, WordedFinding],
    challenges: Collection[str],
    written: Collection[str],
) -> list[str]:
    """Return the lines that end one student's report."""
    passed, failed, unsure = (
        [name for name in sorted(findings) if findings[name].verdict is verdict]
        for verdict in (Verdict.PASSED, Verdict.FAILED, Verdict.UNSURE)
    )
    is_hollow = R3 in unsure and _is(findings[R3], Unclear.OUTLINES)
    if is_hollow and not {R1, R2}.intersection(failed):
        paragraphs = [*_what_works(passed, R3), _NEEDS_FILLING]
    elif failed:
        chosen = _first_to_mend(failed, findings)
        paragraphs = _what_works(passed, failed[0]) + _mend(chosen, findings[chosen], written)
    elif unsure and _is(findings[unsure[0]], Failure.CRASH) and findings[unsure[0]].place:
        # What it costs is for a person to say, but the student has only to mend it.
        paragraphs = _what_works(passed, unsure[0]) + _mend(unsure[0], findings[unsure[0]], written)
    elif unsure:
        paragraphs = _what_works(passed, unsure[0]) + _try_by_hand(unsure[0], findings[unsure[0]])
    else:
        paragraphs = ["What works: everything.", _go_further(challenges)]
    return [line for each in paragraphs for line in textwrap.wrap(printable(each), _WIDTH)]


def _first_to_mend(
    failed: Sequence[Requirement], findings: Mapping[Requirement, WordedFinding]
) -> Requirement:
    """A crash or a freeze is what the student sees, so it goes before a guess about a move."""
    first = findings[failed[0]]
    stops = [name for name in failed if _is(findings[name], Failure.CRASH, Failure.ENDLESS_LOOP)]
    return stops[0] if stops and _is(first, Failure.WRONG_MOVE) and not first.hint else failed[0]


def _is(finding: WordedFinding, *kinds: Kind) -> bool:
    return any(finding.kind == kind.name for kind in kinds)


def _what_works(passed: Sequence[Requirement], stuck_at: Requirement) -> list[str]:
    """The later parts were judged with the fault out of the way, so they may not run yet."""
    parts = {
        "What works": [_PARTS[name].name for name in passed if name < stuck_at],
        "Later parts that are right": [_PARTS[name].name for name in passed if name > stuck_at],
    }
    return [f"{heading}: {', '.join(names)}." for heading, names in parts.items() if names]


def _mend(requirement: Requirement, finding: WordedFinding, written: Collection[str]) -> list[str]:
    step = _PARTS[requirement]
    topic = f"{step.name} ({requirement.name})"
    if _is(finding, Failure.SYNTAX_ERROR):
        return [
            f"Next: mend a line that Python cannot read. {finding.sentence}",
            f"At {finding.place}",
        ]
    if _is(finding, *NEVER_WRITTEN):
        return [f"Next: {topic}. {step.advice(written)}"]
    if (
        _is(finding, Failure.FUNCTION_HAS_NO_BODY, Failure.PLACEHOLDER_RAISES)
        and finding.function
        and not finding.is_only_seen
    ):
        advice = [f"Next: write {finding.function}, which is needed for {topic}."]
        if _is(finding, Failure.PLACEHOLDER_RAISES):
            advice.append("Your code goes in place of its raise line, so delete that.")
        return advice
    if _is(finding, Failure.PLACEHOLDER_RAISES):
        return [f"Next: {topic}. Put your own code in place of this line.", f"At {finding.place}"]

    advice = [f"Next: {topic}. {finding.sentence}"]
    if finding.function:
        verb = "look at" if finding.is_only_seen else "mend"
        advice = [f"Next: {verb} {finding.function}. {finding.sentence}"]
    if finding.place:
        advice.append(f"At {finding.place}")
    if finding.hint:
        advice.append(f"Hint: {finding.hint}")
    if not (finding.place or finding.hint):
        advice.append(step.advice(written))
    return advice


def _try_by_hand(requirement: Requirement, finding: WordedFinding) -> list[str]:
    name = _PARTS[requirement].name
    return [f"Next: play it yourself, and check {name} ({requirement.name}).", finding.sentence]


def _go_further(challenges: Collection[str]) -> str:
    untried = [idea for name, idea in _CHALLENGES.items() if name not in challenges]
    if not untried:
        return "Next: hand it in."
    return f"Next: hand it in, or keep a copy and try a challenge: {untried[0]}."
