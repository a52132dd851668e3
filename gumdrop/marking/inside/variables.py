"""The numbers that a program holds. A game need not show its score, but it has to keep one."""

from collections import deque
from collections.abc import Collection, Iterable, Mapping
from functools import partial
from types import FrameType, FunctionType, MethodType, ModuleType
from typing import Any

_DEEPEST = 2  # as in self.player.score
_DEEPEST_COPY = 7
_LARGEST_RECORD = 20  # a dict with more keys than this is a board
_LARGEST_NUMBER = 10**15
_MOST_NUMBERS, _LONGEST_LABEL = 1000, 200
_NEVER_HOLD_A_SCORE = {str, bool, FunctionType, MethodType, ModuleType, partial}


def numbers_held(
    frames: Iterable[FrameType], objects: Iterable[object], modules: Mapping[str, Mapping[str, Any]]
) -> dict[str, int]:
    """Return each number by a label such as "main.score". frames go from the outside in."""
    found: dict[str, int] = {}
    visited: set[int] = set()

    def note(owner: str, values: Mapping[Any, Any], depth: int) -> None:
        for name, value in list(values.items()):
            if type(value) in _NEVER_HOLD_A_SCORE or str(name).startswith("__"):
                continue
            if isinstance(value, type) and value.__module__ not in modules:
                continue
            if type(value) is list and value and type(value[-1]) is int:
                value = sum(each for each in value if type(each) is int)
            if type(value) in (int, float):
                if abs(value) < _LARGEST_NUMBER and len(found) < _MOST_NUMBERS:
                    found[f"{owner}.{name}"[:_LONGEST_LABEL]] = round(value)
            elif depth < _DEEPEST and id(value) not in visited:
                look_inside(value, f"{owner}.{name}", depth + 1)

    def look_inside(value: object, label: str, depth: int) -> None:
        kind = value if isinstance(value, type) else type(value)
        if type(value) is dict and len(value) <= _LARGEST_RECORD:
            note(label, value, depth)
        elif kind.__module__ in (*modules, "types") and hasattr(value, "__dict__"):
            visited.add(id(value))
            note(kind.__name__, vars(value), depth)

    for name, namespace in modules.items():
        note(name, namespace, 0)
    for frame in frames:
        if frame.f_code.co_name != "<module>":
            note(frame.f_code.co_name, frame.f_locals, 0)
    for each in objects:
        look_inside(each, "", 0)
    return found


def snapshot(value: Any, own_modules: Collection[str], depth: int = 0) -> object:
    """Return a copy to compare with a later one. It equals none if it cannot be sure of that."""
    kind = type(value)
    if value is None or kind in (int, float, str, bool):
        return value
    if callable(value) or kind is ModuleType or kind.__module__ in ("cs1graphics", "__future__"):
        return id(value)
    if kind.__module__ in own_modules and hasattr(value, "__dict__"):
        value = vars(value)
    if isinstance(value, Mapping):
        value = [pair for pair in value.items() if not str(pair[0]).startswith("__")]
    is_a_list = isinstance(value, list | tuple | set | deque)
    if not is_a_list or depth > _DEEPEST_COPY or len(value) > _MOST_NUMBERS:
        return object()
    return [snapshot(each, own_modules, depth + 1) for each in value]
