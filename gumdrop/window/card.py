"""The card that lies over the board with the help or the end of the game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from gumdrop.core import theme
from gumdrop.core.commands import Command
from gumdrop.core.looks import Part
from gumdrop.core.shapes import box
from gumdrop.window import bars
from gumdrop.window.bars import Button
from gumdrop.window.layout import Layout
from gumdrop.window.sheet import Graphic, Words, wrapped

WIDTH, NARROW_WIDTH, PADDING = 408, 340, 22
TITLE, STARS, LINE, GAP, BUTTON = 40, 48, 20, 10, 32  # heights


@dataclass(frozen=True)
class Card:
    title: str
    body: str
    offers: Mapping[Command, str]  # its buttons; the first stands out
    keys: Mapping[str, str] = field(default_factory=dict)
    stars: int | None = None

    def drawn(
        self, layout: Layout, pointer: tuple[int, int] | None
    ) -> tuple[list[Graphic], dict[Command, Button]]:
        """Return the card as graphics, and where its buttons are."""
        wide = min(WIDTH if self.keys else NARROW_WIDTH, layout.width / layout.scale - 16)
        while True:
            scaled, width = layout.scaled, layout.scaled(wide)
            room = width - 2 * scaled(PADDING)
            paragraphs = [wrapped(line, scaled(11), room) for line in self.body.splitlines()]
            lines = sum(map(len, paragraphs)) + len(self.keys)
            gaps = 1 + (len(paragraphs) + 1 if self.keys else 0)
            height = scaled(2 * PADDING + TITLE + LINE * lines + GAP * gaps + BUTTON)
            if self.stars is not None:
                height += scaled(STARS)
            if height <= layout.height - 8 or layout.scale < 0.4:
                break
            layout = replace(layout, scale=layout.scale * 0.95)
            wide = min(wide / 0.95, layout.width / layout.scale - 16)

        x, top = layout.width / 2, max(4, (layout.height - height) / 2)
        outline = box(x - width / 2, top, x + width / 2, top + height, scaled(14))
        y = top + scaled(PADDING)
        graphics: list[Graphic] = [
            Part(outline, theme.CARD, theme.GOLD),
            Words(self.title, (x, y + scaled(12)), scaled(22), theme.GOLD, room),
        ]
        y += scaled(TITLE)
        if self.stars is not None:
            graphics += bars.stars(self.stars, (x, y + scaled(20)), scaled(20))
            y += scaled(STARS)
        for paragraph in paragraphs:
            for line in paragraph:
                graphics.append(
                    Words(line, (x, y + scaled(LINE / 2)), scaled(11), theme.TEXT, room)
                )
                y += LINE * layout.scale
            if self.keys:
                y += GAP * layout.scale
        for key, meaning in self.keys.items():
            middle = y + scaled(LINE / 2)
            graphics.append(
                Words(key, (x - scaled(22), middle), scaled(11), theme.ACCENT, align="right")
            )
            graphics.append(
                Words(meaning, (x - scaled(8), middle), scaled(11), theme.TEXT_SOFT, align="left")
            )
            y += LINE * layout.scale

        buttons, gap, bottom = {}, scaled(8), top + height - scaled(PADDING - 4)
        step = min((room + gap) / len(self.offers), scaled(130))
        for index, (command, label) in enumerate(self.offers.items()):
            left = x + (index - len(self.offers) / 2) * step + gap / 2
            button = buttons[command] = Button(
                label, (left, bottom - scaled(BUTTON), left + step - gap, bottom)
            )
            graphics += button.graphics(layout, button.holds(pointer), bold=index == 0)
        return graphics, buttons
