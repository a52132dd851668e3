import random
import shutil
import time

import pytest

from gumdrop.core.game import unpack
from gumdrop.games.gumdrops.items import CRATE, ITEMS, STONE
from gumdrop.games.gumdrops.levels import LEVELS
from gumdrop.window.blast import FLAME
from gumdrop_gatherer import GUMDROP_GATHERER as KIND
from tests.games.test_levels import SOLUTIONS, typed
from tests.helpers import (
    ROOT,
    final_scores,
    grid,
    holding,
    kind_of,
    play,
    printed_boards,
    saved_game,
)
from tests.window.seeing import (
    cells_colored,
    clicks_saved,
    count_pixels,
    has_said,
    scores_on_leaving,
    until,
    until_it_says,
)
from tests.window.test_levels import know_every_rule, type_in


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


def storm_among_the_cards(player, chance):
    """Each burst of keys leaves a card's first button lit, so that none presses Menu or Quit."""
    bursts = ["space", "space", "space", "Left space", "Up", "Right Left", "Tab Up", "u"]
    bursts += ["Escape", "question", "h space", "h space"]
    for _ in range(500):
        if (luck := chance.random()) < 0.03:
            player.resize(chance.randrange(440, 900), chance.randrange(556, 700))
        elif luck < 0.035:
            player.keys("a")
        elif luck < 0.6:  # above a card's buttons at every size
            left, _, right, _ = player.grid.edges
            player.click(chance.randrange(left, right), chance.randrange(80, 200))
        else:
            player.keys(*chance.choice(bursts).split())
        time.sleep(chance.choice([0, 0, 0.01, 0.05, 0.2]) * chance.random())


def test_a_storm_among_boosters_crates_introductions_and_lost_levels(start, data_dir):
    player = start(kind_of("levels"), "--level", 45, shape=(10, 10))
    storm_among_the_cards(player, random.Random(1))
    player.keys("Escape", "a")
    type_in(player, SOLUTIONS[44][:8])

    def saved_position():
        saved = (data_dir / "levels-game.json").exists() and saved_game(data_dir, "levels")
        last = saved and saved["history"][-1]
        return last if last and last[3] == [SOLUTIONS[44][7]] and last[2] == 8 else None

    board, *_, gathered = until(saved_position, "the eighth move")
    assert len(holding(unpack(board), CRATE)) + dict(gathered)[CRATE] == 18
    type_in(player, SOLUTIONS[44][8:])
    until_it_says(player, "3 stars of 3")
    assert all(has_said(player, each) for each in ("New: crates", "leaves a", "Out of clicks"))
    scores_on_leaving(player)


def test_a_storm_among_stones_pairs_and_blasts(start, data_dir):
    level, clicks = LEVELS[52], SOLUTIONS[52]
    play("--level", 53, typed=typed(clicks[:6]), game="levels")  # up to a rocket beside a bomb
    (data_dir / "levels-introduced.json").unlink()
    player = start(kind_of("levels"), "--resume", shape=(9, 11))
    storm_among_the_cards(player, random.Random(3))
    until(lambda: has_said(player, "Out of clicks"), "a loss")
    scores_on_leaving(player)

    # The solver's clicks make pairs, as chance seldom does. Each blast is cut short or resized.
    know_every_rule(data_dir)
    player, chance = start(kind_of("levels"), "--level", 53, shape=(9, 11)), random.Random(4)
    for cell in clicks:
        type_in(player, [cell])
        time.sleep(chance.choice([0.02, 0.1, 0.25]))
        player.resize(chance.randrange(440, 900), chance.randrange(556, 700))
        player.keys(*chance.choice(["u h", "question Escape", "Up Left Up"]).split())
    until_it_says(player, "3 stars of 3")
    player.keys("Escape")
    stones, grey = set(dict(level.settings.placed)[STONE]), ITEMS[STONE].look.parts[2].fill
    player.sample = (0.75, 0.3)
    until(lambda: cells_colored(player, grey) == stones, "every stone to be where it began")
    assert count_pixels(player, FLAME) == 0
    scores_on_leaving(player)


def test_a_storm_on_a_daily_board_keeps_the_first_result(start, data_dir):
    shutil.copytree(ROOT / "tests/data/daily/saves", data_dir)
    stored = data_dir / "days/daily-2027-01-02.json"
    before = stored.read_bytes()
    player = start(kind_of("daily"), "--date", "2027-01-02", shape=(9, 9))
    player.keys("w")
    until_it_says(player, "The par, move 1")
    storm_among_the_cards(player, random.Random(5))
    until(lambda: has_said(player, "Your result"), "the result")
    scores_on_leaving(player)
    assert stored.read_bytes() == before


def test_a_storm_among_lost_walls(start):
    player = start(kind_of("bricks"), "--rows", 3, "--cols", 4, "--seed", 1, shape=(3, 4))
    storm_among_the_cards(player, random.Random(2))
    cards = ("Game over", "Esc brings the card back.")
    # On a busy machine the storm may have passed before they were painted, so lose some more walls.
    for keys in ["Escape n", *["h space", "Escape"] * 6] * 10:
        if not all(has_said(player, each) for each in cards):
            player.keys(*keys.split())
            time.sleep(0.6)
    player.keys("Escape", "n", "question")
    until_it_says(player, "move the cursor")
    assert all(has_said(player, each) for each in cards)
    assert len(scores_on_leaving(player)) > 5
