"""The daily board in the real window, and its calendar in the menu."""

import os
import shutil
import subprocess
import sys
from datetime import date, timedelta
from functools import partial

import pytest

from bench.clock import command_at
from gumdrop.core import theme
from gumdrop.core.days import day_in_words
from gumdrop.games.gumdrops.daily_board import board_of
from gumdrop_gatherer import GUMDROP_GATHERER
from tests.games.test_daily import FRIDAY, SATURDAY, SUNDAY, losing, par, results
from tests.helpers import ROOT, kind_of, run
from tests.window.seeing import (
    click_on,
    clipped_words,
    count_pixels,
    glowing,
    has_said,
    leave,
    texts,
    until,
    until_figures,
    until_it_says,
)
from tests.window.test_levels import know_every_rule, type_in
from tests.window.test_menu import expect


@pytest.fixture
def on(start, data_dir):
    """Start the daily board, or the menu, at noon on a day."""

    def launch(day, what="daily"):
        command = command_at(f"{day}T12:00+00:00")
        if what == "menu":
            return start(GUMDROP_GATHERER, what, command=command, ready=False)
        return start(kind_of("daily"), what, shape=(9, 9), command=command)

    know_every_rule(data_dir)
    return launch


def test_a_week_of_boards_is_won_by_keyboard_and_makes_a_streak(on):
    for streak in range(1, 8):
        day = date(2027, 1, 3) + timedelta(days=streak)
        player = on(day)
        until_it_says(player, day_in_words(day))
        until_figures(player, PAR=str(len(par(day))), CLICKS=f"0 of {board_of(day).limits[-1]}")
        type_in(player, par(day))
        until_it_says(player, "You win!", "on par", f"Streak: {streak} day")
        assert not clipped_words(player)
        leave(player)


def test_the_result_is_copied_for_another_program_to_paste(on, desktop):
    player = on(FRIDAY)
    type_in(player, losing(FRIDAY))
    click_on(player, "Copy result")
    until_it_says(player, "Copied.")
    code = "import tkinter; root = tkinter.Tk(); root.withdraw(); print(root.clipboard_get())"
    pasted = run("-X", "utf8", "-c", code, env={**os.environ, "DISPLAY": desktop.name}).stdout
    assert pasted.splitlines() == [
        "Gumdrop Daily, Friday 1 January 2027",
        "\N{WHITE STAR}\N{WHITE STAR}\N{WHITE STAR} Out of clicks",
        "Streak: 1 day",
    ]


def test_the_par_is_watched_after_the_try_and_not_before(on):
    player, clicks = on(FRIDAY), par(FRIDAY)
    player.keys("w")
    type_in(player, losing(FRIDAY))
    until_it_says(player, "Out of clicks")
    assert not has_said(player, "The par, move")
    click_on(player, "Watch par")
    for number, cell in enumerate(clicks, start=1):
        until_it_says(player, f"The par, move {number} of {len(clicks)}")
        left, top = map(int, player.grid.corner(*cell))
        ring = partial(count_pixels, player, theme.GOLD, (left - 4, top - 4, left + 44, top + 44))
        until(lambda ring=ring: ring() > 400, "a ring round the cell")
        until(lambda: glowing(player), "what it clears to be lit")
        player.keys("Return")
    click_on(player, "Your result")
    until_it_says(player, "Out of clicks", "Another try")
    assert results()[FRIDAY][1] == 0


def test_the_menu_opens_on_the_calendar(on, data_dir):
    shutil.copytree(ROOT / "tests/data/daily/saves", data_dir, dirs_exist_ok=True)
    menu = on(SUNDAY, "menu")
    until_it_says(menu, "January 2027", "Streak: 2 days", "Continue (3 January)", "Today's board")
    assert not clipped_words(menu)
    click_on(menu, str(SATURDAY.day))
    expect(menu, "daily", (9, 9))
    until_it_says(menu, "Your result", "Saturday 2 January 2027", "Out of clicks")
    menu.keys("m")
    click_on(menu, "<")
    until_it_says(menu, "December 2026")
    click_on(menu, "25")
    until_it_says(menu, "Friday 25 December 2026")
    type_in(menu, par(date(2026, 12, 25))[:2])
    menu.keys("m")
    until_it_says(menu, "25...")
    click_on(menu, "Today's board")
    until_figures(menu, CLICKS="6 of 21")
    menu.keys("m")
    click_on(menu, "Personal bests")
    until_it_says(menu, "longest streak", "2 days")


def test_a_day_to_come_cannot_be_opened_from_the_calendar(on):
    menu = on(FRIDAY, "menu")
    click_on(menu, "2")
    click_on(menu, ">")
    until_it_says(menu, "February 2027")
    assert "PAR" not in texts(menu)


def test_the_plain_command_opens_todays_board(start):
    before = date.today()
    command = [sys.executable, "-m", "gumdrop.games", "daily"]
    player = start(kind_of("daily"), shape=(9, 9), command=command, stdin=subprocess.DEVNULL)
    player.keys(*["Escape"] * 3)  # past the cards
    until_it_says(player, "Only your first finished try counts")
    assert any(has_said(player, day_in_words(day)) for day in (before, date.today()))
