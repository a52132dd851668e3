"""Everything a grid game needs from this package. docs/your-own-game.md is the guide."""

from gumdrop.errors import UserError
from gumdrop.rules.game import Game, Settings
from gumdrop.rules.grid import Cell, cells, neighbors
from gumdrop.ui.kind import GameKind, Preview, Status
from gumdrop.ui.launch import launch
from gumdrop.ui.looks import Look, Part
from gumdrop.ui.options import Options
from gumdrop.ui.prompts import ask_number
from gumdrop.ui.session import Session
from gumdrop.ui.shapes import box, regular, star
from gumdrop.ui.view import View

__all__ = [
    "Cell",
    "Game",
    "GameKind",
    "Look",
    "Options",
    "Part",
    "Preview",
    "Session",
    "Settings",
    "Status",
    "UserError",
    "View",
    "ask_number",
    "box",
    "cells",
    "launch",
    "neighbors",
    "regular",
    "star",
]
