"""A course's choices: what each line is worth, what mistakes and lateness cost, and the rules."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from gumdrop.classroom.marks.lateness import LatePolicy
from gumdrop.classroom.marks.prices import LONGEST_NAME, Price, one_line
from gumdrop.errors import UserError
from gumdrop.marking.model.results import REQUIREMENTS
from gumdrop.marking.model.rules import ASSIGNMENT, Rules
from gumdrop.marking.output.gradescope import USUAL_TIMING, Timing
from gumdrop.marking.points import points_in

POINTS_EACH = 10.0


@dataclass(frozen=True)
class Rubric:
    """A line is one of R1 to R8, or one that the course has added."""

    points: Mapping[str, float] = field(
        default_factory=lambda: dict.fromkeys(REQUIREMENTS, POINTS_EACH)
    )
    extra_credit: frozenset[str] = frozenset()  # lines that come on top of full marks
    rules: Rules = ASSIGNMENT
    file: str = ""
    prices: Mapping[str, Price] = field(default_factory=dict)  # by the mistake's name
    late: LatePolicy | None = None
    timing: Timing = USUAL_TIMING  # on Gradescope

    @property
    def own_lines(self) -> list[str]:
        return [name for name in self.points if name not in REQUIREMENTS]

    @cached_property
    def out_of(self) -> float:
        counted = [worth for name, worth in self.points.items() if name not in self.extra_credit]
        return round(sum(counted), 2)

    def with_points(self, points: Mapping[str, float]) -> "Rubric":
        return dataclasses.replace(self, points={**self.points, **points})

    def title(self, name: str) -> str:
        """Return what a requirement asks. A course's own line has only its name to say that."""
        if name == "R4" and self.rules.smallest_region != ASSIGNMENT.smallest_region:
            return f"A click removes a connected region of {self.rules.smallest_region} or more"
        if name == "R7":
            (_, lowest), *higher = self.rules.tiers
            tiers = [f"{rate} from {size}" for size, rate in higher]
            return "; ".join([f"{lowest} points each", *tiers])
        return REQUIREMENTS.get(name, "extra credit" if name in self.extra_credit else "")

    def label(self, name: str) -> str:
        return f"{name}: {self.title(name)}" if self.title(name) else name

    # Mistakes, by their names

    def price_of(self, mistake: str) -> Price:
        return self.prices.get(mistake) or Price(mistake)

    def line_of(self, mistake: str) -> str:
        """Return nothing for one that comes off the total."""
        line, colon, _ = mistake.partition(": ")
        return line if colon and line in self.points else ""

    def without_its_line(self, mistake: str) -> str:
        return mistake.partition(": ")[2] if self.line_of(mistake) else mistake

    def at_stake(self, mistake: str) -> float:
        return self.points.get(self.line_of(mistake), self.out_of)

    def cost_of(self, mistake: str) -> float:
        at_stake = self.at_stake(mistake)
        points = points_in(self.price_of(mistake).cost, at_stake)
        if points is None:
            return at_stake if self.line_of(mistake) else 0.0
        return round(min(points, at_stake), 2)

    def tidied_name(self, typed: str) -> str:
        """Return the name that is meant by one such as "r4:one step"."""
        name = one_line(typed)
        start, colon, rest = map(str.strip, name.partition(":"))
        for line in self.points:
            if colon and start.casefold() == line.casefold():
                name = f"{line}: {rest}" if rest else ""
        if not any(map(str.isalnum, name)) or len(name) > LONGEST_NAME:
            raise UserError(f"Name the mistake in words, with up to {LONGEST_NAME} letters.")
        if name.casefold() in map(str.casefold, self.points):
            raise UserError(f'{name} is a line of the rubric. Say what is wrong: "{name}: ...".')
        return name
