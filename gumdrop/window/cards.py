"""Which card lies over the board, and what keys and clicks do to it."""

from collections.abc import Mapping

from gumdrop.core.commands import Command
from gumdrop.core.game import Game
from gumdrop.core.game_kind import GameKind
from gumdrop.core.view import Ending, Introduction
from gumdrop.window.bars import Button
from gumdrop.window.card import Card, DrawnCard
from gumdrop.window.controls import ARROWS, SOUND_KEY, Click
from gumdrop.window.layout import Layout
from gumdrop.window.sheet import Depth
from gumdrop.window.stage import Stage

MOST_BUTTONS = 4  # the rest are still under the board
CARD_KEYS = (*ARROWS, " ", "Tab", "Escape")
KEYS_IN_THE_HELP = [
    (Command.UNDO, Command.REDO),
    (Command.HINT,),
    (Command.RESTART,),
    (Command.NEW, Command.MENU, Command.QUIT),
]


class Cards:
    def __init__(
        self, stage: Stage, game_kind: GameKind, game: Game, commands: Mapping[Command, str]
    ) -> None:
        self.helping = False
        self.introduction: Introduction | None = None
        self.ending: Ending | None = None
        self.ending_is_aside = False
        self._stage, self._game_kind, self._game, self._commands = stage, game_kind, game, commands
        self._focus = 0
        self._drawn: DrawnCard | None = None
        self._title = ""  # of the card on screen
        self._first_picture = 0  # the first to have that card in it

    def end_with(self, ending: Ending | None) -> None:
        self.ending, self.ending_is_aside, self.helping, self._focus = ending, False, False, 0

    def on_top(self) -> Card | None:
        if self.helping:
            return self._help()
        if rule := self.introduction:
            picture = [[self._game_kind.look_of(value) for value in line] for line in rule.board]
            offers = {Command.HELP: "Got it"}
            return Card(rule.title, rule.text, offers, picture=picture, outlined=rule.cleared)
        if (ending := self.ending) and self._game_kind.banner and not self.ending_is_aside:
            # What is left of a lost game has fallen to the bottom, where it should still show.
            return Card(
                ending.headline,
                "\n".join(ending.details),
                _offers(ending),
                self._focus,
                stars=ending.stars,
                at_top=ending.lost,
            )
        return None

    @property
    def buttons(self) -> list[Button]:
        return [*self._drawn.buttons.values(), self._drawn.close] if self._drawn else []

    def show(self, layout: Layout) -> None:
        card, controls = self.on_top(), self._stage.controls
        if (title := card.title if card else "") != self._title:
            self._title, self._first_picture = title, controls.picture
        self._drawn = card.drawn(layout, controls.pointer) if card else None
        self._stage.sheets[Depth.CARD].show(*self._drawn.graphics if self._drawn else ())

    def hide(self, click: Click) -> bool:
        """Return whether a card keeps a click from the buttons under the board."""
        return self.helping or bool(self._drawn and self._drawn.whole.holds(click[:2]))

    def were_seen_before(self, event: Click | str) -> bool:
        """Return False for a click that was aimed at what showed before the card."""
        return isinstance(event, str) or event.picture >= self._first_picture

    def work_the_ending(self, event: Click | str) -> Command | None:
        """Obey a key or a click once the game is over. Return the command of a button pressed."""
        if self.ending is None or not self.were_seen_before(event):
            return None
        if isinstance(event, Click):
            return self._click(event)
        commands = list(_offers(self.ending))
        if self.ending_is_aside or not self._game_kind.banner:
            self.ending_is_aside = self.ending_is_aside and event not in CARD_KEYS
        elif event == " ":
            return commands[self._focus]
        elif event == "Escape":
            self.ending_is_aside, self._focus = True, 0
        elif event == "Tab":
            self._focus = (self._focus + 1) % len(commands)
        elif event in ARROWS:
            self._focus = min(max(self._focus + sum(ARROWS[event]), 0), len(commands) - 1)
        return None

    def _click(self, click: Click) -> Command | None:
        if self._drawn is None:
            return None
        if self._drawn.close.holds(click[:2]):
            return self.work_the_ending("Escape")
        buttons = self._drawn.buttons.items()
        return next((command for command, button in buttons if button.holds(click[:2])), None)

    def _help(self) -> Card:
        keys = {"Arrows": "move the cursor", "Space, Enter": "click there"}
        for group in KEYS_IN_THE_HELP:
            if known := [command for command in group if command in self._commands]:
                meanings = (self._commands[command].lower() for command in known)
                keys[", ".join(known).upper()] = ", ".join(meanings)
        keys[SOUND_KEY.upper()] = "sound on or off"
        rules = self._game_kind.rules_for(self._game.settings)
        return Card(self._game_kind.title, rules, {Command.HELP: "Close"}, keys=keys)


def _offers(ending: Ending) -> dict[Command, str]:
    new = ending.offer.removeprefix("a ").removeprefix("the ").capitalize()
    others = [*ending.others, Command.MENU, Command.QUIT][: MOST_BUTTONS - 1]
    return {Command.NEW: new} | {command: command.label for command in others}
