import time
from unittest.mock import Mock

from gumdrop.kit import Game, Settings


def new_game():
    game = Game(Settings(1, 2, start="11"), seed=1)
    game.record()
    return game


def test_only_a_new_position_is_recorded_and_it_ends_the_redos():
    game = new_game()
    game.count_click()
    assert [game.record(), game.record(((0, 1),))] == [True, False]
    assert game.undo()
    game.score = 5
    game.record()
    assert (game.redo(), len(game.history)) == (False, 2)


def test_reading_the_clock_neither_starts_nor_stops_it(monkeypatch):
    monkeypatch.setattr(time, "monotonic", Mock(side_effect=[10, 20, 23, 27, 40]))
    game, seen = new_game(), []
    for running in None, True, None, False, None:
        game.run_clock(running)
        seen.append((game.seconds, game.clock_is_running))
    assert seen == [(0, False), (0, True), (3, True), (7, False), (7, False)]
