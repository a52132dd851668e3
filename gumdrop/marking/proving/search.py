"""Looks for a mend. One is proof only if the fault goes away and nothing else breaks."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import islice

from gumdrop.marking.mending import stand_ins, steps
from gumdrop.marking.mending.candidates import small_changes
from gumdrop.marking.mending.changes import Mend
from gumdrop.marking.model.code import parsed
from gumdrop.marking.model.findings import Advice, Failure, Unclear
from gumdrop.marking.model.requirements import (
    OPENING,
    R3,
    R4,
    R5,
    R6,
    R7,
    R8,
    SERVED_BY,
    Requirement,
)
from gumdrop.marking.model.situations import NO_FALL
from gumdrop.marking.model.syntax import suggested_as
from gumdrop.marking.model.transcript import Crash, Purpose
from gumdrop.marking.proving.clues import Clues
from gumdrop.marking.proving.copies import Copy, Mended, Probe
from gumdrop.marking.proving.suspects import functions_near, suspicion_from

# How many changes are tried: to get at verdicts that a fault hides, or only to say what is wrong.
_THOROUGH, _BRIEF, _IN_ONE_FUNCTION, _AT_ONE_PLACE = 550, 50, 35, 25
# A change to the picture easily makes up for the fault, and spoils the clicks.
_PATIENCE_WITH_A_PICTURE = 300
_COSTS = {"MemoryError": 50, "RecursionError": 4}  # of a probe that ends so, in quick ones
_MOST_WHOLE_PLAYS = 4
_PLAYS_FOR_UNCOVERING = 2
_OTHER_GAMES_TRIED = 2  # of the right ones, and of the wrong ones

_FOR_A_NAME = (Advice.ADD_IMPORT, Advice.ADD_GLOBAL, Advice.MISSPELT, Advice.OUT_OF_REACH)
_FOR_A_TYPE = (
    Advice.MAKE_AN_INDEX_WHOLE,
    Advice.MAKE_AN_ANSWER_A_NUMBER,
    Advice.MAKE_A_NUMBER_TEXT,
)


class Search:
    """For one fault of one copy."""

    def __init__(self, clues: Clues, requirement: Requirement) -> None:
        self.changes_tried = 0
        self._clues, self._requirement = clues, requirement
        self._copy, self._finding, self._witness = clues.copy, clues.finding, clues.witness
        self._machine = self._copy.player.machine
        others = self._other_probes()
        self._probes = [self._witness, *others]
        self._suspicion = suspicion_from(clues, requirement, others)
        self._codes = parsed(self._copy.source)
        self._plays_left = _MOST_WHOLE_PLAYS
        self._tried: set[tuple[str, ...]] = set()

    def nearby(self) -> Mended | None:
        """Return the best mend where the fault was seen: a small change, as that names its line."""
        swaps = () if self._clues.shows_no_code else self._right_functions()
        for swap in filter(self._is_promising, swaps):
            changes = self._small_changes({swap.line.function}, _IN_ONE_FUNCTION)
            within = (replace(each, serves=swap.serves) for each in changes)
            if mended := self._first_proved(within) or self._first_proved([swap]):
                return mended
        is_unplayable = self._requirement is R3 and R4 not in self._copy.passes
        is_placed = self._clues.line or self._clues.shows_no_code
        limit = _AT_ONE_PLACE if is_placed and not self._finding.crash else _BRIEF
        limit = _PATIENCE_WITH_A_PICTURE if is_unplayable else limit
        near = functions_near(self._clues, self._requirement)
        return self._first_proved(self._small_changes(near, limit))

    def everywhere(self, changes_left: int) -> Mended | None:
        limit = _THOROUGH // 4 if self._clues.is_witnessed else _THOROUGH
        return self._first_proved(self._small_changes(None, min(limit, changes_left)))

    def _small_changes(self, functions: Collection[str] | None, limit: int) -> Iterator[Mend]:
        suspicion = replace(self._suspicion, functions=functions)
        changes = small_changes(self._copy.source, suspicion, self._machine.rules)
        crash = self._finding.crash
        cost = self._witness.cost * _COSTS.get(crash.error if crash else "", 1)
        untried = (each for each in changes if tuple(each.source.texts.values()) not in self._tried)
        for mend in islice(untried, max(0, round(limit / cost))):
            self.changes_tried += 1
            self._tried.add(tuple(mend.source.texts.values()))
            yield mend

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
        watch = self._clues.watch
        if self._requirement is R4 and watch and not self._finding.crash:
            yield from steps.with_the_right_cell(self._copy.source, watch)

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
            shown = probe.flaws_in(mend.source)
            if not all(self._may_be_another_fault(flaw, mend) for flaw in shown):
                return None
            flaws.update(shown)
        return flaws

    def _may_be_another_fault(self, flaw: Crash | Requirement, mend: Mend) -> bool:
        if isinstance(flaw, Crash):
            crash = self._finding.crash
            if crash and self._cures_the_error(mend):
                return flaw.message != crash.message and not self._spoils_a_question(flaw, mend)
            return not mend.is_exact and crash is not None and crash.is_within(mend.line.function)
        if self._cures_the_error(mend) and flaw >= R4:
            return flaw not in self._copy.passes
        if flaw is self._clues.stage:
            return False
        is_apart = flaw in (R5, R6) and self._requirement in (R7, R8)
        return (flaw > self._requirement or is_apart) and flaw not in self._copy.passes

    def _spoils_a_question(self, crash: Crash, mend: Mend) -> bool:
        """An answer that is made a number too soon crashes a test of its digits."""
        is_text_wanted = crash.error == "AttributeError" and "'int' object" in crash.message
        return mend.cause.advice is Advice.MAKE_AN_ANSWER_A_NUMBER and is_text_wanted

    def _cures_the_error(self, mend: Mend) -> bool:
        """Return whether it cures that very error, so that a crash after it is another fault."""
        crash, cause = self._finding.crash, mend.cause
        if crash is None:
            return False
        if cause.advice in _FOR_A_NAME:
            return f"'{cause.subject}'" in crash.message
        return cause.advice in _FOR_A_TYPE and crash.error == "TypeError"

    def _played(self, mend: Mend) -> Mended | None:
        if self._plays_left <= 0 or self._machine.is_spent:
            return None
        self._plays_left -= 1
        return Mended(mend, self._copy.changed_to(mend.source))

    def _proved(self, mend: Mend) -> Mended | None:
        mended = self._played(mend)
        if mended is None:
            return None
        new, name = mended.copy, self._requirement
        broken = self._copy.broken_in(new)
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
        if self._turns_the_picture(new):
            return None
        if not broken and (is_gone or self._only_moved_on(new, mend)):
            return mended
        return None

    def _turns_the_picture(self, new: Copy) -> bool:
        """That gives it the right size, but gumdrops that used to fall down go sideways."""
        old = self._copy
        right = (m for m in old.judgement.moves if m.gone and m.is_judged and not m.mistake)
        used_to_fall = R5 not in old.faults and any(NO_FALL not in m.situations for m in right)
        return self._finding.kind is Failure.SIZE_SWAPPED and used_to_fall and R5 in new.faults

    def _only_moved_on(self, new: Copy, mend: Mend) -> bool:
        """Return whether a mend got it past one crash, and as far as another fault."""
        old = self._finding.crash
        crash = new.judgement.findings[new.faults[0]].crash if new.faults else None
        if old and self._cures_the_error(mend):
            return bool(new.faults) and not (crash and old.message == crash.message)
        if mend.is_exact or not (old and crash and crash.place != old.place):
            return False
        name = mend.line.function
        return old.is_within(name) and not crash.is_within(name)
