"""Judges bombs and presents. The rules say nothing of them, so only a crash is a fault."""

from gumdrop.marking.judging.basics import crashed
from gumdrop.marking.model.findings import Doubt, Finding, Reason, When
from gumdrop.marking.model.moves import Habits, read_game
from gumdrop.marking.model.scores import Gauge
from gumdrop.marking.model.transcript import Purpose, Transcript


def judge_specials(transcript: Transcript) -> Finding | None:
    """The assignment's own part may be right, so what that costs is for a person to say."""
    doubt = Doubt(Reason.UNFINISHED_EXTRA)
    for game in transcript.played_for(Purpose.SPECIALS):
        if game.opening.crash:
            return crashed(game.opening.crash, When.ON_A_RARE_DEAL).seen_in(game).doubted(doubt)
        for number, turn in enumerate(game.turns):
            if turn.crash and turn.crash.error:
                is_special = turn.cell in turn.before.unusual
                when = When.ON_A_SPECIAL_PIECE if is_special else When.ON_A_RARE_DEAL
                return crashed(turn.crash, when).seen_in(game, number).doubted(doubt)
    return None


def has_working_specials(transcript: Transcript, habits: Habits, gauge: Gauge | None) -> bool:
    """Return whether a click on an unusual piece did what one on a gumdrop would not."""
    for game in transcript.played_for(Purpose.SPECIALS):
        for move in read_game(game, habits):
            if move.turn.cell in move.turn.before.unusual and not move.did_nothing:
                after = gauge.after(game, move.number) if gauge else None
                gain = after - gauge.before(game, move.number) if gauge and after else 0
                if move.mistake or gain > habits.rules.points_for(len(move.gone)):
                    return True
    return False
