"""Boosters that combine in the real window: the hover, the picture and the sound."""

import os
import sys
import wave
from itertools import pairwise

import pytest

from gumdrop.core import theme
from gumdrop.window.blast import FLAME
from gumdrop_gatherer import GUMDROP_GATHERER
from tests.games.test_boosters import board_of
from tests.games.test_combos import CROSS, SQUARE, WIDE_CROSS, around, marks
from tests.window.seeing import count_pixels, film, glowing, until, until_figures, until_it_says

COMBINING = """
from dataclasses import replace
import gumdrop_gatherer as game
from gumdrop.games.gumdrops.level_table import ALL
kind = game.GUMDROP_GATHERER
game.GUMDROP_GATHERER = replace(kind, defaults=replace(kind.defaults, boosters=ALL, combines=True))
game.main()
"""


@pytest.fixture
def pair(start, tmp_path):
    def launch(symbols, *flags, **more):
        path = tmp_path / "pair.txt"
        path.write_text(str(board_of(around(symbols))))
        flags = ("--board", path, "--colors", 6, "--target", 99999, *flags)
        command = [sys.executable, "-c", COMBINING]
        return start(GUMDROP_GATHERER, *flags, shape=(7, 7), command=command, **more)

    return launch


def pictures_with_flames(player):
    return sum(bytes([*FLAME[::-1], 0]) in picture for picture in film(player))


@pytest.mark.parametrize(
    ("symbols", "cleared", "words"),
    [("-I", CROSS, "a cross"), ("-B", WIDE_CROSS, "a wide cross"), ("BB", SQUARE, "5 by 5")],
)
def test_hover_shows_the_whole_effect_and_names_it(pair, symbols, cleared, words):
    player = pair(symbols)
    player.hover((3, 3))
    until_it_says(player, words)
    until(lambda: glowing(player) == marks(cleared), "the whole effect")
    until_figures(player, **{"THIS MOVE": f"+{100 * cleared.count('x'):,}"})


@pytest.mark.parametrize("flags", [[], ["--no-animation"]])
def test_a_blast_has_flames_that_die_away(pair, flags):
    player = pair("-B", *flags, film=True)
    player.click_cell((3, 3))
    until_figures(player, CLICKS="1", SCORE="3,300")
    until(lambda: count_pixels(player, FLAME) == 0, "the flames to die")
    assert any(bytes([*theme.WHITE, 0]) * 20 in picture for picture in film(player))
    assert bool(pictures_with_flames(player)) == (not flags)


def test_a_blast_booms_and_no_chime_cuts_it_off(pair, tmp_path, monkeypatch):
    (speaker := tmp_path / "afplay").write_text(f'#!/bin/sh\nexec cp "$1" "{tmp_path}"\n')
    speaker.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    player, sound = pair("BB", "--sound"), tmp_path / "blast.wav"
    player.click_cell((3, 3))
    until_figures(player, SCORE="2,500")
    until(lambda: sound.exists() and sound.stat().st_size > 19_000, "the sound")
    assert list(tmp_path.glob("*.wav")) == [sound]
    with wave.open(str(sound)) as reader:
        samples = memoryview(reader.readframes(10_000)).cast("h")
    crossings = [at for at, (one, next) in enumerate(pairwise(samples)) if one * next < 0]
    assert len({later - earlier for earlier, later in pairwise(crossings)}) > 20  # noise, no note
    assert max(samples[:2000]) > 10 * max(samples[-1000:])
