"""The levels' tab in the menu: a page for each chapter, with the stars won."""

from functools import partial

from gumdrop.app.dealing import next_level
from gumdrop.app.menu_tab import Start, Tab, pager
from gumdrop.core.game import Game
from gumdrop.core.page import MenuItem, Page
from gumdrop.core.words import counted

LEVELS_A_ROW = 5


class LevelsTab(Tab):
    _chapter: str | None = None  # once the player has turned to it

    def page(self, start: Start) -> Page:
        levels, stars = self.game_kind.levels, self.store.stars()
        following = next_level(stars)
        current = self.left.game.settings.round if self.left else following
        chapter = self._chapter or levels[current - 1].chapter
        places = [place for place, level in enumerate(levels) if level.chapter == chapter]
        buttons = [
            MenuItem(str(place + 1), partial(start, level=place + 1), stars=stars[place])
            for place in places
        ]
        rows = [buttons[at : at + LEVELS_A_ROW] for at in range(0, len(buttons), LEVELS_A_ROW)]
        if chapter:
            rows.insert(0, self._pager(chapter))
        text = f"{self.summary} You have {sum(stars)} of {3 * len(stars)}."
        play = MenuItem(f"Play level {following}", start, bold=True)
        backdrop = self.game_kind.backdrop
        scene = backdrop(levels[places[0]].settings) if backdrop else ()
        return Page(self.title, text, [play], rows, self.icons(), backdrop=scene)

    def progress(self, game: Game) -> str:
        return f"level {game.settings.round}"

    def bests(self) -> list[tuple[str, str]]:
        won = [stars for stars in self.store.stars() if stars]
        return [(f"{counted(len(won), 'level')} won", counted(sum(won), "star"))] if won else []

    def _pager(self, chapter: str) -> list[MenuItem]:
        chapters = list(dict.fromkeys(level.chapter for level in self.game_kind.levels))
        place, turn_to = chapters.index(chapter), partial(setattr, self, "_chapter")
        earlier, later = chapters[place - 1], chapters[(place + 1) % len(chapters)]
        heading = f"Chapter {place + 1} of {len(chapters)}: {chapter}"
        return pager(heading, partial(turn_to, earlier), partial(turn_to, later))
