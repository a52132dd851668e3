"""Where everything goes in the window, in pixels.

+-----------------------+
|  figures, progress    |  header
|     +-----------+     |
|     |   board   |     |  stage: the board is centred in it
|     +-----------+     |
|  message, buttons     |  footer
+-----------------------+
"""

from dataclasses import dataclass

from gumdrop.core.settings import CELL_SIZE, MAX_SIDE
from gumdrop.errors import UserError
from gumdrop.window.cells import Grid

MIN_CELL = CELL_SIZE.lowest

HEADER = 80
FOOTER = 76
MARGIN = 20
# However small the board, the text and the help need this much room.
MIN_STAGE = (400, 180)
# Left free for the window's frame and the desktop's own bars.
SCREEN_RESERVE = (20, 100)


@dataclass(frozen=True)
class Layout:
    cell: int
    scale: float  # of the text and the bars: above 1 when --cell-size enlarges the game
    stage_width: int
    stage_height: int

    def scaled(self, pixels: float) -> int:
        return round(pixels * self.scale)

    @property
    def width(self) -> int:
        return self.stage_width + 2 * self.scaled(MARGIN)

    @property
    def stage_bottom(self) -> int:
        return self.scaled(HEADER) + self.stage_height

    @property
    def height(self) -> int:
        return self.stage_bottom + self.scaled(FOOTER)

    def grid(self, rows: int, cols: int) -> Grid:
        """Centre a board on the stage, with smaller cells if it has outgrown it."""
        cell = min(self.cell, self.stage_width // cols, self.stage_height // rows)
        left = (self.width - cols * cell) // 2
        top = self.scaled(HEADER) + (self.stage_height - rows * cell) // 2
        return Grid(rows, cols, cell, left, top)


def fit(rows: int, cols: int, wanted: int, usual: int, screen: tuple[int, int]) -> Layout:
    """Return the layout with the largest cells, up to wanted, that the screen has room for."""
    room_x, room_y = screen[0] - SCREEN_RESERVE[0], screen[1] - SCREEN_RESERVE[1]
    for cell in range(wanted, MIN_CELL - 1, -1):
        scale = max(1, cell / usual)
        stage_width = max(cols * cell, round(MIN_STAGE[0] * scale))
        stage_height = max(rows * cell, round(MIN_STAGE[1] * scale))
        layout = Layout(cell, scale, stage_width, stage_height)
        if layout.width <= room_x and layout.height <= room_y:
            return layout

    stage_x, stage_y = room_x - 2 * MARGIN, room_y - HEADER - FOOTER
    size = f"this {screen[0]}x{screen[1]} screen"
    if stage_x < MIN_STAGE[0] or stage_y < MIN_STAGE[1]:
        raise UserError(f"The window does not fit on {size}. Play with --text.")
    most_rows, most_cols = (min(MAX_SIDE, side // MIN_CELL) for side in (stage_y, stage_x))
    raise UserError(
        f"A board of {rows} rows and {cols} columns does not fit on {size}. Up to "
        f"{most_rows} rows and {most_cols} columns would, or play with --text."
    )
