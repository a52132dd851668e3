"""Reads a watched move: which lines removed, let fall and refilled, and which stage went wrong."""

import ast
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gumdrop.marking.model import roles
from gumdrop.marking.model.code import locate
from gumdrop.marking.model.reports import GAP, RETURNED, UNSHOWN, Aim, Event
from gumdrop.marking.model.requirements import R4, R5, R6, Requirement
from gumdrop.marking.model.rules import neighbors
from gumdrop.marking.model.source import Line, Source
from gumdrop.marking.model.syntax import nodes_in, own_nodes

Held = Sequence[int]  # the program's own board, row by row


class Write(NamedTuple):
    """A change to the board."""

    at: int  # among the events
    stack: tuple[Line, ...]
    stage: Requirement
    before: Held
    after: Held

    @property
    def line(self) -> Line:
        return self.stack[-1]

    @property
    def cells(self) -> set[int]:
        return {cell for cell, held in enumerate(self.after) if held != self.before[cell]}


@dataclass(frozen=True)
class Watch:
    source: Source
    aim: Aim
    events: Sequence[Event]
    has_the_board: bool  # whether we found the variable that holds it
    indexes: Sequence[int]  # of the clicked cell there

    @cached_property
    def writes(self) -> list[Write]:
        """A line serves the stage that it first served, however often it runs."""
        writes: list[Write] = []
        stages: dict[tuple[Line, ...], Requirement] = {}
        for at, before, was_dealt in self._changes():
            event = self.events[at]
            stage = self._stage_of(before, event.board, was_dealt, set(stages.values()))
            if writes and writes[-1].stage is R4 and event.board == writes[-1].before:
                stage = R4  # it takes back a mark that it had only tried
            elif stage is R4 and writes and self._moves_cells(event.stack[-1], writes[0].line):
                stage = R5  # and loses this one on the way
            stage = stages.setdefault(event.stack, stage)
            writes.append(Write(at, event.stack, stage, before, event.board))
        writes = self._with_lifting_as_falling(_without_setters(writes))
        return writes if any(event.deals for event in self.events) else self._from_a_bag(writes)

    def writes_for(self, *stages: Requirement) -> list[Write]:
        return [write for write in self.writes if write.stage in stages]

    @property
    def marks(self) -> list[Write]:
        """The writes that picked gumdrops out to go, as opposed to clearing those away."""
        removals = self.writes_for(R4)
        return [
            write
            for write in removals
            if any({write.before[cell], write.after[cell]} - self._blanks for cell in write.cells)
        ]

    @property
    def last_board(self) -> Held:
        return self.writes[-1].after if self.writes else self.aim.colors

    @property
    def cells_left_empty(self) -> list[int]:
        """Those that still hold a value which it put in place of the gumdrops that it removed."""
        put = {write.after[cell] for write in self.writes_for(R4) for cell in write.cells}
        return [cell for cell, held in enumerate(self.last_board) if held in put & self._blanks]

    def groups(self) -> Iterator[tuple[int, str, frozenset[int]]]:
        """Yield each list of cells of the clicked colour: its event, its name and its cells."""
        aim = self.aim
        for at, event in enumerate(self.events):
            for name, value in event.values.items():
                alike = [cell for cell in value.cells if aim.colors[cell] == aim.colors[aim.cell]]
                has_the_click = aim.cell in alike and len(value.cells) < len(aim.colors)
                if len(alike) < len(value.cells) and self._surround_a_cell(value.cells):
                    continue  # it has yet to look at their colours
                if has_the_click or 3 * len(alike) > 2 * len(value.cells):
                    yield at, name, frozenset({*value.cells, aim.cell})

    @cached_property
    def taken(self) -> frozenset[int] | None:
        """What the program took the region to be, if that can be told."""
        marks, colors = self.marks, self.aim.colors
        if marks and all(len(write.cells) == 1 for write in marks):
            return frozenset(c for c, held in enumerate(marks[-1].after) if held != colors[c])
        groups = [cells for _, _, cells in self.groups()]
        return max(groups, key=len) if groups else None

    @cached_property
    def painters(self) -> set[str]:
        """The functions that drew and returned, and had no part in changing the board."""
        drawing = {event.stack[-1].function for event in self.events if event.draws}
        returning = {event.stack[-1].function for _, event in self.returns()}
        at_the_click = {line.function for event in self.events[:1] for line in event.stack}
        writing = {line.function for write in self.writes for line in write.stack}
        return drawing & returning - writing - at_the_click

    def is_painting(self, event: Event) -> bool:
        return any(line.function in self.painters for line in event.stack)

    def divisions(self) -> Iterator[tuple[Line, ast.expr]]:
        """Yield those that came before any change, as in turning pixels into a row and a column."""
        seen = set()
        for event in self.events[: self.writes[0].at if self.writes else None]:
            found = None if self.is_painting(event) else locate(self.source, event.stack[-1])
            for node in _outermost_divisions(found[1]) if found else ():
                if node not in seen:
                    seen.add(node)
                    yield event.stack[-1], node

    def returns(self) -> Iterator[tuple[int, Event]]:
        return ((at, each) for at, each in enumerate(self.events) if RETURNED in each.values)

    @cached_property
    def wrong_stage(self) -> Requirement | None:
        """The first stage after which its own board was wrong. None if none was, or if unclear."""
        if not self.writes:
            return None
        if not self.aim.gone:
            return R4
        if self._has_landed(self.last_board):
            return None if self.holds_the_right_board or self._took_too_few else R6
        if self.removed_rightly is not True:
            return R4 if self.removed_rightly is False else None
        refills = self.writes_for(R6)
        if refills and any(write.at > refills[0].at for write in self.writes_for(R5)):
            return None  # it does both by turns
        if refills and self._has_landed(refills[0].before):
            return R6
        removals = self.writes_for(R4)
        if not self.writes_for(R5) and not removals:
            return None  # one line may shift gumdrops and deal them too
        if removals and len(self._blanks.intersection(removals[-1].after) - {GAP}) > 1:
            return R4  # it left some marks
        return R5

    @property
    def holds_the_right_board(self) -> bool:
        is_full = not self._blanks.intersection(self.last_board)
        is_done = bool(self.writes) and is_full and not self._took_too_few
        return is_done and self._has_landed(self.last_board)

    @property
    def _took_too_few(self) -> bool:
        return self.taken is not None and self.taken < self.aim.gone

    @cached_property
    def removed_rightly(self) -> bool | None:
        removals = self.writes_for(R4)
        if not removals or removals[-1] is not self.writes[len(removals) - 1]:
            return None if self.taken is None else self.taken == self.aim.gone
        left = [
            [c for c in line if c not in self._blanks] for line in self._columns(removals[-1].after)
        ]
        return left == self._survivors

    @cached_property
    def _survivors(self) -> list[list[int]]:
        kept = [GAP if c in self.aim.gone else color for c, color in enumerate(self.aim.colors)]
        return [[color for color in column if color != GAP] for column in self._columns(kept)]

    def _surround_a_cell(self, listed: Sequence[int]) -> bool:
        rows, cols = self.aim.size
        board = [[0] * cols] * rows
        spots = {divmod(cell, cols) for cell in listed if cell >= 0}
        middles = neighbors(board, min(spots)) if spots else ()
        return any(set(neighbors(board, middle)) == spots for middle in middles)

    def _has_landed(self, board: Held) -> bool:
        columns = zip(self._columns(board), self._survivors, strict=True)
        return all(list(now[len(now) - len(due) :]) == due for now, due in columns)

    def _columns(self, board: Held) -> list[Held]:
        cols = self.aim.size[1]
        return [board[col::cols] for col in range(cols)]

    def _changes(self) -> Iterator[tuple[int, Held, bool]]:
        """Yield each event that changed the board, the board before, and if chance had a part."""
        before, was_dealt = self.aim.colors, False
        for at, event in enumerate(self.events):
            was_dealt |= event.deals
            if event.board:
                yield at, before, was_dealt
                before, was_dealt = event.board, False

    @cached_property
    def _blanks(self) -> set[int]:
        """The values that stand for a mark or a gap: all that are new, unless they were dealt."""
        boards = [event.board for event in self.events if event.board]
        dealt = {
            value
            for at, before, was_dealt in self._changes()
            for value in Counter(self.events[at].board) - Counter(before)
            if was_dealt and value in boards[-1]
        }
        return {GAP} | {value for board in boards for value in board if value >= UNSHOWN} - dealt

    def _stage_of(
        self, before: Held, after: Held, was_dealt: bool, so_far: set[Requirement]
    ) -> Requirement:
        gained = set(Counter(after) - Counter(before))
        if was_dealt and gained - self._blanks:
            return R6
        return R4 if gained and gained <= self._blanks and so_far <= {R4} else R5

    def _moves_cells(self, line: Line, first: Line) -> bool:
        """Return whether a line is in a later step than the first, and one that shifts gumdrops."""
        found, start = locate(self.source, line), locate(self.source, first)
        if not (found and start) or roles.step_around(*found) is roles.step_around(*start):
            return False
        return roles.shifts_cells(roles.step_around(*found))

    def _with_lifting_as_falling(self, writes: list[Write]) -> list[Write]:
        """A function may take a column off the board, to put it back lower down."""
        falling = {write.line.function for write in writes if write.stage is R5}
        lifting = falling - {write.line.function for write in writes[:1]}
        return [
            each._replace(stage=R5) if each.stage is R4 and each.line.function in lifting else each
            for each in writes
        ]

    def _from_a_bag(self, writes: list[Write]) -> list[Write]:
        """With no chance to go by, the refill is the last writes, each of which closes a gap.

        A fall that lifts a gumdrop and puts it down leaves as many gaps as the region did.
        """

        def gaps(board: Held) -> int:
            return sum(value in self._blanks for value in board)

        removals = [write for write in writes if write.stage is R4]
        opened = gaps(removals[-1].after) if removals else len(self.aim.colors)
        last = len(writes)
        while last and gaps(writes[last - 1].after) < min(opened, gaps(writes[last - 1].before)):
            last -= 1
        return [*writes[:last], *(write._replace(stage=R6) for write in writes[last:])]


def _without_setters(writes: list[Write]) -> list[Write]:
    """One line that sets a cell for several stages is no part of any. Its callers are."""
    served = Counter(line for line, _ in {(write.line, write.stage) for write in writes})
    return [
        each._replace(stack=each.stack[:-1]) if served[each.line] > 1 and each.stack[1:] else each
        for each in writes
    ]


def _outermost_divisions(statement: ast.stmt) -> Iterator[ast.expr]:
    """Yield each sum that has a division in it, whole."""
    inside: set[ast.AST] = set()
    for node in own_nodes(statement):
        if isinstance(node, ast.BinOp) and node not in inside:
            inside.update(nodes_in(node))
            if any(isinstance(each, ast.Div | ast.FloorDiv) for each in nodes_in(node)):
                yield node
