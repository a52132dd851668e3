"""However a command is ended, it leaves no worker and no scratch folder."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.helpers import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


@pytest.mark.parametrize("command", ["check", "grade"])
@pytest.mark.parametrize(("number", "status"), [(1, 129), (15, 143), (9, -9)])
def test_a_signal_leaves_nothing(tmp_path, command, number, status):
    scratch, mark = tmp_path / "scratch", tmp_path / "pid"
    scratch.mkdir()
    (tmp_path / "game.py").write_text(
        "import os\nfrom cs1graphics import *\n"
        f"os.symlink(str(os.getpid()), {str(mark)!r})\nfor n in iter(int, 1): pass\n"
    )
    environment = {**os.environ, "TMPDIR": str(scratch), "PYTHONPATH": str(ROOT)}
    words = ["env", "--default-signal", sys.executable, "-m", f"gumdrop.{command}", "game.py"]
    with subprocess.Popen([*words, "--timeout", "25"], cwd=tmp_path, env=environment) as process:
        try:
            until(mark.is_symlink)
        finally:
            process.send_signal(number)
    assert process.returncode == status
    if status < 0:  # killed outright, so the worker must notice by itself
        until(lambda: not is_running(os.readlink(mark)) and not any(scratch.iterdir()))
    assert not is_running(os.readlink(mark))
    assert not any(scratch.iterdir())
