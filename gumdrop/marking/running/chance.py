"""Takes over the random module, to deal the boards that are worth playing.

Every use of chance comes down to draws, and a draw is decided by a token: a number from 0 to 1.
One place in a program turns the same token into the same colour every time, however it does that.
"""

import _random
import os
import random
import sys
from collections import Counter
from collections.abc import Mapping, MutableSequence, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gumdrop.marking.results import RGB

FEW = 6  # a draw among more values than this may be for a bomb or a present

# Rare things sit at the ends of a range, so keeping to the middle keeps most of them away.
_MIDDLE = [0.16 + 0.68 * (step + 0.5) / 12 for step in range(12)]
_SHORT_LIST = 12


class Site(NamedTuple):
    """A place in the program that draws, and among how many values (0 for a fraction)."""

    file: str
    offset: tuple[int, int]
    values: int


@dataclass(frozen=True)
class Steering:
    """How the program deals: where, to which cells in turn, and the token for each colour."""

    site: Site
    skipped: int  # draws made there before the first cell's
    order: tuple[bool, bool, bool]  # by columns, from the bottom, from the right
    tokens: Mapping[RGB, float]


@dataclass(frozen=True)
class Deal:
    """All that decides a game's luck. The same deal gives the same game."""

    seed: int = 0
    streaks: float = 0  # the chance that a draw repeats a recent one, for large regions
    steady: bool = False  # draws among many values all come out the same
    steering: Steering | None = None
    first: Sequence[int] = ()  # with steering: the first board's colours by number, as drawn
    shift: int = 0  # with steering: the same game with its colours rotated by this much


@dataclass
class Dealer:
    deal: Deal
    cols: int
    cells: int
    drawn: dict[Site, list[float]] = field(default_factory=dict)
    dealers: set[object] = field(default_factory=set)  # the code that has drawn
    count: int = 0

    def __post_init__(self) -> None:
        self._fraction = _random.Random(self.deal.seed).random
        self._since_click: Counter[Site] = Counter()
        self._clicked = False
        self._avoided: RGB | None = None
        self._bags: dict[Site, list[float]] = {}

    def note_click(self, color: RGB | None) -> None:
        """New gumdrops avoid the clicked colour, so that one left behind stands out."""
        self._since_click.clear()
        self._clicked, self._avoided = color is not None, color

    def draw(self, values: int) -> float:
        frame = sys._getframe(1)
        while frame.f_back and frame.f_globals.get("__name__") in ("random", "secrets", __name__):
            frame = frame.f_back
        site = Site(frame.f_code.co_filename, (frame.f_lineno, frame.f_lasti), values)
        self.dealers.add(frame.f_code)
        self.count += 1
        self._since_click[site] += 1
        earlier = self.drawn.setdefault(site, [])
        # A program that draws until it likes the result must get honest draws in the end.
        patient = self._since_click[site] <= 3 * self.cells
        earlier.append(self._token(site, earlier) if patient else self._fraction())
        return earlier[-1]

    def _token(self, site: Site, earlier: list[float]) -> float:
        deal, steering = self.deal, self.deal.steering
        if steering and (
            site.values == steering.site.values if self._clicked else site == steering.site
        ):
            colors = list(steering.tokens)
            colors = colors[deal.shift % len(colors) :] + colors[: deal.shift % len(colors)]
            turn = len(earlier) - steering.skipped
            if not self._clicked and 0 <= turn < len(deal.first):
                return steering.tokens[colors[deal.first[turn]]]
            if len(colors) > 2 and self._since_click[site] <= self.cells:
                colors = [color for color in colors if color != self._avoided]
            return steering.tokens[colors[self._below(len(colors))]]
        few = 0 < site.values <= FEW
        if deal.steady and not few:
            return 0.63
        if earlier and self._fraction() < deal.streaks:
            return earlier[-self.cols if len(earlier) >= self.cols and self._below(2) else -1]
        if not self._bags.get(site):  # every token comes up before any comes twice
            whole = [(value + 0.5) / site.values for value in range(site.values * few)] * 2
            self._bags[site] = whole or list(_MIDDLE)
        return self._bags[site].pop(self._below(len(self._bags[site])))

    def _below(self, limit: int) -> int:
        return int(self._fraction() * limit)

    def shuffle(self, items: MutableSequence[Any]) -> None:
        order = list(items)
        if all(isinstance(item, int | str | tuple) for item in order):
            order.sort(key=repr)  # so that the result depends on the token alone
        if 0 < len(order) <= _SHORT_LIST:
            start = int(self.draw(len(order)) * len(order))
            order = order[start:] + order[:start]
        else:  # a bag of gumdrops, perhaps: move them in runs
            self.count += 1
            runs: list[list[Any]] = []
            for item in order:
                if not runs or self._fraction() >= self.deal.streaks:
                    runs.append([])
                runs[-1].append(item)
            order = [item for run in sorted(runs, key=lambda _: self._fraction()) for item in run]
        for index, item in enumerate(order):
            items[index] = item

    def take_over(self) -> None:
        """Answer for the module's functions, every Random and SystemRandom, and os.urandom."""

        def below(limit: int) -> int:
            return int(self.draw(limit) * 2**53) * limit >> 53

        methods: dict[str, Any] = {
            "random": lambda: self.draw(0),
            "getrandbits": lambda bits: below(2**bits),
            "_randbelow": below,
            "shuffle": self.shuffle,
        }
        for name, method in methods.items():
            setattr(random, name, method)
            for kind in (random.Random, random.SystemRandom):
                setattr(kind, name, staticmethod(method))
        vars(os)["urandom"] = lambda size: bytes(below(256) for _ in range(size))
