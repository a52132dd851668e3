"""The card that lies over the board with the help or the end of the game."""

from collections.abc import Mapping

from gumdrop.ui import depths, theme
from gumdrop.ui.layout import Layout
from gumdrop.ui.shapes import box
from gumdrop.ui.surface import OFFSTAGE, Surface


class Card:
    def __init__(self, surface: Surface, layout: Layout) -> None:
        self._layout = layout
        self._back = surface.polygon(depths.CARD)
        self._back.color(theme.PANEL, theme.GOLD)
        self._title = surface.label(depths.CARD)
        self._body = surface.label(depths.CARD)
        self._keys = surface.label(depths.CARD, "right")
        self._meanings = surface.label(depths.CARD, "left")

    def show(self, title: str, body: str, keys: Mapping[str, str]) -> None:
        """Show a title, some centred lines, and a table of keys."""
        layout, scaled = self._layout, self._layout.scaled
        pad, gap = scaled(18), scaled(10)
        room = layout.width - 2 * pad - scaled(16)
        self._title.write(title, theme.GOLD, scaled(22), room)
        self._body.write(body, theme.TEXT, scaled(11), room)
        self._keys.write("\n".join(keys), theme.ACCENT, scaled(11))
        self._meanings.write("\n".join(keys.values()), theme.TEXT_SOFT, scaled(11))

        keys_width, table_height = self._keys.size()
        table_width = keys_width + gap + self._meanings.size()[0]
        (title_width, title_height), (body_width, body_height) = (
            self._title.size(),
            self._body.size(),
        )
        width = max(title_width, body_width, table_width, scaled(220)) + 2 * pad
        height = title_height + body_height + table_height + 2 * gap + 2 * pad
        x = layout.width / 2
        top = max(scaled(4), layout.stage_bottom - (layout.stage_height + height) / 2)
        top = min(top, max(scaled(4), layout.stage_bottom - height))

        self._back.trace(box(x - width / 2, top, x + width / 2, top + height, scaled(14)))
        self._title.move_to((x, top + pad + title_height / 2))
        self._body.move_to((x, top + pad + title_height + gap + body_height / 2))
        table_y = top + height - pad - table_height / 2
        self._keys.move_to((x - (table_width - keys_width) / 2, table_y))
        self._meanings.move_to((x + (keys_width + gap) / 2, table_y))

    def hide(self) -> None:
        self._back.park()
        for label in (self._title, self._body, self._keys, self._meanings):
            label.move_to(OFFSTAGE)
