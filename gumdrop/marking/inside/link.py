"""A worker's half of running/worker.py: its job, its confinement, and the pipes to its parent."""

import contextlib
import json
import math
import os
import pickle
import sys
import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from time import monotonic, process_time  # by name, since a game's are replaced in the module
from types import ModuleType
from typing import IO, Any

from gumdrop.marking.confining.entering import enter
from gumdrop.marking.confining.terms import Job
from gumdrop.marking.model.obstacles import Obstacle
from gumdrop.marking.plain_data import as_plain

if sys.platform != "win32":
    import resource

_SLACK_SECONDS = 0.2  # so that the limit need not be set again for every click
_ENCODER = json.JSONEncoder(default=as_plain, separators=(",", ":"), check_circular=False)


def take_job() -> Job:
    path = Path(sys.argv[2])
    job: Job = pickle.loads(path.read_bytes())
    path.unlink()
    return job


class _RequestReader(pickle.Unpickler):
    """Finds our classes even once they are hidden from the program's imports."""

    def __init__(self, pipe: IO[bytes], modules: Mapping[str, ModuleType]) -> None:
        super().__init__(pipe)
        self._modules = modules

    def find_class(self, module: str, name: str) -> Any:
        return getattr(self._modules[module], name)


class Link:
    """Requests come as pickles, since the parent is trusted. What goes back is only JSON."""

    def __init__(self) -> None:
        self.job = take_job()
        # What the program itself prints or reads must not get into the pipes.
        self._requests = os.fdopen(os.dup(0), "rb")
        self._reports = os.fdopen(os.dup(1), "wb")
        with open(os.devnull, "r+b") as nowhere:
            os.dup2(nowhere.fileno(), 0)
            os.dup2(nowhere.fileno(), 1)
        self._modules = dict(sys.modules)
        self._last_allowed = -math.inf
        self.lock = threading.RLock()

    def confine(self, on_refusal: Callable[[Obstacle], None]) -> None:
        """Call this before any code of the student's, and before any thread starts."""
        self.allow_more_time()
        enter(self.job.terms, on_refusal)

    def allow_more_time(self) -> None:
        """Have the system end a process that then works too long, even inside one built-in call."""
        if sys.platform != "win32" and monotonic() > self._last_allowed + _SLACK_SECONDS:
            self._last_allowed = monotonic()
            _, hard = resource.getrlimit(resource.RLIMIT_CPU)
            soft = math.ceil(process_time() + self.job.seconds + _SLACK_SECONDS) + 1
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_CPU, (soft, hard))

    def next_request(self) -> Any:
        return _RequestReader(self._requests, self._modules).load()

    def tell(self, report: object) -> None:
        with self.lock:
            self._reports.write(f"{_ENCODER.encode(report)}\n".encode("ascii"))
            self._reports.flush()
