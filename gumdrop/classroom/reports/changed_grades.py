"""What a run has done to the grades that there were before it."""

from collections import defaultdict

from gumdrop.classroom.gradebooks.roster import Roster
from gumdrop.classroom.marks.columns import ADJUSTMENT
from gumdrop.classroom.marks.edits import text_under
from gumdrop.classroom.marks.marks import Mark
from gumdrop.marking.points import figure, number_in


def changed_grades(before: Roster, after: Roster) -> dict[str, list[str]]:
    """Return lists under headings."""
    lists = defaultdict(list)
    had = (
        {person.id: before.marks_of(person) for person in before.book.people} if before.book else {}
    )
    for person in after.book.people if after.book else ():
        olds, news = had.get(person.id, []), after.marks_of(person)
        if len(olds) == len(news) == 1 and olds[0].key != news[0].key:
            heading = "Graded for another submission than before"
            lists[heading].append(f"{person.name}: {olds[0].name} to {news[0].name}")
    for key, old in before.rows.items():
        new = after.rows[key]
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
