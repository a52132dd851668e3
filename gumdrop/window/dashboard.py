"""What the window says about a game: the bars, the message line, the buttons and the cards."""

import time
from collections.abc import Collection
from dataclasses import replace

from gumdrop.core import theme
from gumdrop.core.commands import Command
from gumdrop.core.game import Game
from gumdrop.core.game_kind import GameKind, Preview, Status
from gumdrop.window import bars
from gumdrop.window.cards import Cards
from gumdrop.window.controls import Click
from gumdrop.window.layout import Layout
from gumdrop.window.sheet import Depth, Graphic
from gumdrop.window.stage import Stage

NOTICE_SECONDS = 2.5
SECONDS_A_LETTER = 0.08  # a long notice stays longer


class Dashboard:
    def __init__(self, stage: Stage, game_kind: GameKind, game: Game) -> None:
        self.usable: Collection[Command] = ()
        self.preview: Preview | None = None
        self.best: dict[str, int] = {}
        self.note = ""
        self.aiming = True  # False while the game waits for any key, and not for a cell
        self._stage, self._game_kind, self._game = stage, game_kind, game
        *names, last = game_kind.commands().items()
        self._commands = dict([*names, (Command.MENU, Command.MENU.label), last])
        self.cards = Cards(stage, game_kind, game, self._commands)
        self._notice = ("", 0.0)  # the text, and when it expires
        self._buttons: dict[Command, bars.Button] = {}
        self._shown: object = None

    def say(self, text: str) -> None:
        seconds = max(NOTICE_SECONDS, len(text) * SECONDS_A_LETTER)
        self._notice = (text, time.monotonic() + seconds)

    def command_for(self, event: Click | str) -> Command | None:
        """Return the command that a key gives, or whose button under the board is clicked."""
        if isinstance(event, str):
            return next((each for each in (*self._commands, *self.usable) if each == event), None)
        if self.cards.hide(event):
            return None
        buttons = self._buttons.items()
        return next((command for command, button in buttons if button.holds(event[:2])), None)

    def show(self, layout: Layout) -> None:
        """Paint what has changed."""
        sheets, surface, controls = self._stage.sheets, self._stage.surface, self._stage.controls
        status, cards = self._status(), self.cards
        # Only a lesson has room for a note of its own.
        note = self.note if layout.note else ""
        message = self._message() or ("" if note else self.note)
        lit = [it for it in (*self._buttons.values(), *cards.buttons) if it.holds(controls.pointer)]
        now = (layout, status, message, self.usable, lit, cards.on_top(), note)
        if now == self._shown:
            return  # the usual case in an idle window, which must cost next to nothing
        self._shown = now
        cards.show(layout)
        if sheets[Depth.HEADER].show(*bars.header(layout, status, self._game_kind)):
            surface.paint()  # painted with the footer, the board between would be redrawn too

        self._buttons = bars.command_buttons(layout, self._commands)
        footer: list[Graphic] = []
        if not cards.helping:
            ink = theme.GOLD if message else theme.TEXT_SOFT
            footer.append(bars.message(layout, message or status.prompt, ink))
        for command, button in self._buttons.items():
            pointed_at = button.holds(controls.pointer) and not cards.helping
            footer += button.graphics(layout, pointed_at, command in self.usable)
        sheets[Depth.FOOTER].show(*footer)
        sheets[Depth.NOTE].show(*bars.note(layout, note) if note else ())
        surface.paint()

    def _status(self) -> Status:
        self._game.run_clock()
        status = self._game_kind.status(self._game)
        figures = {**status.figures, **self.best}
        if self._game_kind.previews_points:
            points = self.preview.points if self.preview else None
            figures[bars.PREVIEW] = "-" if points is None else f"+{points:,}"
        return replace(status, figures=figures, prompt=status.prompt if self.aiming else "")

    def _message(self) -> str:
        """Return what takes the place of the game's usual prompt, if anything does."""
        notice, expiry = self._notice
        if notice and time.monotonic() < expiry:
            return notice
        ending = self.cards.ending
        if ending is None:
            return self.preview.note if self.preview else ""
        sentences = [f"Press N for {ending.offer}."]
        if not self._game_kind.banner:
            said = [ending.headline, *ending.details[1:2]]
            sentences[:0] = [text if text.endswith((".", "!")) else f"{text}." for text in said]
        elif self.cards.ending_is_aside:
            sentences.append("Esc brings the card back.")
        else:
            sentences.append("Esc shows the board.")
        return "  ".join(sentences)
