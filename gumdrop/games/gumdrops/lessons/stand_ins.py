"""Puts other functions in place of a module's own, and evens out what right ones return."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from gumdrop.kit import Board, Cell, cells

Function = Callable[..., Any]
Functions = dict[str, Function]


class LeftError(Exception):
    """The player has left in the middle of a move."""


@contextmanager
def standing_in(names: dict[str, Any], stand_ins: Functions) -> Iterator[None]:
    originals = {name: names[name] for name in stand_ins}
    names.update(stand_ins)
    try:
        with suppress(LeftError):
            yield
    finally:
        names.update(originals)


def differences(first: Board, second: Board) -> list[Cell]:
    return [(row, col) for row, col in cells(first) if first[row][col] != second[row][col]]


def counting(names: Mapping[str, Any]) -> Functions:
    """Wrap the functions that do not promise a count. The assignment lets them return anything."""

    def with_a_count(function: Function) -> Function:
        def counted(board: Board, *more: int) -> int:
            before = [list(line) for line in board]
            answer = function(board, *more)
            return answer if type(answer) is int else len(differences(before, board))

        return counted

    return {
        name: with_a_count(names[name])
        for name in ("spread", "replace", "gravity")
        if name in names and getattr(names[name], "__annotations__", {}).get("return") is not int
    }
