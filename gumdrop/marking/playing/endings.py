"""Plays a game again to another target, and finds out whether it ends there."""

from dataclasses import dataclass, replace

from gumdrop.marking.playing.explaining import changed, is_above
from gumdrop.marking.playing.exploring import playable
from gumdrop.marking.playing.game import Game, Table, Turn
from gumdrop.marking.playing.record import Record
from gumdrop.marking.playing.situations import RULES, removed
from gumdrop.marking.rules import cells
from gumdrop.marking.running.crashes import Crash
from gumdrop.marking.seeing.scoreboard import score_after
from gumdrop.marking.seeing.sight import Board, View


@dataclass(frozen=True)
class Trial:
    move: Turn  # the last move, as first played
    target: int
    ended: bool
    score: int | None = None  # as the game showed it
    crash: Crash | None = None


def try_target(
    table: Table, record: Record, move: Turn, target: int, idle_clicks: int
) -> Trial | None:
    """Repeat a game as far as a move. Return None if it refuses the target, or plays otherwise.

    A game that has ended may want a click or two before it closes. Clicks on a lone gumdrop give
    it those, and earn nothing if it has not ended.
    """
    if table.stage.spoiled:
        return None
    old = move.game
    game = Game(table, replace(old.setup, target=target), old.deal)
    if not game.view or game.view.board != old.turns[0].before:
        return None
    if not game.waiting:
        return Trial(move, target, True, crash=game.crash)
    for earlier in old.turns[: old.turns.index(move) + 1]:
        turn = game.click(earlier.cell, earlier.view if game.view is None else None)
        if turn.over or (turn.asked and not earlier.asked):
            return Trial(move, target, True, score_after(turn), _real(turn.crash))
        if earlier is not move and turn.after != earlier.after:
            return Trial(move, target, True, score_after(turn))
    if not move.result:
        return None
    if turn.after and not _is_like(turn.after, move.result.board) and all(map(all, turn.after)):
        return Trial(move, target, True, score_after(turn))  # it has dealt another game
    ended, crash = _has_ended(game, record, move.result, idle_clicks, bool(turn.news - move.news))
    scores = [score_after(each) for each in game.turns[game.turns.index(turn) :]]
    score = next((each for each in scores[: None if ended else 1] if each is not None), None)
    return None if ended is None else Trial(move, target, ended, score, crash)


def _has_ended(
    game: Game, record: Record, view: View, idle_clicks: int, announced: bool
) -> tuple[bool | None, Crash | None]:
    board = view.board
    plain = [cell for cell in cells(board) if board[cell[0]][cell[1]] and cell not in view.odd]
    lone = [cell for cell in plain if not removed(board, cell, RULES[1])]
    lone = lone or [cell for cell in plain if not removed(board, cell, record.rule)]
    inner = [
        (row, col) for row, col in lone if 0 < row < len(board) - 1 and 0 < col < len(board[0]) - 1
    ]
    idle = (inner or lone)[:1] * idle_clicks if record.spares_lone else []
    for cell in idle:
        turn = game.click(cell, view)
        if (
            turn.over
            or turn.asked
            or (turn.after and turn.after != turn.before and not _is_move(turn, record))
        ):
            return True, _real(turn.crash)

    options = playable(view, record.rule)
    for cell in options[:3]:
        turn = game.click(cell, view)
        if _is_move(turn, record):
            return False, None
        if turn.over or turn.asked or turn.after != turn.before:
            # If it let idle clicks pass without a word, it was this one's points that ended it.
            return announced or not idle, _real(turn.crash)
    return (True if options else None), None


def _is_move(turn: Turn, record: Record) -> bool:
    """Did the click play on, as opposed to doing nothing or starting another game?"""
    gone = record.gone(turn)
    if any(changed(turn.before, board) == gone for board in turn.shown if gone):
        return True
    if not turn.result or not (differing := changed(turn.before, turn.result.board)):
        return False
    mostly_same = _is_like(turn.before, turn.result.board) and not turn.result.gaps
    return mostly_same or all(is_above(cell, gone) for cell in differing)


def _is_like(one: Board, other: Board) -> bool:
    return len(changed(one, other)) < 0.4 * len(one) * len(one[0])


def _real(crash: Crash | None) -> Crash | None:
    """A loop that never ends is one way to keep the last picture up."""
    return crash if crash and crash.text else None
