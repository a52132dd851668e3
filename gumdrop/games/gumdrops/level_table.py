"""What each level asks for. Players' progress is stored against these: add, but never change."""

from collections.abc import Mapping
from typing import NamedTuple

from gumdrop.games.gumdrops.items import BOMB, COLUMN_ROCKET, CRATE, RAINBOW, ROW_ROCKET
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
    crates: str = ""  # the bottom rows, with a # for each crate and a space between rows

    def settings(self, number: int) -> Settings:
        picture = self.crates.split()[::-1]
        crates = tuple(
            (self.rows - 1 - up, col) for up, col in cells(picture) if picture[up][col] == "#"
        )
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
            placed=((CRATE, crates),) if crates else (),
        )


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
]
