"""One game's tab in the menu: its settings, its unfinished game and its bests."""

import copy
from collections.abc import Callable
from functools import partial

from gumdrop.app.dealing import first_game
from gumdrop.app.flags import Options, parse_options
from gumdrop.app.playable import Playable, ReadyGame, as_flags_ask
from gumdrop.core.game import Game
from gumdrop.core.looks import Look
from gumdrop.core.page import MenuItem, Page
from gumdrop.core.settings import SHARED_SETTINGS, TARGET, Setting, Settings
from gumdrop.core.words import counted
from gumdrop.errors import UserError
from gumdrop.saves.store import Store

TARGET_STEPS = [step * 10**power for power in range(1, 9) for step in (1, 2, 3, 5)]
LABEL_WIDTH, SWITCH_WIDTH, NUMBER_WIDTH = 4.4, 4.6, 2.6  # beside a + or a - of width 1
MOST_ICONS = 6

Start = Callable[..., None]  # begins a new game; it takes flags as keywords


class Tab:
    def __init__(self, playable: Playable, summary: str, options: Options | None = None) -> None:
        """options are the flags that the program began with, if it began with this game."""
        self.game_kind, self.summary = playable.game_kind, summary
        self.title = self.game_kind.title
        self.store = Store(self.game_kind)
        self.left: ReadyGame | None = None  # the game that was left for the menu, saved or not
        self.typing: Setting | None = None  # the number that the next digit goes on the end of
        self.notice = ""
        self._playable = playable
        self._options = copy.copy(options) if options else parse_options(self.game_kind, [], None)
        self._options.seed, self._options.board, self._options.resume = None, None, False
        for setting in self.game_kind.choices():
            if getattr(self._options, setting.name) is None:
                setattr(self._options, setting.name, self._default(setting))

    def page(self, start: Start) -> Page:
        rows = [
            self._switch_row(setting) if setting.is_switch else self._number_row(setting)
            for setting in self.game_kind.choices()
        ]
        play = MenuItem("New game", start, bold=True)
        return Page(self.title, self.summary, [play], rows, self.icons())

    def icons(self) -> list[Look]:
        """Return a few pieces that differ, leaving out the empty cell and the flash."""
        different: dict[str, Look] = {}
        for look in self.game_kind.looks.values():
            if look.parts and look.symbol != "*":
                different.setdefault(look.symbol, look)
        return list(different.values())[:MOST_ICONS]

    def progress(self, game: Game) -> str:
        """Return how far an unfinished game has got."""
        number = game.settings.round
        return f"round {number}" if number > 1 else counted(game.clicks, self.game_kind.move_name)

    def unfinished(self) -> ReadyGame | None:
        if self.left and self.left.game.has_begun:
            return self.left
        game = self.store.load() if "resume" in self.game_kind.flags else None
        if game and self.store.is_worth_keeping(game):
            return ReadyGame(self._playable, self._options, self.store, game)
        return self.left

    def new_game(self, **flags: object) -> ReadyGame:
        """Raise UserError for settings that allow no game."""
        options = copy.copy(self._options)
        vars(options).update({"level": None, **flags})
        for setting in self.game_kind.choices():
            if self._default(setting) and getattr(options, setting.name) < setting.lowest:
                raise UserError(f"{setting.label} must be at least {setting.lowest}.")
        playable = as_flags_ask(self._playable, options)
        store = Store(playable.game_kind)
        return ReadyGame(playable, options, store, first_game(playable.game_kind, options, store))

    def bests(self) -> list[tuple[str, str]]:
        """Return what each best is for, and the best."""
        return [(self._in_brief(settings), best) for settings, best in self.store.all_bests()]

    def _switch_row(self, setting: Setting) -> list[MenuItem]:
        is_on = getattr(self._options, setting.name)
        flip = partial(setattr, self._options, setting.name, not is_on)
        tip = f"{setting.meaning[:1].upper()}{setting.meaning[1:]}."
        return [
            MenuItem(setting.label, width=LABEL_WIDTH),
            MenuItem("On" if is_on else "Off", flip, bold=is_on, width=SWITCH_WIDTH, tip=tip),
        ]

    def _number_row(self, setting: Setting) -> list[MenuItem]:
        value = getattr(self._options, setting.name)
        lowest, less, more = setting.lowest, value - 1, value + 1
        if setting is TARGET:
            lowest = 1 if self._default(setting) else 0
            less = max((step for step in TARGET_STEPS if step < value), default=0)
            more = min((step for step in TARGET_STEPS if step > value), default=setting.highest)

        def change(number: int) -> None:
            self.typing = None
            setattr(self._options, setting.name, min(max(number, lowest), setting.highest))

        def type_in(key: str) -> None:
            so_far = str(value) if self.typing == setting or key == "BackSpace" else ""
            typed = int(f"0{so_far[:-1]}" if key == "BackSpace" else so_far + key)
            self.typing = setting
            setattr(self._options, setting.name, min(typed, setting.highest))

        shown = f"{value:,}" if value or lowest else "none"
        tip = f"Type a number from {lowest} to {setting.highest:,}."
        return [
            MenuItem(setting.label, width=LABEL_WIDTH),
            MenuItem("\N{MINUS SIGN}", partial(change, less)),
            MenuItem(shown, partial(change, value), width=NUMBER_WIDTH, type_in=type_in, tip=tip),
            MenuItem("+", partial(change, more)),
        ]

    def _default(self, setting: Setting) -> int:
        """Return 0 for a setting that a game can do without."""
        return getattr(self.game_kind.defaults, setting.name, 0)

    def _in_brief(self, settings: Settings) -> str:
        words = [f"{settings.rows}\N{MULTIPLICATION SIGN}{settings.cols}"]
        if settings.target:
            words.append(f"to {settings.target:,}")
        if settings.colors != self.game_kind.defaults.colors:
            words.append(f"{settings.colors} colours")
        for setting in SHARED_SETTINGS:
            if setting.is_switch and getattr(settings, setting.name):
                words.append(setting.name)
        return ", ".join(words)


def pager(heading: str, back: Callable[[], object], on: Callable[[], object]) -> list[MenuItem]:
    """Return a row that names a page, between buttons that turn it."""
    return [
        MenuItem("<", back),
        MenuItem(heading, bold=True, width=5, centred=True),
        MenuItem(">", on),
    ]
