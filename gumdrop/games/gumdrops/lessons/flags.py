"""The two flags. Each tells the app to turn the game into a lesson."""

from argparse import Action, ArgumentParser, Namespace
from pathlib import Path

from gumdrop.kit import GameKind, Options, Play


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--mine", action=_AskForLesson, type=Path, metavar="FILE", help="play on your own functions"
    )
    parser.add_argument(
        "--step",
        action=_AskForLesson,
        nargs=0,
        default=False,
        help="show each call, one key at a time",
    )


class _AskForLesson(Action):
    def __call__(
        self, parser: ArgumentParser, options: Namespace, value: object, flag: str | None = None
    ) -> None:
        setattr(options, self.dest, value or True)
        options.lesson = _lesson


def _lesson(game_kind: GameKind, play: Play, options: Options) -> tuple[GameKind, Play]:
    from gumdrop.games.gumdrops.lessons.lesson import as_lesson

    return as_lesson(game_kind, play, options)
