"""Runs a submission in a process of its own, and starts another whenever that one is lost."""

import json
import threading
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from gumdrop.marking.confining.terms import Job, Layers, Terms
from gumdrop.marking.functions.cases import Arguments, cases_for, is_thin
from gumdrop.marking.functions.judge import TriedCase
from gumdrop.marking.intake.submission import Submission
from gumdrop.marking.model.calls import Facts, Loaded, News, Thrown
from gumdrop.marking.model.obstacles import Obstacle
from gumdrop.marking.model.results import FUNCTIONS
from gumdrop.marking.running.scratch import copy_in, new_home
from gumdrop.marking.running.worker import LONGEST_REPORT, Worker, WorkerLostError, again_if_lost

MAX_SKIPPED_STATEMENTS = 3

Cases = Mapping[str, Sequence[Arguments]]

_MOST_NEWS = 50_000  # reports from one process, which is several times what the cases need
_LOST = Thrown("Lost", "it froze Python or made it stop")
_WHY_SKIPPED = {"Timeout": "never finished", "MemoryError": "ran out of memory"}


@dataclass
class Attempt:
    """What one function did. It has no name if it was not found, and no facts if not tried."""

    cases: Sequence[Arguments]
    name: str = ""
    signature: str = ""
    facts: Facts | None = None
    trials: list[TriedCase] = field(default_factory=list)
    crash: Thrown | None = None  # on the case after the last trial
    printed: str = ""  # kept only for cases that the caller chose
    unwritten: bool = False  # it is there, with a placeholder for its body
    consulted: bool = False  # whether it used a value that only a running game would have
    refusals: list[Obstacle] = field(default_factory=list)

    def without_thin_boards(self) -> "Attempt":
        """Return the part that the assignment requires to be right."""
        trials = [trial for trial in self.trials if not is_thin(trial.arguments)]
        crashed_on_thin = self.crash and is_thin(self.cases[len(self.trials)])
        return replace(self, trials=trials, crash=None if crashed_on_thin else self.crash)


@dataclass
class Observations:
    attempts: dict[str, Attempt] = field(default_factory=dict)
    broken: Thrown | None = None
    loaded: Loaded = field(default_factory=Loaded)
    skipped: dict[str, str] = field(default_factory=dict)  # top-level statements, with the reason
    refusals: list[Obstacle] = field(default_factory=list)  # of top-level statements


def observe(
    submission: Submission,
    layers: Layers,
    aliases: Mapping[str, Sequence[str]],
    seconds: float,
    stop: threading.Event,
    cases: Cases | None = None,
    seed: int = 0,
) -> Observations:
    """Try each function on its cases: by default, all seven on the usual ones.

    Raise WorkerLostError if the work was cut short from outside.
    """
    options = {"seed": seed, "echo": bool(cases)}
    cases = cases or {name: cases_for(name) for name in FUNCTIONS}
    seen = Observations()
    while not (seen.broken or len(seen.attempts) == len(cases)):
        left = {name: each for name, each in cases.items() if name not in seen.attempts}
        functions = [
            {"name": name, "aliases": aliases.get(name, []), "cases": left[name]} for name in left
        ]
        task = {"functions": functions, "skip": list(seen.skipped), **options}
        _take_in(_news_from_a_worker(submission, layers, seconds, stop, task), left, seen)
    return seen


def _news_from_a_worker(
    submission: Submission, layers: Layers, seconds: float, stop: threading.Event, task: Any
) -> list[News]:
    report: list[News] = []

    def attempt() -> None:
        report.clear()
        with new_home() as home:
            terms = Terms(home, layers)
            job = Job(terms, seconds, (str(copy_in(submission, terms)), json.dumps(task)))
            with Worker.running("gumdrop.marking.inside.functions.worker", job, stop) as worker:
                while not (news := worker.receive(News)).is_last:
                    report.append(news)
                    if len(report) > _MOST_NEWS or worker.bytes_received > LONGEST_REPORT:
                        raise worker.nonsense()

    try:
        again_if_lost(attempt, stop)
    except WorkerLostError as error:
        if not error.loss.is_its_own_doing:
            raise
    return report


def _take_in(report: Iterable[News], cases: Cases, seen: Observations) -> None:
    """Add one process's report. Whatever it was in the middle of is what ended it."""
    loading, why, attempt, names = "", "froze Python or made it stop", None, iter(cases)
    for news in report:
        if news.refusal:
            (attempt or seen).refusals.append(news.refusal)
        elif news.loading and not attempt:
            loading = news.loading
        elif news.broken:
            seen.broken = news.broken
            return
        elif news.loaded:
            loading, seen.loaded = "", news.loaded
        elif (found := news.found) and (name := next(names, None)):
            attempt = Attempt(cases[name], found.name, found.signature, found.facts)
            attempt.unwritten, seen.attempts[name] = found.unwritten, attempt
        elif attempt and news.calls and _unfinished(attempt):
            attempt.trials.append(TriedCase(attempt.cases[len(attempt.trials)], news.calls))
        elif attempt and news.crash and _unfinished(attempt):
            attempt.crash = news.crash
        elif news.crash:
            why = _WHY_SKIPPED.get(news.crash.exception, why)
        elif attempt:
            attempt.printed += news.printed
            attempt.consulted |= news.consulted

    for each in seen.attempts.values():  # a pass needs an answer to every case
        each.crash = _LOST if _unfinished(each) else each.crash
    if attempt:
        return
    if not loading:
        raise RuntimeError("its process ended without a report")
    if len(seen.skipped) < MAX_SKIPPED_STATEMENTS and loading not in seen.skipped:
        seen.skipped[loading] = why
    else:
        seen.broken = Thrown(_LOST.exception, f"its top-level code {why}", loading)


def _unfinished(attempt: Attempt) -> bool:
    return bool(attempt.facts) and not attempt.crash and len(attempt.trials) < len(attempt.cases)
