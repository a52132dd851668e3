"""From the command line to a game in progress, and back to an exit status."""

import argparse
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import TYPE_CHECKING

from gumdrop.app.dealing import first_game
from gumdrop.app.flags import Options, add_window_flags, parse_options
from gumdrop.app.main_loop import MainLoop
from gumdrop.app.playable import Listing, Playable, ReadyGame, as_flags_ask
from gumdrop.app.session import Play
from gumdrop.console import has_console, run_command
from gumdrop.core.game_kind import GameKind
from gumdrop.core.stopping import stopping_tidily
from gumdrop.errors import UserError
from gumdrop.saves.store import Store
from gumdrop.terminal import Terminal
from gumdrop.window.tk_layer.library import NoWindowError, starting_the_library, tell_in_a_box

if TYPE_CHECKING:
    from gumdrop.window.window import Window


def launch(
    kind: GameKind,
    play: Play,
    argv: Sequence[str] | None = None,
    *,
    ask: Callable[[Options], None] | None = None,
    command: str | None = None,
    games: Sequence[Listing] = (),
) -> int:
    """Call play for one game after another until the player quits. Return the exit status.

    ask may fill in options that the command line left out. command is the name in --help.
    games are listed in the menu beside this one.
    """

    def main() -> int:
        options, launched = parse_options(kind, argv, command), Playable(kind, play)
        if ask and not has_console() and None in (options.rows, options.cols, options.target):
            return _run(None, games, launched, options)  # nobody could answer, so the menu asks
        playable = as_flags_ask(launched, options)
        store = Store(playable.game_kind)
        game = first_game(playable.game_kind, options, store, ask)
        return _run(ReadyGame(playable, options, store, game), games, launched, options)

    return run_command(main)


def launch_menu(games: Sequence[Listing], argv: Sequence[str] | None = None) -> int:
    def main() -> int:
        parser = argparse.ArgumentParser("python -m gumdrop", description="Open the menu of games.")
        add_window_flags(parser)
        return _run(None, games, None, parser.parse_args(argv, namespace=Options()))

    return run_command(main)


def _run(
    first: ReadyGame | None, games: Sequence[Listing], launched: Playable | None, options: Options
) -> int:
    with stopping_tidily(), closing(_open_screen(options, for_menu=first is None)) as screen:
        MainLoop(screen).run(first, games, launched, options)
    return 0


def _open_screen(options: Options, for_menu: bool) -> "Window | Terminal":
    if options.text and not for_menu:
        return Terminal()
    try:
        with starting_the_library():
            from gumdrop.window.window import Window  # it imports cs1graphics

            return Window(animated=not options.no_animation, sound=options.sound)
    except NoWindowError as error:
        if not has_console():
            tell_in_a_box(str(error))
        if for_menu:
            raise UserError(
                f"{error}\nThe menu needs a window, but each game has --text."
            ) from None
        print(f"{error}\nPlaying in text mode instead.")
        return Terminal()
