"""What all the runs of one submission share: its process, and the work that it is allowed."""

from collections.abc import Callable
from types import ModuleType

from gumdrop.marking.running import desk
from gumdrop.marking.running.meter import WORK_A_SECOND
from gumdrop.marking.running.repeats import Made
from gumdrop.marking.running.source import Source

_MOST_WORK = 150 * WORK_A_SECOND  # for all the games of one submission

# Once a loop has proved endless, a click may do only so many times the most that one has needed.
_MARGIN = 6
_LEAST_LIMIT = 60_000


class Machine:
    def __init__(
        self,
        source: Source,
        wrapper_folder: str,
        load_library: Callable[[], ModuleType],
        seconds: float,
        keep_alive: Callable[[], None],
    ) -> None:
        self.load_library, self.keep_alive = load_library, keep_alive
        self.seconds = seconds  # of work on one answer or click
        self.is_spoiled = False  # a run could not be stopped, so no other can be trusted
        self.is_impatient = False
        self.first_doubt = ""
        self._work_done = self._most_needed = 0
        self.shapes_made: Made = {}
        self.own_modules = desk.set_up(source, wrapper_folder, self.doubt)

    @property
    def work_limit(self) -> int:
        limit = int(self.seconds * WORK_A_SECOND)
        if self.is_impatient:
            return min(limit, max(_LEAST_LIMIT, _MARGIN * self._most_needed))
        return limit

    @property
    def is_spent(self) -> bool:
        return self.is_spoiled or self._work_done > _MOST_WORK

    def note_work(self, work: int) -> None:
        self._work_done += work
        if not self.is_impatient:
            self._most_needed = max(self._most_needed, work)

    def note_endless_loop(self) -> None:
        self._work_done += self.work_limit
        self.is_impatient = True

    def doubt(self, reason: str) -> None:
        """Note why what happens here may not be what happens in a real window."""
        self.first_doubt = self.first_doubt or reason

    def start_afresh(self, source: Source, on_wrapper: Callable[[ModuleType], None]) -> None:
        self.keep_alive()
        self.own_modules.forget()
        self.own_modules.source, self.own_modules.on_wrapper = source, on_wrapper
