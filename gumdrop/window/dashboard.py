"""What the window says about a game: the bars, notices, and the help and ending cards."""

import time
from collections.abc import Collection

from gumdrop.core import theme
from gumdrop.core.commands import Command
from gumdrop.core.game import Game
from gumdrop.core.game_kind import GameKind, Preview, Status
from gumdrop.core.view import Ending
from gumdrop.window import bars
from gumdrop.window.card import Card
from gumdrop.window.controls import Click
from gumdrop.window.layout import Layout
from gumdrop.window.sheet import Depth, Graphic
from gumdrop.window.stage import Stage

NOTICE_SECONDS = 2.5
SECONDS_A_LETTER = 0.08  # a long notice stays longer
SOUND_KEY = "s"


class Dashboard:
    def __init__(self, stage: Stage, game_kind: GameKind, game: Game) -> None:
        self.usable: Collection[Command] = ()
        self.preview: Preview | None = None
        self.best: dict[str, int] = {}
        self.note = ""
        self.ending: Ending | None = None
        self.helping = False
        self.aiming = True  # False in the middle of a move that waits for a key
        self._stage, self._game_kind, self._game = stage, game_kind, game
        *names, last = game_kind.commands().items()
        self._commands = dict([*names, (Command.MENU, Command.MENU.label), last])
        self._notice = ("", 0.0)  # the text, and when it expires
        self._buttons: dict[Command, bars.Button] = {}
        self._offers: dict[Command, bars.Button] = {}  # the card's
        self._card_picture = 0  # the first picture that had the card in it
        self._card: Card | None = None
        self._shown: object = None

    def say(self, text: str) -> None:
        seconds = max(NOTICE_SECONDS, len(text) * SECONDS_A_LETTER)
        self._notice = (text, time.monotonic() + seconds)

    def command_for(self, event: Click | str) -> Command | None:
        """Return the command that a key gives, or whose button is clicked."""
        if isinstance(event, str):
            return next((each for each in (*self._commands, *self.usable) if each == event), None)
        offers = self._offers if event.picture >= self._card_picture else {}
        # The help may hide the other buttons.
        buttons = [*offers.items(), *([] if self.helping else self._buttons.items())]
        return next((command for command, button in buttons if button.holds(event[:2])), None)

    def show(self, layout: Layout) -> None:
        """Paint what has changed."""
        sheets, surface, controls = self._stage.sheets, self._stage.surface, self._stage.controls
        status, message, card = self._status(), self._message(), self._card_now()
        buttons = (*self._buttons.values(), *self._offers.values())
        lit = [button for button in buttons if button.holds(controls.pointer)]
        now = (layout, status, message, self.usable, lit, card, self.note)
        if now == self._shown:
            return  # the usual case in an idle window, which must cost next to nothing
        self._shown = now
        if card != self._card:
            self._card, self._card_picture = card, controls.picture
        graphics, self._offers = card.drawn(layout, controls.pointer) if card else ([], {})
        sheets[Depth.CARD].show(*graphics)
        if sheets[Depth.HEADER].show(*bars.header(layout, status)):
            surface.paint()  # painted with the footer, the board between would be redrawn too

        self._buttons = bars.command_buttons(layout, self._commands)
        ink = theme.GOLD if message else theme.TEXT_SOFT
        footer: list[Graphic] = []
        if not self.helping:
            footer.append(bars.message(layout, message or status.prompt, ink))
        for command, button in self._buttons.items():
            pointed_at = button.holds(controls.pointer) and not self.helping
            footer += button.graphics(layout, pointed_at, command in self.usable)
        sheets[Depth.FOOTER].show(*footer)
        sheets[Depth.NOTE].show(*bars.note(layout, self.note) if self.note else ())
        surface.paint()

    def _status(self) -> Status:
        self._game.run_clock()
        status = self._game_kind.status(self._game)
        figures = {**status.figures, **self.best}
        if self._game_kind.previews_points:
            points = self.preview.points if self.preview else None
            figures[bars.PREVIEW] = "-" if points is None else f"+{points:,}"
        return Status(figures, status.progress, status.prompt if self.aiming else "")

    def _message(self) -> str:
        notice, expiry = self._notice
        if notice and time.monotonic() < expiry:
            return notice
        if self.ending is None:
            return ""
        said = [] if self._game_kind.banner else [self.ending.headline, *self.ending.details[1:2]]
        sentences = [text if text.endswith((".", "!")) else f"{text}." for text in said]
        return "  ".join([*sentences, f"Press N for {self.ending.offer}."])

    def _card_now(self) -> Card | None:
        game_kind, ending = self._game_kind, self.ending
        if self.helping:
            keys = {"Arrows": "move the cursor", "Space, Enter": "click there"}
            undo, leave = (Command.UNDO, Command.REDO), (Command.NEW, Command.MENU, Command.QUIT)
            for group in undo, (Command.HINT,), leave:
                if group[0] in self._commands:
                    meanings = (self._commands[command].lower() for command in group)
                    keys[", ".join(group).upper()] = ", ".join(meanings)
            keys[SOUND_KEY.upper()] = "sound on or off"
            rules = game_kind.rules_for(self._game.settings)
            return Card(game_kind.title, rules, {Command.HELP: "Close"}, keys)
        if ending and game_kind.banner:
            again = ending.offer.removeprefix("a ").removeprefix("the ").capitalize()
            offers = {Command.NEW: again, Command.MENU: "Menu", Command.QUIT: "Quit"}
            return Card(ending.headline, "\n".join(ending.details), offers, stars=ending.stars)
        return None
