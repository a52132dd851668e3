"""The window as a view: it puts the pieces, the bars and the controls together."""

from __future__ import annotations

import time
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from board import EMPTY
from gumdrop.rules.grid import Cell, cells
from gumdrop.ui import motion, theme
from gumdrop.ui.animation import FRAME_SECONDS, Origins, bring_home
from gumdrop.ui.bars import PREVIEW, Bars
from gumdrop.ui.card import Card
from gumdrop.ui.controls import Click, Controls
from gumdrop.ui.kind import GameKind, Preview, Status
from gumdrop.ui.layout import MIN_CELL, Layout, fit
from gumdrop.ui.looks import Faces, Part
from gumdrop.ui.markers import Markers
from gumdrop.ui.options import Options
from gumdrop.ui.pieces import Pieces
from gumdrop.ui.surface import Surface, screen_size
from gumdrop.ui.view import Host

if TYPE_CHECKING:
    from PIL.Image import Image

# Tk cannot hear Ctrl-C while it sleeps, so it wakes this often. That also ticks the clock.
HEARTBEAT_SECONDS = 0.25
NOTICE_SECONDS = 2.5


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
        self._controls = Controls(kind.pieces_move)
        self._preview: Preview | None = None
        self._notice = ("", 0.0)  # the text, and when it expires
        self._helping = False
        self._ending: tuple[str, Sequence[str], str] | None = None
        self._last_changed: list[Cell] = []

        layout = _fit_to_screen(kind, rows, cols, options.cell_size)
        size = (layout.width, layout.height)
        self._surface = surface = Surface(size, kind.title, theme.BACKGROUND, self._controls)
        self._pieces = Pieces(surface, layout, kind.looks)
        self._markers = Markers(surface, layout)
        self._bars = Bars(surface, layout, kind.commands())
        self._card = Card(surface, layout)

    # What a game shows

    def draw(self, faces: Faces) -> None:
        grid = self._pieces.grid
        if (len(faces), len(faces[0])) != (grid.rows, grid.cols):
            self._lay_out(faces)
        if self._controls.closing:
            self._pieces.stop_drawing()
        if changed := self._pieces.show(faces):
            self._last_changed = changed
            self._disturb(changed)

    def flash(self, seconds: float) -> None:
        self._surface.paint()
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0 and self._between_frames():
            self._surface.paint()
            if seconds > HEARTBEAT_SECONDS:
                self._show_bars()  # a clock must go on ticking
            if not self._controls.in_a_hurry:
                self._sleep(left)

    def pause(self, seconds: float) -> None:
        self._surface.paint()
        self._show_bars()
        if self._animated:
            self.flash(seconds)

    def drop(self, faces: Faces) -> None:
        origins = motion.fall_origins(self._pieces.faces)
        filled = {
            (row, col): start for (row, col), start in origins.items() if faces[row][col] != EMPTY
        }
        self._travel(faces, filled, motion.falling)

    def slide(self, faces: Faces, origins: Mapping[Cell, Cell]) -> None:
        self._travel(faces, origins, motion.gliding)

    def peek(self, faces: Faces, seconds: float) -> None:
        before = [list(line) for line in self._pieces.faces]
        self.draw(faces)
        self.flash(seconds)
        self.draw(before)

    def say(self, text: str) -> None:
        self._notice = (text, time.monotonic() + NOTICE_SECONDS)
        self._show_bars()

    def refuse(self, row: int, col: int, reason: str) -> None:
        self.say(reason)
        self._animate({(row, col): (row, col + 0.16)}, motion.shaking, motion.SHAKE_SECONDS)

    def show_points(self, points: int) -> None:
        if self._animated and self._last_changed:
            self._markers.points.show(self._pieces.grid, self._last_changed, points)

    def point_out(self, cells: Sequence[Cell], text: str) -> None:
        self._controls.put_cursor(cells[0], hinted=cells)
        self.say(f"Hint: {text}")

    def strike(self, start: Cell, end: Cell) -> None:
        self._markers.strike(self._pieces.grid, start, end)

    def show_picture(self, picture: Sequence[Part] | Image) -> None:
        self._surface.paint()  # the pieces first, or the picture would show through for a moment
        self._pieces.show_picture(picture)

    # What the session asks for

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
        if details:
            print(headline, *details, sep="\n")

    def begin_game(self) -> None:
        self._ending = None
        self._put_help_away()
        self._markers.strike_line.park()
        self._markers.points.hide()

    def next_input(self) -> Cell | str:
        controls = self._controls
        self._surface.paint()  # clicks heard up to here were aimed at an earlier picture
        controls.picture_settled()
        stale = True
        quiet_since = time.monotonic()
        while True:
            while controls.waiting:
                if controls.interrupted:
                    raise KeyboardInterrupt
                if (choice := self._interpret(controls.waiting.popleft())) is not None:
                    self._notice = ("", 0.0)
                    return choice
                stale = True
            if self._markers.points.advance():
                self._surface.paint()
            if stale or controls.pointer_moved:
                self._show_focus()
                stale = False
            self._show_bars()
            if time.monotonic() - quiet_since >= HEARTBEAT_SECONDS:
                self._host.idle()
            if not (controls.waiting or controls.pointer_moved):
                self._sleep(HEARTBEAT_SECONDS)

    def close(self) -> None:
        self._surface.close()

    def _interpret(self, event: Click | str) -> Cell | str | None:
        was_helping = self._helping
        if was_helping:
            self._put_help_away()
        key = self._bars.button_at(event.x, event.y) if isinstance(event, Click) else event
        if key in self._kind.commands():
            return None if was_helping and key == "?" else key
        return None if was_helping else self._controls.choose(event, self._pieces.grid)

    # Keeping the picture current

    def _lay_out(self, faces: Faces) -> None:
        self._controls.cursor = (0, 0)
        self._disturb(cells(faces))
        for share in self._pieces.lay_out(faces):
            self._bars.show_opening(share)
            if self._controls.closing:
                return

    def _disturb(self, changed: Iterable[Cell]) -> None:
        """These cells hold other pieces now, so what was aimed at the old ones no longer holds."""
        self._controls.pieces_changed(changed)
        self._markers.region.show(self._pieces.grid, ())

    def _show_focus(self) -> None:
        controls, grid = self._controls, self._pieces.grid
        focus = controls.focus(grid)
        if self._ending or self._helping:
            focus = None
        self._preview = self._host.preview(focus) if focus else None
        self._markers.region.show(grid, self._preview.cells if self._preview else controls.hinted)
        self._markers.cursor.show(grid, [focus] if focus and controls.by_keyboard else [])
        self._surface.paint()

    def _show_bars(self) -> None:
        status = self._host.status()
        figures = dict(status.figures)
        if self._kind.previews_points:
            points = self._preview.points if self._preview else None
            figures[PREVIEW] = "-" if points is None else f"+{points:,}"
        status = Status(figures, status.progress, status.prompt)
        self._bars.show(status, self._news(), self._host.unavailable(), self._controls.pointer)

    def _news(self) -> str:
        notice, expiry = self._notice
        if time.monotonic() < expiry:
            return notice
        if self._ending is None:
            return ""
        headline, details, offer = self._ending
        said = [] if self._kind.banner else [headline, *details[1:2]]
        sentences = [text if text.endswith((".", "!")) else f"{text}." for text in said]
        return "  ".join([*sentences, f"Press N for {offer}."])

    def _put_help_away(self) -> None:
        self._helping = False
        if self._ending and self._kind.banner:
            headline, details, _ = self._ending
            self._card.show(headline, "\n".join(details), {"N": "new game", "Q": "quit"})
        else:
            self._card.hide()

    def _sleep(self, seconds: float) -> None:
        most = FRAME_SECONDS * 2 if self._markers.points.showing else HEARTBEAT_SECONDS
        self._surface.wait(min(seconds, most))

    def _between_frames(self) -> bool:
        """Move what is no part of the game, and return whether the animation may go on."""
        controls, grid = self._controls, self._pieces.grid
        if controls.steer(grid):
            self._markers.cursor.show(grid, [controls.cursor])
        self._markers.points.advance()
        return not controls.in_a_hurry

    def _travel(self, faces: Faces, origins: Origins, easing: motion.Easing) -> None:
        """Give the cells their final look, then bring their shapes home from the origins."""
        self.draw(faces)
        self._disturb(origins)
        self._animate(origins, easing)

    def _animate(self, origins: Origins, easing: motion.Easing, seconds: float = 0) -> None:
        if origins and self._animated and not self._controls.in_a_hurry:
            bring_home(self._surface, self._pieces, origins, easing, self._between_frames, seconds)
