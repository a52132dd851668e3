"""What docs/your-own-game.md tells a newcomer to write must work."""

import dataclasses
from functools import partial

import pytest

from gumdrop import kit
from tests.helpers import call, printed_boards

POP = kit.GameKind(
    name="pop",
    title="Pop",
    rules="Click a piece to pop it.",
    looks={
        1: kit.Look("o", circle="tomato"),
        2: kit.Look("x", (kit.Part(kit.star(5, 0.9, 0.4), "gold", edge="dark green"),)),
    },
    defaults=kit.Settings(rows=1, cols=3, colors=2),
    status=lambda game: kit.Status({"Clicks": game.clicks}),
)


def pop(game, session):
    game.board = game.board or [[1, 2, 0]]
    session.view.draw(game.board)
    while cell := session.next_click():
        game.count_click()
        kit.vanish(session.view, game.board, [cell], 0.1)


def play(kind, *flags, typed=""):
    return call(partial(kit.launch, kind, pop), ["--text", *flags], typed)


@pytest.mark.parametrize(
    "pieces",
    [{}, {"pieces": [0, 1, 2]}, {"pieces": lambda settings: (0, 1, 2)}],
    ids=["left out", "list", "function"],
)
def test_an_empty_cell_needs_no_look_and_is_saved(pieces):
    kind = dataclasses.replace(POP, **pieces)
    assert printed_boards(play(kind, typed="0 0\n").stdout) == [
        [["o", "x", "."]],
        [[".", "x", "."]],
    ]
    assert printed_boards(play(kind, "--resume").stdout) == [[[".", "x", "."]]]


def test_any_other_value_with_no_look_is_named():
    done = play(dataclasses.replace(POP, looks={1: POP.looks[1]}))
    assert (done.returncode, done.stderr) == (
        2,
        "The board holds 2, but looks has no Look for it.\n",
    )
