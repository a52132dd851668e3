"""The main game in the real window, with real clicks and real pixels."""

import os
import sys
import time
import wave
from importlib.util import find_spec

import pytest

from gumdrop.core import theme
from gumdrop_gatherer import GUMDROP_GATHERER as KIND
from tests.helpers import (
    edit,
    final_scores,
    flood,
    grid,
    holding,
    play,
    points_for,
    printed_boards,
    run,
    saved_game,
)
from tests.test_changing import change_as_the_docs_say
from tests.test_gumdrop_gatherer import best_cell
from tests.window.seeing import (
    PICTURE,
    card_is_up,
    cells_colored,
    count_pixels,
    figures,
    film,
    flashes,
    frames,
    glowing,
    has_said,
    leave,
    scores_on_leaving,
    slowed,
    texts,
    until,
    until_figures,
    until_in_mid,
    until_it_says,
    until_it_shows,
)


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
    player.keys("u", "h")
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
    until(lambda: "Gumdrop Gatherer" not in texts(player), "the help to go")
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


def test_a_students_own_copy_of_the_library_is_used(given, own_copy, tmp_path):
    home = own_copy.parent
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


def test_a_double_click_plays_one_move_with_no_animation(given):
    from Xlib import X

    player = given("11 22 33", "--no-animation")
    player.click_cell((2, 0))
    # The display itself waits, until the flash is over and the 2s have taken that place.
    player.desktop.display.xtest_fake_input(X.ButtonPress, 1, time=250)
    player.desktop.send(X.ButtonRelease, 1)
    assert scores_on_leaving(player) == [20]


def test_a_colour_changed_as_the_docs_say(given, own_copy):
    change_as_the_docs_say(own_copy, "A colour")
    player = given(command=[sys.executable, str(own_copy)])
    assert cells_colored(player, (255, 105, 180)) == holding(grid(PICTURE), 1)


def test_hover_follows_a_change_to_board_py(given, own_copy):
    change_as_the_docs_say(own_copy, "Diagonal neighbours")
    player = given("123 314", command=[sys.executable, str(own_copy)])
    player.hover((0, 0))
    until(lambda: glowing(player) == {(0, 0), (1, 1)}, "the hover")


def test_a_colour_that_does_not_exist_is_named(own_copy, desktop, monkeypatch):
    edit(own_copy, "(222, 56, 72),", '"hot pnk",')
    monkeypatch.setenv("DISPLAY", desktop.name)
    done = run(own_copy, typed="\n\n\n")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "'hot pnk' is no colour" in done.stderr


def test_gumdrops_have_smooth_edges_and_the_window_has_our_icon(given):
    player = given("11")
    left, top, _, _ = player.grid.edges
    assert len(set(memoryview(player.grab(left, top + 20, 12, 20)).cast("I"))) > 8
    icon = player.window.get_full_property(player.desktop.display.intern_atom("_NET_WM_ICON"), 0)
    assert 0xFF000000 | int.from_bytes(theme.PIECES[0], "big") in icon.value


def test_sounds_play_only_once_switched_on(given, tmp_path, monkeypatch):
    (speaker := tmp_path / "afplay").write_text(f'#!/bin/sh\nexec cp "$1" "{tmp_path}"\n')
    speaker.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    player = given()
    player.click_cell((2, 0))
    until_it_shows(player, player.after("2 0"))
    assert not list(tmp_path.glob("*.wav"))
    player.keys("s")
    sound = tmp_path / "gather.wav"
    until(lambda: sound.exists() and sound.stat().st_size > 5000, "a sound")
    with wave.open(str(sound)) as reader:
        assert max(memoryview(reader.readframes(2000)).cast("h")) > 5000
    leave(player)


def test_sound_is_silent_where_it_cannot_play(given, monkeypatch):
    monkeypatch.setenv("PATH", "")
    player = given(PICTURE, "--sound", target=30)
    player.click_cell((2, 0))
    assert scores_on_leaving(player) == [30]


def test_a_large_fall_shows_the_very_pieces_that_land(given):
    picture = " ".join([*["1212121212121218", "2121212121212127"] * 6, "3" * 16])
    # Every piece stays half a cell short of its place, until a click.
    held = "motion.falling = lambda *_: 0.5; motion.travel_seconds = lambda _: 86400"
    code = f"from gumdrop.window import motion; {held}; import gumdrop_gatherer as g; g.main()"
    player = given(picture, "--items", "--cell-size", 30, command=[sys.executable, "-c", code])
    left, top, right, _ = player.grid.edges
    half, size = player.grid.cell // 2, (right - left, player.grid.cell * 11)
    before = player.grab(left, top, *size)
    player.keys(*["Down"] * 12, "space")
    until(lambda: player.grab(left, top + half, *size) == before, "the pieces in mid-fall")
    player.click(2, 2)
    until_figures(player, SCORE="1,600")
    player.keys("u", "Down")
    until(lambda: player.grab(left, top, *size) == before, "the pieces themselves")


def test_a_slide_that_moves_nothing_does_not_stop_the_game(given):
    still = "lambda game, view: (view.draw(game.board), view.slide(game.board, {(0, 0): (0, 0)}))"
    code = f"import gumdrop_gatherer as g; g.draw_board = {still}; g.main()"
    player = given(PICTURE, target=30, command=[sys.executable, "-c", code])
    player.click_cell((2, 0))
    assert scores_on_leaving(player) == [30]
