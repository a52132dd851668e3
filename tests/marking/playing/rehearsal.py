"""A worker that starts a game with no display, and reports how it did so and where the board is."""

import dataclasses
import os

from gumdrop.marking.inside.chance import Deal
from gumdrop.marking.inside.headless import Mouse, loader
from gumdrop.marking.inside.link import Link
from gumdrop.marking.inside.program import Program
from gumdrop.marking.model.rules import ASSIGNMENT
from gumdrop.marking.model.source import Source
from gumdrop.marking.model.transcript import Purpose
from gumdrop.marking.playing.player import Player
from gumdrop.marking.playing.starting import find_openings
from gumdrop.marking.running.machine import Machine


def main():
    link = Link()
    source = Source.read(link.main)
    machine = Machine(source, link.job["wrapper"], loader(""), 10, link.keep_alive)
    player = Player(machine, source, ASSIGNMENT)
    setup = find_openings(lambda each: player.start(each, Deal(), Purpose.OPENING))[0].setup

    replies, resume = [], Program.resume
    Program.resume = lambda program, reply: (replies.append(reply), resume(program, reply))
    game = player.start(setup, Deal(), Purpose.OPENING)
    link.tell(
        answers=game.answers,
        clicks=[r[1:3] for r in replies if isinstance(r, Mouse) and "click" in r.action],
        **dataclasses.asdict(game.layout),
    )
    os._exit(0)
