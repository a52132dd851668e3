import random
import time

import pytest

from gumdrop_gatherer import GUMDROP_GATHERER as KIND
from tests.helpers import (
    final_scores,
    grid,
    play,
    printed_boards,
    saved_game,
)
from tests.window.seeing import (
    clicks_saved,
    scores_on_leaving,
    until,
)


@pytest.mark.parametrize("seed", [1, 2])
def test_a_storm_of_clicks_keys_resizes_and_visits_to_the_menu(start, data_dir, seed):
    flags = ("--rows", 8, "--cols", 9, "--target", 10**8, "--seed", seed, "--colors", seed + 2)
    player = start(KIND, *flags, shape=(8, 9))
    chance = random.Random(seed)
    keys = ["Up", "Down", "Left", "Right", "space", "Return", "u", "r", "h", "question", "x"]
    for _ in range(500):
        if (luck := chance.random()) < 0.04:
            player.resize(chance.randrange(320, 1200), chance.randrange(280, 700))
        elif luck < 0.07:
            player.keys("Escape", "m", "Up", "Down", "m")
        elif luck < 0.6:
            # Above the buttons at every size, since a click may be read after a resize.
            left, top, right, _ = player.grid.edges
            x, y = chance.randrange(left - 9, right + 9), chance.randrange(min(top, 200) - 9, 240)
            player.click(x, y, chance.choice([1, 1, 1, 1, 1, 3, 4]))
        else:
            player.keys(chance.choice(keys))
        time.sleep(chance.choice([0, 0, 0, 0.005, 0.02, 0.05, 0.2]) * chance.random() * 1.5)
    player.keys("Escape")
    player.resize(700, 600)

    def at_rest():
        history = saved_game(data_dir)["history"] if clicks_saved(data_dir) else None
        time.sleep(1)
        is_last = history and history == saved_game(data_dir)["history"]
        return history if is_last and player.shows(grid(history[-1][0])) else None

    history = until(at_rest, "the screen to match the board")
    scores = scores_on_leaving(player)
    moves = [move[0] for _, _, _, move in history[1:]]
    replay = play(*flags, typed="".join(f"{row} {col}\n" for row, col in moves)).stdout
    assert len(moves) > 20
    assert printed_boards(replay) == [grid(board) for board, *_ in history]
    assert len(scores) > 5  # one for each visit to the menu
    assert scores[-1:] == final_scores(replay)
