"""The card that lies over the board with the help or the end of the game."""

from collections.abc import Mapping

from gumdrop.core import theme
from gumdrop.core.looks import Part
from gumdrop.core.shapes import box
from gumdrop.window.layout import Layout
from gumdrop.window.sheet import Figure, Words


def card(layout: Layout, title: str, body: str, keys: Mapping[str, str]) -> list[Figure]:
    """Return a title, some centred lines, and a table of keys."""
    scaled = layout.scaled
    pad, gap, x = scaled(18), scaled(10), layout.width / 2
    room = layout.width - 2 * pad - scaled(16)
    texts = [
        Words(title, (0, 0), scaled(22), theme.GOLD, room),
        Words(body, (0, 0), scaled(11), theme.TEXT, room),
        Words("\n".join(keys), (0, 0), scaled(11), theme.ACCENT, align="right"),
        Words("\n".join(keys.values()), (0, 0), scaled(11), theme.TEXT_SOFT, align="left"),
    ]
    widths, heights = zip(*(words.measure() for words in texts), strict=True)
    table_width = widths[2] + gap + widths[3]
    width = max(*widths, table_width, scaled(220)) + 2 * pad
    height = sum(heights[:3]) + 2 * gap + 2 * pad
    top = layout.stage_bottom - max(height, (layout.stage_height + height) / 2)
    top = max(scaled(4), top)
    table_x, table_y = x - table_width / 2 + widths[2], top + height - pad - heights[2] / 2
    places = [
        (x, top + pad + heights[0] / 2),
        (x, top + pad + heights[0] + gap + heights[1] / 2),
        (table_x, table_y),
        (table_x + gap, table_y),
    ]
    outline = box(x - width / 2, top, x + width / 2, top + height, scaled(14))
    placed = [words._replace(at=at) for words, at in zip(texts, places, strict=True)]
    return [Part(outline, theme.PANEL, theme.GOLD), *placed]
