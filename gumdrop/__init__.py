"""The machinery behind Gumdrop Gatherer, its four companion games, the checker and the grader.

Programs may rely on `gumdrop.kit`, `gumdrop.bundled`, and the commands and their flags.
Every other module in this package is internal, and may change in any release.
"""

import sys

__version__ = "1.1.0"

if sys.version_info < (3, 10):  # noqa: UP036 - an older Python gets this far, and no further
    _this = sys.version.split()[0]
    sys.stderr.write("Gumdrop Gatherer needs Python 3.10 or newer, and this is " + _this + ".\n")
    sys.exit(1)  # IDLE would hide a message given here

from gumdrop import start_up

start_up.guard()
