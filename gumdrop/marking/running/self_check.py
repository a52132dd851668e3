"""Finds which layers of confinement work on this machine, by trying harm on decoys."""

import contextlib
import os
import sys
import threading
from dataclasses import dataclass
from functools import cache

from gumdrop.errors import UserError
from gumdrop.marking.confining import macos
from gumdrop.marking.confining.terms import Decoys, Harm, Job, Layer, Layers, Terms
from gumdrop.marking.running import process
from gumdrop.marking.running.scratch import new_home
from gumdrop.marking.running.worker import Worker, WorkerLostError, again_if_lost

_SECONDS = 10
_OF_EACH_SYSTEM = {
    "linux": (Layer.NOT_ROOT, Layer.LANDLOCK, Layer.SECCOMP),
    "darwin": (Layer.SANDBOX_EXEC,),
    "win32": (Layer.JOB_OBJECT,),
}
_EVERYWHERE = frozenset({Layer.AUDIT_HOOK, Layer.MEMORY_LIMIT})
_ONE_AT_A_TIME = threading.Lock()


@dataclass(frozen=True)
class Confinement:
    layers: Layers
    by_the_system: frozenset[Harm]
    by_python_alone: frozenset[Harm]


def begin() -> None:
    """Make the check on another core, while the command is still loading."""

    def check_early() -> None:
        with contextlib.suppress(UserError):  # it comes again when the answer is wanted
            confinement()

    threading.Thread(target=check_early).start()


def confinement() -> Confinement:
    """Return the most that works here. It is checked once in each run."""
    with _ONE_AT_A_TIME:
        return _checked_once()


@cache
def _checked_once() -> Confinement:
    return check(has_display=False)


def check(has_display: bool) -> Confinement:
    """Leave out a layer under which a right game could not run, so that it costs nobody a mark."""
    own = frozenset(_OF_EACH_SYSTEM.get(sys.platform, ()))
    all_but_one = [own - {layer} for layer in _OF_EACH_SYSTEM.get(sys.platform, ())]
    for layers in dict.fromkeys([own, *all_but_one, frozenset()]):
        decoys = _try(_EVERYWHERE | layers, has_display)
        if not decoys.trouble:
            by_the_system = set(decoys.refused_by_the_system)
            if process.WATCHES_MEMORY and macos.memory_of(os.getpid()):
                by_the_system.add(Harm.MEMORY)
            by_python = frozenset(decoys.refused) - by_the_system
            return Confinement(_EVERYWHERE | layers, frozenset(by_the_system), by_python)
    if has_display:
        raise UserError(f"There is no display to open a window on. {decoys.trouble}")
    raise UserError(f"No student's code can be run on this machine. {decoys.trouble}")


def _try(layers: Layers, has_display: bool) -> Decoys:
    never = threading.Event()

    def attempt() -> Decoys:
        with new_home() as home, new_home() as elsewhere:
            decoy = elsewhere / "marks.csv"
            decoy.write_text("decoy")
            job = Job(Terms(home, layers, has_display), _SECONDS, str(decoy))
            with Worker.running("gumdrop.marking.inside.decoys", job, never) as worker:
                return worker.receive(Decoys)

    try:
        return again_if_lost(attempt, never)
    except WorkerLostError:
        return Decoys((), (), "A second Python was started, and it ended at once.")
    except OSError as error:
        return Decoys((), (), f"{error}.")
