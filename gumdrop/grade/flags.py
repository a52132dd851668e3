"""The flags of gumdrop-grade."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path

from gumdrop import __version__
from gumdrop.classroom import folders
from gumdrop.classroom.marks.rubric import POINTS_EACH
from gumdrop.classroom.record import settings
from gumdrop.classroom.record.settings import Settings
from gumdrop.marking import commands
from gumdrop.marking.grader import SECONDS
from gumdrop.marking.safe_text import printable

_FOR_A_CLASS = ["review", "history", "undo", "forget", "part", "merge", "save_rubric"]


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = _parser()
    options = parser.parse_intermixed_args(argv)
    makes_a_zip = options.make_autograder or options.make_kit
    if makes_a_zip and options.paths:
        parser.error(f"--make-{'kit' if options.make_kit else 'autograder'} takes no PATH")
    if options.gradescope and not options.paths:
        parser.error("--gradescope needs the submission's PATH")
    for name in _FOR_A_CLASS:
        if getattr(options, name) and (options.gradescope or makes_a_zip or options.open):
            flag = f"--{name.replace('_', '-')}"
            parser.error(
                f"{flag} goes with none of --gradescope, --make-autograder, --make-kit and --open"
            )
    if options.merge and options.paths:
        parser.error("--merge takes no PATH. Give a new download in a run of its own")
    if options.is_the_same is not None and not (options.paths or options.merge):
        parser.error("--same-assignment and --new-assignment are about a PATH, or --merge")
    return options


def settings_in(options: argparse.Namespace) -> Settings:
    return Settings(
        options.rubric and settings.read_file(options.rubric),
        dict(pair for pairs in options.points for pair in pairs) or None,
        options.library and settings.read_library(options.library),
        options.gradebook and settings.read_file(options.gradebook),
        options.assignment or None,
        options.timeout,
        options.part,
        options.marker if options.part else None,
    )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="gumdrop-grade",
        description="Play Gumdrop Gatherer submissions, and mark them on the eight requirements. "
        "A class keeps its settings, so with no PATH it is opened as it was.",
        epilog=commands.EPILOG,
    )
    add, add_one_of = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    add("paths", nargs="*", type=Path, metavar="PATH", help="a .py file, a folder, or a site's zip")
    add(
        "--out", type=Path, metavar="DIR", help=f"where the results go (default: {folders.DEFAULT})"
    )
    add("--library", type=Path, metavar="DIR", help="has your simplegraphics.py or cs1graphics.py")
    add("--review", action="store_true", help="read and settle the class in the browser")
    add("--rubric", type=Path, metavar="FILE", help="your points, prices, late policy and rules")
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
    add_one_of("--make-kit", type=Path, metavar="ZIP", help="build the zip that students get")
    add_one_of("--open", metavar="STUDENT", help="start that student's game in a real window")
    add(
        "--timeout",
        type=commands.seconds,
        metavar="SECONDS",
        help=f"the time that a game gets for one answer or click (default: {SECONDS:g})",
    )
    add(
        "--forget",
        action="append",
        default=[],
        choices=settings.NAMES,
        metavar="SETTING",
        help=f"drop one that the class has kept: {', '.join(settings.NAMES)}",
    )
    add_answer = parser.add_mutually_exclusive_group().add_argument
    for flag, answer, words in [
        ("--same-assignment", True, "add PATH to the class, where the files cannot tell"),
        ("--new-assignment", False, "start a new class for PATH, and leave the last one as it is"),
    ]:
        add_answer(flag, dest="is_the_same", action="store_const", const=answer, help=words)
    add(
        "--marker",
        type=printable,
        metavar="NAME",
        help="who is deciding (default: your account's name)",
    )
    add("--part", type=_part, metavar="2/3", help="review only your share, as the second of three")
    add(
        "--merge",
        action="extend",
        nargs="+",
        default=[],
        type=Path,
        metavar="DIR",
        help="add other markers' folders to this one",
    )
    add("--save-rubric", type=Path, metavar="FILE", help="keep prices and comments for next term")
    add("--history", action="store_true", help="list every decision, with its step's number")
    add("--undo", action="append", default=[], type=int, metavar="STEP", help="take a step back")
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


def _part(given: str) -> str:
    numbers = re.fullmatch(r"([0-9]{1,3}) ?(?:/|of) ?([0-9]{1,3})", given.strip())
    if not numbers or not 1 <= int(numbers[1]) <= int(numbers[2]):
        raise argparse.ArgumentTypeError("write which part of how many, as in 2/3")
    return f"{int(numbers[1])}/{int(numbers[2])}"
