"""Plays a student's game as a person would, and judges what it sees.

It is internal. launching.py is the half that runs in the grader's own process; the rest runs in a
worker, and examining.py is the place to start reading it.
"""

from gumdrop.grade.play.launching import SECONDS, open_in_window, play

__all__ = ["SECONDS", "open_in_window", "play"]
