"""What the instructor decided for one student, whether in marks.csv or on the review page."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from gumdrop.classroom.marks.columns import ADJUSTMENT, COMMENT, NOTES, POINTS, SHARED_WITH
from gumdrop.classroom.marks.rubric import Rubric
from gumdrop.errors import UserError
from gumdrop.marking.points import figure, number_in, rounded
from gumdrop.marking.results import Verdict

GAME_CHANGED = "THE GAME HAS CHANGED since you marked it. Look again, then delete this note."
VERDICT_WORDS = {
    **dict.fromkeys(("passed", "pass", "p", "ok", "yes", "y", "true"), Verdict.PASSED),
    **dict.fromkeys(("failed", "fail", "f", "no", "n", "false"), Verdict.FAILED),
    **dict.fromkeys(("unsure", "u", "?"), Verdict.UNSURE),
}


@dataclass(frozen=True)
class Edits:
    decided: Mapping[str, Verdict | float] = field(default_factory=dict)  # a verdict, or points
    total: float | None = None
    adjustment: float = 0.0  # for lateness or extra credit
    comment: str = ""
    shared_with: str = ""  # who else gets the grade, as in "Ann Lee (12) + Bo Wu (13)"
    student_id: str = ""  # for a file that came without one
    game_changed: bool = False  # since these were made

    @property
    def are_about_the_game(self) -> bool:
        return bool(self.decided or self.comment or self.adjustment or self.total is not None)

    def value(self, column: str) -> object:
        others = {
            POINTS: self.total,
            ADJUSTMENT: self.adjustment,
            COMMENT: self.comment,
            SHARED_WITH: self.shared_with,
            NOTES: self.game_changed,
        }
        return others.get(column, self.decided.get(column))

    def with_cell(self, column: str, text: str, rubric: Rubric) -> "Edits":
        """Return the edits once text is typed in that column. Empty text takes an edit back."""
        text = text.strip().replace("\r\n", "\n")
        if column in rubric.points:
            decided = {name: value for name, value in self.decided.items() if name != column}
            if text:
                decided[column] = _decision(column, text, rubric.points[column])
            return replace(self, decided=decided)
        if column == POINTS:
            return replace(self, total=_total(text, rubric.out_of) if text else None)
        if column == ADJUSTMENT:
            return replace(self, adjustment=_adjustment(text or "0", rubric.out_of))
        if column == COMMENT:
            return replace(self, comment=text)
        if column == SHARED_WITH:
            return replace(self, shared_with=text)
        if column == NOTES:
            return replace(self, game_changed=GAME_CHANGED in text)
        raise UserError(f"There is no column called {column} to edit.")


def _decision(column: str, text: str, worth: float) -> Verdict | float:
    if text.casefold() in VERDICT_WORDS:
        return VERDICT_WORDS[text.casefold()]
    points = _points_in(text, worth)
    if points is None or not 0 <= points <= worth:
        raise _refusal(column, text, f"passed, failed, unsure, or points from 0 to {figure(worth)}")
    return rounded(points, worth)


def _total(text: str, out_of: float) -> float:
    total = number_in(text)
    if total is None or total < 0:
        raise _refusal(POINTS, text, "a number, or nothing")
    return rounded(total, out_of)


def _adjustment(text: str, out_of: float) -> float:
    points = _points_in(text, out_of)
    if points is None:
        raise _refusal(ADJUSTMENT, text, "points such as -5 or +2, or a share such as -10%")
    return rounded(points, full=0)  # so the smallest penalty is still one


def _points_in(text: str, whole: float) -> float | None:
    number = number_in(text.removesuffix("%"))
    return number / 100 * whole if number is not None and text.endswith("%") else number


def _refusal(column: str, text: str, allowed: str) -> UserError:
    return UserError(f'{column} holds "{text[:60]}". Write {allowed}.')
