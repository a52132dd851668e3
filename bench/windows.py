"""The window benchmarks. Each yields (what was measured, the figure)."""

import sys
import time
from collections.abc import Iterator
from statistics import median

from bench import baseline, probes
from bench.bots import GAMES, BotMove, rehearse
from bench.desktop import Desktop, wait_for
from bench.player import Player
from bench.programs import (
    ENDLESS,
    empty_window,
    ours,
    recipe,
    same_game,
    with_region,
    with_three,
    without_moves,
)
from gumdrop.core import theme
from gumdrop.games.gumdrops.items import BOMB, RAINBOW, ROW_ROCKET
from gumdrop.kit import Board, Cell
from gumdrop.window import blast

Figures = Iterator[tuple[str, str]]
OTHERS = [name for name in GAMES if name != "gumdrop"]
PAIRS = {
    "two rockets": (ROW_ROCKET, ROW_ROCKET),
    "a rocket and a bomb": (ROW_ROCKET, BOMB),
    "a rainbow and a bomb": (RAINBOW, BOMB),
}


def _booster_moves() -> dict[str, tuple[Board, Cell, Cell]]:
    """Return boards, each with the cell to click and one that then turns white."""
    six = [(row, col) for row in (8, 9) for col in (2, 3, 4)]
    moves = {"earning one": (with_region(10, 10, six), (9, 4), (9, 3))}
    for label, booster in ("a rocket", ROW_ROCKET), ("a rainbow", RAINBOW):
        board = without_moves(10, 10)
        for line in board[:5]:  # a flash up here, where frames are watched, would count as slow
            line[:] = [color + 2 for color in line]
        board[9][4] = booster
        moves[label] = board, (9, 4), (9, 4)
    return moves


def _our_flash(
    desktop: Desktop, name: str, board: Board, cell: Cell, clicks: int, watched: Cell | None = None
) -> float:
    times = []
    with ours(desktop, name, board) as player:
        player.wait_until_ready()
        player.hover(cell)
        for _ in range(clicks):
            probes.wait_until_idle(player)
            times.append(probes.time_to_white(player, *player.sample_point(watched or cell)))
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
    with same_game(desktop, board) as app:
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
        yield f"{label}, gumdrop", f"{_our_flash(desktop, 'gumdrop', board, cell, 51):.1f} ms"
        yield f"{label}, Same Game", f"{_same_game_flash(desktop, board, cell):.1f} ms"
        yield f"{label}, baseline", f"{_recipe_flash(desktop, board, cell):.0f} ms"
    for label, (board, cell, watched) in _booster_moves().items():
        milliseconds = _our_flash(desktop, "boosters", board, cell, 25, watched)
        yield f"click to white, 10x10, {label}", f"{milliseconds:.1f} ms"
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
    return _spread_of(gaps)


def _blast_frames(desktop: Desktop, clicked: int, partner: int) -> str:
    """Watch the row of a pair of boosters, for as long as their blast lasts."""
    board, gaps = [[1 + (row + 2 * col) % 4 for col in range(10)] for row in range(10)], []
    board[5][4:6] = clicked, partner
    with ours(desktop, "boosters", board) as player:
        player.wait_until_ready()
        player.hover((5, 4))
        grid = player.grid
        strip = (grid.left, grid.center((5, 4))[1], grid.cell * 10, grid.cell // 2)
        for _ in range(15):
            probes.wait_until_idle(player)
            probes.time_to_white(player, *player.sample_point((5, 5)))
            gaps += probes.frame_times(player, strip, blast.SECONDS - 0.04)
            player.keys("n")
    return _spread_of(gaps)


def _spread_of(gaps: list[float]) -> str:
    return f"95th percentile {probes.percentile(gaps, 0.95):.1f} ms, worst {max(gaps):.1f} ms"


def frames(desktop: Desktop) -> Figures:
    three, cell = with_three(20, 30)
    yield "frames, 20x30, 3 columns fall", _frames(desktop, "gumdrop", three, [cell], False)
    for width in 10, 30:
        board = with_region(20, 30, [(19, col) for col in range(width)])
        yield f"frames, 20x30, {width} columns", _frames(desktop, "gumdrop", board, [cell], False)
    for label, (board, booster, _) in _booster_moves().items():
        yield f"frames, 10x10, {label}", _frames(desktop, "boosters", board, [booster], False)
    for label, pair in PAIRS.items():
        yield f"frames, 10x10, {label}", _blast_frames(desktop, *pair)
    wall = with_region(20, 20, [(19, col) for col in range(20)])
    yield "frames, bricks, 380 fall", _frames(desktop, "bricks", wall, [cell], False)
    wall = with_region(20, 20, [(row, 0) for row in range(20)])
    yield "frames, bricks, 380 slide", _frames(desktop, "bricks", wall, [(19, 0)], True)
    taffy = [[1 + (row * 2 + col) % 6 for col in range(7)] for row in range(9)]
    taffy[8][:4] = [1, 1, 3, 1]
    yield "frames, taffy, swap", _frames(desktop, "taffy", taffy, [(0, 1), (0, 2)], True)


def _launch_time(desktop: Desktop, name: str, board: Board | None) -> float:
    if board and name in ("Same Game", "baseline"):
        with (recipe if name == "baseline" else same_game)(desktop, board) as app:
            return time.perf_counter() - app.started
    with ours(desktop, name, board) as player:
        player.wait_until_ready()
        return time.perf_counter() - player.started


def launch(desktop: Desktop) -> Figures:
    for rows, cols in (10, 10), (20, 30), (50, 50):
        board, _ = with_three(rows, cols)
        names = ["gumdrop", "Same Game"]
        if rows < 50:  # there the baseline takes too long
            names.append("baseline")
        rounds = [[_launch_time(desktop, name, board) for name in names] for _ in range(9)]
        for name, times in zip(names, zip(*rounds, strict=True), strict=True):
            yield f"launch, {rows}x{cols}, {name}", f"{median(times):.2f} s"
    for name in OTHERS:
        yield (
            f"launch, {name}",
            f"{median(_launch_time(desktop, name, None) for _ in range(9)):.2f} s",
        )


def opening(desktop: Desktop) -> Figures:
    """Compare a 10x10 board with an empty window."""
    floors, boards = [], []
    for _ in range(101):
        with empty_window(desktop) as app:
            floors.append(time.perf_counter() - app.started)
        with ours(desktop, "gumdrop", flags=["--rows", "10", "--cols", "10"]) as player:
            player.wait_until_ready()
            boards.append(time.perf_counter() - player.started)
    ratio = median(board / floor for board, floor in zip(boards, floors, strict=True))
    yield "opening, 10x10", f"{median(boards):.3f} s"
    yield "opening, an empty window", f"{median(floors):.3f} s, a ratio of {ratio:.2f}"


def resize(desktop: Desktop) -> Figures:
    """Time a new size until the buttons, which are painted last, are in their new place."""
    board, times = with_three(20, 30)[0], []
    with ours(desktop, "gumdrop", board) as player:
        player.wait_until_ready()
        for size in [(1920, 1080), (900, 700), (1500, 950)] * 5:
            probes.wait_until_idle(player)
            start = time.perf_counter()
            player.resize(*size)
            player.wait_until_ready()
            times.append(time.perf_counter() - start)
            if not player.shows(board):
                sys.exit("the picture was not finished")
    yield "resize, 20x30", f"{median(times):.3f} s, worst {max(times):.3f} s"


def huge(desktop: Desktop) -> Figures:
    solid = [[3] * 50 for _ in range(50)]
    for closing in (False, True):
        with ours(desktop, "gumdrop", solid) as player:
            bar = (0, 62, player.layout.width, 1)
            gold = bytes(theme.GOLD[::-1])
            wait_for(lambda: player.size[1] > 500 and gold in player.grab(*bar), "progress")  # noqa: B023
            if closing:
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


def _play_by_keyboard(player: Player, steps: list[BotMove]) -> dict[int, float]:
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
