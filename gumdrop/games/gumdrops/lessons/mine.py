"""--mine: the game on a student's functions, stopping at the first that goes wrong."""

import copy
import dataclasses
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gumdrop.games.gumdrops.lessons.stand_ins import Function, Functions, LeftError
from gumdrop.kit import Board, Game, Session, View, empty_board
from gumdrop.marking.functions.live import MistakeError, RightCall, StudentFunctions
from gumdrop.marking.functions.neighborhoods import WITH_DIAGONALS
from gumdrop.marking.model.results import FUNCTIONS

RETRY = "Mend and save the file, then press Enter to retry."


class Mine:
    def __init__(self, path: Path) -> None:
        """Raise UserError for a file that cannot be loaded."""
        self._theirs = StudentFunctions(path)
        self._steps: list[
            RightCall
        ] = []  # calls of spread or gravity that are made but not yet shown

    def stand_ins(self, names: Mapping[str, Any], game: Game, session: Session) -> Functions:
        def take_turn(game: Game, view: View, row: int, col: int) -> None:
            seed = hash((game.seed, game.clicks)) % 2**32
            self._theirs.look_ahead(game.board, row, col, seed)
            names["take_turn"](game, view, row, col)

        def retrying(action: Function) -> Function:
            def attempt(*arguments: Any) -> None:
                before = copy.deepcopy((game.board, game.score, game.clicks, game.rng))
                while True:
                    self._steps = []
                    try:
                        action(*arguments)
                        return
                    except MistakeError as mistake:
                        game.board, game.score, game.clicks, game.rng = copy.deepcopy(before)
                        self._wait_until_mended(mistake, game, session)

            return attempt

        self._follow_their_neighbors(game)
        return {
            **{name: self._stand_in(name, names[name]) for name in FUNCTIONS},
            "take_turn": retrying(take_turn),
            "deal": retrying(names["deal"]),
        }

    def _follow_their_neighbors(self, game: Game) -> None:
        """Make hover, hints and "no moves" count diagonals if the student's functions do."""
        diagonals = self._theirs.neighborhood is WITH_DIAGONALS
        game.settings = dataclasses.replace(game.settings, diagonals=diagonals)

    def _stand_in(self, name: str, ours: Function) -> Function:
        # Of the two that look at neighbours, ours must count the same ones as theirs.
        with_their_neighbors: Functions = {
            "has_identical_neighbor": self._has_a_match,
            "spread": self._mark_a_ring,
        }

        def call(*arguments: Any) -> Any:
            if name not in self._theirs.written:
                return with_their_neighbors.get(name, ours)(*arguments)
            self._steps = self._steps or self._theirs.steps(name, list(arguments))
            step = self._steps.pop(0)
            if step.board is not None:
                arguments[0][:] = copy.deepcopy(step.board)
            return step.answer

        return call

    def _has_a_match(self, board: Board, row: int, col: int) -> bool:
        return bool(self._theirs.neighborhood.matches(board, (row, col)))

    def _mark_a_ring(self, board: Board, color: int) -> int:
        return self._theirs.neighborhood.one_ring(board, color).make_on(board)

    def account(self) -> str:
        """Say whose functions are in play."""
        theirs = self._theirs
        lines = [f"Playing on {theirs.path.name}"]
        if len(theirs.written) == len(FUNCTIONS):
            lines.append("All seven functions are yours.")
        missing = [name for name in FUNCTIONS if name not in {*theirs.written, *theirs.unusable}]
        for why, has_placeholder in ("Not written yet", True), ("Not found by name", False):
            if names := [n for n in missing if (n in theirs.placeholders) == has_placeholder]:
                lines.append(f"{why}, so ours stand in: {', '.join(names)}.")
        lines += [f"Ours stands in for {name}. {why}" for name, why in theirs.unusable.items()]
        if theirs.neighborhood is WITH_DIAGONALS:
            lines.append("Your code counts diagonal neighbours, so this game does too.")
        return "\n".join([*lines, *theirs.warnings])

    def _wait_until_mended(self, first: MistakeError, game: Game, session: Session) -> None:
        board = game.board or empty_board(game.settings.rows, game.settings.cols)
        mistake: MistakeError | None = first
        while mistake:
            shown = mistake.board or board
            if list(map(len, shown)) != list(map(len, board)):
                shown = board
            session.view.draw([[str(value) for value in line] for line in shown])
            print(*mistake.in_full(), sep="\n")
            session.show_note("\n".join([*mistake.in_brief(), RETRY]), mistake.cells)
            if not session.wait_for_key():
                raise LeftError
            session.view.say(f"Loading {self._theirs.path.name} again...")
            mistake = self._theirs.reload()
        self._follow_their_neighbors(game)
        session.view.draw(board)
        session.show_note(self.account())
