"""What the controls for mistakes, lateness and zeros decide. Any screen may have them."""

import dataclasses
from collections.abc import Mapping

from gumdrop.classroom.gradebooks.site_grades import cell_of
from gumdrop.classroom.marks.class_decisions import NO, YES
from gumdrop.classroom.marks.columns import (
    CANVAS_DEDUCTS,
    CLASS,
    NOT_MADE,
    OWN_MISTAKE,
    PRICE,
    SHARED_COMMENT,
    ZERO,
    column_for_making,
)
from gumdrop.classroom.marks.decisions import Decision
from gumdrop.classroom.marks.edits import worth_of
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.marks.prices import one_line, tidied_cost
from gumdrop.classroom.record.classbook import Classbook
from gumdrop.classroom.reports.groups import groups_in
from gumdrop.classroom.review.changes import CHANGED, is_a_clash, keep, mark_with, refuse_if_stale
from gumdrop.errors import UserError
from gumdrop.marking.model.results import Verdict


class ClassRequest:
    """One request from a page, which may be one student's."""

    def __init__(self, book: Classbook, key: str, form: Mapping[str, str]) -> None:
        self._book, self._form = book, form
        self._roster = book.roster()
        self._rubric = self._roster.rubric
        self._key = form.get("student", key)
        self.new_mistake = ""
        self.actions = {
            "shared": self._price_or_comment,
            "shared-answer": self._answer_a_clash,
            "give": self._give,
            "take-out": self._take_out,
            "add-student": self._add_a_student,
            "add-mistake": self._add_a_mistake,
            "remove-mistake": self._remove_a_mistake,
            "canvas": self._answer_for_canvas,
            "zero": self._give_zeros,
        }

    def make(self, action: str) -> list[Decision]:
        return keep(self._book, self.actions[action](), self._form)

    def _for_the_class(self, column: str, text: str) -> Decision:
        """Its version tells from whose page it was made, for Ctrl+Z there."""
        version, worth = int(self._form["version"]), worth_of(column, self._rubric)
        return Decision(CLASS, column, text, version, worth)

    # A mistake's price and comment

    def _price_or_comment(self) -> list[Decision]:
        column, text = self._form["column"], self._form["text"]
        if not column.startswith((PRICE, SHARED_COMMENT)):
            raise UserError(f"There is no column called {column} to edit.")
        refuse_if_stale(self._form, self._rubric)
        is_a_price = column.startswith(PRICE)
        text = tidied_cost(text, worth_of(column, self._rubric)) if is_a_price else one_line(text)
        decision = self._for_the_class(column, text)
        is_question = is_a_clash(decision, self._roster.common, self._form)
        return [dataclasses.replace(decision, is_question=is_question)]

    def _answer_a_clash(self) -> list[Decision]:
        history, column = self._roster.common, self._form["column"]
        if column not in history.questions or history.latest(column) != int(self._form["clash"]):
            raise UserError(CHANGED)
        chosen = history.choices(column)[int(self._form["choice"])]
        return [dataclasses.replace(chosen, is_question=False)]

    # Who made it

    def _student(self) -> Mark:
        mark = mark_with(self._key, self._roster)
        if mark.version != int(self._form["version"]):
            raise UserError(CHANGED)
        return mark

    def _give(self) -> list[Decision]:
        return self._giving(self._form["mistake"], self._student())

    def _take_out(self) -> list[Decision]:
        return self._taking_out(self._form["mistake"], self._student())

    def _giving(self, mistake: str, mark: Mark) -> list[Decision]:
        line, column = self._rubric.line_of(mistake), self._column_for(mistake, mark)
        decisions = [mark.decision(column, mistake)]
        if line in mark.edits.decided and mark.verdict(line) is not Verdict.FAILED:
            decisions.append(mark.decision(line, ""))
        return decisions

    def _taking_out(self, mistake: str, mark: Mark) -> list[Decision]:
        line, column = self._rubric.line_of(mistake), self._column_for(mistake, mark)
        is_the_graders = line and mark.mistake_found(line) == mistake
        return [mark.decision(column, NOT_MADE if is_the_graders else "")]

    def _column_for(self, mistake: str, mark: Mark) -> str:
        column = column_for_making(mistake, self._rubric)
        if not mark.columns_in_question.isdisjoint([column, self._rubric.line_of(mistake)]):
            raise UserError(f"First answer the question on the page of {mark.name}.")
        return column

    def _add_a_student(self) -> list[Decision]:
        typed, roster = one_line(self._form["text"]).casefold(), self._roster
        labels = {mark.key: roster.label_of(mark).casefold() for mark in roster.marks}
        keys = [key for key, label in labels.items() if label == typed]
        keys = keys or [key for key, label in labels.items() if typed in label]
        if len(keys) != 1:
            raise UserError(
                f'"{self._form["text"]}" does not pick out one student. Choose from the list.'
            )
        return self._giving(self._form["mistake"], roster.rows[keys[0]])

    # The instructor's own mistakes

    def _add_a_mistake(self) -> list[Decision]:
        """On a student's page it is given to them too, and may be one that the class has."""
        name = self._rubric.tidied_name(self._form["text"])
        known = {each.casefold(): each for each in groups_in(self._roster)}
        self.new_mistake = known.get(name.casefold(), name)
        added = [] if name.casefold() in known else [self._for_the_class(OWN_MISTAKE + name, YES)]
        return [*added, *(self._giving(self.new_mistake, self._student()) if self._key else ())]

    def _remove_a_mistake(self) -> list[Decision]:
        name = self._form["mistake"]
        decisions = [self._for_the_class(OWN_MISTAKE + name, NO)]
        for mark in self._roster.rows.values():
            if name in mark.edits.made.values():
                decisions += self._taking_out(name, mark)
        return decisions

    # Late and missing work

    def _answer_for_canvas(self) -> list[Decision]:
        return [self._for_the_class(CANVAS_DEDUCTS, YES if self._form["text"] == YES else NO)]

    def _give_zeros(self) -> list[Decision]:
        """The form names those whom the page showed, so nobody else can get one."""
        absent = {person.id: person for person in self._roster.absent()}
        wanted, text = self._form["people"].split(), YES if self._form["text"] else ""
        if any(each not in absent or (text and cell_of(absent[each])) for each in wanted):
            raise UserError(CHANGED)
        return [self._for_the_class(ZERO + each, text) for each in wanted]
