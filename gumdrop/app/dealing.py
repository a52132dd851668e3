"""Makes the first game, and the game that follows another."""

import random
from collections.abc import Callable
from datetime import date, timedelta

from gumdrop.app.flags import Options, choose_settings, with_flags
from gumdrop.core import days
from gumdrop.core.game import Game
from gumdrop.core.game_kind import GameKind
from gumdrop.errors import UserError
from gumdrop.saves.store import Store

SEED_LIMIT = 1_000_000

Ask = Callable[[Options], None]


def first_game(game_kind: GameKind, options: Options, store: Store, ask: Ask | None = None) -> Game:
    if game_kind.daily:
        unfinished = store.load() if options.resume and not options.date else None
        was_at_todays = store.unfinished_days()[-1:] == [days.today()]
        usual_day = days.today() if was_at_todays else day_due(store)
        return unfinished or daily_game(game_kind, store, options.date or usual_day)
    if options.resume and (game := _resumed_game(store, options)):
        return game
    if game_kind.levels:
        stars = store.stars()
        level = game_kind.levels[(options.level or next_level(stars)) - 1]
        return Game(level.settings, level.seed)
    settings = choose_settings(game_kind, options, ask)
    # Not from the random module itself, which the last game may have seeded.
    fresh_seed = random.Random().randrange(SEED_LIMIT)
    return Game(settings, fresh_seed if options.seed is None else options.seed)


def day_due(store: Store) -> date:
    """Return today or, if midnight cut the first try at it short, yesterday."""
    yesterday = days.today() - timedelta(days=1)
    is_owed = yesterday in store.unfinished_days() and not store.days.get(yesterday)
    return yesterday if is_owed else days.today()


def daily_game(game_kind: GameKind, store: Store, day: date) -> Game:
    """Return the unfinished first try at a day's board, or else the board from its start."""
    assert game_kind.daily
    if not store.days.get(day):  # a day that has been played stays open if the clock goes back
        if unfinished := store.load(day):
            return unfinished
        if day > (today := days.today()):
            raise UserError(f"The board for {day} is not out yet. By this clock, it is {today}.")
    level = game_kind.daily(day)
    return Game(level.settings, level.seed)


def next_level(stars: list[int]) -> int:
    """Return the number of the first level that is not won, or else that has the fewest stars."""
    return stars.index(min(stars)) + 1


def following_game(game_kind: GameKind, game: Game, finished: bool) -> tuple[Game, str]:
    """Return what New leads to, and what the player is told that it is."""
    settings, offer = game.settings, "a new game"
    if level := game_kind.level_of(settings):
        offer = "another try"
        if game.is_level_won and settings.round < len(game_kind.levels):
            level, offer = game_kind.levels[settings.round], "the next level"
        return Game(level.settings, level.seed), offer
    if finished and game_kind.next_round:
        settings, offer = game_kind.next_round(settings), "the next round"
    # Each seed follows from the one before, so --seed repeats every game that follows.
    return Game(settings, random.Random(f"{game.seed}:next").randrange(SEED_LIMIT)), offer


def restarted(game_kind: GameKind, game: Game) -> Game:
    """Return the same deal from its start. The player has seen it, which only a level expects."""
    has_seen_it = game.assisted or game.has_begun
    return Game(game.settings, game.seed, assisted=has_seen_it and not game_kind.levels)


def _resumed_game(store: Store, options: Options) -> Game | None:
    game = store.load()
    if game is None:
        print("There is no saved game to resume, so this is a new one.")
        return None
    print("Resuming your saved game.")
    same_deal = options.seed in (None, game.seed) and options.level in (None, game.settings.round)
    if with_flags(game.settings, options) != game.settings or not same_deal or options.board:
        print("It keeps its own board, target and rules, whatever the other flags say.")
    return game
