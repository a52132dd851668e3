"""Boards as text pictures, independent versions of the rules, and ways to run a game."""

import io
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest

from tests.properties import st

ROOT = Path(__file__).resolve().parent.parent
GAME = str(ROOT / "gumdrop_gatherer.py")


def grid(picture):
    """Turn "12 *0" into [[1, 2], [-1, 0]]."""
    return [[-1 if char == "*" else int(char) for char in row] for row in picture.split()]


@st.composite
def boards(draw, values=(1, 2, 3, 4), largest=7):
    rows, cols = draw(st.integers(1, largest)), draw(st.integers(1, largest))
    row = st.lists(st.sampled_from(values), min_size=cols, max_size=cols)
    return draw(st.lists(row, min_size=rows, max_size=rows))


@st.composite
def boards_and_cells(draw, values=(1, 2, 3)):
    board = draw(boards(values))
    return board, (draw(st.integers(0, len(board) - 1)), draw(st.integers(0, len(board[0]) - 1)))


def holding(board, value):
    return {(r, c) for r, row in enumerate(board) for c, held in enumerate(row) if held == value}


def flood(board, start, diagonals=False):
    """Find a region by distances between cells, sharing no code with the game."""
    reach = 2 if diagonals else 1
    alike = holding(board, board[start[0]][start[1]])
    found = {start}
    while more := {
        (r, c) for r, c in alike - found for y, x in found if (r - y) ** 2 + (c - x) ** 2 <= reach
    }:
        found |= more
    return found


def compacted(board):
    """Settle a board by sorting the gaps to the top of each column."""
    columns = [sorted(column, key=bool) for column in zip(*board, strict=True)]
    return [list(row) for row in zip(*columns, strict=True)]


def points_for(size):
    return size * (10, 50, 100)[min(size // 5, 2)]


def run(*words, typed="", python=sys.executable, **more):
    more.setdefault("cwd", ROOT)
    command = [str(python), *map(str, words)]
    return subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", timeout=300, **more
    )


def play(*flags, typed="", game=None):
    """Play a game in text mode, in this process."""
    import gumdrop_gatherer
    from gumdrop.games.__main__ import main

    words = ["--text", *map(str, flags)]
    return call(main, [game, *words], typed) if game else call(gumdrop_gatherer.main, words, typed)


def kind_of(name):
    from gumdrop.bundled import GAMES

    return next(listing.load().game_kind for listing in GAMES if listing.name == name)


def call(main, words, typed=""):
    """Call a command's main function, and report as run does."""
    out, err = io.StringIO(), io.StringIO()
    with patch.multiple(sys, stdin=io.StringIO(typed), stdout=out, stderr=err):
        try:
            status = main(words)
        except SystemExit as stop:
            status = stop.code
    return subprocess.CompletedProcess(words, status, out.getvalue(), err.getvalue())


def printed_boards(out):
    """Return each board in a text game's output, with numbers as ints."""
    blocks = re.findall(r"(?:^ *\d+ \| .*\n)+", out, re.MULTILINE)
    rows = [[line.split("|")[1].split() for line in block.splitlines()] for block in blocks]
    return [[[int(x) if x.isdigit() else x for x in row] for row in board] for board in rows]


def final_scores(out):
    return [int(score) for score in re.findall(r"^Final score: (\d+)$", out, re.MULTILINE)]


def saved_game(data_dir, name="gumdrop"):
    """Read a save as docs/saved-data.md describes it, sharing no code with the game."""
    record = {}
    for line in map(json.loads, (data_dir / f"{name}-game.json").read_text().split("\n")[:-1]):
        if "version" not in line:
            for stack in "history", "undone":
                line[stack] = record[stack][: line[stack]["keep"]] + line[stack]["add"]
        record.update(line)
    return record


def edit(path, old, new):
    source = path.read_text(encoding="utf-8")
    assert source.count(old) == 1
    path.write_text(source.replace(old, new), encoding="utf-8")


def missing(how_to_get_it):
    """Skip for want of something, except in CI, where everything must run."""
    if os.environ.get("CI") == "true":
        pytest.fail(how_to_get_it)
    pytest.skip(how_to_get_it)
