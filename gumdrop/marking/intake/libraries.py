"""The graphics libraries that games are played on: the course's own, or else the installed one."""

import importlib.util
from pathlib import Path

from gumdrop.errors import UserError

_NAMES = ["simplegraphics.py", "cs1graphics.py", "cs1graphics/__init__.py"]


def check_library(folder: Path | None) -> None:
    if folder and not any((folder / name).is_file() for name in _NAMES):
        raise UserError(f"{folder} is no folder with a simplegraphics.py or a cs1graphics.py.")


def files_in(folder: Path) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in _NAMES if (folder / name).is_file()}


def library_files(folder: Path | None) -> dict[str, bytes]:
    """Return the libraries' contents, by the names that they have in a --library folder."""
    files = files_in(folder) if folder else {}
    installed = importlib.util.find_spec("cs1graphics")
    if installed and installed.origin and not has_cs1graphics(files):
        files["cs1graphics.py"] = Path(installed.origin).read_bytes()
    return files


def has_cs1graphics(files: dict[str, bytes]) -> bool:
    return any(name.startswith("cs1graphics") for name in files)
