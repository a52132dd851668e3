"""What gumdrop-grade does with its flags."""

import argparse
import contextlib
from collections.abc import Collection, Sequence
from pathlib import Path

from gumdrop.classroom import folders
from gumdrop.classroom.folder import ALL_FILES, WRITTEN_TOGETHER, Folder
from gumdrop.classroom.gradebooks.directory import Directory
from gumdrop.classroom.gradebooks.gradebook import Gradebook
from gumdrop.classroom.gradebooks.roster import Roster
from gumdrop.classroom.marks.entries import entry_for
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.marks.rubric import Rubric
from gumdrop.classroom.record.assignments import Assignment, refuse_a_mixture
from gumdrop.classroom.record.classbook import Classbook, book_of
from gumdrop.classroom.record.merging import read_folder
from gumdrop.classroom.record.new_settings import settled
from gumdrop.classroom.record.results import Results
from gumdrop.classroom.record.settings import Settings
from gumdrop.classroom.record.store import RECORD
from gumdrop.classroom.record.versions import Version, unplayed
from gumdrop.classroom.reports import autograder, history, questions, saved_rubric, text
from gumdrop.classroom.summary import summary, under_headings
from gumdrop.classroom.update import Given, Update, update
from gumdrop.errors import UserError
from gumdrop.grade import flags
from gumdrop.marking import commands
from gumdrop.marking.grader import open_in_window
from gumdrop.marking.intake import finding
from gumdrop.marking.intake.submission import Submission
from gumdrop.marking.model.results import REQUIREMENTS
from gumdrop.marking.output import gradescope, outputs, terminal
from gumdrop.marking.safe_text import printable

_SUMMARY = "Your game was played, and marked on the assignment's eight requirements."
_LICENCE = "The zip carries cs1graphics under its own licence, the GNU GPL, version 3 or later."


def run(argv: Sequence[str] | None) -> int:
    options = flags.parse(argv)
    options.paths = finding.expanded(options.paths)
    work = _grade
    if options.make_autograder:
        work = _make_autograder
    elif options.make_kit:
        work = _make_kit
    elif options.open:
        work = _open
    elif options.gradescope and not options.out:
        work = _grade_without_a_folder
    return commands.exit_status(lambda: work(options))


def _grade(options: argparse.Namespace) -> bool:
    _refuse_clashes(options, options.out or folders.DEFAULT)
    if options.save_rubric and options.save_rubric.exists():
        raise UserError(f"{options.save_rubric} is there already. Give --save-rubric a new name.")
    with gradescope.always_written(options.gradescope):
        folder, done = _update_the_class(options)
        if options.gradescope:
            (mark,) = _marks_given(_roster_of(folder), done)
            _write_for_gradescope(options.gradescope, mark)
    changes = [*done.said, *under_headings(done.lists)]
    if options.review:
        from gumdrop.classroom.review.server import review  # only this needs Flask

        _say(changes)
        review(folder, done)
        changes = []
    if options.save_rubric:
        outputs.write(options.save_rubric, saved_rubric.to_bytes(_roster_of(folder).rubric))
        changes.append(f"Next term, give --rubric {options.save_rubric}.")

    said = []
    try:
        said = summary(folder, folder.write_files())
    finally:  # a file that cannot be written must not cost the results
        roster = _roster_of(folder)
        marks = _marks_given(roster, done)
        if options.history:
            _say(history.of_the_class(roster))
        else:
            _print_marks(marks, questions.held(roster))
        _say(["", *changes, *said])
    return all(mark.passed for mark in marks)


def _update_the_class(options: argparse.Namespace) -> tuple[Folder, Update]:
    settings = flags.settings_in(options)
    submissions = list(map(unplayed, _find(options)))
    assignment = _assignment([version for version, _ in submissions], settings)
    refuse_a_mixture(_whole_downloads(options, assignment.book), options.is_the_same)
    others = list(map(read_folder, options.merge))
    if others:
        assignment = others[0].assignment
    path, why = folders.folder_for(assignment, options.out, options.is_the_same, options.merge)
    if others:
        folders.refuse_strangers(others, folders.held_in(path) or assignment, options.is_the_same)
    if why:
        print(why, flush=True)
    if not path.exists():  # a wrong call must leave no folder behind
        settled(Settings(), settings)
    _refuse_clashes(options, path)
    written = [*(path / name for name in WRITTEN_TOGETHER), *filter(None, [options.save_rubric])]
    outputs.prepare(written, [path])

    if not options.history:  # which is a list, and nothing else
        commands.say_what_is_in_force()
    folder = Folder(path, options.marker or "")
    given = Given(submissions, settings, options.forget, options.undo, options.play_all, others)
    return folder, update(folder, given)


def _assignment(versions: Sequence[Version], settings: Settings) -> Assignment:
    entries = [version.entry for version in versions]
    book = book_of(settings, [entry.student for entry in entries])
    if book and (objection := Directory(book).objection_to(entries)):
        raise UserError(f"{objection} Download both again, from the same assignment.")
    return Assignment(versions, book, settings.assignment or "")


def _whole_downloads(options: argparse.Namespace, book: Gradebook | None) -> dict[Path, Assignment]:
    """Return each PATH that has several students from a site, if there is more than one PATH."""
    downloads = {}
    for path in options.paths if len(options.paths) > 1 else ():
        if path.is_dir() or path.suffix.lower() == ".zip":
            found = [each for each in finding.find_submissions(path) if each.site]
            if len(found) > 1:
                downloads[path] = Assignment([unplayed(each)[0] for each in found], book)
    return downloads


def _roster_of(folder: Folder) -> Roster:
    with folder.book.transaction():
        return folder.book.roster()


def _marks_given(roster: Roster, done: Update) -> list[Mark]:
    given = [mark for mark in roster.marks if mark.key in done.keys] or roster.marks
    return sorted(given, key=lambda mark: (mark.entry.student.casefold(), mark.student_id))


def _grade_without_a_folder(options: argparse.Namespace) -> bool:
    _refuse_clashes(options, None)
    with gradescope.always_written(options.gradescope):
        settings = settled(Settings(), flags.settings_in(options))
        rubric, (submission,) = settings.full_rubric, _find(options)
        commands.say_what_is_in_force()
        results = Results(options.library, settings.seconds, rubric.rules, None, play_all=True)
        (result,) = results.outcomes_of([submission])
        mark = Mark({0: entry_for(submission, *result)}, rubric)
        _write_for_gradescope(options.gradescope, mark)
    _print_marks([mark])
    return mark.passed


def _write_for_gradescope(path: Path, mark: Mark) -> None:
    _refuse_a_late_policy(mark.rubric)
    gradescope.write(path, _SUMMARY, text.for_gradescope(mark), mark.rubric.timing)


def _refuse_a_late_policy(rubric: Rubric) -> None:
    """An autograder cannot ask a person, and is not sure to be told of an extension."""
    if rubric.late:
        raise UserError(
            f"{rubric.file} has a late policy, which cannot be applied on Gradescope. "
            "Give a copy without [late], and take points off for lateness there."
        )


def _print_marks(marks: Sequence[Mark], held: Collection[str] = ()) -> None:
    paint = terminal.painter()
    print(text.table(marks, held, paint) if len(marks) > 1 else text.details(marks[0], paint))


def _say(lines: Sequence[str]) -> None:
    if any(lines):
        print(*map(printable, lines), sep="\n", flush=True)


def _refuse_clashes(options: argparse.Namespace, out: Path | None) -> None:
    files = [out / name for name in ALL_FILES] if out else []
    files += filter(None, [options.gradescope, options.save_rubric])
    inputs = [*options.paths, *filter(None, [options.gradebook, options.rubric])]
    outputs.refuse_clashes(files, [out] if out else [], inputs)


def _find(options: argparse.Namespace) -> list[Submission]:
    out = options.out or folders.DEFAULT
    others = [out, options.gradescope, options.library, options.gradebook, options.rubric]
    leave_out = {path.resolve() for path in others if path}
    if options.gradescope:
        return [finding.find_one(options.paths, (), leave_out)]
    return finding.find_class(options.paths, (), leave_out, from_every_download=not options.open)


def _open(options: argparse.Namespace) -> bool:
    found, settings = _find(options), flags.settings_in(options)
    with contextlib.suppress(folders.AnotherAssignment):  # then it has no kept library
        given = Assignment([unplayed(each)[0] for each in found])
        path, _ = folders.folder_for(given, options.out, is_the_same=True)
        if (path / RECORD).is_file():
            book = Classbook(path, marker="")
            with book.rehearsal():
                settings = book.settings().changed_by(settings)
                found = found or list(filter(None, map(book.submission_of, book.roster().marks)))
    label, submission = _matching(options.open, found)
    if submission.problem:
        raise UserError(f"{label} has no file that can be started.")
    print(printable(f"Starting the game of {label}."), flush=True)
    with settings.library_folder() as library:
        return open_in_window(submission, library) == 0


def _matching(student: str, found: Sequence[Submission]) -> tuple[str, Submission]:
    wanted = student.casefold()
    pairs = [(f"{each.student} {each.student_id}".strip(), each) for each in found]
    chosen = [
        (label, each)
        for label, each in pairs
        if wanted in map(str.casefold, (label, each.student, each.student_id, each.main.name))
    ] or [(label, each) for label, each in pairs if wanted in label.casefold()]
    if len(chosen) != 1:
        listed = "".join(f"\n  {label}" for label, _ in chosen or pairs)
        many = "More than one student" if chosen else "No student"
        raise UserError(f'{many} matches "{student}". Give one of these:{listed}')
    return chosen[0]


def _make_autograder(options: argparse.Namespace) -> bool:
    path, settings = options.make_autograder, settled(Settings(), flags.settings_in(options))
    rubric = settings.full_rubric
    _refuse_a_late_policy(rubric)
    if path.suffix.lower() != ".zip":
        raise UserError(f"{path} should end in .zip.")
    points = ",".join(f"{each}={rubric.points[each]:.2f}" for each in REQUIREMENTS)
    words = ["--points", points, "--timeout", f"{settings.seconds:f}"]
    content = autograder.build(options.library, options.rubric, words)
    outputs.prepare([path])
    outputs.write(path, content)
    print(f"Upload {path} to Gradescope, and set the points to {rubric.out_of:g}.")
    print("Turn on manual grading there too, since a person must mark each unsure.")
    when = rubric.timing
    print(
        f"Students see verdicts {when.verdict.words}, faulty lines {when.line.words}, "
        f"and mends {when.mend.words}."
    )
    print(_LICENCE)
    return True


def _make_kit(options: argparse.Namespace) -> bool:
    from gumdrop.classroom.reports import student_kit  # only this needs Markdown

    path, settings = options.make_kit, settled(Settings(), flags.settings_in(options))
    if path.suffix.lower() != ".zip":
        raise UserError(f"{path} should end in .zip.")
    if path.is_file() and not student_kit.is_a_kit(path):
        raise UserError(f"{path} is there already, and is no kit. Give --make-kit a new name.")
    content = student_kit.build(settings.full_rubric, options.library, settings.seconds)
    outputs.prepare([path])
    outputs.write(path, content)
    print(f"Hand out {path}, and tell students to unzip it and open handout.html.")
    rubric = settings.full_rubric
    print(f"It is marked out of {rubric.out_of:g}, and its scoring is: {rubric.title('R7')}.")
    given = [settings.flag(name) for name in settings.names_set()]
    if given:
        print(printable(f"Grade with the same flags: {' '.join(given)}"))
    print(_LICENCE)
    return True
