"""A finding, with the part of the transcript that it rests on."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from gumdrop.marking.results import Cell, Finding, Picture, Verdict
from gumdrop.marking.transcript import Crash, Game

_LONGEST_QUOTE = 80
_MOST_LISTED = 2


@dataclass(frozen=True)
class Ruling:
    finding: Finding
    game: Game | None = None  # in which it can be seen
    turn: int | None = None  # the last that matters there, or None for the opening
    crash: Crash | None = None
    # For a failure that is only likely: why a person must decide, unless a mend proves it.
    doubt: str = ""
    is_beyond_proof: bool = False  # as with an extra, which a mend would only take away
    is_vague: bool = False  # a fault in another stage of the move could look the same
    weight: int = 1  # how many moves went wrong in this way

    @property
    def verdict(self) -> Verdict:
        return self.finding.verdict

    def seen_in(self, game: Game, turn: int | None = None) -> "Ruling":
        return replace(self, game=game, turn=turn)

    def unless(self, doubt: str) -> "Ruling":
        return replace(self, doubt=self.doubt or doubt)

    def always_in_doubt(self, doubt: str) -> "Ruling":
        return replace(self, doubt=doubt, is_beyond_proof=True) if doubt else self


Rulings = dict[str, Ruling]  # by requirement. One that nothing bears on is left out.


def passed(sentence: str) -> Ruling:
    return Ruling(Finding(Verdict.PASSED, sentence))


def failed(mistake: str, sentence: str, *pictures: Picture) -> Ruling:
    return Ruling(Finding(Verdict.FAILED, sentence, pictures=pictures, mistake=mistake))


def unsure(sentence: str, *pictures: Picture) -> Ruling:
    return Ruling(Finding(Verdict.UNSURE, sentence, pictures=pictures))


def crashed(crash: Crash, when: str, *pictures: Picture) -> Ruling:
    if crash.excuse:
        sentence = f"It cannot be played here: {crash.excuse}."
        return Ruling(Finding(Verdict.UNSURE, sentence, crash.place))
    if crash.error.startswith("NotImplementedError") and crash.stack:
        mistake, sentence = "not written yet", f"{crash.stack[-1].function} is not written yet."
    elif crash.error:
        mistake = crash.error.partition(":")[0]
        sentence = f"The program crashed {when} ({crash.error})."
    else:
        mistake, sentence = "an endless loop", f"The program got stuck in an endless loop {when}."
    return Ruling(Finding(Verdict.FAILED, sentence, crash.place, pictures, mistake), crash=crash)


def on_evidence(needed: Collection[str], seen: Collection[str], sentence: str) -> Ruling:
    """Pass only if every situation that is needed was seen right."""
    missing = sorted(set(needed) - set(seen))
    if not missing:
        return passed(sentence)
    listed = "; ".join(missing[:_MOST_LISTED])
    if len(missing) > _MOST_LISTED:
        listed += f"; and {len(missing) - _MOST_LISTED} more"
    count = f"{len(needed) - len(missing)} of {len(needed)}"
    return unsure(f"It was seen right in only {count} situations. Not seen: {listed}.")


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"...{text[3 - _LONGEST_QUOTE :]}"'


def place_of(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"
