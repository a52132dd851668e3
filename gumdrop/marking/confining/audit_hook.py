"""Refuses, in Python, what a program may not do, and notes what it tried.

It stops accidents and plain attempts on every system. Code that sets out to get round it can.
"""

import errno
import os
import sys
from collections.abc import Callable
from typing import Any, NoReturn

from gumdrop.marking.confining import places
from gumdrop.marking.confining.terms import OUR_PACKAGE, Terms
from gumdrop.marking.model.obstacles import Lack, Obstacle

_LONGEST_SUBJECT = 120
_NOT_ALLOWED = "Not allowed while it is being marked"
_WRITING_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_FOR_THE_TERMINAL = {"cls", "clear", "pause", "color", "title", "mode", "chcp"}

# Python's audit events. With each is the argument that says what it is about.
_READS = ("os.listdir", "os.scandir", "os.chdir", "os.getxattr", "os.listxattr")
_WRITES = (
    "os.remove", "os.rmdir", "os.mkdir", "os.truncate", "os.chmod", "os.chown", "os.chflags",
    "os.utime", "os.setxattr", "os.removexattr", "shutil.rmtree", "sqlite3.connect",
    "_winapi.CreateFile",
)  # fmt: skip
_WRITES_TO_BOTH = ("os.rename", "os.link", "_winapi.CopyFile2")
_NETWORK = {
    "socket.__new__": None, "socket.connect": 1, "socket.bind": 1, "socket.sendto": 1,
    "socket.getaddrinfo": 0, "socket.gethostbyname": 0, "socket.gethostbyaddr": 0,
    "socket.getnameinfo": 0, "urllib.Request": 0,
}  # fmt: skip
_PROGRAMS = {
    "subprocess.Popen": 1, "os.system": 0, "os.exec": 0, "os.spawn": 1, "os.posix_spawn": 0,
    "os.startfile": 0, "os.fork": None, "os.forkpty": None, "_winapi.CreateProcess": 1,
    "webbrowser.open": 0,
}  # fmt: skip
_SYSTEM_CALLS = (
    "os.kill", "os.killpg", "os.symlink", "resource.prlimit", "syslog.syslog", "ctypes.dlopen",
    "ctypes.dlsym", "_winapi.OpenProcess", "_winapi.CreateJunction", "_winapi.CreateNamedPipe",
    "winreg.ConnectRegistry", "winreg.CreateKey", "winreg.OpenKey", "winreg.DeleteKey",
    "winreg.DeleteValue", "winreg.SetValue", "winreg.LoadKey", "winreg.SaveKey",
)  # fmt: skip

Arguments = tuple[Any, ...]


class AuditHook:
    def __init__(self, terms: Terms, on_refusal: Callable[[Obstacle], None]) -> None:
        self._on_refusal = on_refusal
        self._writable = [str(terms.home), os.path.realpath(os.devnull)]
        self._readable = [*self._writable, *places.readable(terms)]

    def install(self) -> None:
        checks: dict[str, Callable[[str, Arguments], None]] = {
            "open": self._on_open,
            **dict.fromkeys(_READS, self._on_reading),
            **dict.fromkeys((*_WRITES, *_WRITES_TO_BOTH), self._on_writing),
            **dict.fromkeys(_NETWORK, self._on_the_network),
            **dict.fromkeys(_PROGRAMS, self._on_a_program),
            **dict.fromkeys(_SYSTEM_CALLS, self._on_a_system_call),
        }

        def hear(event: str, arguments: Arguments) -> None:
            if event in checks:
                checks[event](event, arguments)

        vars(os)["system"] = self._run_nothing
        sys.addaudithook(hear)

    def _run_nothing(self, command: str) -> int:
        """os.system raises no error when a command fails, so a program is not ready for one."""
        if not _FOR_THE_TERMINAL.issuperset(str(command).lower().split()[:1]):
            self._on_refusal(Obstacle(Lack.COMMAND, str(command)[:_LONGEST_SUBJECT]))
        return 0

    def _on_open(self, event: str, arguments: Arguments) -> None:
        check = self._on_writing if arguments[2] & _WRITING_FLAGS else self._on_reading
        check(event, arguments)

    def _on_reading(self, event: str, arguments: Arguments) -> None:
        for path in _paths_among(arguments[:1]):
            # A file of the student's own machine is missing here, just as it would be unconfined.
            if places.is_within(path, self._readable) or not os.path.exists(path):
                continue
            if places.is_within(path, [str(OUR_PACKAGE)]):  # as for printing a traceback
                raise PermissionError(errno.EACCES, _NOT_ALLOWED, path)
            self._refuse(Lack.READING, path)

    def _on_writing(self, event: str, arguments: Arguments) -> None:
        for path in _paths_among(arguments[: 2 if event in _WRITES_TO_BOTH else 1]):
            if not places.is_within(path, self._writable):
                self._refuse(Lack.WRITING, path)

    def _on_the_network(self, event: str, arguments: Arguments) -> None:
        about = _NETWORK[event]
        self._refuse(Lack.NETWORK, "" if about is None else arguments[about])

    def _on_a_program(self, event: str, arguments: Arguments) -> None:
        about = _PROGRAMS[event]
        command = "" if about is None else arguments[about]
        if isinstance(command, list | tuple):
            command = " ".join(map(str, command))
        self._refuse(Lack.OTHER_PROGRAM, command)

    def _on_a_system_call(self, event: str, arguments: Arguments) -> None:
        self._refuse(Lack.SYSTEM_CALL, event)

    def _refuse(self, lack: Lack, subject: object) -> NoReturn:
        named = str(subject)[:_LONGEST_SUBJECT]
        self._on_refusal(Obstacle(lack, named))
        raise PermissionError(errno.EACCES, _NOT_ALLOWED, named)


def _paths_among(arguments: Arguments) -> list[str]:
    """Leave out files that are open already, which go by number."""
    return [os.fsdecode(each or ".") for each in arguments if not isinstance(each, int)]
