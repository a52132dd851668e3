"""What can be decided, besides each line of a student's rubric."""

from gumdrop.classroom.marks.rubric import Rubric

# These are columns of marks.csv.
ID, POINTS, COMMENT = "id", "points", "comment"
ADJUSTMENT, SHARED_WITH = "adjust by", "shared with"
DAYS_LATE = "late (days)"  # under a late policy
NOTES, STAMP = "grader's notes", "do not edit"

# These are not. The colon keeps them apart from any name that a rubric's line may have.
FILE = "file:"  # which version counts
LEFT_OUT = "left out:"  # it is nobody's submission
CHOSEN_FOR = "chosen for:"  # and a student's id: it counts for them, in place of others
SITE_GRADE = "site's grade:"  # and a student's id: whose grade wins, where both have changed
MADE = "made:"  # and a line of the rubric, or a mistake that has none: the mistake's name
LINE = "line:"  # and a place in the code: a comment on it
UNDO = "undo:"  # an earlier step

NOT_MADE = "(none)"  # in place of a name, it takes the student out of the grader's mistake

# These are decided for the whole class, which has a key as a student does.
CLASS = "class"
PRICE, SHARED_COMMENT = "price:", "shared comment:"  # and a mistake's name
OWN_MISTAKE = "own mistake:"  # and its name: whether there is such a mistake
ZERO = "zero:"  # and the id of a student who handed in nothing
CANVAS_DEDUCTS = "canvas deducts:"  # for lateness, by itself


def editable(rubric: Rubric) -> list[str]:
    late = [DAYS_LATE] if rubric.late else []
    return [ID, *rubric.points, POINTS, COMMENT, ADJUSTMENT, *late, SHARED_WITH]


def columns_for(rubric: Rubric) -> list[str]:
    before = ["student", ID, "file"]
    late = [DAYS_LATE] if rubric.late else []
    after = [POINTS, "out of", COMMENT, ADJUSTMENT, *late, SHARED_WITH, NOTES, STAMP]
    return [*before, *rubric.points, *after]


def is_a_cell(column: str) -> bool:
    return ":" not in column


def subject_of(column: str) -> str:
    return column.partition(":")[2]


def column_for_making(mistake: str, rubric: Rubric) -> str:
    """A student has at most one mistake in each line, so to give another replaces it."""
    return MADE + (rubric.line_of(mistake) or mistake)


COLUMNS = columns_for(Rubric())
