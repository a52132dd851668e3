"""Gathers the faults in all the trials of one function, and words the first as a finding."""

from typing import Any

from gumdrop.marking.functions import hints
from gumdrop.marking.functions.cases import LARGE_EMPTY_DEALS, Arguments
from gumdrop.marking.functions.judge import (
    COUNT_FAULTS,
    Difference,
    Fault,
    Faults,
    TriedCase,
    discrepancies,
    is_board,
    lack_of_chance,
)
from gumdrop.marking.functions.neighborhoods import FOUR_SIDES, Neighborhood
from gumdrop.marking.functions.runner import Attempt
from gumdrop.marking.model.calls import UNKNOWN, Facts
from gumdrop.marking.model.results import Comparison, Verdict, WordedFinding


def faults_in(function: str, attempt: Attempt, neighborhood: Neighborhood = FOUR_SIDES) -> Faults:
    found = _discrepancies_in(function, attempt, neighborhood)
    return [(trial, each) for trial, each in found if isinstance(each, Fault)]


def differences_in(function: str, attempt: Attempt) -> list[tuple[TriedCase, Difference]]:
    found = _discrepancies_in(function, attempt, FOUR_SIDES)
    return [(trial, each) for trial, each in found if isinstance(each, Difference)]


def failure_of(function: str, attempt: Attempt, faults: Faults) -> WordedFinding | None:
    """Return the first of an attempt's faults, or else its crash, with a hint."""
    facts = attempt.facts or Facts()
    if faults:
        trial, fault = faults[0]
        arguments = [fault.before, *trial.arguments[1:]] if fault.before else trial.arguments
        expected, actual = _picture(fault.expected), _picture(fault.actual)
        if fault.kind in COUNT_FAULTS:  # a bare number would look like a board of one cell
            expected, actual = f"returns {expected}", f"returns {actual}"
        hint = hints.for_faults(function, faults, attempt.trials, facts)
        if facts.forgotten_imports and UNKNOWN in actual:
            names = ", ".join(facts.forgotten_imports)
            hint = f"It relies on {names}, which the file never imports."
        comparison = _comparison(attempt, arguments, expected, actual)
        return _failed(attempt, fault.summary, comparison, hint, mistake=fault.kind)
    if crash := attempt.crash:
        hint = hints.for_crash(function, crash.exception, crash.place, facts)
        comparison = _comparison(attempt, attempt.cases[len(attempt.trials)])
        return _failed(attempt, crash.text, comparison, hint, crash.place, "crash")
    return None


def strict_failure(function: str, attempt: Attempt) -> WordedFinding | None:
    """Return the first difference that the assignment allows, as a failure."""
    for trial, difference in differences_in(function, attempt):
        expected, actual = _picture(difference.expected), _picture(difference.actual)
        comparison = _comparison(attempt, trial.arguments, expected, actual)
        hint = "The assignment allows this, but this check asks for the exact behaviour."
        return _failed(attempt, difference.note, comparison, hint)
    return None


def _discrepancies_in(
    function: str, attempt: Attempt, neighborhood: Neighborhood
) -> list[tuple[TriedCase, Fault | Difference]]:
    found = [
        (trial, each)
        for trial in attempt.trials
        for each in discrepancies(function, trial, neighborhood)
    ]
    deals = [trial for trial in attempt.trials if trial.arguments in LARGE_EMPTY_DEALS]
    has_faults = any(isinstance(each, Fault) for _, each in found)
    if function == "fill_board" and len(deals) == len(LARGE_EMPTY_DEALS) and not has_faults:
        seeds_itself = bool({"seed", "Random"} & set((attempt.facts or Facts()).uses))
        found += [(deals[-1], each) for each in lack_of_chance(deals, seeds_itself)]
    return found


def _failed(
    attempt: Attempt,
    sentence: str,
    comparison: Comparison,
    hint: str,
    place: str = "",
    mistake: str = "",
) -> WordedFinding:
    return WordedFinding(
        Verdict.FAILED,
        sentence,
        place,
        mistake=mistake,
        function=attempt.name,
        hint=hint,
        comparison=comparison,
    )


def _comparison(
    attempt: Attempt, arguments: Arguments, expected: str = "", actual: str = ""
) -> Comparison:
    words = ["board" if is_board(argument) else str(argument) for argument in arguments]
    board = _picture(arguments[0]) if is_board(arguments[0]) else ""
    return Comparison(f"{attempt.name}({', '.join(words)})", board, expected, actual)


def _picture(value: Any) -> str:
    """Show a board as a grid, and anything else on one line."""
    if not is_board(value):
        return str(value)
    width = max((len(str(cell)) for line in value for cell in line), default=1)
    return "\n".join(" ".join(str(cell).rjust(width) for cell in line) or "[]" for line in value)
