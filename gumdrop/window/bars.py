"""The status bar above the board, and the message line and buttons below it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gumdrop.core import theme
from gumdrop.core.commands import Command
from gumdrop.core.game_kind import Appearance, Status
from gumdrop.core.looks import Part
from gumdrop.core.shapes import Point, box, star
from gumdrop.window.layout import MARGIN, Layout
from gumdrop.window.pieces import icon
from gumdrop.window.sheet import Graphic, Words, wrapped

WIDEST = 620  # on a wide board the bars stay together in the middle
BUTTON_GAP = 6
STARS_WIDTH = 64  # at the end of the progress bar
BUTTON_WIDEST = 96
LONG_LABEL = 5  # letters
PREVIEW = "This move"


class Button(NamedTuple):
    label: str
    edges: tuple[float, float, float, float]
    text_size: int = 11

    @property
    def center(self) -> Point:
        left, top, right, bottom = self.edges
        return (left + right) / 2, (top + bottom) / 2

    def holds(self, point: Point | None) -> bool:
        left, top, right, bottom = self.edges
        return point is not None and left <= point[0] < right and top <= point[1] < bottom

    def graphics(
        self, layout: Layout, lit: bool, usable: bool = True, bold: bool = False
    ) -> list[Graphic]:
        back = theme.PANEL_LIT if usable and lit else theme.PANEL
        ink = theme.TEXT if usable else theme.TEXT_OFF
        if bold and usable:
            back, ink = theme.lighter(theme.GOLD, 0.4 if lit else 0), theme.TRAY
        room = self.edges[2] - self.edges[0] - 4
        return [
            Part(box(*self.edges, layout.scaled(7)), back),
            Words(self.label, self.center, layout.scaled(self.text_size), ink, room),
        ]


def header(layout: Layout, status: Status, appearance: Appearance) -> Iterator[Graphic]:
    """Draw a column for each goal and each figure, over the progress bar."""
    scaled = layout.scaled
    left, width = _span(layout)
    column = width / max(1, len(status.goals) + len(status.figures))
    x = left + column / 2
    for piece, count in status.goals.items():
        yield icon(appearance.look_of(piece), (x, scaled(15)), scaled(20))
        text, color = (str(count), theme.TEXT) if count else ("done", theme.GOLD)
        yield Words(text, (x, scaled(38)), scaled(19), color, column - 8)
        x += column
    for index, (name, value) in enumerate(status.figures.items()):
        yield Words(name.upper(), (x, scaled(16)), scaled(9), theme.TEXT_SOFT, column - 4)
        color = theme.GOLD if index == 0 else theme.ACCENT if name == PREVIEW else theme.TEXT
        text = f"{value:,}" if isinstance(value, int) else value
        yield Words(text, (x, scaled(38)), scaled(19), color, column - 8)
        x += column
    if status.stars is not None:
        width -= scaled(STARS_WIDTH)
        yield from stars(status.stars, (left + width + scaled(35), scaled(62)), scaled(9))
    if status.progress is not None:
        yield from progress_bar(layout, status.progress, width)


def progress_bar(layout: Layout, progress: float, width: float | None = None) -> Iterator[Part]:
    left, whole_width = _span(layout)
    top, bottom = layout.scaled(58), layout.scaled(66)
    for share, color in (1, theme.PANEL), (progress, theme.GOLD):
        if share:
            right = left + max(bottom - top, (width or whole_width) * min(1, share))
            yield Part(box(left, top, right, bottom, (bottom - top) / 2), color)


def message(layout: Layout, text: str, color: theme.RGB) -> Words:
    at = (layout.width / 2, layout.footer_top + layout.scaled(22))
    return Words(text, at, layout.scaled(11), color, layout.width - layout.scaled(16))


def note(layout: Layout, text: str) -> Iterator[Graphic]:
    """Write under the board: a first line large enough for a projector, then the rest."""
    first, _, rest = text.partition("\n")
    x, y = layout.width / 2, layout.area_bottom + layout.scaled(28)
    room, size = layout.width - layout.scaled(24), layout.scaled(12)
    yield Words(first, (x, y), layout.scaled(17), theme.GOLD, room)
    while (
        len(lines := wrapped(rest, size, room)) * size * 1.5 > layout.scaled(layout.note - 36) > 0
        and size > 6
    ):
        size -= 1
    for index, line in enumerate(lines):
        yield Words(line, (x, y + layout.scaled(24) + index * size * 1.5), size, theme.TEXT, room)


def stars(count: int, center: Point, size: float) -> list[Part]:
    """Return three stars in a row, with count of them lit."""
    places = [(center[0] + step * size * 2.2, center[1]) for step in (-1, 0, 1)]
    return [
        Part(star(5, size, size * 0.45, place), theme.GOLD if index < count else theme.TEXT_OFF)
        for index, place in enumerate(places)
    ]


def command_buttons(layout: Layout, commands: Mapping[Command, str]) -> dict[Command, Button]:
    """Lay out a row of buttons. A long word gets a wider one, so that all have one size of text."""
    gap = layout.scaled(BUTTON_GAP)
    shares = [1.3 if len(label) > LONG_LABEL else 1 for label in commands.values()]
    unit = min((_span(layout)[1] + gap) / sum(shares), layout.scaled(BUTTON_WIDEST))
    left = (layout.width - unit * sum(shares) + gap) / 2
    top, bottom = (layout.footer_top + layout.scaled(y) for y in (38, 68))
    buttons = {}
    for (command, label), share in zip(commands.items(), shares, strict=True):
        buttons[command] = Button(label, (left, top, left + unit * share - gap, bottom))
        left += unit * share
    return buttons


def _span(layout: Layout) -> tuple[float, float]:
    """Return the left edge and the width of the bars."""
    width = min(layout.width - 2 * layout.scaled(MARGIN - 6), layout.scaled(WIDEST))
    return (layout.width - width) / 2, width
