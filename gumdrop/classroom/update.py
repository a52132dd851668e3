"""Brings a class's record up to date with what one run was given: all of it, or none of it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from gumdrop.classroom.folder import Folder
from gumdrop.classroom.gradebooks.roster import Roster
from gumdrop.classroom.marks.class_decisions import YES, overruled_by
from gumdrop.classroom.marks.columns import OWN_MISTAKE, subject_of
from gumdrop.classroom.record.arrivals import Arrivals
from gumdrop.classroom.record.merging import Merge, OtherFolder
from gumdrop.classroom.record.new_settings import held_by, settled, with_a_fresh_gradebook
from gumdrop.classroom.record.released import ReleasedFolder
from gumdrop.classroom.record.results import Results
from gumdrop.classroom.record.settings import NAMES, Settings
from gumdrop.classroom.record.sheet.view import SheetView
from gumdrop.classroom.record.versions import Files, Version
from gumdrop.classroom.reports.changed_grades import changed_grades
from gumdrop.classroom.reports.decision_words import called, whose
from gumdrop.errors import UserError


@dataclass(frozen=True)
class Given:
    submissions: Sequence[tuple[Version, Files]] = ()
    settings: Settings = field(default_factory=Settings)
    forgotten: Collection[str] = ()
    undo: Sequence[int] = ()
    play_all: bool = False
    others: Sequence[OtherFolder] = ()  # to merge


@dataclass
class Update:
    """What there is to say about it."""

    keys: Collection[str] = ()  # of the students given
    said: list[str] = field(default_factory=list)
    lists: dict[str, list[str]] = field(default_factory=dict)  # by heading


def update(folder: Folder, given: Given) -> Update:
    book = folder.book
    # Playing takes long, and must not keep a review from saving. So first find what to play.
    with book.rehearsal():
        _apply(folder, given)
        settings, due = book.settings(), _playable(folder)
    with settings.library_folder() as library:
        rules = settings.full_rubric.rules
        results = Results(library, settings.seconds, rules, folder.path, given.play_all)
        results.outcomes_of([version.submission(files) for version, files in due])

        with book.transaction():
            before, done = _apply(folder, given)
            if not book.settings().plays_like(settings):
                raise UserError("Another run has just changed the settings. Run this again.")
            for version, files in _playable(folder):
                played = version.with_result(files, *results.outcome_of(version.submission(files)))
                if played != version:
                    book.record.update_version(played)
            done.lists.update(changed_grades(before, book.roster()))
            others = sum(mark.key not in done.keys for mark in book.roster().marks)
    if done.keys and others:
        done.said.append(f"The files also keep {others} from earlier runs.")
    if results.reused:
        unchanged = f"{results.reused} of {len(due)}"
        done.said.append(f"Unchanged, and so not played again: {unchanged}. See --play-all.")
    return done


def _apply(folder: Folder, given: Given) -> tuple[Roster, Update]:
    """Do all but the playing. Return also the marks as they were, with the sheet's edits."""
    book, record, done = folder.book, folder.book.record, Update()
    if record.kept("settings", Settings) is None:
        released = ReleasedFolder(folder.path)
        first = released.settings(given.settings, given.forgotten)
        if given.others and not released.versions:
            first = given.others[0].settings
        record.keep_settings(first)
        released.put_in(record, first.full_rubric)
    sheet = SheetView(book)
    sheet.take_edits()
    if sheet.stray_text:
        done.lists["Typed in the grader's columns of marks.csv, and not kept"] = sheet.stray_text
    before, kept = book.roster(), book.settings()

    fresh, _ = with_a_fresh_gradebook(book)  # write_files gives its warnings
    settings = settled(fresh, given.settings, given.forgotten, held_by(book), record.uploads())
    if given.others and not given.settings.part:  # whoever merges has the whole class
        settings = settings.changed_by(Settings(), forgotten=["part"])
    record.keep_settings(settings)  # the roster is read afresh after this, so before stays as it is
    if before.rows:
        done.said += _on_settings(kept, settings, given.settings)
    book.decide(overruled_by(settings.full_rubric, kept.full_rubric, before.common), "the rubric")
    for step in given.undo:
        book.undo(step, "--undo")

    arrivals = Arrivals(book, given.submissions)
    done.keys, rows = arrivals.keys, book.roster().rows
    for heading, keys in [
        ("A new file has come", arrivals.resubmitted),
        ("An earlier file was given, and the later one still counts", arrivals.passed_over),
    ]:
        if keys:
            done.lists[heading] = [rows[key].name for key in keys]
    for other in given.others:
        _merge(folder, other, done)
    if not settings.plays_like(kept):
        _refuse_if_files_are_missing(folder)
    return before, done


def _merge(folder: Folder, other: OtherFolder, done: Update) -> None:
    merge, settings = Merge(folder.book, other), folder.book.settings()
    steps = len({each.step for each in merge.added})
    markers = ", ".join(dict.fromkeys(each.marker for each in merge.added))
    news = f"{steps} step{'' if steps == 1 else 's'} by {markers}" if steps else "no new decision"
    done.said.append(f"Merged {other.path}: {news}.")
    for name in "rubric", "points":
        if getattr(other.settings, name) not in (None, getattr(settings, name)):
            done.said.append(f"{other.path} has another --{name}. It is this folder's that counts.")
    for each in merge.added:
        if each.column.startswith(OWN_MISTAKE) and each.text == YES:
            heading = "Mistakes that other markers added, so see that no two mean the same"
            done.lists.setdefault(heading, []).append(f"{subject_of(each.column)} ({each.marker})")
    for clash in merge.clashes:
        cell = f"{whose(clash, folder.book.roster())}: {called(clash.column).rstrip(':')}"
        done.lists.setdefault("The markers disagree, so choose with --review", []).append(cell)


def _playable(folder: Folder) -> list[tuple[Version, Files]]:
    record = folder.book.record
    return [(each, files) for each in record.versions() if (files := record.files_of(each.id))]


def _refuse_if_files_are_missing(folder: Folder) -> None:
    rows = folder.book.roster().rows
    for version in folder.book.record.versions():
        mark = rows[version.entry.key]
        if version.id == mark.version and version.entry.fingerprint and not version.has_files:
            raise UserError(
                f"With these settings every game must be played again, and an earlier release did "
                f"not keep the files of {mark.name}. Give the whole download with them."
            )


def _on_settings(kept: Settings, now: Settings, given: Settings) -> list[str]:
    changed = [name for name in NAMES if getattr(kept, name) != getattr(now, name)]
    said = []
    for name in changed:
        if kept.flag(name) == now.flag(name):
            said.append(f"{now.flag(name)} has changed since the last run.")
        else:
            said.append(f"Now {now.flag(name)}. The last run had {kept.flag(name)}.")
    left_out = [name for name in now.names_set() if name not in (*given.names_set(), *changed)]
    if left_out:
        said.append(f"Kept from the last run: {' '.join(map(now.flag, left_out))}.")
    if given.gradebook and given.gradebook != now.gradebook:
        said.append(f"{given.gradebook} is an earlier gradebook, so {now.gradebook} is still used.")
    for name in now.changed_on_disk():
        said.append(f"The {name} is used as it was then. For today's, give {now.flag(name)} again.")
    return said
