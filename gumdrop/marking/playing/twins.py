"""Plays a doubtful move again with other luck. A fault comes again, and a hidden bomb does not."""

from collections.abc import Sequence
from dataclasses import replace

from gumdrop.marking.model.moves import (
    MOST_TWINS,
    Move,
    has_hidden_bombs,
    is_same_but_for_luck,
    may_be_luck,
    may_be_misread,
    read_game,
    read_moves,
)
from gumdrop.marking.model.scores import Gauge, find_gauge, gains_by, suspected_gauge, wrong_gains
from gumdrop.marking.model.transcript import Purpose
from gumdrop.marking.playing.player import Player

_MOST_MOVES = 40
_CLEAR_LEAD = 2  # of moves that stay wrong over those that come right, which shows a fault
_OTHER_LUCK = 1000  # keeps the seeds of twins apart from all others


def repeat_what_may_be_luck(player: Player) -> None:
    if not player.steering:
        return
    moves = read_moves(player.transcript, player.habits)
    _repeat(player, [move for move in moves if move.is_wrong and may_be_luck(move)], None)
    if has_hidden_bombs(read_moves(player.transcript, player.habits)):
        _repeat(player, may_be_misread(moves), None)
    if gauge := find_gauge(moves) or suspected_gauge(moves):
        too_high = [gain.move for gain in wrong_gains(gauge, moves)[0] if gain.excess > 0]
        _repeat(player, too_high, gauge)


def _repeat(player: Player, doubtful: Sequence[Move], gauge: Gauge | None) -> None:
    # An early move is the likeliest to meet the same board, and a small one to miss a bomb.
    in_order = sorted(doubtful, key=lambda move: (move.number, len(move.gone)))
    lead = 0
    for move in in_order[:_MOST_MOVES]:
        if lead >= _CLEAR_LEAD or player.machine.is_spent:
            return
        twins = (_twin_of(player, move, number) for number in range(MOST_TWINS))
        lead += -1 if any(twin and _is_right(twin, gauge) for twin in twins) else 1


def _twin_of(player: Player, move: Move, number: int) -> Move | None:
    """Return None if the game did not come to the same board."""
    setup, deal = player.recipe(move.game)
    other_luck = _OTHER_LUCK * len(player.transcript.games)
    # A bonus may be drawn at the click, or a bomb hidden with the first board. Take turns.
    if deal.steady and deal.steering and number % 2:
        deal = replace(deal, seed_in_play=other_luck)
    else:
        deal = player.same_board(deal, move.game.turns[0].before.board, other_luck)
    live = player.keep(player.start(setup, deal, Purpose.MOVES))
    live.record.repeats = move.game
    for turn in move.game.turns[: move.number + 1]:
        if live.is_waiting and live.view:
            live.click(turn.cell, player.habits)
    played = read_game(live.record, player.habits)[move.number :]
    return played[0] if played and is_same_but_for_luck(played[0]) else None


def _is_right(twin: Move, gauge: Gauge | None) -> bool:
    if gauge:
        return any(not gain.excess for gain in gains_by(gauge, [twin]))
    return twin.is_judged and not twin.mistake
