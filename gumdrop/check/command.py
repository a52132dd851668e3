"""The command line of gumdrop-check."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from gumdrop import __version__
from gumdrop.errors import UserError
from gumdrop.marking import commands
from gumdrop.marking.functions import exports, text
from gumdrop.marking.functions.checking import Policy, check
from gumdrop.marking.functions.summary import Checked
from gumdrop.marking.intake import finding
from gumdrop.marking.intake.submission import Submission
from gumdrop.marking.model.results import FUNCTIONS, Verdict
from gumdrop.marking.output import gradescope, outputs, terminal


def run(argv: Sequence[str] | None) -> int:
    options = _parser().parse_args(argv)
    return commands.exit_status(lambda: _check(options))


def _check(options: argparse.Namespace) -> bool:
    aliases = {ours: [name for each, name in options.aliases if each == ours] for ours in FUNCTIONS}
    policy = Policy(options.strict, aliases, options.timeout)
    paths = finding.expanded(options.paths)
    files = list(filter(None, (options.csv, options.gradescope)))
    folders = list(filter(None, [options.feedback]))
    for path in files:
        if path.suffix.lower() == ".zip":
            raise UserError(f"{path} looks like a submission, and those are never overwritten.")
    outputs.refuse_clashes(files, folders, paths)

    with gradescope.always_written(options.gradescope):
        wanted = [*FUNCTIONS, *(name for _, name in options.aliases)]
        leave_out = {path.resolve() for path in (*files, *folders)}
        if options.gradescope:
            found = [each for path in paths for each in _as_one(path, wanted, leave_out)]
        else:
            found = finding.find_class(paths, wanted, leave_out)
        if options.feedback:
            outputs.refuse_among(files, exports.feedback_files(found, options.feedback))
        outputs.prepare(files, folders)
        commands.say_what_is_in_force()
        outcomes = commands.for_each(found, lambda each, stop: check(each, policy, stop))
        results = list(map(Checked, found, outcomes))
        if options.gradescope:
            exports.write_gradescope(results, options.gradescope)

    try:
        if options.csv:
            exports.write_csv(results, options.csv)
        if options.feedback:
            exports.write_feedback(results, options.feedback)
    finally:  # a file that cannot be written must not cost the results
        paint = terminal.painter()
        shown = text.table(results, paint) if len(results) > 1 else text.details(results[0], paint)
        print(*filter(None, (shown, text.other_names(results), text.POINTER)), sep="\n\n")
    return all(checked.verdict is Verdict.PASSED for checked in results)


def _as_one(path: Path, wanted: Sequence[str], leave_out: set[Path]) -> list[Submission]:
    """Take a path for one student's work, unless it is plainly a site's download."""
    try:
        found = finding.find_submissions(path, wanted, leave_out)
    except UserError:
        found = []
    named = [each for each in found if each.site]
    return named or [finding.find_one([path], wanted, leave_out)]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="gumdrop-check",
        description="Check Gumdrop Gatherer submissions against the rules.",
        epilog=commands.EPILOG,
    )
    add = parser.add_argument
    add("paths", nargs="+", type=Path, metavar="PATH", help="a .py file, a folder, or a site's zip")
    add("--strict", action="store_true", help="demand the exact behaviour of our board.py")
    add(
        "--as",
        dest="aliases",
        action="append",
        default=[],
        type=_alias,
        metavar="OURS=THEIRS",
        help="check a function under another name, as in spread=mark_region",
    )
    add("--csv", type=Path, metavar="FILE", help="write a row for each student")
    add("--feedback", type=Path, metavar="DIR", help="write a text file for each student")
    add("--gradescope", type=Path, metavar="FILE", help="write results.json; PATH is one student")
    add(
        "--timeout",
        type=commands.seconds,
        default=Policy.seconds,
        metavar="SECONDS",
        help="the time that each function gets (default: %(default)s)",
    )
    add("--version", action="version", version=f"gumdrop-check {__version__}")
    return parser


def _alias(given: str) -> tuple[str, str]:
    ours, _, theirs = given.partition("=")
    if ours not in FUNCTIONS or not theirs.isidentifier():
        raise argparse.ArgumentTypeError(
            f"write OURS=THEIRS, where OURS is one of {', '.join(FUNCTIONS)}"
        )
    return ours, theirs
