"""Judges R4 to R6: what a click removes, what falls, and what fills the gaps."""

from collections import Counter

from gumdrop.marking.playing.explaining import blame, changed, fell_badly, interrupted
from gumdrop.marking.playing.game import Turn
from gumdrop.marking.playing.record import Record, color_of
from gumdrop.marking.playing.situations import FALLS, REGIONS
from gumdrop.marking.playing.verdicts import Findings, failed, passed, unsure
from gumdrop.marking.results import RGB, Cell, Finding, Picture
from gumdrop.marking.rules import cells, fallen
from gumdrop.marking.seeing.shapes import is_colorless


def judge_moves(record: Record) -> Findings:
    """Leave out a requirement that too few right moves bear on."""
    right = [turn for turn in record.turns if record.is_right(turn)]
    wrong = [turn for turn in record.turns if record.is_wrong(turn)]
    name = blame(record, wrong) if wrong else ""
    cleared = right + [turn for turn in wrong if name == "R5" and fell_badly(record, turn)]
    found: Findings = {}
    seen = record.situations(cleared)
    if len(seen & REGIONS) >= 0.8 * len(REGIONS) and "lone" in seen:
        found["R4"] = passed(f"{len(cleared)} clicks removed just what they should, or nothing.")
    seen = record.situations(right)
    if len(seen & FALLS) >= len(FALLS) - 1 and "tall gap" in seen:
        found["R5"] = passed("Gumdrops fell as far as they could, through tall gaps too.")
    if refill := _judge_refill(
        record, [t for t in right if record.gone(t) and not record.is_last(t)]
    ):
        found["R6"] = refill

    if wrong:
        turn = min(wrong, key=lambda each: (each.after is None, len(record.gone(each))))
        sentence = _sentence(record, name, turn)
        if len(set(map(color_of, wrong))) > 1:
            found[name] = failed(sentence, *pictures(record, turn))
        else:
            doubt = " It happened with one colour only, which may have a special power."
            found[name] = unsure(sentence + doubt, *pictures(record, turn))
        if name != "R6" and all(turn.result and turn.result.gaps for turn in wrong):
            found.pop("R6", None)  # gaps that were never cleared or closed may not get filled

    if crashed := [turn for turn in record.turns if turn.crash and not record.wins(turn)]:
        turn = crashed[0]
        assert turn.crash
        when = f"after a click on {place_of(turn.cell)}"
        found[interrupted(record, crashed)] = turn.crash.finding(when, pictures(record, turn)[0])
    return found


def _judge_refill(record: Record, moves: list[Turn]) -> Finding | None:
    fresh = {turn: _new_colors(record, turn) for turn in moves}
    unfilled = [turn for turn, colors in fresh.items() if None in colors]
    if len(unfilled) < 2:  # some games draw a gap as a circle of a colour that is never dealt
        dealt = {
            color
            for game in record.games
            if game.turns
            for row in game.turns[0].before[1:]
            for color in row
        }
        new = Counter(color for colors in fresh.values() for color in colors)
        for blank in new.keys() - dealt:
            if blank and new[blank] > (0.35 if is_colorless(blank) else 0.9) * new.total():
                unfilled = [turn for turn, colors in fresh.items() if blank in colors]
    unfilled = [turn for turn in unfilled if not record.shows_extra(turn)]
    if unfilled:
        turn = min(unfilled, key=lambda each: (len(each.view.gaps), len(record.gone(each))))
        sentence = f"After a click on {place_of(turn.cell)}, gaps were left with no new gumdrop."
        return (failed if len(unfilled) > 1 else unsure)(sentence, *pictures(record, turn))
    if len(moves) < 4:
        return None
    one_color = len({color for colors in fresh.values() for color in colors}) == 1
    if one_color or all(set(colors) == {color_of(turn)} for turn, colors in fresh.items()):
        return unsure(
            "The gaps get gumdrops, but not of random colours.", *pictures(record, moves[0])
        )
    return passed("Every gap got a new gumdrop.")


def _new_colors(record: Record, turn: Turn) -> list[RGB | None]:
    expected, after = fallen(turn.before, set(record.gone(turn))), turn.after or turn.before
    return [after[row][col] for row, col in cells(after) if expected[row][col] is None]


def _sentence(record: Record, name: str, turn: Turn) -> str:
    where, size = place_of(turn.cell), len(record.gone(turn))
    if not turn.after:
        return f"After a click on {where}, the board was gone."
    if name == "R5":
        return f"After a click on {where}, the gumdrops above did not land where they should."
    if name == "R6":
        return f"After a click on {where}, new gumdrops replaced some that should have stayed."
    if not size:
        return f"The gumdrop at {where} has no like neighbour, but a click on it changed the board."
    if turn.after == turn.before:
        return f"A click on {where} should remove a region of {size}, but nothing changed."
    return f"A click on {where} should remove just its region of {size}, but did not."


def place_of(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def pictures(record: Record, turn: Turn) -> list[Picture]:
    """Return the board with the click, what should follow, and what did."""
    gone = record.gone(turn)
    expected = tuple(map(tuple, fallen(turn.before, set(gone))))
    fresh = tuple((row, col) for row, col in cells(expected) if expected[row][col] is None)
    shown = [
        Picture("The click", turn.before, turn.cell, tuple(sorted(gone))),
        Picture("What should follow", expected, fresh=fresh),
    ]
    if turn.result:
        differing = changed(expected, turn.result.board) - set(fresh) | set(turn.result.gaps)
        doubtful = [
            (row, col) for row, col in fresh if turn.result.board[row][col] == color_of(turn)
        ]
        marked = tuple(sorted(differing or doubtful or fresh))
        shown.append(Picture("What did", turn.result.board, marked=marked))
    return shown
