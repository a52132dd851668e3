"""Runs a submission in a process of its own, and starts another whenever that one is lost."""

import threading
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from gumdrop.marking.functions.cases import Arguments, cases_for, is_thin
from gumdrop.marking.functions.facts import Facts
from gumdrop.marking.functions.judge import Trial
from gumdrop.marking.intake.submission import Submission, scratch_copy
from gumdrop.marking.results import FUNCTIONS
from gumdrop.marking.running.process import News, run_worker

MAX_SKIPPED_STATEMENTS = 3

Cases = Mapping[str, Sequence[Arguments]]

_LOST = {"exception": "Lost", "text": "it froze Python or made it stop", "place": ""}
_WHY_SKIPPED = {"Timeout": "never finished", "MemoryError": "ran out of memory"}


@dataclass
class Attempt:
    """What one function did. It has no name if it was not found, and no facts if not tried."""

    cases: Sequence[Arguments]
    name: str = ""
    signature: str = ""
    facts: Facts | None = None
    trials: list[Trial] = field(default_factory=list)
    crash: News | None = None  # on the case after the last trial
    printed: str = ""  # kept only for cases that the caller chose
    unwritten: bool = False  # it is there, with a placeholder for its body
    consulted: bool = False  # whether it used a value that only a running game would have

    def without_thin_boards(self) -> "Attempt":
        """Return the part that the assignment requires to be right."""
        trials = [trial for trial in self.trials if not is_thin(trial.arguments)]
        crashed_on_thin = self.crash and is_thin(self.cases[len(self.trials)])
        return replace(self, trials=trials, crash=None if crashed_on_thin else self.crash)


@dataclass
class Observations:
    attempts: dict[str, Attempt] = field(default_factory=dict)
    broken: News | None = None
    defined: list[str] = field(default_factory=list)
    nested: list[str] = field(default_factory=list)  # defined inside a class or a function
    troubles: dict[str, str] = field(default_factory=dict)
    skipped: dict[str, str] = field(default_factory=dict)  # top-level statements, with the reason


def observe(
    submission: Submission,
    aliases: Mapping[str, Sequence[str]],
    seconds: float,
    stop: threading.Event,
    cases: Cases | None = None,
    seed: int = 0,
) -> Observations:
    """Try each function on its cases: by default, all seven on the usual ones."""
    options = {"seed": seed, "echo": bool(cases)}
    cases = cases or {name: cases_for(name) for name in FUNCTIONS}
    seen = Observations()
    with scratch_copy(submission) as scratch:
        while not (seen.broken or len(seen.attempts) == len(cases) or stop.is_set()):
            functions = [
                {"name": name, "aliases": aliases.get(name, []), "cases": cases[name]}
                for name in cases
                if name not in seen.attempts
            ]
            job = {"functions": functions, "skip": list(seen.skipped), **options}
            _take_in(
                run_worker("gumdrop.marking.functions.worker", job, scratch, seconds, stop),
                cases,
                seen,
            )
    return seen


def _take_in(report: Iterable[News], cases: Cases, seen: Observations) -> None:
    """Add one process's report. Whatever it was in the middle of is what ended it."""
    loading, why, attempt = "", "froze Python or made it stop", None
    for news in report:
        if "loading" in news and not attempt:
            loading = news["loading"]
        elif "broken" in news:
            seen.broken = news["broken"]
            return
        elif "defined" in news:
            loading, seen.troubles = "", news["troubles"]
            seen.defined, seen.nested = news["defined"], news["nested"]
        elif "function" in news:
            facts = Facts(**news["facts"]) if "facts" in news else None
            attempt = Attempt(
                cases[news["function"]], news.get("name", ""), news.get("signature", ""), facts
            )
            attempt.unwritten = news.get("unwritten", False)
            seen.attempts[news["function"]] = attempt
        elif attempt and "printed" in news:
            attempt.printed += news["printed"]
        elif attempt and "calls" in news:
            attempt.trials.append(Trial(attempt.cases[len(attempt.trials)], news["calls"]))
        elif attempt and "consulted" in news:
            attempt.consulted = news["consulted"]
        elif attempt and "crash" in news and _unfinished(attempt):
            attempt.crash = news["crash"]
        elif "crash" in news:
            why = _WHY_SKIPPED.get(news["crash"]["exception"], why)

    if attempt:
        attempt.crash = _LOST if _unfinished(attempt) else attempt.crash
    elif not loading:
        raise RuntimeError("its process ended without a report")
    elif len(seen.skipped) < MAX_SKIPPED_STATEMENTS:
        seen.skipped[loading] = why
    else:
        seen.broken = {**_LOST, "text": f"its top-level code {why}", "place": loading}


def _unfinished(attempt: Attempt) -> bool:
    return bool(attempt.facts) and not attempt.crash and len(attempt.trials) < len(attempt.cases)
