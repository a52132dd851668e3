"""From the command line to a game in progress, and back to an exit status."""

import io
import os
import random
import sys
from collections.abc import Callable, Sequence
from contextlib import closing

from gumdrop.errors import UserError
from gumdrop.rules.game import Game
from gumdrop.ui.keeper import Keeper
from gumdrop.ui.kind import GameKind
from gumdrop.ui.options import Options, choose_settings, parse_options, with_flags
from gumdrop.ui.session import SEED_LIMIT, Session

BAD_INPUT = 2
INTERRUPTED = 130


def launch(
    kind: GameKind,
    play: Callable[[Game, Session], None],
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
        keeper = Keeper(kind)
        game = _resumed_game(keeper, options) or _new_game(kind, options, ask)
        with closing(Session(kind, options, keeper, game)) as session:
            session.run(play)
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
        try:
            sys.stdin.reconfigure(errors="replace")
        except io.UnsupportedOperation:
            return  # an earlier game in this interpreter has already read from it


def _resumed_game(keeper: Keeper, options: Options) -> Game | None:
    if not options.resume:
        return None
    game = keeper.load()
    if game is None:
        print("There is no saved game to resume, so this is a new one.")
        return None
    print("Resuming your saved game.")
    same_seed = options.seed in (None, game.seed)
    if with_flags(game.settings, options) != game.settings or not same_seed or options.board:
        print("It keeps its own board, target and rules, whatever the other flags say.")
    return game


def _new_game(kind: GameKind, options: Options, ask: Callable[[Options], None] | None) -> Game:
    settings = choose_settings(kind, options, ask)
    return Game(settings, random.randrange(SEED_LIMIT) if options.seed is None else options.seed)
