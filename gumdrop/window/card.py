"""Draws a card over the board: the help, a new rule, or the end of the game."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from gumdrop.core import theme
from gumdrop.core.commands import Command
from gumdrop.core.grid import Cell, cells
from gumdrop.core.looks import Look, Part
from gumdrop.core.shapes import box
from gumdrop.window import bars, markers
from gumdrop.window.bars import Button
from gumdrop.window.cells import Grid
from gumdrop.window.layout import HEADER, Layout
from gumdrop.window.pieces import icon
from gumdrop.window.sheet import Graphic, Words, wrapped

WIDTH, NARROW_WIDTH, PADDING, WIDEST_BUTTON, CLOSE = 408, 340, 22, 130, 24
TITLE, STARS, LINE, GAP, BUTTON, PICTURE_CELL = 40, 48, 20, 10, 32, 36  # heights
SMALLEST_SCALE = 0.4
MOST_BUTTONS_WHEN_NARROW = 3


class DrawnCard(NamedTuple):
    graphics: Sequence[Graphic]
    whole: Button
    buttons: Mapping[Command, Button]
    close: Button


class Card(NamedTuple):
    title: str
    body: str
    offers: Mapping[Command, str]  # its buttons
    focus: int = 0  # the one that Enter presses
    keys: Mapping[str, str] = {}
    stars: int | None = None
    picture: Sequence[Sequence[Look]] = ()  # a small board
    outlined: Collection[Cell] = ()  # in the picture
    at_top: bool = False

    def drawn(self, layout: Layout, pointer: tuple[int, int] | None) -> DrawnCard:
        is_wide = self.keys or len(self.offers) > MOST_BUTTONS_WHEN_NARROW
        width = min(layout.scaled(WIDTH if is_wide else NARROW_WIDTH), layout.width - 16)
        if self._height(layout, width) > layout.height - 8:  # wider is better than smaller
            width = layout.width - 16
        while self._height(layout, width) > layout.height - 8 and layout.scale > SMALLEST_SCALE:
            layout = layout._replace(scale=layout.scale * 0.95)
        scaled, height = layout.scaled, self._height(layout, width)
        top = max(4, (layout.height - height) / 2)
        if self.at_top:
            top = min(top, scaled(HEADER))
        left, right = (layout.width - width) / 2, (layout.width + width) / 2
        whole = Button("", (left, top, right, top + height))
        x, y = right - scaled(8), top + scaled(8)
        corner = (x - scaled(CLOSE), y, x, y + scaled(CLOSE))
        close = Button("\N{MULTIPLICATION SIGN}", corner, text_size=17)
        buttons = self._buttons(layout, width, top + height - scaled(PADDING - 4))

        graphics: list[Graphic] = [Part(box(*whole.edges, scaled(14)), theme.CARD, theme.GOLD)]
        graphics += self._contents(layout, width, top)[0]
        graphics += close.graphics(layout, close.holds(pointer))
        for index, button in enumerate(buttons.values()):
            graphics += button.graphics(layout, button.holds(pointer), bold=index == self.focus)
        return DrawnCard(graphics, whole, buttons, close)

    def _height(self, layout: Layout, width: int) -> float:
        return self._contents(layout, width, 0)[1] + layout.scaled(GAP + BUTTON + PADDING)

    def _contents(self, layout: Layout, width: int, top: float) -> tuple[list[Graphic], float]:
        """Return all that lies above the buttons, and where it ends."""
        scaled, size = layout.scaled, layout.scaled(11)
        x, y, room = layout.width / 2, top + scaled(PADDING), width - 2 * scaled(PADDING)
        graphics: list[Graphic] = [
            Words(self.title, (x, y + scaled(12)), scaled(22), theme.GOLD, room - scaled(CLOSE))
        ]
        y += scaled(TITLE)
        if self.stars is not None:
            graphics += bars.stars(self.stars, (x, y + scaled(20)), scaled(20))
            y += scaled(STARS)
        if self.picture:
            rows, cols, cell = len(self.picture), len(self.picture[0]), scaled(PICTURE_CELL)
            grid = Grid(rows, cols, cell, round(x - cols * cell / 2), round(y))
            graphics += self._picture(layout, grid)
            y += rows * cell + scaled(GAP)
        for paragraph in self.body.splitlines():
            for line in wrapped(paragraph, size, room):
                graphics.append(Words(line, (x, y + scaled(LINE / 2)), size, theme.TEXT, room))
                y += LINE * layout.scale
            if self.keys:
                y += GAP * layout.scale
        for key, meaning in self.keys.items():
            middle = y + scaled(LINE / 2)
            graphics += [
                Words(key, (x - scaled(22), middle), size, theme.ACCENT, align="right"),
                Words(meaning, (x - scaled(8), middle), size, theme.TEXT_SOFT, align="left"),
            ]
            y += LINE * layout.scale
        return graphics, y

    def _picture(self, layout: Layout, grid: Grid) -> list[Graphic]:
        lines = markers.outline(layout, grid, self.outlined, theme.ACCENT)
        pieces = [
            icon(self.picture[row][col], grid.center((row, col)), grid.cell)
            for row, col in cells(self.picture)
        ]
        return [*markers.glow(lines), *pieces, *lines]

    def _buttons(self, layout: Layout, width: int, bottom: float) -> dict[Command, Button]:
        scaled, gap, count = layout.scaled, layout.scaled(8), len(self.offers)
        step = min((width - 2 * scaled(PADDING) + gap) / count, scaled(WIDEST_BUTTON))
        buttons = {}
        for index, (command, label) in enumerate(self.offers.items()):
            left = layout.width / 2 + (index - count / 2) * step + gap / 2
            edges = (left, bottom - scaled(BUTTON), left + step - gap, bottom)
            buttons[command] = Button(label, edges)
        return buttons
