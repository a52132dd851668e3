"""Internal. Makes the project's .venv when it is needed, and runs Python in it."""

import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(requirements: str) -> None:
    stamp = VENV / f"installed-{requirements}"
    wanted = b"".join(path.read_bytes() for path in sorted(ROOT.glob("requirements*.txt")))
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Installing {requirements} into .venv. This happens once.", flush=True)
    has_pip = any(PYTHON.parent.glob("pip*")) and PYTHON.exists()
    if not has_pip and subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit("Could not make .venv. On Debian or Ubuntu: sudo apt install python3-venv")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-r", str(ROOT / requirements)], stdin=subprocess.DEVNULL):
        sys.exit("The install failed. Check the internet connection, then try again.")
    stamp.write_bytes(wanted)


def run(requirements: str, arguments: list[str]) -> None:
    if sys.version_info < (3, 10):  # noqa: UP036 - an older Python can get this far
        sys.exit("Gumdrop Gatherer needs Python 3.10 or newer.")
    try:
        install(requirements)
    except KeyboardInterrupt:
        sys.exit(130)
    paths = [str(ROOT), os.environ.get("PYTHONPATH", "")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    command = [str(PYTHON), *arguments]
    if os.name == "posix":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # the child hears Ctrl-C too, and answers it
    sys.exit(subprocess.call(command))
