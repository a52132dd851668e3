"""Take the pictures in docs/images from the real windows:  python -m bench.pictures"""

import os
import tempfile
import time
from contextlib import closing

from PIL import Image

from bench.bots import GAMES, rehearse
from bench.desktop import Desktop
from bench.player import ROOT, Player

IMAGES = ROOT / "docs" / "images"
GIF_FRAME_SECONDS = 0.03


def screenshot(player: Player) -> Image.Image:
    size = player.size
    return Image.frombytes("RGB", size, player.grab(0, 0, *size), "raw", "BGRX")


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


if __name__ == "__main__":
    main()
