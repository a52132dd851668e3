"""The window itself. The app owns it, and games and the menu come and go in it."""

from typing import TYPE_CHECKING

from gumdrop.core.game import Game
from gumdrop.core.game_kind import GameKind
from gumdrop.window.game_view import GameView
from gumdrop.window.layout import MIN_CELL, Layout, fit
from gumdrop.window.sheet import library_color
from gumdrop.window.stage import Stage

if TYPE_CHECKING:
    from gumdrop.window.menu_view import MenuView


class Window:
    def __init__(self, animated: bool, sound: bool) -> None:
        self._stage = Stage(animated, sound)
        self.speaker = self._stage.speaker
        self._last: tuple[object, Layout] | None = None

    def open_game(self, game_kind: GameKind, game: Game, cell_size: int | None) -> GameView:
        """Raise UserError, and change nothing, for a game that cannot be shown."""
        for look in game_kind.looks.values():
            for color in look.circle, *(part.fill for part in look.parts):
                library_color(color)
        # A board that grows from round to round keeps its window.
        key = game_kind.name, game_kind.board_size or (game.settings.rows, game.settings.cols)
        if self._last is None or self._last[0] != key:
            self._last = key, self._fit(game_kind, game, cell_size)
        layout = self._last[1]
        self._stage.reset(game_kind.title, (layout.width, layout.height))
        return GameView(self._stage, layout, game_kind, game)

    def open_menu(self) -> "MenuView":
        from gumdrop.window.menu_view import MenuView  # only now, so that a game opens sooner

        self._last = None
        return MenuView(self._stage)

    def close(self) -> None:
        self._stage.close()

    def _fit(self, game_kind: GameKind, game: Game, cell_size: int | None) -> Layout:
        rows, cols = game.settings.rows, game.settings.cols
        usual = game_kind.cell_size_for(rows, cols)
        if game_kind.board_size:
            rows = cols = max(rows, cols)
        wanted, surface = max(MIN_CELL, cell_size or usual), self._stage.surface
        screen = surface.work_area()[2:]
        note, has_backdrop = game_kind.note_height, game_kind.backdrop is not None
        layout = fit(rows, cols, wanted, usual, screen, note, surface.density, has_backdrop)
        if (cell := round(layout.cell / surface.density)) < wanted:
            print(f"The cells are {cell} px, not {wanted}, so that the board fits the screen.")
        return layout
