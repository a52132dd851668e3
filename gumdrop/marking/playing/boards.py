"""Plans boards on which the situations that are still wanted can be clicked.

Regions are planted in colour 0 on a chequered ground of 1 and 2, where every gumdrop is lone.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from random import Random

from gumdrop.marking.model.results import Cell
from gumdrop.marking.model.rules import SIDES, SIDES_AND_CORNERS, Rules, Size, copy_of
from gumdrop.marking.model.situations import Joining, Situation, Sort, situations_of

PLANTED = 0
_SHAPES_OF_EACH_SIZE = 6
_QUICK_REGION = 4


@dataclass(frozen=True, eq=False)
class Plant:
    """Cells to be given one colour, and the one to click. Some may only be there to mislead."""

    click: Cell
    cells: frozenset[Cell]
    situations: frozenset[Situation]


@dataclass(frozen=True)
class Plan:
    board: dict[Cell, int]
    clicks: list[Cell]  # from the top down, so that no move disturbs a later one


def plan_board(
    size: Size, colors: int, plants: Sequence[Plant], wanted: Collection[Situation]
) -> tuple[Plan, list[Plant]]:
    """Return a board with as many useful plants as fit, and those that it has."""
    chosen: list[Plant] = []
    taken: set[Cell] = set()
    still_wanted = set(wanted)
    for plant in plants:
        if plant.situations & still_wanted and not plant.cells & taken:
            if any(_would_disturb(plant, other) for other in chosen):
                continue
            chosen.append(plant)
            taken |= _with_surroundings(plant.cells)
            still_wanted -= plant.situations
    board = _ground(size, colors) | {cell: PLANTED for plant in chosen for cell in plant.cells}
    if not any(each.sort is Sort.SIZE for plant in chosen for each in plant.situations):
        _leave_a_move(board)
    chosen.sort(key=lambda plant: (len(plant.cells) > 1, max(plant.cells)))
    return Plan(board, [plant.click for plant in chosen]), chosen


def _leave_a_move(board: dict[Cell, int]) -> None:
    """Join some of the ground, since a game may end or deal again when no move is left."""

    def beside(cell: Cell) -> list[int]:
        near = ((cell[0] + down, cell[1] + right) for down, right in SIDES)
        return [board[each] for each in near if board.get(each, PLANTED) != PLANTED]

    cell = max((each for each in board if board[each] != PLANTED), key=lambda c: len(beside(c)))
    board[cell] = next(iter(beside(cell)), board[cell])


def marathon(size: Size, colors: int, rules: Rules) -> Plan:
    """Return a board for a small score at first, and a very large one soon after.

    A second small region is never clicked, so that the board is never empty or out of moves.
    """
    board = dict.fromkeys(_ground(size, colors), 1)
    first = [(row, 0) for row in range(rules.smallest_region)][: size[0] - 1]
    spare = [(row, size[1] - 1) for row, _ in first]
    return Plan(board | dict.fromkeys([*first, *spare], PLANTED), [first[0]])


def all_lone(size: Size, colors: int) -> list[Plan]:
    """Return a chequered board and its opposite, so that a test of < for == fails on one."""
    rows, cols = size
    places = list(product((0, rows // 2, rows - 1), (0, cols // 2, cols - 1)))
    # This leaves it a move, and keeps it from looking the same upside down.
    landmark = {(1, 1): 2, (1, 2): 2} if colors > 2 else {}
    boards = (
        {(row, col): (row + col + odd) % 2 for row, col in product(*map(range, size))}
        for odd in (0, 1)
    )
    return [Plan(board | landmark, places) for board in boards]


def far_corners(size: Size, colors: int, rules: Rules) -> Plan:
    """Return a board with a region in each far corner, a whole column, and the longest fall."""
    rows, cols = size
    last_columns = range(cols - rules.smallest_region, cols)
    regions = [
        [(0, col) for col in last_columns],
        [(rows - 1, col) for col in last_columns],
        [(row, 2) for row in range(rows)],
        [(row, 0) for row in range(1, rows)],
    ]
    board = _ground(size, colors) | {cell: PLANTED for region in regions for cell in region}
    lone = rows - 2, cols - 1
    return Plan(board, [lone, *(region[-1] for region in regions)])


def long_and_winding(size: Size, colors: int) -> Plan:
    """Return a board with one path over all of it, to be clicked at its far end.

    A solid block would be unfair: some right searches take ages on one, and nobody is dealt one.
    """
    rows, cols = size
    path = _serpentine(size) if rows < cols else [cell[::-1] for cell in _serpentine((cols, rows))]
    return Plan(_ground(size, colors) | dict.fromkeys(path, PLANTED), [path[-1]])


def quick_moves(size: Size, colors: int, rules: Rules) -> Plan:
    """Return a board with one region, at the top. Its new gumdrops make that region again."""
    board = {cell: shade - 1 for cell, shade in _ground(size, colors).items()}
    region = [(0, col) for col in range(min(size[1], max(_QUICK_REGION, rules.smallest_region)))]
    return Plan(board | dict.fromkeys(region, colors - 1), region[:1])


@cache
def plants_for(size: Size, joining: Joining, rules: Rules) -> list[Plant]:
    """Return all that can be planted. Where two try out the same, the harsher comes first."""
    plants = []
    all_different = [[1 + row * size[1] + col for col in range(size[1])] for row in range(size[0])]
    for click, cells in _shapes(size, rules):
        board = copy_of(all_different)
        for row, col in cells:
            board[row][col] = PLANTED
        found = situations_of(tuple(map(tuple, board)), click, joining, rules)
        plants.append(Plant(click, frozenset(cells), frozenset(found)))
    return plants


def _ground(size: Size, colors: int) -> dict[Cell, int]:
    shades = (1, 2) if colors > 2 else (1, 1)
    return {(row, col): shades[(row + col) % 2] for row, col in product(*map(range, size))}


def _with_surroundings(cells: Collection[Cell]) -> set[Cell]:
    return {
        (row + down, col + right)
        for row, col in cells
        for down, right in [(0, 0), *SIDES_AND_CORNERS]
    }


def _would_disturb(one: Plant, other: Plant) -> bool:
    """Return whether the plant that is clicked first could make part of the other fall."""
    first, second = sorted((one, other), key=lambda plant: max(plant.cells))
    return any(c == col and r < row for row, col in first.cells for r, c in second.cells)


def _shapes(size: Size, rules: Rules) -> Iterator[tuple[Cell, list[Cell]]]:
    rows, cols = size
    luck, smallest = Random(rows), rules.smallest_region
    everywhere = list(product(range(rows), range(cols)))

    winding = _serpentine(size)
    yield winding[-1], winding
    yield (rows - 1, cols - 1), [(row, cols - 1) for row in range(1, rows)]
    yield (0, 0), [(row, 0) for row in range(rows)]
    for near, far in ((0, 1), (1, 0), (cols - 1, cols - 2)):
        hook = [(1, near), (1, far), (2, far), (3, far), (3, near)]
        yield hook[2], hook
    cross = _grown([(0, 1), (1, 1), (1, 0), (2, 1), (1, 2)], smallest, size, luck)
    yield (1, 1), cross
    yield (0, 1), cross

    pairs = [
        _grown([(row, col), (row + down, col + right)], smallest, size, luck)
        for (row, col), (down, right) in product(everywhere, SIDES)
        if 0 <= row + down < rows and 0 <= col + right < cols
    ]
    for start in [*pairs, *([cell] for cell in everywhere)]:
        if bait := _bait(start, size):
            yield start[0], [*start, *bait]
    for start in [*pairs, *([cell] for cell in everywhere)]:
        yield start[0], start
    for _, count in product(range(_SHAPES_OF_EACH_SIZE), reversed(rules.sizes_to_score)):
        grown = _grown([everywhere[int(luck.random() * len(everywhere))]], count, size, luck)
        yield grown[0], grown
    if smallest > 2:
        yield winding[0], winding[: smallest - 1]


def _serpentine(size: Size) -> list[Cell]:
    """Return a path that runs along every other row, turning at each end."""
    rows, cols = size
    path = []
    for row in range(0, rows, 2):
        line = [(row, col) for col in range(cols)]
        path += line[::-1] if row % 4 else line
        if row + 2 < rows:
            path.append((row + 1, path[-1][1]))
    return path


def _grown(start: list[Cell], count: int, size: Size, luck: Random) -> list[Cell]:
    """Add cells at the far end where there is room, and never beside the first if there is not."""
    cells = list(start)
    while len(cells) < count:
        options = [
            (row + down, col + right)
            for row, col in reversed(cells[1:] or cells)
            for down, right in sorted(SIDES, key=lambda _: luck.random())
            if 0 <= row + down < size[0] and 0 <= col + right < size[1]
            if (row + down, col + right) not in cells
        ]
        away = [c for c in options if abs(c[0] - cells[0][0]) + abs(c[1] - cells[0][1]) > 1]
        cells.append((away or options)[0])
    return cells


def _bait(cells: Sequence[Cell], size: Size) -> list[Cell]:
    """Return cells that do not join these, but that a wrapped edge or a corner would join."""
    rows, cols = size
    beside = {(row + down, col + right) for row, col in cells for down, right in SIDES}
    row, col = cells[0]
    near = [((row + down) % rows, (col + right) % cols) for down, right in SIDES]
    near += [(row + down, col + right) for down, right in SIDES_AND_CORNERS[len(SIDES) :]]
    # In a flat list, the end of one row is next to the start of another.
    near += [divmod(row * cols + col + step, cols) for step in (-1, 1)]
    on_the_board = [(r, c) for r, c in near if 0 <= r < rows and 0 <= c < cols]
    return [
        cell for cell in dict.fromkeys(on_the_board) if cell not in beside and cell not in cells
    ]
