"""The menu's pages: pick a game, set it up, continue one, or look at the bests."""

import copy
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from gumdrop.app import catalog
from gumdrop.app.catalog import Entry, Start
from gumdrop.app.dealing import first_game, next_level
from gumdrop.app.flags import Options, parse_options
from gumdrop.core.commands import Command
from gumdrop.core.game import Game
from gumdrop.core.looks import Look
from gumdrop.core.page import Item, Page
from gumdrop.core.settings import SHARED_SETTINGS, TARGET, Setting, Settings
from gumdrop.core.words import counted
from gumdrop.errors import UserError
from gumdrop.saves.store import Store

if TYPE_CHECKING:
    from gumdrop.window.window import Window

BESTS_A_PAGE = 8
LEVELS_A_ROW = 6
TARGET_STEPS = [step * 10**power for power in range(1, 9) for step in (1, 2, 3, 5)]


class Tab:
    """One game in the menu, with what the player has chosen for it."""

    def __init__(self, entry: Entry, options: Options) -> None:
        self.entry, self.game_kind = entry, entry.game_kind
        self.options = options
        self.store = Store(entry.game_kind)
        self.left: Start | None = None  # the game that was left for the menu, saved or not
        for setting in self.game_kind.choices():
            if getattr(options, setting.name) is None:
                setattr(options, setting.name, getattr(self.game_kind.defaults, setting.name, 0))

    def unfinished(self) -> Start | None:
        if self.left and self.left.game.has_begun:
            return self.left
        game = self.store.load() if "resume" in self.game_kind.flags else None
        if game and self.store.is_worth_keeping(game):
            plain = parse_options(self.game_kind, [], None)
            return Start(self.entry.varied(plain), self.options, self.store, game)
        return self.left

    def bests(self) -> list[tuple[str, str]]:
        """Return what each best is for, and the best."""
        if won := [stars for stars in self.store.stars() if stars]:
            return [(f"{counted(len(won), 'level')} won", counted(sum(won), "star"))]
        return [(_in_brief(settings, self), best) for settings, best in self.store.all_bests()]


class Menu:
    def __init__(self, window: "Window", launched: tuple[Entry, Options] | None) -> None:
        """launched is the game that the program began with, which may be a student's own."""
        self._window = window
        self._tabs: dict[str, Tab] = {}
        for name in catalog.SUMMARIES:
            entry = catalog.load(name)
            self._tabs[name] = Tab(entry, parse_options(entry.game_kind, [], None))
        if launched:
            options = copy.copy(launched[1])
            options.seed, options.board, options.resume = None, None, False
            self._tabs[launched[0].game_kind.name] = Tab(launched[0], options)
        self._tab: Tab | None = self._tabs["gumdrop"]  # None on the page of bests
        self._unfinished: Start | None = None
        self._bests_page = 0
        self._typing: Setting | None = None
        self._notice = ""
        self._chosen: Start | Command | None = None
        self._replaced: Game | None = None

    def choose(
        self, left: Start | None, finished: bool, notice: str = ""
    ) -> tuple[Start, Game | None] | None:
        """Return the game to play and the unfinished one that it replaces, or None to quit."""
        if left:
            self._tab = self._tabs[left.entry.game_kind.name]
            self._tab.left = None if finished else left
        self._turn_to(self._tab)
        view, self._notice = self._window.open_menu(), notice
        self._chosen = self._replaced = None
        while self._chosen is None:
            page, self._notice = self._page(), ""
            command = view.obey(page)
            if command is Command.QUIT:
                return None
            if command is Command.MENU:
                self._chosen = self._unfinished if finished or not left else left
        if not isinstance(self._chosen, Start):
            return None
        return self._chosen, self._replaced

    def _page(self) -> Page:
        tabs = [
            Item(tab.game_kind.title, partial(self._turn_to, tab), bold=tab is self._tab)
            for tab in self._tabs.values()
        ]
        tabs.append(Item("Personal bests", partial(self._turn_to, None), bold=self._tab is None))
        speaker = self._window.speaker
        always = [
            Item(
                f"Sound: {'on' if speaker.on else 'off'}",
                partial(setattr, speaker, "on", not speaker.on),
            ),
            Item("Quit", partial(setattr, self, "_chosen", Command.QUIT)),
        ]
        if self._tab is None:
            return self._bests(tabs, always)
        tab, game_kind = self._tab, self._tab.game_kind
        text = catalog.SUMMARIES.get(game_kind.name, game_kind.rules.replace("\n", " "))
        actions = [Item("New game", self._start)]
        if game_kind.levels:
            stars = tab.store.stars()
            text += f" You have {sum(stars)} of {3 * len(stars)}."
            buttons = [
                Item(str(n), partial(self._start, n), stars=won)
                for n, won in enumerate(stars, start=1)
            ]
            rows = [buttons[at : at + LEVELS_A_ROW] for at in range(0, len(buttons), LEVELS_A_ROW)]
            actions = [Item(f"Play level {next_level(stars)}", self._start)]
        else:
            rows = [self._row(tab.options, setting) for setting in game_kind.choices()]
        if start := self._unfinished:
            so_far = counted(start.game.clicks, game_kind.move_name)
            if start.game.settings.round > 1 or game_kind.levels:
                so_far = f"{'level' if game_kind.levels else 'round'} {start.game.settings.round}"
            actions.insert(
                0, Item(f"Continue ({so_far})", partial(setattr, self, "_chosen", start))
            )
        actions[0] = Item(actions[0].label, actions[0].press, bold=True)
        return Page(
            tabs,
            game_kind.title,
            text,
            _sample(game_kind.looks),
            rows,
            actions,
            always,
            self._notice,
        )

    def _bests(self, tabs: list[Item], always: list[Item]) -> Page:
        rows = [
            [
                Item(tab.game_kind.title, width=2.1),
                Item(brief, width=3.4),
                Item(best, width=1.6),
            ]
            for tab in self._tabs.values()
            for brief, best in tab.bests()
        ]
        pages = max(1, -(-len(rows) // BESTS_A_PAGE))
        page = self._bests_page % pages
        actions = [Item("Back", partial(self._turn_to, self._tabs["gumdrop"]))]
        if pages > 1:
            actions.insert(
                0,
                Item(
                    f"Next page ({page + 1} of {pages})",
                    partial(setattr, self, "_bests_page", page + 1),
                ),
            )
        text = (
            "Each size, target and set of rules has its own. A game with undo or hints sets none."
        )
        shown = rows[page * BESTS_A_PAGE :][:BESTS_A_PAGE] or [[Item("Finish a game to set one.")]]
        return Page(tabs, "Personal bests", text, (), shown, actions, always)

    def _row(self, options: Options, setting: Setting) -> list[Item]:
        value = getattr(options, setting.name)
        if setting.is_switch:
            flip = partial(setattr, options, setting.name, not value)
            return [
                Item(setting.label, width=4.4),
                Item("On" if value else "Off", flip, value, 4.6),
            ]

        def change(number: int) -> None:
            self._typing = None
            setattr(options, setting.name, min(max(number, lowest), setting.highest))

        def type_in(key: str) -> None:
            so_far = str(value) if self._typing == setting or key == "BackSpace" else ""
            typed = int(f"0{so_far[:-1]}" if key == "BackSpace" else so_far + key)
            self._typing = setting
            setattr(options, setting.name, min(typed, setting.highest))

        lowest, less, more = setting.lowest, value - 1, value + 1
        if setting is TARGET:
            lowest = 1 if self._tab and self._tab.game_kind.defaults.target else 0
            less = max((step for step in TARGET_STEPS if step < value), default=0)
            more = min((step for step in TARGET_STEPS if step > value), default=setting.highest)
        prompt = partial(
            setattr, self, "_notice", f"Type a number from {setting.lowest} to {setting.highest:,}."
        )
        return [
            Item(setting.label, width=4.4),
            Item("\N{MINUS SIGN}", partial(change, less), type_in=type_in),
            Item(f"{value:,}" if value or lowest else "none", prompt, width=2.6, type_in=type_in),
            Item("+", partial(change, more), type_in=type_in),
        ]

    def _turn_to(self, tab: Tab | None) -> None:
        self._tab, self._typing = tab, None
        self._unfinished = tab.unfinished() if tab else None

    def _start(self, level: int | None = None) -> None:
        assert self._tab
        options = copy.copy(self._tab.options)
        options.level = level
        try:
            for setting in self._tab.game_kind.choices():
                optional = not getattr(self._tab.game_kind.defaults, setting.name, 0)
                if not optional and getattr(options, setting.name) < setting.lowest:
                    raise UserError(f"{setting.label} must be at least {setting.lowest}.")
            entry = self._tab.entry.varied(options)
            store = Store(entry.game_kind)
            self._chosen = Start(entry, options, store, first_game(entry.game_kind, options, store))
            old = self._unfinished
            # A lesson takes no saved game's place, and a saved game cannot go on as a lesson.
            if old and old.entry.game_kind.keeps_records == entry.game_kind.keeps_records:
                self._replaced = old.game if old.game.has_begun else None
        except UserError as error:
            self._notice = str(error)


def _sample(looks: Mapping[Any, Look]) -> list[Look]:
    """Return up to six pieces that differ, leaving out the empty cell and the flash."""
    different = {
        (id(look.parts), look.circle): look
        for look in reversed(list(looks.values()))
        if look.parts and look.symbol != "*"
    }
    return sorted(different.values(), key=list(looks.values()).index)[:6]


def _in_brief(settings: Settings, tab: Tab) -> str:
    words = [f"{settings.rows}\N{MULTIPLICATION SIGN}{settings.cols}"]
    words += [f"to {settings.target:,}"] * bool(settings.target)
    words += [f"{settings.colors} colours"] * (settings.colors != tab.game_kind.defaults.colors)
    words += [
        each.name for each in SHARED_SETTINGS if each.is_switch and getattr(settings, each.name)
    ]
    return ", ".join(words)
