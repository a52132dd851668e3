"""Starts a game with its clock stopped, for the benchmarks and the tests."""

import sys

AT_A_TIME = """
import datetime, sys
from gumdrop.core import days
from gumdrop.games.__main__ import main
days.now = lambda: datetime.datetime.fromisoformat(sys.argv[1])
sys.exit(main(sys.argv[2:]))
"""


def command_at(when: str) -> list[str]:
    """Return gumdrop-games with its clock stopped at a time, such as 2027-01-01T12:00+00:00."""
    return [sys.executable, "-c", AT_A_TIME, when]
