"""The one way in which a worker is started: confined, and so that it cannot outlive us."""

import contextlib
import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gumdrop.marking.confining import macos
from gumdrop.marking.confining.environment import environment_for
from gumdrop.marking.confining.terms import MEMORY_LIMIT, OUR_PACKAGE, Job, Layer, Terms

if sys.platform == "win32":
    from gumdrop.marking.confining.windows import in_a_job

Process = subprocess.Popen[bytes]

WATCHES_MEMORY = sys.platform == "darwin"  # the other systems limit it themselves

# Our package is found without the folder that it is in, which the worker may not read. What is
# imported stays for good, so the collector need not look at it.
_START = """
import gc, sys
sys.path[:] = filter(None, sys.path)
sys.modules["gumdrop"] = type(sys)("gumdrop")
sys.modules["gumdrop"].__path__ = [sys.argv[1]]
gc.disable()
import {0}
gc.freeze()
gc.enable()
{0}.main()
"""

# Its input ends with no line on it only if we were killed outright. Then it tidies up for us.
_KEEPER = 'read -r line || { kill -KILL "$1"; rm -rf -- "$2"; }'


@contextlib.contextmanager
def started(module: str, job: Job, in_this_terminal: bool = False) -> Iterator[Process]:
    """Run module.main(), which reads the job with inside/link.py. It is ended on the way out."""
    terms = job.terms
    job_file = terms.home / f"{module}.job"
    job_file.write_bytes(pickle.dumps(job))
    python, environment = sys.executable, environment_for(terms)
    options: dict[str, Any] = {"start_new_session": True}  # so that only we hear Ctrl-C
    if sys.platform == "win32":
        options = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
        # A virtual environment's python.exe starts the real one, and a job has room for only one.
        python, environment["__PYVENV_LAUNCHER__"] = vars(sys)["_base_executable"], python
    if not in_this_terminal:
        options |= {
            "stdin": subprocess.PIPE,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.DEVNULL,
        }
    command = [python, "-c", _START.format(module), str(OUR_PACKAGE), str(job_file)]
    if Layer.SANDBOX_EXEC in terms.layers:
        command = macos.sandboxed(command, terms)

    # It does not start among the student's files, where Python might import one before its time.
    process = subprocess.Popen(command, cwd=terms.home, env=environment, **options)
    with contextlib.ExitStack() as ties:
        try:
            if sys.platform != "win32":
                ties.enter_context(_kept(process, terms.home))
            elif Layer.JOB_OBJECT in terms.layers:
                ties.enter_context(in_a_job(process.pid))
            yield process
        finally:
            process.kill()
            process.wait()
            for pipe in filter(None, (process.stdin, process.stdout)):
                with contextlib.suppress(OSError):
                    pipe.close()


def wait_for(process: Process, terms: Terms) -> int:
    """Wait in short spells, or Windows would not hear Ctrl-C. Return the exit status."""
    while not is_over_its_memory(process, terms):
        with contextlib.suppress(subprocess.TimeoutExpired):
            return process.wait(0.2)
    return 1


def is_over_its_memory(process: Process, terms: Terms) -> bool:
    is_watched = WATCHES_MEMORY and Layer.MEMORY_LIMIT in terms.layers
    return is_watched and macos.memory_of(process.pid) > MEMORY_LIMIT


@contextlib.contextmanager
def _kept(process: Process, home: Path) -> Iterator[None]:
    keeper = subprocess.Popen(
        ["/bin/sh", "-c", _KEEPER, "keeper", str(process.pid), str(home)],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env={"PATH": os.environ.get("PATH", os.defpath)},
        start_new_session=True,
    )
    try:
        yield
    finally:
        keeper.communicate(b"done\n")
