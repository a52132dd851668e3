"""Take the pictures in docs/images from the real windows:  python -m bench.pictures"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

from PIL import Image

from bench.bots import GAMES, rehearse
from bench.clock import command_at
from bench.desktop import App, Desktop
from bench.player import ROOT, Player
from bench.probes import wait_until_idle
from gumdrop.games.gumdrops import solver
from gumdrop.games.gumdrops.combos import pair_at
from gumdrop.games.gumdrops.daily_board import board_of
from gumdrop.games.gumdrops.levels import LEVELS
from gumdrop.kit import Game

IMAGES = ROOT / "docs" / "images"
GIF_FRAME_SECONDS = 0.03
BOOSTER_MOVE = 12  # of level 45's solution: it earns a rocket
LAST_DAY = date(2027, 1, 14)
TITLES = {"levels": "Gumdrop Levels", "daily": "Gumdrop Daily"}


def screenshot(app: App) -> Image.Image:
    size = app.size
    return Image.frombytes("RGB", size, app.grab(0, 0, *size), "raw", "BGRX")


def still(desktop: Desktop, file: str, name: str, flags: list[str], moves: int) -> None:
    """Play some moves, and take the picture with the pointer on the next."""
    steps, _ = rehearse(name, flags, moves + 1)
    player = Player(desktop, GAMES[name][0], flags)
    try:
        player.wait_until_ready()
        for clicks, _ in steps[:moves]:
            for cell in clicks:
                player.click_cell(cell)
            time.sleep(3 if name == "taffy" else 0.8)
        if name in ("taffy", "memory"):
            player.click_cell(steps[moves][0][0])
        elif name != "tictactoe":
            player.keys("h")
        time.sleep(0.5)
        screenshot(player).save(IMAGES / file, optimize=True)
    finally:
        player.kill()


def film(desktop: Desktop, flags: list[str]) -> None:
    """Record a game that follows the hints to the win."""
    player = Player(desktop, GAMES["gumdrop"][0], flags)
    frames = []
    try:
        player.wait_until_ready()
        for key, seconds in [*[("h", 0.7), ("space", 0.7)] * 4, ("x", 1.5)]:
            player.keys(key)
            for _ in range(int(seconds / GIF_FRAME_SECONDS)):
                start = time.monotonic()
                frames.append(screenshot(player))
                time.sleep(max(0, start + GIF_FRAME_SECONDS - time.monotonic()))
    finally:
        player.kill()
    # One palette for the whole film keeps the file small and the colours steady.
    width, height = frames[0].size
    sheet = Image.new("RGB", (width, height * len(frames[::3])))
    for index, frame in enumerate(frames[::3]):
        sheet.paste(frame, (0, index * height))
    palette = sheet.quantize(128, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    duration = GIF_FRAME_SECONDS * 1000
    first.save(IMAGES / "play.gif", save_all=True, append_images=rest, duration=duration, loop=0)


def after(
    desktop: Desktop,
    file: str,
    name: str,
    flags: list[str],
    keys: list[str],
    command: Sequence[str] = (sys.executable, "-m", "gumdrop.games"),
) -> None:
    """Take a picture of whatever these keys lead to."""
    app = App(desktop, [*command, name, *flags], TITLES.get(name, "Gumdrop Gatherer"), cwd=ROOT)
    try:
        for key in keys:
            wait_until_idle(app)
            app.keys(*key.split())
        time.sleep(3)
        screenshot(app).save(IMAGES / file, optimize=True)
    finally:
        app.kill()


def typing(row: int, col: int) -> str:
    return f"{'Up Left ' * 12}{'Down ' * row}{'Right ' * col}space"


def lessons_and_levels(desktop: Desktop, folder: Path) -> None:
    small = ["--rows", "5", "--cols", "6", "--target", "500", "--seed", "3"]
    after(desktop, "step.png", "gumdrop", ["--step", *small], ["h", "space", "x", "x"])
    answer = (ROOT / "examples/one_file_game.py").read_text(encoding="utf-8")
    mine = folder / "game_lovelace_ada.py"
    mine.write_text(answer.replace("range(len(board) - 1)", "range(1, len(board) - 1)"))
    after(desktop, "mine.png", "gumdrop", ["--mine", str(mine), *small], ["h", "space"])
    solutions = json.loads((ROOT / "tests/data/level-solutions.json").read_text())
    for number, clicks in enumerate(solutions[:6], start=1):
        cards = ["Return"] * len(LEVELS[number - 1].introductions)
        keys = [*cards, *(typing(row, col) for row, col in clicks)]
        after(desktop, "level.png", "levels", ["--level", str(number)], keys)
    after(desktop, "rocket.png", "levels", ["--level", "31"], [])
    cards = ["Return"] * (len(LEVELS[44].introductions) - 1)  # the rocket's has been seen
    *played, next_move = (typing(row, col) for row, col in solutions[44][:BOOSTER_MOVE])
    keys = [*cards, *played, next_move.removesuffix("space")]
    after(desktop, "boosters.png", "levels", ["--level", "45"], keys)


def daily_boards(desktop: Desktop, folder: Path) -> None:
    """Match the par for a week, and stop on the next day where two boosters touch."""
    seen = sorted({card.name for level in LEVELS for card in level.introductions})
    (folder / "levels-introduced.json").write_text(json.dumps({"version": 1, "seen": seen}))
    for day in (LAST_DAY - timedelta(days=back) for back in range(8, 0, -1)):
        moves = "".join(f"{row} {col}\n" for row, col in board_of(day).solution)
        command = [*command_at(f"{day}T12:00+00:00"), "daily", "--text"]
        subprocess.run(command, input=moves.encode(), cwd=ROOT, capture_output=True, check=True)
    command, level = command_at(f"{LAST_DAY}T12:00+00:00"), board_of(LAST_DAY)
    after(desktop, "menu.png", "menu", [], [], command)
    for played, click in enumerate(level.solution):
        game = Game(level.settings, level.seed)
        solver.replay(game, list(level.solution[:played]))
        if game.board and pair_at(game.board, click, game.settings):
            keys = [typing(*cell) for cell in level.solution[: played + 1]]
            keys[-1] = keys[-1].removesuffix("space")
            after(desktop, "daily.png", "daily", [], keys, command)
            return


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    size = ["--rows", "10", "--cols", "10", "--target", "2000"]
    with tempfile.TemporaryDirectory() as folder, closing(Desktop()) as desktop:
        os.environ["GUMDROP_DATA_DIR"] = folder
        still(desktop, "gumdrop.png", "gumdrop", [*size, "--seed", "8"], 5)
        still(
            desktop, "items.png", "gumdrop", [*size, "--seed", "5", "--items", "--colors", "6"], 0
        )
        still(desktop, "bricks.png", "bricks", ["--seed", "1"], 6)
        still(desktop, "taffy.png", "taffy", ["--seed", "1", "--target", "60"], 3)
        still(desktop, "memory.png", "memory", ["--seed", "1", "--near"], 5)
        still(desktop, "tictactoe.png", "tictactoe", ["--seed", "1"], 7)
        film(desktop, ["--rows", "10", "--cols", "10", "--target", "1200", "--seed", "8"])
        lessons_and_levels(desktop, Path(folder))
        daily_boards(desktop, Path(folder))


if __name__ == "__main__":
    main()
