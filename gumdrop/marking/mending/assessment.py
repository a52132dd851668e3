"""Marks a program as a fair marker does: a fault costs its own requirement, and no other.

The program is played and judged. Its first fault is charged, and then mended in a copy, which is
played and judged in turn. That goes on until no fault is left that can be got out of the way.
"""

from dataclasses import replace

from gumdrop.marking.judging.clicks import STAGES
from gumdrop.marking.judging.rulings import Ruling, failed, unsure
from gumdrop.marking.mending import stand_ins
from gumdrop.marking.mending.code import Mend, parsed
from gumdrop.marking.mending.search import Mended, Search, leave_out
from gumdrop.marking.mending.unwritten import never_written, placeholders
from gumdrop.marking.mending.versions import Probe, Version
from gumdrop.marking.playing.replays import replay_of
from gumdrop.marking.results import REQUIREMENTS, Finding, Outcome, Verdict
from gumdrop.marking.rules import Rules
from gumdrop.marking.running.machine import Machine
from gumdrop.marking.running.source import Source

_MAY_FOLLOW = "It may follow from another fault."
_MOST_FAULTS = 8
_MOST_CHANGES = 900
_NOTES = {"diagonals": "Regions join at corners too, as the assignment invites."}


class Assessment:
    def __init__(self, machine: Machine, source: Source, rules: Rules) -> None:
        stand_ins.supply_right_functions(rules)
        self._machine, self._source, self._rules = machine, source, rules
        self._versions = [Version.play(machine, source, rules)]
        self._settled: dict[
            str, Finding
        ] = {}  # failures, and likely ones that a person must decide
        self._has_left_code_out = False
        self._last_whole = self._versions[0]  # the last version with none left out
        self._changes_left = _MOST_CHANGES
        self._handled_crashes: set[str] = set()
        self._mends: list[Mend] = []
        self._is_unreliable = False  # whether a failure now may come from what we changed, or left

    @property
    def _current(self) -> Version:
        return self._versions[-1]

    def outcome(self) -> Outcome:
        if self._current.faults and not self._machine.first_doubt:
            self._machine.is_impatient = True
            self._fill_in_placeholders()
        for _ in range(_MOST_FAULTS):
            if not (name := self._next_fault()):
                break
            self._deal_with(name, self._current.judgement.rulings[name])
        self._charge_what_was_never_written()
        challenges = self._current.judgement.challenges
        return Outcome(
            {name: self._finding_for(name) for name in REQUIREMENTS},
            tuple(_NOTES[each] for each in challenges if each in _NOTES),
            challenges,
            self._versions[0].player.answers,
        )

    def _next_fault(self) -> str:
        for name in self._current.faults:
            crash = self._current.judgement.rulings[name].crash
            if crash.place not in self._handled_crashes if crash else name not in self._settled:
                return name
        return ""

    def _fill_in_placeholders(self) -> None:
        """Fail the functions that have no body yet, and play on with right ones in their place."""
        for code in parsed(self._source):
            functions = placeholders(code)
            if not (mend := stand_ins.with_right_functions(code, functions) if functions else None):
                continue
            first = self._current
            filled = Version.play(self._machine, mend.source, self._rules)
            for function in functions:
                ours = stand_ins.suggested_as(function.name)
                served = (
                    [stand_ins.REQUIREMENT_OF[ours], "R3"]
                    if ours == "fill_board"
                    else [stand_ins.REQUIREMENT_OF[ours]]
                )
                for name in served:
                    if name not in first.passes and name not in self._settled:
                        ruling = failed("not written yet", f"{function.name} is not written yet.")
                        place = self._source.quote(code.line_of(function))
                        finding = self._with_replay(
                            first, first.judgement.rulings[first.faults[0]], ruling.finding
                        )
                        self._settled[name] = replace(finding, place=place, function=function.name)
            self._move_on(filled, mend)

    def _deal_with(self, name: str, ruling: Ruling) -> None:
        version, bypassed = self._current, None
        if self._machine.first_doubt:
            ruling = ruling.unless(f"But {self._machine.first_doubt}.")
            if ruling.crash:
                self._handled_crashes.add(ruling.crash.place)
            return self._settle(name, version, ruling, None)
        if ruling.crash:
            self._handled_crashes.add(ruling.crash.place)
            name, bypassed = self._requirement_of_a_crash(name, ruling)

        if self._has_left_code_out and name < "R7":
            ruling = ruling.always_in_doubt(_MAY_FOLLOW)
        is_an_extra = ruling.is_beyond_proof and not ruling.crash and not self._has_left_code_out
        mended = None if is_an_extra else self._search(name, ruling)
        if mended and self._is_one_fault_with_the_last(mended.mend):
            return self._move_on(mended.version, mended.mend)
        if mended:
            name = self._requirement_of_a_mend(name, ruling, mended)
        elif self._is_unreliable or (name == "R7" and self._mends and not self._mends[-1].is_exact):
            ruling = ruling.unless(_MAY_FOLLOW)
        self._settle(name, version, ruling, mended.mend if mended else None)

        if mended:
            self._move_on(mended.version, mended.mend)
        elif ruling.crash and (bypassed := bypassed or self._bypass(ruling)):
            self._versions.append(bypassed)
            self._is_unreliable = self._has_left_code_out = True
        elif name <= "R3" and version.player.transcript.games[0].opening.grid:
            self._is_unreliable = name == "R3" and "R4" not in version.passes

    def _search(self, name: str, ruling: Ruling) -> Mended | None:
        version = self._current
        # Where nothing was written there is little to change.
        absent = dict(never_written(version, has_a_fault="R4" in version.passes))
        search = Search(version, name, ruling, 0 if name in absent else self._changes_left)
        mended = None if name == "R8" and name in absent else search.find()
        self._changes_left -= search.changes_tried
        if not mended and name == "R7" and "R8" not in version.passes:
            return search.with_the_right_score()
        return mended

    def _move_on(self, version: Version, mend: Mend) -> None:
        self._versions.append(version)
        if not self._has_left_code_out:
            self._last_whole = version
        self._mends.append(mend)

    def _is_one_fault_with_the_last(self, mend: Mend) -> bool:
        return bool(self._mends) and mend.line == self._mends[-1].line

    def _requirement_of_a_crash(self, guess: str, ruling: Ruling) -> tuple[str, Version | None]:
        """A crash costs the requirement that its code serves. Leaving that code out shows which."""
        assert ruling.crash and ruling.game
        opening = ruling.game.opening
        if opening.crash and not (opening.grid and opening.shows_its_board):
            return guess, None
        for line in reversed(ruling.crash.stack):
            if served := self._served_by(line.function):
                return guess if opening.crash else served, None
        if opening.crash and (not ruling.crash.error or "wait" in ruling.crash.place):
            return "R4", None  # it never gets to wait for a click
        bypassed = self._bypass(ruling)
        served = self._newly_failed(bypassed)
        return served if served > "R3" or (served and opening.crash) else guess, bypassed

    def _bypass(self, ruling: Ruling) -> Version | None:
        assert ruling.crash and ruling.game
        probe = Probe(self._current, ruling.game, ruling.turn)
        stack = ruling.crash.stack
        return leave_out(self._current, probe, stack[-1]) if stack else None

    def _newly_failed(self, version: Version | None) -> str:
        if version is None:
            return ""
        rulings = version.judgement.rulings
        known = [
            each for each in self._current.faults if not self._current.judgement.rulings[each].crash
        ]
        new = [each for each in version.faults if each not in known and not rulings[each].crash]
        return next((each for each in new if each not in self._settled), "")

    def _requirement_of_a_mend(self, seen: str, ruling: Ruling, mended: Mended) -> str:
        """Mistakes in different stages of a move can look alike. Where the mend is tells which."""
        served = self._served_by(mended.mend.line.function)
        if seen <= "R3" or not mended.mend.shows_cause:
            return seen
        if served:
            is_alike = {seen, served} <= set(STAGES) or (seen, served) == ("R8", "R7")
            return served if is_alike or (ruling.crash and served != "R3") else seen
        line = mended.mend.line
        elsewhere = ruling.crash and line[:2] not in [each[:2] for each in ruling.crash.stack[-1:]]
        if seen in STAGES and any(
            stand_ins.deals_at(code, line)
            for code in parsed(mended.mend.source)
            if code.file == line.file
        ):
            return "R6"
        if ruling.game and not mended.version.faults and (elsewhere or ruling.is_vague):
            probe = Probe(self._current, ruling.game, ruling.turn)
            without = leave_out(mended.version, probe, line)
            for name in without.faults[:1] if without else ():
                return name if name in STAGES else seen
        return seen

    def _served_by(self, name: str) -> str:
        for code in parsed(self._source):
            for function in code.functions:
                if function.name == name and stand_ins.does_only_its_own_job(function):
                    return stand_ins.REQUIREMENT_OF[stand_ins.suggested_as(name)]
        return ""

    def _settle(self, name: str, version: Version, ruling: Ruling, mend: Mend | None) -> None:
        if name in self._settled:
            return
        finding = ruling.finding
        if ruling.crash and ruling.crash.stack:
            finding = replace(finding, place=self._source.quote(ruling.crash.stack[-1]))
        if version is not self._versions[0]:
            earlier = " and ".join(self._settled) or "another requirement"
            start = f"This was seen with the fault in {earlier} out of the way. "
            finding = replace(finding, sentence=start + finding.sentence)
        is_proved = mend is not None and mend.shows_cause and not ruling.is_beyond_proof
        if mend and is_proved:
            place = finding.place or self._source.quote(mend.line)
            finding = replace(finding, place=place, function=mend.line.function, hint=mend.advice)
        elif ruling.doubt:
            if any(name in each.passes for each in self._versions):
                return
            finding = replace(
                finding, verdict=Verdict.UNSURE, sentence=f"{finding.sentence} {ruling.doubt}"
            )
        self._settled[name] = self._with_replay(version, ruling, finding)

    def _charge_what_was_never_written(self) -> None:
        version = self._last_whole
        unmended = [name for name in version.faults if name in self._settled]
        is_sure = any(self._settled[name].verdict is Verdict.FAILED for name in unmended)
        if self._machine.first_doubt or not (is_sure or "R4" in version.passes):
            return
        if all(self._finding_for(name).verdict is not Verdict.UNSURE for name in REQUIREMENTS):
            return
        for name, how in never_written(version, is_sure):
            if self._finding_for(name).verdict is Verdict.UNSURE:
                ruling = failed("never written", f"It was never written. {how}")
                cause = version.judgement.rulings[unmended[0]] if unmended else ruling
                self._settled[name] = self._with_replay(version, cause, ruling.finding)

    def _finding_for(self, name: str) -> Finding:
        if name in self._settled:
            return self._settled[name]
        rulings = [(v, r) for v in self._versions if (r := v.judgement.rulings.get(name))]
        for _, ruling in rulings:
            if ruling.verdict is Verdict.PASSED:
                return ruling.finding
        for version, ruling in reversed(rulings):
            if ruling.verdict is Verdict.UNSURE and ruling.game:
                return self._with_replay(version, ruling, ruling.finding)
        return self._hidden(name, [r for _, r in rulings if r.verdict is Verdict.UNSURE])

    def _hidden(self, name: str, partial: list[Ruling]) -> Finding:
        """Say why a requirement could not be judged."""
        detail = f" {partial[-1].finding.sentence}" if partial else ""
        for other, finding in self._settled.items():
            if any(other in each.faults for each in self._versions[-1:]) or not partial:
                word = "fault in" if finding.verdict is Verdict.FAILED else "doubt about"
                sentence = f"The {word} {other} hides this, and we found no way round it.{detail}"
                return Finding(Verdict.UNSURE, sentence, replay=finding.replay)
        version = self._current
        opening = version.player.transcript.games[0].opening
        doubts = [
            r for r in version.judgement.rulings.values() if r.verdict is Verdict.UNSURE and r.game
        ]
        if self._machine.first_doubt:
            ruling = unsure(f"We could not play far enough to tell: {self._machine.first_doubt}.")
        elif partial:
            ruling = partial[-1]
        elif doubts:
            ruling = doubts[0]
        elif opening.refused:
            ruling = unsure(f"It took none of our answers to this: {opening.refused.text}")
        elif name == "R7" and opening.grid:
            ruling = unsure("We found no score that it shows or keeps.")
        else:
            ruling = unsure("We could not bring about the moves that would tell.")
        return self._with_replay(version, ruling, ruling.finding)

    def _with_replay(self, version: Version, ruling: Ruling, finding: Finding) -> Finding:
        return replace(finding, replay=replay_of(version.player, ruling.game, ruling.turn))
