"""Opens the player's own picture, for Memory Puzzle's --image."""

from __future__ import annotations

import warnings
from argparse import ArgumentParser, ArgumentTypeError
from typing import TYPE_CHECKING, cast

from gumdrop.kit import PANEL

if TYPE_CHECKING:
    from PIL.Image import Image

LARGEST_SIDE = 2000


def add_image_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--image", type=_photo, metavar="FILE", help="uncover this picture")


def _photo(path: str) -> Image:
    """Return the picture upright, without transparency, and no larger than a board can show."""
    try:
        from PIL import Image, ImageOps
    except ImportError:
        raise ArgumentTypeError("it needs Pillow. Get it with: pip install pillow") from None
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # a huge photo is the player's own business
            with Image.open(path) as opened:
                opened.draft(None, (LARGEST_SIDE, LARGEST_SIDE))
                photo = _in_eight_bits(ImageOps.exif_transpose(opened)).convert("RGBA")
                photo.thumbnail((LARGEST_SIDE, LARGEST_SIDE))
    except Image.DecompressionBombError:
        raise ArgumentTypeError(f"{path} is too large a picture") from None
    except (OSError, ValueError, SyntaxError) as error:
        if cause := getattr(error, "strerror", None):
            raise ArgumentTypeError(f"cannot read {path}: {cause}") from None
        raise ArgumentTypeError(
            f"{path} is not a picture, or is damaged. Use PNG or JPEG"
        ) from None
    return Image.alpha_composite(Image.new("RGBA", photo.size, PANEL), photo).convert("RGB")


def _in_eight_bits(photo: Image) -> Image:
    """Scale deep greys down. Pillow's own conversion would cut them off at white."""
    if not photo.mode.startswith(("I", "F")):
        return photo
    greys = photo.convert("F")
    brightest = cast(float, greys.getextrema()[1])
    white = max(brightest, 1 if photo.mode == "F" else 65535)
    return greys.point(lambda grey: grey * (255 / white)).convert("L")
