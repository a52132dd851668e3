"""Looks for a mend. One is proof only if the fault goes away and nothing else breaks."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from gumdrop.marking.mending import stand_ins
from gumdrop.marking.mending.candidates import Suspicion, small_changes
from gumdrop.marking.mending.changes import Mend
from gumdrop.marking.model.code import parsed
from gumdrop.marking.model.findings import Finding, Unclear
from gumdrop.marking.model.requirements import OPENING, R3, R4, R7, SERVED_BY, Requirement
from gumdrop.marking.model.syntax import suggested_as
from gumdrop.marking.model.transcript import VARIABLE, Crash, Purpose
from gumdrop.marking.proving.copies import Copy, Probe

# How many changes are tried: to get at verdicts that a fault hides, or only to name its line.
_THOROUGH, _BRIEF = 550, 80
# A change to the picture easily makes up for the fault, and spoils the clicks.
_PATIENCE_WITH_A_PICTURE = 300
_MOST_WHOLE_PLAYS = 4
_PLAYS_FOR_UNCOVERING = 2
_OTHER_GAMES_TRIED = 2  # of the right ones, and of the wrong ones


class Mended(NamedTuple):
    mend: Mend
    copy: Copy


class Search:
    """For one fault of one copy."""

    def __init__(
        self, copy: Copy, requirement: Requirement, finding: Finding, changes_left: int
    ) -> None:
        assert finding.game
        self.changes_tried = 0
        self._changes_left = changes_left  # of those that may be tried for the whole submission
        self._copy, self._requirement, self._finding = copy, requirement, finding
        self._machine = copy.player.machine
        self._witness = Probe(copy, finding.game, finding.turn).shortened()
        self._probes = [self._witness, *self._other_probes()]
        self._codes = parsed(copy.source)
        self._plays_left = _MOST_WHOLE_PLAYS

    def find(self) -> Mended | None:
        """Return the best mend: a small change if there is one, as that names the line too."""
        for swap in filter(self._is_promising, self._right_functions()):
            changes = self._small_changes(swap.line.function, _BRIEF)
            within = (replace(each, serves=swap.serves) for each in changes)
            if mended := self._first_proved(within) or self._first_proved([swap]):
                return mended
        limit = _THOROUGH if self._hides_something() else _BRIEF
        return self._first_proved(self._small_changes("", limit))

    def with_the_right_score(self) -> Mended | None:
        self._plays_left = _MOST_WHOLE_PLAYS
        for code in self._codes:
            for mend in stand_ins.with_the_right_score(code, self._holding_the_target()):
                if (mended := self._played(mend)) and R7 in mended.copy.passes:
                    return mended
        return None

    def _holding_the_target(self) -> set[str]:
        """Return the names of the variables that hold the number that we gave as the target."""
        game = self._witness.game
        labels = [label for label, held in game.numbers.items() if held == (game.opening.target,)]
        return {label.rpartition(".")[2] for label in labels if label.startswith(VARIABLE)}

    def _small_changes(self, function: str, limit: int) -> Iterator[Mend]:
        changes = small_changes(self._copy.source, self._suspicion(function), self._machine.rules)
        for mend in islice(changes, min(limit, max(_BRIEF, self._changes_left))):
            self.changes_tried += 1
            yield mend

    def _hides_something(self) -> bool:
        others = set(Requirement) - {self._requirement}
        return bool(self._finding.doubts) or not others <= self._copy.passes

    def _other_probes(self) -> list[Probe]:
        """Return a few more games, to catch a change that mends one move and no other."""
        copy, witness = self._copy, self._witness.game
        if witness.purpose is Purpose.OPENING:
            others = copy.player.transcript.played_for(Purpose.OPENING)[:2]
            return [Probe(copy, game, None) for game in others if game is not witness]
        last = {move.game: move for move in copy.judgement.moves if move.game is not witness}
        wrong = [move for move in last.values() if move.is_wrong or move.turn.crash]
        right = [move for move in last.values() if move.is_judged and not move.mistake]
        chosen = wrong[-_OTHER_GAMES_TRIED:] + right[:_OTHER_GAMES_TRIED]
        return [Probe(copy, move.game, move.number) for move in chosen]

    def _suspicion(self, function: str) -> Suspicion:
        copy, witness = self._copy, self._witness
        run = copy.lines_run(witness.game, witness.last_turn)
        for probe in self._probes[1:]:  # the fault may be that a line did not run when it should
            if probe.copy is copy:
                run |= copy.lines_run(probe.game, probe.last_turn)
        opening = copy.lines_run(witness.game, None)
        grid = witness.game.opening.grid
        size = grid.size if grid else None
        return Suspicion(self._requirement, self._finding.crash, run, opening, size, function)

    def _right_functions(self) -> Iterator[Mend]:
        for code in self._codes:
            functions = code.suggested_functions
            own = [
                each
                for each in functions
                if SERVED_BY[suggested_as(each.name)] is self._requirement
            ]
            groups = [[each] for each in dict.fromkeys([*own, *functions])]
            for group in [*groups, own] if len(own) > 1 else groups:
                if mend := stand_ins.with_right_functions(code, group):
                    yield mend
            if self._requirement is R4 and not self._finding.crash:
                yield from stand_ins.with_the_right_removal(code)

    def _first_proved(self, mends: Iterable[Mend]) -> Mended | None:
        """A mend that uncovers a second fault may have made it, so look a little further."""
        self._plays_left = _MOST_WHOLE_PLAYS
        best: Mended | None = None
        uncovering: list[Mend] = []
        patience = _PATIENCE_WITH_A_PICTURE if self._requirement is R3 else _BRIEF // 2
        for mend in mends:
            if self._machine.is_spent or self._plays_left <= 0 or patience <= 0:
                break
            patience -= best is not None
            flaws = self._flaws_left_by(mend)
            if flaws is None or (best and flaws):
                continue
            if not flaws <= set(self._copy.faults):
                uncovering.append(mend)
            elif mended := self._proved(mend):
                if not mended.copy.faults:
                    return mended
                best, self._plays_left = best or mended, min(self._plays_left, int(not best))
                if set(mended.copy.faults) <= set(self._copy.faults):
                    break
        if best:
            return best
        self._plays_left = _PLAYS_FOR_UNCOVERING
        return next((mended for mend in uncovering if (mended := self._proved(mend))), None)

    def _is_promising(self, mend: Mend) -> bool:
        return self._flaws_left_by(mend) is not None

    def _flaws_left_by(self, mend: Mend) -> set[Crash | Requirement] | None:
        """Return the other faults that the probes show, or None if they rule the mend out."""
        flaws = set()
        for probe in self._probes:
            if flaw := probe.first_flaw(mend.source):
                if not self._may_be_another_fault(flaw, mend):
                    return None
                flaws.add(flaw)
        return flaws

    def _may_be_another_fault(self, flaw: Crash | Requirement, mend: Mend) -> bool:
        if isinstance(flaw, Crash):
            crash = self._finding.crash
            return not mend.is_exact and crash is not None and crash.is_within(mend.line.function)
        return flaw > self._requirement and flaw not in self._copy.passes

    def _played(self, mend: Mend) -> Mended | None:
        if self._plays_left <= 0 or self._machine.is_spent:
            return None
        self._plays_left -= 1
        return Mended(mend, Copy.play(self._machine, mend.source))

    def _proved(self, mend: Mend) -> Mended | None:
        mended = self._played(mend)
        if mended is None:
            return None
        new, name = mended.copy, self._requirement
        broken = [each for each in new.faults if each in self._copy.passes]
        crash = new.judgement.findings[new.faults[0]].crash if new.faults else None
        is_gone = name in new.passes and not (crash and crash == self._finding.crash)
        # Whatever is still wrong is one more game for the next mend to get through.
        for each in [name, *broken, *new.faults]:
            finding = new.judgement.findings.get(each)
            if each in new.faults and finding and finding.game:
                self._probes.insert(1, Probe(new, finding.game, finding.turn, name in OPENING))
                break
        removal = new.judgement.findings.get(R4)
        if name is R3 and removal and isinstance(removal.kind, Unclear):  # it may only look right
            mended = Mended(replace(mend, shows_cause=False), new)
        if not broken and (is_gone or (not mend.is_exact and self._only_moved_on(new, mend))):
            return mended
        return None

    def _only_moved_on(self, new: Copy, mend: Mend) -> bool:
        """Return whether a right function got it past one crash, and as far as another."""
        old = self._finding.crash
        crash = new.judgement.findings[new.faults[0]].crash if new.faults else None
        if not (old and crash and crash.place != old.place):
            return False
        name = mend.line.function
        return old.is_within(name) and not crash.is_within(name)
