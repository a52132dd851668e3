"""Makes a worker process like a student's desk, as far as a program can tell."""

import ctypes
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NoReturn

from gumdrop.marking.running.crashes import OwnWindowError
from gumdrop.marking.running.libraries import OUR_MODULES
from gumdrop.marking.running.source import Source


class _DoesNothing:
    """Stands for a part of Windows that beeps or sets up the screen."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: object, **keywords: object) -> int:
        return 0

    def __or__(self, other: object) -> "_DoesNothing":
        return self


class OwnModules(MetaPathFinder, Loader):
    """Imports the wrapper, and the student's other files from the source that is being played."""

    def __init__(self, source: Source, wrapper: Path) -> None:
        self.source = source
        self.on_wrapper: Callable[[ModuleType], None] = lambda module: None
        self.imported: dict[str, ModuleType] = {}
        self._wrapper = wrapper
        self._wrapper_code: CodeType | None = None

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name == self._wrapper.stem:
            return spec_from_file_location(name, self._wrapper, loader=self)
        if name.partition(".")[0] in sys.stdlib_module_names:
            return None
        spec = PathFinder.find_spec(name, path or [str(Path(self.source.main).parent)])
        if spec and spec.origin in self.source.texts:
            spec.loader = self
            return spec
        return None

    def exec_module(self, module: ModuleType) -> None:
        self.imported[module.__name__] = module
        if module.__name__ != self._wrapper.stem:
            exec(self.source.code(str(module.__file__)), vars(module))
            return
        if self._wrapper_code is None:
            self._wrapper_code = compile(self._wrapper.read_bytes(), self._wrapper, "exec")
        exec(self._wrapper_code, vars(module))
        self.on_wrapper(module)

    def forget(self) -> None:
        for name in self.imported:
            sys.modules.pop(name, None)
        self.imported.clear()


def set_up(source: Source, wrapper_folder: str, doubt: Callable[[str], None]) -> OwnModules:
    """Call this once, when all of our own modules have been imported."""

    def refuse_window(*_: object, **__: object) -> NoReturn:
        raise OwnWindowError

    def start_no_thread(thread: threading.Thread) -> None:
        doubt("it starts threads, which do not run here")

    for name in list(sys.modules):
        if name.partition(".")[0] in OUR_MODULES:
            _kept_alive.append(sys.modules.pop(name))
    sys.path[:] = [wrapper_folder, *sys.path[:-1], str(Path(source.main).parent)]
    sys.meta_path.insert(
        0, own_modules := OwnModules(source, Path(wrapper_folder, "simplegraphics.py"))
    )

    sys.modules["tkinter"].Tk.__init__ = refuse_window
    setattr(threading.Thread, "start", start_no_thread)  # noqa: B010 - mypy refuses an assignment
    setattr(threading.Thread, "join", lambda *_, **__: None)  # noqa: B010
    vars(signal).update(signal=lambda *_: signal.SIG_DFL, alarm=lambda _: 0)
    vars(os).update(
        system=lambda command: 0,  # "cls" and "pause" are for a terminal
        startfile=_DoesNothing(),
        get_terminal_size=lambda *_: os.terminal_size((80, 24)),
    )
    vars(ctypes)["windll"] = windows = _DoesNothing()
    sys.modules["winsound"] = windows  # type: ignore[assignment]
    return own_modules


_kept_alive: list[ModuleType] = []
