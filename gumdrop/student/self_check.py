"""Has the grader play a student's game, and tells the student. It gives no points and no mends."""

import argparse
import dataclasses
from collections.abc import Sequence
from pathlib import Path

from gumdrop.classroom.marks import rubric_file
from gumdrop.classroom.marks.entries import entry_for
from gumdrop.classroom.marks.marks import Mark
from gumdrop.classroom.marks.rubric import Rubric
from gumdrop.classroom.reports import text
from gumdrop.errors import UserError
from gumdrop.marking import commands, grader
from gumdrop.marking.intake.finding import find_one
from gumdrop.marking.intake.submission import Submission
from gumdrop.marking.model.findings import Failure, Unclear
from gumdrop.marking.model.results import REQUIREMENTS, Verdict
from gumdrop.marking.output import terminal
from gumdrop.marking.output.findings import UNSURE_MEANS, wrapped
from gumdrop.marking.safe_text import printable
from gumdrop.student.course import Course
from gumdrop.student.their_file import their_file

_OTHER_GAMES = (Unclear.SWAPPING_GAME, Unclear.OTHER_CLICKING_GAME, Unclear.OTHER_PROGRAM)
_APPROVED = (
    "This check knows only Gumdrop Gatherer. If your instructor has approved another game, "
    "they will mark it by playing it, and nothing here counts against you."
)
_OR_ELSE = (
    "If this is Gumdrop Gatherer, first make it ask for the rows, the columns and the target."
)


def main(arguments: Sequence[str], course: Course) -> int:
    parser = argparse.ArgumentParser(
        prog=course.check_command, description="Say what works in your game, and what to do next."
    )
    parser.add_argument("file", nargs="?", default="", help="your game, if it cannot be found")
    name = parser.parse_args(arguments).file

    def check() -> bool:
        path = their_file(name, course)
        print(f"Checking {printable(path.name)}, as last saved. No window opens.\n", flush=True)
        mark = mark_for(path, course)
        print(*_report(mark), sep="\n")
        return mark.is_perfect

    return commands.exit_status(check)


def mark_for(path: Path, course: Course) -> Mark:
    rubric = Rubric()
    if course.rubric:
        rubric = rubric_file.read(course.rubric, course.rubric.read_bytes())
    submission = _as_handed_in(path, course)
    seconds = course.seconds or grader.SECONDS
    outcome = grader.play(
        submission, course.library, seconds, rules=rubric.rules, tells_the_mend=False
    )
    return Mark({0: entry_for(submission, outcome)}, rubric)


def _as_handed_in(path: Path, course: Course) -> Submission:
    submission = find_one([path])
    if submission.problem:
        raise UserError(f"{path.name} cannot be checked: there is {submission.problem}.")
    # The instructor will have the course's wrapper, whatever the student has done to their copy.
    is_given_a_wrapper = (course.library / "simplegraphics.py").is_file()
    needed = sorted(each.name for each in (*submission.sources, *submission.data))
    return dataclasses.replace(
        submission,
        wrapper="" if is_given_a_wrapper else submission.wrapper,
        notes=[f"Hand in all of these files: {', '.join(needed)}."] if len(needed) > 1 else [],
    )


def _report(mark: Mark) -> list[str]:
    for finding in mark.entry.outcome.findings.values():
        if finding.kind in (each.name for each in _OTHER_GAMES):
            return [*wrapped(finding.sentence), "", *wrapped(_APPROVED), "", *wrapped(_OR_ELSE)]

    passed = sum(mark.verdict(each) is Verdict.PASSED for each in REQUIREMENTS)
    lines = [*text.verdicts(mark, terminal.painter()), ""]
    lines += [line for note in mark.notes() for line in wrapped(f"Note: {note}")]
    if "draw_board" not in mark.entry.outcome.written and mark.is_perfect:
        lines.append("Note: The assignment asks for a function called draw_board.")
    if challenges := mark.entry.outcome.challenges:
        lines.append(f"Challenges seen: {', '.join(challenges)}.")
    lines.append(f"{passed} of the {len(REQUIREMENTS)} requirements passed.")
    if any(mark.finding(each).kind != Failure.CRASH.name for each in mark.unsure):
        lines.append(UNSURE_MEANS)
    return [*lines, "", *text.next_step(mark)]
