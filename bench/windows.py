"""The window benchmarks. Each yields (what was measured, the figure)."""

import contextlib
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from bench import baseline, probes
from bench.bots import GAMES, Step, rehearse
from bench.desktop import App, Desktop, wait_for
from bench.player import ROOT, Player
from gumdrop.core import theme
from gumdrop.core.game import pack
from gumdrop.kit import Board, Cell

Figures = Iterator[tuple[str, str]]
OTHERS = [name for name in GAMES if name != "gumdrop"]
ENDLESS = ["--target", "1000000000"]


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
        path.write_text(pack(board).replace(" ", "\n"))
        yield str(path)


@contextlib.contextmanager
def ours(
    desktop: Desktop, name: str, board: Board | None = None, flags: Sequence[str] = ()
) -> Iterator[Player]:
    with board_file(board or []) as path:
        words = ["--seed", "1", *flags, *(ENDLESS if name == "gumdrop" else [])]
        words += ["--board", path] if board else []
        shape = (len(board), len(board[0])) if board else None
        if "--rows" in flags:
            shape = (int(flags[1]), int(flags[3]))
        player = Player(desktop, GAMES[name][0], words, shape)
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


def _our_flash(desktop: Desktop, name: str, board: Board, cell: Cell, clicks: int) -> float:
    times = []
    with ours(desktop, name, board) as player:
        player.wait_until_ready()
        player.hover(cell)
        for _ in range(clicks):
            probes.wait_until_idle(player)
            times.append(probes.time_to_white(player, *player.sample_point(cell)))
            player.keys("u")
    return median(times)


def _recipe_flash(desktop: Desktop, board: Board, cell: Cell) -> float:
    x, y = (cell[1] + 0.5) * baseline.CELL, (cell[0] + 0.5) * baseline.CELL
    times = []
    with recipe(desktop, board) as app:
        app.point(x, y)
        for _ in range(7):
            probes.wait_until_idle(app)
            times.append(probes.time_to_white(app, x, y))
    return median(times)


def _same_game_flash(desktop: Desktop, board: Board, cell: Cell) -> float:
    program = shutil.which("sgt-samegame") or shutil.which("/usr/games/sgt-samegame")
    if program is None:
        sys.exit("The benchmark needs Same Game: sudo apt install sgt-puzzles")
    rows, cols = len(board), len(board[0])
    game_id = f"{cols}x{rows}c4s2:" + ",".join(str(value) for line in board for value in line)
    app = App(desktop, [program, game_id], "Same Game")
    try:
        probes.wait_until_idle(app)
        # Its tiles are 32 px, and the region is the only pure red on the board.
        width, height = app.size
        first_red = memoryview(app.grab(0, 0, width, height)).cast("I").tolist().index(0xFF0000)
        x, y = first_red % width + 40, first_red // width
        app.point(x + 8, y + 16)
        times = []
        for _ in range(25):
            probes.wait_until_idle(app)
            times.append(probes.time_to(app, lambda: probes.WHITE in app.grab(x, y, 1, 16)))
            app.press(3)  # its first click selects in white; this one lets go again
        return median(times)
    finally:
        app.kill()


def _first_click(desktop: Desktop, name: str) -> float:
    """Time a click that selects a taffy, turns a tile or places an X."""
    times = []
    with ours(desktop, name) as player:
        player.wait_until_ready()
        player.hover((1, 1))
        x, y = player.grid.corner(1.5, 1)
        strip = (x, y, player.grid.cell // 2, 1)
        for _ in range(25):
            probes.wait_until_idle(player)
            before = player.grab(*strip)
            times.append(probes.time_to(player, lambda: player.grab(*strip) != before))  # noqa: B023
            player.keys("n")
    return median(times)


def clicks(desktop: Desktop) -> Figures:
    for rows, cols in (10, 10), (20, 30):
        board, cell = with_three(rows, cols)
        label = f"click to white, {rows}x{cols}"
        yield f"{label}, gumdrop", f"{_our_flash(desktop, 'gumdrop', board, cell, 25):.1f} ms"
        yield f"{label}, Same Game", f"{_same_game_flash(desktop, board, cell):.1f} ms"
        yield f"{label}, baseline", f"{_recipe_flash(desktop, board, cell):.0f} ms"
    wall, cell = with_three(20, 20)
    wall[0][0] = 2  # a second move, so that the game goes on
    yield "click to white, bricks", f"{_our_flash(desktop, 'bricks', wall, cell, 25):.1f} ms"
    for name in OTHERS[1:]:
        yield f"click to pixels, {name}", f"{_first_click(desktop, name):.1f} ms"


def _frames(desktop: Desktop, name: str, board: Board, clicks: list[Cell], across: bool) -> str:
    """Watch the first cell's column fall, or the top row move sideways."""
    gaps = []
    with ours(desktop, name, board) as player:
        player.wait_until_ready()
        grid = player.grid
        # The strips cross the marks, and stay clear of the points that rise from the region.
        x, y = grid.center((0, clicks[0][1]))
        strip = (x, grid.top, 1, grid.cell * 4)
        if across:
            strip = (grid.left, int(y), grid.cell * 4, 1)
        for _ in range(15):
            for cell in clicks:
                player.hover(cell)
                probes.wait_until_idle(player)
                player.press()
            if name == "taffy":  # watch the swap alone: the cascade has pauses by design
                gaps += probes.frame_times(player, strip, 0.17)
            else:
                if across:  # the column that goes is in the strip too
                    strip = (grid.left + grid.cell * 8, int(y), grid.cell * 4, 1)
                gaps += probes.frame_times(player, strip, 0.9)
            player.keys("n")
    return f"95th percentile {probes.percentile(gaps, 0.95):.1f} ms, worst {max(gaps):.1f} ms"


def frames(desktop: Desktop) -> Figures:
    three, cell = with_three(20, 30)
    yield "frames, 20x30, 3 columns fall", _frames(desktop, "gumdrop", three, [cell], False)
    for width in (10, 30):
        board = with_region(20, 30, [(19, col) for col in range(width)])
        yield (
            f"frames, 20x30, {width} columns fall",
            _frames(desktop, "gumdrop", board, [cell], False),
        )
    wall = with_region(20, 20, [(19, col) for col in range(20)])
    yield "frames, bricks, 380 fall", _frames(desktop, "bricks", wall, [cell], False)
    wall = with_region(20, 20, [(row, 0) for row in range(20)])
    yield "frames, bricks, 380 slide", _frames(desktop, "bricks", wall, [(19, 0)], True)
    taffy = [[1 + (row * 2 + col) % 6 for col in range(7)] for row in range(9)]
    taffy[8][:4] = [1, 1, 3, 1]
    yield "frames, taffy, swap", _frames(desktop, "taffy", taffy, [(0, 1), (0, 2)], True)


def launch(desktop: Desktop) -> Figures:
    for name, (kind, _, _) in GAMES.items():
        rows, cols = kind.defaults.rows, kind.defaults.cols
        size = ["--rows", "10", "--cols", "10"] if name == "gumdrop" else []
        our_times, recipe_times = [], []
        for _ in range(9):
            with ours(desktop, name, flags=size) as player:
                player.wait_until_ready()
                our_times.append(time.perf_counter() - player.started)
            with recipe(desktop, without_moves(rows, cols)) as app:
                recipe_times.append(time.perf_counter() - app.started)
        mine, theirs = median(our_times), median(recipe_times)
        yield f"launch, {name}", f"{mine:.2f} s, baseline {theirs:.2f} s, {mine / theirs:.1f}x"


def huge(desktop: Desktop) -> Figures:
    solid = [[3] * 50 for _ in range(50)]
    for closing in (False, True):
        with ours(desktop, "gumdrop", solid) as player:
            bar = (0, 62, player.layout.width, 1)
            gold = bytes(theme.GOLD[::-1])
            wait_for(lambda: player.size[1] > 500 and gold in player.grab(*bar), "progress")  # noqa: B023
            if closing:
                time.sleep(1)
                asked = time.perf_counter()
                player.ask_to_close()
                player.finish()
                yield "50x50, closing while it opens", f"{time.perf_counter() - asked:.2f} s"
            else:
                yield "50x50, progress shows", f"{time.perf_counter() - player.started:.2f} s"
                player.wait_until_ready()
                yield "50x50, playable", f"{time.perf_counter() - player.started:.1f} s"
    turns = [(row, 49 if row % 4 == 1 else 0) for row in range(1, 50, 2)]
    snake = [(row, col) for row in range(0, 50, 2) for col in range(50)] + turns
    for label, board in (
        ("one colour", solid),
        ("snake along the rows", with_region(50, 50, snake)),
        ("snake along the columns", with_region(50, 50, [(col, row) for row, col in snake])),
    ):
        seconds = _our_flash(desktop, "gumdrop", board, (0, 0), 3) / 1000
        yield f"50x50, flash, {label}", f"{seconds:.2f} s"


def _play_by_keyboard(player: Player, steps: list[Step]) -> dict[int, float]:
    """Return the resident memory after each move that was left to play in full."""
    sizes = {}
    cursor, shape, moves = (0, 0), steps[0][1], 0
    for clicks, size in steps:
        if size != shape:
            cursor, shape = (0, 0), size
        for row, col in clicks:
            down, right = row - cursor[0], col - cursor[1]
            player.keys(*["Down"] * down, *["Up"] * -down, *["Right"] * right, *["Left"] * -right)
            player.keys("space")
            cursor = (row, col)
        if not clicks:
            player.keys("n")
        elif (moves := moves + 1) % 20 == 0:
            probes.wait_until_idle(player)
            sizes[moves] = probes.resident_mb(player)
    return sizes


def memory(desktop: Desktop) -> Figures:
    runs = [
        ("gumdrop", ["--rows", "10", "--cols", "10"]),
        ("gumdrop", ["--rows", "20", "--cols", "30"]),
    ]
    for name, size in [*runs, *((name, []) for name in OTHERS)]:
        flags = ["--seed", "1", *size, *(ENDLESS if size else [])]
        steps, last_lines = rehearse(name, flags, 2000)
        with ours(desktop, name, flags=size) as player:
            player.wait_until_ready()
            sizes = _play_by_keyboard(player, steps)
            idle = probes.cpu_percent(player, 10)
            player.keys("q")
            printed = player.finish()[1].splitlines()
        if [line for line in printed if line in last_lines] != last_lines:
            sys.exit(f"{name}: the window did not play the moves that were rehearsed")
        label = f"{name} {'x'.join(size[1::2])}".strip()
        yield f"memory growth, {label}", f"{sizes[2000] - sizes[100]:.1f} MB"
        yield f"idle CPU, {label}", f"{idle:.2f}%"
