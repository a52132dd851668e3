"""The main game in the real window, with real clicks and real pixels."""

import os
import random
import shutil
import signal
import sys
import time
from importlib.util import find_spec

import pytest

from gumdrop.core import theme
from gumdrop_gatherer import GUMDROP_GATHERER as KIND
from tests.helpers import (
    ROOT,
    final_scores,
    flood,
    grid,
    holding,
    play,
    points_for,
    printed_boards,
    saved_game,
)
from tests.test_gumdrop_gatherer import best_cell
from tests.window.seeing import (
    card_is_up,
    count_pixels,
    figures,
    film,
    flashes,
    frames,
    glowing,
    has_said,
    leave,
    scores_on_leaving,
    texts,
    until,
    until_figures,
    until_it_says,
    until_it_shows,
)

# The 1s at the bottom left are worth 30, and the 4s on the right 20. Nothing else is a move.
PICTURE = "23234 32324 11132"


@pytest.fixture
def given(start, board_file):
    def launch(picture=PICTURE, *flags, target=9000, **more):
        board = grid(picture)
        flags = ("--board", board_file(picture), "--target", target, "--seed", 1, *flags)
        player = start(KIND, *flags, shape=(len(board), len(board[0])), **more)
        player.after = lambda typed: printed_boards(play(*flags, typed=typed).stdout)[-1]
        return player

    return launch


def test_a_whole_game_from_the_prompts_to_the_win(start):
    answers = "6\n8\n900\n"
    player = start(KIND, "--seed", 4, shape=(6, 8), typed=answers, film=True)
    moves, score, regions = "", 0, []
    while score < 900:
        board = printed_boards(play("--seed", 4, typed=answers + moves).stdout)[-1]
        until_it_shows(player, board)
        until_figures(player, SCORE=str(score), TARGET="900", CLICKS=str(len(regions)))
        bar = count_pixels(player, theme.GOLD, (0, 62, player.layout.width, 63))
        assert bar == pytest.approx(412 * score / 900, abs=9)

        row, col = best_cell(board)
        region = flood(board, (row, col))
        player.click_cell((row, col))
        regions.append(region)
        moves += f"{row} {col}\n"
        score += points_for(len(region))

    until_it_says(player, "You win!", f"{score:,} points in {len(regions)} clicks", "New personal")
    until_figures(player, SCORE=f"{score:,}")
    assert flashes(player) == regions
    player.click_cell((0, 0))
    player.keys("u", "space")
    time.sleep(0.3)
    assert card_is_up(player)
    player.keys("n")
    until(lambda: not card_is_up(player), "a new game")
    until_figures(player, SCORE="0", CLICKS="0")
    assert not player.shows(printed_boards(play("--seed", 4, typed=answers).stdout)[0])
    assert scores_on_leaving(player) == [score, 0]


def test_gumdrops_are_40_pixel_circles(given):
    player = given("11")
    left, top, _, _ = player.grid.edges
    column = [player.pixel(left + 20, y) != theme.TRAY for y in range(top - 4, top + 44)]
    assert sum(column) in (40, 41)  # the rim straddles the circle's edge
    assert player.pixel(left + 3, top + 3) == theme.TRAY


def test_the_region_shows_white_then_gone_then_pieces_fall_through_it(given):
    player = given(film=True)
    player.click_cell((2, 0))
    until_it_shows(player, player.after("2 0"))
    pictures = film(player)
    corner = [player.colors(pixels)[2][0] for pixels in pictures]
    white = corner.index(theme.WHITE)
    gone = corner.index(theme.TRAY, white)
    assert set(corner[white:gone]) == {theme.WHITE}
    assert frames(player)[gone]["time"] - frames(player)[white]["time"] >= 0.1
    assert has_said(player, "+30")


def slowed(what):
    """Return a command in which the flash or the fall takes a day."""
    change = {
        "flash": "game.FLASH_SECONDS = 86400",
        "fall": "from gumdrop.window import motion; motion.travel_seconds = lambda _: 86400",
    }
    return [
        sys.executable,
        "-c",
        f"import gumdrop_gatherer as game; {change[what]}; exit(game.main())",
    ]


def until_in_mid(player, moment):
    color = theme.WHITE if moment == "flash" else theme.TRAY
    until(lambda: player.color_at((2, 0)) == color, f"the {moment}")


@pytest.mark.parametrize("moment", ["flash", "fall"])
def test_a_click_ends_an_animation(given, moment):
    player = given(command=slowed(moment))
    player.click_cell((2, 0))
    until_in_mid(player, moment)
    time.sleep(0.5)
    assert figures(player)["SCORE"] == "0"
    player.click(2, 2)
    until_it_shows(player, player.after("2 0"))
    until_figures(player, SCORE="30")


def test_no_animation_keeps_the_flash_alone(given):
    player = given(PICTURE, "--no-animation", film=True)
    player.click_cell((2, 0))
    until_it_shows(player, player.after("2 0"))
    assert flashes(player) == [holding(grid(PICTURE), 1)]
    assert theme.TRAY not in [player.colors(pixels)[0][0] for pixels in film(player)[-3:]]
    assert not any(
        text == "+30" and top > 80 for f in frames(player) for text, _, top, *_ in f["words"]
    )


@pytest.mark.parametrize(
    ("right", "down", "score"),
    [(0, 80, 30), (119, 119, 30), (120, 119, 0), (0, 79, 0), (199, 0, 20), (160, 79, 20)],
)
def test_a_click_finds_its_cell_to_the_last_pixel(given, right, down, score):
    player = given()
    player.click(player.grid.left + right, player.grid.top + down)
    assert scores_on_leaving(player) == [score]


def test_margins_the_status_bar_and_other_buttons_play_no_move(given):
    player = given("11 11")
    left, top, right, bottom = player.grid.edges
    for x, y in (left - 1, top), (left, top - 1), (right, top), (left, bottom), (left, 30):
        player.click(x, y)
    for button in (2, 3, 4, 5):
        player.click_cell((0, 0), button)
    assert scores_on_leaving(player) == [0]


def test_a_lone_gumdrop_shakes_and_costs_nothing(given, data_dir):
    player = given(film=True)
    player.click_cell((0, 0))
    until(lambda: has_said(player, "That gumdrop has no neighbour of its colour."), "the notice")
    until_it_says(player, "Click a gumdrop that touches")
    start = 4 * (player.layout.width * (player.grid.top + 20) + player.grid.left)
    lines = [pixels[start : start + 160] for pixels in film(player)]
    assert len(set(lines[lines.index(lines[-1]) :])) > 1
    leave(player)
    assert saved_game(data_dir)["history"] == [[PICTURE, 0, 0, []]]


def test_a_dead_board_is_dealt_again(given):
    player = given("12")
    until_it_shows(player, player.after(""))
    assert has_said(player, "No moves left. Dealing again; your score is kept.")
    player.click_cell((0, 0))
    assert scores_on_leaving(player) == [20]


def test_hover_follows_moves_undo_and_new_games_with_the_mouse_still(given):
    player = given("23234 22324 11132")
    after = player.after("2 0")
    region = holding(grid(PICTURE), 1)
    until(lambda: figures(player).get("THIS MOVE") == "-", "no points")
    player.hover((2, 0))
    until(lambda: glowing(player) == region, "the hover")
    until(lambda: figures(player)["THIS MOVE"] == "+30", "the points")
    assert count_pixels(player, theme.ACCENT) > 0
    assert count_pixels(player, theme.WHITE) == 0
    for key in ("u", "n"):
        player.press()
        until(lambda: glowing(player) == flood(after, (2, 0)), "the hover after a move")
        player.keys(key)
        until(lambda: glowing(player) == region, f"the hover after {key}")
    player.point(2, 2)
    until(lambda: not glowing(player), "the hover to go")


def test_keyboard_play_hint_and_help(given):
    player = given()
    player.keys("question")
    until_it_says(player, "10 points", "move the cursor", "undo, redo")
    player.keys("Escape", "Up", *["Right"] * 9)
    until(lambda: glowing(player) == {(0, 4), (1, 4)}, "the cursor's region")
    assert count_pixels(player, theme.CURSOR) > 0
    assert "Gumdrop Gatherer" not in texts(player)
    player.keys("Return", "u", "h", "space")
    assert scores_on_leaving(player) == [30]


def test_the_buttons(given):
    player = given()
    after = player.after("2 0")
    player.click(*player.button_center("h"))
    until(lambda: glowing(player) == holding(grid(PICTURE), 1), "the hint")
    until(lambda: has_said(player, "Hint: 3 pieces for 30 points"), "its words")
    player.click_cell((2, 0))
    for key, board in ("u", grid(PICTURE)), ("r", after), ("n", grid(PICTURE)):
        player.click(*player.button_center(key))
        until_it_shows(player, board)
    player.click(*player.button_center("q"))
    assert final_scores(player.finish()[1]) == [30, 0]


def test_a_click_in_mid_move_is_played_only_on_a_gumdrop_that_stayed(given):
    player = given("2234 2234 1143")
    player.click_cell((2, 0))
    player.click_cell((1, 0))  # a 2 before the fall and a 2 after it, but not the same one
    player.click_cell((0, 3))
    player.click_cell((0, 3))
    assert scores_on_leaving(player) == [40]


@pytest.mark.parametrize("moment", ["idle", "flash", "fall", "won"])
@pytest.mark.parametrize("way", ["close", "q", "ctrl-c"])
def test_leaving_at_any_moment(given, moment, way):
    slow = moment in ("flash", "fall")
    player = given(target=30 if moment == "won" else 9000, command=slowed(moment) if slow else ())
    if moment != "idle":
        player.click_cell((2, 0))
        until_in_mid(player, moment) if slow else until_it_says(player, "You win!")
    if way == "close":
        player.ask_to_close()
    elif way == "q":
        player.keys("q")
    else:
        player.process.send_signal(signal.SIGINT)
    status, out, err = player.finish()
    assert (status, err) == (130 if way == "ctrl-c" else 0, "")
    assert final_scores(out) == [0 if moment == "idle" else 30]


def test_a_window_destroyed_from_outside(given):
    player = given()
    until_it_shows(player, grid(PICTURE))
    player.window.destroy()
    player.desktop.display.flush()
    status, out, err = player.finish()
    assert (status, err, final_scores(out)) == (0, "", [0])


def test_a_huge_board_shrinks_shows_progress_and_can_be_closed_meanwhile(start):
    player = start(KIND, "--rows", 50, "--cols", 50, "--target", 9, shape=(50, 50), ready=False)
    bar = (0, 62, player.layout.width, 63)
    until(lambda: 0 < count_pixels(player, theme.GOLD, bar) < 300, "the progress bar")
    assert player.size[1] < 768
    player.ask_to_close()
    status, out, err = player.finish()
    assert (status, err, final_scores(out)) == (0, "", [0])
    assert out.count("The cells are 10 px, not 40") == 1


def test_cell_size_and_the_challenges_together(given):
    flags = ("--items", "--diagonals", "--colors", 6, "--cell-size", 64)
    player = given("6123 5684 1237", *flags)
    player.hover((0, 0))
    until(lambda: glowing(player) == {(0, 0), (1, 1), (1, 2)}, "the hover")
    player.press()
    assert scores_on_leaving(player) == [220]


def test_a_killed_game_resumes(given, start, data_dir):
    player = given()
    player.click_cell((2, 0))
    until(lambda: clicks_saved(data_dir) == 1, "the save")
    player.kill()
    resumed = start(KIND, "--resume", shape=(3, 5))
    until_it_shows(resumed, grid(saved_game(data_dir)["history"][-1][0]))
    resumed.keys("u")
    until_it_shows(resumed, grid(PICTURE))


def clicks_saved(data_dir):
    saved = (data_dir / "gumdrop-game.json").exists()
    return saved_game(data_dir)["history"][-1][2] if saved else None


def test_main_twice_in_one_interpreter(given):
    code = "import gumdrop_gatherer as game; game.main(); game.main()"
    player = given(command=[sys.executable, "-c", code])
    first = player.window.id
    player.ask_to_close()
    find = player.desktop.find_window
    until(lambda: (window := find(KIND.title)) and window.id != first, "a second window")
    player.attach(KIND.title)
    player.wait_until_ready()
    player.click_cell((2, 0))
    assert scores_on_leaving(player) == [0, 30]


def test_a_students_own_copy_of_the_library_is_used(given, tmp_path):
    home = tmp_path / "homework"
    shutil.copytree(ROOT / "gumdrop", home / "gumdrop")
    for name in ("board.py", "gumdrop_gatherer.py"):
        shutil.copy(ROOT / name, home)
    # Students' copies need no Pillow, and some start with threading switched on.
    with open(find_spec("cs1graphics").origin, encoding="utf-8") as installed:
        source = installed.read()
    source = source.replace("raise ImportError('cs1graphics requires that PIL", "str('")
    source = source.replace("_nativeThreading = False", "_nativeThreading = True")
    (home / "cs1graphics.py").write_text(source, encoding="utf-8")
    environment = {name: value for name, value in os.environ.items() if "GUMDROP" not in name}
    environment.pop("PYTHONPATH", None)
    no_packages = [sys.executable, "-S", str(home / "gumdrop_gatherer.py")]
    player = given(command=no_packages, cwd=tmp_path, env=environment)
    player.click_cell((2, 0))
    out = leave(player)
    assert final_scores(out) == [30]
    assert "not saved" in out


@pytest.mark.parametrize("seed", [1, 2])
def test_a_storm_of_clicks_and_keys(start, data_dir, seed):
    flags = ("--rows", 8, "--cols", 9, "--target", 10**8, "--seed", seed, "--colors", seed + 2)
    player = start(KIND, *flags, shape=(8, 9))
    chance = random.Random(seed)
    keys = ["Up", "Down", "Left", "Right", "space", "Return", "u", "r", "h", "question", "x"]
    for _ in range(400):
        if chance.random() < 0.6:
            x, y = chance.randrange(440), chance.randrange(player.layout.stage_bottom + 30)
            player.click(x, y, chance.choice([1, 1, 1, 1, 1, 3, 4]))
        else:
            player.keys(chance.choice(keys))
        time.sleep(chance.choice([0, 0, 0, 0.005, 0.02, 0.05, 0.2]) * chance.random() * 1.5)
    player.keys("Escape")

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
    assert scores == final_scores(replay)
