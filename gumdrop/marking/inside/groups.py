"""Lists of cells, such as a program makes of a region. Each has its own way to name a cell."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from gumdrop.marking.inside.holding import Holding
from gumdrop.marking.model.reports import Aim

_OFF_THE_BOARD = -1


class Group(NamedTuple):
    cells: tuple[int, ...]
    names: Sequence[Any]  # that it would have for each cell, or none if it is a grid of flags


class Groups:
    def __init__(self, holding: Holding, aim: Aim) -> None:
        self._holding, self._aim = holding, aim

    @cached_property
    def _ways(self) -> list[tuple[Sequence[Any], dict[Any, int]]]:
        return [(names, _numbers_by_key(names)) for names in self._holding.names_for_cells()]

    def read(self, value: Any) -> Group | None:
        """Take the way of naming by which most of it has the colour that was clicked."""
        if type(value) not in (list, set, tuple) or not 0 < len(value) <= len(self._aim.colors):
            return None
        flags = (
            self._holding.cells_of(value) if type(value) is list and type(value[0]) is list else []
        )
        if flags and all(type(each) is bool for each in flags):
            cells = tuple(number for number, flag in enumerate(flags) if flag)
            return Group(cells, ()) if cells else None
        keys = list(map(_key, value))
        groups = [
            Group(tuple(numbers.get(key, _OFF_THE_BOARD) for key in keys), names)
            for names, numbers in self._ways
        ]
        best = max(groups, key=self._likeness)
        # A list of plain numbers may be anything.
        is_known = self._aim.cell in best.cells or type(keys[0]) is tuple
        return best if is_known and max(best.cells) != _OFF_THE_BOARD else None

    def _likeness(self, group: Group) -> tuple[int, bool]:
        aim = self._aim
        colors = [aim.colors[cell] for cell in group.cells if cell != _OFF_THE_BOARD]
        return colors.count(aim.colors[aim.cell]), aim.cell in group.cells


def _numbers_by_key(names: Sequence[Any]) -> dict[Any, int]:
    """A negative index counts from the far edge."""
    numbers = {_key(name): number for number, name in enumerate(names)}
    if all(type(key) is tuple and len(key) == 2 for key in numbers):
        first, second = (max(axis) + 1 for axis in zip(*numbers, strict=True))
        for (a, b), number in list(numbers.items()):
            numbers |= dict.fromkeys(
                [(a - first, b), (a, b - second), (a - first, b - second)], number
            )
    return numbers


def _key(name: Any) -> Any:
    if type(name) in (list, tuple) and all(type(each) is int for each in name):
        return tuple(name)
    return name if type(name) in (int, str) else id(name)
