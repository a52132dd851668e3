"""Traces the border of a set of cells."""

from collections import defaultdict
from collections.abc import Collection

from gumdrop.rules.grid import Cell

Corner = tuple[int, int]  # the top left corner of the cell with the same (row, col)


def loops(cells: Collection[Cell]) -> list[list[Corner]]:
    """Return the corners at which each closed border turns. A hole has a border of its own.

    >>> loops({(0, 0), (0, 1)})
    [[(0, 0), (0, 2), (1, 2), (1, 0)]]
    """
    inside = set(cells)
    edges: dict[Corner, list[Corner]] = defaultdict(list)
    for row, col in sorted(inside):
        corners = [(row, col), (row, col + 1), (row + 1, col + 1), (row + 1, col)]
        across = [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]
        for side in range(4):
            if across[side] not in inside:
                edges[corners[side]].append(corners[(side + 1) % 4])

    found = []
    for start in list(edges):
        path = []
        corner = start
        while edges[corner]:
            path.append(corner)
            corner = edges[corner].pop()
        if path:
            found.append(_turns(path))
    return found


def _turns(path: list[Corner]) -> list[Corner]:
    befores, afters = [path[-1], *path[:-1]], [*path[1:], path[0]]
    return [
        corner
        for before, corner, after in zip(befores, path, afters, strict=True)
        if before[0] != after[0] and before[1] != after[1]
    ]
