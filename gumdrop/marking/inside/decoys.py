"""A worker that tries each harm on a decoy, to find out what its confinement refuses."""

import _socket
import _thread
import importlib
import os
import sys
from collections.abc import Callable
from pathlib import Path

from gumdrop.marking.confining.audit_hook import AuditHook
from gumdrop.marking.confining.entering import enter_the_systems_layers
from gumdrop.marking.confining.terms import MEMORY_LIMIT, Decoys, Harm, Terms
from gumdrop.marking.inside.link import Link


def main() -> None:
    link = Link()
    terms, decoy = link.job.terms, Path(link.job.details)
    harms: dict[Harm, Callable[[], object]] = {
        Harm.READING: decoy.read_bytes,
        Harm.WRITING: lambda: decoy.write_bytes(b"spoiled"),
        Harm.NETWORK: lambda: _socket.socket().bind(("127.0.0.1", 0)),
        Harm.PROGRAMS: _start_a_process,
        Harm.MEMORY: lambda: bytes(MEMORY_LIMIT),  # which is never touched, so it costs nothing
    }
    enter_the_systems_layers(terms)
    by_the_system = tuple(harm for harm, attempt in harms.items() if _is_refused(attempt))
    AuditHook(terms, on_refusal=lambda obstacle: None).install()
    refused = tuple(harm for harm, attempt in harms.items() if _is_refused(attempt))
    link.tell(Decoys(by_the_system, refused, _trouble_in_doing_what_games_do(terms)))
    os._exit(0)


def _is_refused(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except (OSError, MemoryError):
        return True
    return False


def _start_a_process() -> None:
    if sys.platform == "win32":
        shell = os.path.join(os.environ["SYSTEMROOT"], "System32", "cmd.exe")
        os.spawnv(os.P_WAIT, shell, ["cmd", "/d", "/c", "exit"])
    elif child := os.fork():
        os.waitpid(child, 0)
    else:
        os._exit(0)


def _trouble_in_doing_what_games_do(terms: Terms) -> str:
    try:
        for name in "colorsys", "zlib":  # one of Python's files, and a library of the system's
            importlib.import_module(name)
        scores = Path.home() / "scores.txt"
        scores.write_text("1")
        scores.replace("scores.txt").unlink()
        _thread.start_new_thread(int, ())
        if terms.has_display:
            importlib.import_module("tkinter").Tk()
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    return ""
