"""Finds out whether a game waits for another click in the middle of a move."""

from itertools import islice

from gumdrop.marking.playing.explaining import changed, is_above
from gumdrop.marking.playing.game import Game, Table, Turn
from gumdrop.marking.playing.record import Record, matches
from gumdrop.marking.playing.situations import RULES, removed
from gumdrop.marking.rules import cells

_MOST_PAUSES = 3  # after the flash, the removal and the fall
_TRIES = 4


def pauses_mid_move(table: Table, record: Record) -> bool:
    """Do clicks on a lone gumdrop finish the first moves that looked wrong or left gaps?"""
    moves = [next(filter(record.gone, game.turns), None) for game in record.games]
    unfinished = [m for m in moves if m and _is_begun(record, m) and not _is_finished(record, m, m)]
    tried = (_finishes(table, record, move) for move in unfinished)
    results = list(islice((each for each in tried if each is not None), _TRIES))
    return any(results) and 2 * sum(results) >= len(results)


def _finishes(table: Table, record: Record, move: Turn) -> bool | None:
    """Return None if it cannot be tried."""
    columns = {col for _, col in record.gone(move)}
    near = {col + step for col in columns for step in (-1, 0, 1)}
    lone = [
        cell
        for cell in cells(move.before)
        if cell[1] not in near and not removed(move.before, cell, RULES[1])
    ]
    if not lone or table.stage.is_spent:
        return None
    game = Game(table, move.game.setup, move.game.deal)
    if not (game.waiting and game.view and game.view.board == move.before):
        return None
    game.click(move.cell)
    return any(
        game.waiting and _is_finished(record, move, game.click(lone[0], move.view, just_once=True))
        for _ in range(_MOST_PAUSES)
    )


def _is_begun(record: Record, move: Turn) -> bool:
    differing = changed(move.before, move.after or move.before)
    return bool(differing) and all(is_above(cell, record.gone(move)) for cell in differing)


def _is_finished(record: Record, move: Turn, turn: Turn) -> bool:
    result = turn.result
    if not result or result.gaps or result.board == move.before:
        return False
    return matches(move.before, record.gone(move), result.board) and not result.odd - move.view.odd
