"""What is said of confinement: what is in force, what a program met, and why one has no result."""

from collections.abc import Collection, Iterable

from gumdrop.marking.confining.terms import MEMORY_LIMIT, Harm
from gumdrop.marking.model.obstacles import REFUSALS, Lack, Obstacle
from gumdrop.marking.running.self_check import Confinement
from gumdrop.marking.running.worker import Ending

_MOST_NOTES = 3

_OBSTACLES = {
    Lack.THREADS: "it starts threads, which do not run here",
    Lack.TIMERS: "it sets timers, which never go off here",
    Lack.SAVING_A_PICTURE: "it saves its window as a picture, which takes a display",
    Lack.PICTURE: "it loads the picture {}, which is not here",
    Lack.SOMETHING_AWAITED: "it waits for something other than the mouse or an answer",
    Lack.OWN_WINDOW: "it opens a window with tkinter or turtle, not with cs1graphics",
    Lack.OTHER_GRAPHICS: "it draws with {}, not with cs1graphics",
    Lack.PYTHON_2: "it is written for Python 2, and this is Python 3",
    Lack.OTHER_PYTHON: "it may need another version of Python than {}",
    Lack.FLOAT_FOR_RANDOM: "it gives random a float, which Python allowed before 3.12",
    Lack.OTHER_LIBRARY: "it may need another version of {}",
    Lack.OTHER_RELEASE: "it uses {}, which only some releases of cs1graphics have",
    Lack.OTHER_SYSTEM: "it uses {}, which this system may lack and the student's have",
    Lack.WINDOWS_MODULE: "it imports {}, which only Windows has",
    Lack.MODULE: "it imports {}, which was not handed in and is not installed",
    Lack.FILE: "it opens {}, which was not handed in",
    Lack.FILE_TOO_LARGE: "it needs {}, which is over the size limit and was left out",
    Lack.READING: "it tries to read {}, outside its own folder, which we refuse",
    Lack.WRITING: "it tries to change {}, outside its own folder, which we refuse",
    Lack.NETWORK: "it tries to use the network ({}), which we refuse",
    Lack.OTHER_PROGRAM: "it tries to start another program ({}), which we refuse",
    Lack.SYSTEM_CALL: "it tries to use the system ({}), which we refuse",
    Lack.COMMAND: "it tries to run a command ({}), which we pass over",
}
_HARMS = {
    Harm.READING: "reading other files",
    Harm.WRITING: "changing them",
    Harm.NETWORK: "the network",
    Harm.PROGRAMS: "other programs",
}
_CUT_SHORT = "Marking was cut short from outside, which is no fault of the student's. Run it again."
_ENDINGS = {
    Ending.STOPPED: _CUT_SHORT,
    Ending.FROM_OUTSIDE: _CUT_SHORT,
    Ending.OUT_OF_MEMORY: "It used up its memory, so we could not see what it does.",
}


def obstacle_in_words(obstacle: Obstacle) -> str:
    words = _OBSTACLES[obstacle.lack]
    return words.format(obstacle.subject) if obstacle.subject else words.replace(" ({})", "")


def notes_on(obstacles: Iterable[Obstacle]) -> list[str]:
    refusals = [obstacle_in_words(each) for each in obstacles if each.lack in REFUSALS]
    return [f"{each[0].upper()}{each[1:]}." for each in dict.fromkeys(refusals)][:_MOST_NOTES]


def ending_in_words(ending: Ending) -> str:
    return _ENDINGS.get(
        ending, "It froze Python or made it stop, so we could not see what it does."
    )


def our_failure(error: Exception) -> str:
    return f"The grader itself failed on this game, which is no fault of the student's: {error!r}"


def in_force(confinement: Confinement) -> str:
    """Return the one line that starts a run."""
    by_the_system, by_python = confinement.by_the_system, confinement.by_python_alone
    parts = []
    if refused := _listed(by_the_system):
        parts.append(f"the system refuses {refused}")
    if refused := _listed(by_python):
        parts.append(f"only Python refuses {refused}, which deliberate code can get round")
    if allowed := _listed(set(Harm) - by_the_system - by_python):
        parts.append(f"nothing refuses {allowed}")
    limit = f"{MEMORY_LIMIT >> 20} MB of memory"
    parts.append(limit if Harm.MEMORY in by_the_system else "memory is not limited")
    return f"Students' code is confined: {'; '.join(parts)}."


def _listed(harms: Collection[Harm]) -> str:
    *others, last = [words for harm, words in _HARMS.items() if harm in harms] or [""]
    return f"{', '.join(others)} and {last}" if others else last
