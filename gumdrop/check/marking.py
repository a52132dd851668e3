"""From what a submission did to its result: one status a function, one failure a cause."""

import difflib
import re
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from gumdrop.check import hints
from gumdrop.check.cases import Arguments, cases_for
from gumdrop.check.judge import Different, Trial, Wrong, findings, is_board, lack_of_chance
from gumdrop.check.results import FUNCTIONS, Check, Failure, Result, Status
from gumdrop.check.runner import Attempt, News, Observations, observe
from gumdrop.check.submissions import Submission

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


@dataclass(frozen=True)
class Policy:
    strict: bool = False
    aliases: Mapping[str, str] = field(default_factory=dict)
    seconds: float = 3

    def name_of(self, function: str) -> str:
        return self.aliases.get(function, function)


def mark(submission: Submission, policy: Policy, stop: threading.Event) -> Result:
    result = Result(submission.student, submission.student_id, submission.main.name)
    if submission.problem:
        return result.give_up(Failure(submission.problem))
    if submission.unused:
        result.notes.append(f"Also handed in, and not checked: {', '.join(submission.unused[:8])}")
    try:
        return _fill_in(result, observe(submission, policy.aliases, policy.seconds, stop), policy)
    except Exception as error:  # one row's trouble must not cost the class its results
        return result.give_up(Failure(f"the checker itself failed, so mark it by hand: {error!r}"))


def _fill_in(result: Result, seen: Observations, policy: Policy) -> Result:
    if seen.broken:
        problem = Failure(f"cannot be loaded: {seen.broken['text']}", place=seen.broken["place"])
        return result.give_up(problem)

    result.notes += [f"Passed over {place}, which never finished." for place in seen.skipped]
    result.notes += sorted(set(seen.troubles.values()))
    checks = [_check(function, seen, policy) for function in seen.attempts]
    result.checks = [_blame_elsewhere(check, checks, seen, policy) or check for check in checks]
    return result


def picture(value: Any) -> str:
    """Show a board as a grid, and anything else on one line."""
    if not is_board(value):
        return str(value)
    width = max((len(str(cell)) for line in value for cell in line), default=1)
    return "\n".join(" ".join(str(cell).rjust(width) for cell in line) or "[]" for line in value)


def _check(function: str, seen: Observations, policy: Policy) -> Check:
    attempt = seen.attempts[function]
    if attempt.found.get("absent"):
        return Check(function, Status.NOT_FOUND, _suggestion(function, seen.defined, policy))
    if theirs := attempt.found.get("signature"):
        note = f"It takes {theirs}, not ({', '.join(FUNCTIONS[function])})."
        return Check(function, Status.SKIPPED, note)

    cases = cases_for(function)
    trials = [Trial(*pair) for pair in zip(cases, attempt.cases, strict=False)]
    found = [(trial, finding) for trial in trials for finding in findings(function, trial)]
    faults = [(trial, finding) for trial, finding in found if isinstance(finding, Wrong)]
    if function == "fill_board" and not faults and not attempt.crash:
        seeds_itself = bool({"seed", "Random"} & set(attempt.found["uses"]))
        faults = [fault] if (fault := lack_of_chance(trials, seeds_itself)) else []
    differences = [(trial, finding) for trial, finding in found if isinstance(finding, Different)]

    if faults:
        trial, wrong = faults[0]
        hint = _guess_hint(attempt) or hints.for_faults(function, faults)
        arguments = [wrong.before, *trial.arguments[1:]] if wrong.before else trial.arguments
        details = {"expected": picture(wrong.expected), "actual": picture(wrong.actual)}
        failure = Failure(wrong.summary, **_call(function, arguments, policy), **details, hint=hint)
    elif attempt.crash:
        failure = _crash(attempt.crash, _call(function, cases[len(trials)], policy), seen)
    elif differences and policy.strict:
        trial, different = differences[0]
        failure = Failure(
            different.note,
            **_call(function, trial.arguments, policy),
            expected=picture(different.expected),
            actual=picture(different.actual),
            hint="The assignment allows this; --strict does not.",
        )
    else:
        notes = "; ".join(dict.fromkeys(different.note for _, different in differences))
        return Check(function, Status.PASSED, notes and f"Allowed difference: {notes}.")
    return Check(function, Status.FAILED, failure=failure)


def _call(function: str, arguments: Arguments, policy: Policy) -> dict[str, str]:
    words = ["board" if is_board(argument) else str(argument) for argument in arguments]
    call = f"{policy.name_of(function)}({', '.join(words)})"
    return {"call": call, "board": picture(arguments[0]) if is_board(arguments[0]) else ""}


def _crash(crash: News, call: dict[str, str], seen: Observations) -> Failure:
    hint = hints.for_crash(crash["exception"])
    if unset := re.match(r"NameError: name '(\w+)'", crash["text"]):
        hint = (
            seen.troubles.get(unset[1]) or seen.troubles.get("*") or "Check its spelling or import."
        )
    return Failure(crash["text"], **call, place=crash["place"], hint=hint)


def _guess_hint(attempt: Attempt) -> str:
    """Explain an answer that holds a value which the checker passed over."""
    if "<something drawn or asked for>" not in str(attempt.cases):
        return ""
    return (
        f"It relies on {', '.join(attempt.found['ignored'])}: is an import or definition missing?"
    )


def _suggestion(function: str, defined: list[str], policy: Policy) -> str:
    taken = {policy.name_of(other) for other in FUNCTIONS if other != function}
    spare = {name.lower().replace("_", ""): name for name in defined if name not in taken}
    if policy.name_of(function) in defined:
        return "It is defined inside a class or another function, where it cannot be called alone."
    spare = {key: name for key, name in spare.items() if not key.startswith(("draw", "print"))}
    near = difflib.get_close_matches(function.replace("_", ""), spare, n=2, cutoff=0.75)
    near = near or [key for key in spare if re.search(_OTHER_NAMES[function], key)][:2]
    options = " or ".join(f"--as {function}={spare[key]}" for key in near)
    return options and f"If it has another name, try {options}"


def _blame_elsewhere(
    check: Check, checks: list[Check], seen: Observations, policy: Policy
) -> Check | None:
    """Return "not checked" for a failure that follows from another function's."""
    if check.failure is None:
        return None

    def calls(caller: Check, called: Check) -> bool:
        return policy.name_of(called.function) in seen.attempts[caller.function].found["uses"]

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
