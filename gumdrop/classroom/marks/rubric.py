"""A course's choices: what each line of the marks is worth, and the rules that games must keep."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from gumdrop.marking.model.results import REQUIREMENTS
from gumdrop.marking.model.rules import ASSIGNMENT, Rules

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
