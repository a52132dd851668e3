"""The process in which the checker calls a submission's functions. It reports, and never judges."""

import ast
import builtins
import inspect
import io
import json
import random
import sys
import time
from pathlib import Path
from typing import Any

from gumdrop.marking.inside.functions.calls import adapt, try_case
from gumdrop.marking.inside.functions.facts import facts_about
from gumdrop.marking.inside.functions.ignored import Ignored
from gumdrop.marking.inside.functions.loader import Definition, Definitions
from gumdrop.marking.inside.functions.reporter import Reporter
from gumdrop.marking.inside.link import Link
from gumdrop.marking.model.calls import Found, Loaded
from gumdrop.marking.model.results import FUNCTIONS
from gumdrop.marking.model.syntax import is_unwritten, nodes_in

MOST_PRINTED = 3000  # characters, for each function


class Echo(io.TextIOBase):
    """Passes on the start of what a function prints, at once, since it may go on to hang."""

    def __init__(self, reporter: Reporter, room: int = 0) -> None:
        self._reporter, self._room = reporter, room

    def write(self, text: str) -> int:
        if text and self._room > 0:
            self._reporter.tell(printed=text[: self._room])
            if len(text) >= self._room:
                self._reporter.tell(printed="\n... and more\n")
            self._room -= len(text)
        return len(text)


class Caller:
    def __init__(self, reporter: Reporter, main: Path, task: dict[str, Any]) -> None:
        self._reporter, self._main, self._task = reporter, main, task
        self._program = Definitions(main.parent, task["skip"], reporter.start_on)

    def run(self) -> None:
        reporter, program = self._reporter, self._program
        sys.stdout = sys.stderr = Echo(reporter)
        sys.argv = [str(self._main)]
        vars(builtins)["input"] = lambda prompt="": ""
        vars(time)["sleep"] = lambda seconds: None
        try:
            program.load(self._main)
        except MemoryError as error:
            reporter.tell(crash=reporter.describe(error))
            return
        except (SyntaxError, ValueError, RecursionError) as error:
            reporter.tell(broken=reporter.describe(error))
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
        reporter.start_on(loaded=Loaded(tuple(sorted(defined)), tuple(nested), program.troubles))
        for function in self._task["functions"]:
            self._try_function(**function)

    def _try_function(self, name: str, aliases: list[str], cases: list[Any]) -> None:
        reporter, program = self._reporter, self._program
        found = program.find(name, aliases)
        if found is None or is_unwritten(program.definitions.get(found[0])):
            reporter.start_on(found=Found(unwritten=found is not None))
            return
        theirs, function = found
        call = adapt(function, FUNCTIONS[name])
        if call is None:
            reporter.start_on(found=Found(theirs, str(inspect.signature(function))[:200]))
            return
        program.set_size(rows=1, cols=1)
        facts = facts_about(theirs, program)
        reporter.start_on(found=Found(theirs, facts=facts))
        Ignored.consulted = 0
        sys.stdout = Echo(reporter, MOST_PRINTED if self._task["echo"] else 0)
        crash = None
        for number, arguments in enumerate(cases):
            random.seed(self._task["seed"] + number)
            try:
                calls = try_case(program, name, call, arguments, not facts.result_dropped)
            except BaseException as error:
                crash = reporter.describe(error)
                reporter.tell(crash=crash)
                break
            reporter.tell(calls=calls)
        reporter.tell(consulted=Ignored.consulted > 0)
        if crash and crash.exception == "MemoryError":
            reporter.finish()  # it may still hold the memory, so the rest get a new process


def main() -> None:
    link = Link()
    reporter = Reporter(link)
    link.confine(reporter.note_refusal)
    reporter.watch_the_clock()
    main_file, task = link.job.details
    Caller(reporter, Path(main_file), json.loads(task)).run()  # no two cases share a board
    reporter.finish()
