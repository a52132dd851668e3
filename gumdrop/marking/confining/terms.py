"""The terms on which a student's code runs."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Any

MEMORY_LIMIT = 512 * 2**20  # Gradescope allows 768 MB for everything
FILE_LIMIT = 32 * 2**20

# Time is processor time, which a busy machine does not use up. The clock on the wall is only for
# code that waits and does no work, so it is given this many times as long.
WALL_CLOCK_FACTOR = 10

OUR_PACKAGE = Path(__file__).resolve().parents[2]
OUR_MODULES = ("board", "gumdrop", "gumdrop_gatherer")


class Layer(Enum):
    AUDIT_HOOK = auto()
    MEMORY_LIMIT = auto()
    NOT_ROOT = auto()
    LANDLOCK = auto()
    SECCOMP = auto()
    SANDBOX_EXEC = auto()
    JOB_OBJECT = auto()


Layers = frozenset[Layer]

# For a student's own code on their own machine, where only a runaway need be stopped.
UNGUARDED: Layers = frozenset({Layer.MEMORY_LIMIT})


class Harm(Enum):
    READING = auto()
    WRITING = auto()
    NETWORK = auto()
    PROGRAMS = auto()
    MEMORY = auto()


@dataclass(frozen=True)
class Terms:
    home: Path  # the one folder that it may write in
    layers: Layers
    has_display: bool = False
    lent_files: tuple[Path, ...] = ()  # that it may read, besides Python's and the system's

    @property
    def folder(self) -> Path:
        """Where the copy of the student's files is, and where it runs."""
        return self.home / "work"

    @property
    def library(self) -> Path:
        return self.home / "library"

    @property
    def is_guarded(self) -> bool:
        return Layer.AUDIT_HOOK in self.layers


@dataclass(frozen=True)
class Job:
    """What a worker is started with."""

    terms: Terms
    seconds: float  # that it may work between two reports
    details: Any = None


@dataclass(frozen=True)
class Decoys:
    """What came of trying each harm on a decoy."""

    refused_by_the_system: tuple[Harm, ...]
    refused: tuple[Harm, ...]  # by the system or by the audit hook
    trouble: str = ""  # with something that a program needs
