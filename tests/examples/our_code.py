"""Makes the digests of our own code. To write them again:  python -m tests.examples.our_code"""

import json

from gumdrop.classroom.marks.code_facts import CodeFacts
from gumdrop.classroom.marks.entries import digest
from gumdrop.classroom.marks.our_code import DIGESTS
from tests.helpers import ROOT

ANSWERS = ["examples/one_file_game.py", "board.py"]
STARTING_POINTS = ["examples/starter.py", "examples/outline.py", "examples/tic_tac_toe.py"]


def facts_of(file):
    return CodeFacts([(ROOT / file).read_text(encoding="utf-8")])


def digests():
    handed_out = set().union(*(facts_of(file).function_skeletons for file in STARTING_POINTS))
    return {
        "answers": {
            file: {
                "whole": digest(facts_of(file).skeleton),
                "functions": sorted(map(digest, facts_of(file).function_skeletons - handed_out)),
            }
            for file in ANSWERS
        },
        "starting points": {file: digest(facts_of(file).skeleton) for file in STARTING_POINTS},
    }


if __name__ == "__main__":
    DIGESTS.write_text(json.dumps(digests(), indent=2) + "\n", encoding="utf-8")
