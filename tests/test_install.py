"""The wheel has all it needs. Building it fetches setuptools, so only CI does it."""

import os
import shutil
import subprocess

import pytest

from tests.helpers import ROOT, run


@pytest.mark.slow
@pytest.mark.skipif(os.environ.get("CI") != "true", reason="needs the network: set CI=true")
def test_the_installed_commands_run_from_any_folder(tmp_path):
    source, target = tmp_path / "source", tmp_path / "installed"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "build"))
    install = run("-m", "pip", "install", "--no-deps", "--target", target, source)
    assert install.returncode == 0, install.stderr

    def command(name, *words):
        environment = {**os.environ, "PYTHONPATH": str(target)}
        more = {"input": "\n\n\n", "cwd": tmp_path, "env": environment, "text": True}
        return subprocess.check_output([target / "bin" / name, *words], **more)

    assert command("gumdrop-gatherer", "--text").endswith("Final score: 0\n")
    assert command("gumdrop-games", "taffy", "--text").endswith("Final score: 0\n")
    assert "all seven are right" in command("gumdrop-check", source / "board.py")
    assert "80 of 80" in command("gumdrop-grade", source / "tests/marking/games/right/textbook.py")
