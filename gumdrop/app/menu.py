"""The menu's pages: pick a game, set it up, continue one, or look at the bests."""

import dataclasses
import math
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from gumdrop.app.daily_tab import DailyTab
from gumdrop.app.flags import Options
from gumdrop.app.levels_tab import LevelsTab
from gumdrop.app.menu_tab import Tab
from gumdrop.app.playable import Listing, Playable, ReadyGame
from gumdrop.core.commands import Command
from gumdrop.core.game import Game
from gumdrop.core.page import MenuItem, Page
from gumdrop.errors import UserError

if TYPE_CHECKING:
    from gumdrop.window.window import Window

BESTS_A_PAGE = 8


class BrokenTab(NamedTuple):
    """The tab of a game that could not be loaded."""

    title: str
    cause: str


class Menu:
    def __init__(
        self,
        window: "Window",
        games: Sequence[Listing],
        launched: Playable | None,
        options: Options,
    ) -> None:
        """launched is the game that the program began with, which may be a student's own."""
        self._window = window
        self._tabs = _tabs_for(games, launched, options)
        self._home = self._tabs[launched.game_kind.name if launched else games[0].name]
        self._tab: Tab | BrokenTab | None = self._home  # None on the page of bests
        self._unfinished: ReadyGame | None = None
        self._bests_page = 0
        self._chosen: ReadyGame | Command | None = None
        self._replaced: Game | None = None

    def choose(
        self, left: ReadyGame | None, finished: bool, notice: str = ""
    ) -> tuple[ReadyGame, Game | None] | None:
        """Return the game to play and the unfinished one that it replaces, or None to quit."""
        tab = self._tabs[left.playable.game_kind.name] if left else self._tab
        if isinstance(tab, Tab):
            tab.notice = notice
            if left:
                tab.left = None if finished else left
        self._turn_to(tab)
        view = self._window.open_menu()
        self._chosen = self._replaced = None
        while self._chosen is None:
            command = view.obey(self._page())
            if command is Command.QUIT:
                return None
            if command is Command.MENU:
                self._chosen = self._unfinished if finished or not left else left
        if not isinstance(self._chosen, ReadyGame):
            return None
        return self._chosen, self._replaced

    def _page(self) -> Page:
        if self._tab is None:
            page = self._page_of_bests()
        elif isinstance(self._tab, BrokenTab):
            advice = "Mend that, then start the program again. The other games still play."
            quit_now = MenuItem("Quit", partial(self._pick, Command.QUIT))
            page = Page(self._tab.title, f"{self._tab.cause}\n{advice}", [quit_now])
        else:
            page = self._page_of_game(self._tab)
        tabs = [
            MenuItem(tab.title, partial(self._turn_to, tab), bold=tab is self._tab)
            for tab in self._tabs.values()
        ]
        tabs.append(MenuItem("Personal bests", partial(self._turn_to, None), self._tab is None))
        speaker = self._window.speaker
        always = [
            MenuItem(f"Sound: {'on' if speaker.on else 'off'}", speaker.toggle),
            MenuItem("Quit", partial(self._pick, Command.QUIT)),
        ]
        return dataclasses.replace(page, tabs=tabs, always=always)

    def _page_of_game(self, tab: Tab) -> Page:
        page = tab.page(partial(self._start, tab))
        actions = page.actions
        if ready := self._unfinished:
            label = f"Continue ({tab.progress(ready.game)})"
            others = (dataclasses.replace(action, bold=False) for action in actions)
            actions = [MenuItem(label, partial(self._pick, ready), bold=True), *others]
        notice, tab.notice = tab.notice, ""
        return dataclasses.replace(page, actions=actions, notice=notice)

    def _page_of_bests(self) -> Page:
        rows = [
            [MenuItem(tab.title, width=2.1), MenuItem(rules, width=3.4), MenuItem(best, width=1.6)]
            for tab in self._tabs.values()
            if isinstance(tab, Tab)
            for rules, best in tab.bests()
        ] or [[MenuItem("Finish a game to set one.")]]
        pages = math.ceil(len(rows) / BESTS_A_PAGE)
        page = self._bests_page % pages
        actions = [MenuItem("Back", partial(self._turn_to, self._home))]
        if pages > 1:
            turn = partial(setattr, self, "_bests_page", page + 1)
            actions.insert(0, MenuItem(f"Next page ({page + 1} of {pages})", turn))
        text = (
            "Each size, target and set of rules has its own. "
            "A game with undo, hints or a restart sets none."
        )
        first = page * BESTS_A_PAGE
        return Page("Personal bests", text, actions, rows[first : first + BESTS_A_PAGE])

    def _turn_to(self, tab: Tab | BrokenTab | None) -> None:
        self._tab, self._unfinished = tab, None
        if isinstance(tab, Tab):
            self._unfinished, tab.typing = tab.unfinished(), None

    def _pick(self, choice: ReadyGame | Command) -> None:
        self._chosen = choice

    def _start(self, tab: Tab, **flags: object) -> None:
        try:
            new = self._chosen = tab.new_game(**flags)
        except UserError as error:
            tab.notice = str(error)
            return
        old = None if tab.game_kind.daily else self._unfinished  # each day keeps its own
        # A lesson takes no saved game's place, and a saved game cannot go on as a lesson.
        if old and old.playable.game_kind.keeps_records == new.playable.game_kind.keeps_records:
            self._replaced = old.game if old.game.has_begun else None


def _tabs_for(
    games: Sequence[Listing], launched: Playable | None, options: Options
) -> dict[str, Tab | BrokenTab]:
    tabs: dict[str, Tab | BrokenTab] = {}
    for listing in games:
        if launched and listing.name == launched.game_kind.name:
            tabs[listing.name] = _tab_for(launched, listing.summary, options)
            continue
        try:
            tabs[listing.name] = _tab_for(listing.load(), listing.summary)
        except UserError as error:
            tabs[listing.name] = BrokenTab(listing.title, str(error))
    if launched and launched.game_kind.name not in tabs:
        summary = launched.game_kind.rules.replace("\n", " ")
        tabs[launched.game_kind.name] = _tab_for(launched, summary, options)
    return tabs


def _tab_for(playable: Playable, summary: str, options: Options | None = None) -> Tab:
    if playable.game_kind.daily:
        return DailyTab(playable, summary, options)
    if playable.game_kind.levels:
        return LevelsTab(playable, summary, options)
    return Tab(playable, summary, options)
