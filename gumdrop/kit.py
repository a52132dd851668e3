"""Everything a grid game needs from this package. docs/your-own-game.md is the guide."""

from gumdrop.app.flags import Options
from gumdrop.app.launch import launch
from gumdrop.app.playable import Listing
from gumdrop.app.session import Play, Session
from gumdrop.core.days import day_in_words, day_of
from gumdrop.core.game import Game, repeatable, unpack
from gumdrop.core.game_kind import GameKind, Level, Preview, Status
from gumdrop.core.grid import (
    EMPTY,
    MARKED,
    Board,
    Cell,
    cells,
    empty_board,
    fill_gaps,
    is_on_board,
    neighbors,
    put,
    region,
    settle,
)
from gumdrop.core.looks import MARKS, NOTHING, Look, Part
from gumdrop.core.prompts import ask_number
from gumdrop.core.settings import COLS, ROWS, TARGET, Setting, Settings
from gumdrop.core.shapes import Point, box, oval, placed, plus, regular, star, turned
from gumdrop.core.theme import PANEL, PIECES, RGB, TEXT_OFF, TRAY, WHITE, darker, lighter, mix
from gumdrop.core.view import Introduction, View, vanish
from gumdrop.core.words import counted
from gumdrop.errors import UserError

__all__ = [
    "COLS",
    "EMPTY",
    "MARKED",
    "MARKS",
    "NOTHING",
    "PANEL",
    "PIECES",
    "RGB",
    "ROWS",
    "TARGET",
    "TEXT_OFF",
    "TRAY",
    "WHITE",
    "Board",
    "Cell",
    "Game",
    "GameKind",
    "Introduction",
    "Level",
    "Listing",
    "Look",
    "Options",
    "Part",
    "Play",
    "Point",
    "Preview",
    "Session",
    "Setting",
    "Settings",
    "Status",
    "UserError",
    "View",
    "ask_number",
    "box",
    "cells",
    "counted",
    "darker",
    "day_in_words",
    "day_of",
    "empty_board",
    "fill_gaps",
    "is_on_board",
    "launch",
    "lighter",
    "mix",
    "neighbors",
    "oval",
    "placed",
    "plus",
    "put",
    "region",
    "regular",
    "repeatable",
    "settle",
    "star",
    "turned",
    "unpack",
    "vanish",
]
