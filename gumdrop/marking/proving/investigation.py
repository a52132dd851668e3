"""The loop that asks for more play, so that a fault costs its own requirement and no other.

The program is played and judged. Its first fault is mended in a copy, which is played and judged
in turn. That goes on until no fault is left that can be got out of the way.
"""

from dataclasses import replace

from gumdrop.marking import resolve
from gumdrop.marking.judging.unwritten import judge_placeholders, judge_unwritten, placeholders
from gumdrop.marking.mending import stand_ins
from gumdrop.marking.mending.changes import Mend
from gumdrop.marking.model.code import parsed
from gumdrop.marking.model.findings import Failure, Finding, Findings
from gumdrop.marking.model.requirements import R3, R4, R7, R8, Requirement
from gumdrop.marking.model.results import Verdict
from gumdrop.marking.model.source import Source
from gumdrop.marking.proving import leaving_out
from gumdrop.marking.proving.copies import Copy
from gumdrop.marking.proving.search import Mended, Search
from gumdrop.marking.resolve import Evidence, Inquiry
from gumdrop.marking.running.machine import Machine

_MOST_FAULTS = 8
_MOST_CHANGES = 700  # that are tried, for all the faults of one program


class Investigation:
    def __init__(self, machine: Machine, source: Source) -> None:
        self._machine = machine
        self._current = self._last_whole = Copy.play(machine, source)
        self.answers = self._current.player.answers
        self._evidence = Evidence([self._current.judgement])
        self._last_mend: Mend | None = None
        self._changes_left = _MOST_CHANGES
        self._looked_into: list[Finding] = []
        # Whether code has been left out, or the picture is not the board that the program holds.
        self._is_distorted = False

    def evidence(self) -> Evidence:
        if self._current.faults and not self._meets_an_obstacle:
            self._machine.is_impatient = True
            self._fill_in_placeholders()
        for _ in range(_MOST_FAULTS):
            if requirement := self._next_fault():
                self._look_into(requirement, self._current.judgement.findings[requirement])
        self._look_for_what_was_never_written()
        return self._evidence

    @property
    def _meets_an_obstacle(self) -> bool:
        return self._current.judgement.transcript.misleading_obstacle is not None

    def _next_fault(self) -> Requirement | None:
        blamed = set(map(resolve.blame, self._evidence.inquiries))
        crashes_met = {each.crash.place for each in self._looked_into if each.crash}
        passed_whole = self._last_whole.passes if self._current is not self._last_whole else set()
        for requirement in self._current.faults:
            finding = self._current.judgement.findings[requirement]
            if finding.crash:
                is_new = finding.crash.place not in crashes_met
            else:
                is_new = requirement not in blamed | passed_whole
            if is_new and not any(finding is each for each in self._looked_into):
                return requirement
        return None

    def _fill_in_placeholders(self) -> None:
        """Play on with right functions in place of those that have no body yet."""
        first = self._current
        for code in parsed(first.source):
            functions = placeholders(code)
            if functions and (mend := stand_ins.with_right_functions(code, functions)):
                for requirement, finding in judge_placeholders(code, first.judgement).items():
                    shown = _seen_at_the_first_fault(finding, first)
                    self._evidence.inquiries.append(self._inquiry(requirement, shown))
                self._move_on(Mended(mend, Copy.play(self._machine, mend.source)))
                return

    def _look_into(self, requirement: Requirement, finding: Finding) -> None:
        copy, inquiries, without = self._current, self._evidence.inquiries, None
        self._looked_into.append(finding)
        inquiry = self._inquiry(requirement, finding)
        if self._meets_an_obstacle:
            inquiries.append(inquiry)
            return
        if finding.crash:
            served, without = leaving_out.served_by_a_crash(copy, finding)
            requirement = resolve.blame(replace(inquiry, served=served))
            inquiry = self._inquiry(requirement, finding)
        elif requirement is R8 and (
            unused := self._unwritten(self._last_whole, has_a_fault=False).get(R8)
        ):
            finding = replace(unused, game=finding.game, turn=finding.turn)
            inquiries.append(Inquiry(R8, finding, inquiry.copy))
            return

        if resolve.may_be_proved(finding) and (mended := self._search(requirement, finding)):
            is_the_same_fault = self._last_mend and mended.mend.line == self._last_mend.line
            if not is_the_same_fault:
                served = leaving_out.served_by_a_mend(copy, requirement, finding, mended)
                cause = mended.mend.cause if mended.mend.shows_cause else None
                mended_passes = frozenset(mended.copy.passes)
                inquiries.append(
                    replace(inquiry, served=served, cause=cause, mended_passes=mended_passes)
                )
            self._move_on(mended)
            return
        inquiries.append(inquiry)
        if finding.crash and (without := without or leaving_out.without_the_crash(copy, finding)):
            self._evidence.copies.append(without.judgement)
            self._current, self._is_distorted = without, True
        elif requirement is R3 and (R4 not in copy.passes or finding.kind is Failure.WRONG_SIZE):
            self._is_distorted = True

    def _inquiry(self, requirement: Requirement, finding: Finding) -> Inquiry:
        return Inquiry(
            requirement,
            finding,
            copy=len(self._evidence.copies) - 1,
            is_distorted=self._is_distorted,
            has_code_of_ours=self._last_mend is not None and not self._last_mend.is_exact,
        )

    def _search(self, requirement: Requirement, finding: Finding) -> Mended | None:
        copy = self._current
        # Where nothing was written there is little to change.
        is_absent = requirement in self._unwritten(copy, has_a_fault=R4 in copy.passes)
        search = Search(copy, requirement, finding, 0 if is_absent else self._changes_left)
        mended = search.find()
        self._changes_left -= search.changes_tried
        if not mended and requirement is R7 and R8 not in copy.passes:
            return search.with_the_right_score()
        return mended

    def _move_on(self, mended: Mended) -> None:
        self._evidence.copies.append(mended.copy.judgement)
        self._current, self._last_mend = mended.copy, mended.mend
        if not self._is_distorted:
            self._last_whole = mended.copy

    def _look_for_what_was_never_written(self) -> None:
        copy, so_far = self._last_whole, resolve.resolve(self._evidence)
        undecided = {name for name, each in so_far.items() if each.verdict is Verdict.UNSURE}
        has_a_fault = not undecided.issuperset(copy.faults)
        if undecided and not self._meets_an_obstacle and (has_a_fault or R4 in copy.passes):
            for requirement, finding in self._unwritten(copy, has_a_fault).items():
                self._evidence.unwritten[requirement] = _seen_at_the_first_fault(finding, copy)

    @staticmethod
    def _unwritten(copy: Copy, has_a_fault: bool) -> Findings:
        """Code after a crash never runs, so tracing says nothing of it."""
        crashes = any(finding.crash for finding in copy.judgement.findings.values())
        lines_run = copy.all_lines_run if has_a_fault and not crashes else None
        return judge_unwritten(copy.source, copy.judgement, lines_run)


def _seen_at_the_first_fault(finding: Finding, copy: Copy) -> Finding:
    if not copy.faults:
        return finding
    fault = copy.judgement.findings[copy.faults[0]]
    return replace(finding, game=fault.game, turn=fault.turn)
