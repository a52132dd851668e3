"""The command line of gumdrop-check."""

import argparse
import io
import os
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from gumdrop import __version__
from gumdrop.check import exports, text
from gumdrop.check.marking import Policy, mark
from gumdrop.check.results import FUNCTIONS, Result
from gumdrop.check.submissions import Submission, find_submissions
from gumdrop.errors import UserError

ALL_PASSED, SOME_FAILED, WRONG_CALL, INTERRUPTED = 0, 1, 2, 130


def run(argv: Sequence[str] | None) -> int:
    options = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    policy = Policy(options.strict, dict(options.aliases), options.timeout)
    outputs = [
        (path, write)
        for path, write in (
            (options.csv, exports.write_csv),
            (options.feedback, exports.write_feedback),
            (options.gradescope, exports.write_gradescope),
        )
        if path
    ]
    try:
        leave_out = {path.resolve() for path, _ in outputs}
        found = [
            each
            for path in options.paths
            for each in find_submissions(path, policy.aliases, leave_out)
        ]
        _prepare_outputs(options)
        results = _mark_all(found, policy)
        try:
            for path, write in outputs:
                write(results, path)
        finally:  # a file that cannot be written must not cost the results
            paint = text.painted if _wants_color() else text.unpainted
            print(
                text.table(results, paint) if len(results) > 1 else text.details(results[0], paint)
            )
            print(f"\n{text.BY_EYE}")
    except UserError as error:
        print(text.harmless(str(error)), file=sys.stderr)
        return WRONG_CALL
    except OSError as error:
        print(f"Cannot use {error.filename or 'the output'}: {error.strerror}.", file=sys.stderr)
        return WRONG_CALL
    except KeyboardInterrupt:
        return INTERRUPTED
    return ALL_PASSED if all(result.passed for result in results) else SOME_FAILED


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="gumdrop-check",
        description="Check Gumdrop Gatherer submissions against the rules.",
        epilog="This runs students' code with your permissions. It is no security sandbox. "
        "Exit status: 0 all passed, 1 some failed, 2 a wrong call.",
    )
    add = parser.add_argument
    add("paths", nargs="+", type=Path, metavar="PATH", help="a .py file, a folder, or Moodle's zip")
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
    add("--gradescope", type=Path, metavar="FILE", help="write Gradescope's results.json")
    add(
        "--timeout",
        type=_seconds,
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


def _seconds(given: str) -> float:
    if not given.replace(".", "", 1).isdecimal() or float(given) == 0:
        raise argparse.ArgumentTypeError("give a number of seconds above 0")
    return float(given)


def _prepare_outputs(options: argparse.Namespace) -> None:
    """Find out now, not after the whole class has run, if an output cannot be written."""
    inputs = {path.resolve() for path in options.paths}
    for path in filter(None, (options.csv, options.gradescope)):
        if path.resolve() in inputs or path.suffix.lower() in (".py", ".zip"):
            raise UserError(f"{path} looks like a submission, and those are never overwritten.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.open("a").close()
    if options.feedback:
        if options.feedback.resolve() in inputs:
            raise UserError("Give --feedback a folder of its own, apart from the submissions.")
        options.feedback.mkdir(parents=True, exist_ok=True)


def _mark_all(submissions: Sequence[Submission], policy: Policy) -> list[Result]:
    stop = threading.Event()
    show_progress = len(submissions) > 1 and sys.stderr.isatty()
    # More workers than cores would eat into each other's time limits.
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with ThreadPoolExecutor(cores) as pool:
        try:
            futures = [pool.submit(mark, submission, policy, stop) for submission in submissions]
            for done, _ in enumerate(as_completed(futures), start=1):
                if show_progress:
                    bar = text.progress_bar(done, len(futures))
                    print(
                        f"\r{bar}", end="\n\n" * (done == len(futures)), file=sys.stderr, flush=True
                    )
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)
    return [future.result() for future in futures]


def _wants_color() -> bool:
    # The old Windows console prints the codes instead of obeying them.
    understood = os.name != "nt" or "WT_SESSION" in os.environ
    declined = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return sys.stdout.isatty() and understood and not declined
