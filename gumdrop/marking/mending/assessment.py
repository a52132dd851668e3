"""Marks a program as a fair marker does: a fault costs its own requirement, and no other.

The program is played and judged. Its first fault is charged, and then mended in a copy, which is
played and judged in turn. That goes on until no fault is left that can be got out of the way.
"""

from dataclasses import replace

from gumdrop.marking.judging.opening import WRONG_SIZE
from gumdrop.marking.judging.rulings import Ruling, failed
from gumdrop.marking.mending import blame, stand_ins
from gumdrop.marking.mending.code import Mend, parsed
from gumdrop.marking.mending.ledger import Ledger, with_replay
from gumdrop.marking.mending.search import Mended, Search
from gumdrop.marking.mending.unwritten import never_written, placeholders
from gumdrop.marking.mending.versions import Version
from gumdrop.marking.results import REQUIREMENTS, Outcome, Verdict
from gumdrop.marking.rules import Rules
from gumdrop.marking.running.machine import Machine
from gumdrop.marking.running.source import Source

_MOST_FAULTS = 8
_MOST_CHANGES = 700  # that are tried, for all the faults of one program
_MAY_FOLLOW = "It may follow from another fault."
_NOTES = {"diagonals": "Regions join at corners too, as the assignment invites."}


def _never_written(how: str) -> Ruling:
    return failed("never written", f"It was never written. {how}")


class Assessment:
    def __init__(self, machine: Machine, source: Source, rules: Rules) -> None:
        stand_ins.supply_right_functions(rules)
        self._machine, self._rules = machine, rules
        self._current = self._last_whole = Version.play(machine, source, rules)
        self._ledger = Ledger(self._current)
        self._last_mend: Mend | None = None
        self._changes_left = _MOST_CHANGES
        self._crashes_met: set[str] = set()
        # Whether code has been left out, or the picture is not the board that the program holds.
        self._is_distorted = False

    def outcome(self) -> Outcome:
        answers = self._current.player.answers
        if self._current.faults and not self._machine.first_doubt:
            self._machine.is_impatient = True
            self._fill_in_placeholders()
        for _ in range(_MOST_FAULTS):
            if name := self._next_fault():
                self._deal_with(name, self._current.judgement.rulings[name])
        self._charge_what_was_never_written()
        findings = {name: self._ledger.finding_for(name) for name in REQUIREMENTS}
        challenges = self._current.judgement.challenges
        notes = (*(_NOTES[each] for each in challenges if each in _NOTES), *self._ledger.notes())
        return Outcome(findings, notes, challenges, answers)

    def _next_fault(self) -> str:
        for name in self._current.faults:
            crash = self._current.judgement.rulings[name].crash
            is_new = (
                crash.place not in self._crashes_met if crash else name not in self._ledger.charged
            )
            if is_new and not (self._has_passed_undistorted(name) and not crash):
                return name
        return ""

    def _has_passed_undistorted(self, name: str) -> bool:
        return self._current is not self._last_whole and name in self._last_whole.passes

    def _fill_in_placeholders(self) -> None:
        """Fail the functions that have no body yet, and play on with right ones in their place."""
        first = self._current
        cause = first.judgement.rulings[first.faults[0]]
        for code in parsed(first.source):
            functions = placeholders(code)
            mend = stand_ins.with_right_functions(code, functions) if functions else None
            for function in functions if mend else ():
                finding = failed("not written yet", f"{function.name} is not written yet.").finding
                place = first.source.quote(code.line_of(function))
                finding = replace(finding, place=place, function=function.name)
                for name in stand_ins.requirements_needing(function.name):
                    if name not in first.passes:
                        self._ledger.charged.setdefault(name, with_replay(first, cause, finding))
            if mend:
                self._move_on(Mended(mend, Version.play(self._machine, mend.source, self._rules)))
                return

    def _deal_with(self, name: str, ruling: Ruling) -> None:
        version, without = self._current, None
        if ruling.crash:
            self._crashes_met.add(ruling.crash.place)
        if doubt := self._machine.first_doubt:
            self._charge(name, ruling.always_in_doubt(f"But {doubt}."))
            return
        if ruling.crash:
            name, without = blame.requirement_of_a_crash(version, name, ruling)
        if (
            name == "R8"
            and not ruling.crash
            and (how := dict(never_written(version, has_a_fault=False)).get(name))
        ):
            self._charge(name, replace(ruling, finding=_never_written(how).finding, doubt=""))
            return
        is_an_extra = ruling.is_beyond_proof
        mended = None if is_an_extra else self._search(name, ruling)
        ruling = self._with_our_own_doubts(name, ruling)

        if mended:
            is_the_same_fault = self._last_mend and mended.mend.line == self._last_mend.line
            if not is_the_same_fault:
                name = blame.requirement_of_a_mend(version, name, ruling, mended)
                self._charge(name, ruling, mended.mend)
            self._move_on(mended)
            return
        self._charge(name, ruling)
        if ruling.crash and (without := without or blame.without_the_crash(version, ruling)):
            self._ledger.versions.append(without)
            self._current, self._is_distorted = without, True
        elif name == "R3" and ("R4" not in version.passes or ruling.finding.mistake == WRONG_SIZE):
            self._is_distorted = True

    def _with_our_own_doubts(self, name: str, ruling: Ruling) -> Ruling:
        """What we changed, or could not mend, may be the cause of a failure."""
        if self._is_distorted:
            return (
                ruling.always_in_doubt(_MAY_FOLLOW) if name < "R7" else ruling.unless(_MAY_FOLLOW)
            )
        uses_our_function = self._last_mend is not None and not self._last_mend.is_exact
        return ruling.unless(_MAY_FOLLOW) if name == "R7" and uses_our_function else ruling

    def _charge(self, name: str, ruling: Ruling, mend: Mend | None = None) -> None:
        if name not in self._ledger.charged:
            self._ledger.charge(name, self._current, ruling, mend)

    def _search(self, name: str, ruling: Ruling) -> Mended | None:
        version = self._current
        # Where nothing was written there is little to change.
        is_absent = name in dict(never_written(version, has_a_fault="R4" in version.passes))
        search = Search(version, name, ruling, 0 if is_absent else self._changes_left)
        mended = search.find()
        self._changes_left -= search.changes_tried
        if not mended and name == "R7" and "R8" not in version.passes:
            return search.with_the_right_score()
        return mended

    def _move_on(self, mended: Mended) -> None:
        self._ledger.versions.append(mended.version)
        self._current, self._last_mend = mended.version, mended.mend
        if not self._is_distorted:
            self._last_whole = mended.version

    def _charge_what_was_never_written(self) -> None:
        version, ledger = self._last_whole, self._ledger
        undecided = [n for n in REQUIREMENTS if ledger.finding_for(n).verdict is Verdict.UNSURE]
        unmended = [name for name in version.faults if name not in undecided]
        if not undecided or self._machine.first_doubt or not (unmended or "R4" in version.passes):
            return
        for name, how in never_written(version, has_a_fault=bool(unmended)):
            if name in undecided:
                undecided.remove(name)
                ruling = _never_written(how)
                cause = version.judgement.rulings[unmended[0]] if unmended else ruling
                ledger.charged[name] = with_replay(version, cause, ruling.finding)
