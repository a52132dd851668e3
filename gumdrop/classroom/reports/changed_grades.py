"""What a run has done to the grades that there were before it."""

from collections import defaultdict
from collections.abc import Mapping

from gumdrop.classroom.marks.columns import ADJUSTMENT
from gumdrop.classroom.marks.edits import text_under
from gumdrop.classroom.marks.marks import Mark
from gumdrop.marking.points import figure, number_in


def changed_grades(before: Mapping[str, Mark], after: Mapping[str, Mark]) -> dict[str, list[str]]:
    """Both have the marks by key. Return lists under headings."""
    lists = defaultdict(list)
    for key, old in before.items():
        new = after[key]
        if _share(old) != _share(new):
            lists["Grades that this changes"].append(f"{new.name}: {_total(old)} to {_total(new)}")
        for column, decision in new.history.standing.items():
            then, now = text_under(decision, old.rubric), text_under(decision, new.rubric)
            if column in old.rubric.points and column not in new.rubric.points and then:
                heading = "Your marks on lines that the rubric has lost, kept for their return"
                lists[heading].append(f"{new.name}: {column} {then}")
            elif then != now:
                heading = "Your own numbers, scaled to keep their share of the points"
                lists[heading].append(f"{new.name}: {column} {then} to {now}")
            elif column == ADJUSTMENT and number_in(now) and old.rubric.out_of != new.rubric.out_of:
                heading = f"Adjustments in points, now out of {figure(new.rubric.out_of)}"
                lists[heading].append(f"{new.name}: {now}")
    return lists


def _share(mark: Mark) -> float | None:
    return None if mark.total is None else round(mark.total / mark.rubric.out_of, 4)


def _total(mark: Mark) -> str:
    if mark.total is None:
        return "held" if mark.is_held else "unsure"
    return f"{figure(mark.total)} of {figure(mark.rubric.out_of)}"
