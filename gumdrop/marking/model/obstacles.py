"""What can keep a program from running here as it does on the student's own desk."""

from enum import Enum, auto
from typing import NamedTuple


class Lack(Enum):
    # It goes on, but perhaps not as it would in a real window.
    THREADS = auto()
    TIMERS = auto()
    SAVING_A_PICTURE = auto()
    PICTURE = auto()
    SOMETHING_AWAITED = auto()

    # It crashes here.
    OWN_WINDOW = auto()
    OTHER_GRAPHICS = auto()
    PYTHON_2 = auto()
    OTHER_PYTHON = auto()
    FLOAT_FOR_RANDOM = auto()
    OTHER_LIBRARY = auto()
    OTHER_RELEASE = auto()
    OTHER_SYSTEM = auto()
    WINDOWS_MODULE = auto()
    MODULE = auto()
    FILE = auto()
    FILE_TOO_LARGE = auto()

    # We refuse it.
    READING = auto()
    WRITING = auto()
    NETWORK = auto()
    OTHER_PROGRAM = auto()
    SYSTEM_CALL = auto()
    COMMAND = auto()  # os.system, which only does nothing


REFUSALS = frozenset(
    {Lack.READING, Lack.WRITING, Lack.NETWORK, Lack.OTHER_PROGRAM, Lack.SYSTEM_CALL, Lack.COMMAND}
)


class Obstacle(NamedTuple):
    lack: Lack
    subject: str = ""  # the file, module or command, as the program named it

    @property
    def may_mislead(self) -> bool:
        """Whether a failure could follow from it. A command such as a beep leaves no trace."""
        return self.lack is not Lack.COMMAND
