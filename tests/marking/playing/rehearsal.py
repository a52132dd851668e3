"""A worker that starts a game with no display, and reports how it did so and where the board is."""

import dataclasses
import os
import sys

from gumdrop.marking.playing import starting
from gumdrop.marking.playing.game import Game, Table
from gumdrop.marking.running import library
from gumdrop.marking.running.chance import Deal
from gumdrop.marking.running.link import Link
from gumdrop.marking.running.program import Program, Stage


def main():
    link = Link()
    sys.path.insert(0, link.job["wrapper"])
    table = Table(Stage(link, library.loader(""), 10))
    setup = starting.start(table)[0].setup

    replies, resume = [], Program.resume
    Program.resume = lambda program, reply: (replies.append(reply), resume(program, reply))
    game = Game(table, setup, Deal())
    link.tell(
        answers=[reply for reply in replies if isinstance(reply, str)],
        clicks=[r[1:3] for r in replies if isinstance(r, library.Mouse) and "click" in r.action],
        **dataclasses.asdict(game.layout),
    )
    os._exit(0)
