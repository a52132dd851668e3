"""A session, with a script in place of the window."""

import random
import time
from unittest.mock import Mock

import pytest

from gumdrop.app.dealing import first_game
from gumdrop.app.flags import Options
from gumdrop.app.session import Session
from gumdrop.core.commands import Command
from gumdrop.kit import Game, Settings, repeatable
from gumdrop.saves.store import Store
from gumdrop_gatherer import GUMDROP_GATHERER, deal, play_game, take_turn
from tests.helpers import grid, play, printed_boards, saved_game

UNDO, REDO, HINT, NEW, HELP, QUIT = map(Command, "urhn?q")
MOVE = (0, 0)


def run(*script, target=9000):
    """Return the game, its screen, how it was left, and the save as each input was awaited."""
    game = Game(Settings(2, 3, target=target, start="111 234"), seed=1)
    inputs, saves = iter(script), []

    def next_input(usable):
        saves.append(Store(GUMDROP_GATHERER).load())
        return next(inputs)

    screen = Mock(next_input=Mock(side_effect=next_input))
    left_by = Session(GUMDROP_GATHERER, game, Options(), screen, Store(GUMDROP_GATHERER)).run(
        play_game
    )
    return game, screen, left_by, saves


def test_a_button_is_usable_only_when_it_would_do_something():
    _, screen, _, _ = run(MOVE, UNDO, REDO, QUIT)
    usable = [set(call.args[0]) & {UNDO, REDO, HINT} for call in screen.next_input.call_args_list]
    assert usable == [{HINT}, {HINT, UNDO}, {HINT, REDO}, {HINT, UNDO}]


def test_every_change_is_on_disk_before_the_next_wait():
    _, _, _, saves = run(MOVE, HINT, UNDO, QUIT)
    assert [(saved.score, saved.assisted, len(saved.undone)) for saved in saves] == [
        (0, False, 0),
        (30, False, 0),
        (30, True, 0),
        (0, True, 1),
    ]


def test_undo_and_redo_draw_the_board_and_say_so():
    game, screen, _, _ = run(UNDO, MOVE, REDO, UNDO, QUIT)
    said = [call.args[0] for call in screen.say.call_args_list]
    assert said == ["Nothing to undo.", "Nothing to redo.", "Move taken back."]
    assert screen.draw.call_args.args[0] == game.board == grid("111 234")


def test_help_is_no_assistance_and_a_refused_undo_is_none_either():
    game, screen, _, _ = run(HELP, UNDO, QUIT)
    assert (screen.show_help.call_count, game.assisted) == (1, False)


@pytest.mark.parametrize("way", [NEW, QUIT])
def test_a_won_game_takes_only_help_and_the_ways_out(way):
    game, screen, left_by, saves = run(MOVE, UNDO, HINT, MOVE, HELP, way, target=30)
    assert (left_by, game.score, game.assisted, saves[-1]) == (way, 30, False, None)
    headline, details, offer, *_ = screen.show_ending.call_args.args[0]
    assert (headline, details[0], offer) == ("You win!", "30 points in 1 click", "a new game")
    assert screen.show_help.call_count == 1
    assert not {UNDO, REDO, HINT} & set(screen.next_input.call_args.args[0])


@pytest.mark.parametrize(("script", "told"), [([MOVE, QUIT], True), ([QUIT], False)])
def test_resume_is_offered_once_there_is_a_move_to_go_back_to(capsys, script, told):
    run(*script)
    assert ("Continue it with --resume" in capsys.readouterr().out) is told


def test_the_history_notes_the_click_that_led_to_each_position():
    game, *_ = run((1, 0), (0, 2), QUIT)
    assert [position.move for position in game.history] == [(), ((0, 2),)]


def test_the_flash_lasts_a_tenth_of_a_second():
    for settings in Settings(1, 2, start="11"), Settings(1, 2, start="11", diagonals=True):
        take_turn(Game(settings, seed=1), view := Mock(), 0, 0)
        view.flash.assert_called_once_with(0.1)


def test_each_move_refills_from_a_stream_of_its_own():
    game, refills = Game(Settings(1, 20), seed=1), set()
    for _ in range(5):
        game.board = [[1] * 20]
        take_turn(game, Mock(), 0, 0)
        refills.add(tuple(game.board[0]))
    assert len(refills) == 5


@pytest.mark.parametrize("game", [None, "bricks", "taffy"])
def test_new_deals_another_board_each_time(game):
    flags = ("--rows", 6, "--cols", 6, "--seed", 1, *(() if game else ("--target", 99)))
    boards = printed_boards(play(*flags, typed="n\nn\nn\n", game=game).stdout)
    assert len({str(board) for board in boards}) == 4


SMALL_GAME = ("--rows", 4, "--cols", 4, "--target", 9000, "--seed", 2, "--colors", 2)


@pytest.mark.parametrize("keys", ["n\n", "n\nn\n", "n\nh\n"])
def test_undo_straight_after_new_brings_the_old_game_back(data_dir, keys):
    before = play(*SMALL_GAME, typed="0 0\n3 3\n").stdout
    kept = saved_game(data_dir)
    out = play(*SMALL_GAME, typed=f"0 0\n3 3\n{keys}u\n").stdout
    assert "To go back to the old one, press U." in out
    assert "Your game is back." in out
    assert printed_boards(out)[-1] == printed_boards(before)[-1]
    assert saved_game(data_dir) == kept  # which is to say, not marked as assisted


def test_after_a_move_in_the_new_game_undo_takes_that_move_back(board_file):
    out = play("--board", board_file("11 11"), "--target", 900, typed="0 0\nn\n0 0\nu\nu\n").stdout
    assert out.index("Move taken back.") < out.index("Your game is back.")


def test_new_and_then_quit_keeps_the_old_game(data_dir):
    play(*SMALL_GAME, typed="0 0\n3 3\nn\n")
    assert saved_game(data_dir)["seed"] == 2


def test_a_game_with_no_undo_can_go_back_from_new_too():
    out = play("--seed", 1, typed="0 0\n0 1\nn\nu\n", game="memory").stdout
    assert out.rsplit("Clicks: ")[-1].startswith("2")


def test_a_finished_game_is_not_offered_back(board_file):
    out = play("--board", board_file("11"), "--target", 20, typed="0 0\nn\nu\n").stdout
    assert "press U" not in out
    assert "Nothing to undo." in out


def session_of(*script, game=None, kind=GUMDROP_GATHERER):
    game = game or Game(Settings(2, 3, target=9000, start="111 234"), seed=1)
    screen = Mock(next_input=Mock(side_effect=script), wait_for_key=Mock(side_effect=script))
    return Session(kind, game, Options(), screen, Store(kind)), game, screen


@pytest.mark.parametrize("ending", ["finish", "leave"])
def test_the_clock_runs_from_the_first_click_to_the_end(monkeypatch, ending):
    monkeypatch.setattr(time, "monotonic", clock := Mock(return_value=100))

    def loop(game, session):
        for clock.return_value in 130, 137:
            session.next_click()
        if ending == "finish":
            session.finish("Done")
            clock.return_value = 500

    session, game, _ = session_of(MOVE, MOVE, QUIT)
    game.clicks = 1
    session.run(loop)
    clock.return_value = 900
    game.run_clock()
    assert game.seconds == 7
    assert ending == "finish" or Store(GUMDROP_GATHERER).load().seconds == 7


def test_a_selection_is_shown_is_half_of_its_move_and_is_cleared_by_a_hint():
    session, game, screen = session_of((0, 1), HINT, QUIT)
    session.select(MOVE)
    session.next_click()
    game.count_click()
    session.next_click()
    assert game.history[-1].move == (MOVE, (0, 1))
    assert [call.args[0] for call in screen.select.call_args_list] == [MOVE, None]


def test_a_wait_in_mid_move_takes_help_a_key_or_a_way_out():
    session, _, screen = session_of(HELP, None, NEW)
    assert [session.wait_for_key() for _ in range(3)] == [True, False, False]
    assert screen.show_help.call_count == 1
    assert session.next_click() is None


@pytest.mark.parametrize(
    ("measure", "start", "shown"),
    [("clicks", "", [("Best clicks", 7)]), ("score", "", [("Best score", 7)]), ("score", "11", [])],
)
def test_the_best_to_beat_shows_unless_the_board_was_given(measure, start, shown):
    Store(GUMDROP_GATHERER).rank(Game(Settings(1, 2), seed=1, **{measure: 7}), measure)
    session, _, screen = session_of(game=Game(Settings(1, 2, start=start), seed=1))
    session.run(lambda *_: None)
    assert [call.args for call in screen.show_best.call_args_list] == shown


def test_a_loop_that_just_returns_ends_the_program_with_a_tidy_save(data_dir, capsys):
    session, _, _ = session_of(MOVE, HINT, MOVE)
    assert session.run(lambda *_: [session.next_click() for _ in range(2)]) is QUIT
    assert (data_dir / "gumdrop-game.json").read_text().count("\n") == 1
    assert capsys.readouterr().out.startswith("Seed: 1\n")


def test_one_game_does_not_fix_the_seed_of_the_next():
    seeds = set()
    for _ in range(5):
        take_turn(Game(Settings(1, 2, start="11"), seed=1), Mock(), 0, 0)
        options = Options(rows=2, cols=2, target=10)
        seeds.add(first_game(GUMDROP_GATHERER, options, Store(GUMDROP_GATHERER), None).seed)
    assert len(seeds) > 1


def test_deal_after_deal_follows_the_games_own_chance():
    game, chance = Game(Settings(3, 4), seed=1), random.Random("1:0")
    for _ in range(3):
        deal(game)
        assert game.board == [[chance.randint(1, 4) for _ in range(4)] for _ in range(3)]


def test_repeatable_lends_a_games_chance_to_the_random_module():
    before, chance, twin = random.getstate(), random.Random(1), random.Random(1)
    with repeatable(chance):
        assert random.random() == twin.random()
    assert (random.getstate(), chance.getstate()) == (before, twin.getstate())
