"""The two findings that any requirement can have: a crash, and a pass on enough evidence."""

from collections.abc import Collection, Sequence
from typing import Any

from gumdrop.marking.model.findings import Failure, Finding, Kind, Pass, Unclear, When, found
from gumdrop.marking.model.moves import Move
from gumdrop.marking.model.situations import Situation
from gumdrop.marking.model.transcript import COLUMNS, ROWS, Crash


def crashed(crash: Crash, when: When) -> Finding:
    kind: Kind = Failure.CRASH
    if crash.obstacle:
        kind = Unclear.CANNOT_BE_PLAYED
    elif not crash.error:
        kind = Failure.ENDLESS_LOOP
    elif crash.is_in_the_syntax:
        kind = Failure.SYNTAX_ERROR
    elif crash.error == "NotImplementedError" and crash.stack:
        kind = Failure.PLACEHOLDER_RAISES
    return Finding(kind, {"when": when}, crash=crash)


def within_reach(
    needed: Collection[Situation], seen: Collection[Situation], moves: Sequence[Move]
) -> set[Situation]:
    """Ask of a fixed board only what could be brought about on it, so long as most things could."""
    if not moves or not {ROWS, COLUMNS} <= set(moves[0].game.opening.missing):
        return set(needed)
    spoiled = [move for move in moves if move.mistake or move.turn.crash]
    reached = {*seen, *(each for move in spoiled for each in move.situations)}.intersection(needed)
    return reached if 2 * len(reached) > len(needed) else set(needed)


def on_evidence(
    needed: Collection[Situation], seen: Collection[Situation], kind: Pass, **fields: Any
) -> Finding:
    """Pass only if every situation that is needed was seen right."""
    missing = set(needed) - set(seen)
    if missing:
        return found(Unclear.SEEN_IN_PART, needed=len(needed), missing=missing, **fields)
    return found(kind, needed=len(needed), **fields)
