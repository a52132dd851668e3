"""One game as a person plays it: answer, look, click, look again."""

import builtins
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from gumdrop.marking.judging.moves import Habits
from gumdrop.marking.judging.situations import removed_by
from gumdrop.marking.playing.first_picture import describe_opening
from gumdrop.marking.playing.questions import Interview, Setup, answer_in_play
from gumdrop.marking.results import Cell
from gumdrop.marking.rules import has_landed
from gumdrop.marking.running.chance import Deal, Dealer
from gumdrop.marking.running.headless import Mouse
from gumdrop.marking.running.machine import Machine
from gumdrop.marking.running.program import Program, State
from gumdrop.marking.running.source import Source
from gumdrop.marking.seeing.colors import ColorReader, window_of
from gumdrop.marking.seeing.layout import Layout, find_layout
from gumdrop.marking.seeing.numbers import numbers_in
from gumdrop.marking.seeing.shapes import IDENTITY, XY, Shape, Window
from gumdrop.marking.transcript import Game, Line, Purpose, Size, Turn, View

# Clicks go to each side of a gumdrop in turn, as fractions of its size from its middle.
_AIMS = ((0.3, 0), (0, 0.3), (-0.3, 0), (0, -0.3), (0, 0))
_MOST_SHAPES = 700  # kept for a replay, as a game that paints over its board has thousands
_MOST_QUESTIONS = 5  # after one click
_MOST_PAUSES = 3  # for a click in mid-move: after the flash, the removal and the fall


@dataclass
class Acquaintance:
    """What the player has learned about a program's window, and keeps from game to game."""

    layouts: dict[Size, Layout] = field(default_factory=dict)  # by the size that was asked for
    reader: ColorReader | None = None
    usual_waits: set[frozenset[Line]] = field(default_factory=set)  # where it waits for a move


class Moment(NamedTuple):
    """What a replay shows of the start or of one turn."""

    console: str
    windows: list[Window]
    click: XY | None = None  # the one that led to it


class LiveGame:
    _running: Program | None = None  # a process can run only one program at a time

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
        self._known, self._source, self._interview = known, source, Interview(setup)
        self._printed = self._console = ""
        self.layout = known.layouts.get(setup.size)
        self.dealer = Dealer(deal, self.layout.size if self.layout else setup.size)
        if LiveGame._running:
            LiveGame._running.end()
        self.tally = self.tally_before = (
            0  # what the score should be, after the last click and before
        )
        vars(builtins)["__tally__"] = lambda: self.tally  # for a mend that uses it
        self.program = LiveGame._running = Program(machine, source, self.dealer, traced)
        self._answer_questions()
        title_texts = self._pass_the_title()

        self._windows = self.program.library.windows()
        self.first_windows = self._last_seen()
        self.layout = self.layout or find_layout(self.first_windows, setup.size)
        self.view = self._read(self._windows)
        self.dealt = {site: list(tokens) for site, tokens in self.dealer.drawn.items()}
        said = self._said()
        self._heard = set(map(_wording, said))
        self._interview.hear(self._printed)
        opening = describe_opening(
            setup, self._interview, self.first_windows, self.layout, known.reader,
            title_texts, bool(self._printed.strip()), self.is_waiting, self.program.crash,
        )  # fmt: skip
        self.record = Game(purpose, opening, numbers=self._numbers(said))
        self.moments = [Moment(self._console, _still(self.first_windows))]

    @property
    def is_waiting(self) -> bool:
        return self.program.state is State.WAITING and self.program.library.has_windows

    @property
    def waits_at(self) -> frozenset[Line]:
        return frozenset(self.program.stack)

    def click(self, cell: Cell, habits: Habits, just_once: bool = False) -> Turn:
        """Click a gumdrop, or where it last was, and add the turn to the record."""
        before = self.view or self._last_view()
        gone = removed_by(habits.seen(before.board), cell, habits.joining, habits.rules)
        self.tally_before = self.tally
        self.tally += habits.rules.points_for(len(gone))
        draws, self._printed, self._console = self.dealer.count, "", ""
        self._asked = self._played_twice = False
        self.program.frames.clear()
        self.dealer.note_click(before.board[cell[0]][cell[1]])
        windows, waited_at = self._windows, self.waits_at
        spot = self._click_cell(cell, before)

        ignored = False
        may_be_unseen = (
            has_landed(before.board, gone, before.board) and not habits.draws_at_every_move
        )
        had_no_effect = self.view == before and self.dealer.count == draws and self.is_waiting
        if gone and had_no_effect and not (just_once or may_be_unseen):
            # The click may only have begun the game, selected a region or put a message away.
            unchanged = _picture(self._windows) == _picture(windows)
            if not unchanged or self.waits_at != waited_at or not self.record.turns:
                ignored = unchanged and bool(self.record.turns)
                self._click_cell(cell, before)
        said = self._said()
        for _ in range(0 if just_once else _MOST_PAUSES):
            if self._is_in_mid_move(waited_at):
                self._click_cell(cell, before)
                said += self._said()

        after = self.view if self._windows else self._read(self._last_seen())
        frames = []
        if not _looks_right(before, gone, after):
            frames = [self._read(each()) for each in self.program.frames]
        turn = Turn(
            cell,
            before,
            after,
            frames=tuple(dict.fromkeys(view.board for view in frames if view)),
            numbers=self._numbers(said),
            new_words=frozenset(map(_wording, said)) - self._heard,
            draws=self.dealer.count - draws,
            refill=self.dealer.refill,
            steered=self.dealer.steered,
            asked=self._asked,
            over=not self.is_waiting,
            waits_at=self.waits_at,
            ignored_a_click=ignored,
            played_twice=self._played_twice,
            crash=self.program.crash,
        )
        self.record.turns.append(turn)
        self.moments.append(Moment(self._console, _still(self._last_seen()), spot))
        return turn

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

    def _click_cell(self, cell: Cell, view: View) -> XY:
        layout = self.layout
        assert layout
        window = window_of(layout, self._windows)
        assert window
        x, y = layout.xs[cell[1]], layout.ys[cell[0]]
        first = (len(self.record.turns) + sum(cell)) % len(_AIMS)
        spots = [(x + a * layout.width, y + b * layout.height) for a, b in _AIMS[first:] + _AIMS]
        color = view.board[cell[0]][cell[1]]
        bare = (s for s in spots if (front := _front(window, s)) and front.fill == color)
        spot = next(bare, (x, y))
        self._press(window, spot)
        for _ in range(_MOST_QUESTIONS):
            if self.program.state is not State.ASKING:
                break
            self._asked = True
            if (answer := answer_in_play(self._listen())) is None:
                break
            self._type(answer)
            self.program.crash = None  # any crash now may be over an answer that we got wrong
        self._windows = self.program.library.windows()
        self.view = self._read(self._windows)
        return spot

    def _press(self, window: Window, spot: XY) -> None:
        program, library = self.program, self.program.library
        if library.waiting_on not in (None, window.canvas[0]):
            awaited = (each for each in library.windows() if each.canvas[0] is library.waiting_on)
            window = next(awaited, window)
        front = _front(window, spot)
        over = (*(front.owners if front else ()), window.canvas)
        x, y = round(spot[0]), round(spot[1])
        effects, draws = program.effects, self.dealer.count
        program.resume(Mouse("mouse click", x, y, over))
        # cs1graphics keeps a release for a handler, but wait() loses one that comes while it draws.
        is_lost = library.waiting_on is not None and program.effects != effects
        if self.is_waiting and not is_lost:
            after_press = self.dealer.count
            program.resume(Mouse("mouse release", x, y, over))
            self._played_twice = draws < after_press < self.dealer.count

    def _pass_the_title(self) -> list[str] | None:
        """Click through the screens before the board, and return what they say."""
        if not self.setup.title_clicks:
            return None
        said = []
        for number in range(self.setup.title_clicks):
            if self.is_waiting:
                window = self.program.library.windows()[-1]
                said += window.texts()[1:]
                self._click_title(window, number)
                self._answer_questions()
        return said

    def _click_title(self, window: Window, number: int) -> None:
        texts = [shape for shape in window.shapes if shape.text]
        texts.sort(key=lambda shape: len(shape.text))  # a button says less than a sentence
        buttons = [s for s in texts if re.search(r"(?i)start|play|begin|continue|go\b|ok", s.text)]
        spots = [*((s.x, s.y) for s in buttons), (window.width / 2, window.height / 2)]
        self._press(window, spots[number % len(spots)])
        for key in " \r":
            if self.is_waiting and _picture(self.program.library.windows()) == _picture([window]):
                self.program.resume(Mouse("keyboard", 0, 0, (window.canvas,), key))

    def _answer_questions(self) -> None:
        while self.program.state is State.ASKING and not self._interview.refused:
            place = self._source.quote(self.program.stack[-1]) if self.program.stack else ""
            answer = self._interview.answer(self._listen(), place)
            if answer is not None:
                self.answers.append(answer)
                self._type(answer)

    def _type(self, answer: str) -> None:
        self._console += f"{answer}\n"
        self.program.resume(answer)

    def _listen(self) -> str:
        printed = self.program.console.take()
        self._printed += printed + "\n"
        self._console += printed
        return printed

    def _last_seen(self) -> list[Window]:
        """Return the windows as they are, or as they were just before they closed."""
        return self._windows or next(
            filter(None, (frame() for frame in reversed(self.program.frames))), []
        )

    def _said(self) -> list[str]:
        self._listen()
        texts = [self._printed, *(text for window in self._last_seen() for text in window.texts())]
        return [line for text in texts for line in text.splitlines() if line.strip()]

    def _numbers(self, said: list[str]) -> dict[str, tuple[int, ...]]:
        return {**numbers_in(said), **self.program.numbers_held()}


def _looks_right(before: View, gone: frozenset[Cell], after: View | None) -> bool:
    if after is None or after.gaps:
        return False
    return has_landed(before.board, gone, after.board)


def _still(windows: list[Window]) -> list[Window]:
    """Return the pictures alone, which do not keep a finished program in memory."""
    return [
        window._replace(
            canvas=(None, IDENTITY),
            shapes=[Shape(*s[:-1]) if s.owners else s for s in window.shapes[:_MOST_SHAPES]],
        )
        for window in windows
    ]


def _wording(line: str) -> str:
    return re.sub(r"[\W\d_]+", " ", line).strip().lower()


def _front(window: Window, spot: XY) -> Shape | None:
    return next((shape for shape in window.shapes if shape.contains(*spot)), None)


def _picture(windows: list[Window]) -> set[tuple[object, ...]]:
    return {shape[:8] for window in windows for shape in window.shapes}
