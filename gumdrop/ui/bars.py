"""The status bar above the board, and the message line and buttons below it."""

from collections.abc import Collection, Mapping

from gumdrop.ui import depths, theme
from gumdrop.ui.kind import Status
from gumdrop.ui.layout import MARGIN, Layout
from gumdrop.ui.shapes import box
from gumdrop.ui.surface import Label, Surface
from gumdrop.ui.theme import RGB

WIDEST = 620  # on a wide board the bars stay together in the middle
BUTTON_GAP = 6
BUTTON_WIDEST = 96
PREVIEW = "This move"


def _span(layout: Layout) -> tuple[float, float]:
    """Return the left edge and the width of the bars."""
    width = min(layout.width - 2 * layout.scaled(MARGIN - 6), layout.scaled(WIDEST))
    return (layout.width - width) / 2, width


class Header:
    def __init__(self, surface: Surface, layout: Layout) -> None:
        self._surface = surface
        self._layout = layout
        self._figures: list[tuple[Label, Label]] = []
        self._track = surface.polygon(depths.BARS)
        self._track.color(theme.PANEL)
        self._fill = surface.polygon(depths.BARS)
        self._fill.color(theme.GOLD)

    def show_figures(self, figures: Mapping[str, int | str]) -> None:
        scaled = self._layout.scaled
        while len(self._figures) < len(figures):
            self._figures.append(
                (self._surface.label(depths.BARS), self._surface.label(depths.BARS))
            )
        left, width = _span(self._layout)
        column = width / max(1, len(figures))
        for index, (name, value) in enumerate(figures.items()):
            name_label, value_label = self._figures[index]
            x = left + column * (index + 0.5)
            name_label.move_to((x, scaled(16)))
            name_label.write(name.upper(), theme.TEXT_SOFT, scaled(9), column - 4)
            value_label.move_to((x, scaled(38)))
            color = theme.GOLD if index == 0 else theme.ACCENT if name == PREVIEW else theme.TEXT
            text = f"{value:,}" if isinstance(value, int) else value
            value_label.write(text, color, scaled(19), column - 8)

    def show_progress(self, share: float | None) -> None:
        left, width = _span(self._layout)
        top, bottom = self._layout.scaled(58), self._layout.scaled(66)
        radius = (bottom - top) / 2
        for bar, filled in ((self._track, None if share is None else 1), (self._fill, share)):
            if filled:
                right = left + max(2 * radius, width * min(1, filled))
                bar.trace(box(left, top, right, bottom, radius))
            else:
                bar.park()


class Footer:
    def __init__(self, surface: Surface, layout: Layout, commands: Mapping[str, str]) -> None:
        self._layout = layout
        self._message = surface.label(depths.BARS)
        self._message.move_to((layout.width / 2, layout.stage_bottom + layout.scaled(22)))
        self._names = commands
        self._edges = button_edges(layout, commands)
        self._buttons = {}
        for key, (left, top, right, bottom) in self._edges.items():
            back, label = surface.polygon(depths.BARS), surface.label(depths.BARS)
            back.trace(box(left, top, right, bottom, layout.scaled(7)))
            label.move_to(((left + right) / 2, (top + bottom) / 2))
            self._buttons[key] = (back, label)

    def show_message(self, text: str, color: RGB) -> None:
        room = self._layout.width - self._layout.scaled(16)
        self._message.write(text, color, self._layout.scaled(11), room)

    def show_buttons(self, unavailable: Collection[str], pointed_at: str | None) -> None:
        for key, (back, label) in self._buttons.items():
            usable = key not in unavailable
            back.color(theme.PANEL_LIT if usable and key == pointed_at else theme.PANEL)
            left, _, right, _ = self._edges[key]
            color = theme.TEXT if usable else theme.TEXT_OFF
            label.write(self._names[key], color, self._layout.scaled(11), right - left - 6)

    def button_at(self, x: int, y: int) -> str | None:
        for key, (left, top, right, bottom) in self._edges.items():
            if left <= x < right and top <= y < bottom:
                return key
        return None


class Bars:
    def __init__(self, surface: Surface, layout: Layout, commands: Mapping[str, str]) -> None:
        self._surface = surface
        self._header = Header(surface, layout)
        self._footer = Footer(surface, layout, commands)
        self._shown: object = None
        self.button_at = self._footer.button_at

    def show(
        self,
        status: Status,
        news: str,
        unavailable: Collection[str],
        pointer: tuple[int, int] | None,
    ) -> None:
        """Paint what has changed. News takes the place of the prompt."""
        pointed_at = self.button_at(*pointer) if pointer else None
        if (status, news, unavailable, pointed_at) == self._shown:
            return  # the usual case in an idle window, which must cost next to nothing
        self._shown = (status, news, unavailable, pointed_at)
        self._header.show_figures(status.figures)
        self._header.show_progress(status.progress)
        self._surface.paint()  # painted with the footer, the board between would be redrawn too
        self._footer.show_message(news or status.prompt, theme.GOLD if news else theme.TEXT_SOFT)
        self._footer.show_buttons(unavailable, pointed_at)
        self._surface.paint()

    def show_opening(self, share: float) -> None:
        self._shown = None
        self._footer.show_message("Setting out the board...", theme.TEXT_SOFT)
        self._header.show_progress(share)
        self._surface.paint()


def button_edges(
    layout: Layout, keys: Collection[str]
) -> dict[str, tuple[float, float, float, float]]:
    gap = layout.scaled(BUTTON_GAP)
    step = min((_span(layout)[1] + gap) / len(keys), layout.scaled(BUTTON_WIDEST))
    left = (layout.width - step * len(keys) + gap) / 2
    top, bottom = (layout.stage_bottom + layout.scaled(y) for y in (38, 68))
    return {
        key: (left + index * step, top, left + (index + 1) * step - gap, bottom)
        for index, key in enumerate(keys)
    }
