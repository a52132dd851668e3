"""The menu in the window: lays a page out, and finds which item the player picks."""

import math
from collections.abc import Iterator, Sequence

from gumdrop.core import theme
from gumdrop.core.commands import Command
from gumdrop.core.looks import Part
from gumdrop.core.page import MenuItem, Page
from gumdrop.core.shapes import box
from gumdrop.window import backdrop, bars
from gumdrop.window.bars import Button
from gumdrop.window.controls import ARROWS, Click
from gumdrop.window.layout import Layout
from gumdrop.window.pieces import icon
from gumdrop.window.sheet import Depth, Graphic, Line, Words, wrapped
from gumdrop.window.stage import HEARTBEAT_SECONDS, Stage

TITLE = "Gumdrop Gatherer"
# The page is laid out at this size, then scaled to the window.
WIDTH, HEIGHT = 660, 540
TABS_LEFT, TABS_RIGHT, LEFT, RIGHT = 16, 186, 226, 620
ROWS_TOP, ROWS_BOTTOM, ACTIONS_TOP = 196, 440, 472
BARE_ROWS_TOP = 136  # on a page with no pieces, and two lines of text
BUTTON, STEP, GAP, PIECE = 34, 41, 7, 36

Place = tuple[str, int, int]  # the part of the page, then the row and column within it
Placed = dict[Place, tuple[MenuItem, Button]]

FIRST_ACTION = ("actions", 0, 0)
TYPING_KEYS = (*"0123456789", "BackSpace")


class MenuView:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._focus: Place = FIRST_ACTION
        self._backdrop: object = None  # as last shown
        stage.pieces.clear()
        density, room = stage.surface.density, stage.surface.work_area()
        scale = min(density, (room.width - 20) / WIDTH, (room.height - 40) / HEIGHT)
        stage.reset(TITLE, (round(WIDTH * scale), round(HEIGHT * scale)))
        stage.controls.picture_settled()
        self._first_picture = stage.controls.picture

    def obey(self, page: Page) -> Command | None:
        """Show a page until the player works one of its items, or gives QUIT or MENU."""
        controls, shown = self._stage.controls, None
        while True:
            placed = self._place(page)
            if self._focus not in placed or not placed[self._focus][0].press:
                self._focus = FIRST_ACTION
            lit = [place for place, (_, button) in placed.items() if button.holds(controls.pointer)]
            if shown != (shown := (controls.size, lit, self._focus)) and not controls.waiting:
                self._show_backdrop(page)
                self._stage.sheets[Depth.MENU].show(*self._graphics(page, placed))
                self._stage.surface.paint()
            elif not controls.waiting:
                self._stage.surface.wait(HEARTBEAT_SECONDS)
            else:
                shown, event = None, controls.next_event()
                if event in (Command.QUIT, Command.MENU, "Escape"):
                    return Command.QUIT if event == Command.QUIT else Command.MENU
                if isinstance(event, Click | str) and self._work(event, placed):
                    return None

    def _work(self, event: Click | str, placed: Placed) -> bool:
        """Return whether an item did something."""
        buttons = {place: button for place, (item, button) in placed.items() if item.press}
        item = placed[self._focus][0]
        if isinstance(event, Click):
            hits = [place for place, button in buttons.items() if button.holds(event[:2])]
            if not hits or event.picture < self._first_picture:
                return False
            self._focus = hits[0]
            return _press(placed[self._focus][0])
        if event in ARROWS:
            return self._steer(event, buttons, placed)
        if event == "Tab":
            order = list(buttons)
            self._focus = order[(order.index(self._focus) + 1) % len(order)]
        elif event == " " and self._focus[0] == "tabs" and item.bold:
            self._focus = FIRST_ACTION  # its page is open already, so go on into it
        elif event == " ":
            if item.type_in:  # as in a form, Enter takes the number and goes on
                self._focus = _nearest(buttons, self._focus, *ARROWS["Down"])
            return _press(item)
        elif event in TYPING_KEYS:
            for place, (field, _) in placed.items():
                if field.type_in and place[:2] == self._focus[:2]:
                    self._focus = place
                    field.type_in(event)
                    return True
        return False

    def _steer(self, arrow: str, buttons: dict[Place, Button], placed: Placed) -> bool:
        """Move the focus. Return whether that turns the page."""
        start, self._focus = self._focus, _nearest(buttons, self._focus, *ARROWS[arrow])
        if _is_at_the_side(self._focus) and not _is_at_the_side(start):
            self._focus = next(at for at, (it, _) in placed.items() if at[0] == "tabs" and it.bold)
        elif self._focus[0] == "tabs" and arrow in ("Up", "Down"):
            return _press(placed[self._focus][0])
        return False

    def _frame(self) -> tuple[float, float, float]:
        """Return the scale, and where the page's corner lies in the window."""
        width, height = self._stage.controls.size
        scale = min(width / WIDTH, height / HEIGHT)
        return scale, (width - WIDTH * scale) / 2, (height - HEIGHT * scale) / 2

    def _at(self, x: float, y: float) -> tuple[int, int]:
        scale, left, top = self._frame()
        return round(left + x * scale), round(top + y * scale)

    def _place(self, page: Page) -> Placed:
        placed = {}

        def put(
            part: str,
            row: int,
            items: Sequence[MenuItem],
            left: float,
            right: float,
            top: float,
            height: float,
        ) -> None:
            unit = (right - left + GAP) / sum(item.width for item in items)
            for col, item in enumerate(items):
                end = left + unit * item.width - GAP
                edges = (*self._at(left, top), *self._at(end, top + height))
                placed[part, row, col], left = (item, Button(item.label, edges)), end + GAP

        for row, tab in enumerate(page.tabs):
            put("tabs", row, [tab], TABS_LEFT, TABS_RIGHT, 16 + row * STEP, BUTTON)
        starred = any(item.stars is not None for items in page.rows for item in items)
        rows_top = ROWS_TOP if page.looks else BARE_ROWS_TOP
        room = (ROWS_BOTTOM - rows_top + GAP) / max(1, len(page.rows))
        step = min(STEP * (1.3 if starred else 1), room)
        for row, items in enumerate(page.rows):
            put("rows", row, items, LEFT, RIGHT, rows_top + row * step, step - GAP)
        put("actions", 0, page.actions, LEFT, RIGHT, ACTIONS_TOP, BUTTON + 4)
        for row, item in enumerate(page.always):
            put(
                "always",
                row,
                [item],
                TABS_LEFT,
                TABS_RIGHT,
                HEIGHT - 9 - (len(page.always) - row) * STEP,
                BUTTON,
            )
        return placed

    def _show_backdrop(self, page: Page) -> None:
        size = self._stage.controls.size
        if self._backdrop != (page.backdrop, size):
            self._backdrop, window = (page.backdrop, size), (0, 0, *size)
            parts = backdrop.trimmed(page.backdrop, window, window, backdrop.DIMMED)
            self._stage.sheets[Depth.BACKDROP].show(*parts)

    def _graphics(self, page: Page, placed: Placed) -> Iterator[Graphic]:
        scale, at, controls = self._frame()[0], self._at, self._stage.controls
        layout = Layout(*controls.size, cell=0, scale=scale * 1.08)
        room = (RIGHT - LEFT) * scale
        yield Part(box(*at(LEFT - 24, 16), *at(RIGHT + 24, HEIGHT - 16), 12 * scale), theme.TRAY)
        yield Words(page.title, at(LEFT, 50), 24 * scale, theme.GOLD, room, "left")
        for index, look in enumerate(page.looks):
            middle = at(LEFT + PIECE / 2 + index * (PIECE + 6), 96)
            yield icon(look, middle, round(PIECE * scale))
            if look.label:
                yield Words(look.label, middle, 13 * scale, look.ink)
        lines = wrapped(page.text, 11 * scale, room)
        for index, line in enumerate(lines[:3] if page.rows else lines):
            yield Words(
                line,
                at(LEFT, (136 if page.looks else 96) + 19 * index),
                11 * scale,
                theme.TEXT_SOFT,
                room,
                "left",
            )
        pointed_at = [item for item, button in placed.values() if button.holds(controls.pointer)]
        tip = next((item.tip for item in (*pointed_at, placed[self._focus][0]) if item.tip), "")
        ink = theme.ACCENT if page.notice else theme.TEXT_SOFT
        for index, line in enumerate(wrapped(page.notice or tip, 10 * scale, room)[:2]):
            yield Words(line, at(LEFT, ROWS_BOTTOM + 9 + 14 * index), 10 * scale, ink, room, "left")

        for place, (item, button) in placed.items():
            left, top, right, bottom = button.edges
            if not item.press:
                side = "right" if place[2] > 0 else "left"
                where = (right if place[2] else left, button.center[1])
                ink = theme.TEXT
                if item.centred:
                    side, where = "center", button.center
                    ink = theme.TEXT if item.bold else theme.TEXT_OFF
                yield Words(item.label, where, 11.5 * scale, ink, right - left, side)
                continue
            back, words = button.graphics(layout, button.holds(controls.pointer), bold=item.bold)
            yield back
            if item.stars is not None and isinstance(words, Words):
                (x, y), quarter = button.center, (bottom - top) / 4.6
                yield words._replace(at=(x, y - quarter))
                yield from bars.stars(item.stars, (x, y + 1.25 * quarter), 5 * scale)
            else:
                yield words
            if place == self._focus:
                ring = box(left - 2, top - 2, right + 2, bottom + 2, 9 * scale)
                yield Line((*ring, ring[0]), theme.CURSOR, max(2, round(2 * scale)))


def _press(item: MenuItem) -> bool:
    if item.press:
        item.press()
    return item.press is not None


def _is_at_the_side(place: Place) -> bool:
    return place[0] in ("tabs", "always")


def _nearest(buttons: dict[Place, Button], start: Place, down: int, right: int) -> Place:
    """Return the button that an arrow key leads to. Up and down keep to their side of the page."""
    x, y = buttons[start].center

    def distance(place: Place) -> float:
        to_x, to_y = buttons[place].center
        ahead, aside = (
            (to_x - x) * right + (to_y - y) * down,
            abs((to_x - x) * down + (to_y - y) * right),
        )
        crosses = _is_at_the_side(place) != _is_at_the_side(start)
        if ahead < 1 or (down and crosses) or (right and not crosses and aside > 1):
            return math.inf
        return ahead + aside / 10 if down else ahead + aside + (10_000 if crosses else 0)

    best = min(buttons, key=distance)
    return start if distance(best) == math.inf else best
