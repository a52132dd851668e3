"""Takes over the random module, to deal the boards that are worth playing."""

import _random
import os
import random
import sys
from collections import Counter
from collections.abc import Callable, MutableSequence
from dataclasses import replace
from typing import Any

from gumdrop.marking.model.deals import STEADY, Deal, Site
from gumdrop.marking.model.results import RGB
from gumdrop.marking.model.rules import Size

# Rare things sit at the ends of a range, so keeping to the middle keeps most of them away.
_MIDDLE = [0.16 + 0.68 * (step + 0.5) / 12 for step in range(12)]
_ENDS, _SHARE_AT_THE_ENDS = (0.0005, 0.9995), 0.3
_SHORT_LIST = 12
_BOARDS_STEERED = 3  # a program that draws until it likes the result gets honest draws in the end


class Dealer:
    def __init__(self, deal: Deal, size: Size) -> None:
        self.drawn: dict[Site, list[float]] = {}
        self.count = 0
        self.steered = 0  # draws since the last click that were steered to a colour
        self._deal, self.size, self._cells = deal, size, size[0] * size[1]
        self._colors = deal.colors
        self._fraction = _random.Random(deal.seed).random
        self._since_click: Counter[Site] = Counter()
        self._refills: list[RGB] | None = None  # None until the first click
        self._bags: dict[Site, list[float]] = {}
        self._on_draw: Callable[[], None] = lambda: None

    def note_click(self, color: RGB | None) -> None:
        if self._deal.seed_in_play is not None:
            self._fraction = _random.Random(self._deal.seed_in_play).random
            self._deal = replace(self._deal, steady=False, seed_in_play=None)
        self._since_click.clear()
        self.steered = 0
        self._refills = self._deal.refills_after(color)

    def draw(self, values: int) -> float:
        frame = sys._getframe(1)
        while frame.f_back and frame.f_globals.get("__name__") in ("random", "secrets", __name__):
            frame = frame.f_back
        site = Site(frame.f_code.co_filename, frame.f_lineno, values)
        self._on_draw()
        self.count += 1
        self._since_click[site] += 1
        earlier = self.drawn.setdefault(site, [])
        if self._since_click[site] > _BOARDS_STEERED * self._cells:
            return self._fraction()
        fixed = self._deal.fixed.get(site, ())
        token = (
            fixed[len(earlier)] if len(earlier) < len(fixed) else self._steered_token(site, earlier)
        )
        earlier.append(self._lucky_token(site, earlier) if token is None else token)
        return earlier[-1]

    def _steered_token(self, site: Site, earlier: list[float]) -> float | None:
        steering, first = self._deal.steering, self._deal.first
        if not steering:
            return None
        if self._refills is None:
            turn = len(earlier) - steering.skipped
            if site == steering.site and 0 <= turn < len(first):
                return steering.tokens[self._colors[first[turn]]]
        elif steering.may_deal_colors(site):
            self.steered += 1
            if self._since_click[site] <= self._cells:
                return steering.tokens[self._refills[self.steered % len(self._refills)]]
        return None

    def _lucky_token(self, site: Site, earlier: list[float]) -> float:
        deal, cols = self._deal, self.size[1]
        few = not site.has_long_odds
        may_deal_colors = deal.steering.may_deal_colors(site) if deal.steering else few
        picks_a_place = site.values in (*self.size, self._cells)
        if deal.steady and not may_deal_colors and not picks_a_place:
            return STEADY
        if deal.favors_the_rare and not few:
            is_at_an_end = self._fraction() < _SHARE_AT_THE_ENDS
            return _ENDS[self._below(2)] if is_at_an_end else self._fraction()
        if earlier and self._fraction() < deal.streaks:
            return earlier[-cols if len(earlier) >= cols and self._below(2) else -1]
        if not self._bags.get(site):  # every token comes up before any comes twice
            whole = [(value + 0.5) / site.values for value in range(site.values if few else 0)]
            self._bags[site] = 2 * whole or list(_MIDDLE)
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
                if not runs or self._fraction() >= self._deal.streaks:
                    runs.append([])
                runs[-1].append(item)
            order = [item for run in sorted(runs, key=lambda _: self._fraction()) for item in run]
        for index, item in enumerate(order):
            items[index] = item

    def take_over(self, on_draw: Callable[[], None]) -> None:
        """Answer for the module's functions, every Random and SystemRandom, and os.urandom."""
        self._on_draw = on_draw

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
