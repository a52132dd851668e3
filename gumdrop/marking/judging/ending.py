"""Judges R8, from games that were played again to a target that one of their moves reaches."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from gumdrop.marking.judging import doubts
from gumdrop.marking.judging.basics import crashed, on_evidence
from gumdrop.marking.model.findings import Doubt, Failure, Finding, Pass, Reason, When, found
from gumdrop.marking.model.mistakes import Mistake, changed
from gumdrop.marking.model.moves import UNSEEN, Habits, Move, ended_at, read_game
from gumdrop.marking.model.rules import cells, has_landed
from gumdrop.marking.model.scores import Gauge, scores_in
from gumdrop.marking.model.situations import ANY_TARGET, DIGITS, Situation, of_target, removed_by
from gumdrop.marking.model.transcript import TARGET, Game, Purpose, Transcript

_ANOTHER_DEAL = 0.4  # the share of its cells in which a new board differs from the old


@dataclass(frozen=True)
class Trial:
    """A game's moves, played again to a target."""

    moves: Sequence[Move]
    scores: Sequence[int]  # after each move that is repeated
    ended_after: int | None  # which of those

    @property
    def game(self) -> Game:
        return self.moves[0].game

    @property
    def due_after(self) -> int | None:
        target = self.game.opening.target
        return next((number for number, score in enumerate(self.scores) if score >= target), None)

    @property
    def situation(self) -> Situation:
        target = self.game.opening.target
        return of_target(target, target == self.scores[-1])


def _read_trial(game: Game, habits: Habits, gauge: Gauge | None) -> Trial | None:
    """Return None if it refused the target, or dealt another board for it."""
    first = game.repeats
    assert first
    if not game.turns or game.turns[0].before.board != first.turns[0].before.board:
        return None
    moves = read_game(game, habits)
    scores = scores_in(read_game(first, habits)[: game.repeated_clicks], gauge)
    return Trial(moves, scores, _ended_after(moves, first, gauge))


def _ended_after(moves: Sequence[Move], first: Game, gauge: Gauge | None) -> int | None:
    game = moves[0].game
    last = game.repeated_clicks - 1
    for move, earlier in zip(moves[: last + 1], first.turns, strict=False):
        turn = move.turn
        if move.number and move.did_nothing and move.gone and not turn.over:
            return move.number - 1
        differs = turn.after != earlier.after or turn.waits_at != earlier.waits_at
        if move.number < last and (turn.over or differs):
            return move.number
    if len(moves) <= last:
        return len(moves) - 1
    return None if _goes_on(moves, last, first, gauge) else last


def _goes_on(moves: Sequence[Move], last: int, first: Game, gauge: Gauge | None) -> bool:
    """Return whether the clicks after a move show that the game is still being played."""
    game, turn, earlier = moves[0].game, moves[last].turn, first.turns[last]
    if turn.after and earlier.after and not turn.after.gaps:
        size = len(turn.after.board) * len(turn.after.board[0])
        is_like = has_landed(turn.before.board, moves[last].gone, turn.after.board)
        if (
            not is_like
            and len(changed(turn.after.board, earlier.after.board)) > _ANOTHER_DEAL * size
        ):
            return False
    if gauge and gauge.after(game, last) == 0 != gauge.after(first, last):
        return False  # it has begun another game

    probes = moves[last + 1 :]
    for number, probe in enumerate(probes):
        may_be_unseen = probe.aside is UNSEEN
        if probe.gone and probe.removed_rightly and not (probe.did_nothing or may_be_unseen):
            return True
        if gauge and (gauge.after(game, probe.number) or 0) > gauge.before(game, probe.number):
            return True
        if probe.turn.over and not probe.turn.crash:
            # If it let idle clicks pass without a word, it was this move's points that ended it.
            is_as_before = turn.waits_at == earlier.waits_at and turn.new_lines <= earlier.new_lines
            return bool(number and probe.gone and is_as_before)
        if not (probe.did_nothing or may_be_unseen):
            return turn.waits_at == earlier.waits_at and turn.new_lines <= earlier.new_lines
    return False


def judge_ending(
    transcript: Transcript, moves: Sequence[Move], habits: Habits, gauge: Gauge | None
) -> Finding | None:
    opening = transcript.games[0].opening
    if opening.shows_its_board and not opening.waits and not opening.crash:
        return found(Failure.ENDS_AT_ONCE).seen_in(transcript.games[0])
    games = transcript.played_for(Purpose.ENDING)
    trials = [trial for game in games if (trial := _read_trial(game, habits, gauge))]
    on_its_own_target = [each for each in trials if _has_chosen_another_target(each, gauge)]
    trials = [each for each in trials if each not in on_its_own_target]
    crashes = [move.turn.crash for move in moves if not move.is_last]
    known_crashes = {crash.place for crash in crashes if crash}
    faults = (_crash_in(each.moves, known_crashes) or _fault_in(each, gauge) for each in trials)
    fault = next(filter(None, faults), None)

    fault = (
        _judge_early_ends(moves, gauge, [] if fault else trials)
        or fault
        or _crash_in([move for move in moves if move.is_last], known_crashes)
        or _judge_crash_on_opening(games)
    )
    if fault or not trials:
        return fault

    needed = {of_target(10 ** (n - 1), exact) for n in DIGITS for exact in (True, False)}
    out_of_bounds = [game.opening.target for game in games if _refused_the_target(game)]
    out_of_bounds += [each.game.opening.target for each in on_its_own_target]
    out_of_bounds += [10 ** (n - 1) for n in DIGITS if 10 ** (n - 1) >= opening.target]
    out_of_bounds += _beyond_its_score(moves, gauge)
    needed -= {of_target(each, exact) for each in out_of_bounds for exact in (True, False)}
    seen = {trial.situation for trial in trials if trial.due_after is not None}
    return on_evidence(needed or {ANY_TARGET}, seen, Pass.ENDS)


def _has_chosen_another_target(trial: Trial, gauge: Gauge | None) -> bool:
    """Return whether it ends elsewhere, after telling the player something about this target."""
    first = trial.game.repeats
    assert first
    return bool(trial.game.opening.said - first.opening.said and _fault_in(trial, gauge))


def _beyond_its_score(moves: Sequence[Move], gauge: Gauge | None) -> list[int]:
    """Return the long targets that a game which pays too little never reached."""
    if gauge is None:
        return []
    highest = max(
        gauge.after(move.game, move.number) or 0
        for move in moves
        if move.number == 0 or not move.is_last
    )
    earned = max(move.tally for move in moves)
    longest = 10 ** (DIGITS[-1] - 1)
    return [longest] if longest // 10 <= highest < longest <= earned else []


def _refused_the_target(game: Game) -> bool:
    if game.opening.refused:
        return TARGET in game.opening.refused.roles
    return game.opening.was_refused


def _judge_crash_on_opening(games: Sequence[Game]) -> Finding | None:
    for game in games:
        if game.opening.crash and not game.opening.was_refused:
            finding = crashed(game.opening.crash, When.GIVEN_A_TARGET)
            return finding.seen_in(game).doubted(Doubt(Reason.OWN_LIMIT))
    return None


def _crash_in(moves: Sequence[Move], known_crashes: set[tuple[str, int] | None]) -> Finding | None:
    """A loop that never ends is no fault here. It is one way to keep the last picture up."""
    for move in moves:
        crash = move.turn.crash
        if crash and crash.error and crash.place not in known_crashes:
            return crashed(crash, When.AT_THE_TARGET).seen_in(move.game, move.number)
    return None


def _fault_in(trial: Trial, gauge: Gauge | None) -> Finding | None:
    ended, due, target = trial.ended_after, trial.due_after, trial.game.opening.target
    if ended == due or (ended is None and trial.moves[-1].turn.crash):
        return None
    if ended is not None and (due is None or ended < due):
        number, kind = ended, Failure.ENDS_TOO_SOON
    else:
        assert due is not None
        number, kind = due, Failure.GOES_ON_PAST_THE_TARGET
        if trial.scores[due] == target:
            kind = Failure.GOES_ON_AT_THE_TARGET
    move = trial.moves[number]
    finding = found(kind, score=trial.scores[number], is_its_own=gauge is not None)
    finding = replace(finding.shown_by(move), turn=len(trial.moves) - 1)
    if gauge is None:
        return finding.doubted(Doubt(Reason.UNKNOWN_SCORE))
    return finding.doubted(doubts.about_our_answer(move) if number == ended else None)


def _judge_early_ends(
    moves: Sequence[Move], gauge: Gauge | None, wins: Sequence[Trial]
) -> Finding | None:
    """Judge the games whose target was out of reach, and return the surest failure."""
    failures = []
    misses_regions = any(move.is_wrong and move.mistake is Mistake.NOTHING for move in moves)
    for game, its_moves in groupby(moves, key=lambda move: move.game):
        own = list(its_moves)
        end = ended_at(own)
        if end is None or TARGET in game.opening.missing:
            continue
        if misses_regions and not own[-1].turn.over:
            continue  # its clicks may do nothing for that reason
        move, score = own[end], gauge.before(game, len(own)) if gauge else None
        if max(move.tally, score or 0) >= game.opening.target or move.aside or _has_no_move(move):
            continue
        clicks = 1 if all(each.did_nothing for each in own) else end + 1
        finding = found(Failure.ENDS_FAR_SHORT, clicks=clicks, score=score)
        finding = replace(finding.shown_by(move), turn=len(own) - 1)
        limit = doubts.about_a_limit(own, end, [each.game for each in wins]) if wins else None
        failures.append(finding.doubted(limit, doubts.about_our_answer(move)))
    return min(failures, key=lambda each: len(each.doubts), default=None)


def _has_no_move(move: Move) -> bool:
    if move.change is None:
        return False
    board, habits = move.change.after, move.habits
    return not any(removed_by(board, cell, habits.joining, habits.rules) for cell in cells(board))
