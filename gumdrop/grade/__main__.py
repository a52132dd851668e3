"""Starts the grader."""

import sys

from gumdrop.marking.start import leave_the_current_folder


def main(argv: list[str] | None = None) -> int:
    leave_the_current_folder()
    from gumdrop.grade.command import run

    return run(argv)


if __name__ == "__main__":
    sys.exit(main())
