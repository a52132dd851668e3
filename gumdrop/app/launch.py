"""From the command line to a game in progress, and back to an exit status."""

import io
import os
import random
import sys
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from typing import TYPE_CHECKING

from gumdrop.app.flags import Options, choose_settings, parse_options, with_flags
from gumdrop.app.session import Play, Session
from gumdrop.core.commands import Command
from gumdrop.core.game import Game
from gumdrop.core.game_kind import GameKind
from gumdrop.errors import UserError
from gumdrop.saves.store import Store
from gumdrop.terminal import Terminal
from gumdrop.window.tk_layer.library import NoWindowError, start_library

if TYPE_CHECKING:
    from gumdrop.window.window import Window

SEED_LIMIT = 1_000_000
BAD_INPUT = 2
INTERRUPTED = 130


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
    try:
        _prepare_streams()
        options = parse_options(kind, argv, command)
        store = Store(kind)
        seed = random.randrange(SEED_LIMIT) if options.seed is None else options.seed
        game = _resumed_game(store, options) or Game(choose_settings(kind, options, ask), seed)
        with closing(_open_screen(options)) as screen:
            while True:
                session = Session(kind, game, options, screen.open_game(kind, game), store)
                if session.run(play) is Command.QUIT:
                    break
                game = _next_game(kind, game, session.finished)
    except UserError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Keep Python's last flush from failing too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _prepare_streams() -> None:
    # IDLE and Thonny put in streams of their own, which need none of this.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")
    if isinstance(sys.stdin, io.TextIOWrapper):
        with suppress(io.UnsupportedOperation):  # an earlier game has already read from it
            sys.stdin.reconfigure(errors="replace")


def _open_screen(options: Options) -> "Window | Terminal":
    if not options.text:
        try:
            start_library()
        except NoWindowError as error:
            print(f"{error}\nPlaying in text mode instead.")
        else:
            from gumdrop.window.window import Window  # it imports cs1graphics, now known to work

            return Window(options.cell_size, animated=not options.no_animation)
    return Terminal()


def _resumed_game(store: Store, options: Options) -> Game | None:
    if not options.resume:
        return None
    game = store.load()
    if game is None:
        print("There is no saved game to resume, so this is a new one.")
        return None
    print("Resuming your saved game.")
    same_seed = options.seed in (None, game.seed)
    if with_flags(game.settings, options) != game.settings or not same_seed or options.board:
        print("It keeps its own board, target and rules, whatever the other flags say.")
    return game


def _next_game(game_kind: GameKind, game: Game, finished: bool) -> Game:
    settings = game.settings
    if finished and game_kind.next_round:
        settings = game_kind.next_round(settings)
    # Each seed follows from the one before, so --seed repeats a whole sitting.
    return Game(settings, random.Random(f"{game.seed}:next").randrange(SEED_LIMIT))
