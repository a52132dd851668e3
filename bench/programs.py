"""The boards that the window benchmarks use, and the programs that they compare on them."""

import contextlib
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from bench import baseline
from bench.bots import GAMES
from bench.desktop import App, Desktop, wait_for
from bench.player import ROOT, Player
from gumdrop.kit import Board, Cell

ENDLESS = ["--target", "1000000000"]
WITH_BOOSTERS = """
from dataclasses import replace
import gumdrop_gatherer as game
from gumdrop.games.gumdrops.level_table import ALL
kind = game.GUMDROP_GATHERER
from gumdrop.games.scenes import paint_scene
defaults = replace(kind.defaults, boosters=ALL, combines=True)
game.GUMDROP_GATHERER = replace(kind, defaults=defaults, backdrop=lambda _: paint_scene(4, 1))
game.main()
"""


def without_moves(rows: int, cols: int) -> Board:
    return [[1 + (row + col) % 2 for col in range(cols)] for row in range(rows)]


def with_region(rows: int, cols: int, region: Sequence[Cell]) -> Board:
    board = without_moves(rows, cols)
    for row, col in region:
        board[row][col] = 3
    return board


def with_three(rows: int, cols: int) -> tuple[Board, Cell]:
    """Return a board whose one region is three cells of the bottom row, and the middle one."""
    return with_region(rows, cols, [(rows - 1, col) for col in (3, 4, 5)]), (rows - 1, 4)


@contextlib.contextmanager
def board_file(board: Board) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "board.txt")
        path.write_text("\n".join(" ".join(map(str, line)) for line in board))
        yield str(path)


@contextlib.contextmanager
def ours(
    desktop: Desktop,
    name: str,
    board: Board | None = None,
    flags: Sequence[str] = (),
) -> Iterator[Player]:
    """Start one of our games by name. "boosters" is the main game dressed as a late level."""
    command: list[str] = []
    kind = GAMES["gumdrop" if name == "boosters" else name][0]
    if name == "boosters":
        name, command = "gumdrop", [sys.executable, "-c", WITH_BOOSTERS]
        kind = replace(kind, backdrop=lambda _: ())  # which makes the window wider
    with board_file(board or []) as path:
        words = ["--seed", "1", *flags, *(ENDLESS if name == "gumdrop" else [])]
        words += ["--board", path] if board else []
        shape = (len(board), len(board[0])) if board else None
        if "--rows" in flags:
            shape = (int(flags[1]), int(flags[3]))
        player = Player(desktop, kind, words, shape, command)
        try:
            yield player
        finally:
            player.kill()


@contextlib.contextmanager
def recipe(desktop: Desktop, board: Board) -> Iterator[App]:
    """Start the baseline, and wait until its last circle is on screen."""
    with board_file(board) as path:
        app = App(desktop, [sys.executable, "-m", "bench.baseline", path], baseline.TITLE, cwd=ROOT)
        try:
            x, y = (len(board[0]) - 0.5) * baseline.CELL, (len(board) - 0.5) * baseline.CELL
            wait_for(lambda: app.size[0] > x and any(app.pixel(x, y)), "the board", gap=0.002)
            yield app
        finally:
            app.kill()


@contextlib.contextmanager
def empty_window(desktop: Desktop) -> Iterator[App]:
    """Open a cs1graphics window the size of ours with nothing in it, and wait for its colour."""
    code = "import cs1graphics; cs1graphics.Canvas(440, 556, 'red', 'Empty').wait()"
    app = App(desktop, [sys.executable, "-c", code], "Empty", cwd=ROOT)
    try:
        wait_for(lambda: app.size[1] > 500 and app.pixel(9, 500) == (255, 0, 0), "red", gap=0.002)
        yield app
    finally:
        app.kill()


@contextlib.contextmanager
def same_game(desktop: Desktop, board: Board) -> Iterator[App]:
    """Start Simon Tatham's Same Game, and wait for its board, which it paints all at once."""
    program = shutil.which("sgt-samegame") or shutil.which("/usr/games/sgt-samegame")
    if program is None:
        sys.exit("The benchmark needs Same Game: sudo apt install sgt-puzzles")
    values = ",".join(str(value) for line in board for value in line)
    app = App(desktop, [program, f"{len(board[0])}x{len(board)}c4s2:{values}"], "Same Game")
    try:
        wait_for(lambda: b"\xff\0\0\0" in app.grab(100, 100, 40, 40), "a blue tile", gap=0.002)
        yield app
    finally:
        app.kill()
