"""Plays on the large boards that a person would ask for: at their far edges, and at length."""

from dataclasses import replace

from gumdrop.marking.model.transcript import Purpose
from gumdrop.marking.playing.boards import far_corners, long_and_winding
from gumdrop.marking.playing.clicking import is_fit_to_go_on
from gumdrop.marking.playing.player import Player
from gumdrop.marking.playing.questions import Setup

_CLICKS_BY_LUCK = 3  # on each large board
_LARGE_REGIONS = 0.8  # as Deal.streaks


def play_large_boards(player: Player) -> None:
    for number, setup in enumerate(player.large_setups):
        if player.steering:
            _play_by_plan(player, setup, number)
        else:
            _play_by_luck(player, setup, number)


def _play_by_plan(player: Player, setup: Setup, number: int) -> None:
    assert player.steering
    size, colors = player.size_drawn(setup), len(player.steering.tokens)
    plans = [far_corners(size, colors, player.habits.rules)]
    if player.machine.has_time_for(size):
        plans.append(long_and_winding(size, colors))
    for shift, plan in enumerate(plans, start=2 * number):
        deal = player.planned_deal(plan, size, shift)
        game = player.keep(player.start(setup, deal, Purpose.MOVES))
        for cell in plan.clicks:
            if not (
                game.is_waiting and game.view and is_fit_to_go_on(game.move(cell, player.habits))
            ):
                break


def _play_by_luck(player: Player, setup: Setup, number: int) -> None:
    deal = replace(player.lucky_deal(number), streaks=_LARGE_REGIONS)
    game = player.keep(player.start(setup, deal, Purpose.MOVES))
    for turn in range(_CLICKS_BY_LUCK):
        regions = player.habits.regions_on(game.view) if game.is_waiting and game.view else []
        if not regions:
            return
        farthest = max(regions, key=lambda cell: cell[turn % 2])
        if not is_fit_to_go_on(game.move(farthest if turn else regions[0], player.habits)):
            return
