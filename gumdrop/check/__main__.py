"""Starts the checker."""

import os
import sys


def main(argv: list[str] | None = None) -> int:
    # "python -m" puts the current folder first on the path, and it may be full of students'
    # files. Their board.py or random.py must not replace ours, so take it off before importing.
    ours = os.path.dirname(os.path.dirname(os.path.dirname(os.path.realpath(__file__))))
    here = os.path.realpath(os.getcwd())
    if here != ours:
        sys.path[:] = [folder for folder in sys.path if os.path.realpath(folder) != here]

    from gumdrop.check.command import run

    return run(argv)


if __name__ == "__main__":
    sys.exit(main())
