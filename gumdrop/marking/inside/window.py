"""The process in which a game runs in a real window, for a person to play."""

import builtins
import runpy
import sys

from gumdrop.marking.confining.entering import enter
from gumdrop.marking.inside.desk import ignore_calls_to_windows, lend_only_the_libraries
from gumdrop.marking.inside.link import take_job


def main() -> None:
    """Run it as Python would, with some answers typed for it before the terminal's own."""
    job = take_job()
    game, answers = job.details
    ask = input

    def answer(prompt: object = "") -> str:
        if not answers:
            return ask(prompt)
        print(prompt, answers[0], sep="", flush=True)
        return str(answers.pop(0))

    # A refusal raises an error that says what it was, and the person sees that in the terminal.
    enter(job.terms, on_refusal=lambda obstacle: None)
    lend_only_the_libraries(job.terms)
    ignore_calls_to_windows()
    vars(builtins)["input"] = answer
    sys.argv = [game]
    runpy.run_path(game, run_name="__main__")
