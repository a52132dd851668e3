"""From what a submission did to its outcome: one finding a function, one failure a cause."""

import difflib
import re
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from gumdrop.marking.functions import designs, hints
from gumdrop.marking.functions.failures import (
    differences_in,
    failure_of,
    faults_in,
    strict_failure,
)
from gumdrop.marking.functions.runner import Attempt, Observations, observe
from gumdrop.marking.functions.summary import none_checked
from gumdrop.marking.intake.submission import Submission
from gumdrop.marking.model.calls import Facts
from gumdrop.marking.model.results import FUNCTIONS, Outcome, Verdict, WordedFinding
from gumdrop.marking.model.syntax import plain_name
from gumdrop.marking.running.self_check import confinement
from gumdrop.marking.running.worker import WorkerLostError
from gumdrop.marking.wording.confinement import ending_in_words, notes_on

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
_ON_THIN_BOARDS = "goes wrong only on a board of one row or column, which a game need not offer"


@dataclass(frozen=True)
class Policy:
    strict: bool = False
    aliases: Mapping[str, Sequence[str]] = field(default_factory=dict)
    seconds: float = 3


def check(submission: Submission, policy: Policy, stop: threading.Event) -> Outcome:
    """Try the seven functions, and return a finding for each."""
    if submission.problem:
        return none_checked(submission.problem)
    layers = confinement().layers
    try:
        outcome = _outcome(
            observe(submission, layers, policy.aliases, policy.seconds, stop), policy
        )
    except WorkerLostError as error:
        finding = WordedFinding(Verdict.NOT_CHECKED, ending_in_words(error.loss.ending))
        outcome = Outcome(dict.fromkeys(FUNCTIONS, finding), is_final=False)
    except Exception as error:  # one row's trouble must not cost the class its results
        outcome = none_checked(f"the checker itself failed, so mark it by hand: {error!r}")
    return replace(outcome, notes=(*submission.notes, *outcome.notes))


def _outcome(seen: Observations, policy: Policy) -> Outcome:
    if seen.broken:
        return none_checked(f"cannot be loaded: {seen.broken.text}", seen.broken.place)
    notes = [f"Passed over {place}, which {why}." for place, why in seen.skipped.items()]
    notes += sorted(set(seen.loaded.troubles.values()))
    refusals = [each for attempt in seen.attempts.values() for each in attempt.refusals]
    notes += notes_on([*seen.refusals, *refusals])
    design = designs.Design(seen)
    findings = {name: _finding(name, seen, design, policy) for name in FUNCTIONS}
    blamed = {name: _blame_elsewhere(name, findings, seen) or findings[name] for name in findings}
    return Outcome(blamed, tuple(notes))


def _finding(
    function: str, seen: Observations, design: designs.Design, policy: Policy
) -> WordedFinding:
    attempt = seen.attempts[function]
    if attempt.unwritten:
        return WordedFinding(Verdict.NOT_FOUND, "Its body is not written yet.")
    if not attempt.name:
        return _not_found(function, seen, policy)
    if not attempt.facts:
        note = f"It takes {attempt.signature}, not ({', '.join(FUNCTIONS[function])})."
        return WordedFinding(Verdict.NOT_CHECKED, note)

    failure = design.failures.get(function)
    thin_failure = None if failure else failure_of(function, attempt, faults_in(function, attempt))
    obstacle = designs.cannot_run(attempt, attempt.facts, seen)
    if obstacle and (failure or thin_failure):
        return WordedFinding(Verdict.NOT_CHECKED, obstacle.note)
    if policy.strict:
        exact = WordedFinding(Verdict.PASSED, "")
        return failure or thin_failure or strict_failure(function, attempt) or exact
    if failure:
        if excuse := design.excuse(function):
            return WordedFinding(
                Verdict.PASSED if excuse.right else Verdict.NOT_CHECKED, excuse.note
            )
        return failure
    if thin_failure:
        return _passed(function, attempt.without_thin_boards(), _ON_THIN_BOARDS)
    return _passed(function, attempt)


def _passed(function: str, attempt: Attempt, *more_notes: str) -> WordedFinding:
    if warning := hints.warning(function, attempt.trials, attempt.facts or Facts()):
        return warning
    notes = [difference.note for _, difference in differences_in(function, attempt)]
    listed = "; ".join(dict.fromkeys([*notes, *more_notes]))
    return WordedFinding(Verdict.PASSED, f"Allowed difference: {listed}." if listed else "")


def _not_found(function: str, seen: Observations, policy: Policy) -> WordedFinding:
    names = {plain_name(name) for name in (function, *policy.aliases.get(function, ()))}
    if names & set(map(plain_name, seen.loaded.nested)):
        note = "It is defined inside a class or another function, where it cannot be called alone."
        return WordedFinding(Verdict.NOT_FOUND, note)
    if names & set(map(plain_name, seen.loaded.defined)):
        return WordedFinding(Verdict.NOT_FOUND, "It cannot be reached without playing the game.")

    taken = {*seen.loaded.nested, *(attempt.name for attempt in seen.attempts.values())}
    spare = {
        name.lower().replace("_", ""): name for name in seen.loaded.defined if name not in taken
    }
    spare = {key: name for key, name in spare.items() if not key.startswith(("draw", "print"))}
    near = difflib.get_close_matches(function.replace("_", ""), spare, n=2, cutoff=0.75)
    near = near or [key for key in spare if re.search(_OTHER_NAMES[function], key)][:2]
    return WordedFinding(Verdict.NOT_FOUND, "", maybe_called=tuple(spare[key] for key in near))


def _blame_elsewhere(
    function: str, findings: Mapping[str, WordedFinding], seen: Observations
) -> WordedFinding | None:
    """Return "not checked" for a failure that follows from another function's."""
    failed = [name for name, finding in findings.items() if finding.verdict is Verdict.FAILED]
    if function not in failed:
        return None

    def calls(caller: str, called: str) -> bool:
        return seen.attempts[called].name in (seen.attempts[caller].facts or Facts()).calls

    place = findings[function].place
    for other in failed:
        if other == function or calls(other, function):
            continue
        if calls(function, other):
            return WordedFinding(Verdict.NOT_CHECKED, f"It calls {other}: mend that first.")
        comes_first = failed.index(other) < failed.index(function)
        if place and place == findings[other].place and comes_first:
            return WordedFinding(Verdict.NOT_CHECKED, f"It stops on the same line as {other}.")
    return None
