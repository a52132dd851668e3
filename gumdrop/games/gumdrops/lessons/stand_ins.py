"""Puts other functions in place of a module's own."""

from collections.abc import Callable, Iterator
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
