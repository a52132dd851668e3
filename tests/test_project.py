"""Promises about the project as a whole."""

import ast
import doctest
import hashlib
import importlib
from importlib import metadata

import pytest

from tests.helpers import ROOT, missing, run

DIGEST = "a41b932d673bb3bae317125a6a1c9b875b18d1543bcd3234c1685076441e36ac"
SOURCES = [ROOT / "board.py", ROOT / "gumdrop_gatherer.py", *sorted(ROOT.glob("gumdrop/**/*.py"))]


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts)


def imports_of(path):
    names = set()
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            names |= {f"{node.module}.{alias.name}" for alias in node.names}
    return names


def importers_of(*prefixes):
    return {
        module_name(path)
        for path in SOURCES
        if any(name.startswith(prefixes) for name in imports_of(path))
    }


def test_the_installed_cs1graphics_is_the_known_file():
    try:
        package = metadata.distribution("cs1-robots")
    except metadata.PackageNotFoundError:
        missing("cs1graphics is not installed: pip install -r requirements.txt")
    source = package.locate_file("cs1graphics/__init__.py").read_bytes()
    assert hashlib.sha256(source).hexdigest() == DIGEST


def test_one_module_knows_the_graphics_libraries():
    assert importers_of("cs1graphics", "tkinter") == {"gumdrop.ui.surface"}


def test_imports_point_one_way():
    screenless = ("board", "gumdrop.rules", "gumdrop.check")
    assert not [
        name for name in importers_of("gumdrop.ui", "gumdrop.kit") if name.startswith(screenless)
    ]
    assert not importers_of("gumdrop_gatherer")
    assert imports_of(ROOT / "board.py") == {"random"}


def test_importing_starts_nothing():
    names = ", ".join(map(module_name, SOURCES))
    done = run("-c", f"import sys, {names}; print('tkinter' in sys.modules)")
    assert (done.stdout, done.stderr) == ("False\n", "")


@pytest.mark.parametrize(
    "name", [module_name(path) for path in SOURCES if ">>>" in path.read_text(encoding="utf-8")]
)
def test_the_examples_in_docstrings(name):
    results = doctest.testmod(importlib.import_module(name))
    assert results.attempted > 0
    assert results.failed == 0
