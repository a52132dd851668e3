"""Adds another marker's folder to this one. Theirs is only read, and merging twice adds nothing."""

import dataclasses
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from gumdrop.classroom.marks.columns import (
    CHOSEN_FOR,
    CLASS,
    FILE,
    MADE,
    OWN_MISTAKE,
    PRICE,
    SHARED_COMMENT,
    SHARED_WITH,
    UNDO,
)
from gumdrop.classroom.marks.decisions import Decision, History
from gumdrop.classroom.marks.entries import digest
from gumdrop.classroom.record.assignments import Assignment
from gumdrop.classroom.record.classbook import Classbook
from gumdrop.classroom.record.new_settings import held_by
from gumdrop.classroom.record.renames import KnownStudents
from gumdrop.classroom.record.settings import Settings
from gumdrop.classroom.record.sheet.marks_file import MARKS
from gumdrop.classroom.record.sheet.view import SheetView
from gumdrop.classroom.record.store import RECORD
from gumdrop.classroom.record.versions import Files, Version
from gumdrop.errors import UserError


@dataclass(frozen=True)
class OtherFolder:
    path: Path
    settings: Settings
    assignment: Assignment
    versions: Sequence[tuple[Version, Files | None]]
    decisions: Sequence[Decision]


def read_folder(path: Path) -> OtherFolder:
    """Work on a copy, since to take the edits in its sheet is to write."""
    if not (path / RECORD).is_file():
        raise UserError(f"{path} has no {RECORD}. Give a marker's whole folder, unzipped.")
    with tempfile.TemporaryDirectory(prefix="gumdrop-", ignore_cleanup_errors=True) as copy:
        for file in *path.glob(f"{RECORD}*"), *path.glob(MARKS):
            shutil.copyfile(file, Path(copy, file.name))
        book = Classbook(Path(copy), marker="")
        try:
            with book.transaction():
                book.marker = book.settings().marker or f"the marker of {path.resolve().name}"
                SheetView(book).take_edits()
                record = book.record
                versions = [(each, record.files_of(each.id)) for each in record.versions()]
                decisions = record.decisions()
                return OtherFolder(path, book.settings(), held_by(book), versions, decisions)
        except UserError as error:
            raise UserError(str(error).replace(copy, str(path))) from None


class Merge:
    """A cell that only one side has changed since they parted takes that change.

    Where both have, and differently, a person chooses.
    """

    def __init__(self, book: Classbook, other: OtherFolder) -> None:
        self._record, self._other = book.record, other
        self._book = book
        self._keys = {CLASS: CLASS}  # ours, by theirs
        self._versions = {0: 0}  # the same
        self._ours = self._record.decisions()
        self._our_mistakes = {name.casefold(): name for name in book.roster().rubric.prices}
        self._our_first_files = _first_files(self._record.versions())
        self._add_versions()

        self.added: list[Decision] = []
        self._theirs = self._add_decisions()
        self.clashes: list[Decision] = []
        self._reconcile()

    def _add_versions(self) -> None:
        held, ours = self._record.versions(), defaultdict(list)
        known = KnownStudents(held)
        for version in held:
            ours[version.entry.key].append(version)
        for version, files in self._other.versions:
            their_key = version.entry.key
            key = self._keys.setdefault(their_key, known.key_of(version) or their_key)
            same = next((each for each in ours[key] if _are_the_same(each, version)), None)
            if same:
                self._versions[version.id] = same.id
            else:
                new = dataclasses.replace(
                    version, entry=dataclasses.replace(version.entry, key=key)
                )
                self._versions[version.id] = self._record.add_version(new, files)

    def _add_decisions(self) -> list[Decision]:
        """Return all of theirs, as they are kept here."""
        known = {_identity(each): each for each in self._ours}
        steps: dict[int, int] = {}  # ours, by theirs
        kept = []
        for theirs in self._other.decisions:
            ours = known.get(_identity(theirs))
            if ours is None:
                translated = self._translated(theirs, steps)
                ours = self._record.add_decision(translated, steps.get(theirs.step, 0))
                self.added.append(ours)
            steps[theirs.step] = ours.step
            kept.append(ours)
        return kept

    def _translated(self, decision: Decision, steps: dict[int, int]) -> Decision:
        """Each record has its own numbers for files and for steps."""
        text, condition, versions = decision.text, decision.condition, self._versions
        column = decision.column
        if column.startswith((MADE, OWN_MISTAKE, PRICE, SHARED_COMMENT)):
            kind, colon, subject = column.partition(":")
            column = kind + colon + self._spelt_as_ours(subject)
            text = self._spelt_as_ours(text) if column.startswith(MADE) else text
        if decision.column == UNDO:
            text = str(steps[int(text)])
        elif decision.column == FILE and text:
            text = str(versions[int(text)])
        elif decision.column == SHARED_WITH and condition:
            condition = str(max(ours for n, ours in versions.items() if n <= int(condition)))
        elif decision.column.startswith(CHOSEN_FOR):
            rivals = sorted(versions.get(int(each), 0) for each in condition.split())
            condition = " ".join(map(str, rivals))
        whence = "" if decision.origin else f" of {self._other.path.resolve().name}"
        return dataclasses.replace(
            decision,
            key=self._keys[decision.key],
            column=column,
            text=text,
            version=versions.get(decision.version, 0),
            condition=condition,
            source=decision.source + whence,
            origin=_identity(decision),
        )

    def _spelt_as_ours(self, mistake: str) -> str:
        return self._our_mistakes.get(mistake.casefold(), mistake)

    def _reconcile(self) -> None:
        their_ids = {each.id for each in self._theirs}
        both = _histories(each for each in self._ours if each.id in their_ids)
        ours, theirs = _histories(self._ours), _histories(self._theirs)
        now = _histories(self._record.decisions())
        for key in dict.fromkeys(each.key for each in self.added):
            for column in dict.fromkeys(each.column for each in now[key].decisions):
                if column != UNDO:
                    sides = (_cell(each[key], key, column) for each in (both, ours, theirs, now))
                    self._settle(*sides)
        self._ask_about_files(now)

    def _settle(self, base: "_Cell", ours: "_Cell", theirs: "_Cell", now: "_Cell") -> None:
        if _meaning(theirs) in (_meaning(base), _meaning(ours)):
            wanted = ours
        elif _meaning(ours) == _meaning(base):
            wanted = theirs
        else:
            wanted = _without_repeats([*ours, *theirs])
            if len(wanted) > 1:
                self.clashes.append(wanted[0])
        if _meaning(wanted) != _meaning(now):
            in_force, *others = wanted
            self._restate(in_force, is_question=False)
            for each in others:
                self._restate(each, is_question=True)

    def _restate(self, decision: Decision, *, is_question: bool) -> None:
        """It keeps its marker and its time, since the merge has decided nothing."""
        again = dataclasses.replace(decision, is_question=is_question, origin="", page="")
        if decision.id:
            self._record.add_decision(again)
        else:
            self._book.decide([again], "--merge")

    def _ask_about_files(self, histories: dict[str, History]) -> None:
        """Folders that began with different downloads have no decision on which file counts."""
        for their_key, first in _first_files(each for each, _ in self._other.versions).items():
            key, version = self._keys[their_key], self._versions[first]
            ours = self._our_first_files.get(key, version)
            if ours != version and not histories[key].latest(FILE):
                question = Decision(key, FILE, str(version), ours, is_question=True)
                self.clashes += self._book.decide([question], "--merge")


_Cell = list[Decision]  # the one in force, and then any that clash with it


def _cell(history: History, key: str, column: str) -> _Cell:
    in_force = history.standing.get(column, Decision(key, column, ""))
    return [in_force, *history.questions.get(column, [])]


def _meaning(cell: _Cell) -> list[tuple[object, ...]]:
    return [
        (each.text, each.worth, each.key == CLASS or each.version) if each.text else ()
        for each in cell
    ]


def _without_repeats(cell: _Cell) -> _Cell:
    return [each for n, each in enumerate(cell) if _meaning([each])[0] not in _meaning(cell[:n])]


def _histories(decisions: Iterable[Decision]) -> dict[str, History]:
    by_key = defaultdict(list)
    for each in decisions:
        by_key[each.key].append(each)
    return defaultdict(History, {key: History(each) for key, each in by_key.items()})


def _first_files(versions: Iterable[Version]) -> dict[str, int]:
    return {each.entry.key: each.id for each in reversed(list(versions))}


def _are_the_same(ours: Version, theirs: Version) -> bool:
    if ours.entry.is_by_hand or theirs.entry.is_by_hand:
        return ours.entry.is_by_hand == theirs.entry.is_by_hand
    return ours.is_the_same_as(theirs) or theirs.is_the_same_as(ours)


def _identity(decision: Decision) -> str:
    """An edit in a sheet gets its time and its marker only when it is read, so those may differ."""
    signs: list[object] = [decision.id, decision.key, decision.column, decision.text, decision.page]
    if decision.source != MARKS:
        signs += [decision.time, decision.marker]
    return decision.origin or digest(repr(signs))
