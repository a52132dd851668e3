"""One run of a student's program, on a thread that takes turns with the player.

The program runs until it asks a question, waits for the mouse or ends. Then it stands still until
the player resumes it. Its clock is not real, so pauses and animations cost nothing.
"""

import _thread
import builtins
import os
import sys
import time
import traceback
from collections import deque
from collections.abc import Iterable, Iterator
from time import process_time
from types import CodeType, FrameType, ModuleType
from typing import Any, NoReturn

from gumdrop.marking.inside import crashes
from gumdrop.marking.inside.chance import Dealer
from gumdrop.marking.inside.compiling import compiled
from gumdrop.marking.inside.console import Console
from gumdrop.marking.inside.desk import Desk
from gumdrop.marking.inside.headless import HeadlessLibrary, Mouse
from gumdrop.marking.inside.holding import Holding, Variable, variables_in
from gumdrop.marking.inside.meter import CHANCE_COST, DRAWING_COST, PRINTING_COST, Meter, Stopped
from gumdrop.marking.inside.repeats import Repeats, is_the_courses
from gumdrop.marking.inside.scene import Scene
from gumdrop.marking.inside.stand_ins import RightFunctions
from gumdrop.marking.inside.steps import RightSteps
from gumdrop.marking.inside.variables import numbers_held, snapshot
from gumdrop.marking.inside.watcher import Watcher
from gumdrop.marking.model.obstacles import Lack, Obstacle
from gumdrop.marking.model.reports import FRAMES_KEPT, WORK_A_SECOND, Aim, Raised, State, hardness
from gumdrop.marking.model.source import RIGHT_STEPS, STAND_INS, Line, Source

_LONGEST_SHOW = 90  # seconds of pauses and animation, after which it is not going to wait for us
_SLEEP_BEFORE_HANDLING = 5  # seconds, after which it sleeps only to let its handlers run
_RECURSION_LIMIT = 1000  # Python's own

# The meter cannot see inside a built-in function, or a wait for a lock. These catch the two.
_POLL_SECONDS = 0.05
_IDLE_POLLS, _IDLE_PROCESSOR_SECONDS = 100, 0.1
_SLOWEST_MACHINE = 5  # times slower than the meter reckons

# A loop that searches an ever longer list does little work by the meter, and takes ever longer.
_SLOW_LOOP, _LEAST_SECONDS, _LEAST_LOOPING = 3, 0.3, 3000


class Program:
    """It starts when it is first resumed."""

    def __init__(
        self,
        desk: Desk,
        source: Source,
        dealer: Dealer,
        stand_ins: RightFunctions | None,
        traced: bool,
    ) -> None:
        self.state = State.WAITING
        self.raised: Raised | None = None
        self.stack: tuple[Line, ...] = ()  # where it stands still
        self.frames: deque[list[Scene]] = deque(maxlen=FRAMES_KEPT)
        self.lines_run: set[tuple[str, int]] = set()  # if it is traced
        self.steps = RightSteps()
        self.effects = 0  # how often it has drawn or paused
        self.console = Console(self._read_line, self._count_printing)
        self.library = HeadlessLibrary(desk.load_library(), self, desk.album)
        self._desk, self._source, self._traced = desk, source, traced
        self._meter = Meter(self)
        self._main = ModuleType("__main__")
        self._held: dict[str, int] = {}
        self._own_frames: list[FrameType] = []
        self._now = self._shown = 0.0
        self._longest_show = _LONGEST_SHOW * hardness(dealer.size)
        self._reply: Any = None
        self._to_come: Iterator[Mouse] = iter(())
        self._limit = self._drawings = 0
        self._dealer = dealer
        self._lines_not_run: dict[CodeType, set[int]] = {}
        self._watcher: Watcher | None = None
        self._go, self._paused = _held_lock(), _held_lock()
        self._take_over(stand_ins)
        dealer.take_over(self._count_chance)
        self._thread = _thread.start_new_thread(self._run, ())

    @property
    def _has_ended(self) -> bool:
        return self.state in (State.ENDED, State.ABANDONED)

    def resume(self, reply: str | Mouse | None, limit: int, then: Iterable[Mouse] = ()) -> int:
        """Give it its answer or its click. When it next stands still, return the work it did.

        It takes what is to come `then` if it next waits for the mouse, without standing still.
        """
        self._to_come = iter(then)
        self._reply, self._shown = reply, 0
        self._now += 0.3  # a person is not instant
        self._limit = limit
        self._meter.allow(limit)
        self._let_it_run()
        return 0 if self._meter.is_stopped else self._meter.used

    def numbers_held(self) -> dict[str, int]:
        """Return the numbers in its variables, or those that were there when it last closed."""
        if self._has_ended:
            return {**self._held, **self._numbers_in([])}
        return self._numbers_in(self._own_frames)

    def variables(self) -> list[Variable]:
        return variables_in(self._own_frames, self.library.handlers(), self._own_modules())

    def watch(self, aim: Aim, holding: Holding | None) -> Watcher:
        """Have it watched from when it is next resumed."""

        def counts() -> tuple[int, int]:
            return self._dealer.count, self._drawings

        self._watcher = Watcher(self._source, aim, holding, counts)
        return self._watcher

    def end(self) -> None:
        if not self._has_ended:
            self._meter.stop()
            self._let_it_run()

    def _let_it_run(self) -> None:
        self._go.release()
        started, polls, limit = process_time(), 0, self._limit
        while not self._paused.acquire(timeout=_POLL_SECONDS):
            self._desk.allow_more_time()
            polls, worked = polls + 1, process_time() - started
            if polls > _IDLE_POLLS and worked < _IDLE_PROCESSOR_SECONDS:
                self.note_obstacle(Obstacle(Lack.SOMETHING_AWAITED))
                return self._abandon()
            if worked > _SLOWEST_MACHINE * max(self._desk.seconds, 1):
                return self._abandon()
            is_looping = self._meter.used > _LEAST_LOOPING and not self._watcher
            if is_looping and worked > max(_LEAST_SECONDS, _SLOW_LOOP * limit / WORK_A_SECOND):
                self._meter.run_out()

    def _abandon(self) -> None:
        frames = list(traceback.walk_stack(sys._current_frames()[self._thread]))
        stack = crashes.own_lines(reversed(frames), self._source)
        self.state, self.raised = State.ABANDONED, Raised("", stack)
        self._meter.stop()

    def _numbers_in(self, frames: list[FrameType]) -> dict[str, int]:
        return numbers_held(frames, self.library.handlers(), self._own_modules())

    def _own_modules(self) -> dict[str, dict[str, Any]]:
        modules = {"__main__": vars(self._main)}
        for name, module in self._desk.own_modules.imported.items():
            if module.__file__ in self._source.texts:
                modules[name] = vars(module)
        return modules

    def _take_over(self, stand_ins: RightFunctions | None) -> None:
        modules = self._desk.own_modules
        modules.forget()
        modules.source, modules.on_wrapper = self._source, self._spare_the_wrapper
        self.console.take_over()
        sys.argv = [os.path.basename(self._source.main)]
        sys.setrecursionlimit(_RECURSION_LIMIT)
        vars(builtins).update(
            input=self.console.ask,
            __work__=self._meter.count_a_pass,
            __pause__=lambda: self._sleep(0.1),
        )
        vars(builtins).update({STAND_INS: stand_ins, RIGHT_STEPS: stand_ins and self.steps})
        vars(time)["sleep"] = self._sleep
        for name in ("time", "monotonic", "perf_counter"):
            vars(time)[name] = self._clock
            vars(time)[f"{name}_ns"] = lambda: int(self._clock() * 1e9)
        vars(os)["_exit"] = self._exit

    # The rest runs on the program's thread.

    def _spare_the_wrapper(self, wrapper: ModuleType) -> None:
        if is_the_courses(wrapper):
            Repeats(wrapper, self.library, self, self._desk.shapes_made)

    def next_mouse(self) -> Mouse:
        is_going_on = not self._meter.is_stopped
        mouse: Mouse = (is_going_on and next(self._to_come, None)) or self._pause(State.WAITING)
        return mouse

    def take_frame(self) -> None:
        self.frames.append([scene.copy() for scene in self.library.open_scenes])

    def note_drawing(self) -> None:
        self.effects += 1
        self._drawings += 1
        self._meter.count(DRAWING_COST)

    def note_closing(self) -> None:
        self._held = self._numbers_in(self._frames_here())

    def note_obstacle(self, obstacle: Obstacle) -> None:
        self._desk.note_obstacle(obstacle)

    def _count_printing(self) -> None:
        self._meter.left -= PRINTING_COST

    def _count_chance(self) -> None:
        self._meter.count(CHANCE_COST)

    def _run(self) -> None:
        self._go.acquire()
        sys.modules["__main__"] = self._main
        self._main.__file__ = self._source.main
        if self._traced:
            sys.settrace(self._trace)
        raised = None
        try:
            self._run_to_the_end()
        except (SystemExit, Stopped):
            pass
        except BaseException as error:
            if isinstance(error, MemoryError):
                traceback.clear_frames(error.__traceback__)
                vars(self._main).clear()
            raised = crashes.describe(error, self._source)
        if self._meter.endless_loop is not None:
            raised = Raised("", self._meter.endless_loop)
        elif self._meter.is_stopped:
            raised = None  # whatever it does while it is unwound is our doing
        self.console.flush()
        self.state, self.raised = State.ENDED, raised
        self._paused.release()

    def _run_to_the_end(self) -> None:
        try:
            main = self._source.main
            for code in compiled(main, self._source.texts[main], self._source.is_mended):
                exec(code, vars(self._main))
        except SystemExit:
            if self.library.was_clicked:
                raise
        if not self._meter.is_stopped:
            self.library.run_exit_hook()

    def _trace(self, frame: FrameType, event: str, argument: object) -> Any:
        code = frame.f_code
        if code.co_filename not in self._source.texts:
            return None
        if code not in self._lines_not_run:
            self._lines_not_run[code] = {number for _, _, number in code.co_lines() if number}
        unseen = self._lines_not_run[code]
        unseen.discard(frame.f_lineno)
        self.lines_run.add((code.co_filename, frame.f_lineno))
        if not unseen:  # tracing is slow, and there is no more to learn here
            frame.f_trace_lines = False
        return self._trace if unseen else None

    def _frames_here(self) -> list[FrameType]:
        frames, frame = [], sys._getframe().f_back
        while frame:
            if frame.f_code.co_filename in self._source.texts:
                frames.append(frame)
            frame = frame.f_back
        return frames[::-1]

    def stack_here(self) -> tuple[Line, ...]:
        return self._lines_of(self._frames_here())

    def depth_here(self) -> tuple[int, int] | None:
        frames = self._frames_here()
        return (len(frames), frames[-1].f_lineno) if frames else None

    def state_here(self) -> object:
        """Return all that could make one pass through a loop differ from the last."""
        modules = self._own_modules()
        scopes = [*(frame.f_locals for frame in self._frames_here()), *modules.values()]
        return snapshot(scopes, modules), self._dealer.count, self._now, self.library.commands

    def _lines_of(self, frames: list[FrameType]) -> tuple[Line, ...]:
        return crashes.own_lines(((frame, frame.f_lineno) for frame in frames), self._source)

    def _pause(self, state: State) -> Any:
        if not self._meter.is_stopped:
            self.console.flush()
            self.state, self._own_frames = state, self._frames_here()
            self.stack = self._lines_of(self._own_frames)
            self._paused.release()
            self._go.acquire()
        if self._meter.is_stopped:
            raise Stopped
        if self._watcher:
            self._watcher.start(self._own_frames)
        return self._reply

    def _read_line(self) -> str:
        return str(self._pause(State.ASKING))

    def _sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self.effects += 1
        self._now += seconds
        self._shown += min(max(seconds, 0.01), 0.25)
        if self._shown > _SLEEP_BEFORE_HANDLING and self.library.handles_while_asleep:
            self.library.handle_one()
        elif self._shown > self._longest_show:
            self._meter.run_out()  # so that it finds the loop
        else:
            self.take_frame()

    def _clock(self) -> float:
        self._now += 0.002  # so that watching the clock gets somewhere
        return 1.7e9 + self._now

    def _exit(self, status: int = 0) -> NoReturn:
        self._meter.stop()
        raise Stopped


def _held_lock() -> _thread.LockType:
    lock = _thread.allocate_lock()
    lock.acquire()
    return lock
