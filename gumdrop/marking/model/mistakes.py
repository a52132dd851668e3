"""Says what went wrong in one move, from the boards before and after it."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations

from gumdrop.marking.model.requirements import R4, R5, R6, Requirement
from gumdrop.marking.model.results import RGB, Cell
from gumdrop.marking.model.rules import SIDES, SIDES_AND_CORNERS, cells, fallen, has_landed, region
from gumdrop.marking.model.transcript import Board, Turn

Column = Sequence[RGB | None]


class Mistake(Enum):
    """What happened in a move. The earlier of two says more."""

    TWO_MOVES = auto()
    SWAPPED = auto()
    WRAPS = auto()
    WHOLE_COLOR = auto()
    SOME_CORNERS = auto()
    ONLY_PAINTED = auto()
    LONE_REMOVED = auto()
    TOO_FEW = auto()
    ELSEWHERE = auto()
    NOTHING = auto()
    BOARD_GONE = auto()
    TOO_MANY = auto()
    OTHER_REMOVAL = auto()

    WRONG_WAY = auto()  # from here on, in the fall
    NO_FALL = auto()
    SHORT_FALL = auto()
    OUT_OF_ORDER = auto()
    SPOILED_FALL = auto()

    GAPS = auto()  # from here on, in the refill
    NOT_NEW = auto()
    OVERWRITTEN = auto()

    @property
    def requirement(self) -> Requirement:
        if self.value < Mistake.WRONG_WAY.value:
            return R4
        return R5 if self.value < Mistake.GAPS.value else R6


# A bomb, a present or a cascade can look like these. No extra looks like the others.
LIKE_AN_EXTRA = frozenset(
    {Mistake.TOO_MANY, Mistake.OTHER_REMOVAL, Mistake.SPOILED_FALL, Mistake.OVERWRITTEN}
)
_MOSTLY_CHANGED = 0.55  # of the cells that should have stayed as they were


@dataclass(frozen=True)
class Change:
    """One move, as far as its mistake can be told from it."""

    turn: Turn
    before: Board
    after: Board
    gone: frozenset[Cell]  # what should have been removed
    new_color: RGB | None  # what new gumdrops are known to look like

    @property
    def color(self) -> RGB | None:
        return self.before[self.turn.cell[0]][self.turn.cell[1]]

    def new_cells(self, gone: Collection[Cell]) -> list[RGB | None]:
        """Return what is in the cells that removing some would leave empty after the fall."""
        counts = Counter(col for _, col in gone)
        return [self.after[row][col] for col, count in counts.items() for row in range(count)]

    @property
    def may_have_left_some(self) -> bool:
        """A gumdrop that was left behind at the top looks like a new one of its colour."""
        return any(
            self.before[0][col] == self.color == self.after[count - 1][col]
            for col, count in Counter(col for _, col in self.gone).items()
        )

    @property
    def lost_just_the_region(self) -> bool:
        """Whether as many of its colour went as should have, whatever became of the others."""
        return self.new_color is not None and self.lost_as_many_as_the_region

    @property
    def lost_as_many_as_the_region(self) -> bool:
        return -self.more_of(self.color) == len(self.gone)

    def more_of(self, color: RGB | None) -> int:
        """Return how many more cells have a colour afterwards. None counts the gaps."""
        before, after = (
            sum(line.count(color) for line in each) for each in (self.before, self.after)
        )
        return after - before

    def is_removal_of(self, gone: Collection[Cell]) -> bool:
        if not gone or not has_landed(self.before, gone, self.after):
            return False
        return not self.new_color or set(self.new_cells(gone)) <= {self.new_color, None}


def mistake_in(change: Change) -> Mistake | None:
    before, after, gone, turn = change.before, change.after, change.gone, change.turn
    if turn.played_twice:
        return Mistake.TWO_MOVES
    if after == before and not gone:
        return None
    if gone and has_landed(before, gone, after) and (after != before or turn.draws):
        return _in_the_refill(change)
    if after == before:
        return Mistake.NOTHING
    if gone and changed(before, after) == gone:
        paint = {after[row][col] for row, col in gone}
        only_painted = len(paint) == 1 and None not in paint and not turn.draws
        return Mistake.ONLY_PAINTED if only_painted else Mistake.NO_FALL
    for mistake, removed in _mistaken_regions(before, turn.cell, gone):
        if removed != gone and change.is_removal_of(removed):
            return mistake
    if not gone:
        return Mistake.LONE_REMOVED
    return _by_the_columns(change) or _by_the_frames(change)


def changed(before: Board, after: Board) -> set[Cell]:
    return {(row, col) for row, col in cells(before) if before[row][col] != after[row][col]}


def _in_the_refill(change: Change) -> Mistake | None:
    """All that should stay is in place, so only the cells at the top can be wrong."""
    new = change.new_cells(change.gone)
    too_few_draws = change.turn.steered < len(new)
    if change.new_color and too_few_draws and change.may_have_left_some:
        return Mistake.TOO_FEW
    if None in new:
        return Mistake.GAPS
    # Any other piece is new, even one that we did not steer, such as a bomb.
    old_tops = {change.before[0][col] for _, col in change.gone} - {change.new_color}
    if change.new_color and too_few_draws and old_tops.intersection(new):
        return Mistake.NOT_NEW
    return None


def _mistaken_regions(
    board: Board, cell: Cell, gone: frozenset[Cell]
) -> Iterator[tuple[Mistake, set[Cell]]]:
    """Yield what each usual mistake would have removed."""
    rows, cols = len(board), len(board[0])
    row, col = cell
    if not gone:
        yield Mistake.LONE_REMOVED, region(board, cell)
    if col < rows and row < cols:
        yield Mistake.SWAPPED, region(board, (col, row))
    if _wrapped_region(board, cell, SIDES) != region(board, cell):
        for count in range(1, len(SIDES) + 1):
            for edges in combinations(SIDES, count):
                yield Mistake.WRAPS, _wrapped_region(board, cell, edges)
    slants = SIDES_AND_CORNERS[len(SIDES) :]
    for count in range(1, len(slants) + 1):
        for some in combinations(slants, count):
            yield Mistake.SOME_CORNERS, region(board, cell, [*SIDES, *some])
    yield Mistake.WHOLE_COLOR, {(r, c) for r, c in cells(board) if board[r][c] == board[row][col]}
    seen = region(board, cell)
    for other in cells(board):
        if other not in seen:
            elsewhere = region(board, other)
            seen |= elsewhere
            if len(elsewhere) > 1:
                yield Mistake.ELSEWHERE, elsewhere


def _wrapped_region(board: Board, start: Cell, edges: Collection[Cell]) -> set[Cell]:
    rows, cols = len(board), len(board[0])
    found, unseen = {start}, [start]
    while unseen:
        row, col = unseen.pop()
        for step in SIDES:
            r, c = row + step[0], col + step[1]
            reaches = step in edges or (0 <= r < rows and 0 <= c < cols)
            r, c = r % rows, c % cols
            if reaches and board[r][c] == board[row][col] and (r, c) not in found:
                found.add((r, c))
                unseen.append((r, c))
    return found


def _by_the_columns(change: Change) -> Mistake | None:
    """Compare what each column holds, wherever in the column that is."""
    if _moved_another_way(change):
        return Mistake.WRONG_WAY
    landed = fallen(change.before, change.gone)
    columns = [_columns(board) for board in (change.before, landed, change.after)]
    if not change.new_color:
        lost = (_lost_only(change.color, was, now) for was, _, now in zip(*columns, strict=True))
        if all(lost) and change.more_of(None) < len(change.gone):
            return Mistake.TOO_FEW
        kept = all(_is_within(due, now) for _, due, now in zip(*columns, strict=True))
        if kept:
            return Mistake.SHORT_FALL if _stayed_in_its_columns(change) else None
        held = all(
            Counter(filter(None, due)) <= Counter(now) for _, due, now in zip(*columns, strict=True)
        )
        return Mistake.OUT_OF_ORDER if held else None

    was, due, now = (
        [[each for each in column if each not in (None, change.new_color)] for column in board]
        for board in columns
    )
    if now == due:
        return Mistake.SHORT_FALL if _stayed_in_its_columns(change) else None
    if all(Counter(a) == Counter(b) for a, b in zip(now, due, strict=True)):
        return Mistake.OUT_OF_ORDER
    between = zip(was, due, now, strict=True)
    if all(_is_within(least, held) and _is_within(held, most) for most, least, held in between):
        return Mistake.TOO_FEW
    return None


def _moved_another_way(change: Change) -> bool:
    def upside_down(board: Board) -> Board:
        return board[::-1]

    def on_its_other_side(board: Board) -> Board:
        return _columns(board)[::-1]

    marked = tuple(
        tuple(None if (row, col) in change.gone else color for col, color in enumerate(line))
        for row, line in enumerate(change.before)
    )
    for turned in (upside_down, _columns, on_its_other_side):
        before, after = turned(marked), turned(change.after)
        gaps = {(row, col) for row, col in cells(before) if before[row][col] is None}
        expected = fallen(before, gaps)
        new = {after[row][col] for row, col in cells(after) if expected[row][col] is None}
        if has_landed(before, gaps, after) and change.color not in new:
            return True
    return False


def _by_the_frames(change: Change) -> Mistake:
    """Go by how far the move was seen to be right, and by where the harm is."""
    before, gone, frames = change.before, change.gone, change.turn.frames
    if any(has_landed(before, gone, frame) and frame != change.after for frame in frames[:-1]):
        if _is_mostly_new(change):
            return Mistake.OVERWRITTEN
    elif _stayed_in_its_columns(change):
        return Mistake.SPOILED_FALL
    elif _is_mostly_new(change) and not any(_lost_others(change, frame) for frame in frames[:1]):
        return Mistake.OVERWRITTEN
    elif any(changed(before, frame) == gone for frame in frames[-2:]):
        return Mistake.SPOILED_FALL
    left = Counter(color for line in change.after for color in line)
    due = Counter[RGB | None](color for line in fallen(before, gone) for color in line if color)
    return Mistake.TOO_MANY if due - left else Mistake.OTHER_REMOVAL


def _lost_others(change: Change, frame: Board) -> bool:
    return any(frame[row][col] is None for row, col in changed(change.before, frame) - change.gone)


def _is_above(cell: Cell, gone: Collection[Cell]) -> bool:
    """Return whether it is in one of the gaps, or over one."""
    return any(col == cell[1] and row >= cell[0] for row, col in gone)


def _stayed_in_its_columns(change: Change) -> bool:
    return all(_is_above(cell, change.gone) for cell in changed(change.before, change.after))


def _is_mostly_new(change: Change) -> bool:
    spared = {cell for cell in cells(change.before) if not _is_above(cell, change.gone)}
    return len(changed(change.before, change.after) & spared) > _MOSTLY_CHANGED * len(spared)


def _lost_only(color: RGB | None, was: Column, now: Column) -> bool:
    """Return whether a column is what is left when some of one colour go and the rest fall."""
    others = [each for each in was if each != color]
    return any(
        [each for each in now[lost:] if each != color] == others and _is_within(now[lost:], was)
        for lost in range(len(was) - len(others) + 1)
    )


def _is_within(part: Column, whole: Column) -> bool:
    """Return whether the gumdrops of part are all in whole, in the same order."""
    rest = iter(whole)
    return all(color in rest for color in part if color)


def _columns(board: Sequence[Column]) -> Board:
    return tuple(zip(*board, strict=True))
