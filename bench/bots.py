"""Players that pick a move in each game, and a way to learn their keys for many games."""

import contextlib
import io
import os
import tempfile
from collections.abc import Callable, Sequence
from unittest.mock import patch

import gumdrop_gatherer
from gumdrop.games.bricks import game as bricks
from gumdrop.games.bricks.rules import biggest_block
from gumdrop.games.gumdrops.moves import is_move
from gumdrop.games.memory import game as memory
from gumdrop.games.memory.rules import OPEN
from gumdrop.games.taffy import game as taffy
from gumdrop.games.taffy.rules import valid_swaps
from gumdrop.games.tictactoe import game as tictactoe
from gumdrop.games.tictactoe.rules import free_cells
from gumdrop.kit import Cell, Game, GameKind, Session, cells, launch
from gumdrop_gatherer import GUMDROP_GATHERER


def _gumdrop(game: Game) -> Sequence[Cell]:
    moves = [cell for cell in cells(game.board) if is_move(game.board, cell, game.settings)]
    return [moves[game.clicks * 37 % len(moves)]]


def _pair(game: Game) -> Sequence[Cell]:
    number = max(value for line in game.board for value in line if value != OPEN)
    return [(row, col) for row, col in cells(game.board) if game.board[row][col] == number]


Bot = Callable[[Game], Sequence[Cell]]
GAMES: dict[str, tuple[GameKind, Callable[[Game, Session], None], Bot]] = {
    "gumdrop": (GUMDROP_GATHERER, gumdrop_gatherer.play_game, _gumdrop),
    "bricks": (bricks.GAME_KIND, bricks.play, lambda game: [min(biggest_block(game.board))]),
    "taffy": (taffy.GAME_KIND, taffy.play, lambda game: next(valid_swaps(game.board))),
    "memory": (memory.GAME_KIND, memory.play, _pair),
    "tictactoe": (tictactoe.GAME_KIND, tictactoe.play, lambda game: free_cells(game.board)[:1]),
}

BotMove = tuple[Sequence[Cell], tuple[int, int]]  # the clicks, or none for a new game; the size


def rehearse(name: str, flags: Sequence[str], moves: int) -> tuple[list[BotMove], list[str]]:
    """Play seeded games in text mode. Return the steps, and the last line of each game."""
    kind, play, bot = GAMES[name]
    steps: list[BotMove] = []
    games: list[Game] = []
    typed: list[str] = []

    def watch(game: Game, session: Session) -> None:
        games.append(game)
        play(game, session)

    def answer(prompt: str) -> str:
        game = games[-1]
        if not typed:
            if sum(bool(clicks) for clicks, _ in steps) == moves:
                return "q"
            clicks = bot(game) if prompt else []  # a finished game reads without a prompt
            steps.append((clicks, (game.settings.rows, game.settings.cols)))
            typed.extend([f"{row} {col}" for row, col in clicks] or ["n"])
        return typed.pop(0)

    with (
        tempfile.TemporaryDirectory() as folder,
        patch.dict(os.environ, GUMDROP_DATA_DIR=folder),
        patch("builtins.input", answer),
        contextlib.redirect_stdout(io.StringIO()),
    ):
        launch(kind, watch, [*flags, "--text"])
    return steps, [line for game in games if (line := kind.last_line(game))]
