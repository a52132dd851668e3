"""Puts the eight findings into words, with their places, pictures and replays."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from gumdrop.marking.model.code import parsed
from gumdrop.marking.model.findings import MAKES_UP_FOR_IT, Cause, Finding, Findings
from gumdrop.marking.model.requirements import STAGES, Requirement
from gumdrop.marking.model.results import Outcome, Verdict, WordedFinding
from gumdrop.marking.model.source import Line, Source
from gumdrop.marking.model.syntax import is_unwritten, suggested_as
from gumdrop.marking.model.transcript import Crash, Transcript
from gumdrop.marking.resolve import Evidence
from gumdrop.marking.wording.causes import cause_of
from gumdrop.marking.wording.confinement import notes_on
from gumdrop.marking.wording.hints import hint_from
from gumdrop.marking.wording.phrases import CHALLENGES, DIAGONALS
from gumdrop.marking.wording.pictures import pictures_for
from gumdrop.marking.wording.replays import replay_of
from gumdrop.marking.wording.sentences import mistake_of, sentence_of

_LONGEST_QUOTE = 200
_PAINTED_GAPS = (
    "It draws its empty cells in a gumdrop's colour, so its board looks full. "
    "The gaps were read from the board that it keeps."
)
_LONG_PRESS = (
    "A slow click makes two moves, since wait() returns for the release of the button too. "
    "Check getDescription() after {}"
)


def outcome_of(
    findings: Findings,
    evidence: Evidence,
    source: Source,
    answers: Sequence[str],
    tells_the_mend: bool,
) -> Outcome:
    first, last = evidence.copies[0], evidence.copies[-1]
    sound = [copy for copy in evidence.copies if copy.passes.issuperset(STAGES)]
    sound = sound or [copy for copy in [last] if not set(STAGES).intersection(copy.faults)]
    challenges = list({CHALLENGES[each] for copy in sound for each in copy.extras})
    notes = []
    if any(copy.habits.joining.to_spread for copy in sound):
        challenges.append(DIAGONALS)
        notes.append("Regions join at corners too, as the assignment invites.")
    waits = (copy.transcript.hears_a_release_at for copy in evidence.copies)
    if wait := next(filter(None, waits), None):
        notes.append(_LONG_PRESS.format(_quote(wait, source)))
    if any(copy.transcript.paints_its_gaps for copy in evidence.copies):
        notes.append(_PAINTED_GAPS)
    notes += _notes_on_copies(findings)
    notes += notes_on(first.transcript.obstacles)
    functions = [each for code in parsed(source) for each in code.functions]
    written = tuple(
        suggested_as(each.name) or each.name for each in functions if not is_unwritten(each)
    )
    worded = {
        name.name: worded_as(each, source, last.transcript, name, tells_the_mend)
        for name, each in findings.items()
    }
    return Outcome(worded, tuple(notes), tuple(sorted(challenges)), tuple(answers), written)


def worded_as(
    finding: Finding,
    source: Source,
    transcript: Transcript,
    requirement: Requirement,
    tells_the_mend: bool,
) -> WordedFinding:
    """A finding that rests on no one game gets a replay from the transcript."""
    sentence, crash, cause = sentence_of(finding), finding.crash, finding.cause
    has_passed = finding.verdict is Verdict.PASSED
    if finding.behind and not has_passed:
        sentence = f"This was seen with {_out_of_the_way(finding.behind)}. {sentence}"
    seen_at = finding.seen_at or (crash.stack[-1] if crash and crash.stack else None)
    is_proved = cause is not None and not (seen_at and cause.advice in MAKES_UP_FOR_IT)
    line = _line_to_show(cause, seen_at, crash) if cause and is_proved else seen_at
    stopped_at = ""
    if crash and crash.error and seen_at and line and line.place != seen_at.place:
        stopped_at = _quote(seen_at, source)
    return WordedFinding(
        finding.verdict,
        sentence,
        place=_quote(line, source) if line else "",
        pictures=pictures_for(finding),
        mistake=mistake_of(finding),
        function=line.function if line and line.function.isidentifier() else "",
        hint=hint_from(cause, tells_the_mend) if cause else "",
        replay=() if has_passed else replay_of(transcript, finding.game, finding.turn),
        kind=finding.kind.name,
        file=Path(line.file).name if line else "",
        line=line.number if line else 0,
        is_only_seen=line is not None and not is_proved,
        cause=cause_of(finding, requirement, source.code_at(line) if line else ""),
        stopped_at=stopped_at,
    )


def _line_to_show(cause: Cause, seen_at: Line | None, crash: Crash | None) -> Line:
    """Return the mend's line, unless the place where it happens says more in that function."""
    if seen_at is None:
        return cause.line
    if crash and crash.is_in_the_syntax:
        return cause.line._replace(function=seen_at.function)
    says_more = cause.advice is None or (crash and not crash.error)
    return seen_at if says_more and seen_at.function == cause.line.function else cause.line


def _notes_on_copies(findings: Findings) -> list[str]:
    """Say so if some of what passed cannot be seen by running the file as it is."""
    later = {
        name: each.behind
        for name, each in findings.items()
        if each.behind and each.verdict is Verdict.PASSED
    }
    if not later:
        return []
    names = ", ".join(name.name for name in later)
    faults = next(iter(later.values()))
    return [f"{names} passed on a copy with {_out_of_the_way(faults)}."]


def _out_of_the_way(faults: Iterable[Requirement]) -> str:
    *others, last = (each.name for each in sorted(faults))
    listed = f"faults in {', '.join(others)} and {last}" if others else f"fault in {last}"
    return f"the {listed} out of the way"


def _quote(line: Line, source: Source) -> str:
    return f"{Path(line.file).name}, line {line.number}: {source.code_at(line)[:_LONGEST_QUOTE]}"
