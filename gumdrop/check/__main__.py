"""Starts the checker."""

import sys

from gumdrop.marking.start import leave_the_current_folder


def main(argv: list[str] | None = None) -> int:
    leave_the_current_folder()
    from gumdrop.marking.running import self_check

    self_check.begin()
    from gumdrop.check.command import run

    return run(argv)


if __name__ == "__main__":
    sys.exit(main())
