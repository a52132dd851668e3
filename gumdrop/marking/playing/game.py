"""One game as a person plays it: answer, look, click, look again."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from gumdrop.marking.model.deals import Deal
from gumdrop.marking.model.moves import IGNORED_WHEN_OVER, Habits, Move, read_game, read_turn
from gumdrop.marking.model.reports import GAP, Aim
from gumdrop.marking.model.results import RGB, Cell
from gumdrop.marking.model.rules import Size, has_landed
from gumdrop.marking.model.shapes import XY, Shape, Window
from gumdrop.marking.model.situations import removed_by
from gumdrop.marking.model.source import Line, Source
from gumdrop.marking.model.transcript import VARIABLE, Board, Game, Moment, Purpose, Turn, View
from gumdrop.marking.model.watch import Watch
from gumdrop.marking.playing.first_picture import describe_opening
from gumdrop.marking.playing.questions import Interview, Setup, answer_in_play
from gumdrop.marking.running.machine import Machine
from gumdrop.marking.seeing.colors import ColorReader, window_of
from gumdrop.marking.seeing.layout import Layout, find_layout
from gumdrop.marking.seeing.numbers import numbers_in

# Clicks go to each side of a gumdrop in turn, as fractions of its size from its middle.
_AIMS = ((0.3, 0), (0, 0.3), (-0.3, 0), (0, -0.3), (0, 0))
_MOST_SHAPES = 700  # kept for a replay, as a game that paints over its board has thousands
_MOST_QUESTIONS = 5  # after one click
_MOST_PAUSES = 3  # for a click in mid-move: after the flash, the removal and the fall


class Exchange(NamedTuple):
    printed: str
    answer: str
    place: tuple[str, int] | None


@dataclass
class Acquaintance:
    """What the player has learned about a program's window, and keeps from game to game."""

    layouts: dict[Size, Layout] = field(default_factory=dict)  # by the size that was asked for
    reader: ColorReader | None = None
    usual_waits: set[frozenset[Line]] = field(default_factory=set)  # where it waits for a move
    painted_gaps: frozenset[str] = frozenset()  # values on its board that only look like gumdrops
    # Its questions as they went the first time. Those that come again are answered on the spot.
    scripts: dict[Setup, list[Exchange]] = field(default_factory=dict)


class LiveGame:
    """It can be played only until the machine starts another."""

    def __init__(
        self,
        machine: Machine,
        source: Source,
        known: Acquaintance,
        setup: Setup,
        deal: Deal,
        purpose: Purpose,
        traced: bool = False,
    ) -> None:
        """Start the program, and take it as far as its first move."""
        self.setup, self.deal, self.answers = setup, deal, list[str]()
        self._known, self._interview = known, Interview(setup)
        self._printed = self._console = ""
        self._is_watched, self._has_right_steps = False, source.has_right_steps
        self.layout = known.layouts.get(setup.size)
        self.tally = self.tally_before = 0  # the right score, after the last click and before it
        size, script = self.layout.size if self.layout else setup.size, known.scripts.get(setup, ())
        self.run = machine.start(source, deal, size, traced, [each[:2] for each in script])
        self._script: list[Exchange] = []
        for printed, _, place in script[: self.run.report.answered]:
            self._hear(printed)
            self._answer(printed, place)
        self._answer_questions()
        known.scripts.setdefault(setup, self._script[:])
        title_texts = self._pass_the_title()

        self.first_windows = self._last_seen()
        self.layout = self.layout or find_layout(self.first_windows, setup.size)
        self.view = self._read(self.run.windows)
        self.dealt = self.run.tokens_drawn() if purpose is Purpose.OPENING else {}
        said = self._said()
        self._heard = frozenset(map(_without_numbers, said))
        self._interview.hear(self._printed)
        opening = describe_opening(
            setup, self._interview, self.first_windows, self.layout, known.reader,
            title_texts, bool(self._printed.strip()), self.is_waiting, self.run.crash,
        )  # fmt: skip
        self.record = Game(purpose, replace(opening, said=self._heard), numbers=self._numbers(said))
        self.record.moments.append(Moment(self._console, _front_of(self.first_windows)))

    @property
    def is_waiting(self) -> bool:
        return self.run.is_waiting

    @property
    def waits_at(self) -> frozenset[Line]:
        return frozenset(self.run.report.stack)

    def click(
        self, cell: Cell, habits: Habits, just_once: bool = False, is_long: bool = False
    ) -> Turn:
        """Click a gumdrop, or where it last was, and add the turn to the record."""
        before = self.view or self._last_view()
        gone = removed_by(habits.seen(before.board), cell, habits.joining, habits.rules)
        self.tally_before = self.tally
        self.tally += habits.rules.points_for(len(gone))
        run, color = self.run, before.board[cell[0]][cell[1]]
        draws, self._printed, self._console = run.report.draws, "", ""
        self._answered = self._played_twice = False
        run.begin_move(color, self.tally)
        if self._is_watched or self._has_right_steps or self._known.painted_gaps:
            self._aim = _aim_at(habits.seen(before.board), cell, gone)
            run.aim(self._aim, self._is_watched)
        windows, waited_at = run.windows, self.waits_at
        spot = self._click_cell(cell, before, is_long)

        ignored = False
        may_be_unseen = (
            has_landed(before.board, gone, before.board) and not habits.draws_at_every_move
        )
        had_no_effect = self.view == before and run.report.draws == draws and self.is_waiting
        if gone and had_no_effect and not (just_once or may_be_unseen):
            # The click may only have begun the game, selected a region or put a message away.
            unchanged = _picture(self.run.windows) == _picture(windows)
            if not unchanged or self.waits_at != waited_at or not self.record.turns:
                ignored = unchanged and bool(self.record.turns)
                self._click_cell(cell, before)
        said = self._said()
        for _ in range(0 if just_once else _MOST_PAUSES):
            if self._is_in_mid_move(waited_at):
                self._click_cell(cell, before)
                said += self._said()

        after = self.view if self.run.windows else self._read(self._last_seen())
        frames = []
        if not _looks_right(before, gone, after):
            frames = [self._read(each) for each in run.frames()]
        refills = self.deal.refills_after(color)
        turn = Turn(
            cell,
            before,
            after,
            frames=tuple(dict.fromkeys(view.board for view in frames if view)),
            numbers=self._numbers(said),
            new_lines=frozenset(map(_without_numbers, said)) - self._heard,
            draws=run.report.draws - draws,
            refill=refills[0] if len(refills) == 1 else None,
            steered=run.report.steered,
            answered=self._answered,
            over=not self.is_waiting,
            waits_at=self.waits_at,
            ignored_a_click=ignored,
            played_twice=self._played_twice,
            crash=run.crash,
        )
        self.record.turns.append(turn)
        self.record.moments.append(Moment(self._console, _front_of(self._last_seen()), spot))
        return turn

    def move(self, cell: Cell, habits: Habits) -> Move:
        self.click(cell, habits)
        return read_turn(self.record, len(self.record.turns) - 1, habits, self.tally_before)

    def repeat(self, turns: Sequence[Turn], times: int, points: int) -> None:
        """Make some moves at the last spot again and again, with no look and no record."""
        spot = self.record.moments[-1].click
        window = window_of(self.layout, self.run.windows) if self.layout else None
        assert spot and window
        colors = [turn.before.board[turn.cell[0]][turn.cell[1]] for turn in turns]
        self.run.click_many_times(window, spot, colors * times)
        self.run.take_printed()
        self.tally += points * times
        self.view = self._read(self.run.windows)

    def watch(self, cell: Cell, habits: Habits) -> Watch:
        """Make a last move, and return what each line of its code did in that."""
        self._is_watched = True
        self.click(cell, habits)
        return self.run.watch_of(self._aim)

    def find_out_if_it_has_ended(self, habits: Habits) -> None:
        """A game that has ended takes no notice of other regions either."""
        last = read_turn(self.record, len(self.record.turns) - 1, habits, self.tally_before)
        if not (last.gone and last.did_nothing):
            return
        if all(move.did_nothing for move in read_game(self.record, habits)):
            return
        others = [cell for cell in habits.regions_on(last.turn.before) if cell not in last.gone]
        for cell in ((others or [last.turn.cell]) * IGNORED_WHEN_OVER)[:IGNORED_WHEN_OVER]:
            if not self.is_waiting or self.click(cell, habits).after != last.turn.before:
                return

    def _is_in_mid_move(self, waited_at: frozenset[Line]) -> bool:
        """Return whether it has stopped for a click at a place where it takes no moves."""
        if not self.is_waiting or self.waits_at in (waited_at, *self._known.usual_waits):
            return False
        return self.view is None or bool(self.view.gaps)

    def _last_view(self) -> View:
        grid = self.record.opening.grid
        assert grid
        views = [grid.view, *(turn.after for turn in self.record.turns if turn.after)]
        return views[-1]

    def _read(self, windows: list[Window]) -> View | None:
        reader = self._known.reader
        return reader.read(self.layout, windows) if reader and self.layout else None

    def _click_cell(self, cell: Cell, view: View, is_long: bool = False) -> XY:
        layout = self.layout
        assert layout
        window = window_of(layout, self.run.windows)
        assert window
        x, y = layout.xs[cell[1]], layout.ys[cell[0]]
        first = (len(self.record.turns) + sum(cell)) % len(_AIMS)
        spots = [(x + a * layout.width, y + b * layout.height) for a, b in _AIMS[first:] + _AIMS]
        color = view.board[cell[0]][cell[1]]
        bare = (s for s in spots if (front := _front(window, s)) and front.fill == color)
        spot = next(bare, (x, y))
        self.run.click(window, spot, is_long)
        self._played_twice |= self.run.report.played_twice
        for _ in range(_MOST_QUESTIONS):
            if not self.run.is_asking or (answer := answer_in_play(self._listen())) is None:
                break
            self._answered = True
            self._console += f"{answer}\n"
            self.run.answer(answer)
            self.run.crash = None  # any crash now may be over an answer that we got wrong
        self.view = self._without_painted_gaps(self._read(self.run.windows))
        return spot

    def _without_painted_gaps(self, view: View | None) -> View | None:
        gaps = self._known.painted_gaps
        if not (view and gaps and (values := self.run.values_held(self._aim))):
            return view
        held = iter(values)
        board = (tuple(None if next(held) in gaps else c for c in line) for line in view.board)
        return replace(view, board=tuple(board))

    def _pass_the_title(self) -> list[str]:
        """Click through the screens before the board, and return what is written on them."""
        texts = []
        for number in range(self.setup.title_clicks):
            if self.is_waiting:
                texts += self.run.windows[-1].texts()[1:]
                self._click_title(self.run.windows[-1], number)
                self._answer_questions()
        return texts

    def _click_title(self, window: Window, number: int) -> None:
        texts = [shape for shape in window.shapes if shape.text]
        texts.sort(key=lambda shape: len(shape.text))  # a button says less than a sentence
        buttons = [s for s in texts if re.search(r"(?i)start|play|begin|continue|go\b|ok", s.text)]
        spots = [*((s.x, s.y) for s in buttons), (window.width / 2, window.height / 2)]
        self.run.click(window, spots[number % len(spots)])
        for key in " \r":
            if self.is_waiting and _picture(self.run.windows) == _picture([window]):
                self.run.press_key(key)

    def _answer_questions(self) -> None:
        while self.run.is_asking and not self._interview.refused:
            stack = self.run.report.stack
            answer = self._answer(self._listen(), stack[-1].place if stack else None)
            if answer is not None:
                self.run.answer(answer)

    def _answer(self, printed: str, place: tuple[str, int] | None) -> str | None:
        answer = self._interview.answer(printed, place)
        if answer is not None:
            self.answers.append(answer)
            self._script.append(Exchange(printed, answer, place))
            self._console += f"{answer}\n"
        return answer

    def _listen(self) -> str:
        return self._hear(self.run.take_printed())

    def _hear(self, printed: str) -> str:
        self._printed += printed + "\n"
        self._console += printed
        return printed

    def _last_seen(self) -> list[Window]:
        """Return the windows as they are, or as they were just before they closed."""
        return self.run.windows or next(filter(None, reversed(self.run.frames())), [])

    def _said(self) -> list[str]:
        self._listen()
        texts = [self._printed, *(text for window in self._last_seen() for text in window.texts())]
        return [line for text in texts for line in text.splitlines() if line.strip()]

    def _numbers(self, said: list[str]) -> dict[str, tuple[int, ...]]:
        held = {VARIABLE + label: (value,) for label, value in self.run.report.held.items()}
        return numbers_in(said) | held


def _aim_at(board: Board, cell: Cell, gone: frozenset[Cell]) -> Aim:
    cols = len(board[0])
    numbers: dict[RGB | None, int] = {None: GAP}
    colors = tuple(numbers.setdefault(color, len(numbers)) for line in board for color in line)
    due = frozenset(row * cols + col for row, col in gone)
    return Aim((len(board), cols), colors, cell[0] * cols + cell[1], due)


def _looks_right(before: View, gone: frozenset[Cell], after: View | None) -> bool:
    if after is None or after.gaps:
        return False
    return has_landed(before.board, gone, after.board)


def _front_of(windows: list[Window]) -> list[Window]:
    return [window._replace(shapes=window.shapes[:_MOST_SHAPES]) for window in windows]


@lru_cache(maxsize=1024)
def _without_numbers(line: str) -> str:
    return re.sub(r"[\W\d_]+", " ", line).strip().lower()


def _front(window: Window, spot: XY) -> Shape | None:
    x, y = spot
    near = (shape for shape in window.shapes if abs(shape.x - x) <= shape.width / 2)
    return next((shape for shape in near if shape.contains(x, y)), None)


def _picture(windows: list[Window]) -> set[Shape]:
    return {shape for window in windows for shape in window.shapes}
