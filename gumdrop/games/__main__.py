"""The gumdrop-games command: start a game by name, or list the games."""

import sys
from importlib import import_module

from gumdrop import __version__
from gumdrop.kit import launch

GAMES = ("bricks", "taffy", "memory", "tictactoe")


def main(argv: list[str] | None = None) -> int:
    name, *flags = (sys.argv[1:] if argv is None else argv) or ["--help"]
    if name in GAMES:
        game = import_module(f"gumdrop.games.{name}.game")
        return launch(game.GAME_KIND, game.play, flags, command=f"gumdrop-games {name}")
    if name == "--version":
        print(f"gumdrop-games {__version__}")
        return 0
    listing = "\n".join(f"  {g:10} {import_module(f'gumdrop.games.{g}').__doc__}" for g in GAMES)
    usage = f"usage: gumdrop-games NAME [flags]\n\n{listing}\n\nNAME --help lists a game's flags."
    if name in ("-h", "--help"):
        print(usage)
        return 0
    print(f"There is no game called {name!r}.\n{usage}", file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main())
