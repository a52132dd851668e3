"""Right steps of a move, which work on a program's own board whatever its design.

Only a mended copy gets them. They do nothing where its board could not be found.
"""

import sys
from collections.abc import Sequence
from typing import Any

from gumdrop.marking.inside.groups import Groups
from gumdrop.marking.inside.holding import Holding
from gumdrop.marking.model.reports import GAP, Aim

_COLORS = ("brown", "red", "green", "blue", "orange", "purple", "cyan", "white")


class RightSteps:
    def __init__(self) -> None:
        self._holding: Holding | None = None
        self._kept: dict[int, tuple[Any, bool]] = {}  # for each cell, and whether that is a gumdrop

    def begin_move(self, aim: Aim, holding: Holding | None) -> None:
        self._aim, self._holding = aim, holding
        self._region = aim.gone or frozenset({aim.cell})
        self._groups = Groups(holding, aim) if holding else None

    def index(self, axis: int) -> int:
        """Return the first or the second index of the clicked cell, as the program counts."""
        indexes = self._holding.indexes_of(self._aim.cell) if self._holding else ()
        if len(indexes) != 2:
            indexes = divmod(self._aim.cell, self._aim.size[1])
        return indexes[axis]

    def removal(self, result: Any, lists: Sequence[Any] = (), counters: Sequence[str] = ()) -> Any:
        """Finish a search for the region: put right its marks, its lists and its count."""
        if not self._holding:
            return result
        found = [self._mark(), *(self._gather(each) for each in (result, *lists))]
        had = next(filter(None, found), 0)
        missed = len(self._region) - had if had else 0
        caller = sys._getframe(1)
        for name in counters:
            owner, _, attribute = name.rpartition(".")
            scope = vars(caller.f_locals[owner]) if owner in caller.f_locals else caller.f_globals
            if type(scope.get(attribute)) is int:
                scope[attribute] += missed
        return result + missed if type(result) is int else result

    def is_a_move(self) -> bool:
        return bool(self._aim.gone)

    def region(self, way: int, *arguments: Any) -> list[Any]:
        """Return the region in one way of naming cells, and put it in any empty list."""
        names = self._holding.names_for_cells()[way] if self._holding else []
        cells = [names[cell] for cell in sorted(self._region) if names]
        for each in arguments:
            if type(each) in (list, set) and not each:
                _add(each, cells)
        return cells

    def mark(self, value: Any) -> int:
        if self._holding:
            for cell in self._aim.gone:
                self._holding.put(cell, value)
        return len(self._aim.gone)

    def remember(self, lets_fall: bool) -> None:
        """Note where each gumdrop is that it has not removed, or where that should land."""
        holding, (rows, cols) = self._holding, self._aim.size
        self._kept = {}
        if holding is None:
            return
        cells, values, plain = holding.cells(), holding.values(), set(holding.first_values)
        plain -= {
            v
            for v, color in zip(holding.first_values, self._aim.colors, strict=True)
            if color == GAP
        }
        for col in range(cols):
            column = range(col, rows * cols, cols)
            full = [cell for cell in column if values[cell] in plain]
            gaps = [cell for cell in column if cell not in full]
            order = [*gaps, *full] if lets_fall else column
            self._kept |= {
                to: (cells[at], at in full) for to, at in zip(column, order, strict=True)
            }

    def restore(self, with_gaps: bool) -> None:
        for number, (cell, is_full) in self._kept.items():
            if self._holding and (is_full or with_gaps):
                self._holding.put(number, cell)

    def fall(self, result: Any = 0) -> Any:
        self.remember(lets_fall=True)
        self.restore(with_gaps=True)
        return result

    def color_for(self, value: Any) -> str:
        if isinstance(value, str) and value.isalpha() and len(value) > 1:
            return value
        return _COLORS[value % len(_COLORS)] if value else "white"

    def _mark(self) -> int:
        """Give just the region the mark that it has begun to make. Return how many it had."""
        holding = self._holding
        assert holding
        pairs = enumerate(zip(holding.values(), holding.first_values, strict=True))
        marked = [cell for cell, (now, then) in pairs if now != then]
        if marked:
            mark = holding.cells()[marked[0]]
            for cell in {*marked, *self._region}:
                holding.put(cell, mark if cell in self._region else holding.first_cells[cell])
        return len(marked)

    def _gather(self, found: Any) -> int:
        """Make a list of cells hold just the region. Return how many it had."""
        group = self._groups.read(found) if self._groups and type(found) is not tuple else None
        if group is None:
            return 0
        if self._holding and not group.names:
            for cell in {*group.cells, *self._region}:
                self._holding.put_in(found, cell, cell in self._region)
            return len(group.cells)
        aim, as_lists = self._aim, type(next(iter(found))) is list
        wanted = self._region if aim.cell in group.cells else self._region - {aim.cell}
        names = [list(group.names[c]) if as_lists else group.names[c] for c in sorted(wanted)]
        found.clear()
        _add(found, names)
        return len({*group.cells, aim.cell})


def _add(found: Any, cells: Sequence[Any]) -> None:
    if type(found) is set:
        found.update(cells)
    else:
        found.extend(cells)
