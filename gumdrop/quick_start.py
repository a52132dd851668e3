"""Ways to spend less time before a board shows. docs/speed.md says where the time goes."""

import contextlib
import gc
import importlib
import sys
import threading
from collections.abc import Callable, Iterator
from types import ModuleType


@contextlib.contextmanager
def collector_paused() -> Iterator[None]:
    """For a job that makes thousands of objects and drops none, as importing and drawing do."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.freeze()  # with the next line, this files them all as old without a search
            gc.unfreeze()
            gc.enable()


@contextlib.contextmanager
def meanwhile(job: Callable[[], object]) -> Iterator[None]:
    """Do a job on a second thread while the block waits. What it raises comes after the block."""
    failures: list[BaseException] = []

    def run() -> None:
        try:
            job()
        except BaseException as failure:
            failures.append(failure)

    thread = threading.Thread(target=run)
    thread.start()
    try:
        yield
    finally:
        thread.join()
    if failures:
        raise failures[0]


@contextlib.contextmanager
def put_off(*modules: str) -> Iterator[None]:
    """Let an import of one of these, in the block, cost nothing until the module is used."""
    unused = [_ImportedOnUse(name) for name in modules if name.partition(".")[0] not in sys.modules]
    sys.modules.update({each.__name__: each for each in unused})
    try:
        yield
    finally:
        for each in unused:
            _withdraw(each)


class _ImportedOnUse(ModuleType):
    def __getattr__(self, name: str) -> object:
        is_submodule = isinstance(sys.modules.get(f"{self.__name__}.{name}"), _ImportedOnUse)
        if is_submodule or name.startswith("__"):  # an import statement is asking, which is no use
            raise AttributeError(name)
        _withdraw(self)
        return getattr(importlib.import_module(self.__name__), name)


def _withdraw(module: ModuleType) -> None:
    if sys.modules.get(module.__name__) is module:
        del sys.modules[module.__name__]
