"""The loop that asks for more play, so that a fault costs its own requirement and no other.

The program is played and judged. Its first fault is watched, and then mended in a copy, which is
played and judged in turn. That goes on until no fault is left that can be got out of the way.
"""

from dataclasses import replace

from gumdrop.marking import resolve
from gumdrop.marking.judging.clicks import is_vague
from gumdrop.marking.judging.unwritten import judge_placeholders, judge_unwritten, placeholders
from gumdrop.marking.mending import stand_ins
from gumdrop.marking.mending.changes import Mend
from gumdrop.marking.model.code import parsed
from gumdrop.marking.model.findings import Failure, Finding, Findings, Reason
from gumdrop.marking.model.requirements import OPENING, R3, R4, R7, R8, STAGES, Requirement
from gumdrop.marking.model.results import Verdict
from gumdrop.marking.model.scores import likeness_to_a_score
from gumdrop.marking.model.source import Source
from gumdrop.marking.model.transcript import TARGET
from gumdrop.marking.proving import serving, ways_round
from gumdrop.marking.proving.clues import Clues
from gumdrop.marking.proving.copies import Copy, Mended
from gumdrop.marking.proving.search import Search
from gumdrop.marking.resolve import Evidence, Inquiry
from gumdrop.marking.running.machine import Machine

_MAY_FOLLOW = (Failure.WRONG_MOVE, Failure.CRASH, Failure.ENDLESS_LOOP, Failure.ENDS_FAR_SHORT)
_MAY_BE_A_SIGN = {Reason.CHANCE, Reason.OTHER_FAULT, Reason.STANDING_FAULT}
_MOST_FAULTS = 10
_MOST_CHANGES = 700  # that are tried, for all the faults of one program


class Investigation:
    def __init__(self, machine: Machine, source: Source) -> None:
        self._machine = machine
        self._current = self._last_whole = Copy.play(machine, source)
        self.answers = self._current.player.answers
        self._evidence = Evidence([self._current.judgement])
        self._last_mend: Mend | None = None
        self._has_code_of_ours = False
        self._changes_left = _MOST_CHANGES
        self._looked_into: list[Finding] = []
        self._met_again: set[Requirement] = set()
        # Whether code has been left out, or the picture is not the board that the program holds.
        self._is_distorted = False

    def evidence(self) -> Evidence:
        if self._current.faults and not self._meets_an_obstacle:
            self._fill_in_placeholders()
        for _ in range(_MOST_FAULTS):
            requirement = self._next_fault()
            if requirement is None:
                break
            self._look_into(requirement, self._current.judgement.findings[requirement])
        self._look_for_what_was_never_written()
        return self._evidence

    @property
    def _meets_an_obstacle(self) -> bool:
        return self._current.judgement.transcript.misleading_obstacle is not None

    @property
    def _blamed(self) -> set[Requirement]:
        return set(map(resolve.blame, self._evidence.inquiries))

    def _next_fault(self) -> Requirement | None:
        crashes = [each.crash for each in self._looked_into if each.crash]
        crashes_met = {(crash.place, crash.error) for crash in crashes}
        passed_whole = self._last_whole.passes if self._current is not self._last_whole else set()
        for requirement in self._current.faults:
            finding = self._current.judgement.findings[requirement]
            if finding.crash:
                is_new = (finding.crash.place, finding.crash.error) not in crashes_met
            elif requirement in self._blamed:
                is_new = requirement not in self._met_again and self._hides_something(requirement)
            else:
                is_new = requirement not in passed_whole
            if is_new and not any(finding is each for each in self._looked_into):
                return requirement
        return None

    def _hides_something(self, requirement: Requirement, even_a_little: bool = True) -> bool:
        judgement = self._current.judgement
        fault = judgement.findings[requirement]
        known = {name for each in self._evidence.copies for name in each.passes}
        known |= {name for name in judgement.faults if not judgement.findings[name].doubts}
        if not even_a_little:
            known.update(judgement.faults, [R8] if R7 in judgement.faults else [])
            known |= {
                name for name, each in judgement.findings.items() if resolve.is_seen_enough(each)
            }
        known |= self._last_whole.unwritten.keys()
        if requirement > R3 and not judgement.transcript.games[0].opening.asking_for(TARGET):
            known.add(R8)
        unknown = set(Requirement) - known - self._blamed - {requirement}
        return any(resolve.may_hide(requirement, fault, each) for each in unknown)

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

    def _look_into(self, seen_as: Requirement, finding: Finding) -> None:
        copy, inquiries = self._current, self._evidence.inquiries
        self._looked_into.append(finding)
        if seen_as in self._blamed and not finding.crash:
            self._met_again.add(seen_as)
        clues = Clues(copy, seen_as, finding)
        if self._meets_an_obstacle:
            inquiries.append(self._inquiry(seen_as, finding))
            return
        if unwritten := self._in_place_of(seen_as, finding):
            inquiries.append(Inquiry(seen_as, unwritten, len(self._evidence.copies) - 1))
            if seen_as is R7 and (way_round := self._way_round(R7, clues)):
                self._move_on(way_round)
            return

        may_be_proved = resolve.may_be_proved(finding)
        requirement, served, without = seen_as, None, None
        if finding.crash and may_be_proved:
            served, without = serving.served_by_a_crash(clues)
            requirement = resolve.blame(Inquiry(seen_as, finding, 0, served=served))
        inquiry = replace(
            self._inquiry(requirement, replace(finding, seen_at=clues.line)),
            served=clues.stage,
            is_witnessed=clues.is_witnessed,
        )
        if may_be_proved and (mended := self._search(requirement, clues, served)):
            is_the_same_fault = self._last_mend and mended.mend.line == self._last_mend.line
            if not (is_the_same_fault and mended.mend.shows_cause):
                inquiries.append(
                    replace(
                        inquiry,
                        served=serving.served_by_a_mend(clues, requirement, mended) or clues.stage,
                        cause=mended.mend.cause if mended.mend.shows_cause else None,
                        mended_passes=frozenset(mended.copy.passes),
                    )
                )
            self._move_on(mended)
            return

        inquiries.append(inquiry)
        if finding.crash and may_be_proved and self._hides_something(seen_as):
            if without := without or serving.without_the_crash(clues):
                self._evidence.copies.append(without.judgement)
                self._is_distorted |= not serving.serves_nothing_else(clues, requirement)
                self._current = without
        elif seen_as is R3 and (R4 not in copy.passes or finding.kind is Failure.WRONG_SIZE):
            self._is_distorted = True

    def _in_place_of(self, requirement: Requirement, finding: Finding) -> Finding | None:
        """Return that it has no code for a score or an ending, which says the most."""
        unwritten = self._last_whole.unwritten.get(requirement)
        gauge = finding.fields.get("gauge")
        keeps_a_score = gauge and likeness_to_a_score(gauge.label)
        if keeps_a_score and finding.kind is not Failure.SCORE_NEVER_CHANGES:
            return None  # it has code for points, though not for the right ones
        if finding.crash or unwritten is None:
            return None
        return replace(unwritten, game=finding.game, turn=finding.turn)

    def _inquiry(self, requirement: Requirement, finding: Finding) -> Inquiry:
        return Inquiry(
            requirement,
            finding,
            copy=len(self._evidence.copies) - 1,
            is_distorted=self._is_distorted,
            has_code_of_ours=self._has_code_of_ours,
        )

    def _search(
        self, requirement: Requirement, clues: Clues, served: Requirement | None
    ) -> Mended | None:
        """Try first where the fault was seen. Go further only for a verdict that depends on it."""
        search = Search(clues, requirement)
        if mended := search.nearby():
            return mended
        way_round = self._way_round(requirement, clues)
        is_in_the_way = not way_round and self._hides_something(clues.seen_as, even_a_little=False)
        is_unclear = _is_in_doubt(clues, served) or _has_company(clues, requirement, way_round)
        if (is_in_the_way or is_unclear) and not (clues.shows_no_code or clues.needs_a_large_board):
            mended = search.everywhere(self._changes_left)
        self._changes_left -= search.changes_tried
        return mended or way_round

    def _way_round(self, requirement: Requirement, clues: Clues) -> Mended | None:
        if not self._hides_something(clues.seen_as):
            return None
        if clues.seen_as is R7 and not clues.finding.crash:
            return ways_round.with_the_right_score(clues)
        return ways_round.with_a_right_step(clues, requirement)

    def _move_on(self, mended: Mended) -> None:
        self._evidence.copies.append(mended.copy.judgement)
        self._current, self._last_mend = mended.copy, mended.mend
        self._has_code_of_ours |= not mended.mend.is_exact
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


def _is_in_doubt(clues: Clues, served: Requirement | None) -> bool:
    finding = clues.finding
    is_a_guess = finding.crash and served is None and clues.seen_as not in (*OPENING, R8)
    return bool(finding.doubts or is_vague(finding) or is_a_guess) and not clues.is_witnessed


def _has_company(clues: Clues, requirement: Requirement, way_round: Mended | None) -> bool:
    """One slip in a move can look like several faults. Only its mend shows that they are one."""
    copy, stage = clues.copy, clues.seen_as
    replaced = clues.stage or requirement
    if way_round and replaced not in way_round.copy.faults:
        copy, stage = way_round.copy, replaced
        if stage is R4 and not any(each.crash for each in copy.judgement.findings.values()):
            return False  # nothing that follows our removal can come of theirs
    others = [copy.judgement.findings[name] for name in copy.faults if name is not stage]
    return stage in (R3, *STAGES) and any(_may_follow(each, stage) for each in others)


def _may_follow(finding: Finding, stage: Requirement) -> bool:
    gain = finding.fields.get("gain")
    if stage is R4 and gain and gain.suits_a_larger_region:
        return True
    return finding.kind in _MAY_FOLLOW or bool(dict(finding.doubts).keys() & _MAY_BE_A_SIGN)


def _seen_at_the_first_fault(finding: Finding, copy: Copy) -> Finding:
    if not copy.faults:
        return finding
    fault = copy.judgement.findings[copy.faults[0]]
    return replace(finding, game=fault.game, turn=fault.turn)
