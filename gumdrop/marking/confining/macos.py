"""sandbox-exec, and a watch on memory, since macOS takes no limit on it."""

import os
import subprocess
import sys

from gumdrop.marking.confining import places
from gumdrop.marking.confining.terms import OUR_PACKAGE, Terms

SANDBOX_EXEC = "/usr/bin/sandbox-exec"

_PROFILE = """
(version 1)
(deny default)
(import "system.sb")
(deny network*)
(allow file-read-metadata sysctl-read)
(allow signal (target self))
(allow process-exec file-read* (subpath (param "PYTHON")))
(allow file-read* file-write* (subpath (param "HOME")))
"""
_FOR_A_WINDOW = """
(allow mach-lookup mach-register iokit-open ipc-posix-shm user-preference-read)
(allow file-read* file-write-data file-ioctl (regex #"^/dev/tty"))
"""


def sandboxed(command: list[str], terms: Terms) -> list[str]:
    """Paths go in as parameters, so that none can be taken for a part of the profile."""
    # It holds from the start, so the worker must be able to read its own code.
    ours = [OUR_PACKAGE / name for name in ("marking", "errors.py", "__pycache__")]
    readable = [*places.readable(terms), *map(str, ours), os.path.join(sys.prefix, "pyvenv.cfg")]
    values = {f"READ{number}": os.path.realpath(each) for number, each in enumerate(readable)}
    grants = [f'(allow file-read* (subpath (param "{name}")))\n' for name in values]
    grants.append('(allow file-read-data (literal (param "PACKAGE")))\n')
    values |= {"HOME": str(terms.home), "PYTHON": _pythons_programs(), "PACKAGE": str(OUR_PACKAGE)}
    profile = "".join([_PROFILE, *grants, _FOR_A_WINDOW if terms.has_display else ""])
    parameters = [word for name, value in values.items() for word in ("-D", f"{name}={value}")]
    return [SANDBOX_EXEC, *parameters, "-p", profile, *command]


def _pythons_programs() -> str:
    """A framework's python starts another program that lies beside it in the framework."""
    if getattr(sys, "_framework", ""):
        return os.path.realpath(sys.base_prefix)
    return os.path.realpath(sys.executable)


def memory_of(pid: int) -> int:
    """Return the bytes that a process has in memory, or 0 if that cannot be told."""
    try:
        listed = subprocess.run(["ps", "-o", "rss=", "-p", str(pid)], capture_output=True)
        return 1024 * int(listed.stdout)
    except (OSError, ValueError):
        return 0
