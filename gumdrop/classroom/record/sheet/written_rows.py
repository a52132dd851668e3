"""What a row of marks.csv held when we wrote it. The row's last cell, its stamp, names this."""

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from gumdrop.classroom.gradebooks.roster import Roster
from gumdrop.classroom.marks.columns import ID, NOTES, POINTS, STAMP, editable
from gumdrop.classroom.marks.edits import text_under, worth_of
from gumdrop.classroom.marks.entries import digest
from gumdrop.classroom.marks.marks import Mark
from gumdrop.marking.points import figure

VERSION = 3
GAME_CHANGED = "THE GAME HAS CHANGED since you marked it."
_HOW_TO_ANSWER = "Empty the marks that no longer hold, then delete this note."


@dataclass(frozen=True)
class Taken:
    """An edit that was read from the row. An open spreadsheet saves it again every time."""

    text: str
    decision: int  # the latest in its column that whoever has this row can know of


@dataclass(frozen=True)
class WrittenRow:
    stamp: str
    key: str
    version: int  # of the file that an edit in it is about
    cells: Mapping[str, str]
    worths: Mapping[str, float]  # for each column that can be edited, what a number is out of
    latest: Mapping[str, int] = field(default_factory=dict)  # the decision that each cell shows
    found: tuple[str, ...] = ()  # the columns whose cells are the grader's, not a decision
    taken: Mapping[str, Taken] = field(default_factory=dict)


def row_for(mark: Mark, roster: Roster, notes: Sequence[str], class_id: str) -> WrittenRow:
    rubric, shared = mark.rubric, roster.shared_mark_under(mark)
    found = {ID: mark.entry.student_id}
    if not shared:
        found.update({line: mark.unmarked(line).value for line in rubric.points})
        found[POINTS] = "" if mark.total is None else figure(mark.total)
    decided = {column: _decided(mark, column) for column in editable(rubric)}
    if mark.entry.student_id:
        del decided[ID]
    if roster.outdated_of(mark):
        notes = [f"{GAME_CHANGED} {_HOW_TO_ANSWER}", *notes]
    cells = {
        "student": mark.entry.student,
        "file": mark.entry.file,
        "out of": figure(rubric.out_of),
        # An Excel that splits at ; would otherwise cut a row short here.
        NOTES: " ".join(" | ".join(notes).replace(";", ",").split()),
        **found,
        **{column: text or found.get(column, "") for column, text in decided.items()},
    }
    row = WrittenRow(
        "",
        mark.key,
        (shared or mark).version,
        cells,
        {column: worth_of(column, rubric) for column in decided},
        {column: mark.history.latest(column) for column in decided},
        tuple(column for column in found if not decided.get(column)),
    )
    # After an undo the cells are as they once were, but the row must not be taken for that one.
    name = digest(repr([class_id, len(mark.history.decisions), row]))
    stamp = f"v{VERSION}/{mark.key}/{name}"
    return dataclasses.replace(row, stamp=stamp, cells={**cells, STAMP: stamp})


def _decided(mark: Mark, column: str) -> str:
    history = mark.history
    if column in history.questions:  # so that typing either one is an edit
        texts = [text_under(each, mark.rubric) or "nothing" for each in history.choices(column)]
        return f"WHICH? {' OR '.join(texts)}"
    return text_under(history.standing[column], mark.rubric) if column in history.standing else ""
