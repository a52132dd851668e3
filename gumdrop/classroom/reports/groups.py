"""The class by its mistakes: who made each."""

from dataclasses import dataclass, field

from gumdrop.classroom.gradebooks.roster import Roster
from gumdrop.classroom.marks.columns import NOT_MADE
from gumdrop.classroom.marks.entries import digest
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.marks.prices import Price


@dataclass
class MistakeGroup:
    price: Price
    line: str  # of the rubric, if it has one
    marks: list[Mark] = field(default_factory=list)
    taken_out: list[Mark] = field(default_factory=list)
    is_the_graders: bool = False
    is_by_symptom: bool = False  # the same thing happened to them, but its cause is not proved

    @property
    def name(self) -> str:
        return self.price.name


def groups_in(roster: Roster) -> dict[str, MistakeGroup]:
    """Return them by name, the commonest first."""
    rubric, groups = roster.rubric, dict[str, MistakeGroup]()

    def group_of(name: str) -> MistakeGroup:
        return groups.setdefault(name, MistakeGroup(rubric.price_of(name), rubric.line_of(name)))

    for name in rubric.prices:
        group_of(name)
    for mark in roster.marks:
        if roster.match(mark).is_replaced:
            continue
        for price in mark.mistakes:
            group_of(price.name).marks.append(mark)
        for line in rubric.points:
            if found := mark.mistake_found(line):
                group = group_of(found)
                group.is_the_graders = True
                group.is_by_symptom |= not mark.finding(line).cause
                if mark.edits.made.get(line) == NOT_MADE:
                    group.taken_out.append(mark)
    ordered = sorted(groups.values(), key=lambda group: (-len(group.marks), group.name))
    return {group.name: group for group in ordered}


def screen_of(mistake: str) -> str:
    return f"mistake-{digest(mistake)}"
