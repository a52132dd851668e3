"""Guards the imports, before any command has started. It imports nothing that a file could hide."""

import os
import sys

_PACKAGE = os.path.dirname(os.path.abspath(__file__))


def guard() -> None:
    _quieten_ctrl_c()
    for folder in {os.path.dirname(_PACKAGE), *map(os.path.abspath, sys.path[:1])}:
        names = os.listdir(folder) if os.path.isdir(folder) and os.access(folder, os.R_OK) else []
        if any(name[:-3] in sys.stdlib_module_names for name in names if name.endswith(".py")):
            sys.meta_path.insert(0, _ShadowWatch(folder))


def _quieten_ctrl_c() -> None:
    usual = sys.excepthook

    def hook(kind: "type[BaseException]", error: BaseException, trace: "object") -> None:
        places, step = [], error.__traceback__
        while step:
            places.append((step.tb_frame.f_code.co_filename, step.tb_frame.f_code.co_name))
            step = step.tb_next
        importing = any(file.startswith(_PACKAGE) and name == "<module>" for file, name in places)
        # A loop in board.py can hang the imports too, and then its line is just what is wanted.
        if not (kind is KeyboardInterrupt and importing) or places[-1][0].endswith("board.py"):
            usual(kind, error, error.__traceback__)

    sys.excepthook = hook


class _ShadowWatch:
    """Stops with its name when a student's random.py is about to stand in for Python's own."""

    def __init__(self, folder: str) -> None:
        self._folder = folder

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name not in sys.stdlib_module_names:
            return
        finders = [each for each in sys.meta_path if not isinstance(each, _ShadowWatch)]
        found = next(filter(None, (each.find_spec(name, None) for each in finders)), None)
        file = os.path.join(self._folder, f"{name}.py")
        importer = sys._getframe(1)
        while importer.f_back and importer.f_code.co_filename.startswith("<frozen"):
            importer = importer.f_back
        meant = os.path.dirname(os.path.abspath(importer.f_code.co_filename)) == self._folder
        if found and os.path.abspath(found.origin or "") == file and not meant:
            print(
                f"{file} hides Python's own {name} module. Give that file another name.",
                file=sys.stderr,
            )
            sys.exit(2)
