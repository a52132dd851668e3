"""One game as a person plays it: answer, look, click, look again."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from gumdrop.marking.playing.questions import Interview, Setup, answer_in_play
from gumdrop.marking.results import Cell
from gumdrop.marking.rules import region
from gumdrop.marking.running.chance import Deal, Dealer, Steering
from gumdrop.marking.running.crashes import Crash
from gumdrop.marking.running.library import Mouse
from gumdrop.marking.running.program import Program, Stage, State
from gumdrop.marking.seeing.layout import Layout, Size, find_layout
from gumdrop.marking.seeing.shapes import XY, Shape, Window
from gumdrop.marking.seeing.sight import Board, Eye, View, window_of

# Clicks go to each side of a gumdrop in turn, as fractions of its size from its middle.
_AIMS = ((0.3, 0), (0, 0.3), (-0.3, 0), (0, -0.3), (0, 0))


@dataclass
class Table:
    """What the player has learned about a program, and keeps from game to game."""

    stage: Stage
    setups: list[Setup] = field(default_factory=list)  # those that it accepts
    layouts: dict[Size, Layout] = field(default_factory=dict)
    eye: Eye | None = None
    steering: Steering | None = None
    steady: bool = False
    running: Program | None = None
    was_refused: bool = False  # the last game, at one of its questions
    has_interludes: bool = False  # screens in place of the board, which a click dismisses

    def size_drawn(self, setup: Setup) -> Size:
        return self.layouts[setup.size].size if setup.size in self.layouts else setup.size


@dataclass(eq=False)
class Turn:
    """One click, and all that followed."""

    game: "Game"
    cell: Cell
    view: View  # before it
    result: View | None  # None if the board is gone
    frames: list[list[Window]]  # what was shown meanwhile
    said: list[str]  # what was printed, and the text in the window afterwards
    news: set[str]  # those lines, numbers apart, that it had not said before the first move
    draws: int
    asked: bool
    over: bool  # it takes no more clicks
    crash: Crash | None
    added: set[str]  # the kinds of shape that came, went or changed

    @property
    def before(self) -> Board:
        return self.view.board

    @property
    def after(self) -> Board | None:
        return self.result.board if self.result else None

    @property
    def has_images(self) -> bool:
        return "image" in self.added

    @cached_property
    def shown(self) -> list[Board]:
        """Return every board that was seen, ending with the last."""
        views = [*map(self.game.read, self.frames), self.result]
        return [view.board for view in views if view]


class Game:
    def __init__(self, table: Table, setup: Setup, deal: Deal) -> None:
        """Start the program, and take it as far as its first move."""
        self.setup, self.deal, self.interview = setup, deal, Interview(setup)
        self.turns: list[Turn] = []
        self.title_texts: list[str] = []
        rows, cols = table.size_drawn(setup)
        self.dealer = Dealer(deal, cols, rows * cols)
        self._table = table
        if table.running:
            table.running.dismiss()
        self._program = table.running = Program(table.stage, self.dealer)
        self._printed = ""
        self._answer_questions()
        for number in range(setup.title_clicks):
            if self.waiting:
                self._click_title(number)
                self._answer_questions()
        self.windows = self._program.library.windows()
        self.crash = self._program.crash
        self.started = self.waiting
        table.was_refused = not self.windows or bool(self.interview.refused)
        self.first_windows = self._last_seen()
        self.layout = table.layouts.get(setup.size) or find_layout(self.first_windows, setup.size)
        self.view = self.read(self.windows)
        self.dealt = {site: list(tokens) for site, tokens in self.dealer.drawn.items()}
        self._heard = set(map(wording, self._said()))
        self.interview.hear(self._printed)

    @property
    def waiting(self) -> bool:
        library = self._program.library
        return self._program.state is State.WAITING and library.has_windows

    def read(self, windows: list[Window]) -> View | None:
        eye = self._table.eye
        return eye.read(self.layout, windows) if eye and self.layout else None

    def click(self, cell: Cell, seen: View | None = None, just_once: bool = False) -> Turn:
        """Click a gumdrop. If the board is no longer to be seen, say what was there."""
        view = self.view or seen
        assert view
        drawn, self._printed = self.dealer.count, ""
        self._program.frames.clear()
        self.dealer.note_click(view.board[cell[0]][cell[1]])
        picture = _picture(self.windows)
        asked = self._click_cell(cell, view)
        added = {str(shape[0]) for shape in _picture(self.windows) ^ picture}
        untouched = self.view is not None and self.view.board == view.board
        ignored = untouched and self.dealer.count == drawn and len(region(view.board, cell)) > 1
        if ignored and self.waiting and not just_once and (added or not self.turns):
            asked = self._click_cell(
                cell, view
            )  # the first click only began, selected or dismissed

        said = self._said()
        if self.waiting and not self.view and not seen and self._table.has_interludes:
            self._click_cell(cell, view)
        result = self.view if self.windows else self.read(self._last_seen())
        news = set(map(wording, said)) - self._heard
        turn = Turn(
            self, cell, view, result, list(self._program.frames), said, news,
            self.dealer.count - drawn, asked, not self.waiting, self._program.crash, added,
        )  # fmt: skip
        self.turns.append(turn)
        return turn

    def _click_cell(self, cell: Cell, view: View) -> bool:
        """Return whether it then asked anything."""
        layout = self.layout
        assert layout
        window = window_of(layout, self.windows)
        assert window
        x, y = layout.xs[cell[1]], layout.ys[cell[0]]
        first = (len(self.turns) + self.deal.seed) % len(_AIMS)
        spots = [(x + a * layout.width, y + b * layout.height) for a, b in _AIMS[first:] + _AIMS]
        color = view.board[cell[0]][cell[1]]
        bare = (s for s in spots if (front := _front(window, s)) and front.fill == color)
        self._press(window, next(bare, (x, y)))
        asked = False
        for _ in range(5):
            if self._program.state is not State.ASKING:
                break
            asked = True
            if (answer := answer_in_play(self._listen())) is None:
                break
            self._program.resume(answer)
            self._program.crash = None  # any crash now may be over an answer that we got wrong
        self.windows = self._program.library.windows()
        self.view = self.read(self.windows)
        return asked

    def _click_title(self, number: int) -> None:
        window = self._program.library.windows()[-1]
        texts = [shape for shape in window.shapes if shape.text]
        texts.sort(key=lambda shape: len(shape.text))  # a button says less than a sentence
        buttons = [
            s for s in texts if re.search(r"start|play|begin|continue|go\b|ok", s.text, re.I)
        ]
        spots = [*((s.x, s.y) for s in buttons), (window.width / 2, window.height / 2)]
        self._press(window, spots[number % len(spots)])
        self.title_texts += window.texts()[1:]
        for key in " \r":
            if self.waiting and _picture(self._program.library.windows()) == _picture([window]):
                self._program.resume(Mouse("keyboard", 0, 0, (window.canvas,), key))

    def _press(self, window: Window, spot: XY) -> None:
        program, library = self._program, self._program.library
        window = next((w for w in library.windows() if w.canvas[0] is library.waiting_on), window)
        front = _front(window, spot)
        over = (*(front.owners if front else ()), window.canvas)
        x, y, drawn = round(spot[0]), round(spot[1]), self.dealer.count
        library.read_description = True  # stays so if nothing is listening there
        program.resume(Mouse("mouse click", x, y, over))
        # A real release is lost while the program is busy, so it never makes a second move.
        if self.waiting and library.read_description and self.dealer.count == drawn:
            program.resume(Mouse("mouse release", x, y, over))

    def _answer_questions(self) -> None:
        while self._program.state is State.ASKING and not self.interview.refused:
            answer = self.interview.answer(self._listen(), self._program.asked_at)
            if answer is not None:
                self._program.resume(answer)

    def _listen(self) -> str:
        printed = self._program.printed()
        self._printed += printed + "\n"
        return printed

    def _last_seen(self) -> list[Window]:
        """Return the windows as they are, or as they were just before they closed."""
        return self.windows or next(filter(None, reversed(self._program.frames)), [])

    def _said(self) -> list[str]:
        self._listen()
        texts = [self._printed, *(text for window in self._last_seen() for text in window.texts())]
        return [line for text in texts for line in text.splitlines() if line.strip()]


def wording(line: str) -> str:
    return re.sub(r"[\W\d_]+", " ", line).strip().lower()


def _front(window: Window, spot: XY) -> Shape | None:
    return next((shape for shape in window.shapes if shape.contains(*spot)), None)


def _picture(windows: list[Window]) -> set[tuple[object, ...]]:
    return {shape[:8] for window in windows for shape in window.shapes}
