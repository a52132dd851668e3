"""What can be decided for a student, besides each line of the rubric."""

from gumdrop.classroom.marks.rubric import Rubric

# These are columns of marks.csv.
ID, POINTS, COMMENT = "id", "points", "comment"
ADJUSTMENT, SHARED_WITH = "adjust by", "shared with"
NOTES, STAMP = "grader's notes", "do not edit"

# These are not. The colon keeps them apart from any name that a rubric's line may have.
FILE = "file:"  # which version counts
LEFT_OUT = "left out:"  # it is nobody's submission
CHOSEN_FOR = "chosen for:"  # and a student's id: it counts for them, in place of others
SITE_GRADE = "site's grade:"  # and a student's id: whose grade wins, where both have changed
UNDO = "undo:"  # an earlier step


def editable(rubric: Rubric) -> list[str]:
    return [ID, *rubric.points, POINTS, COMMENT, ADJUSTMENT, SHARED_WITH]


def columns_for(rubric: Rubric) -> list[str]:
    before = ["student", ID, "file"]
    after = [POINTS, "out of", COMMENT, ADJUSTMENT, SHARED_WITH, NOTES, STAMP]
    return [*before, *rubric.points, *after]


def is_a_cell(column: str) -> bool:
    return ":" not in column


COLUMNS = columns_for(Rubric())
