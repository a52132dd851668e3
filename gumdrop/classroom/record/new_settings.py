"""Works out the settings of a run, from the flags that it was given and those that were kept."""

import dataclasses
from collections.abc import Collection, Sequence

from gumdrop.classroom.gradebooks import canvas_column
from gumdrop.classroom.gradebooks.site_grades import PastUpload
from gumdrop.classroom.marks.columns import CLASS
from gumdrop.classroom.marks.entries import digest
from gumdrop.classroom.record.assignments import Assignment, gradebook_objection
from gumdrop.classroom.record.classbook import Classbook, book_of
from gumdrop.classroom.record.settings import Settings, read_file, where_now
from gumdrop.errors import UserError

_NO_CLASS = Assignment()


def held_by(book: Classbook) -> Assignment:
    roster = book.roster()
    has_decisions = any(roster.history_of(key).decisions for key in (CLASS, *roster.rows))
    column = book.settings().assignment or ""
    return Assignment(book.record.versions(), roster.book, column, has_decisions)


def settled(
    kept: Settings,
    given: Settings,
    forgotten: Collection[str] = (),
    held: Assignment = _NO_CLASS,
    uploads: Sequence[PastUpload] = (),
) -> Settings:
    if _has_an_outdated_gradebook(given, kept, uploads):
        given = dataclasses.replace(given, gradebook=kept.gradebook)
    settings = kept.changed_by(given, forgotten)
    if not settings.full_rubric.out_of:
        raise UserError("--points must leave some points.")
    if given.assignment and not settings.gradebook:
        raise UserError("--assignment names a column of the --gradebook.")
    book = book_of(settings, [version.entry.student for version in held.versions])
    if book is None:
        return settings
    if given.gradebook and kept.gradebook == given.gradebook and book.site == "moodle":
        # Moodle is told its time, and a copy has a later one.
        assert kept.gradebook
        file = dataclasses.replace(given.gradebook, modified=kept.gradebook.modified)
        settings = dataclasses.replace(settings, gradebook=file)
    elif given.gradebook:
        is_column_open = given.assignment or "assignment" in forgotten
        held = dataclasses.replace(held, column="") if is_column_open else held
        if objection := gradebook_objection(held, book, ""):
            raise UserError(f"{objection} Download it again, from this class's assignment.")
    if book.site != "canvas":
        return dataclasses.replace(settings, assignment=None)
    ours = {(each.assignment, *grade) for each in uploads for grade in each.sent.items()}
    chosen = canvas_column.chosen(book, settings.assignment or "", ours)
    return dataclasses.replace(settings, assignment=chosen.assignment)


def _has_an_outdated_gradebook(
    given: Settings, kept: Settings, uploads: Sequence[PastUpload]
) -> bool:
    """The first command may be run again after a fresh gradebook came under another name."""
    if not (given.gradebook and kept.gradebook):
        return False
    was_used = digest(given.gradebook.content) in {each.gradebook for each in uploads}
    return was_used and given.gradebook.modified < kept.gradebook.modified


def with_a_fresh_gradebook(book: Classbook) -> tuple[Settings, list[str]]:
    """Take up a gradebook that was saved over the kept one. Return also why one is not."""
    kept = book.settings()
    if not (kept.gradebook and where_now(kept.gradebook).is_file()):
        return kept, []
    try:
        fresh = dataclasses.replace(read_file(where_now(kept.gradebook)), name=kept.gradebook.name)
        if fresh == kept.gradebook and fresh.modified <= kept.gradebook.modified:
            return kept, []
        given = Settings(gradebook=fresh)
        return settled(kept, given, (), held_by(book), book.record.uploads()), []
    except (UserError, OSError) as error:
        return kept, [f"{kept.gradebook} has changed, but the earlier one is used. {error}"]
