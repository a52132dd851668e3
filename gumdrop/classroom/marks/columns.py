"""The columns of marks.csv."""

from gumdrop.classroom.marks.rubric import Rubric

POINTS, COMMENT, ADJUSTMENT, SHARED_WITH = "points", "comment", "adjust by", "shared with"
NOTES, STAMP = "grader's notes", "do not edit"


def columns_for(rubric: Rubric) -> list[str]:
    before = ["student", "id", "file"]
    after = [POINTS, "out of", COMMENT, ADJUSTMENT, SHARED_WITH, NOTES, STAMP]
    return [*before, *rubric.points, *after]


COLUMNS = columns_for(Rubric())
