"""The daily board from the outside, in text mode."""

import hashlib
import json
import os
import re
import shutil
import subprocess
from datetime import date, datetime, timedelta
from unittest.mock import patch

import pytest

from bench.clock import command_at
from gumdrop.core import days
from gumdrop.games.gumdrops import solver
from gumdrop.games.gumdrops.daily_board import WEEK, board_of
from gumdrop.kit import Game, cells
from gumdrop.saves.store import Store
from tests.games.test_levels import typed
from tests.helpers import ROOT, kind_of, play, printed_boards, run

import board

FRIDAY, SATURDAY, SUNDAY = (date(2027, 1, number) for number in (1, 2, 3))
SAMPLED = [date(2026, 1, 1) + timedelta(days=53 * step) for step in range(21)]
SAMPLED += [date(2028, 2, 29), date.min, date.max]
RECORDED = json.loads((ROOT / "tests/data/daily/boards.json").read_text())


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Give a way to set the clock, which starts at noon on the Friday."""

    def set_to(when):
        monkeypatch.setattr(days, "now", lambda: datetime.fromisoformat(when))

    set_to("2027-01-01T12:00+00:00")
    return set_to


def daily(clicks=(), more="", *flags):
    done = play(*flags, typed=typed(clicks) + more, game="daily")
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def par(day):
    return list(board_of(day).solution)


def losing(day):
    def smallest(game):
        return min(solver.regions(game.board, game.settings), key=lambda move: len(move.cleared))

    level = board_of(day)
    return solver.play(Game(level.settings, level.seed), smallest, level.limits[-1])


def results():
    return {each.day: (each.clicks, each.stars) for each in Store(kind_of("daily")).days.all()}


def fingerprint(day):
    level = board_of(day)
    settings = level.settings
    fixed = [settings.colors, settings.goals, settings.placed, level.seed, level.limits, par(day)]
    return hashlib.sha256(json.dumps(fixed).encode()).hexdigest()[:12]


@pytest.mark.parametrize("day", SAMPLED, ids=str)
def test_the_par_wins_on_its_last_click(day):
    with patch.object(days, "today", lambda: date.max):
        out = daily(par(day), "", "--date", day.isoformat())
    assert f"Won in {len(par(day))} clicks, on par" in out
    assert f"Clicks: {len(par(day))} of {WEEK[day.weekday()].limit}   Par: {len(par(day))}" in out


def test_each_date_gives_the_board_that_it_always_has():
    assert {day: fingerprint(date.fromisoformat(day)) for day in RECORDED} == RECORDED
    assert len(set(RECORDED.values())) == len(RECORDED) >= 14


def test_a_student_who_changes_the_rules_is_set_the_same_board(own_copy):
    own_copy.with_name("board.py").write_text(
        (ROOT / "board.py").read_text() + "\ntouches = lambda *_: False\ncalc_points = abs\n"
    )
    code = "import datetime as d, gumdrop.games.gumdrops.daily_board as b\n"
    code += "print(b.board_of(d.date(2027, 1, 1)).solution)"
    assert run("-c", code, cwd=own_copy.parent).stdout.strip() == str(par(FRIDAY))


def test_it_grows_harder_through_the_week():
    spare = [weekday.limit - weekday.pars[-1] for weekday in WEEK]
    assert spare == sorted(set(spare), reverse=True)
    monday = date(2027, 1, 4)
    totals = [
        sum(len(par(monday + timedelta(days=weekday + 7 * week))) for week in range(3))
        for weekday in (0, 3, 6)
    ]
    assert totals == sorted(set(totals))


def test_the_first_finished_try_counts_even_if_it_is_lost():
    assert "Out of clicks" in daily(losing(FRIDAY))
    out = daily((), "n\n" + typed(par(FRIDAY)))
    assert out.index("Your result") < out.index("You win!")
    assert "This was practice. Your first try counts:\nOut of clicks\nStreak: 1 day" in out
    assert results() == {FRIDAY: (WEEK[4].limit, 0)}


def test_a_practice_that_is_left_hides_no_result_and_can_be_resumed():
    left = daily(par(FRIDAY), "n\n" + typed(par(FRIDAY)[:3]))
    assert "This is practice" in left
    again = daily((), "n\n")
    assert "Type n for your practice" in again.partition("Your result")[2]
    assert printed_boards(again)[-1] == printed_boards(left)[-1]
    assert printed_boards(daily((), "", "--resume"))[0] == printed_boards(left)[-1]


def test_the_lines_to_share_spoil_nothing():
    out = daily(par(FRIDAY), "c\n")
    lines = out.partition("copy them:\n\n")[2].partition("\n\n")[0].splitlines()
    assert lines == [
        "Gumdrop Daily, Friday 1 January 2027",
        f"\N{BLACK STAR}\N{BLACK STAR}\N{BLACK STAR} Won in {len(par(FRIDAY))} clicks, on par",
        "Streak: 1 day",
    ]


@pytest.mark.parametrize("key", "an")
def test_a_restart_is_allowed_and_owned_up_to(key):
    out = daily(par(FRIDAY)[:2], f"{key}\n" + typed(par(FRIDAY)))
    assert "Restarted." in out
    assert "on par, after a restart" in out


def test_the_par_is_kept_back_until_the_try_is_over():
    assert "The par, move" not in daily(par(FRIDAY)[:2], "w\nc\n")


def test_the_par_is_watched_move_by_move_and_changes_no_result(data_dir):
    daily(losing(FRIDAY))
    out = daily((), "w\n" + "\n" * len(par(FRIDAY)) + "n\n")
    boards = printed_boards(out.partition("Type n")[2].partition("That was")[0])[: len(par(FRIDAY))]
    ringed = [
        (row, col) for each in boards for row, col in cells(each) if "[" in str(each[row][col])
    ]
    assert ringed == par(FRIDAY)
    assert "Your result" in out.partition("That was the par")[2]
    assert results()[FRIDAY][1] == 0
    assert not list(data_dir.glob("*game.json"))


def test_a_par_that_changed_rules_have_spoiled_says_so():
    daily(par(FRIDAY))
    with patch("gumdrop_gatherer.spread", lambda *_: 0):
        out = daily((), "w\n" + "\n" * len(par(FRIDAY)))
    assert "The par falls short" in out


def test_a_streak_and_a_calendar(clock):
    daily(par(FRIDAY))
    clock("2027-01-02T08:00+00:00")
    out = daily(losing(SATURDAY))
    assert "Streak: 2 days" in out
    assert re.search(r"\n +1\*\*\* +2x +3\n", out)
    clock("2027-01-04T08:00+00:00")
    assert "Streak: 1 day" in daily(par(date(2027, 1, 4)))


def test_an_earlier_day_goes_in_the_calendar_and_not_in_the_streak():
    out = daily(par(date(2026, 12, 1)), "", "--date", "2026-12-01")
    assert "Tuesday 1 December 2026" in out
    assert "Streak: 0 days" in out
    assert list(results()) == [date(2026, 12, 1)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2027-01-02", "not out yet. By this clock, it is 2027-01-01."),
        ("2026-02-30", "is no date"),
        ("1/12/2026", "as in 2026-12-01"),
    ],
)
def test_a_date_that_has_no_board_is_explained(text, cause):
    done = play("--date", text, game="daily")
    assert (done.returncode, cause in done.stderr) == (2, True)


@pytest.mark.parametrize(
    "later", ["2027-01-03T00:01+00:00", "2031-06-01T12:00+00:00", "2020-01-01T12:00-11:00"]
)
def test_midnight_or_a_new_time_in_mid_game_loses_nothing(clock, later):
    daily(par(FRIDAY))
    clock("2027-01-02T23:58+00:00")

    def fall_as_the_clock_changes(cells):
        clock(later)
        return board.gravity(cells)

    with patch("gumdrop_gatherer.gravity", fall_as_the_clock_changes):
        daily(par(SATURDAY))
    clock("2027-01-03T09:00+00:00")
    assert "Streak: 3 days" in daily(par(SUNDAY))


@pytest.mark.slow
def test_a_kill_before_midnight_is_taken_up_after_it(clock):
    daily(par(FRIDAY))
    command = [*command_at("2027-01-02T23:58+00:00"), "daily", "--text"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as game:
        game.stdin.write(typed(par(SATURDAY)[:5]))
        game.stdin.flush()
        assert any("Clicks: 5 of" in line for line in game.stdout)
        game.kill()
    clock("2027-01-03T00:02+00:00")
    out = daily(par(SATURDAY)[5:], "n\n" + typed(par(SUNDAY)))
    assert "This is yesterday's board" in out
    assert re.findall(r"Streak: (\d)", out) == ["2", "2", "3", "3"]
    assert "restart" not in out


def test_each_day_keeps_its_own_unfinished_try(clock):
    daily(par(FRIDAY)[:4])
    clock("2027-01-02T09:00+00:00")
    assert "Won in" in daily((), "n\n" + typed(par(SATURDAY)))
    assert "Streak: 2 days" in daily(par(FRIDAY)[4:])


def test_with_two_days_begun_it_opens_the_one_played_last(clock, data_dir):
    daily(par(FRIDAY)[:4])
    os.utime(data_dir / "daily-2027-01-01-game.json", (10**9, 10**9))
    clock("2027-01-02T09:00+00:00")
    daily(par(SATURDAY)[:2], "", "--date", "2027-01-02")
    assert "Saturday 2 January" in daily()


def test_a_clock_that_goes_back_keeps_the_later_days(clock):
    clock("2027-01-02T09:00+13:00")
    daily(par(SATURDAY))
    clock("2027-01-01T12:00-10:00")
    assert "Streak: 2 days" in daily(par(FRIDAY))
    assert "Your result" in daily((), "", "--date", "2027-01-02")


def test_of_two_games_at_once_the_first_to_finish_counts():
    def fall_as_another_game_ends(cells):
        with patch("gumdrop_gatherer.gravity", board.gravity):
            if not results():
                daily(losing(FRIDAY))
        return board.gravity(cells)

    with patch("gumdrop_gatherer.gravity", fall_as_another_game_ends):
        assert "This was practice" in daily(par(FRIDAY))
    assert results()[FRIDAY][1] == 0


def test_a_result_that_cannot_be_saved_says_so_and_keeps_the_try(data_dir):
    data_dir.mkdir()
    (data_dir / "days").write_text("in the way")
    assert "This result could not be saved." in daily(par(FRIDAY))
    (data_dir / "days").unlink()
    daily(par(FRIDAY)[-1:])
    assert results() == {FRIDAY: (len(par(FRIDAY)), 3)}


@pytest.mark.parametrize(
    "change", [{"stars": 4}, {"opened": "2027-01-01T12:00"}, {"opened": 7}, {"day": "soon"}]
)
def test_a_damaged_result_is_set_aside_and_spoils_no_other(clock, data_dir, change):
    daily(par(FRIDAY))
    path = data_dir / "days/daily-2027-01-01.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    clock("2027-01-02T09:00+00:00")
    assert "is empty or damaged" in daily(par(SATURDAY))
    assert list(results()) == [SATURDAY]


def test_stored_results_and_an_unfinished_try_open(clock, data_dir):
    shutil.copytree(ROOT / "tests/data/daily/saves", data_dir)
    clock("2027-01-03T09:00+00:00")
    assert "Streak: 3 days" in daily(par(SUNDAY)[6:])
    assert [stars for _, (_, stars) in sorted(results().items())] == [3, 0, 3]


def test_a_card_that_a_level_has_shown_is_not_shown_again():
    assert "New: stones" in play("--level", 46, game="levels").stdout
    out = daily()
    assert ("New: stones" in out, "New: crates" in out) == (False, True)
