"""However a command is ended, it leaves no worker and no scratch folder."""

import glob
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.helpers import ROOT
from tests.marking.intake.downloads import write_files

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


@pytest.mark.parametrize(("command", "games"), [("check", 1), ("grade", 1), ("grade", 2)])
@pytest.mark.parametrize(("number", "status"), [(1, 129), (15, 143), (9, -9)])
def test_a_signal_leaves_nothing(tmp_path, command, games, number, status):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    code = (
        "import os\nfrom cs1graphics import *\n"
        "os.mkdir(f'pid {os.getpid()}')\nfor n in iter(int, 1): pass\n"
    )
    write_files(tmp_path / "class", {f"game{each}.py": code for each in range(games)})
    environment = {**os.environ, "TMPDIR": str(scratch), "PYTHONPATH": str(ROOT)}
    words = ["env", "--default-signal", sys.executable, "-m", f"gumdrop.{command}", "class"]
    with subprocess.Popen([*words, "--timeout", "25"], cwd=tmp_path, env=environment) as process:
        try:
            until(lambda: glob.glob(f"{scratch}/*/work/pid *"))
            pid = glob.glob(f"{scratch}/*/work/pid *")[0].split()[-1]
        finally:
            process.send_signal(number)
    assert process.returncode == status
    if status < 0 or games > 1:  # its parent was killed outright, so its keeper must tidy up
        until(lambda: not is_running(pid) and not any(scratch.iterdir()))
    assert not is_running(pid)
    assert not any(scratch.iterdir())
