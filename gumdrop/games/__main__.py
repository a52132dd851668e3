"""The gumdrop-games command: start a game by name, or list the games."""

import sys

from gumdrop import __version__
from gumdrop.app.launch import launch, launch_menu
from gumdrop.bundled import GAMES
from gumdrop.console import has_console, run_command
from gumdrop.errors import UserError


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    name, *flags = words or ["--help" if has_console() else "menu"]
    if name == "menu":
        return launch_menu(GAMES, flags)
    return run_command(lambda: _play(name, flags))


def _play(name: str, flags: list[str]) -> int:
    for listing in GAMES:
        if listing.name == name:
            return launch(*listing.load(), flags, command=f"gumdrop-games {name}", games=GAMES)
    return _explain(name)


def _explain(word: str) -> int:
    names = {game.name: game.summary for game in GAMES} | {"menu": "Choose in the window."}
    listing = "\n".join(f"  {name:10} {summary}" for name, summary in names.items())
    usage = f"usage: gumdrop-games NAME [flags]\n\n{listing}\n\nNAME --help lists a game's flags."
    if word not in ("-h", "--help", "--version"):
        raise UserError(f"There is no game called {word!r}.\n{usage}")
    print(f"gumdrop-games {__version__}" if word == "--version" else usage)
    return 0


if __name__ == "__main__":
    sys.exit(main())
