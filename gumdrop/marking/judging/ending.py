"""Judges R8, from games that were played again to a target that one of their moves reaches."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gumdrop.marking.judging.clicks import pictures_of
from gumdrop.marking.judging.mistakes import changed
from gumdrop.marking.judging.moves import UNSEEN, Habits, Move, ended_at, read_game
from gumdrop.marking.judging.opening import was_refused
from gumdrop.marking.judging.rulings import Ruling, crashed, failed, on_evidence, unsure
from gumdrop.marking.judging.score import Gauge
from gumdrop.marking.judging.situations import removed_by
from gumdrop.marking.rules import cells, has_landed
from gumdrop.marking.transcript import TARGET, Game, Purpose, Transcript

DIGITS = range(2, 6)

_LOWEST_CAP = 100  # a smaller bound is not on the target
_OWN_ENDINGS = re.compile(r"moves|time|lives|turns|bomb|lose|lost")
_PLAIN_ENDINGS = re.compile(r"again|enter|win|won|over")
_OFFERS_TO_STOP = re.compile(r"continue|keep|go on|\bor\b.*(?:quit|stop)")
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
    def situation(self) -> str:
        target = self.game.opening.target
        return situation_for(target, target == self.scores[-1])


def situation_for(target: int, is_exact: bool) -> str:
    return f"a target of {len(str(target))} digits, {'hit exactly' if is_exact else 'jumped over'}"


def scores_in(moves: Sequence[Move], gauge: Gauge | None) -> list[int]:
    """Return the score after each move: the game's own if it can be read, or else the right one."""
    if gauge is None:
        return [move.tally for move in moves]
    return [gauge.before(move.game, move.number + 1) for move in moves]


def read_trial(game: Game, habits: Habits, gauge: Gauge | None) -> Trial | None:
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
    return None if goes_on(moves, last, first, gauge) else last


def goes_on(moves: Sequence[Move], last: int, first: Game, gauge: Gauge | None) -> bool:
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
        may_be_unseen = probe.aside == UNSEEN
        if probe.gone and probe.removed_rightly and not (probe.did_nothing or may_be_unseen):
            return True
        if gauge and (gauge.after(game, probe.number) or 0) > gauge.before(game, probe.number):
            return True
        if probe.turn.over and not probe.turn.crash:
            # If it let idle clicks pass without a word, it was this move's points that ended it.
            is_as_before = turn.waits_at == earlier.waits_at and turn.new_words <= earlier.new_words
            return bool(number and probe.gone and is_as_before)
        if not (probe.did_nothing or may_be_unseen):
            return turn.waits_at == earlier.waits_at and turn.new_words <= earlier.new_words
    return False


def judge_ending(
    transcript: Transcript, moves: Sequence[Move], habits: Habits, gauge: Gauge | None
) -> Ruling | None:
    if early := _judge_early_end(transcript, moves, habits, gauge):
        return early
    games = transcript.played_for(Purpose.ENDING)
    trials = [trial for game in games if (trial := read_trial(game, habits, gauge))]
    known_crashes = {m.turn.crash.place for m in moves if m.turn.crash and not m.is_last}
    for trial in trials:
        if fault := _crash_in(trial.moves, known_crashes) or _fault_in(trial, gauge):
            return fault
    if fault := _crash_in([move for move in moves if move.is_last], known_crashes):
        return fault
    if fault := _judge_crash_on_opening(games):
        return fault
    if not trials:
        return None

    needed = {situation_for(10 ** (n - 1), exact) for n in DIGITS for exact in (True, False)}
    highest = transcript.games[0].opening.target
    out_of_bounds = [game.opening.target for game in games if _refused_the_target(game)]
    out_of_bounds += [10 ** (n - 1) for n in DIGITS if 10 ** (n - 1) >= highest]
    needed -= {situation_for(each, exact) for each in out_of_bounds for exact in (True, False)}
    seen = {trial.situation for trial in trials if trial.due_after is not None}
    sentence = "It ends on hitting the target exactly or jumping over it, and not before."
    return on_evidence(needed or {"any target"}, seen, sentence)


def _refused_the_target(game: Game) -> bool:
    if game.opening.refused:
        return TARGET in game.opening.refused.roles
    return was_refused(game.opening)


def _judge_crash_on_opening(games: Sequence[Game]) -> Ruling | None:
    for game in games:
        if game.opening.crash and not was_refused(game.opening):
            ruling = crashed(game.opening.crash, f"when given a target of {game.opening.target}")
            return ruling.seen_in(game).always_in_doubt("It may not be meant to take that target.")
    return None


def _crash_in(moves: Sequence[Move], known_crashes: set[str]) -> Ruling | None:
    """A loop that never ends is no fault here. It is one way to keep the last picture up."""
    for move in moves:
        crash = move.turn.crash
        if crash and crash.error and crash.place not in known_crashes:
            ruling = crashed(crash, f"on reaching a target of {move.game.opening.target}")
            return ruling.seen_in(move.game, move.number)
    return None


def _fault_in(trial: Trial, gauge: Gauge | None) -> Ruling | None:
    ended, due, target = trial.ended_after, trial.due_after, trial.game.opening.target
    if ended == due or (ended is None and trial.moves[-1].turn.crash):
        return None
    if ended is not None and (due is None or ended < due):
        number, mistake, what = ended, "it ends too soon", "the game ended"
    else:
        assert due is not None
        number, what = due, "the game went on"
        mistake = (
            "it goes on at the target"
            if trial.scores[due] == target
            else "it goes on past the target"
        )
    score = (
        f"its score was {trial.scores[number]}" if gauge else "the points of its moves were known"
    )
    if gauge is None:
        score = f"the moves so far were worth {trial.scores[number]}"
    sentence = f"With a target of {target}, {what} when {score}."
    ruling = failed(mistake, sentence, pictures_of(trial.moves[number])[0])
    ruling = ruling.seen_in(trial.game, len(trial.moves) - 1)
    if gauge is None:
        return ruling.unless("We could not find its score, so the points may be what is wrong.")
    return ruling.unless(_reason_to_stop(trial.moves[number]) if what == "the game ended" else "")


def _judge_early_end(
    transcript: Transcript, moves: Sequence[Move], habits: Habits, gauge: Gauge | None
) -> Ruling | None:
    opening = transcript.games[0].opening
    if opening.shows_its_board and not opening.waits and not opening.crash:
        sentence = "The game ended as soon as it had drawn its board."
        return failed("it ends at once", sentence).seen_in(transcript.games[0])
    for game in transcript.played_for(Purpose.MOVES):
        own = [move for move in moves if move.game is game]
        end = ended_at(own)
        if end is None or TARGET in game.opening.missing:
            continue
        move, target = own[end], game.opening.target
        score = gauge.before(game, len(own)) if gauge else None
        if max(move.tally, score or 0) >= target or move.aside or _has_no_move(move, habits):
            continue
        when = (
            "at the first click"
            if all(each.did_nothing for each in own)
            else f"after click {end + 1}"
        )
        if score is not None:
            when += f", when its score was {score}"
        sentence = f"With a target of {target}, the game ended {when}."
        ruling = failed("it ends too soon", sentence, pictures_of(move)[0])
        if reason := _reason_to_stop(move):
            ruling = unsure(f"{sentence} {reason}", pictures_of(move)[0])
        return ruling.seen_in(game, len(own) - 1)
    return None


def _has_no_move(move: Move, habits: Habits) -> bool:
    if move.change is None:
        return False
    board = move.change.after
    return not any(removed_by(board, cell, habits.joining, habits.rules) for cell in cells(board))


def _reason_to_stop(move: Move) -> str:
    """Return why a right game may have ended short of the target."""
    gain, words = move.habits.rules.points_for(len(move.gone)), "\n".join(move.turn.new_words)
    reached = range(max(_LOWEST_CAP, move.tally - gain + 1), move.tally + 1)
    if any(limit in reached for limit in move.game.opening.limits):
        return "It may allow no higher target."
    if move.turn.asked and (_OFFERS_TO_STOP.search(words) or not _PLAIN_ENDINGS.search(words)):
        return "It may have taken our answer to its question for a wish to stop."
    if _OWN_ENDINGS.search(words) and not _PLAIN_ENDINGS.search(words):
        return "It may have a limit of its own."
    return ""
