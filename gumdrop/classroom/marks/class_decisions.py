"""What people have decided for the whole class. It goes over what the rubric's file says."""

import dataclasses

from gumdrop.classroom.marks.columns import (
    CANVAS_DEDUCTS,
    CLASS,
    OWN_MISTAKE,
    PRICE,
    SHARED_COMMENT,
    subject_of,
)
from gumdrop.classroom.marks.decisions import Decision, History
from gumdrop.classroom.marks.edits import text_under, worth_of
from gumdrop.classroom.marks.rubric import Rubric

YES, NO = "yes", "no"


def rubric_after(history: History, rubric: Rubric) -> Rubric:
    prices = dict(rubric.prices)
    for column in dict.fromkeys([*history.standing, *history.questions]):
        if not column.startswith((OWN_MISTAKE, PRICE, SHARED_COMMENT)):
            continue
        name = subject_of(column)
        price = prices.get(name) or rubric.price_of(name)
        if column in history.questions:
            price = dataclasses.replace(price, is_in_question=True)
        if decision := history.standing.get(column):
            if column.startswith(PRICE):
                price = dataclasses.replace(price, cost=text_under(decision, rubric))
            elif column.startswith(SHARED_COMMENT):
                price = dataclasses.replace(price, comment=decision.text)
        prices[name] = price
    kept = {name: each for name, each in prices.items() if not _is_removed(name, history)}

    late, answer = rubric.late, history.text(CANVAS_DEDUCTS)
    if late and CANVAS_DEDUCTS in history.questions:
        late = dataclasses.replace(late, canvas_deducts=None)
    elif late and answer:
        late = dataclasses.replace(late, canvas_deducts=answer == YES)
    return dataclasses.replace(rubric, prices=kept, late=late)


def _is_removed(name: str, history: History) -> bool:
    column = OWN_MISTAKE + name
    return history.text(column) == NO and column not in history.questions


def overruled_by(new: Rubric, old: Rubric, history: History) -> list[Decision]:
    """Return what a rubric that has changed decides, as it is the later word."""
    was = _stated_in(old)
    return [
        Decision(CLASS, column, text, worth=worth_of(column, new))
        for column, text in _stated_in(new).items()
        if text and text != was.get(column)
        if column in history.standing and text != text_under(history.standing[column], new)
    ]


def _stated_in(rubric: Rubric) -> dict[str, str]:
    stated = {}
    for name, price in rubric.prices.items():
        stated[OWN_MISTAKE + name] = YES
        stated[PRICE + name], stated[SHARED_COMMENT + name] = price.cost, price.comment
    if rubric.late and rubric.late.canvas_deducts is not None:
        stated[CANVAS_DEDUCTS] = YES if rubric.late.canvas_deducts else NO
    return stated
