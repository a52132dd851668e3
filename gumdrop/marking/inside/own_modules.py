"""Imports a student's files afresh for each run."""

import sys
from collections.abc import Callable, Sequence
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType

from gumdrop.marking.inside.compiling import compiled
from gumdrop.marking.model.source import Source


class OwnModules(MetaPathFinder, Loader):
    """Imports the wrapper, and the student's other files from the source that is being played."""

    def __init__(self, wrapper: Path) -> None:
        self.source = Source("", {})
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
            file = str(module.__file__)
            for code in compiled(file, self.source.texts[file], self.source.is_mended):
                exec(code, vars(module))
            return
        if self._wrapper_code is None:
            self._wrapper_code = compile(self._wrapper.read_bytes(), self._wrapper, "exec")
        exec(self._wrapper_code, vars(module))
        self.on_wrapper(module)

    def forget(self) -> None:
        for name in self.imported:
            sys.modules.pop(name, None)
        self.imported.clear()
