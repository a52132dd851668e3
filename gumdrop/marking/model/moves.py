"""Reads each turn as a move: right, mistaken, or set aside as one that an extra may explain."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, lru_cache

from gumdrop.marking.model.mistakes import LIKE_AN_EXTRA, Change, Mistake, changed, mistake_in
from gumdrop.marking.model.requirements import R4, R5
from gumdrop.marking.model.results import RGB, Cell
from gumdrop.marking.model.rules import (
    SIDES_AND_CORNERS,
    Rules,
    cells,
    fallen,
    has_landed,
    neighbors,
    region,
)
from gumdrop.marking.model.shapes import is_colorless
from gumdrop.marking.model.situations import (
    BY_SIDES,
    JOININGS,
    Joining,
    Situation,
    removed_by,
    situations_of,
)
from gumdrop.marking.model.transcript import Board, Game, Purpose, Transcript, Turn, View

IGNORED_WHEN_OVER = 3  # clicks on regions that do nothing, which show that a game has ended
MOST_TWINS = 8  # of one move, each with other luck

# A colour that is never dealt is a gap when it takes this share of the new cells.
_BLANK_SHARE, _COLORLESS_BLANK_SHARE = 0.9, 0.35


class Aside(Enum):
    """Why a move is not judged."""

    BOMBS = auto()  # or presents
    CASCADES = auto()
    DEAD_BOARD = auto()  # it may have left no move, and been dealt again
    UNSEEN = auto()  # the new gumdrops may be just like the old


BOMBS, CASCADES, DEAD_BOARD, UNSEEN = Aside
EXTRAS = {BOMBS, CASCADES}


@dataclass(frozen=True)
class Habits:
    """What the assignment leaves to the student, as this program has it."""

    rules: Rules
    joining: Joining = BY_SIDES
    obeys_refill: bool = False  # new gumdrops get the colour that we steer them to
    draws_at_every_move: bool = True  # as opposed to dealing from a bag
    blanks: frozenset[RGB] = frozenset()  # the colours in which it draws a gap

    def seen(self, board: Board) -> Board:
        if not self.blanks:
            return board
        return tuple(tuple(None if c in self.blanks else c for c in line) for line in board)

    def regions_on(self, view: View) -> list[Cell]:
        """Return a cell of each region with no special piece in it, the largest first."""
        board = self.seen(view.board)
        sizes: dict[Cell, int] = {}
        seen: set[Cell] = set()
        for cell in cells(board):
            if cell not in seen and (gone := removed_by(board, cell, self.joining, self.rules)):
                seen |= gone
                if not gone & view.special:
                    sizes[cell] = len(gone)
        return sorted(sizes, key=lambda cell: -sizes[cell])


@dataclass(frozen=True, eq=False)
class Move:
    game: Game
    number: int  # of the turn
    habits: Habits
    gone: frozenset[Cell]  # what it should remove
    change: Change | None  # None if the board is gone
    mistake: Mistake | None
    tally: int  # what the score should be afterwards
    aside: Aside | None = None
    is_last: bool = False  # a game need not finish its last move
    hit_a_hidden_bomb: bool = False

    @property
    def turn(self) -> Turn:
        return self.game.turns[self.number]

    @property
    def is_judged(self) -> bool:
        return not (self.aside or self.is_last or self.turn.crash)

    @property
    def is_wrong(self) -> bool:
        return self.is_judged and self.mistake is not None

    @property
    def removed_rightly(self) -> bool:
        return not self.turn.crash and not (self.mistake and self.mistake.requirement is R4)

    @property
    def surely_removed(self) -> bool:
        if not (self.change and self.removed_rightly) or self.mistake in LIKE_AN_EXTRA:
            return False
        fell_wrongly = self.mistake is not None and self.mistake.requirement is R5
        if fell_wrongly:  # one that was left could pass for a new one, unless those stand out
            return bool(self.change.new_color) or self.change.lost_as_many_as_the_region
        return not self.change.may_have_left_some

    @property
    def did_nothing(self) -> bool:
        turn = self.turn
        if self.aside is UNSEEN:
            return False
        return not turn.draws and (turn.after is None or turn.after.board == turn.before.board)

    @cached_property
    def situations(self) -> set[Situation]:
        before = self.habits.seen(self.turn.before.board)
        return situations_of(before, self.turn.cell, self.habits.joining, self.habits.rules)


def habits_of(games: Sequence[Game], rules: Rules) -> Habits:
    turns = [turn for game in games for turn in game.turns if turn.after]
    votes = Counter[Joining]()
    for turn in turns:
        regions = {each: removed_by(turn.before.board, turn.cell, each, rules) for each in JOININGS}
        if len(set(regions.values())) > 1:
            votes.update(each for each, gone in regions.items() if _fits(turn, gone))
    habits = Habits(rules, max(JOININGS, key=votes.__getitem__))

    new = Counter[RGB | None]()
    obeyed = tried = 0
    dealt_from_a_bag = False
    for turn in turns:
        assert turn.after
        gone = removed_by(turn.before.board, turn.cell, habits.joining, rules)
        appeared = Counter(
            turn.after.board[r][c] for r, c in changed(turn.before.board, turn.after.board)
        )
        if gone and _fits(turn, gone):
            new.update(
                Change(turn, turn.before.board, turn.after.board, gone, None).new_cells(gone)
            )
            dealt_from_a_bag |= not turn.draws and not turn.after.gaps
        if turn.refill and turn.draws and appeared and not turn.over:
            tried += 1
            obeyed += bool(turn.steered) and turn.refill in appeared
    grids = [game.opening.grid for game in games if game.opening.grid]
    dealt = {color for grid in grids for line in grid.view.board[1:] for color in line}
    blanks = frozenset(
        color
        for color, count in new.items()
        if color and color not in dealt
        if count > new.total() * (_COLORLESS_BLANK_SHARE if is_colorless(color) else _BLANK_SHARE)
    )
    return replace(
        habits,
        obeys_refill=3 * obeyed > 2 * tried,
        draws_at_every_move=not dealt_from_a_bag,
        blanks=blanks,
    )


def _fits(turn: Turn, gone: frozenset[Cell]) -> bool:
    assert turn.after
    is_same = turn.after.board == turn.before.board
    return is_same != bool(gone) and has_landed(turn.before.board, gone, turn.after.board)


@lru_cache(maxsize=4096)
def read_turn(game: Game, number: int, habits: Habits, tally_before: int) -> Move:
    turn = game.turns[number]
    before = habits.seen(turn.before.board)
    gone = removed_by(before, turn.cell, habits.joining, habits.rules)
    tally = tally_before + habits.rules.points_for(len(gone))
    if turn.after is None:
        return Move(game, number, habits, gone, None, Mistake.BOARD_GONE, tally)
    new_color = turn.refill if habits.obeys_refill else None
    change = Change(turn, before, habits.seen(turn.after.board), gone, new_color)
    looks_the_same = gone and change.after == before and has_landed(before, gone, before)
    if looks_the_same and not habits.draws_at_every_move:
        return Move(game, number, habits, gone, change, None, tally, UNSEEN)
    mistake = mistake_in(change)
    if mistake and _left_only_a_special(change):
        mistake = None
    aside = _extra_in(change, mistake, habits) if mistake else None
    return Move(game, number, habits, gone, change, mistake, tally, aside)


def read_game(game: Game, habits: Habits) -> list[Move]:
    """Return every turn as a move. The one that ended the game, and all after it, are last."""
    moves: list[Move] = []
    for number in range(len(game.turns)):
        moves.append(read_turn(game, number, habits, moves[-1].tally if moves else 0))
    end = ended_at(moves)
    return [
        replace(move, is_last=True) if end is not None and move.number >= end else move
        for move in moves
    ]


def ended_at(moves: Sequence[Move]) -> int | None:
    """Return the turn that ended a game or should have, if there is one."""
    if not moves:
        return None
    target = moves[0].game.opening.target
    won = next((move.number for move in moves if move.tally >= target), None)
    played = [move.number for move in moves if not move.did_nothing]
    idle = moves[played[-1] + 1 :] if played else moves
    last = moves[-1].turn
    stopped = last.over and not last.crash
    gave_up = bool(played) and sum(bool(move.gone) for move in idle) >= IGNORED_WHEN_OVER
    if won is not None and not (played and won > played[-1] and (stopped or gave_up)):
        return won
    if not (stopped or gave_up):
        return None
    return played[-1] if played else 0


def read_moves(transcript: Transcript, habits: Habits) -> list[Move]:
    """Return the moves of all games. Those that a hidden bomb explains are set aside."""
    moves = [m for game in transcript.played_for(Purpose.MOVES) for m in read_game(game, habits)]
    right = [move for move in moves if move.is_judged and not move.mistake]
    lucky = put_down_to_luck([move for move in moves if move.is_wrong and may_be_luck(move)], right)
    if lucky:
        lucky |= put_down_to_luck(may_be_misread(moves), right, is_shown_lucky=True)
    return [
        replace(move, aside=BOMBS, hit_a_hidden_bomb=True) if move in lucky else move
        for move in moves
    ]


def has_hidden_bombs(moves: Iterable[Move]) -> bool:
    return any(move.hit_a_hidden_bomb for move in moves)


def put_down_to_luck(
    doubtful: Sequence[Move], right: Sequence[Move], is_shown_lucky: bool = False
) -> set[Move]:
    """Return the doubtful moves that chance explains, going by their twins.

    That is none, unless as many came right with other luck as kept going wrong. Then it is all but
    those that kept going wrong, since not every move can be played again.
    """
    came_right = {(each.game.repeats, each.number) for each in right if is_same_but_for_luck(each)}
    came_wrong = Counter(
        (each.game.repeats, each.number) for each in doubtful if is_same_but_for_luck(each)
    )
    proved = {move for move in doubtful if (move.game, move.number) in came_right}
    stubborn = {move for move in doubtful if 2 * came_wrong[move.game, move.number] >= MOST_TWINS}
    stubborn -= proved
    is_lucky = (is_shown_lucky or bool(proved)) and len(proved) >= len(stubborn)
    return set(doubtful) - stubborn if is_lucky else set()


def may_be_misread(moves: Iterable[Move]) -> list[Move]:
    """Return the other wrong moves. Now and then a blast looks just like a usual mistake."""
    wrong = [move for move in moves if move.is_wrong and not may_be_luck(move)]
    return [move for move in wrong if move.mistake is not Mistake.GAPS]


def may_be_luck(move: Move) -> bool:
    """Return whether a hidden bomb could have done it. One may lie under a lone gumdrop too."""
    if move.mistake is Mistake.LONE_REMOVED and move.change:
        return not move.change.is_removal_of(region(move.change.before, move.turn.cell))
    return move.mistake in LIKE_AN_EXTRA


def is_same_but_for_luck(twin: Move) -> bool:
    first = twin.game.repeats
    if first is None or twin.number >= len(first.turns):
        return False
    return first.turns[twin.number].before.board == twin.turn.before.board


def meets_a_special(turn: Turn, gone: Iterable[Cell]) -> bool:
    """Return whether an unusual piece touches the region, or shares a column with it."""
    if not turn.before.special:
        return False
    own = {turn.cell, *gone}
    touched = {
        near for cell in own for near in neighbors(turn.before.board, cell, SIDES_AND_CORNERS)
    }
    columns = {col for _, col in own}
    return any(cell in touched or cell[1] in columns for cell in turn.before.special)


def _extra_in(change: Change, mistake: Mistake, habits: Habits) -> Aside | None:
    """Return the extra that the pictures show in a move. What is printed counts for nothing."""
    turn = change.turn
    assert turn.after
    if meets_a_special(turn, change.gone):
        return BOMBS
    if change.gone and _earned_a_special(change):
        return BOMBS
    other_columns = {col for _, col in changed(change.before, change.after)} - {turn.cell[1]}
    may_be_a_new_deal = mistake in LIKE_AN_EXTRA or (
        mistake is Mistake.LONE_REMOVED and other_columns
    )
    if may_be_a_new_deal and _may_have_no_move(change, habits):
        return DEAD_BOARD
    return CASCADES if _went_on_by_itself(change) else None


def _left_only_a_special(change: Change) -> bool:
    """Return whether the move is right, but for an unusual piece that is left where it was made."""
    turn = change.turn
    if not (turn.after and change.gone and turn.cell in turn.after.special):
        return False
    landed = fallen(change.before, change.gone)
    wrong = {(r, c) for r, c in cells(landed) if landed[r][c] not in (None, change.after[r][c])}
    is_new = change.after[turn.cell[0]][turn.cell[1]] not in (None, change.color)
    return is_new and wrong == {turn.cell} and all(map(all, change.after)) and bool(turn.draws)


def _earned_a_special(change: Change) -> bool:
    """Return whether one unusual piece has come, and all is right apart from its column."""
    turn = change.turn
    assert turn.after
    special = {cell for cell in turn.after.special if change.after[cell[0]][cell[1]]}
    if len(special) != len(turn.before.special) + 1:
        return False
    landed = fallen(change.before, change.gone)
    wrong = {c for r, c in cells(landed) if landed[r][c] not in (None, change.after[r][c])}
    return wrong <= {col for _, col in special} and all(map(all, change.after))


def _may_have_no_move(change: Change, habits: Habits) -> bool:
    landed = fallen(change.before, change.gone)
    left = tuple(tuple(color or change.new_color for color in line) for line in landed)
    return not any(removed_by(left, cell, habits.joining, habits.rules) for cell in cells(left))


def _went_on_by_itself(change: Change) -> bool:
    """Return whether the move was shown whole and right, and then more gumdrops went."""
    full = [
        frame for frame in change.turn.frames if all(map(all, frame)) and frame != change.before
    ]
    was_right = any(has_landed(change.before, change.gone, frame) for frame in full[:1])
    return (
        bool(change.gone) and was_right and full[0] != change.after and all(map(all, change.after))
    )
