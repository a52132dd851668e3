"""Makes the project's .venv when it is needed, and runs Python with its packages. Internal."""

import contextlib
import os
import runpy
import signal
import subprocess
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gumdrop.student.course import Course

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# Tells one Python from another, and shows that the .venv's own still starts.
WHO_ARE_YOU = "import os, sys; print(ascii((os.path.realpath(sys.base_prefix), sys.hexversion)))"


def quietly(*command: object) -> "tuple[bool, str]":
    """Return whether a command worked, and what it printed. IDLE and Thonny would show none."""
    no_console = (
        getattr(subprocess, "CREATE_NO_WINDOW", 0)
        if sys.stdout is not sys.__stdout__ or not sys.stdout
        else 0
    )
    try:
        done = subprocess.run(
            [str(word) for word in command],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            creationflags=no_console,
        )
    except OSError as error:
        return False, str(error)
    return done.returncode == 0, done.stdout.decode(errors="replace").strip()


def packages() -> Path:
    inside = f"lib/python{sys.version_info[0]}.{sys.version_info[1]}" if os.name != "nt" else "Lib"
    return VENV / inside / "site-packages"


def is_ours() -> bool:
    """Return whether .venv works, and was made by the Python that is running."""
    us = ascii((os.path.realpath(sys.base_prefix), sys.hexversion))
    return packages().is_dir() and quietly(PYTHON, "-I", "-c", WHO_ARE_YOU) == (True, us)


def stop(advice: str, details: str = "") -> None:
    print(f"{details}\n{advice}".strip(), file=sys.stderr)  # IDLE hides what sys.exit is given
    sys.exit(1)


def make_venv() -> None:
    if Path(sys.prefix).resolve() == VENV.resolve():  # it cannot be rebuilt from inside
        quietly(PYTHON, "-I", "-m", "ensurepip")
        return
    if VENV.is_symlink():
        VENV.unlink()  # what it points to is not ours to empty
    # -I, or a student's string.py in the current folder would break it.
    worked, said = quietly(sys.executable, "-I", "-m", "venv", "--clear", VENV)
    if not worked:
        advice = f"Could not make {VENV}."
        if "ensurepip" in said:
            advice += " On Debian or Ubuntu: sudo apt install python3-venv"
        stop(advice, said)


def need_a_new_python() -> None:
    if sys.version_info < (3, 10):  # noqa: UP036 - an older Python can get this far
        stop(f"Gumdrop Gatherer needs Python 3.10 or newer, and this is {sys.version.split()[0]}.")


def install(requirements: str) -> None:
    need_a_new_python()
    stamp = VENV / f"installed-{requirements}"
    wanted = b"".join(path.read_bytes() for path in sorted(ROOT.glob("requirements*.txt")))
    usable = is_ours()
    if usable and stamp.exists() and stamp.read_bytes() == wanted:
        return
    with contextlib.suppress(OSError):  # the program that follows will name a broken output
        print(f"Installing {requirements} into .venv. This happens once.", flush=True)
    pip = (PYTHON, "-I", "-m", "pip", "--quiet", "--disable-pip-version-check")
    if not (usable and quietly(*pip, "--version")[0]):  # Ctrl-C can leave half a pip
        make_venv()
    worked, said = quietly(*pip, "install", "-r", ROOT / requirements)
    if not worked:
        stop("The install failed. Check the internet connection, then try again.", said)
    stamp.write_bytes(wanted)


def prepare(requirements: str) -> None:
    try:
        install(requirements)
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        stop(f"Cannot write {error.filename or 'the output'}: {error.strerror}.")


def with_our_packages(folders: "list[str]", *more: Path) -> "list[str]":
    """Return a path with ours behind the standard library, and ahead of any other copies."""
    before = [folder for folder in folders if folder != str(packages())]
    first_site = next(
        (at for at, folder in enumerate(before) if folder.endswith("-packages")), len(before)
    )
    return [*before[:first_site], *map(str, (packages(), *more)), *before[first_site:]]


def course(needs_packages: bool) -> "Course":
    """Get this very process ready for a student's command, on a file in the current folder."""
    need_a_new_python()
    if needs_packages:
        prepare("requirements-run.txt")
    here = Path.cwd()
    if here == ROOT / "scripts":  # as it is after F5
        here = ROOT
    others = [each for each in sys.path if Path(each).resolve() not in (ROOT / "scripts", here)]
    sys.path[:] = with_our_packages(others, ROOT)
    from gumdrop.student.course import Course

    return Course(
        folder=here,
        not_theirs=("board.py", "gumdrop_gatherer.py", "simplegraphics.py", "cs1graphics.py"),
        beginnings=ROOT / "examples",
        library=packages(),
        new_command="python scripts/play.py new",
        play_command="python scripts/play.py",
        check_command="python scripts/check.py",
    )


def run_here(requirements: str, module: str) -> None:
    """Run a module in this very process, as IDLE and Thonny need: they talk to no other."""
    prepare(requirements)
    sys.path[:] = [str(ROOT), *with_our_packages(sys.path)]
    runpy.run_module(module, run_name="__main__", alter_sys=True)


def run(requirements: str, arguments: "list[str]") -> None:
    """Hand over to the .venv's Python, for a program that starts more Pythons itself."""
    prepare(requirements)
    paths = [str(ROOT), os.environ.get("PYTHONPATH", "")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    command = [str(PYTHON), *arguments]
    if sys.stdout is not sys.__stdout__:  # in IDLE or Thonny
        worked, said = quietly(*command)
        print(said)
        sys.exit(0 if worked else 1)
    if os.name == "posix":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # the child hears Ctrl-C too, and answers it
    sys.exit(subprocess.call(command))
