"""The gumdrop-games command: start a game by name, or list the games."""

import importlib
import sys

from gumdrop import __version__

GAMES = {
    "bricks": "Falling Bricks: clear a wall in the biggest blocks you can",
    "taffy": "Taffy Tangle: swap neighbours to line up three",
    "memory": "Memory Puzzle: find the pairs to uncover a picture",
    "tictactoe": "Tic-Tac-Toe: for two people, or one and the computer",
}


def main(argv: list[str] | None = None) -> int:
    name, *flags = (sys.argv[1:] if argv is None else argv) or ["--help"]
    if name in GAMES:
        status: int = importlib.import_module(f"gumdrop.games.{name}").main(flags)
        return status
    if name == "--version":
        print(f"gumdrop-games {__version__}")
        return 0
    listing = "\n".join(f"  {game:10} {summary}" for game, summary in GAMES.items())
    usage = f"usage: gumdrop-games NAME [flags]\n\n{listing}\n\nNAME --help lists a game's flags."
    if name in ("-h", "--help"):
        print(usage)
        return 0
    print(f"There is no game called {name!r}.\n{usage}", file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main())
