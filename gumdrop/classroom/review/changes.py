"""What each control of a student's page decides."""

import dataclasses
from collections.abc import Callable, Iterable, Mapping, Sequence

from gumdrop.classroom.gradebooks.gradebook import Person
from gumdrop.classroom.gradebooks.matches import NOBODY, turns_offers_down
from gumdrop.classroom.gradebooks.roster import Roster
from gumdrop.classroom.gradebooks.site_grades import KEEP_THEIRS, SEND_OURS
from gumdrop.classroom.marks.columns import (
    ADJUSTMENT,
    CHOSEN_FOR,
    COMMENT,
    DAYS_LATE,
    FILE,
    LEFT_OUT,
    LINE,
    SHARED_WITH,
    SITE_GRADE,
    editable,
)
from gumdrop.classroom.marks.decisions import Decision, History
from gumdrop.classroom.marks.edits import looks_like_a_slip, worth_of
from gumdrop.classroom.marks.entries import by_hand, key_of
from gumdrop.classroom.marks.line_comments import quote_for
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.marks.prices import one_line
from gumdrop.classroom.marks.rubric import Rubric
from gumdrop.classroom.record.classbook import Classbook
from gumdrop.classroom.record.versions import Version
from gumdrop.classroom.reports import questions
from gumdrop.classroom.reports.decision_words import called
from gumdrop.errors import UserError
from gumdrop.marking.model.results import Verdict

SOURCE = "the review"
CHANGED = "That has changed since this page was loaded. Reload it, and look again."


def mark_with(key: str, roster: Roster) -> Mark:
    if key not in roster.rows:
        raise UserError("That student is not in this class.")
    return roster.rows[key]


def own_row(person: Person, roster: Roster) -> Mark | None:
    """Return the row for what is decided for one partner alone, if there is one yet."""
    return roster.own_part_of(person) or roster.rows.get(_own_key(person))


def keep(book: Classbook, decisions: Sequence[Decision], form: Mapping[str, str]) -> list[Decision]:
    """A comment is saved as it is typed, and all of that is one step."""
    step, roster = int(form.get("continues") or 0), book.roster()
    is_undone = any(step in roster.history_of(each.key).undone_by for each in decisions)
    from_the_page = [dataclasses.replace(each, page=form["page"]) for each in decisions]
    return book.decide(from_the_page, SOURCE, 0 if is_undone else step)


def is_a_clash(decision: Decision, history: History, form: Mapping[str, str]) -> bool:
    column = decision.column
    unseen = history.since(column, int(form["was"]))
    is_another = decision.text != history.text(column) or column in history.questions
    return is_another and any(each.page != form["page"] for each in unseen)


def refuse_if_stale(form: Mapping[str, str], rubric: Rubric) -> None:
    if float(form["worth"]) != worth_of(form["column"], rubric):
        raise UserError("The points have been changed since this page was loaded. Reload it.")


class PageRequest:
    """One request from a page. The form says what the page showed, as well as what was done."""

    def __init__(self, book: Classbook, key: str, form: Mapping[str, str]) -> None:
        self._book, self._form = book, form
        self._roster = book.roster()
        self._mark = mark_with(key, self._roster)
        self._version = int(form["version"])

    def make(self, action: str) -> list[Decision]:
        """Return the decisions as they are kept."""
        actions: dict[str, Callable[[], Sequence[Decision]]] = {
            "cell": self._cell,
            "own-lines": self._pass_own_lines,
            "line": self._comment_on_a_line,
            "share": self._share,
            "unshare": self._unshare,
            "decline": self._decline_offers,
            "keep": self._keep_old_marks,
            "drop": self._drop_old_marks,
            "drop-one": self._drop_one_old_mark,
            "split": self._split_off_the_old_file,
            "answer": self._answer_a_clash,
            "file": self._use_a_file,
            "choose": self._choose_among_submissions,
            "site": self._answer_for_the_site,
        }
        if action not in actions:
            raise UserError(f"There is no such action as {action}.")
        if action not in ("cell", "line") and self._version != self._mark.version:
            raise UserError(CHANGED)
        return keep(self._book, actions[action](), self._form)

    # Marks

    def _cell(self) -> list[Decision]:
        column, rubric = self._form["column"], self._mark.rubric
        person = self._person() if self._form.get("person") else None
        if column not in (
            [ADJUSTMENT, COMMENT, DAYS_LATE] if person else [*editable(rubric), LEFT_OUT]
        ):
            raise UserError(f"There is no column called {column} to edit.")
        refuse_if_stale(self._form, rubric)
        row = self._own_row(person) if person else self._mark
        decision = dataclasses.replace(
            row.decision(column, self._form["text"]), version=self._version
        )
        is_a_slip = looks_like_a_slip(column, decision.text, rubric.out_of)
        is_in_doubt = is_a_slip or self._mark.canvas_may_repeat(decision)
        is_question = is_in_doubt or is_a_clash(decision, row.history, self._form)
        return [dataclasses.replace(decision, is_question=is_question)]

    def _own_row(self, person: Person) -> Mark:
        if not own_row(person, self._roster):
            self._book.record.add_version(
                Version(by_hand(_own_key(person), person.name, person.id))
            )
        row = own_row(person, self._book.roster())
        assert row
        return row

    def _pass_own_lines(self) -> list[Decision]:
        """The game's eight need a look, and extra credit must be earned."""
        mark = self._mark
        allowed = set(mark.rubric.own_lines) - mark.rubric.extra_credit - mark.columns_in_question
        lines = [line for line in mark.unsure if line in allowed]
        return [mark.decision(line, Verdict.PASSED.value) for line in lines]

    def _comment_on_a_line(self) -> list[Decision]:
        column, mark = self._form["column"], self._mark
        files = [code for entry in mark.versions.values() for code in entry.code.values()]
        quote = quote_for(column, files)
        if quote is None and column.startswith(LINE) and column in mark.history.standing:
            quote = mark.history.standing[column].condition
        if quote is None:
            raise UserError(CHANGED)
        decision = Decision(mark.key, column, one_line(self._form["text"]), self._version, 0, quote)
        is_question = is_a_clash(decision, mark.history, self._form)
        return [dataclasses.replace(decision, is_question=is_question)]

    # Partners

    def _share(self) -> list[Decision]:
        text = self._form["text"].strip()
        person = self._roster.directory.typed_as(text) if self._roster.directory else None
        if person is None:
            raise UserError(f'"{text}" does not pick out one student. Choose from the list.')
        match = self._roster.match(self._mark)
        if person in match.people:
            raise UserError(f"{person.name} has this grade already.")
        return self._shared_with([*match.partners, person], turns_offers_down(self._mark))

    def _unshare(self) -> list[Decision]:
        partners = self._roster.match(self._mark).partners
        left = [person for person in partners if person != self._person()]
        return self._shared_with(left, not left or turns_offers_down(self._mark))

    def _decline_offers(self) -> list[Decision]:
        return self._shared_with(self._roster.match(self._mark).partners, nobody_else=True)

    def _shared_with(self, partners: Sequence[Person], nobody_else: bool) -> list[Decision]:
        self._refuse_if_in_a_clash([SHARED_WITH])
        labels = [person.label for person in partners]
        return [
            self._mark.decision(
                SHARED_WITH, " + ".join([*labels, NOBODY] if nobody_else else labels)
            )
        ]

    # Answers

    def _keep_old_marks(self) -> list[Decision]:
        return self._roster.carried_over(self._mark)

    def _drop_old_marks(self) -> list[Decision]:
        return [dataclasses.replace(each, text="") for each in self._keep_old_marks()]

    def _drop_one_old_mark(self) -> list[Decision]:
        return [each for each in self._drop_old_marks() if each.id == int(self._form["decision"])]

    def _split_off_the_old_file(self) -> list[Decision]:
        """Everyone with no group shares one submission, so a new file need not replace the last."""
        mark, record = self._mark, self._book.record
        owners = mark.history.standing.get(SHARED_WITH)
        if owners is None or owners not in mark.outdated or owners.version not in mark.versions:
            raise UserError("The old file is not in the record. Add a row for it in marks.csv.")
        self._refuse_if_in_a_clash(each.column for each in mark.outdated)
        key = key_of(mark.key, str(owners.id))
        if key not in self._roster.rows:
            old = next(each for each in record.versions() if each.id == owners.version)
            entry = dataclasses.replace(old.entry, key=key)
            record.add_version(dataclasses.replace(old, entry=entry), record.files_of(old.id))
        version = self._row(key).version
        moved = [dataclasses.replace(each, key=key, version=version) for each in mark.outdated]
        return [*self._drop_old_marks(), *moved]

    def _answer_a_clash(self) -> list[Decision]:
        for clash in questions.clashes(self._mark, self._roster):
            if clash.choices[-1].id == int(self._form["clash"]):
                chosen = clash.choices[int(self._form["choice"])]
                return [dataclasses.replace(chosen, is_question=False)]
        raise UserError(CHANGED)

    def _use_a_file(self) -> list[Decision]:
        if int(self._form["file"]) not in self._mark.versions:
            raise UserError(CHANGED)
        return [self._mark.decision(FILE, self._form["file"])]

    def _choose_among_submissions(self) -> list[Decision]:
        person = self._person()
        return [self._mark.decision(CHOSEN_FOR + person.id, "yes", self._form["condition"])]

    def _answer_for_the_site(self) -> list[Decision]:
        answer = SEND_OURS if self._form["answer"] == SEND_OURS else KEEP_THEIRS
        return [
            self._mark.decision(SITE_GRADE + self._person().id, answer, self._form["condition"])
        ]

    def _refuse_if_in_a_clash(self, columns: Iterable[str]) -> None:
        for column in columns:
            if column in self._mark.history.questions:
                raise UserError(f"First choose between the two edits of {called(column)}.")

    def _person(self) -> Person:
        for person in self._roster.match(self._mark).people:
            if person.id == self._form["person"]:
                return person
        raise UserError(CHANGED)

    def _row(self, key: str) -> Mark:
        return self._book.roster().rows[key]


def _own_key(person: Person) -> str:
    return key_of("own part", person.id)
