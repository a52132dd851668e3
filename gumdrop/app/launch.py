"""From the command line to a game in progress, and back to an exit status."""

import argparse
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import TYPE_CHECKING

from gumdrop.app.catalog import Entry, Start
from gumdrop.app.dealing import first_game
from gumdrop.app.flags import Options, add_window_flags, parse_options
from gumdrop.app.session import Play
from gumdrop.app.sitting import Sitting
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
) -> int:
    """Call play for one game after another until the player quits. Return the exit status.

    ask may fill in options that the command line left out. command is the name in --help.
    """

    def main() -> int:
        options, entry = parse_options(kind, argv, command), Entry(kind, play)
        if ask and not has_console() and None in (options.rows, options.cols, options.target):
            return _sit(None, (entry, options))  # nobody could answer, so the menu asks instead
        varied = entry.varied(options)
        store = Store(varied.game_kind)
        game = first_game(varied.game_kind, options, store, ask)
        return _sit(Start(varied, options, store, game), (entry, options))

    return run_command(main)


def launch_menu(argv: Sequence[str] | None = None) -> int:
    def main() -> int:
        parser = argparse.ArgumentParser("python -m gumdrop", description="Open the menu of games.")
        add_window_flags(parser)
        return _sit(None, None, parser.parse_args(argv, namespace=Options()))

    return run_command(main)


def _sit(
    start: Start | None, launched: tuple[Entry, Options] | None, options: Options | None = None
) -> int:
    options = launched[1] if launched else options or Options()
    with stopping_tidily(), closing(_open_screen(options, for_menu=start is None)) as screen:
        Sitting(screen).run(start, launched)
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
