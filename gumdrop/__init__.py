"""The machinery behind Gumdrop Gatherer, its four companion games and the checker.

Programs may rely on `gumdrop.kit` and on the commands and their flags. Every other
module in this package is internal, and may change in any release.
"""

__version__ = "1.0.0"
