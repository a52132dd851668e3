"""All that decides a game's luck.

Every use of chance comes down to draws, and a draw is decided by a token: a number from 0 to 1.
One place in a program turns the same token into the same colour every time, however it does that.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gumdrop.marking.model.results import RGB

STEADY = 0.63  # a token that seldom wins a bomb or a present
FEW = 6  # a draw among more values than this may be for a bomb or a present
ALWAYS_STEADY = (STEADY,) * 10_000  # for Deal.fixed


class Site(NamedTuple):
    """A place in the program that draws, and among how many values (0 for a fraction)."""

    file: str
    line: int
    values: int

    @property
    def has_long_odds(self) -> bool:
        return not 0 < self.values <= FEW


@dataclass(frozen=True)
class Steering:
    """How the program deals: where, to which cells in turn, and the token for each colour."""

    site: Site
    skipped: int  # draws made there before the first cell's
    order: tuple[bool, bool, bool]  # by columns, from the bottom, from the right
    tokens: Mapping[RGB, float]

    def may_deal_colors(self, site: Site) -> bool:
        """A first board from choices(), which draws fractions, may be refilled from choice()."""
        return site.values in (self.site.values, self.site.values or len(self.tokens))


@dataclass(frozen=True)
class Deal:
    """The same deal gives the same game."""

    seed: int = 0
    streaks: float = 0  # the chance that a draw repeats a recent one, for large regions
    steady: bool = False  # draws that may be for a bomb or a present all come out the same
    steering: Steering | None = None
    # With steering, colours go by number, and the numbers can be rotated among them.
    first: Sequence[int] = ()  # the first board, in the order of its draws
    shift: int = 0
    mixed_refills: bool = False  # for a game in which new gumdrops of one colour would vanish
    # Draws that must be the same in every game, as when they choose the colours to play with.
    fixed: Mapping[Site, Sequence[float]] = field(default_factory=dict)
    # Other luck from the first click on, and no longer steady: that may be the draw that wins.
    seed_in_play: int | None = None
    favors_the_rare: bool = False  # draws with long odds often fall at the ends of their range

    @property
    def colors(self) -> list[RGB]:
        colors = list(self.steering.tokens) if self.steering else []
        return [colors[(number + self.shift) % len(colors)] for number in range(len(colors))]

    def refills_after(self, clicked: RGB | None) -> list[RGB]:
        """New gumdrops get the last colour, which no planned board has, so that they stand out."""
        others = [each for each in self.colors if each != clicked]
        return others if self.mixed_refills else others[-1:]
