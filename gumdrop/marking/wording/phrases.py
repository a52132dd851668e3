"""The parts that sentences are made of: places, errors, mistakes and situations."""

from collections.abc import Iterable

from gumdrop.marking.model.mistakes import Mistake
from gumdrop.marking.model.moves import Aside
from gumdrop.marking.model.reports import GRAPHICS_STOPPED
from gumdrop.marking.model.results import Cell
from gumdrop.marking.model.rules import SIDES
from gumdrop.marking.model.situations import Situation, Sort
from gumdrop.marking.model.transcript import Crash, Question

_LONGEST_QUOTE = 80

MISTAKES = {
    Mistake.TWO_MOVES: "it made two moves, one for the press and one for the release",
    Mistake.SWAPPED: "x and y were swapped, so another region was removed",
    Mistake.WRAPS: "the edge wraps round, so gumdrops on the far side were taken for neighbours",
    Mistake.WHOLE_COLOR: "every gumdrop of that colour was removed",
    Mistake.SOME_CORNERS: (
        "gumdrops that touch only at a corner were removed, but not at every corner"
    ),
    Mistake.ONLY_PAINTED: "the region changed colour, and stayed",
    Mistake.LONE_REMOVED: "the board changed, though nothing should be removed",
    Mistake.TOO_FEW: "too few gumdrops were removed",
    Mistake.ELSEWHERE: "a region in another place was removed",
    Mistake.NOTHING: "nothing was removed",
    Mistake.BOARD_GONE: "the board was no longer to be seen",
    Mistake.TOO_MANY: "gumdrops outside the region were removed",
    Mistake.OTHER_REMOVAL: "the board changed, but not by losing that region",
    Mistake.WRONG_WAY: "gumdrops moved up or sideways, not down",
    Mistake.NO_FALL: "nothing fell",
    Mistake.SHORT_FALL: "gumdrops did not fall as far as they could",
    Mistake.OUT_OF_ORDER: "gumdrops changed places as they fell",
    Mistake.SPOILED_FALL: "gumdrops above the gaps were lost or copied as they fell",
    Mistake.GAPS: "gaps were left with no new gumdrop",
    Mistake.NOT_NEW: "a gap got a gumdrop that was not newly dealt",
    Mistake.OVERWRITTEN: "new gumdrops replaced some that should have stayed",
}

# verdicts.json and rubrics have these names, so they cannot change.
DIAGONALS = "diagonals"
CHALLENGES = {Aside.BOMBS: "bombs or presents", Aside.CASCADES: "cascades"}

_PLACES = [
    ["in the top left corner", "on the top edge", "in the top right corner"],
    ["on the left edge", "in the middle", "on the right edge"],
    ["in the bottom left corner", "on the bottom edge", "in the bottom right corner"],
]
_WAYS = dict(zip(SIDES, ("above", "below", "to the left", "to the right"), strict=True))
_EDGES = dict(zip(SIDES, ("top", "bottom", "left", "right"), strict=True))
_SITUATIONS = {
    Sort.WINDING: "a region that bends back on itself",
    Sort.ONE_TOO_FEW: "a region one short of the smallest",
    Sort.NO_FALL: "a gap with nothing above it",
    Sort.FALL_OF_ONE_ROW: "a fall of one row",
    Sort.LONG_FALL: "a fall of four rows or more",
    Sort.FALL_PAST_TWO_GAPS: "two gaps in one column",
    Sort.FALL_FROM_THE_TOP: "a fall from the top row",
    Sort.FALL_TO_THE_BOTTOM: "a fall to the bottom row",
    Sort.FALL_IN_THE_FIRST_COLUMN: "a fall in the first column",
    Sort.FALL_IN_THE_LAST_COLUMN: "a fall in the last column",
    Sort.FALL_OF_SEVERAL: "a fall of several gumdrops",
    Sort.ONE_GAP: "one gap in a column",
    Sort.SEVERAL_GAPS: "several gaps in a column",
    Sort.GAP_IN_THE_FIRST_COLUMN: "a gap in the first column",
    Sort.GAP_IN_THE_LAST_COLUMN: "a gap in the last column",
    Sort.WHOLE_COLUMN: "a whole column of gaps",
    Sort.SIZE: "a region of {}",
    Sort.ADDS_UP: "a second move, added to the first",
    Sort.EARNS_NOTHING: "a click that earns nothing",
    Sort.ANY_TARGET: "any target",
}


def situation_in_words(situation: Situation) -> str:
    match situation:
        case Sort.LONE, ((row, col),):
            return f"a lone gumdrop {_PLACES[row][col]}"
        case Sort.ONLY_MATCH, ((row, col), step, (other_row, other_col)):
            where, other = _PLACES[row][col], _PLACES[other_row][other_col]
            return f"a click {where} with its only match {_WAYS[step]}, {other}"
        case Sort.ACROSS, (is_region, step):
            return f"{_piece(is_region)} with its colour across the {_EDGES[step]} edge"
        case Sort.AT_A_CORNER, (is_region, (down, right)):
            corner = f"{_EDGES[down, 0]} {_EDGES[0, right]}"
            return f"{_piece(is_region)} with its colour at a {corner} corner"
        case Sort.FORK, (is_at_the_click,):
            return f"a region that forks {'at' if is_at_the_click else 'away from'} the click"
        case Sort.TARGET, (digits, is_exact):
            return f"a target of {digits} digits, {'hit exactly' if is_exact else 'jumped over'}"
    return _SITUATIONS[situation.sort].format(*situation.details)


def _piece(is_region: bool) -> str:
    return "a region" if is_region else "a lone gumdrop"


def place_of(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def quoted(questions: Iterable[Question]) -> str:
    return " and ".join(
        f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"...{text[3 - _LONGEST_QUOTE :]}"'
        for text in dict.fromkeys(question.text for question in questions)
    )


def error_of(crash: Crash) -> str:
    if crash.error == GRAPHICS_STOPPED:
        return "a colour with a float in it stops cs1graphics"
    message = "it used up its memory" if crash.error == "MemoryError" else crash.message
    return f"{crash.error}: {message}".rstrip(": ")
