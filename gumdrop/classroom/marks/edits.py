"""What the text of a decision means, whether it was typed in marks.csv or on the review page."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from gumdrop.classroom.marks.columns import (
    ADJUSTMENT,
    COMMENT,
    DAYS_LATE,
    ID,
    LINE,
    MADE,
    POINTS,
    PRICE,
    SHARED_WITH,
    is_a_cell,
    subject_of,
)
from gumdrop.classroom.marks.decisions import Decision
from gumdrop.classroom.marks.rubric import Rubric
from gumdrop.errors import UserError
from gumdrop.marking.model.results import Verdict
from gumdrop.marking.points import as_share, figure, number_in, points_in, rounded

VERDICT_WORDS = {
    **dict.fromkeys(("passed", "pass", "p", "ok", "yes", "y", "true"), Verdict.PASSED),
    **dict.fromkeys(("failed", "fail", "f", "no", "n", "false"), Verdict.FAILED),
    **dict.fromkeys(("unsure", "u", "?"), Verdict.UNSURE),
}
FREE_TEXT = (ID, COMMENT, SHARED_WITH)

MOST_LIKELY_BONUS = 0.5  # of full marks; more is taken for a slip until it is confirmed


@dataclass(frozen=True)
class Edits:
    """The decisions that count, in the points of today's rubric."""

    decided: Mapping[str, Verdict | float] = field(default_factory=dict)  # a verdict, or points
    total: float | None = None
    adjustment: float = 0.0  # for lateness or extra credit
    comment: str = ""
    shared_with: str = ""  # who else gets the grade, as in "Ann Lee (12) + Bo Wu (13)"
    student_id: str = ""  # for a file that came without one
    made: Mapping[str, str] = field(default_factory=dict)  # mistakes, by what follows MADE
    on_lines: Sequence[Decision] = ()  # comments
    days_late: int | None = None

    @property
    def has_marks(self) -> bool:
        return bool(self.decided) or self.total is not None

    @property
    def are_about_the_game(self) -> bool:
        remarks = self.comment or self.adjustment or self.made or self.on_lines
        return self.has_marks or bool(remarks) or self.days_late is not None


def edits_from(decisions: Collection[Decision], rubric: Rubric) -> Edits:
    texts = {each.column: text_under(each, rubric) for each in decisions if each.text}
    adjustment = points_in(texts.get(ADJUSTMENT, ""), rubric.out_of) or 0.0
    return Edits(
        {line: _earned(texts[line], each) for line, each in rubric.points.items() if line in texts},
        number_in(texts.get(POINTS, "")),
        rounded(adjustment, full=0),  # so the smallest penalty is still one
        texts.get(COMMENT, ""),
        texts.get(SHARED_WITH, ""),
        texts.get(ID, ""),
        {subject_of(column): text for column, text in texts.items() if column.startswith(MADE)},
        [each for each in decisions if each.text and each.column.startswith(LINE)],
        int(texts[DAYS_LATE]) if DAYS_LATE in texts else None,
    )


def worth_of(column: str, rubric: Rubric) -> float:
    """Return what a number in that column is out of."""
    if column in (POINTS, ADJUSTMENT):
        return rubric.out_of
    if column.startswith(PRICE):
        return rubric.at_stake(subject_of(column))
    return rubric.points.get(column, 0.0)


def text_under(decision: Decision, rubric: Rubric) -> str:
    """Return a decision as it reads now. A mark of 7.5 out of 10 is 22.5 out of 30."""
    worth, number = worth_of(decision.column, rubric), number_in(decision.text)
    is_a_mark = decision.column == POINTS or decision.column in rubric.points
    if decision.column.startswith(PRICE):
        is_a_mark = bool(rubric.line_of(subject_of(decision.column)))
    if not is_a_mark or number is None or decision.worth in (0, worth):
        return decision.text
    return figure(rounded(number / decision.worth * worth, worth))


def tidied(column: str, text: str, worth: float) -> str:
    """Return typed text in the one form that is kept, or say why it cannot be.

    >>> tidied("R4", " Pass", 10), tidied("R4", "7,50", 10), tidied("adjust by", "-10.00 %", 80)
    ('passed', '7.5', '-10%')
    """
    text = text.strip().replace("\r\n", "\n")
    if not text or column in FREE_TEXT or not is_a_cell(column):
        return text
    if column == DAYS_LATE:
        return _days_in(text)
    points = points_in(text, worth)
    if column == POINTS:
        if points is None or points < 0 or text.endswith("%"):
            raise _refusal(column, text, "a number, or nothing")
    elif column == ADJUSTMENT:
        if points is None:
            raise _refusal(column, text, "points such as -5 or +2, or a share such as -10%")
        if not points:
            return ""
    elif text.casefold() in VERDICT_WORDS:
        return VERDICT_WORDS[text.casefold()].value
    elif points is None or not 0 <= points <= worth:
        raise _refusal(column, text, f"passed, failed, unsure, or points from 0 to {figure(worth)}")
    if text.endswith("%"):
        return as_share(text)
    return figure(rounded(points, 0 if column == ADJUSTMENT else worth))


def looks_like_a_slip(column: str, text: str, out_of: float) -> bool:
    points = points_in(text, out_of) or 0.0
    if column == ADJUSTMENT:
        return not -out_of <= points <= out_of * MOST_LIKELY_BONUS
    return column == POINTS and points > out_of * (1 + MOST_LIKELY_BONUS)


def _days_in(text: str) -> str:
    if text.casefold() in ("excused", "excuse", "on time"):
        return "0"
    days = number_in(re.sub(r"(?i)days?$", "", text))
    if days is None or days < 0 or not days.is_integer():
        raise _refusal(DAYS_LATE, text, "a whole number of days, or 0 to excuse it")
    return figure(days)


def _earned(text: str, worth: float) -> Verdict | float:
    points = points_in(text, worth)
    return Verdict(text) if points is None else rounded(points, worth)


def _refusal(column: str, text: str, allowed: str) -> UserError:
    return UserError(f'{column} holds "{text[:60]}". Write {allowed}.')
