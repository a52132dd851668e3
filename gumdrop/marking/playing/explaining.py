"""Tries the usual mistakes on a move that went wrong, to see which requirement it breaks."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from gumdrop.marking.playing.game import Turn
from gumdrop.marking.playing.record import Record, color_of, matches
from gumdrop.marking.playing.situations import removed
from gumdrop.marking.results import RGB, Cell
from gumdrop.marking.rules import cells, fallen
from gumdrop.marking.seeing.sight import Board

Line = Sequence[RGB | None]


def blame(record: Record, wrong: list[Turn]) -> str:
    """Return the one requirement whose mistakes account for the most of these moves."""
    moves = [turn for turn in wrong if record.gone(turn)]
    if len(moves) < len(wrong):  # a lone gumdrop did something
        return "R4"
    spoiled = sum(_spoiled_after_falling(record, turn) for turn in moves)
    removal = sum(_removed_others(record, turn) for turn in moves)
    falling = sum(fell_badly(record, turn) for turn in moves)
    if 2 * spoiled > len(moves):
        return "R6"
    if _only_whitened(record, moves):
        return "R4"
    if 2 * max(removal, falling) > len(moves):
        return "R5" if falling > removal else "R4"
    if all(_changed_everywhere(record, turn) for turn in moves):
        return "R6"
    # Nothing usual fits. If the trouble needs a fall, and stays above the gaps, it is the fall's.
    needs_fall = "no fall" not in record.situations(moves)
    return "R5" if needs_fall and all(_same_columns(record, turn) for turn in moves) else "R4"


def _removed_others(record: Record, turn: Turn) -> bool:
    """Did all fall well, but after a different set of gumdrops was removed?"""
    before, after = turn.before, turn.after
    if not after:
        return False
    gone = record.gone(turn)
    elsewhere = {removed(before, cell, record.rule) for cell in cells(before)} - {gone}
    if any(matches(before, other, after) for other in elsewhere):
        return True
    pairs = zip(_columns(before), _columns(after), strict=True)
    return all(_lost_only(color_of(turn), old, new) for old, new in pairs)


def _lost_only(color: RGB | None, old: Line, new: Line) -> bool:
    rows = [row for row, each in enumerate(old) if each == color]
    for count in range(len(rows) + 1):
        for lost in combinations(rows, count):
            if [each for row, each in enumerate(old) if row not in lost] == list(new[count:]):
                return True
    return False


def fell_badly(record: Record, turn: Turn) -> bool:
    """Was the right region removed, but the rest fell short, out of order or another way?"""
    before, after, gone = turn.before, turn.after, record.gone(turn)
    if not after or after == before:
        return False
    rows = len(before)
    upward = before[::-1], {(rows - 1 - row, col) for row, col in gone}, after[::-1]
    rightward = _columns(before), {(col, row) for row, col in gone}, _columns(after)
    cols = len(before[0])
    leftward = rightward[0][::-1], {(cols - 1 - a, b) for a, b in rightward[1]}, rightward[2][::-1]
    if any(matches(*way) for way in (upward, rightward, leftward)):
        return True
    stayed = _columns(tuple(map(tuple, fallen(before, set(gone)))))
    pairs = zip(stayed, _columns(after), strict=True)
    return all(Counter(filter(None, old)) <= Counter(new) for old, new in pairs)


def _same_columns(record: Record, turn: Turn) -> bool:
    gone = record.gone(turn)
    return turn.after is not None and all(
        is_above(cell, gone) for cell in changed(turn.before, turn.after)
    )


def _spoiled_after_falling(record: Record, turn: Turn) -> bool:
    gone = record.gone(turn)
    landed = tuple(map(tuple, fallen(turn.before, set(gone))))
    return landed in turn.shown[:-1]


def _only_whitened(record: Record, moves: list[Turn]) -> bool:
    """Did regions only take on one new colour, and stay?"""
    paint = {turn.after[r][c] for turn in moves if turn.after for r, c in record.gone(turn)}
    in_place = all(t.after and changed(t.before, t.after) == record.gone(t) for t in moves)
    return in_place and len(paint) == 1 and None not in paint


def _changed_everywhere(record: Record, turn: Turn) -> bool:
    spared = [cell for cell in cells(turn.before) if not is_above(cell, record.gone(turn))]
    differing = changed(turn.before, turn.after or turn.before) & set(spared)
    return 5 * len(differing) >= 2 * len(spared)


def changed(before: Board, after: Board) -> set[Cell]:
    return {(row, col) for row, col in cells(before) if before[row][col] != after[row][col]}


def is_above(cell: Cell, gone: frozenset[Cell]) -> bool:
    """Is it in one of the gaps, or over one?"""
    return any(col == cell[1] and row >= cell[0] for row, col in gone)


def _columns(board: Board) -> Board:
    return tuple(zip(*board, strict=True))


def interrupted(record: Record, crashed: list[Turn]) -> str:
    """Return the requirement that was under way when the program crashed."""
    turn, gone = crashed[0], record.gone(crashed[0])
    assert turn.crash
    same = [each for each in crashed if each.crash and each.crash.place == turn.crash.place]
    if not all(record.gone(each) for each in same):
        return "R4"
    survived = [each for each in record.turns if record.gone(each) and not each.crash]
    sizes = {len(record.gone(each)) for each in same}
    by_size = len(same) > 2 and survived and not sizes & {len(record.gone(t)) for t in survived}
    last = turn.shown[-1] if turn.shown else turn.before
    landed = last != turn.before and matches(turn.before, gone, last)
    dealing = turn.crash.code & turn.game.dealer.dealers
    if (landed and all(map(all, last))) or (turn.draws >= len(gone) and not dealing) or by_size:
        return "R7"
    falls = "no fall" not in record.situations(same)
    if turn.draws or dealing or (landed and "no fall" not in record.situations([turn])):
        return "R6"
    emptied = any(last[row][col] is None for row, col in cells(last)) and last != turn.before
    flashed = len({board for board in turn.shown if board != turn.before})
    only_falls = falls and len(same) > 3 and "no fall" in record.situations(survived)
    return "R5" if (emptied and flashed) or only_falls else "R4"
