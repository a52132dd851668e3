"""A game's process as the player has it: one run at a time, within the work that is allowed."""

from collections.abc import Sequence
from dataclasses import replace

from gumdrop.errors import UserError
from gumdrop.marking.model.deals import Deal, Site
from gumdrop.marking.model.obstacles import REFUSALS, Lack, Obstacle
from gumdrop.marking.model.reports import (
    FRAMES_KEPT,
    MOST_SHAPES,
    WORK_A_SECOND,
    Aim,
    Events,
    Frames,
    Greeting,
    Report,
    State,
    Trace,
    Values,
    hardness,
)
from gumdrop.marking.model.results import RGB
from gumdrop.marking.model.rules import Rules, Size
from gumdrop.marking.model.shapes import XY, Shape, Window
from gumdrop.marking.model.source import Source
from gumdrop.marking.model.transcript import Crash
from gumdrop.marking.model.watch import Watch
from gumdrop.marking.running.crashes import crash_from
from gumdrop.marking.running.worker import Worker

_MOST_WORK = 150 * WORK_A_SECOND  # for all the games of one submission

# Once a loop has proved endless, or in a search for a mend, a click may do only so many times the
# most that one has needed.
_MARGIN = 6
_LEAST_LIMIT = 40_000

# Shapes are forgotten between games once there are so many, and no one game may add the most.
_SHAPES_KEPT, _MOST_SHAPES_KNOWN = 50_000, 500_000


class Machine:
    def __init__(self, worker: Worker, seconds: float, rules: Rules) -> None:
        if trouble := worker.receive(Greeting).trouble:
            raise UserError(trouble)
        self.worker, self.rules = worker, rules
        self.is_impatient = False
        self._seconds = seconds  # of work on one answer or click
        self._is_spoiled = False  # a run could not be stopped, so no other can be trusted
        self.work_done = 0
        self._most_needed = 0.0  # for one answer or click, had that been on a small board
        self._hardness = 1.0  # of the board that is being played
        self._shapes: dict[int, Shape] = {}

    @property
    def work_limit(self) -> int:
        limit = int(self._seconds * WORK_A_SECOND)
        if self.is_impatient:
            return min(limit, int(max(_LEAST_LIMIT, _MARGIN * self._most_needed) * self._hardness))
        return limit

    @property
    def is_spent(self) -> bool:
        return self._is_spoiled or self.work_done > _MOST_WORK

    def has_time_for(self, size: Size) -> bool:
        """Return whether its hardest move so far would be well within the limit on that board."""
        return _MARGIN * self._most_needed * hardness(size) < self._seconds * WORK_A_SECOND

    def start(
        self,
        source: Source,
        deal: Deal,
        size: Size,
        traced: bool,
        script: Sequence[tuple[str, str]] = (),
    ) -> "Run":
        """End the last run, and start another."""
        if len(self._shapes) > _SHAPES_KEPT:
            self._shapes.clear()
            self.worker.send("forget_shapes")
        self._hardness = hardness(size)
        rules = self.rules if source.is_mended else None
        return Run(self, source, self.report_on("start", source, deal, size, rules, traced, script))

    def report_on(self, *request: object) -> Report:
        self.worker.send(*request, self.work_limit)
        report = self.worker.receive(Report)
        self._is_spoiled |= report.state is State.ABANDONED
        if report.raised and report.raised.name in ("", "MemoryError"):
            self.work_done += self.work_limit
            self.is_impatient = True
        else:
            self.work_done += max(0, report.work)
            if not self.is_impatient:
                self._most_needed = max(self._most_needed, report.work / self._hardness)
        return report

    def windows_in(self, frames: Frames) -> list[list[Window]]:
        self._shapes.update(frames.new_shapes)
        counts = [len(canvas.shapes) for moment in frames.canvases for canvas in moment]
        is_too_much = max(counts, default=0) > MOST_SHAPES or len(self._shapes) > _MOST_SHAPES_KNOWN
        if is_too_much or len(frames.canvases) > FRAMES_KEPT:
            raise self.worker.nonsense()
        try:
            return [
                [Window(*each[:-1], [self._shapes[n] for n in each.shapes]) for each in moment]
                for moment in frames.canvases
            ]
        except KeyError:
            raise self.worker.nonsense() from None


class Run:
    """One run of a program, as its last report had it."""

    def __init__(self, machine: Machine, source: Source, first: Report) -> None:
        self.obstacles: list[Obstacle] = []
        self.crash: Crash | None = None
        self._machine, self._source = machine, source
        self._printed = ""
        self._frames: list[list[Window]] | None = None  # until they are asked for
        self._take_in(first)

    @property
    def is_asking(self) -> bool:
        return self.report.state is State.ASKING

    @property
    def is_waiting(self) -> bool:
        return self.report.state is State.WAITING and bool(self.windows)

    def answer(self, text: str) -> None:
        self._take_in(self._machine.report_on("answer", text))

    def begin_move(self, color: RGB | None, tally: int) -> None:
        """Only a mended copy may know what the score should be."""
        self._machine.worker.send("begin_move", color, tally if self._source.is_mended else None)

    def aim(self, aim: Aim, is_watched: bool) -> None:
        """Only a mended copy may know what should go."""
        told = aim if self._source.is_mended else aim._replace(gone=frozenset())
        self._machine.worker.send("aim", told, is_watched)

    def watch_of(self, aim: Aim) -> Watch:
        worker, cells = self._machine.worker, len(aim.colors)
        worker.send("events")
        has_the_board, indexes, events = worker.receive(Events)
        for event in events:
            named = [cell for value in event.values.values() for cell in value.cells]
            is_on_the_board = len(event.board) in (0, cells) and all(-1 <= c < cells for c in named)
            files = {line.file for line in event.stack}
            if not (is_on_the_board and files and files <= self._source.texts.keys()):
                raise worker.nonsense()
        return Watch(self._source, aim, events, has_the_board, indexes)

    def values_held(self, aim: Aim) -> tuple[str, ...]:
        """Return its own board, if that was found when it was given this aim."""
        self._machine.worker.send("values")
        values = self._machine.worker.receive(Values).cells
        if len(values) not in (0, len(aim.colors)):
            raise self._machine.worker.nonsense()
        return values

    def click(self, window: Window, spot: XY, is_long: bool = False) -> None:
        self._take_in(self._machine.report_on("click", self.windows.index(window), spot, is_long))

    def click_many_times(self, window: Window, spot: XY, colors: Sequence[RGB | None]) -> None:
        request = "click_many_times", self.windows.index(window), spot, colors
        self._take_in(self._machine.report_on(*request))

    def press_key(self, key: str) -> None:
        self._take_in(self._machine.report_on("press_key", key))

    def take_printed(self) -> str:
        printed, self._printed = self._printed, ""
        return printed

    def frames(self) -> list[list[Window]]:
        """Return the pictures that it has shown since the move began."""
        if self._frames is None:
            self._machine.worker.send("frames")
            self._frames = self._machine.windows_in(self._machine.worker.receive(Frames))
        return self._frames

    def tokens_drawn(self) -> dict[Site, tuple[float, ...]]:
        return dict(self._trace().tokens)

    def lines_run(self) -> set[tuple[str, int]]:
        return set(self._trace().lines_run)

    def grids_held(self) -> tuple[tuple[int, int, int], ...]:
        return self._trace().grids

    def _trace(self) -> Trace:
        self._machine.worker.send("trace")
        return self._machine.worker.receive(Trace)

    def _take_in(self, report: Report) -> None:
        lines = (*report.stack, *(report.raised.stack if report.raised else ()))
        moments = self._machine.windows_in(report.picture)
        if len(moments) != 1 or any(line.file not in self._source.texts for line in lines):
            raise self._machine.worker.nonsense()
        self.report, self.windows = report, moments[0]
        self._frames = None
        self._printed += report.printed
        self.obstacles += map(self._with_the_true_cause, report.obstacles)
        self.crash = crash_from(report.raised, self._source) if report.raised else None
        refusals = [each for each in self.obstacles if each.lack in REFUSALS and each.may_mislead]
        if self.crash and self.crash.error == "PermissionError" and refusals:
            self.crash = replace(self.crash, obstacle=refusals[-1])

    def _with_the_true_cause(self, obstacle: Obstacle) -> Obstacle:
        is_left_out = obstacle.lack is Lack.PICTURE and obstacle.subject in self._source.too_large
        return obstacle._replace(lack=Lack.FILE_TOO_LARGE) if is_left_out else obstacle
