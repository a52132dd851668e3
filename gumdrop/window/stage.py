"""What a game and the menu both work with: the canvas, its sheets, the pieces and the input."""

import contextlib

from gumdrop.core import theme
from gumdrop.core.looks import Look, Part
from gumdrop.core.shapes import box, oval, placed, turned
from gumdrop.window.cells import Grid, color_circle, make_circle, move_circle
from gumdrop.window.controls import Controls
from gumdrop.window.pieces import Pieces, sprite
from gumdrop.window.sheet import Depth, Line, Picture, Sheet, Words, library_color
from gumdrop.window.sounds import Speaker
from gumdrop.window.sprites import SpriteStyle
from gumdrop.window.tk_layer.drawables import Photo, set_overlay
from gumdrop.window.tk_layer.surface import Surface

# Tk cannot hear Ctrl-C while it sleeps, so it wakes this often. That also ticks the clock.
HEARTBEAT_SECONDS = 0.25

_SHINE = Part(placed(turned(oval(0.8, 0.36), -42), (-0.36, -0.42), 1), theme.WHITE, opacity=0.7)
ICON = Look("", (_SHINE,), theme.PIECES[0])


class Stage:
    def __init__(self, animated: bool, sound: bool) -> None:
        self.animated = animated
        self.speaker = Speaker(sound)
        self.controls = Controls()
        icons = [sprite(ICON, size, SpriteStyle.ALONE) for size in (48, 16)]
        self.surface = Surface(theme.BACKGROUND, icons, self.controls)
        self.pieces = Pieces(self.surface)
        self.sheets = {depth: Sheet(self.surface, depth) for depth in Depth}
        self._asked_for = self.controls.size
        try:
            self._rehearse(icons[0])
        except Exception:
            with contextlib.suppress(Exception):
                self.surface.close()
            raise

    def reset(self, title: str, size: tuple[int, int]) -> None:
        """Clear the sheets, and take a size unless the player has chosen their own."""
        for sheet in self.sheets.values():
            sheet.show()
        untouched = self.controls.size == self._asked_for
        if resize := untouched and size != self._asked_for:
            # Some desktops answer later. One that gives another size will say so.
            self._asked_for = self.controls.size = size
        self.surface.show(title, size if resize else None)

    def _rehearse(self, photo: Photo) -> None:
        """Make and change one shape of each sort, so that an odd copy of the library fails now."""
        sheet, grid = self.sheets[Depth.MENU], Grid(1, 1, 10, -500, -500)
        circle = self.surface.add(Depth.CIRCLES, make_circle(grid, (0, 0)))
        for color, at in (theme.WHITE, (1, 1)), (theme.GOLD, (2, 2)):
            points = box(*at, 9, 9)
            words = Words("?", at, 11, color, align="left")
            sheet.show(Part(points, color), Picture(photo, at), Line(points, color, 1), words)
            color_circle(circle, library_color(color))
            set_overlay(circle, photo)
            move_circle(circle, grid, (0, 0))
            with self.surface.displaced([circle]):
                pass
        sheet.show()

    def close(self) -> None:
        self.speaker.close()
        self.surface.close()
