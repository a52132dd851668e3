"""The process in which one submission runs. It calls functions and reports; it never judges.

Each piece of news is one of:

    {"loading": "game.py:12"}                 about to run that top-level statement
    {"broken": crash}                         the file cannot be loaded
    {"defined": [...], "nested": [...], ...}  it is loaded
    {"function": name, ...}                   starting on a function, or why it cannot
    {"printed": text}                         the function printed this
    {"calls": [call, ...]}                    one case done
    {"consulted": true}                       it has used a value that only a running game has
    {"crash": crash}                          this case or statement raised or hung
"""

import ast
import builtins
import dataclasses
import inspect
import os
import random
import sys
import time
from typing import Any

from gumdrop.marking.functions.calls import adapt, try_case
from gumdrop.marking.functions.facts import facts_about
from gumdrop.marking.functions.ignored import Ignored
from gumdrop.marking.functions.loader import Definition, Program
from gumdrop.marking.functions.syntax import is_unwritten, nodes_in
from gumdrop.marking.results import FUNCTIONS
from gumdrop.marking.running.link import Discard, Link

MOST_PRINTED = 3000  # characters, for each function


class Echo(Discard):
    """Passes on the start of what a function prints, at once, since it may go on to hang."""

    def __init__(self, link: Link) -> None:
        self._link, self._room = link, MOST_PRINTED

    def write(self, text: str) -> int:
        if text and self._room > 0:
            self._link.tell(printed=text[: self._room])
            if len(text) >= self._room:
                self._link.tell(printed="\n... and more\n")
            self._room -= len(text)
        return len(text)


class Worker:
    def __init__(self) -> None:
        self._link = Link()
        self._program = Program(self._link.main.parent, self._link.job["skip"], self._start_on)

    def run(self) -> None:
        link, program = self._link, self._program
        link.limit()
        sys.stdout = sys.stderr = Discard()
        sys.argv = [str(link.main)]
        vars(builtins)["input"] = lambda prompt="": ""
        vars(time)["sleep"] = lambda seconds: None
        try:
            program.load(link.main)
        except MemoryError as error:
            link.tell(crash=link.describe(error))
            return
        except (SyntaxError, ValueError, RecursionError) as error:
            link.tell(broken=link.describe(error))
            return
        nested = [
            node.name
            for outer in program.definitions.values()
            for node in nodes_in(outer)[1:]
            if isinstance(node, Definition)
        ]
        defined = [
            name for name, node in program.definitions.items() if type(node) is ast.FunctionDef
        ]
        self._start_on(defined=sorted(defined), nested=nested, troubles=program.troubles)
        for function in link.job["functions"]:
            self._try_function(**function)

    def _try_function(self, name: str, aliases: list[str], cases: list[Any]) -> None:
        link, program = self._link, self._program
        found = program.find(name, aliases)
        if found is None or is_unwritten(program.definitions.get(found[0])):
            self._start_on(function=name, unwritten=found is not None)
            return
        theirs, function = found
        call = adapt(function, FUNCTIONS[name])
        if call is None:
            self._start_on(function=name, name=theirs, signature=str(inspect.signature(function)))
            return
        program.set_size(rows=1, cols=1)
        facts = facts_about(theirs, program)
        self._start_on(function=name, name=theirs, facts=dataclasses.asdict(facts))
        Ignored.consulted = 0
        sys.stdout = Echo(link) if link.job["echo"] else Discard()
        crash = None
        for number, arguments in enumerate(cases):
            random.seed(link.job["seed"] + number)
            try:
                calls = try_case(program, name, call, arguments, not facts.result_dropped)
            except BaseException as error:
                crash = link.describe(error)
                link.tell(crash=crash)
                break
            link.tell(calls=calls)
        link.tell(consulted=Ignored.consulted > 0)
        if crash and crash["exception"] == "MemoryError":
            os._exit(1)  # it may still hold the memory, so the rest get a new process

    def _start_on(self, **news: Any) -> None:
        """Tell of a statement or a function, which then has the time limit to itself."""
        self._link.restart_clock()
        self._link.tell(**news)


def main() -> None:
    Worker().run()
    os._exit(0)  # without waiting for any thread or exit hook of the student's
