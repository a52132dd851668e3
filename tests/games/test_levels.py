import json
import re
import shutil
from collections import Counter
from functools import partial

import pytest

from gumdrop.app.dealing import following_game
from gumdrop.games.gumdrops.levels import LEVELS
from gumdrop.kit import Game, counted
from gumdrop.saves.store import Store
from scripts.make_levels import CLIMBS, clicks_to_win, greedily
from tests.helpers import ROOT, final_scores, kind_of, play, printed_boards

SOLUTIONS = json.loads((ROOT / "tests/data/level-solutions.json").read_text())
NUMBERS = range(1, len(LEVELS) + 1)
HARD = [number for each in CLIMBS for number in range(each.first_hard, each.last + 1)]


def typed(clicks):
    return "".join(f"{row} {col}\n" for row, col in clicks)


def greedy(number, worth=lambda move: len(move.cleared)):
    level = LEVELS[number - 1]
    return clicks_to_win(level.settings, level.seed, partial(greedily, worth, None))


def level(number, clicks, more=""):
    return play("--level", number, typed=typed(clicks) + more, game="levels").stdout


def stars():
    return Store(kind_of("levels")).stars()


@pytest.mark.parametrize("number", NUMBERS)
def test_each_level_has_a_three_star_solution_and_stars_of_its_own(number):
    assert "3 stars of 3" in level(number, SOLUTIONS[number - 1])
    assert len(SOLUTIONS[number - 1]) == LEVELS[number - 1].limits[0]
    assert stars() == [3 * (each == number) for each in NUMBERS]


@pytest.mark.parametrize("number", HARD)
def test_always_taking_the_biggest_region_loses_the_later_levels(number):
    out = level(number, greedy(number))
    if goals := LEVELS[number - 1].settings.goals:
        pieces = sum(map(int, re.findall(r"Goal: (\d+) more", out)[-len(goals) :]))
        short = f"{counted(pieces, 'piece')} short of the goal"
    else:
        points = LEVELS[number - 1].settings.target - final_scores(out)[0]
        short = f"{points:,} points short of the target"
    assert f"Clicks left: 0\nOut of clicks\n{short}\nNo stars" in out
    assert not any(stars())


def test_it_wins_the_first_few():
    assert all("You win!" in level(number, greedy(number)) for number in (1, 2, 3, 32, 33))


def test_stars_by_clicks():
    assert LEVELS[0].limits == (3, 5, 7)
    assert [LEVELS[0].stars(clicks) for clicks in range(3, 9)] == [3, 2, 2, 1, 1, 0]


def test_a_win_on_the_last_click_counts_and_a_worse_one_costs_no_star():
    slow = greedy(5)
    with pytest.MonkeyPatch.context() as patch:
        limits = (5, 6, len(slow))
        patch.setitem(vars(LEVELS[4]), "limits", limits)
        assert "1 star of 3" in level(5, slow)
        level(5, SOLUTIONS[4])
        level(5, slow)
        assert stars()[4] == 3


def test_new_leads_on_after_a_win_and_tries_again_after_a_loss():
    first_board = {number: printed_boards(level(number, []))[0] for number in (2, 11, 60)}
    assert printed_boards(level(1, SOLUTIONS[0], "n\n"))[-1] == first_board[2]
    assert printed_boards(level(11, greedy(11)[:17], "n\n"))[-1] == first_board[11]
    assert printed_boards(level(60, SOLUTIONS[59], "n\n"))[-1] == first_board[60]


def test_with_no_level_named_it_is_the_first_not_yet_won():
    level(1, SOLUTIONS[0])
    level(3, SOLUTIONS[2])
    assert "Target: 2000" in play(game="levels").stdout


def test_there_is_no_undo_or_hint_and_a_level_resumes():
    out = level(12, SOLUTIONS[11][:4], "u\nh\n")
    assert "taken back" not in out
    assert "Hint" not in out
    resumed = play("--resume", typed=typed(SOLUTIONS[11][4:]), game="levels").stdout
    assert "3 stars of 3" in resumed


def test_stored_progress_opens(data_dir):
    shutil.copytree(ROOT / "tests/data/v2", data_dir)
    assert stars()[:3] == [3, 3, 0]
    assert final_scores(play("--resume", game="levels").stdout)[0] > 0


def test_a_target_hit_exactly_leads_on():
    game = Game(LEVELS[0].settings, LEVELS[0].seed, score=LEVELS[0].settings.target)
    following, _ = following_game(kind_of("levels"), game, finished=True)
    assert following.settings.round == 2


@pytest.mark.parametrize("number", [35, 43, 45, 53, 60])
def test_boosters_crates_and_goals_are_saved(number):
    clicks = SOLUTIONS[number - 1]
    before = level(number, clicks[:5])
    resumed = play("--resume", typed=typed(clicks[5:]), game="levels").stdout
    assert printed_boards(resumed)[0] == printed_boards(before)[-1]
    assert re.findall("Goal: .*", resumed)[:2] == re.findall("Goal: .*", before)[-2:]
    assert "3 stars of 3" in resumed


def test_stored_goals_stars_and_introductions_open(data_dir):
    shutil.copytree(ROOT / "tests/data/v3", data_dir)
    assert stars()[33:36] == [3, 0, 0]
    resumed = play("--resume", typed=typed(SOLUTIONS[44][8:]), game="levels").stdout
    assert "3 stars of 3" in resumed
    assert "New: " not in resumed


@pytest.mark.parametrize("gathered", ["[[1, -2]]", "[[1]]", "7", '[["red", 1]]'])
def test_a_damaged_count_of_goals_is_set_aside(data_dir, gathered):
    level(32, SOLUTIONS[31][:6])
    save = data_dir / "levels-game.json"
    record = json.loads(save.read_text())
    record["history"][-1][4] = json.loads(gathered)
    save.write_text(json.dumps(record))
    assert "is empty or damaged" in play("--resume", game="levels").stdout


def test_the_stars_in_reach_fall_as_each_limit_passes():
    out = level(11, greedy(11))
    assert LEVELS[10].limits == (11, 14, 17)
    assert "".join(re.findall(r"Stars in reach: (\d)", out)) == "3" * 11 + "222" + "111" + "0"


def test_each_rule_is_introduced_once_in_the_first_level_that_has_it():
    titles = {
        number: found
        for number in NUMBERS
        if (
            found := re.findall(
                r"^(?:New:|Earn a) (.*?)\. .*\n +.*\n +.*\[", level(number, []), re.M
            )
        )
    }
    assert titles == {
        6: ["bombs", "presents"],
        9: ["corners join"],
        31: ["rocket"],
        32: ["bomb", "gather a colour"],
        33: ["rainbow"],
        34: ["crates"],
        46: ["stones"],
    }


def test_every_level_is_in_a_named_chapter_with_a_backdrop_of_its_own():
    sizes = Counter(each.chapter for each in LEVELS)
    assert list(sizes.values()) == [10, 10, 10, 15, 15]
    skies = {(each.chapter, kind_of("levels").backdrop(each.settings)[0].fill) for each in LEVELS}
    assert len(skies) == len({sky for _, sky in skies}) == len(sizes)
    assert "Level 46. Sunset Peaks." in level(46, [])


def test_only_clicks_left_counts_down():
    game, prompts = Game(LEVELS[10].settings, LEVELS[10].seed), []
    for game.clicks in range(17):
        prompts.append(kind_of("levels").status(game).prompt.partition("Bay. ")[2])
    assert Counter(prompts) == {
        "Win with 6 clicks left for three stars.": 11,
        "Win with 3 clicks left for two stars.": 3,
        "Any win earns a star.": 3,
    }


def test_a_level_offers_no_new_game_and_n_says_that_it_restarts():
    out = level(12, SOLUTIONS[11][:2], "?\nn\n")
    assert "a restart   ? help" in out
    assert "Restarted. To go back" in out
