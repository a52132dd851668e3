"""What a player can ask for besides a move."""

from enum import Enum


class Command(str, Enum):
    """Each is equal to the key that gives it."""

    UNDO = "u"
    REDO = "r"
    HINT = "h"
    RESTART = "a"  # for "again", since R is taken
    NEW = "n"
    HELP = "?"
    MENU = "m"
    QUIT = "q"
    COPY_RESULT = "c"  # these two follow a try at a daily board
    WATCH_PAR = "w"

    def __str__(self) -> str:
        return self.value

    @property
    def label(self) -> str:
        return self.name.capitalize().replace("_", " ")
