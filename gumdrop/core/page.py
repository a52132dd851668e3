"""A page of the menu, as plain data. The app fills it in, and the window draws it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gumdrop.core.looks import Look, Part


@dataclass(frozen=True)
class MenuItem:
    """A button or, with nothing to do, plain words."""

    label: str
    press: Callable[[], object] | None = None
    bold: bool = False
    width: float = 1  # as a share of its row, against the others in it
    stars: int | None = None
    type_in: Callable[[str], object] | None = None  # takes digits and "BackSpace"
    tip: str = ""  # shown while it has the focus or the pointer
    centred: bool = False  # for plain words, which are then faint unless they are bold


@dataclass(frozen=True)
class Page:
    title: str
    text: str
    actions: Sequence[MenuItem]  # along the bottom; the first has the focus to begin with
    rows: Sequence[Sequence[MenuItem]] = ()
    looks: Sequence[Look] = ()  # a few of the game's pieces
    notice: str = ""
    tabs: Sequence[MenuItem] = ()  # down the left; the bold one is this page
    always: Sequence[MenuItem] = ()  # under the tabs, on every page
    backdrop: Sequence[Part] = ()
