"""The whole examination of one program, from its first question to its last move."""

from gumdrop.marking.playing import opening, starting, steering
from gumdrop.marking.playing.exploring import explore
from gumdrop.marking.playing.game import Game, Table
from gumdrop.marking.playing.moves import judge_moves
from gumdrop.marking.playing.other_games import is_another_game
from gumdrop.marking.playing.pauses import pauses_mid_move
from gumdrop.marking.playing.questions import TARGET
from gumdrop.marking.playing.record import Record
from gumdrop.marking.playing.scoring import Scoring
from gumdrop.marking.playing.situations import RULES
from gumdrop.marking.playing.verdicts import Findings, failed, having, quoted, unsure
from gumdrop.marking.results import REQUIREMENTS, Finding, Outcome, Verdict, all_unsure
from gumdrop.marking.running.program import Stage

_ANOTHER_GAME = "Its clicks do not remove regions as this game's do. It may be another game."
_PAUSES = "It finishes a move only after a further click, which may be meant."


def examine(stage: Stage) -> Outcome:
    table = Table(stage)
    games = starting.start(table)
    first = games[0]
    found = opening.judge_questions(first)
    if not first.crash and (board := opening.judge_board(table, games)):
        found["R3"] = board
    notes: list[str] = []

    if _can_be_played(first):
        assert first.layout
        table.eye = opening.first_eye(first)
        table.setups = [game.setup for game in games]
        table.layouts = {game.setup.size: game.layout for game in games if game.layout}
        if len(table.eye.colors) > 1:
            steering.learn(table, first)
            record = explore(table)
            if is_another_game(table, record):
                return all_unsure(_ANOTHER_GAME)
            found |= _judge_play(table, record, found)
            notes += ["Regions join at corners too, as the assignment invites."] * (
                record.rule != RULES[0]
            )
    elif first.layout and not (first.crash or first.interview.refused or first.started):
        found["R4"] = failed("It draws a board, and then ends without waiting for a click.")
    if (
        first.interview.missing
        and having(found, Verdict.FAILED) == ["R1", "R2"]
        and "R4" not in found
    ):
        return all_unsure(_ANOTHER_GAME)
    return Outcome(_completed(found, first, stage.doubt), tuple(notes))


def _can_be_played(game: Game) -> bool:
    return game.started and game.layout is not None and game.layout == game.layout.in_window()


def _judge_play(table: Table, record: Record, earlier: Findings) -> Findings:
    found = judge_moves(record)
    faults = having(found, Verdict.FAILED)
    if faults and pauses_mid_move(table, record):
        doubt = unsure(_PAUSES, *found[faults[0]].pictures)
        return {"R4": doubt}
    removal_is_right = "R4" in having(found, Verdict.PASSED) or faults in (["R5"], ["R6"])
    has_target = TARGET not in record.games[0].interview.missing
    scores = Scoring(table, record, removal_is_right, has_target).judge()
    question = record.games[0].interview.asking_for(TARGET)
    if question and not question.understood and "R8" not in having(scores, Verdict.PASSED):
        doubt = unsure(f"We could not tell whether {quoted(question.text)} asks for the target.")
        scores |= {"R2": doubt, "R8": doubt}
    # A wrong picture, or a wrong region, is cause enough for what else looks wrong.
    for cause, effects in (("R3", found), ("R3", scores), ("R4", scores)):
        if cause in having(earlier | found, Verdict.FAILED):
            for name in having(effects, Verdict.FAILED):
                del effects[name]
    return scores | found


def _completed(found: Findings, first: Game, doubt: str) -> Findings:
    """Give a reason for each requirement that has no finding."""
    if doubt:
        for name in having(found, Verdict.FAILED):
            old = found[name]
            sentence = f"{old.sentence.rstrip('.')}. But {doubt}."
            found[name] = Finding(Verdict.UNSURE, sentence, old.place, old.pictures)
    faults, doubts = having(found, Verdict.FAILED), having(found, Verdict.UNSURE)
    if faults:
        reason = f"The fault in {faults[0]} hides this."
    elif doubt:
        reason = f"We could not play far enough to tell: {doubt}."
    elif doubts:
        reason = (
            f"The doubt about {doubts[0]} hides this."
            if first.layout
            else found[doubts[0]].sentence
        )
    elif refused := first.interview.refused:
        reason = f"It took none of our answers to this: {refused.text}"
    elif not first.layout:
        reason = "It shows no board in a cs1graphics window. It may be another game."
    else:
        reason = "We could not bring about enough of the moves that would tell."
    return {name: found.get(name, unsure(reason)) for name in REQUIREMENTS}
