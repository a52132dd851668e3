"""Keeps what the versions of a program have shown, and words the eight findings from it."""

from dataclasses import replace

from gumdrop.marking.judging.rulings import Ruling, unsure
from gumdrop.marking.mending.code import Mend
from gumdrop.marking.mending.versions import Version
from gumdrop.marking.playing.replays import replay_of
from gumdrop.marking.results import Finding, Verdict


class Ledger:
    def __init__(self, first: Version) -> None:
        self.versions = [first]
        self.charged: dict[str, Finding] = {}  # failures, and likely ones that a person must decide

    def charge(self, name: str, version: Version, ruling: Ruling, mend: Mend | None = None) -> None:
        """Enter a failure. One that is in doubt, and that no mend proves, is entered as unsure."""
        finding = ruling.finding
        if version is not self.versions[0] and self.charged:
            start = f"This was seen with the fault in {' and '.join(self.charged)} out of the way."
            finding = replace(finding, sentence=f"{start} {finding.sentence}")
        own = self.versions[0].source
        if ruling.crash and ruling.crash.stack:
            finding = replace(finding, place=own.quote(ruling.crash.stack[-1]))
        if mend and mend.shows_cause and not ruling.is_beyond_proof:
            place = finding.place or own.quote(mend.line)
            if (
                ruling.crash
                and ruling.crash.error
                and mend.is_exact
                and own.quote(mend.line) != place
            ):
                finding = replace(finding, sentence=f"{finding.sentence} It stopped at {place}")
                place = own.quote(mend.line)
            finding = replace(finding, place=place, function=mend.line.function, hint=mend.advice)
        elif ruling.doubt and self._has_passed(name):
            return
        elif ruling.doubt:
            sentence = f"{finding.sentence} {ruling.doubt}"
            finding = replace(finding, verdict=Verdict.UNSURE, sentence=sentence)
        self.charged[name] = with_replay(version, ruling, finding)

    def finding_for(self, name: str) -> Finding:
        if name in self.charged:
            return self.charged[name]
        rulings = [(v, ruling) for v in self.versions if (ruling := v.judgement.rulings.get(name))]
        for _, ruling in rulings:
            if ruling.verdict is Verdict.PASSED:
                return ruling.finding
        doubts = [
            (version, ruling) for version, ruling in rulings if ruling.verdict is Verdict.UNSURE
        ]
        for version, ruling in reversed(doubts):
            if ruling.game:
                return with_replay(version, ruling, ruling.finding)
        return self._why_unseen(name, doubts[-1][1] if doubts else None)

    def notes(self) -> list[str]:
        """Say so if some of what passed cannot be seen by running the file as it is."""
        names = sorted(
            {name for each in self.versions for name in each.passes} - self.versions[0].passes
        )
        names = [name for name in names if name not in self.charged]
        if not (names and self.charged):
            return []
        faults = " and ".join(self.charged)
        return [f"{', '.join(names)} passed on a copy with the fault in {faults} out of the way."]

    def _has_passed(self, name: str) -> bool:
        return any(name in version.passes for version in self.versions)

    def _why_unseen(self, name: str, partial: Ruling | None) -> Finding:
        version = self.versions[-1]
        in_the_way = [each for each in self.charged if each in version.faults]
        for other in in_the_way or ([] if partial else self.charged):
            finding = self.charged[other]
            word = "fault in" if finding.verdict is Verdict.FAILED else "doubt about"
            sentence = f"The {word} {other} hides this, and we found no way round it."
            if partial:
                sentence += f" {partial.finding.sentence}"
            return Finding(Verdict.UNSURE, sentence, replay=finding.replay)
        ruling = _reason_in(version, name, partial)
        return with_replay(version, ruling, ruling.finding)


def _reason_in(version: Version, name: str, partial: Ruling | None) -> Ruling:
    transcript = version.player.transcript
    opening = transcript.games[0].opening
    if transcript.doubt:
        return unsure(f"We could not play far enough to tell: {transcript.doubt}.")
    if partial:
        return partial
    for ruling in version.judgement.rulings.values():
        if ruling.verdict is Verdict.UNSURE and ruling.game:
            return ruling
    if opening.refused:
        return unsure(f"It took none of our answers to this: {opening.refused.text}")
    if name == "R7" and version.judgement.moves:
        return unsure("We found no score that it shows or keeps.")
    return unsure("We could not bring about the moves that would tell.")


def with_replay(version: Version, ruling: Ruling, finding: Finding) -> Finding:
    return replace(finding, replay=replay_of(version.player, ruling.game, ruling.turn))
