"""The command line of gumdrop-grade."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path

from gumdrop import __version__
from gumdrop.errors import UserError
from gumdrop.grade.folder import Folder, files_in
from gumdrop.marking import commands
from gumdrop.marking.grader import SECONDS, open_in_window
from gumdrop.marking.intake import finding
from gumdrop.marking.intake.libraries import check_library
from gumdrop.marking.intake.submission import Submission
from gumdrop.marking.marks import entries, gradebook
from gumdrop.marking.marks.marks import POINTS_EACH, Mark, Weights
from gumdrop.marking.marks.player import Player
from gumdrop.marking.reports import autograder, gradescope, outputs, terminal, text
from gumdrop.marking.results import REQUIREMENTS
from gumdrop.marking.rules import ASSIGNMENT
from gumdrop.marking.safe_text import printable

DEFAULT_OUT = Path("graded")
_SUMMARY = "Your game was played, and marked on the assignment's eight requirements."


def run(argv: Sequence[str] | None) -> int:
    parser = _parser()
    options = parser.parse_intermixed_args(argv)
    weights = dict.fromkeys(REQUIREMENTS, POINTS_EACH)
    weights.update(pair for pairs in options.points for pair in pairs)
    if not any(weights.values()):
        parser.error("--points must leave some points")
    if options.assignment and not options.gradebook:
        parser.error("--assignment names a column of the --gradebook")
    if bool(options.paths) == bool(options.make_autograder):
        parser.error("give the submissions' PATH, or --make-autograder without one")
    work = _make_autograder if options.make_autograder else _open if options.open else _grade
    return commands.exit_status(lambda: work(options, weights))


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


def _grade(options: argparse.Namespace, weights: Weights) -> bool:
    paths = finding.expanded(options.paths)
    out = options.out or (None if options.gradescope else DEFAULT_OUT)
    files = files_in(out, bool(options.gradebook)) if out else []
    files += filter(None, [options.gradescope])
    folders = [out] if out else []
    outputs.refuse_clashes(files, folders, [*paths, *filter(None, [options.gradebook])])

    with gradescope.always_written(options.gradescope):
        found = _find(options, paths, [*files, *folders])
        names = [each.student for each in found]
        book = options.gradebook and gradebook.read(options.gradebook, options.assignment, names)
        outputs.prepare(files, folders)
        folder = Folder(out, weights) if out else None
        player = Player(options.library, options.timeout, ASSIGNMENT, out, options.play_all)
        graded = commands.for_each(found, lambda each, stop: entries.grade(each, player, stop))
        marks = folder.marks_with(graded) if folder else [Mark(each, weights) for each in graded]
        by_key = {mark.entry.key: mark for mark in marks}
        played = [by_key[entry.key] for entry in graded]
        if options.gradescope:
            gradescope.write(options.gradescope, _SUMMARY, text.for_gradescope(played[0]))

    said = []
    try:
        said = folder.write(marks, book) if folder else []
    finally:  # a file that cannot be written must not cost the results
        paint = terminal.painter()
        print(text.table(played, paint) if len(played) > 1 else text.details(played[0], paint))
    if folder:
        if others := len(marks) - len(played):
            said.insert(1, f"They also keep {others} from earlier runs, not played this time.")
        if player.reused:
            said.append(f"{len(player.reused)} unchanged, and not played again. --play-all would.")
        print("", *map(printable, said), sep="\n")
        folder.warn_of_surprises(marks, bool(book))
    return all(mark.passed for mark in played)


def _find(options: argparse.Namespace, paths: list[Path], ours: list[Path]) -> list[Submission]:
    check_library(options.library)
    leave_out = {path.resolve() for path in (*ours, options.library, options.gradebook) if path}
    if options.gradescope:
        return [finding.find_one(paths, (), leave_out)]
    return finding.find_class(paths, (), leave_out)


def _open(options: argparse.Namespace, weights: Weights) -> bool:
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


def _make_autograder(options: argparse.Namespace, weights: Weights) -> bool:
    path = options.make_autograder
    check_library(options.library)
    if path.suffix.lower() != ".zip":
        raise UserError(f"{path} should end in .zip.")
    points = ",".join(f"{each}={worth:.2f}" for each, worth in weights.items())
    content = autograder.build(
        options.library, ["--points", points, "--timeout", f"{options.timeout:f}"]
    )
    outputs.prepare([path])
    outputs.write(path, content)
    print(f"Upload {path} to Gradescope, and set the points to {sum(weights.values()):g}.")
    return True
