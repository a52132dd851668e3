"""What each level asks for. Players' progress is stored against these: add, but never change."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from gumdrop.games.gumdrops.items import BOMB, COLUMN_ROCKET, CRATE, RAINBOW, ROW_ROCKET, STONE
from gumdrop.kit import Settings, cells

RED, YELLOW, BLUE, MINT, ORCHID = 1, 2, 3, 4, 5
ROCKETS = (ROW_ROCKET, COLUMN_ROCKET)
ALL = (*ROCKETS, BOMB, RAINBOW)


class Design(NamedTuple):
    rows: int
    cols: int
    colors: int
    target: int = 0
    items: bool = False
    diagonals: bool = False
    boosters: tuple[int, ...] = ()
    gather: Mapping[int, int] = {}  # so many of each colour
    crates: str = ""  # the lowest rows above the stones: a # for each, and a space between rows
    stones: str = ""  # how many are stacked in each column; from the floor, so none ever falls
    combines: bool = False

    def settings(self, number: int) -> Settings:
        heights = [int(digit) for digit in self.stones] or [0] * self.cols
        floor, picture = self.rows - 1, self.crates.split()[::-1]
        stones = tuple((floor - up, col) for col, top in enumerate(heights) for up in range(top))
        crates = tuple(
            (floor - heights[col] - up, col)
            for up, col in cells(picture)
            if picture[up][col] == "#"
        )
        placed = {CRATE: crates, STONE: stones}
        goals = {**self.gather, CRATE: len(crates)} if crates else self.gather
        return Settings(
            self.rows,
            self.cols,
            self.colors,
            self.target,
            self.diagonals,
            self.items,
            round=number,
            boosters=self.boosters,
            goals=tuple(goals.items()),
            placed=tuple((piece, where) for piece, where in placed.items() if where),
            combines=self.combines,
        )


def shaped(rows: int, stones: str, colors: int, **more: Any) -> Design:
    """Return a design with stones in it, in which all the boosters are earned and combine."""
    return Design(rows, len(stones), colors, boosters=ALL, stones=stones, combines=True, **more)


DESIGNS = [
    Design(6, 6, 3, 1000),
    Design(6, 7, 3, 2000),
    Design(7, 7, 3, 3500),
    Design(7, 7, 4, 1500),
    Design(8, 8, 4, 2500),
    Design(8, 8, 4, 2500, items=True),
    Design(8, 8, 4, 3500, items=True),
    Design(8, 9, 4, 3500),
    Design(7, 7, 5, 3500, diagonals=True),
    Design(8, 8, 5, 5500, diagonals=True),
    Design(9, 9, 4, 4500),
    Design(8, 8, 5, 2500),
    Design(9, 9, 5, 3500, items=True),
    Design(8, 8, 6, 4500, diagonals=True),
    Design(10, 10, 4, 6000),
    Design(9, 9, 5, 3500),
    Design(6, 12, 4, 5000),
    Design(9, 9, 6, 6500, diagonals=True),
    Design(12, 6, 4, 5500),
    Design(10, 10, 5, 5500, items=True),
    Design(10, 10, 5, 5000),
    Design(9, 9, 6, 4500, items=True),
    Design(10, 10, 6, 9500, items=True, diagonals=True),
    Design(10, 10, 6, 3500),
    Design(10, 12, 5, 6500),
    Design(11, 11, 6, 6500, items=True),
    Design(11, 11, 6, 13000, diagonals=True),
    Design(11, 11, 6, 5000),
    Design(12, 12, 5, 11000, items=True),
    Design(12, 12, 6, 7000),
    # Level 31: boosters, goals and crates.
    Design(8, 8, 4, 4000, boosters=ROCKETS),
    Design(8, 8, 4, boosters=(*ROCKETS, BOMB), gather={RED: 18}),
    Design(8, 9, 3, boosters=ALL, gather={YELLOW: 50, BLUE: 50}),
    Design(8, 8, 4, boosters=ALL, crates=".#....#. ........ ..####.. ........"),
    Design(8, 8, 4, boosters=ALL, gather={MINT: 20}, crates=".#.##.#. ........"),
    Design(9, 9, 4, boosters=ALL, crates="....#.... ...###... ..#####.. .#######."),
    Design(9, 9, 5, boosters=ALL, gather={BLUE: 30}),
    Design(9, 9, 4, boosters=ALL, crates="#.......# #.......# #.......# ##.....##"),
    Design(9, 9, 5, 6000, boosters=ALL),
    Design(9, 9, 5, boosters=ALL, crates=".#.#.#.#. ......... #.#.#.#.# ........."),
    Design(9, 9, 6, diagonals=True, boosters=ALL, gather={RED: 35, ORCHID: 35}),
    Design(9, 10, 4, boosters=ALL, crates="########## ##########"),
    Design(
        10, 10, 5, items=True, boosters=ALL, gather={YELLOW: 30}, crates="##..##..## .........."
    ),
    Design(10, 9, 5, boosters=ALL, crates="..#...#.. ..#...#.. ..#...#.. ..#...#.. ..#####.."),
    Design(10, 10, 5, boosters=ALL, gather={RED: 35}, crates="#...##...# ##..##..## ###.##.###"),
    # Level 46: stones, and boosters that combine. First steps, then valleys, then towers.
    shaped(8, "00112233", 3, target=15000),
    shaped(9, "443322110", 4, target=8000),
    shaped(9, "012343210", 4, crates="#.#.#.#.#"),
    shaped(9, "0011223344", 4, gather={MINT: 40}, crates="##..##..##"),
    shaped(10, "665432100", 4, gather={YELLOW: 45, BLUE: 45}),
    shaped(9, "432101234", 4, crates="...###... ..#####.."),
    shaped(10, "5531001355", 4, target=12000),
    shaped(9, "31013431013", 4, gather={RED: 45}, crates=".###...###."),
    shaped(10, "6420000246", 5, gather={ORCHID: 35}, crates="...####..."),
    shaped(10, "54321012345", 5, crates="#.#.###.#.#"),
    shaped(9, "000555000", 4, gather={BLUE: 45}, crates="#..###..#"),
    shaped(10, "0060000600", 4, crates="##......## ###....###"),
    shaped(10, "7000440007", 5, gather={RED: 35, YELLOW: 35}),
    shaped(10, "04000600040", 5, crates="#.#.#.#.#.#"),
    shaped(10, "53001610035", 5, gather={MINT: 35}, crates="..##...##.. #.##.#.##.#"),
]
