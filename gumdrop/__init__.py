"""The machinery behind Gumdrop Gatherer, its four companion games, the checker and the grader.

Programs may rely on `gumdrop.kit` and on the commands and their flags. Every other
module in this package is internal, and may change in any release.
"""

import sys

__version__ = "1.1.0"

if sys.version_info < (3, 10):  # noqa: UP036 - an older Python gets this far, and no further
    sys.exit(
        "Gumdrop Gatherer needs Python 3.10 or newer, and this is " + sys.version.split()[0] + "."
    )

from gumdrop import start_up

start_up.guard()
