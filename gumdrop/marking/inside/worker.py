"""The process in which a game runs. A request is a method of Requests, with its arguments."""

import gc
import threading
from collections.abc import Iterator, Sequence
from os import _exit  # by name, since a game's is replaced in the module

from gumdrop.errors import UserError
from gumdrop.marking.inside.chance import Dealer
from gumdrop.marking.inside.desk import Desk
from gumdrop.marking.inside.headless import Mouse, loader
from gumdrop.marking.inside.holding import find_holding, grids_in
from gumdrop.marking.inside.link import Link
from gumdrop.marking.inside.program import Program
from gumdrop.marking.inside.stand_ins import RightFunctions
from gumdrop.marking.model.deals import Deal
from gumdrop.marking.model.reports import (
    Aim,
    Events,
    Frames,
    Greeting,
    Report,
    State,
    Trace,
    Values,
)
from gumdrop.marking.model.results import RGB
from gumdrop.marking.model.rules import Rules, Size
from gumdrop.marking.model.shapes import XY
from gumdrop.marking.model.source import Source

_STACK = 8 * 2**20  # as much as a main thread has, for a recursive flood fill


class Requests:
    """One run of a program at a time. Each limit is of work, as the meter counts it."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._has_started = False

    def start(
        self,
        source: Source,
        deal: Deal,
        size: Size,
        rules: Rules | None,
        traced: bool,
        script: Sequence[tuple[str, str]],
        limit: int,
    ) -> Report:
        """Only a mended copy is given the rules. The script has questions, and their answers."""
        if self._has_started:
            self._program.end()
        self._dealer = Dealer(deal, size)
        self._stand_ins = RightFunctions(rules) if rules else None
        self._program: Program = Program(self._desk, source, self._dealer, self._stand_ins, traced)
        self._has_started = True
        program, answered = self._program, 0
        work = program.resume(None, limit)
        for question, answer in script:
            if program.state is not State.ASKING or program.console.unread() != question:
                break
            program.console.take()
            work, answered = program.resume(answer, limit), answered + 1
        return self._report(work)._replace(answered=answered)

    def answer(self, text: str, limit: int) -> Report:
        return self._report(self._program.resume(text, limit))

    def begin_move(self, color: RGB | None, tally: int | None) -> None:
        self._program.frames.clear()
        self._dealer.note_click(color)
        if self._stand_ins and tally is not None:
            self._stand_ins.tally = tally

    def aim(self, aim: Aim, is_watched: bool) -> None:
        self._holding = find_holding(self._program.variables(), aim)
        self._program.steps.begin_move(aim, self._holding)
        if is_watched:
            self._watcher = self._program.watch(aim, self._holding)

    def values(self) -> Values:
        return Values(tuple(map(repr, self._holding.values())) if self._holding else ())

    def events(self) -> Events:
        return self._watcher.events()

    def click(self, window: int, spot: XY, is_long: bool, limit: int) -> Report:
        return self._report(*self._click(window, spot, is_long, limit))

    def click_many_times(
        self, window: int, spot: XY, colors: Sequence[RGB | None], limit: int
    ) -> Report:
        """Make a move on each colour in turn. The work that is told is that of the last."""
        program, work = self._program, 0
        for color in colors:
            if program.state is not State.WAITING or len(program.library.open_scenes) <= window:
                break
            self._desk.allow_more_time()
            self.begin_move(color, None)
            work, _ = self._click(window, spot, False, limit)
        return self._report(work)

    def _click(self, window: int, spot: XY, is_long: bool, limit: int) -> tuple[int, bool]:
        """Press and release the button. Return the work, and whether it played for both."""
        program, library, dealer = self._program, self._program.library, self._dealer
        awaited = (each for each in library.open_scenes if each.owner[0] is library.waiting_on)
        over = next(awaited, library.open_scenes[window]).owners_at(spot)
        x, y = round(spot[0]), round(spot[1])
        effects, draws = program.effects, [dealer.count]

        def release() -> Iterator[Mouse]:
            # cs1graphics keeps one for a handler, but wait() loses one that comes while it draws.
            is_lost = library.waiting_on is not None and program.effects != effects and not is_long
            if library.has_windows and not is_lost:
                draws.append(dealer.count)
                yield Mouse("mouse release", x, y, over)

        work = program.resume(Mouse("mouse click", x, y, over), limit, then=release())
        return work, draws[0] < draws[-1] < dealer.count

    def press_key(self, key: str, limit: int) -> Report:
        over = (self._program.library.open_scenes[-1].owner,)
        return self._report(self._program.resume(Mouse("keyboard", 0, 0, over, key), limit))

    def frames(self) -> Frames:
        moments = [tuple(scene.canvas() for scene in frame) for frame in self._program.frames]
        return self._desk.album.frames(list(dict.fromkeys(moments[::-1]))[::-1])

    def trace(self) -> Trace:
        tokens = tuple((site, tuple(each)) for site, each in self._dealer.drawn.items())
        program = self._program
        grids = tuple(grids_in(program.variables())) if program.lines_run else ()
        return Trace(tokens, tuple(program.lines_run), grids)

    def forget_shapes(self) -> None:
        self._desk.album.forget_what_was_sent()

    def _report(self, work: int, played_twice: bool = False) -> Report:
        program = self._program
        canvases = tuple(scene.canvas() for scene in program.library.open_scenes)
        is_in_its_questions = program.state is State.ASKING and not self._dealer.count
        return Report(
            state=program.state,
            printed=program.console.take(),
            picture=self._desk.album.frames([canvases]),
            stack=program.stack,
            held={} if is_in_its_questions else program.numbers_held(),
            work=work,
            draws=self._dealer.count,
            steered=self._dealer.steered,
            played_twice=played_twice,
            raised=program.raised,
            obstacles=self._desk.take_obstacles(),
        )


def main() -> None:
    link = Link()
    cs1graphics, patience = link.job.details
    try:
        desk = Desk(link.job.terms, loader(cs1graphics), patience, link.allow_more_time)
    except UserError as error:
        link.tell(Greeting(str(error)))
        return
    gc.freeze()  # so that collecting need not visit all that has been imported
    gc.set_threshold(10_000, 20, 20)
    link.confine(desk.note_obstacle)
    threading.stack_size(_STACK)
    desk.set_up()
    link.tell(Greeting())

    requests = Requests(desk)
    try:
        while True:
            name, *arguments = link.next_request()
            link.allow_more_time()
            if (report := getattr(requests, name)(*arguments)) is not None:
                link.tell(report)
    finally:
        _exit(0)  # without waiting for any exit hook of the student's
