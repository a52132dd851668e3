"""Finds the variable in which a program holds its board, by comparing each with its picture."""

import contextlib
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import product
from types import FrameType
from typing import Any, NamedTuple

from gumdrop.marking.model.reports import Aim
from gumdrop.marking.model.rules import Size

Path = tuple[Any, ...]  # the keys that lead from the board to one cell

_PLAIN = (int, str, float, bool, type(None))
_LARGEST_RECORD, _MOST_OWNERS = 20, 20
_SMALLEST_BOARD = 12  # cells. A shorter list may be its colours.
_FILL = "getFillColor"  # the part that a shape of cs1graphics has its colour in
_WHOLE = object()  # the part, for a cell that is no more than its colour
ABSENT = "absent"  # what a cell holds while its column is short


class Variable(NamedTuple):
    name: str
    scope: Mapping[str, Any]
    frame: FrameType | None  # of which it is a local

    def get(self) -> Any:
        return (self.frame.f_locals if self.frame else self.scope).get(self.name)


class Holding:
    """A program's own board. Cells go by their number in the picture, row by row."""

    def __init__(self, variables: list[Variable], paths: list[Path], part: Any) -> None:
        self._variables, self.paths, self._part = variables, paths, part
        self.first_cells, self.first_values = self.cells(), self.values()

    def leave(self, frame: FrameType) -> None:
        """A function's variables are stale once it has returned."""
        others = [each for each in self._variables if each.frame is not frame]
        self._variables = others or self._variables

    def cells(self) -> list[Any]:
        return self.cells_of(self._variables[0].get())

    def cells_of(self, grid: Any) -> list[Any]:
        return [_follow(grid, path) for path in self.paths]

    def values(self) -> list[Hashable]:
        return [_value_of(cell, self._part) for cell in self.cells()]

    def put(self, number: int, cell: Any) -> None:
        self.put_in(self._variables[0].get(), number, cell)

    def put_in(self, grid: Any, number: int, cell: Any) -> None:
        *way, last = self.paths[number]
        with contextlib.suppress(LookupError, TypeError):
            line = _follow(grid, tuple(way))
            if cell is ABSENT and isinstance(line, dict):
                del line[last]
            else:
                line[last] = cell

    def indexes_of(self, number: int) -> tuple[int, ...]:
        path = self.paths[number]
        keys = path[0] if type(path[0]) is tuple else path
        return tuple(each for each in keys if type(each) is int)

    def names_for_cells(self) -> list[Sequence[Any]]:
        """Return each way in which its code may refer to the cells."""
        if len(self.paths[0]) == 1:
            keys = [path[0] for path in self.paths]
            turned = [key[::-1] if type(key) is tuple else key for key in keys]
        else:
            keys, turned = list(self.paths), [path[::-1] for path in self.paths]
        return [keys, turned] if self._part is _WHOLE else [keys, turned, self.first_cells]


def find_holding(variables: Sequence[Variable], aim: Aim) -> Holding | None:
    """A board of plain values comes before one of objects, such as the circles that show it."""
    for is_plain in (True, False):
        for variable in variables:
            board = variable.get()
            for paths in _arrangements(board, aim.size):
                cells = [_follow(board, path) for path in paths]
                for part in [_WHOLE] if is_plain else _parts_of(cells[aim.cell]):
                    if _shows([_value_of(cell, part) for cell in cells], aim.colors):
                        same = [each for each in variables if each.get() is board]
                        return Holding(same, paths, part)
    return None


def variables_in(
    frames: Sequence[FrameType], objects: Sequence[object], modules: Mapping[str, Mapping[str, Any]]
) -> list[Variable]:
    """Return those that hold a list or a dict, from the inside out."""
    found: list[Variable] = []
    owners = list(objects)

    def look_in(scope: Mapping[str, Any], frame: FrameType | None = None) -> None:
        for name, value in list(scope.items()):
            if isinstance(value, list | dict) and not str(name).startswith("__"):
                found.append(Variable(name, scope, frame))
            is_a_record = type(value) is dict and len(value) <= _LARGEST_RECORD
            is_own = type(value).__module__ in modules and hasattr(value, "__dict__")
            if (is_own or is_a_record) and not any(value is each for each in owners):
                owners.append(value)

    for frame in reversed(frames):
        look_in(frame.f_locals, frame)
    for namespace in modules.values():
        look_in(namespace)
    for owner in owners[:_MOST_OWNERS]:
        look_in(owner if isinstance(owner, dict) else vars(owner))
    return found


def grids_in(variables: Sequence[Variable]) -> Iterator[tuple[int, int, int]]:
    """Yield the two lengths of each that could be a board, and how many different values it has."""
    for board in (each.get() for each in variables):
        if isinstance(board, list) and board and all(type(line) is list for line in board):
            values = {_value_of(cell, _WHOLE) for line in board for cell in line}
            yield len(board), len(board[0]), len(values)
        elif len(board) >= _SMALLEST_BOARD:
            yield len(board), 1, len({_value_of(board[key], _WHOLE) for key in _keys_of(board)})


def _arrangements(board: Any, size: Size) -> Iterator[list[Path]]:
    rows, cols = size
    for by_columns, from_bottom in product((False, True), repeat=2):
        outer, inner = (cols, rows) if by_columns else size
        if paths := _paths_in(board, outer, inner):
            heights = range(rows)[::-1] if from_bottom else range(rows)
            yield [
                paths[col * rows + row if by_columns else row * cols + col]
                for row in heights
                for col in range(cols)
            ]


def _paths_in(board: Any, outer: int, inner: int) -> list[Path]:
    keys = _keys_of(board)
    if len(keys) == outer * inner:
        return [(key,) for key in keys]
    spare = len(keys) - outer  # a border all round, or a count from 1
    if spare not in (0, 1, 2):
        return []
    start = min(spare, 1)
    lines = [(key, _keys_of(board[key])) for key in keys[start : start + outer]]
    if any(len(line) != inner + spare for _, line in lines):
        return []
    return [(key, each) for key, line in lines for each in line[start : start + inner]]


def _keys_of(container: Any) -> Sequence[Any]:
    if isinstance(container, list):
        return range(len(container))
    if not isinstance(container, dict):
        return ()
    with contextlib.suppress(TypeError):
        if not any(type(key) is str for key in container):
            return sorted(container)
    return list(container)


def _follow(board: Any, path: Path) -> Any:
    try:
        for key in path:
            board = dict.__getitem__(board, key) if isinstance(board, dict) else board[key]
    except (LookupError, TypeError):
        return ABSENT
    return board


def _parts_of(cell: Any) -> list[Any]:
    if hasattr(type(cell), _FILL):
        return [_FILL]
    return list(_keys_of(list(cell) if type(cell) is tuple else getattr(cell, "__dict__", cell)))


def _value_of(cell: Any, part: Any) -> Any:
    if type(cell) in _PLAIN:
        return cell
    if part is _FILL and hasattr(type(cell), _FILL):
        return str(cell.getFillColor())
    if part is not _WHOLE:
        return _value_of(_follow(getattr(cell, "__dict__", cell), (part,)), _WHOLE)
    return repr(cell) if type(cell) is tuple else id(cell)


def _shows(values: Sequence[Hashable], colors: Sequence[int]) -> bool:
    return len(set(values)) == len(set(zip(values, colors, strict=True))) == len(set(colors))
