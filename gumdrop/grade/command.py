"""The command line of gumdrop-grade."""

import argparse
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from gumdrop import __version__
from gumdrop.classroom.folder import Folder, files_in
from gumdrop.classroom.gradebooks import gradebook
from gumdrop.classroom.gradebooks.directory import Directory
from gumdrop.classroom.gradebooks.gradebook import Gradebook
from gumdrop.classroom.marks import entries, rubric_file
from gumdrop.classroom.marks.entries import Entry
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.marks.rubric import POINTS_EACH, Rubric
from gumdrop.classroom.record.player import Player
from gumdrop.classroom.reports import autograder, text
from gumdrop.classroom.reports.summary import summary
from gumdrop.errors import UserError
from gumdrop.marking import commands
from gumdrop.marking.grader import SECONDS, open_in_window
from gumdrop.marking.intake import finding
from gumdrop.marking.intake.libraries import check_library
from gumdrop.marking.intake.submission import Submission
from gumdrop.marking.output import gradescope, outputs, terminal
from gumdrop.marking.results import REQUIREMENTS
from gumdrop.marking.safe_text import printable

DEFAULT_OUT = Path("graded")
_SUMMARY = "Your game was played, and marked on the assignment's eight requirements."


def run(argv: Sequence[str] | None) -> int:
    parser = _parser()
    options = parser.parse_intermixed_args(argv)
    if options.assignment and not options.gradebook:
        parser.error("--assignment names a column of the --gradebook")
    if bool(options.paths) == bool(options.make_autograder):
        parser.error("give the submissions' PATH, or --make-autograder without one")
    if options.review and (options.gradescope or options.make_autograder or options.open):
        parser.error("--review goes with none of --gradescope, --make-autograder and --open")
    work = _grade
    if options.make_autograder:
        work = _make_autograder
    elif options.open:
        work = _open
    return commands.exit_status(lambda: work(options, _rubric(options)))


def _rubric(options: argparse.Namespace) -> Rubric:
    rubric = rubric_file.read(options.rubric) if options.rubric else Rubric()
    rubric = rubric.with_points(dict(pair for pairs in options.points for pair in pairs))
    if not rubric.out_of:
        raise UserError("--points must leave some points.")
    return rubric


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="gumdrop-grade",
        description="Play Gumdrop Gatherer submissions, and mark them on the eight requirements.",
        epilog=commands.EPILOG,
    )
    add, add_one_of = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    add("paths", nargs="*", type=Path, metavar="PATH", help="a .py file, a folder, or a site's zip")
    add("--out", type=Path, metavar="DIR", help=f"where the results go (default: {DEFAULT_OUT})")
    add("--library", type=Path, metavar="DIR", help="has your simplegraphics.py or cs1graphics.py")
    add("--review", action="store_true", help="read and settle the class in the browser")
    add("--rubric", type=Path, metavar="FILE", help="your course's points, lines and rules")
    add(
        "--points",
        action="append",
        default=[],
        type=_points,
        metavar="R4=20",
        help=f"what a requirement is worth (default: {POINTS_EACH:g} each); repeat it for more",
    )
    add_one_of("--gradebook", type=Path, metavar="FILE", help="fill in Moodle's or Canvas's CSV")
    add("--assignment", metavar="TITLE", help="which column of Canvas's gradebook to fill in")
    add_one_of("--gradescope", type=Path, metavar="FILE", help="write one student's results.json")
    add_one_of("--make-autograder", type=Path, metavar="ZIP", help="build the zip for Gradescope")
    add_one_of("--open", metavar="STUDENT", help="start that student's game in a real window")
    add(
        "--timeout",
        type=commands.seconds,
        default=SECONDS,
        metavar="SECONDS",
        help="the time that a game gets for one answer or click (default: %(default)s)",
    )
    add("--play-all", action="store_true", help="play even the games that have not changed")
    add("--version", action="version", version=f"gumdrop-grade {__version__}")
    return parser


def _points(given: str) -> list[tuple[str, float]]:
    pairs = [
        re.fullmatch(r"(R[1-8])=(\d{1,6}(?:\.\d\d?)?)", each.strip().upper())
        for each in given.split(",")
    ]
    if not all(pairs):
        raise argparse.ArgumentTypeError("write one of R1 to R8 and its points, as in R4=12.5")
    return [(pair[1], float(pair[2])) for pair in pairs if pair]


def _grade(options: argparse.Namespace, rubric: Rubric) -> bool:
    paths = finding.expanded(options.paths)
    out = options.out or (None if options.gradescope else DEFAULT_OUT)
    files = files_in(out, bool(options.gradebook)) if out else []
    files += filter(None, [options.gradescope])
    folders = [out] if out else []
    inputs = [*paths, *filter(None, [options.gradebook, options.rubric])]
    outputs.refuse_clashes(files, folders, inputs)

    with gradescope.always_written(options.gradescope):
        found = _find(options, paths, [*files, *folders])
        read_book = partial(_gradebook, options, found)
        read_book()  # one that is refused should not have to wait for the class to be played
        outputs.prepare(files, folders)
        folder = Folder(out, rubric, read_book) if out else None
        player = Player(options.library, options.timeout, rubric.rules, out, options.play_all)
        graded = commands.for_each(found, lambda each, stop: entries.grade(each, player, stop))
        if folder:
            folder.take_in(graded)
        if options.gradescope:
            (mark,) = _marks_of(graded, folder, rubric)
            gradescope.write(options.gradescope, _SUMMARY, text.for_gradescope(mark))

    if folder and options.review:
        from gumdrop.classroom.review.server import review  # only this needs Flask

        review(folder, list(zip(found, graded, strict=True)), options.library)

    played = _marks_of(graded, folder, rubric)
    try:
        said = _write(folder, len(played), len(player.reused)) if folder else []
    finally:  # a file that cannot be written must not cost the results
        paint = terminal.painter()
        print(text.table(played, paint) if len(played) > 1 else text.details(played[0], paint))
    if said:
        print("", *map(printable, said), sep="\n")
    return all(mark.passed for mark in played)


def _gradebook(options: argparse.Namespace, found: Sequence[Submission]) -> Gradebook | None:
    if not options.gradebook:
        return None
    book = gradebook.read(options.gradebook, options.assignment, [each.student for each in found])
    Directory(book).refuse_another_download(found)
    return book


def _marks_of(graded: Sequence[Entry], folder: Folder | None, rubric: Rubric) -> list[Mark]:
    edited = {mark.key: mark for mark in folder.read().marks} if folder else {}
    return [edited.get(entry.key, Mark(entry, rubric)) for entry in graded]


def _write(folder: Folder, given: int, reused: int) -> list[str]:
    """Write every file, and return what there is to say about them."""
    roster = folder.write_records()
    folder.write_report(roster)
    handover = folder.write_uploads(roster)
    return summary(folder, roster, handover, given, reused)


def _find(options: argparse.Namespace, paths: list[Path], ours: list[Path]) -> list[Submission]:
    check_library(options.library)
    others = [*ours, options.library, options.gradebook, options.rubric]
    leave_out = {path.resolve() for path in others if path}
    if options.gradescope:
        return [finding.find_one(paths, (), leave_out)]
    return finding.find_class(paths, (), leave_out)


def _open(options: argparse.Namespace, rubric: Rubric) -> bool:
    found = _find(options, finding.expanded(options.paths), [options.out or DEFAULT_OUT])
    wanted = options.open.casefold()
    labels = [f"{each.student} {each.student_id}".strip() for each in found]
    pairs = list(zip(labels, found, strict=True))
    chosen = [
        (label, each)
        for label, each in pairs
        if wanted in map(str.casefold, (label, each.student, each.student_id, each.main.name))
    ] or [(label, each) for label, each in pairs if wanted in label.casefold()]
    if len(chosen) != 1:
        listed = "".join(f"\n  {label}" for label, _ in chosen or pairs)
        many = "More than one student" if chosen else "No student"
        raise UserError(f'{many} matches "{options.open}". Give one of these:{listed}')
    label, submission = chosen[0]
    if submission.problem:
        raise UserError(f"{label} has {submission.problem}.")
    print(printable(f"Starting {submission.main.name} of {label}."), flush=True)
    return open_in_window(submission, options.library) == 0


def _make_autograder(options: argparse.Namespace, rubric: Rubric) -> bool:
    path = options.make_autograder
    check_library(options.library)
    if path.suffix.lower() != ".zip":
        raise UserError(f"{path} should end in .zip.")
    points = ",".join(f"{each}={rubric.points[each]:.2f}" for each in REQUIREMENTS)
    flags = ["--points", points, "--timeout", f"{options.timeout:f}"]
    content = autograder.build(options.library, options.rubric, flags)
    outputs.prepare([path])
    outputs.write(path, content)
    print(f"Upload {path} to Gradescope, and set the points to {rubric.out_of:g}.")
    print("Turn on manual grading there too, since a person must mark each unsure.")
    print("The zip carries cs1graphics under its own licence, the GNU GPL, version 3 or later.")
    return True
