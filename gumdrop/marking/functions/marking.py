"""From what a submission did to its result: one status a function, one failure a cause."""

import dataclasses
import difflib
import re
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from gumdrop.marking.functions import designs, hints
from gumdrop.marking.functions.cases import Arguments, cases_for
from gumdrop.marking.functions.facts import Facts
from gumdrop.marking.functions.ignored import UNKNOWN
from gumdrop.marking.functions.judge import (
    Different,
    Faults,
    Trial,
    Wrong,
    findings,
    is_board,
    lack_of_chance,
)
from gumdrop.marking.functions.results import FUNCTIONS, Check, Failure, Result, Status
from gumdrop.marking.functions.runner import Attempt, Observations, observe
from gumdrop.marking.intake.sources import plain_name
from gumdrop.marking.intake.submission import Submission

# Words that often stand in for each function's name.
_OTHER_NAMES = {
    "make_empty_board": "(make|create|new|empty|init|blank).*(board|grid)",
    "fill_board": "fill(?<!floodfill)|populate",
    "has_identical_neighbor": "neighbo|adjacent",
    "spread": "spread|mark|flood|region",
    "replace": "replace|remove|clear|erase",
    "gravity": "gravity|drop(?<!gumdrop)|fall",
    "calc_points": "point|score",
}

Found = Sequence[tuple[Trial, Wrong | Different]]


@dataclass(frozen=True)
class Policy:
    strict: bool = False
    aliases: Mapping[str, Sequence[str]] = field(default_factory=dict)
    seconds: float = 3


def mark(submission: Submission, policy: Policy, stop: threading.Event) -> Result:
    result = Result(submission.student, submission.student_id, submission.main.name)
    if submission.problem:
        return result.give_up(Failure(submission.problem))
    result.notes += submission.notes
    try:
        return _fill_in(result, observe(submission, policy.aliases, policy.seconds, stop), policy)
    except Exception as error:  # one row's trouble must not cost the class its results
        return result.give_up(Failure(f"the checker itself failed, so mark it by hand: {error!r}"))


def _fill_in(result: Result, seen: Observations, policy: Policy) -> Result:
    if seen.broken:
        problem = Failure(f"cannot be loaded: {seen.broken['text']}", place=seen.broken["place"])
        return result.give_up(problem)

    result.notes += [f"Passed over {place}, which {why}." for place, why in seen.skipped.items()]
    result.notes += sorted(set(seen.troubles.values()))
    found = {function: judged(function, attempt) for function, attempt in seen.attempts.items()}
    design = designs.Design(seen.attempts, {name: faults_in(each) for name, each in found.items()})
    checks = [_check(function, found[function], seen, design, policy) for function in FUNCTIONS]
    result.checks = [_blame_elsewhere(check, checks, seen) or check for check in checks]
    return result


def judged(function: str, attempt: Attempt) -> Found:
    found = [(trial, each) for trial in attempt.trials for each in findings(function, trial)]
    deals_many = function == "fill_board" and attempt.cases is cases_for(function)
    if deals_many and attempt.facts and not faults_in(found) and not attempt.crash:
        seeds_itself = bool({"seed", "Random"} & set(attempt.facts.uses))
        found += [(attempt.trials[-1], e) for e in lack_of_chance(attempt.trials, seeds_itself)]
    return found


def faults_in(found: Found) -> Faults:
    return [(trial, finding) for trial, finding in found if isinstance(finding, Wrong)]


def picture(value: Any) -> str:
    """Show a board as a grid, and anything else on one line."""
    if not is_board(value):
        return str(value)
    width = max((len(str(cell)) for line in value for cell in line), default=1)
    return "\n".join(" ".join(str(cell).rjust(width) for cell in line) or "[]" for line in value)


def _check(
    function: str, found: Found, seen: Observations, design: designs.Design, policy: Policy
) -> Check:
    attempt = seen.attempts[function]
    if attempt.unwritten:
        return Check(function, Status.NOT_FOUND, "Its body is not written yet.")
    if not attempt.name:
        return _not_found(function, seen, policy)
    if not attempt.facts:
        note = f"It takes {attempt.signature}, not ({', '.join(FUNCTIONS[function])})."
        return Check(function, Status.SKIPPED, note)

    if failure := failure_of(function, attempt, found):
        excuse = designs.cannot_run(attempt, attempt.facts, seen)
        if excuse := excuse or (None if policy.strict else design.excuse(function)):
            return Check(function, Status.PASSED if excuse.right else Status.SKIPPED, excuse.note)
        return Check(function, Status.FAILED, failure=failure)

    differences = [(trial, finding) for trial, finding in found if isinstance(finding, Different)]
    if differences and policy.strict:
        trial, different = differences[0]
        failure = Failure(
            different.note,
            **_call(attempt.name, trial.arguments),
            expected=picture(different.expected),
            actual=picture(different.actual),
            hint="The assignment allows this, but this check asks for the exact behaviour.",
        )
        return Check(function, Status.FAILED, failure=failure)
    notes = "; ".join(dict.fromkeys(different.note for _, different in differences))
    warning = hints.lost_count(function, attempt.trials, attempt.facts)
    return Check(function, Status.PASSED, warning or (notes and f"Allowed difference: {notes}."))


def failure_of(function: str, attempt: Attempt, found: Found) -> Failure | None:
    """Return an attempt's first wrong answer, or else its crash, with a hint."""
    facts = attempt.facts or Facts()
    if faults := faults_in(found):
        trial, wrong = faults[0]
        arguments = [wrong.before, *trial.arguments[1:]] if wrong.before else trial.arguments
        failure = Failure(
            wrong.summary,
            **_call(attempt.name, arguments),
            expected=picture(wrong.expected),
            actual=picture(wrong.actual),
            hint=hints.for_faults(function, faults, attempt.trials, facts),
        )
    elif crash := attempt.crash:
        failure = Failure(
            crash["text"],
            **_call(attempt.name, attempt.cases[len(attempt.trials)]),
            place=crash["place"],
            hint=hints.for_crash(function, crash["exception"], crash["place"], facts),
        )
    else:
        return None
    if (forgotten := designs.forgotten_imports(facts)) and UNKNOWN in failure.actual:
        hint = f"It relies on {', '.join(forgotten)}, which the file never imports."
        return dataclasses.replace(failure, hint=hint)
    return failure


def _call(name: str, arguments: Arguments) -> dict[str, str]:
    words = ["board" if is_board(argument) else str(argument) for argument in arguments]
    board = picture(arguments[0]) if is_board(arguments[0]) else ""
    return {"call": f"{name}({', '.join(words)})", "board": board}


def _not_found(function: str, seen: Observations, policy: Policy) -> Check:
    names = {plain_name(name) for name in (function, *policy.aliases.get(function, ()))}
    if names & set(map(plain_name, seen.nested)):
        note = "It is defined inside a class or another function, where it cannot be called alone."
        return Check(function, Status.NOT_FOUND, note)
    if names & set(map(plain_name, seen.defined)):
        return Check(function, Status.NOT_FOUND, "It cannot be reached without playing the game.")

    taken = {*seen.nested, *(attempt.name for attempt in seen.attempts.values())}
    spare = {name.lower().replace("_", ""): name for name in seen.defined if name not in taken}
    spare = {key: name for key, name in spare.items() if not key.startswith(("draw", "print"))}
    near = difflib.get_close_matches(function.replace("_", ""), spare, n=2, cutoff=0.75)
    near = near or [key for key in spare if re.search(_OTHER_NAMES[function], key)][:2]
    return Check(function, Status.NOT_FOUND, maybe_called=tuple(spare[key] for key in near))


def _blame_elsewhere(check: Check, checks: list[Check], seen: Observations) -> Check | None:
    """Return "not checked" for a failure that follows from another function's."""
    if check.failure is None:
        return None

    def calls(caller: Check, called: Check) -> bool:
        facts = seen.attempts[caller.function].facts or Facts()
        return seen.attempts[called.function].name in facts.calls

    for other in checks:
        if other is check or other.failure is None or calls(other, check):
            continue
        if calls(check, other):
            return Check(
                check.function, Status.SKIPPED, f"It calls {other.function}: mend that first."
            )
        same_line = check.failure.place and check.failure.place == other.failure.place
        if same_line and checks.index(other) < checks.index(check):
            return Check(
                check.function, Status.SKIPPED, f"It stops on the same line as {other.function}."
            )
    return None
