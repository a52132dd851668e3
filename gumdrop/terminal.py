"""Text mode: the same games, with a printed board and typed moves."""

import os
import re
import sys
import time
from collections import deque
from collections.abc import Collection, Mapping, Sequence

from gumdrop.core.commands import Command
from gumdrop.core.game import Game
from gumdrop.core.game_kind import GameKind
from gumdrop.core.grid import Cell
from gumdrop.core.looks import VisibleBoard
from gumdrop.core.prompts import read_line
from gumdrop.core.view import Bursts, Ending, GameScreen, Introduction
from gumdrop.core.words import counted


def board_text(symbols: Sequence[Sequence[str]]) -> str:
    """Lay a board out under its column numbers and beside its row numbers."""
    numbers = [str(col) for col in range(len(symbols[0]))]
    width = max(len(symbol) for line in [numbers, *symbols] for symbol in line)
    margin = len(str(len(symbols) - 1))

    def spaced(line: Sequence[str]) -> str:
        return " ".join(symbol.rjust(width) for symbol in line)

    top = [" " * (margin + 3) + spaced(numbers)]
    top.append(" " * (margin + 1) + "+" + "-" * (len(numbers) * (width + 1)))
    return "\n".join(top + [f"{row:{margin}} | {spaced(line)}" for row, line in enumerate(symbols)])


class Terminal:
    """Prints the board whenever it has changed and the player is to move."""

    _game_kind: GameKind
    _game: Game

    def __init__(self) -> None:
        self._symbols: list[list[str]] = []
        self._stale = False
        self._ending: Ending | None = None
        self._typed: deque[Cell] = deque()

    def open_game(self, game_kind: GameKind, game: Game, cell_size: int | None) -> GameScreen:
        if not self._symbols:
            print(f"{game_kind.title}. Type a move as: row col (counted from 0), or ? for help.")
        if game_kind.level_of(game.settings):
            print(game_kind.status(game).prompt)  # it names the level, or the day
        self._game_kind, self._game = game_kind, game
        self._ending = None
        self._best: dict[str, int] = {}
        self._typed.clear()
        return self

    def draw(self, faces: VisibleBoard) -> None:
        self._symbols = self._spell(faces)
        self._stale = True

    drop = draw

    def slide(self, faces: VisibleBoard, origins: Mapping[Cell, Cell]) -> None:
        self.draw(faces)

    def flash(self, seconds: float) -> None:
        """Text has no in-between pictures to hold."""

    pause = flash

    def show_picture(self, picture: object) -> None:
        """Text has no pictures."""

    def blast(self, bursts: Bursts) -> None:
        """Text has no blasts."""

    def close(self) -> None:
        """The terminal is not ours to close."""

    def strike(self, start: Cell, end: Cell) -> None:
        print(f"The line runs from {start[0]} {start[1]} to {end[0]} {end[1]}.")

    def peek(self, faces: VisibleBoard, seconds: float) -> None:
        text = board_text(self._spell(faces))
        print(text)
        # Only a real terminal can take text back; IDLE and pipes keep it.
        if sys.stdout.isatty() and sys.stdout is sys.__stdout__ and _understands_escapes():
            time.sleep(seconds)
            print(f"\x1b[{len(text.splitlines())}F\x1b[J", end="")
        self._stale = True

    def say(self, text: str) -> None:
        print(text)

    def refuse(self, row: int, col: int, reason: str) -> None:
        print(reason)

    def show_points(self, points: int) -> None:
        print(f"+{counted(points, 'point')}")

    def point_out(self, cells: Sequence[Cell], text: str) -> None:
        print(f"Hint: {' '.join(f'{row} {col}' for row, col in cells)} ({text})")

    def select(self, cell: Cell | None) -> None:
        if cell and not self._typed:
            print(f"Selected {cell[0]} {cell[1]}. Now type a neighbour.")

    def show_best(self, heading: str, value: int) -> None:
        self._best = {heading: value}

    def show_note(
        self, text: str, cells: Collection[Cell] = (), lit: Collection[Cell] = ()
    ) -> None:
        if text:
            symbols = [list(line) for line in self._symbols]
            for row, col in {*cells, *lit}:
                brackets = "[]" if (row, col) in cells else "()"
                symbols[row][col] = f"{brackets[0]}{symbols[row][col]}{brackets[1]}"
            print(f"\n{board_text(symbols)}\n{text}")

    def copy(self, text: str) -> None:
        print(f"Select these lines, and copy them:\n\n{text}\n")

    def wait_for_key(self, usable: Collection[Command]) -> Command | None:
        line = read_line("(Enter) ")
        command = Command.QUIT if line is None else self._command_in(line)
        return command if command in usable else None

    def show_help(self) -> None:
        print(self._game_kind.rules_for(self._game.settings))
        twice = " A swap is two of them." if self._game_kind.clicks_per_move == 2 else ""
        print(f"Type a move as: row col (counted from 0).{twice}")
        print(
            "   ".join(f"{key} {name.lower()}" for key, name in self._game_kind.commands().items())
        )

    def introduce(self, introduction: Introduction, usable: Collection[Command]) -> None:
        """It stays on the screen, so there is no need to wait."""
        print(f"\n{introduction.title}. {introduction.text}")
        symbols = [[f" {symbol} " for symbol in line] for line in self._spell(introduction.board)]
        for row, col in introduction.cleared:
            symbols[row][col] = f"[{symbols[row][col].strip()}]"
        for line in symbols:
            print(f"    {''.join(line)}".rstrip())

    def show_ending(self, ending: Ending) -> None:
        self._ending = ending
        self._print_position()
        if ending.details:  # a headline with nothing under it is left to the game's last line
            print(ending.headline, *ending.details, sep="\n")
        if ending.printed:
            print(ending.printed)
        ways = [f"{Command.NEW} for {ending.offer}"]
        ways += [f"{command} to {command.label.lower()}" for command in ending.others]
        print(f"Type {', '.join(ways)}, or anything else to stop.")

    def take_back_ending(self) -> None:
        self._ending = None
        self._typed.clear()

    def next_input(self, usable: Collection[Command]) -> Cell | Command:
        if self._ending:
            command = self._command_in(read_line("") or "")
            ways = (Command.NEW, Command.RESTART, *self._ending.others)
            return command if command and command in ways else Command.QUIT
        while not self._typed:
            if self._stale:
                self._print_position()
            line = read_line("> ")
            if line is None:
                return Command.QUIT
            if line.lower() == Command.UNDO and Command.UNDO in usable:
                return Command.UNDO  # even a game with no undo can go back from New
            if command := self._command_in(line):
                return command
            if line:
                self._read_move(line)
        return self._typed.popleft()

    def _command_in(self, line: str) -> Command | None:
        unlisted = [Command.NEW, *(self._ending.others if self._ending else ())]
        named = ({each: each.label for each in unlisted} | self._game_kind.commands()).items()
        return next((key for key, name in named if line.lower() in (key, name.lower())), None)

    def _read_move(self, line: str) -> None:
        words = re.findall(r"[^\s,()]+", line)
        fits = len(words) in (2, 2 * self._game_kind.clicks_per_move)
        if not fits or not all(re.fullmatch(r"-?[0-9]{1,9}", word) for word in words):
            print("Type a row and a column, such as 0 1, or ? for help.")
            return
        move = [(int(row), int(col)) for row, col in zip(words[::2], words[1::2], strict=True)]
        rows, cols = len(self._symbols), len(self._symbols[0])
        if all(0 <= row < rows and 0 <= col < cols for row, col in move):
            self._typed.extend(move)
        else:
            print(f"That is off the board. Rows are 0 to {rows - 1}, columns 0 to {cols - 1}.")

    def _spell(self, faces: VisibleBoard) -> list[list[str]]:
        return [[self._game_kind.look_of(face).symbol for face in line] for line in faces]

    def _print_position(self) -> None:
        self._stale = False
        print(f"\n{board_text(self._symbols)}")
        self._game.run_clock()
        status = self._game_kind.status(self._game)
        if status.stars is not None:
            print(f"Stars in reach: {status.stars}")
        for piece, count in status.goals.items():
            print(f"Goal: {count} more of {self._game_kind.look_of(piece).symbol}")
        figures = {**status.figures, **self._best}
        print("   ".join(f"{name}: {value}" for name, value in figures.items()))


def _understands_escapes() -> bool:
    return "WT_SESSION" in os.environ or os.environ.get("TERM", "dumb") != "dumb"
