"""One game in the window: what it draws, and the wait for its next click."""

from __future__ import annotations

import time
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from gumdrop.core import theme
from gumdrop.core.commands import Command
from gumdrop.core.game import Game
from gumdrop.core.game_kind import GameKind, Preview, Status
from gumdrop.core.grid import EMPTY, Cell, cells
from gumdrop.core.looks import Part, VisibleBoard
from gumdrop.core.shapes import box, clipped, placed
from gumdrop.core.view import Ending
from gumdrop.window import bars, markers, motion
from gumdrop.window.card import card
from gumdrop.window.controls import Click, Controls
from gumdrop.window.layout import Layout
from gumdrop.window.pieces import Pieces
from gumdrop.window.sheet import Depth, Figure, Line, Sheet
from gumdrop.window.tk_layer.surface import Surface

if TYPE_CHECKING:
    from PIL.Image import Image

# Tk cannot hear Ctrl-C while it sleeps, so it wakes this often. That also ticks the clock.
HEARTBEAT_SECONDS = 0.25
NOTICE_SECONDS = 2.5
TRAY_PADDING = 6

Parts = tuple[Surface, Controls, Pieces, Mapping[Depth, Sheet], bool]  # the last: is it animated?


class GameView:
    """gumdrop/core/view.py says what each public method is for."""

    def __init__(self, parts: Parts, layout: Layout, game_kind: GameKind, game: Game) -> None:
        self._surface, self._controls, self._pieces, self._sheets, self._animated = parts
        self._game_kind, self._game, self._layout = game_kind, game, layout
        self._buttons = bars.command_buttons(layout, game_kind.commands())
        self._usable: Collection[Command] = ()
        self._preview: Preview | None = None
        self._notice = ("", 0.0)  # the text, and when it expires
        self._points: tuple[Cell, int, float] | None = None  # where, how many, and since when
        self._helping = False
        self._ending: Ending | None = None
        self._last_changed: list[Cell] = []
        self._bars_shown: object = None

    def draw(self, faces: VisibleBoard) -> None:
        grid = self._pieces.grid
        if (len(faces), len(faces[0])) != (grid.rows, grid.cols):
            self._lay_out(faces)
        if self._controls.closing:
            self._pieces.stop_drawing()
        if changed := self._pieces.show(faces):
            self._last_changed = changed
            self._forget_aim_at(changed)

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

    def drop(self, faces: VisibleBoard) -> None:
        origins = motion.fall_origins(self._pieces.shown)
        filled = {(r, c): start for (r, c), start in origins.items() if faces[r][c] != EMPTY}
        self._travel(faces, filled, motion.falling)

    def slide(self, faces: VisibleBoard, origins: Mapping[Cell, Cell]) -> None:
        self._travel(faces, origins, motion.gliding)

    def peek(self, faces: VisibleBoard, seconds: float) -> None:
        before = [list(line) for line in self._pieces.shown]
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
            self._points = (markers.middle_of(self._last_changed), points, time.monotonic())
            self._move_points()

    def point_out(self, cells: Sequence[Cell], text: str) -> None:
        self._controls.put_cursor(cells[0], hinted=cells)
        self.say(f"Hint: {text}")

    def strike(self, start: Cell, end: Cell) -> None:
        self._sheets[Depth.STRIKE].show(markers.strike(self._pieces.grid, start, end))

    def show_picture(self, picture: Sequence[Part] | Image) -> None:
        """Fill the board's area with a picture, trimming it if the board is not square."""
        left, top, right, bottom = edges = self._pieces.grid.edges
        center, size = ((left + right) / 2, (top + bottom) / 2), (right - left, bottom - top)
        if isinstance(picture, Sequence):
            cuts = [clipped(placed(part.points, center, max(size) / 2), *edges) for part in picture]
            parts = [Part(cut, p.fill, p.edge) for cut, p in zip(cuts, picture, strict=True)]
            self._sheets[Depth.PICTURE].show(*(part for part in parts if len(part.points) > 2))
        else:
            from PIL import ImageOps

            self._surface.show_image(Depth.PICTURE, ImageOps.fit(picture, size), center)

    def select(self, cell: Cell | None) -> None:
        self._sheets[Depth.SELECTION].show(*self._outline([cell] if cell else [], theme.GOLD, 2))

    def show_help(self) -> None:
        self._helping = True
        self._show_card()

    def show_ending(self, ending: Ending) -> None:
        self._ending, self._notice, self._helping = ending, ("", 0.0), False
        self._show_card()
        if ending.details:
            print(ending.headline, *ending.details, sep="\n")

    def next_input(self, usable: Collection[Command]) -> Cell | Command:
        controls, self._usable = self._controls, usable
        self._surface.paint()  # clicks heard up to here were aimed at an earlier picture
        controls.picture_settled()
        stale = True
        while True:
            while controls.waiting:
                if controls.interrupted:
                    raise KeyboardInterrupt
                if (choice := self._interpret(controls.waiting.popleft())) is not None:
                    self._notice = ("", 0.0)
                    return choice
                stale = True
            if self._move_points():
                self._surface.paint()
            if stale or controls.pointer_moved:
                self._show_focus()
                stale = False
            self._show_bars()
            if not (controls.waiting or controls.pointer_moved):
                self._sleep(HEARTBEAT_SECONDS)

    def _interpret(self, event: Click | str) -> Cell | Command | None:
        was_helping, self._helping = self._helping, False
        if was_helping:
            self._show_card()
        for command, button in self._buttons.items():
            if button.holds(event[:2]) if isinstance(event, Click) else event == command:
                return None if was_helping and command is Command.HELP else command
        return None if was_helping else self._controls.choose(event, self._pieces.grid)

    def _lay_out(self, board: VisibleBoard) -> None:
        layout, self._controls.cursor = self._layout, (0, 0)
        self._forget_aim_at(cells(board))
        grid = layout.grid(len(board), len(board[0]))
        (left, top, right, bottom), pad = grid.edges, layout.scaled(TRAY_PADDING)
        tray = box(left - pad, top - pad, right + pad, bottom + pad, pad)
        self._sheets[Depth.TRAY].show(Part(tray, theme.TRAY))
        self._sheets[Depth.COVER].show(Part(box(0, 0, layout.width, top - pad), theme.BACKGROUND))
        waiting = bars.message(layout, "Setting out the board...", theme.TEXT_SOFT)
        for share in self._pieces.lay_out(grid, self._game_kind.looks, board):
            self._sheets[Depth.HEADER].show(*bars.header(layout, Status({}, share)))
            self._sheets[Depth.FOOTER].show(waiting)
            self._surface.paint()
            if self._controls.closing:
                return

    def _forget_aim_at(self, changed: Iterable[Cell]) -> None:
        """These cells hold other pieces now, so what was aimed at the old ones no longer holds."""
        self._controls.pieces_changed(changed if self._game_kind.pieces_move else ())
        self._outline_region(())

    def _outline(self, cells: Collection[Cell], color: theme.RGB, bolder: int = 0) -> list[Line]:
        return markers.outline(self._layout, self._pieces.grid, cells, color, bolder)

    def _outline_region(self, region: Collection[Cell]) -> None:
        lines = self._outline(region, theme.ACCENT)
        self._sheets[Depth.REGION].show(*lines)
        self._sheets[Depth.GLOW].show(*markers.glow(lines))

    def _show_focus(self) -> None:
        controls, preview = self._controls, self._game_kind.preview
        focus = controls.focus(self._pieces.grid)
        if self._ending or self._helping:
            focus = None
        self._preview = preview(self._game, focus) if focus and preview else None
        self._outline_region(self._preview.cells if self._preview else controls.hinted)
        cursor = [focus] if focus and controls.by_keyboard else []
        self._sheets[Depth.CURSOR].show(*self._outline(cursor, theme.CURSOR))
        self._surface.paint()

    def _show_bars(self) -> None:
        self._game.run_clock()
        layout, status, news = self._layout, self._game_kind.status(self._game), self._news()
        if self._game_kind.previews_points:
            points = self._preview.points if self._preview else None
            figures = {**status.figures, bars.PREVIEW: "-" if points is None else f"+{points:,}"}
            status = Status(figures, status.progress, status.prompt)
        lit = [each for each in self._buttons.values() if each.holds(self._controls.pointer)]
        if (status, news, self._usable, lit) == self._bars_shown:
            return  # the usual case in an idle window, which must cost next to nothing
        self._bars_shown = (status, news, self._usable, lit)
        self._sheets[Depth.HEADER].show(*bars.header(layout, status))
        self._surface.paint()  # painted with the footer, the board between would be redrawn too
        ink = theme.GOLD if news else theme.TEXT_SOFT
        footer: list[Figure] = [bars.message(layout, news or status.prompt, ink)]
        for command, button in self._buttons.items():
            footer += button.figures(layout, button in lit, command in self._usable)
        self._sheets[Depth.FOOTER].show(*footer)
        self._surface.paint()

    def _news(self) -> str:
        notice, expiry = self._notice
        if time.monotonic() < expiry:
            return notice
        if self._ending is None:
            return ""
        headline, details, offer = self._ending
        said = [] if self._game_kind.banner else [headline, *details[1:2]]
        sentences = [text if text.endswith((".", "!")) else f"{text}." for text in said]
        return "  ".join([*sentences, f"Press N for {offer}."])

    def _show_card(self) -> None:
        game_kind, figures = self._game_kind, []
        if self._helping:
            keys = {"Arrows": "move the cursor", "Space, Enter": "click there"}
            names = game_kind.commands()
            for group in (Command.UNDO, Command.REDO), (Command.HINT,), (Command.NEW, Command.QUIT):
                if group[0] in names:
                    keys[", ".join(group).upper()] = ", ".join(names[c].lower() for c in group)
            figures = card(self._layout, game_kind.title, game_kind.rules, keys)
        elif self._ending and game_kind.banner:
            headline, details, _ = self._ending
            offers = {Command.NEW.upper(): "new game", Command.QUIT.upper(): "quit"}
            figures = card(self._layout, headline, "\n".join(details), offers)
        self._sheets[Depth.CARD].show(*figures)

    def _move_points(self) -> bool:
        """Put the points earned where they should be by now. Return whether they moved."""
        tag = []
        if self._points and (age := time.monotonic() - self._points[2]) < markers.POINTS_SECONDS:
            cell, points, _ = self._points
            tag = markers.points_tag(self._layout, self._pieces.grid.center(cell), points, age)
        else:
            self._points = None
        return self._sheets[Depth.POINTS].show(*tag)

    def _sleep(self, seconds: float) -> None:
        most = motion.FRAME_SECONDS * 2 if self._points else HEARTBEAT_SECONDS
        self._surface.wait(min(seconds, most))

    def _between_frames(self) -> bool:
        """Move what is no part of the game, and return whether the animation may go on."""
        if self._controls.steer(self._pieces.grid):
            self._sheets[Depth.CURSOR].show(*self._outline([self._controls.cursor], theme.CURSOR))
        self._move_points()
        return not self._controls.in_a_hurry

    def _travel(self, board: VisibleBoard, origins: motion.Origins, easing: motion.Easing) -> None:
        """Give the cells their final look, then move their shapes in from the origins."""
        self.draw(board)
        self._forget_aim_at(origins)
        self._animate(origins, easing)

    def _animate(self, origins: motion.Origins, easing: motion.Easing, seconds: float = 0) -> None:
        if origins and self._animated and not self._controls.in_a_hurry:
            go_on = self._between_frames
            motion.animate(self._surface, self._pieces, origins, easing, go_on, seconds)
