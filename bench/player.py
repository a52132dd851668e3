"""One of our games on the virtual desktop, seen in cells and faces instead of pixels."""

import sys
from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import Any

from bench.desktop import RGB, App, Desktop, wait_for
from gumdrop.core import theme
from gumdrop.core.commands import Command
from gumdrop.kit import Cell, GameKind
from gumdrop.window.bars import command_buttons
from gumdrop.window.layout import fit
from gumdrop.window.tk_layer.desktop import BAR_ALLOWANCE

ROOT = Path(__file__).resolve().parent.parent


def command_for(kind: GameKind) -> list[str]:
    if kind.name == "gumdrop":
        return [sys.executable, str(ROOT / "gumdrop_gatherer.py")]
    return [sys.executable, "-m", "gumdrop.games", kind.name]


class Player(App):
    # Where to sample a cell, down and across from 0 to 1: clear of marks, shine and outlines.
    sample = (0.5, 0.2)

    def __init__(
        self,
        desktop: Desktop,
        kind: GameKind,
        flags: Sequence[object] = (),
        shape: tuple[int, int] | None = None,
        command: Sequence[str] = (),
        **more: Any,
    ) -> None:
        """shape is the (rows, columns) that the game will have, if not its default."""
        words = [str(flag) for flag in flags]
        self.desktop = desktop
        cell = int(words[words.index("--cell-size") + 1]) if "--cell-size" in words else None
        self.expect(kind, shape, cell)
        more.setdefault("cwd", ROOT)
        super().__init__(desktop, [*(command or command_for(kind)), *words], kind.title, **more)

    def expect(
        self, kind: GameKind, shape: tuple[int, int] | None = None, cell: int | None = None
    ) -> None:
        """Work out where this game will put things."""
        rows, cols = shape or (kind.defaults.rows, kind.defaults.cols)
        usual = kind.cell_size_for(rows, cols)
        room = (self.desktop.size[0], self.desktop.size[1] - BAR_ALLOWANCE)
        self.kind = kind
        self.layout = fit(
            rows,
            cols,
            cell or usual,
            usual,
            room,
            kind.note_height,
            has_backdrop=bool(kind.backdrop),
        )
        self._opened_with = self.layout
        self.grid = self.layout.grid(rows, cols)

    def resize(self, width: int, height: int) -> None:
        """Do as a window manager does. The window goes to the corner, so that all of it shows."""
        self.window.configure(x=0, y=0, width=width, height=height)
        self.desktop.display.sync()
        self.layout = self._opened_with.resized(width, height)
        self.grid = self.layout.grid(self.grid.rows, self.grid.cols)

    def button_center(self, key: str) -> tuple[float, float]:
        *first, last = self.kind.commands().items()
        commands = dict([*first, (Command.MENU, "Menu"), last])
        return command_buttons(self.layout, commands)[Command(key)].center

    def wait_until_ready(self) -> None:
        """Wait for the buttons, which appear when the game first asks for input."""
        x, y = self.button_center("q")
        top = y - self.layout.scaled(13)
        wait_for(lambda: self.pixel(x, top) == theme.PANEL, "the game to be ready", gap=0.002)

    def hover(self, cell: Cell) -> None:
        self.point(*self.grid.center(cell))

    def click_cell(self, cell: Cell, button: int = 1) -> None:
        self.click(*self.grid.center(cell), button)

    def sample_point(self, cell: Cell) -> tuple[float, float]:
        return self.grid.corner(cell[0] + self.sample[0], cell[1] + self.sample[1])

    def color_at(self, cell: Cell) -> RGB:
        return self.pixel(*self.sample_point(cell))

    def colors(self, pixels: bytes = b"") -> list[list[RGB]]:
        """Return the colour of every cell, all from the same instant."""
        width, height = self.size
        pixels = pixels or self.grab(0, 0, width, height)

        def color(cell: Cell) -> RGB:
            x, y = self.sample_point(cell)
            start = 4 * (int(y) * width + int(x))
            return pixels[start + 2], pixels[start + 1], pixels[start]

        grid = self.grid
        return [[color((row, col)) for col in range(grid.cols)] for row in range(grid.rows)]

    def color_of(self, face: Hashable) -> RGB:
        look = self.kind.look_of(face)
        color = look.circle or (look.parts[0].fill if look.parts else theme.TRAY)
        assert isinstance(color, tuple), "only the library knows colours by name"
        return color

    def shows(self, faces: Sequence[Sequence[Hashable]]) -> bool:
        return self.colors() == [[self.color_of(face) for face in line] for line in faces]
