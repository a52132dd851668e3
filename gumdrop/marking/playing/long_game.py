"""Plays one game for hundreds of moves, and one move with a slow finger."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from gumdrop.marking.model.moves import EXTRAS, read_moves
from gumdrop.marking.model.results import Cell
from gumdrop.marking.model.rules import cells
from gumdrop.marking.model.scores import Gauge, find_gauge, suspected_gauge
from gumdrop.marking.model.situations import removed_by
from gumdrop.marking.model.transcript import Purpose
from gumdrop.marking.playing.boards import quick_moves
from gumdrop.marking.playing.game import LiveGame
from gumdrop.marking.playing.player import Player
from gumdrop.marking.playing.questions import Setup

MOVES = 310
_TINY = (3, 4)  # a board that is quick to draw
_MOST_WORK = 3_000_000  # for a game that is slow to make each move
_LARGE_REGIONS = 0.8  # as Deal.streaks
_MOST_OVERPAID = 20  # times, for a game whose score we cannot read


def play_a_long_game(player: Player) -> bool:
    """Return whether it went well. If so it is not kept, or its moves would outvote all others."""
    moves = read_moves(player.transcript, player.habits)
    gauge = find_gauge(moves) or suspected_gauge(moves)
    usual = player.setups[0]
    setups = [replace(usual, size=_TINY), usual] if player.large_setups else [usual]
    if player.habits.obeys_refill and any(
        _goes_well_in_a_hurry(player, each, gauge) for each in setups
    ):
        return True

    game, work_before = _start(player, usual, streaks=0), player.machine.work_done
    score, has_paid_rightly = 0, False
    for cell in _quick_clicks(player, game):
        move = game.move(cell, player.habits)
        before, score = score, (gauge and gauge.after(game.record, move.number)) or score
        pays_rightly = score - before == move.tally - game.tally_before
        if move.is_wrong or move.turn.over or (has_paid_rightly and not pays_rightly):
            player.keep(game).find_out_if_it_has_ended(player.habits)
            return False
        has_paid_rightly = pays_rightly
        is_near_the_target = (
            2 * max(move.tally, score or _MOST_OVERPAID * move.tally) > usual.target
        )
        is_slow = player.machine.work_done - work_before > _MOST_WORK
        if is_near_the_target or is_slow or move.aside in EXTRAS or not move.change:
            break
    return True


def try_a_long_press(player: Player) -> None:
    """wait() loses the release of a quick click, but takes that of a slow one for another."""
    game = _start(player, player.setups[0], _LARGE_REGIONS)
    cell = next(_quick_clicks(player, game), None)
    waits_at = game.run.report.stack
    if cell and waits_at and game.click(cell, player.habits, is_long=True).played_twice:
        player.transcript.hears_a_release_at = waits_at[-1]


def _goes_well_in_a_hurry(player: Player, setup: Setup, gauge: Gauge | None) -> bool:
    """Make two moves that bring the board back, repeat them unseen, and look at the next one."""
    game, work_before = _start(player, setup, streaks=0), player.machine.work_done
    pair = [game.move(cell, player.habits) for cell in islice(_quick_clicks(player, game), 2)]
    if len(pair) < 2 or any(move.mistake or move.aside or move.turn.over for move in pair):
        return False
    first, second = (move.turn for move in pair)
    if second.after != first.before or first.cell != second.cell:
        return False
    score = gauge.after(game.record, 1) if gauge else None
    highest = max(pair[1].tally, score or _MOST_OVERPAID * pair[1].tally)
    work = max(1, player.machine.work_done - work_before)
    times = min(MOVES // 2, setup.target // (2 * highest), _MOST_WORK // work)

    draws = game.run.report.draws
    game.repeat([first, second], times, pair[1].tally)
    has_kept_dealing = game.run.report.draws - draws >= times * (first.draws + second.draws)
    if not (game.is_waiting and game.view == first.before and has_kept_dealing):
        return False
    last = game.move(first.cell, player.habits)
    pays_rightly = score != pair[1].tally or (gauge and gauge.after(game.record, 2) == last.tally)
    return bool(pays_rightly) and not (last.mistake or last.turn.over)


def _start(player: Player, setup: Setup, streaks: float) -> LiveGame:
    deal = replace(player.lucky_deal(0), streaks=streaks)
    if player.steering and player.habits.obeys_refill:
        size = setup.size if setup.size == _TINY else player.size_drawn(setup)
        plan = quick_moves(size, len(player.steering.tokens), player.habits.rules)
        deal = player.planned_deal(plan, size, 0)
    return player.start(setup, deal, Purpose.MOVES)


def _quick_clicks(player: Player, game: LiveGame) -> Iterator[Cell]:
    """Yield a cell of the highest region, where little falls and so there is little to draw."""
    habits = player.habits
    for _ in range(MOVES):
        if not (game.is_waiting and game.view):
            return
        board = habits.seen(game.view.board)
        plain = (cell for cell in cells(board) if cell not in game.view.special)
        regions = (each for each in plain if removed_by(board, each, habits.joining, habits.rules))
        cell = next(regions, None)
        if cell is None:
            return
        yield cell
