"""Where everything goes in the window, in pixels.

+-----------------------+
|  figures, progress    |  header
|     +-----------+     |
|     |   board   |     |  the board is centred in its area
|     +-----------+     |
|  a note, in lessons   |
|  message, buttons     |  footer
+-----------------------+
"""

from typing import NamedTuple

from gumdrop.core.settings import CELL_SIZE, MAX_SIDE
from gumdrop.errors import UserError
from gumdrop.window.cells import Grid

MIN_CELL = CELL_SIZE.lowest

HEADER = 80
FOOTER = 76
MARGIN = 20
GUTTER = 24  # in a lesson, for the numbers of the rows and columns
SCENERY = 90  # more at each side, if there is room, for a backdrop to show
# However small the board, the text and the help need this much room.
MIN_BOARD_AREA = (400, 180)
# Left free for the window's frame.
FRAME = (20, 40)
# In a window smaller than the default game's, the text shrinks. It grows only so far.
USUAL_WINDOW = (440, 556)
LARGEST_SCALE = 2


class Layout(NamedTuple):
    width: int
    height: int
    cell: int  # at most
    scale: float  # of the text and the bars
    note: int = 0  # the height kept for a note, before scaling

    def scaled(self, pixels: float) -> int:
        return round(pixels * self.scale)

    @property
    def gutter(self) -> int:
        return self.scaled(GUTTER) if self.note else 0

    @property
    def area_top(self) -> int:
        return self.scaled(HEADER) + self.gutter

    @property
    def area_height(self) -> int:
        return self.area_bottom - self.area_top

    @property
    def area_bottom(self) -> int:
        return self.footer_top - self.scaled(self.note)

    @property
    def footer_top(self) -> int:
        return self.height - self.scaled(FOOTER)

    def grid(self, rows: int, cols: int) -> Grid:
        """Centre a board in its area, with smaller cells if it has outgrown it."""
        area_width = self.width - 2 * (self.scaled(MARGIN) + self.gutter)
        cell = max(1, min(self.cell, area_width // cols, self.area_height // rows))
        left = (self.width - cols * cell) // 2
        top = self.area_top + (self.area_height - rows * cell) // 2
        return Grid(rows, cols, cell, left, top)

    def resized(self, width: int, height: int) -> "Layout":
        """Return this layout in a window of another size."""
        zoom = min(width / self.width, height / self.height)
        usual_height = min(self.height, USUAL_WINDOW[1] + self.note)
        readable = min(1, width / USUAL_WINDOW[0], height / usual_height)
        scale = min(max(self.scale * zoom, readable), max(self.scale, LARGEST_SCALE))
        # Room that the bars do not grow into goes to the board.
        cell = self.cell * max(1, zoom * zoom * self.scale / scale)
        return self._replace(width=width, height=height, cell=round(cell), scale=scale)


def fit(
    rows: int,
    cols: int,
    wanted: int,
    usual: int,
    screen: tuple[int, int],
    note: int = 0,
    density: float = 1,
    has_backdrop: bool = False,
) -> Layout:
    """Return the layout with the largest cells, up to wanted, that the screen has room for."""
    room_x, room_y = (
        round(side - frame * density) for side, frame in zip(screen, FRAME, strict=True)
    )
    gutter = GUTTER if note else 0
    for least_scale in density, 1:
        for cell in range(round(wanted * density), MIN_CELL - 1, -1):
            scale = max(least_scale, cell / usual)
            board_width = cols * cell + 2 * round(gutter * scale)
            width = max(board_width, round(MIN_BOARD_AREA[0] * scale)) + 2 * round(MARGIN * scale)
            bars = sum(round(height * scale) for height in (HEADER, gutter, note, FOOTER))
            height = max(rows * cell, round(MIN_BOARD_AREA[1] * scale)) + bars
            if width <= room_x and height <= room_y:
                if has_backdrop:
                    width = min(width + 2 * round(SCENERY * scale), room_x)
                return Layout(width, height, cell, scale, note)

    area_x, area_y = room_x - 2 * (MARGIN + gutter), room_y - HEADER - gutter - note - FOOTER
    if area_x < MIN_BOARD_AREA[0] or area_y < MIN_BOARD_AREA[1]:
        raise UserError("The window does not fit on this screen. Play with --text.")
    most_rows, most_cols = (min(MAX_SIDE, side // MIN_CELL) for side in (area_y, area_x))
    raise UserError(
        f"A board of {rows} rows and {cols} columns does not fit on this screen. Up to "
        f"{most_rows} rows and {most_cols} columns would, or play with --text."
    )
