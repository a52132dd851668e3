"""The layers that a worker puts on itself. The others are put on it as it is started."""

import contextlib
import os
import sys
from collections.abc import Callable

from gumdrop.marking.confining import places
from gumdrop.marking.confining.audit_hook import AuditHook
from gumdrop.marking.confining.terms import FILE_LIMIT, MEMORY_LIMIT, Layer, Terms
from gumdrop.marking.model.obstacles import Obstacle

if sys.platform != "win32":
    import resource
if sys.platform == "linux":
    from gumdrop.marking.confining import linux, seccomp


def enter(terms: Terms, on_refusal: Callable[[Obstacle], None]) -> None:
    enter_the_systems_layers(terms)
    if terms.is_guarded:
        AuditHook(terms, on_refusal).install()


def enter_the_systems_layers(terms: Terms) -> None:
    """A layer that will not start is left out. The decoys show what is in force."""
    os.chdir(terms.folder)
    sys.dont_write_bytecode = True
    if terms.is_guarded:
        readable = places.readable(terms)
        sys.path[:] = [each for each in sys.path if places.is_within(each, readable)]
    steps = {Layer.MEMORY_LIMIT: _limit_resources}
    if sys.platform == "linux":
        steps[Layer.NOT_ROOT] = linux.give_up_root
        steps[Layer.LANDLOCK] = linux.lock_files
        steps[Layer.SECCOMP] = seccomp.filter_system_calls
    for layer, step in steps.items():
        if layer in terms.layers:
            with contextlib.suppress(OSError):
                step(terms)


def _limit_resources(terms: Terms) -> None:
    if sys.platform == "linux":
        linux.share_one_heap()
    if sys.platform != "win32":
        limits = {resource.RLIMIT_AS: MEMORY_LIMIT, resource.RLIMIT_FSIZE: FILE_LIMIT}
        for kind, limit in {**limits, resource.RLIMIT_CORE: 0}.items():
            with contextlib.suppress(ValueError, OSError):  # macOS refuses the one on memory
                resource.setrlimit(kind, (limit, limit))
