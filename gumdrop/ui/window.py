"""The window as a view: it turns input into cells and commands, and plays the animations."""

from __future__ import annotations

import math
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from typing import TYPE_CHECKING

from board import EMPTY
from gumdrop.rules.grid import Cell, cells
from gumdrop.ui import motion, theme
from gumdrop.ui.bars import PREVIEW, Footer, Header
from gumdrop.ui.card import Card
from gumdrop.ui.inbox import Click, Inbox
from gumdrop.ui.kind import GameKind, Preview
from gumdrop.ui.layout import MIN_CELL, Layout, fit
from gumdrop.ui.looks import Faces, Part
from gumdrop.ui.markers import Markers
from gumdrop.ui.options import Options
from gumdrop.ui.pieces import Pieces
from gumdrop.ui.surface import Surface, screen_size
from gumdrop.ui.view import Host

if TYPE_CHECKING:
    from PIL.Image import Image

FRAME_SECONDS = 1 / 120
# Tk cannot hear Ctrl-C while it sleeps, so it wakes this often. That also ticks the clock.
HEARTBEAT_SECONDS = 0.2
NOTICE_SECONDS = 2.5

ARROWS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}


def _fit_to_screen(kind: GameKind, rows: int, cols: int, cell_size: int | None) -> Layout:
    usual = kind.cell_size
    if kind.board_size:
        rows = cols = max(rows, cols)
        usual = max(MIN_CELL, kind.board_size // rows)
    wanted = cell_size or usual
    layout = fit(rows, cols, wanted, usual, screen_size())
    if layout.cell < wanted:
        print(f"The cells are {layout.cell} px, not {wanted}, so that the board fits the screen.")
    return layout


class Window:
    def __init__(self, kind: GameKind, host: Host, rows: int, cols: int, options: Options) -> None:
        self._kind = kind
        self._host = host
        self._animated = not options.no_animation
        self._inbox = Inbox()

        self._cursor: Cell = (0, 0)
        self._by_keyboard = False  # the cursor shows, and the preview follows it
        self._preview: Preview | None = None
        self._hinted: Sequence[Cell] = ()
        self._notice = ("", 0.0)  # the text, and when it expires
        self._helping = False
        self._ending: tuple[str, Sequence[str], str] | None = None
        self._last_changed: list[Cell] = []
        self._settles_in: dict[Cell, int] = {}  # the first picture to show each piece at rest

        layout = _fit_to_screen(kind, rows, cols, options.cell_size)
        size = (layout.width, layout.height)
        self._surface = surface = Surface(size, kind.title, theme.BACKGROUND, self._inbox)
        self._pieces = Pieces(surface, layout, kind.looks)
        self._markers = Markers(surface, layout)
        self._header = Header(surface, layout)
        self._footer = Footer(surface, layout, kind.commands())
        self._card = Card(surface, layout)

    # What a game shows

    def draw(self, faces: Faces) -> None:
        grid = self._pieces.grid
        if (len(faces), len(faces[0])) != (grid.rows, grid.cols):
            self._lay_out(faces)
        if self._inbox.closing:
            self._pieces.stop_drawing()
        if changed := self._pieces.show(faces):
            self._last_changed = changed
            self._disturb(changed)

    def flash(self, seconds: float) -> None:
        self._surface.paint()
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0 and not self._inbox.in_a_hurry:
            self._steer()
            self._rest(left)
            if seconds > HEARTBEAT_SECONDS:
                self._show_bars()

    def pause(self, seconds: float) -> None:
        self._surface.paint()
        self._show_bars()
        if self._animated:
            self.flash(seconds)

    def drop(self, faces: Faces) -> None:
        origins = motion.fall_origins(self._pieces.faces)
        origins = {
            cell: start for cell, start in origins.items() if faces[cell[0]][cell[1]] != EMPTY
        }
        self._travel(faces, origins, motion.falling)

    def slide(self, faces: Faces, origins: Mapping[Cell, Cell]) -> None:
        self._travel(faces, origins, motion.gliding)

    def peek(self, faces: Faces, seconds: float) -> None:
        before = [list(line) for line in self._pieces.faces]
        self.draw(faces)
        self.flash(seconds)
        self.draw(before)

    def say(self, text: str) -> None:
        self._notice = (text, time.monotonic() + NOTICE_SECONDS)
        self._footer.show_message(text, theme.GOLD)

    def refuse(self, row: int, col: int, reason: str) -> None:
        self.say(reason)
        self._animate({(row, col): (row, col + 0.16)}, motion.shaking, motion.SHAKE_SECONDS)

    def show_points(self, points: int) -> None:
        if self._animated and self._last_changed:
            self._markers.points.show(self._pieces.grid, self._last_changed, points)

    def point_out(self, cells: Sequence[Cell], text: str) -> None:
        self._cursor, self._by_keyboard, self._hinted = cells[0], True, cells
        self._inbox.pointer_moved = False
        self.say(f"Hint: {text}")

    def strike(self, start: Cell, end: Cell) -> None:
        self._markers.strike(self._pieces.grid, start, end)

    def show_picture(self, picture: Sequence[Part] | Image) -> None:
        self._pieces.show_picture(picture)

    # What the session shows

    def select(self, cell: Cell | None) -> None:
        self._markers.selection.show(self._pieces.grid, [cell] if cell else [])

    def show_help(self) -> None:
        self._helping = True
        commands = self._kind.commands()
        keys = {"Arrows": "move the cursor", "Space, Enter": "click there"}
        for group in ("ur", "h", "nq"):
            if group[0] in commands:
                keys[", ".join(group.upper())] = ", ".join(commands[key].lower() for key in group)
        self._card.show(self._kind.title, self._kind.rules, keys)

    def show_ending(self, headline: str, details: Sequence[str], offer: str) -> None:
        self._ending = (headline, details, offer)
        self._notice = ("", 0.0)
        self._put_help_away()
        for line in [headline, *details] if details else []:
            print(line)

    def begin_game(self) -> None:
        self._ending = None
        self._notice = ("", 0.0)
        self._put_help_away()
        self._markers.strike_line.park()
        self._markers.points.hide()

    def close(self) -> None:
        self._surface.close()

    # Input

    def next_input(self) -> Cell | str:
        inbox = self._inbox
        self._surface.paint()  # clicks heard up to here were aimed at an earlier picture
        inbox.seen += 1
        stale = True
        quiet_since = time.monotonic()
        while True:
            while inbox.waiting:
                if inbox.interrupted:
                    raise KeyboardInterrupt
                if (choice := self._interpret(inbox.waiting.popleft())) is not None:
                    self._notice = ("", 0.0)
                    return choice
                stale = True
            if stale or inbox.pointer_moved:
                self._show_focus()
                stale = False
            self._show_bars()
            if time.monotonic() - quiet_since >= HEARTBEAT_SECONDS:
                self._host.idle()
            if not (inbox.waiting or inbox.pointer_moved):
                self._rest(HEARTBEAT_SECONDS)

    def _interpret(self, event: Click | str) -> Cell | str | None:
        was_helping = self._helping
        if was_helping:
            self._put_help_away()
        key = self._footer.button_at(event.x, event.y) if isinstance(event, Click) else event
        if key in self._kind.commands():
            return None if was_helping and key == "?" else key
        if was_helping:
            return None
        if isinstance(event, Click):
            return self._clicked_cell(event)
        if event in ARROWS:
            self._step_cursor(event)
        elif event == " ":
            self._by_keyboard, self._hinted = True, ()
            return self._cursor
        return None

    def _clicked_cell(self, click: Click) -> Cell | None:
        cell = self._pieces.grid.cell_at(click.x, click.y)
        if cell is None:
            return None
        self._cursor, self._by_keyboard, self._hinted = cell, False, ()
        unseen = self._kind.pieces_move and self._settles_in.get(cell, 0) > click.seen
        return None if unseen else cell

    def _step_cursor(self, arrow: str) -> None:
        grid, (down, right) = self._pieces.grid, ARROWS[arrow]
        row, col = self._cursor[0] + down, self._cursor[1] + right
        self._cursor = (min(max(row, 0), grid.rows - 1), min(max(col, 0), grid.cols - 1))
        self._by_keyboard, self._hinted = True, ()
        self._inbox.pointer_moved = False

    def _disturb(self, cells: Iterable[Cell]) -> None:
        """Note that these cells hold other pieces now, and drop what was said of the old ones."""
        self._settles_in.update(dict.fromkeys(cells, self._inbox.seen + 1))
        self._hinted = ()
        self._markers.region.show(self._pieces.grid, ())

    # Keeping the picture current

    def _lay_out(self, faces: Faces) -> None:
        self._cursor = (0, 0)
        self._disturb(cells(faces))
        for share in self._pieces.lay_out(faces):
            self._footer.show_message("Setting out the board...", theme.TEXT_SOFT)
            self._header.show_progress(share)
            self._surface.paint()
            if self._inbox.closing:
                return

    def _show_focus(self) -> None:
        """Show the cursor and the preview, for the pointer or the keyboard: whichever was last."""
        inbox, grid = self._inbox, self._pieces.grid
        pointed_at = grid.cell_at(*inbox.pointer) if inbox.pointer else None
        if inbox.pointer_moved and pointed_at:
            self._cursor, self._by_keyboard = pointed_at, False
        inbox.pointer_moved = False
        focus = self._cursor if self._by_keyboard else pointed_at
        if self._ending or self._helping:
            focus = None
        self._preview = self._host.preview(focus) if focus else None
        self._markers.region.show(grid, self._preview.cells if self._preview else self._hinted)
        self._markers.cursor.show(grid, [focus] if focus and self._by_keyboard else [])
        self._surface.paint()

    def _show_bars(self) -> None:
        status = self._host.status()
        figures = dict(status.figures)
        if self._kind.previews_points:
            points = self._preview.points if self._preview else None
            figures[PREVIEW] = "-" if points is None else f"+{points:,}"
        self._header.show_figures(figures)
        self._header.show_progress(status.progress)
        self._surface.paint()  # painted with the footer, the whole board would be redrawn

        notice, expiry = self._notice
        if time.monotonic() < expiry:
            self._footer.show_message(notice, theme.GOLD)
        elif self._ending:
            headline, details, offer = self._ending
            news = "" if self._kind.banner else f"{headline.rstrip('!')}! {' '.join(details[1:2])}"
            self._footer.show_message(f"{news}  Press N for {offer}.".strip(), theme.GOLD)
        else:
            self._footer.show_message(status.prompt, theme.TEXT_SOFT)
        pointer = self._inbox.pointer
        pointed_at = self._footer.button_at(*pointer) if pointer else None
        self._footer.show_buttons(self._host.unavailable(), pointed_at)
        self._surface.paint()

    def _put_help_away(self) -> None:
        self._helping = False
        if self._ending and self._kind.banner:
            headline, details, _ = self._ending
            self._card.show(headline, "\n".join(details), {"N": "new game", "Q": "quit"})
        else:
            self._card.hide()

    def _rest(self, seconds: float) -> None:
        """Wait for a while at most, keeping the points on screen moving."""
        points = self._markers.points
        self._surface.wait(min(seconds, FRAME_SECONDS * 2 if points.showing else HEARTBEAT_SECONDS))
        if not self._inbox.in_a_hurry:
            points.advance()
            self._surface.paint()

    def _steer(self) -> None:
        """Obey arrow keys in the middle of a move: the cursor is no part of the game."""
        waiting = self._inbox.waiting
        while waiting and waiting[0] in ARROWS:
            self._step_cursor(str(waiting.popleft()))
            self._markers.cursor.show(self._pieces.grid, [self._cursor])

    # Animation

    def _travel(self, faces: Faces, origins: Mapping[Cell, Cell], easing: motion.Easing) -> None:
        """Give the cells their final look, then bring their shapes home from the origins."""
        self.draw(faces)
        self._disturb(origins)
        self._animate(origins, easing)

    def _animate(
        self, origins: Mapping[Cell, tuple[float, float]], easing: motion.Easing, seconds: float = 0
    ) -> None:
        if not (origins and self._animated) or self._inbox.in_a_hurry:
            return
        size = self._pieces.grid.cell
        # Pieces on the same trip move as one, so a frame costs a few calls however many there are.
        trips: dict[tuple[float, float], list[Cell]] = defaultdict(list)
        for (row, col), (from_row, from_col) in origins.items():
            trips[(from_col - col) * size, (from_row - row) * size].append((row, col))
        longest = max(math.hypot(*trip) for trip in trips)
        seconds = seconds or motion.travel_seconds(longest)

        with ExitStack() as stack:
            shifts = {
                trip: stack.enter_context(self._surface.displaced(self._pieces.shapes_of(group)))
                for trip, group in trips.items()
            }
            start = time.monotonic()
            while (now := time.monotonic()) < start + seconds and not self._inbox.in_a_hurry:
                for (x, y), shift in shifts.items():
                    to_go = easing((now - start) / seconds, math.hypot(x, y) / longest)
                    shift(round(x * to_go), round(y * to_go))
                self._markers.points.advance()
                self._surface.paint()
                self._surface.catch_up()
                if (spare := now + FRAME_SECONDS - time.monotonic()) > 0:
                    self._surface.wait(spare)
                self._steer()
