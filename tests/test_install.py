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

    needs = next(target.glob("*.dist-info/METADATA")).read_text().partition("\n\n")[0]
    assert ("Requires-Dist: cs1-robots" in needs, "pytest" in needs) == (True, False)

    def command(name, *words):
        environment = {**os.environ, "PYTHONPATH": str(target)}
        more = {"input": "\n\n\n", "cwd": tmp_path, "env": environment, "text": True}
        return subprocess.check_output([target / "bin" / name, *words], **more)

    assert command("gumdrop-gatherer", "--text").endswith("Final score: 0\n")
    assert command("gumdrop-games", "taffy", "--text").endswith("Final score: 0\n")
    assert "all seven are right" in command("gumdrop-check", source / "board.py")
    assert "80 of 80" in command("gumdrop-grade", source / "tests/marking/games/right/textbook.py")


@pytest.mark.slow
@pytest.mark.skipif(os.environ.get("CI") != "true", reason="needs the network: set CI=true")
def test_bare_pytest_passes_after_installing_requirements_txt(tmp_path, monkeypatch):
    for name in "PYTHONPATH", "PYTEST_ADDOPTS", "CI":
        monkeypatch.delenv(name, raising=False)
    assert run("-m", "venv", tmp_path / "fresh").returncode == 0
    python = tmp_path / "fresh/bin/python"
    install = run("-m", "pip", "install", "-r", "requirements.txt", python=python)
    assert install.returncode == 0, install.stderr
    done = run("-p", "no:cacheprovider", python=python.with_name("pytest"))
    assert done.returncode == 0, done.stdout
