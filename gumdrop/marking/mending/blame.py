"""Finds the requirement that some faulty code serves, where what was seen does not show it."""

from gumdrop.marking.judging.clicks import STAGES
from gumdrop.marking.judging.rulings import Ruling
from gumdrop.marking.mending import stand_ins
from gumdrop.marking.mending.code import parsed
from gumdrop.marking.mending.search import Mended
from gumdrop.marking.mending.versions import Probe, Version
from gumdrop.marking.transcript import Line

_MOST_STEPS_LEFT_OUT = 8


def requirement_of_a_crash(
    version: Version, guess: str, ruling: Ruling
) -> tuple[str, Version | None]:
    """Return the requirement, and the version without the crashing code if that was played."""
    assert ruling.crash and ruling.game
    crash, opening = ruling.crash, ruling.game.opening
    if opening.crash and not opening.shows_its_board:
        return guess, None
    for line in reversed(crash.stack):
        if served := _served_by(version, line.function):
            return guess if opening.crash else served, None
    if opening.crash and (not crash.error or "wait" in crash.place):
        return "R4", None  # it never gets to wait for a click
    without = without_the_crash(version, ruling)
    served = _newly_failed(version, without) if without else ""
    return served if served > "R3" or (served and opening.crash) else guess, without


def requirement_of_a_mend(version: Version, seen: str, ruling: Ruling, mended: Mended) -> str:
    """Mistakes in different stages of a move can look alike. Where the mend is tells which."""
    line = mended.mend.line
    if seen <= "R3" or not mended.mend.shows_cause:
        return seen
    if served := _served_by(version, line.function):
        is_alike = {seen, served} <= set(STAGES) or (seen, served) == ("R8", "R7")
        return served if is_alike or (ruling.crash and served != "R3") else seen
    if not mended.mend.undoes_a_slip:
        return seen
    codes = [code for code in parsed(mended.mend.source) if code.file == line.file]
    is_unclear = seen == "R4" or (seen == "R5" and (ruling.crash or ruling.is_vague))
    if is_unclear and any(stand_ins.deals_at(code, line) for code in codes):
        return "R6"

    crashed_at = (
        [each.number for each in ruling.crash.stack[-1:]] if ruling.crash else [line.number]
    )
    if (
        ruling.game
        and not mended.version.faults
        and (ruling.is_vague or line.number not in crashed_at)
    ):
        without = _leave_out(mended.version, Probe(version, ruling.game, ruling.turn), line)
        if without and without.faults and without.faults[0] in STAGES:
            return without.faults[0]
    return seen


def without_the_crash(version: Version, ruling: Ruling) -> Version | None:
    assert ruling.crash and ruling.game
    if not ruling.crash.stack:
        return None
    return _leave_out(version, Probe(version, ruling.game, ruling.turn), ruling.crash.stack[-1])


def _leave_out(version: Version, probe: Probe, line: Line) -> Version | None:
    """Play without the step at a line, and without any that then crash for the lack of it."""
    source = version.source
    for _ in range(_MOST_STEPS_LEFT_OUT):
        code = next((each for each in parsed(source) if each.file == line.file), None)
        mend = stand_ins.without(code, line) if code else None
        if mend is None or mend.source == source:
            return None
        source = mend.source
        game = probe.version.player.replay(probe.game, probe.last_turn, source).record
        crash = game.opening.crash or next((turn.crash for turn in game.turns if turn.crash), None)
        if crash is None:
            return Version.play(version.player.machine, source, version.judgement.habits.rules)
        if not crash.stack or (game.opening.crash and not crash.error):
            return None
        line = crash.stack[-1]
    return None


def _newly_failed(version: Version, without: Version) -> str:
    before = [name for name in version.faults if not version.judgement.rulings[name].crash]
    now = [name for name in without.faults if not without.judgement.rulings[name].crash]
    new = [name for name in now if name not in before]
    return next(iter(new or [name for name in now if name in STAGES]), "")


def _served_by(version: Version, name: str) -> str:
    """Return the requirement of a suggested function, or nothing for any other."""
    for code in parsed(version.source):
        for function in code.functions:
            if function.name == name and stand_ins.does_only_its_own_job(function):
                return stand_ins.REQUIREMENT_OF[stand_ins.suggested_as(name)]
    return ""
