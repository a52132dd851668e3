"""The window itself. The app owns it, and games come and go in it."""

from gumdrop.core import theme
from gumdrop.core.game import Game
from gumdrop.core.game_kind import GameKind
from gumdrop.window.controls import Controls
from gumdrop.window.game_view import GameView
from gumdrop.window.layout import MIN_CELL, Layout, fit
from gumdrop.window.pieces import Pieces
from gumdrop.window.sheet import Depth, Sheet
from gumdrop.window.tk_layer.surface import Surface, screen_size


class Window:
    def __init__(self, cell_size: int | None, animated: bool) -> None:
        self._cell_size = cell_size
        self._animated = animated
        self._controls = Controls()
        self._surface = Surface(theme.BACKGROUND, self._controls)
        self._pieces = Pieces(self._surface)
        self._sheets = {depth: Sheet(self._surface, depth) for depth in Depth}
        self._layout: Layout | None = None

    def open_game(self, game_kind: GameKind, game: Game) -> GameView:
        if self._layout is None:
            rows, cols = game.settings.rows, game.settings.cols
            usual = game_kind.cell_size
            if game_kind.board_size:
                rows = cols = max(rows, cols)
                usual = max(MIN_CELL, game_kind.board_size // rows)
            wanted = self._cell_size or usual
            self._layout = fit(rows, cols, wanted, usual, screen_size())
            if (cell := self._layout.cell) < wanted:
                print(f"The cells are {cell} px, not {wanted}, so that the board fits the screen.")
            self._surface.show(game_kind.title, self._layout.width, self._layout.height)
        for depth in Depth.CARD, Depth.STRIKE, Depth.SELECTION, Depth.POINTS:
            self._sheets[depth].show()
        parts = (self._surface, self._controls, self._pieces, self._sheets, self._animated)
        return GameView(parts, self._layout, game_kind, game)

    def close(self) -> None:
        self._surface.close()
