"""The record as marks. It reads only what has been added since it last looked."""

import contextlib
import getpass
import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from gumdrop.classroom.gradebooks import canvas_column, gradebook
from gumdrop.classroom.gradebooks.gradebook import Gradebook
from gumdrop.classroom.gradebooks.roster import Roster
from gumdrop.classroom.marks.blind import StandIns
from gumdrop.classroom.marks.class_decisions import rubric_after
from gumdrop.classroom.marks.columns import CLASS, UNDO
from gumdrop.classroom.marks.decisions import Decision, History
from gumdrop.classroom.marks.entries import Entry
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.record.settings import Settings
from gumdrop.classroom.record.store import Record
from gumdrop.classroom.record.versions import Version
from gumdrop.errors import UserError
from gumdrop.marking.intake.submission import Submission
from gumdrop.marking.safe_text import printable


class Classbook:
    def __init__(self, folder: Path, marker: str) -> None:
        self.folder, self.marker = folder, marker
        self.record = Record(folder)
        self._one_thread = threading.RLock()
        self._read: _Reading | None = None

    @contextlib.contextmanager
    def transaction(self) -> Iterator[None]:
        """The other methods are for use inside this."""
        with self._one_thread:
            try:
                with self.record.transaction():
                    yield
            except BaseException:
                self._read = None  # it may hold what was never kept
                raise

    @contextlib.contextmanager
    def rehearsal(self) -> Iterator[None]:
        """A transaction that is not kept."""
        with self.transaction():
            yield
            self.record.roll_back()
            self._read = None

    def roster(self) -> Roster:
        return self._up_to_date().roster

    def settings(self) -> Settings:
        return self._up_to_date().settings

    def submission_of(self, mark: Mark) -> Submission | None:
        files = self.record.files_of(mark.version)
        return Version(mark.versions[mark.version]).submission(files) if files else None

    def decide(self, decisions: Sequence[Decision], source: str, step: int = 0) -> list[Decision]:
        marker = self.marker or self.settings().marker or _accounts_name()
        return self.record.decide(decisions, marker, source, step)

    def undo(self, step: int, source: str) -> list[Decision]:
        """Take back all that one action decided. That is a step too, and so can be undone."""
        keys = dict.fromkeys(each.key for each in self.record.step(step))
        if not keys:
            raise UserError(f"There is no step {step}. --history lists them.")
        if any(step in self.roster().history_of(key).undone_by for key in keys):
            raise UserError(f"Step {step} has been undone already.")
        return self.decide([Decision(key, UNDO, str(step)) for key in keys], source)

    def _up_to_date(self) -> "_Reading":
        if self._read is None or self._read.edition != self.record.edition():
            self._read = _Reading(self.record)
        self._read.catch_up()
        return self._read


class _Reading:
    def __init__(self, record: Record) -> None:
        self._record = record
        self.edition = record.edition()
        self.settings = record.kept("settings", Settings) or Settings()
        self._entries: dict[str, dict[int, Entry]] = defaultdict(dict)
        self._decisions: dict[str, list[Decision]] = defaultdict(list)
        self._last_version = self._last_decision = 0
        keys = self._read_more()

        latest = [entries[max(entries)] for entries in self._entries.values()]
        self._stand_ins = StandIns(latest)
        self._book = book_of(self.settings, [entry.student for entry in latest])
        if self._book and self._book.site == "canvas" and self.settings.assignment:
            self._book = canvas_column.chosen(self._book, self.settings.assignment)
        self.roster = Roster(self.settings.full_rubric, self._book, record.uploads())
        self._put(keys)

    def catch_up(self) -> None:
        self._put(self._read_more())

    def _put(self, keys: list[str]) -> None:
        if CLASS in keys:
            keys = [*(key for key in keys if key != CLASS), *self._renew_the_rubric()]
        for key in dict.fromkeys(keys):
            self.roster.put(self._mark(key))

    def _renew_the_rubric(self) -> list[str]:
        """Return the keys of those whose marks it changes. The rest can keep the old one."""
        roster, old = self.roster, self.roster.rubric
        roster.common = History(self._decisions[CLASS])
        new = roster.rubric = rubric_after(roster.common, self.settings.full_rubric)
        return [
            key
            for key, mark in roster.rows.items()
            if new.late != old.late or any(new.price_of(e.name) != e for e in mark.mistakes)
        ]

    def _read_more(self) -> list[str]:
        """Return the keys of those whose marks it changes."""
        keys = []
        for version in self._record.versions(after=self._last_version):
            self._entries[version.entry.key][version.id] = version.entry
            self._last_version = version.id
            keys.append(version.entry.key)
        for decision in self._record.decisions(after=self._last_decision):
            self._decisions[decision.key].append(decision)
            self._last_decision = decision.id
            keys.append(decision.key)
        return list(dict.fromkeys(keys))

    def _mark(self, key: str) -> Mark:
        entries = self._entries[key]
        history, is_blind = History(self._decisions[key]), self._is_blind(entries[max(entries)])
        return Mark(dict(entries), self.roster.rubric, history, is_blind)

    def _is_blind(self, entry: Entry) -> bool:
        """Moodle's worksheet has names only once they are revealed. Canvas's always has them."""
        if self._book and self._book.site == "moodle":
            return self._book.is_blind and bool(entry.site)
        return self._stand_ins.has_one(entry)


def _accounts_name() -> str:
    with contextlib.suppress(OSError, KeyError, ImportError):  # an account may have no name
        return printable(getpass.getuser())
    return "the instructor"


def book_of(settings: Settings, names: Sequence[str]) -> Gradebook | None:
    file = settings.gradebook
    return gradebook.read(Path(file.name), file.content, names, file.modified) if file else None
