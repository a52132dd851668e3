"""What each stage of a move must be seen to do right, and what one move shows of that."""

from collections.abc import Collection

from gumdrop.marking.model import situations
from gumdrop.marking.model.mistakes import LIKE_AN_EXTRA, Mistake
from gumdrop.marking.model.moves import Habits, Move
from gumdrop.marking.model.requirements import R4, R5, R6, Requirement
from gumdrop.marking.model.situations import Situation


def needed_for(stage: Requirement, habits: Habits) -> Collection[Situation]:
    if stage is R4:
        return situations.needed_for_removal(habits.joining, habits.rules)
    return situations.FALLS if stage is R5 else situations.REFILLS


def evidence_from(move: Move) -> dict[Requirement, set[Situation]]:
    """Return, by requirement, the situations in which a move was seen to be right."""
    if not move.is_judged or not move.change:
        return {}
    if move.mistake in LIKE_AN_EXTRA:
        only_fell_wrongly = (
            move.mistake is Mistake.SPOILED_FALL and move.change.lost_just_the_region
        )
        return {R4: move.situations} if only_fell_wrongly else {}
    wrong_stage = move.mistake.requirement if move.mistake else None
    shown = {}
    if move.surely_removed:
        shown[R4] = move.situations
    if wrong_stage in (None, R6):
        shown[R5] = move.situations
    has_dealt = move.turn.draws or not move.habits.draws_at_every_move
    if (wrong_stage is None or (wrong_stage is R5 and has_dealt)) and all(
        map(all, move.change.after)
    ):
        shown[R6] = move.situations
    return shown
