"""Memory Puzzle's --image."""

from argparse import ArgumentParser

import pytest

from gumdrop.games.memory.photo import LARGEST_SIDE, add_image_flag
from gumdrop.kit import PANEL

Image = pytest.importorskip("PIL.Image")


def opened(picture, path, **options):
    picture.save(path, **options)
    add_image_flag(parser := ArgumentParser())
    return parser.parse_args(["--image", str(path)]).image


@pytest.mark.parametrize(
    ("mode", "file", "middle", "white"),
    [
        ("L", "grey.png", 128, 255),
        ("I;16", "grey.png", 32896, 65535),
        ("I;16B", "grey.tiff", 32896, 65535),
        ("I", "grey.tiff", 128 * 2**16, 255 * 2**16),
        ("F", "grey.tiff", 128 / 255, 1.0),
    ],
)
def test_greys_of_any_depth_keep_their_shades(tmp_path, mode, file, middle, white):
    picture = Image.new(mode, (3, 1))
    for x, grey in enumerate([0, middle, white]):
        picture.putpixel((x, 0), grey)
    photo = opened(picture, tmp_path / file)
    assert [photo.getpixel((x, 0))[0] for x in range(3)] == pytest.approx([0, 128, 255], abs=1)


@pytest.mark.parametrize("mode", ["1", "P", "LA", "RGBA", "CMYK"])
def test_every_sort_of_picture_becomes_plain_colour(tmp_path, mode):
    photo = opened(Image.new("RGB", (2, 2), "white").convert(mode), tmp_path / "white.tiff")
    assert photo.getpixel((0, 0)) == (255, 255, 255)


def test_clear_parts_show_the_panel(tmp_path):
    assert opened(Image.new("RGBA", (2, 2)), tmp_path / "clear.png").getpixel((0, 0)) == PANEL


def test_a_phones_photo_is_turned_upright_and_shrunk(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # its orientation: on its side
    photo = opened(Image.new("RGB", (2 * LARGEST_SIDE, 400)), tmp_path / "wide.jpg", exif=exif)
    assert photo.size == (200, LARGEST_SIDE)
