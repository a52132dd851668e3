"""Puts the eight findings into words, with their places, pictures and replays."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from gumdrop.marking.model.findings import Finding, Findings
from gumdrop.marking.model.requirements import Requirement
from gumdrop.marking.model.results import Outcome, Verdict, WordedFinding
from gumdrop.marking.model.source import Line, Source
from gumdrop.marking.model.transcript import Transcript
from gumdrop.marking.resolve import Evidence
from gumdrop.marking.wording.confinement import notes_on
from gumdrop.marking.wording.hints import hint_from
from gumdrop.marking.wording.phrases import CHALLENGES, DIAGONALS
from gumdrop.marking.wording.pictures import pictures_for
from gumdrop.marking.wording.replays import replay_of
from gumdrop.marking.wording.sentences import mistake_of, sentence_of

_LONGEST_QUOTE = 200


def outcome_of(
    findings: Findings, evidence: Evidence, source: Source, answers: Sequence[str]
) -> Outcome:
    first, last = evidence.copies[0], evidence.copies[-1]
    challenges = [CHALLENGES[each] for each in last.extras]
    notes = []
    if last.habits.joining.to_spread:
        challenges.append(DIAGONALS)
        notes.append("Regions join at corners too, as the assignment invites.")
    notes += _notes_on_copies(findings)
    notes += notes_on(first.transcript.obstacles)
    worded = {
        name.name: worded_as(each, source, last.transcript) for name, each in findings.items()
    }
    return Outcome(worded, tuple(notes), tuple(sorted(challenges)), tuple(answers))


def worded_as(finding: Finding, source: Source, transcript: Transcript) -> WordedFinding:
    """A finding that rests on no one game gets a replay from the transcript."""
    sentence, crash, cause = sentence_of(finding), finding.crash, finding.cause
    has_passed = finding.verdict is Verdict.PASSED
    if finding.behind and not has_passed:
        sentence = f"This was seen with {_out_of_the_way(finding.behind)}. {sentence}"
    line = crash.stack[-1] if crash and crash.stack else cause.line if cause else None
    if crash and crash.error and line and cause and cause.advice and cause.line.place != line.place:
        sentence, line = f"{sentence} It stopped at {_quote(line, source)}", cause.line
    return WordedFinding(
        finding.verdict,
        sentence,
        place=_quote(line, source) if line else "",
        pictures=pictures_for(finding),
        mistake=mistake_of(finding),
        function=cause.line.function if cause else "",
        hint=hint_from(cause) if cause else "",
        replay=() if has_passed else replay_of(transcript, finding.game, finding.turn),
        kind=finding.kind.name,
        file=Path(line.file).name if line else "",
        line=line.number if line else 0,
    )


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
    return f"the fault in {' and '.join(each.name for each in faults)} out of the way"


def _quote(line: Line, source: Source) -> str:
    return f"{Path(line.file).name}, line {line.number}: {source.code_at(line)[:_LONGEST_QUOTE]}"
