"""Judges R4 to R6: what a click removes, what falls, and what fills the gaps."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from gumdrop.marking.judging import situations
from gumdrop.marking.judging.mistakes import LIKE_AN_EXTRA, Mistake, changed
from gumdrop.marking.judging.moves import (
    EXTRAS,
    Habits,
    Move,
    has_hidden_bombs,
    is_same_but_for_luck,
    may_be_luck,
)
from gumdrop.marking.judging.rulings import (
    Ruling,
    Rulings,
    crashed,
    failed,
    on_evidence,
    place_of,
    unsure,
)
from gumdrop.marking.results import Picture, Verdict
from gumdrop.marking.rules import cells, fallen, has_landed

STAGES = ("R4", "R5", "R6")

_SPEAKS_OF_AN_EXTRA = re.compile(r"bomb|boom|present|gift|shuffl|power|cascade|chain|blast")
_VAGUE = {*LIKE_AN_EXTRA, Mistake.NOT_NEW, Mistake.NO_FALL}
_MINORITY = 4  # a mistake seen this many times less often than another may be a form of it
_ENOUGH_MOVES = 6  # to say that something happens every time
_LARGE_REGION = 5


def needed_for(requirement: str, habits: Habits) -> Iterable[str]:
    if requirement == "R4":
        return situations.needed_for_removal(habits.joining, habits.rules)
    return situations.FALLS if requirement == "R5" else situations.REFILLS


def evidence_from(move: Move) -> dict[str, set[str]]:
    """Return, by requirement, the situations in which a move was seen to be right."""
    if not move.is_judged or not move.change or move.mistake in LIKE_AN_EXTRA:
        return {}
    stage = move.mistake.requirement if move.mistake else ""
    shown = {}
    if move.surely_removed:
        shown["R4"] = move.situations
    if stage in ("", "R6"):
        shown["R5"] = move.situations
    if stage in ("", "R5") and all(map(all, move.change.after)):
        shown["R6"] = move.situations
    return shown


def judge_clicks(moves: Sequence[Move], habits: Habits) -> Rulings:
    rulings = {stage: _on_the_evidence(stage, moves, habits) for stage in STAGES}
    if sameness := _judge_sameness(moves):
        rulings["R6"] = sameness
    regions = [move for move in moves if move.gone and move.number and move.is_judged]
    slow = [move for move in regions if move.turn.ignored_a_click]
    if 2 * len(slow) > len(regions):
        sentence = "It takes two clicks to make a move, and shows no sign of the first."
        rulings["R4"] = unsure(sentence).seen_in(slow[0].game, slow[0].number)
    return rulings | _judge_mistakes(moves)


def _on_the_evidence(stage: str, moves: Sequence[Move], habits: Habits) -> Ruling:
    needed = set(needed_for(stage, habits))
    seen = {each for move in moves for each in evidence_from(move).get(stage, ())}
    sentence = {
        "R4": "Clicks removed just what they should, or nothing",
        "R5": "Gumdrops fell as far as they could",
        "R6": "Every gap got a new gumdrop",
    }[stage]
    ruling = on_evidence(needed, seen, f"{sentence}, in all {len(needed)} situations.")
    aside = [move for move in moves if move.aside in EXTRAS and not move.is_last]
    if not aside:
        return ruling
    extras = " or ".join(sorted({move.aside for move in aside}))
    sentence = f"{ruling.finding.sentence} Moves set aside for {extras}: {len(aside)}."
    ruling = replace(ruling, finding=replace(ruling.finding, sentence=sentence))
    return (
        ruling
        if ruling.verdict is Verdict.PASSED
        else ruling.seen_in(aside[0].game, aside[0].number)
    )


def _judge_sameness(moves: Sequence[Move]) -> Ruling | None:
    """Fail gaps that are always filled, but not by chance."""
    right = [move for move in moves if move.is_judged and move.gone and not move.mistake]
    changes = [move.change for move in right if move.change]
    if len(changes) < _ENOUGH_MOVES:
        return None
    if len({color for change in changes for color in change.new_cells(change.gone)}) == 1:
        mistake, what = "always one colour", "always get the same colour, not new random gumdrops"
    elif all(each.after[0][col] == each.before[0][col] for each in changes for _, col in each.gone):
        mistake, what = "the top is copied", "get a copy of the top gumdrop, not a new one"
    else:
        return None
    ruling = failed(mistake, f"The gaps {what}.", *pictures_of(right[0]))
    return replace(ruling.seen_in(right[0].game, right[0].number), is_vague=True)


def _judge_mistakes(moves: Sequence[Move]) -> Rulings:
    wrong = [move for move in moves if move.is_wrong]
    usual = Counter(move.mistake.requirement for move in wrong if move.mistake).most_common(1)
    # A mistake that is not clear counts only towards the stage that goes wrong most.
    clear = [
        m for m in wrong if _is_clear(m) or (m.mistake and m.mistake.requirement == usual[0][0])
    ]
    by_stage = {
        stage: [move for move in clear if move.mistake and move.mistake.requirement == stage]
        for stage in STAGES
    }
    most = max(map(len, by_stage.values()))
    rulings = {}
    for stage, own in by_stage.items():
        if not own:
            continue
        move, mistake = _best_example(own)
        ruling = failed(mistake.words, _sentence(move, mistake), *pictures_of(move))
        ruling = replace(
            ruling.seen_in(move.game, move.number), weight=len(own), is_vague=mistake in _VAGUE
        )
        is_rare = _MINORITY * len(own) < most and mistake is not Mistake.GAPS
        if is_rare or (not any(map(_is_clear, own)) and any(map(_is_clear, wrong))):
            ruling = ruling.unless("It may follow from another fault.")
        rulings[stage] = ruling.always_in_doubt(_may_be_meant(own, moves))
    return rulings


def _is_clear(move: Move) -> bool:
    """Return whether its mistake is surely of that stage. Unknown new gumdrops can mislead."""
    assert move.mistake
    if move.mistake in (Mistake.NOTHING, Mistake.GAPS, Mistake.LONE_REMOVED, Mistake.TWO_MOVES):
        return True
    knows_the_new = move.change and (move.change.new_color or not move.turn.draws)
    return bool(knows_the_new) and move.mistake not in LIKE_AN_EXTRA


def _best_example(moves: Sequence[Move]) -> tuple[Move, Mistake]:
    counts = Counter(move.mistake for move in moves)
    clear = Counter(move.mistake for move in moves if _is_clear(move)) or counts
    often = [each for each in Mistake if _MINORITY * clear[each] >= max(clear.values())]
    mistake = often[0]
    # A click that lands on another cell mostly finds a lone gumdrop there, and does nothing.
    astray = {Mistake.SWAPPED, Mistake.NOTHING, Mistake.ELSEWHERE, Mistake.LONE_REMOVED}
    if counts[Mistake.SWAPPED] and astray.issuperset(counts):
        mistake = Mistake.SWAPPED
    examples = [move for move in moves if move.mistake is mistake]
    move = min(examples, key=lambda each: (len(each.turn.before.gaps), len(each.gone), each.number))
    if mistake is Mistake.LONE_REMOVED and all(map(_has_its_color_across, examples)):
        return move, Mistake.WRAPS
    return move, mistake


def _has_its_color_across(move: Move) -> bool:
    return any(situations.ACROSS in each for each in move.situations)


def _may_be_meant(wrong: Sequence[Move], moves: Sequence[Move]) -> str:
    """Return why moves that fit no known mistake may be an extra of the student's own."""
    if not all(map(may_be_luck, wrong)):
        return ""
    if has_hidden_bombs(moves):
        return "It has hidden bombs, and this may be one."
    right = [move for move in moves if move.is_judged and move.gone and not move.mistake]
    if len(right) < len(wrong):
        return ""
    if len({move.change.color for move in wrong if move.change}) == 1:
        return "It happened with one colour only, which may have a special power."
    if min(len(move.gone) for move in wrong) >= _LARGE_REGION and all(
        move.mistake is Mistake.TOO_MANY for move in wrong
    ):
        return "It happened with large regions only, which may earn something."
    if all(map(_speaks_of_an_extra, wrong)) and not any(map(_speaks_of_an_extra, right)):
        return "On just those moves it speaks of an extra of its own."
    if not any(map(is_same_but_for_luck, wrong)):
        return "It may be a hidden bomb. We could not deal the same board again to find out."
    return ""


def _speaks_of_an_extra(move: Move) -> bool:
    return any(map(_SPEAKS_OF_AN_EXTRA.search, move.turn.new_words))


def _sentence(move: Move, mistake: Mistake) -> str:
    what = f"a region of {len(move.gone)}" if move.gone else "a gumdrop that should stay"
    return f"After a click on {what}, at {place_of(move.turn.cell)}, {mistake.words}."


def pictures_of(move: Move) -> list[Picture]:
    """Return the board with the click, what should follow, and what did."""
    before = move.habits.seen(move.turn.before.board)
    expected = tuple(map(tuple, fallen(before, move.gone)))
    fresh = tuple((row, col) for row, col in cells(expected) if expected[row][col] is None)
    shown = [
        Picture("The click", before, move.turn.cell, tuple(sorted(move.gone))),
        Picture("What should follow", expected, fresh=fresh),
    ]
    if move.change:
        after = move.change.after
        gaps = {(row, col) for row, col in fresh if after[row][col] is None}
        left_behind = [(row, col) for row, col in fresh if after[row][col] == move.change.color]
        marked = (changed(expected, after) - set(fresh)) | gaps or left_behind or fresh
        shown.append(Picture("What did", after, marked=tuple(sorted(marked))))
    return shown


def judge_crashes(moves: Sequence[Move]) -> Rulings:
    """Charge the first crash to the stage that seems to have been under way."""
    crashes = [move for move in moves if move.turn.crash and not move.is_last]
    if not crashes:
        return {}
    crash = crashes[0].turn.crash
    assert crash
    same = [move for move in crashes if move.turn.crash and move.turn.crash.place == crash.place]
    move = min(same, key=lambda each: each.number)
    assert move.turn.crash
    when = f"after a click on {place_of(move.turn.cell)}"
    ruling = crashed(move.turn.crash, when, pictures_of(move)[0]).seen_in(move.game, move.number)
    return {_stage_under_way(same): replace(ruling, weight=len(moves))}


def _stage_under_way(crashes: Sequence[Move]) -> str:
    if not all(move.gone for move in crashes):
        return "R4"
    turn, gone = crashes[0].turn, crashes[0].gone
    before = turn.before.board
    last = turn.after.board if turn.after else before
    landed = last != before and has_landed(before, gone, last)
    if (landed and all(map(all, last))) or turn.draws >= len(gone):
        return "R7"
    if turn.draws or (landed and situations.NO_FALL not in crashes[0].situations):
        return "R6"
    always_falls = all(situations.NO_FALL not in move.situations for move in crashes)
    return "R5" if always_falls and changed(before, last) >= gone else "R4"
