"""The first thing that a command does. It imports nothing that a student's file could hide."""

import os
import sys


def leave_the_current_folder() -> None:
    """Undo "python -m" putting it first on the path, where a student's random.py would win."""
    ours = os.path.dirname(os.path.dirname(os.path.dirname(os.path.realpath(__file__))))
    here = os.path.realpath(os.getcwd())
    if here != ours:
        sys.path[:] = [folder for folder in sys.path if os.path.realpath(folder) != here]
