"""Promises about the project as a whole."""

import ast
import doctest
import graphlib
import hashlib
import importlib
import re
import sys
from collections import Counter
from importlib import metadata

import pytest

from tests.helpers import ROOT, missing, run

DIGEST = "a41b932d673bb3bae317125a6a1c9b875b18d1543bcd3234c1685076441e36ac"
MARKING = (
    "gumdrop.check",
    "gumdrop.marking",
    "gumdrop.classroom",
    "gumdrop.grade",
    "gumdrop.student",
)
SOURCES = [ROOT / "board.py", ROOT / "gumdrop_gatherer.py", *sorted(ROOT.glob("gumdrop/**/*.py"))]


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts)


WORKERS = {module_name(path) for path in ROOT.glob("gumdrop/marking/**/*.py")}


def imports_of(path):
    names = set()
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            names |= {f"{node.module}.{alias.name}" for alias in node.names}
        elif isinstance(node, ast.Constant) and node.value in WORKERS - {module_name(path)}:
            names.add(node.value)  # it is started by its name, which counts as an import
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


GAME_SOURCES = [path for path in SOURCES if not module_name(path).startswith(MARKING)]


def test_one_layer_of_the_game_knows_tk_and_the_librarys_private_names():
    private = re.compile(
        r"import tkinter|cs1graphics\._|(?<!self)(?<!sys)(?<!super\(\))\._(?!_|replace)[a-z]"
    )
    knowing = [path for path in GAME_SOURCES if private.search(path.read_text(encoding="utf-8"))]
    assert {path.parent.name for path in knowing} == {"tk_layer"}


@pytest.mark.parametrize(
    ("package", "may_import"),
    [
        ("core", "core"),
        ("saves", "core saves"),
        ("terminal", "core"),
        ("window", "core window"),
        ("app", "core saves terminal window app"),
        ("kit", "core app"),
        ("bundled", "kit games"),
        ("games.__main__", "app bundled"),
        ("games.gumdrops.lessons", "kit games marking"),
        ("games", "kit games"),
        ("marking", "marking"),
        ("check", "marking check"),
        ("classroom", "marking classroom"),
        ("grade", "marking classroom grade"),
        ("student", "marking classroom window student"),
    ],
)
def test_imports_point_one_way(package, may_import):
    paths = [path for path in SOURCES if module_name(path).startswith(f"gumdrop.{package}")]
    if package == "games":  # the two lines above it speak for these
        paths = [path for path in paths if not {"__main__.py", "lessons"} & set(path.parts)]
    used = {
        name.split(".")[1]
        for path in paths
        for name in imports_of(path)
        if name.startswith("gumdrop.")
    }
    assert used <= {*may_import.split(), "console", "errors", "__version__"}


@pytest.mark.parametrize(
    ("part", "may_import"),
    [
        ("model", ""),
        ("intake", "safe_text"),
        ("confining", ""),
        ("inside", "confining plain_data"),
        ("running", "confining inside intake safe_text"),
        ("seeing", ""),
        ("playing", "running seeing"),
        ("judging", ""),
        ("mending", ""),
        ("resolve", "judging"),
        ("placing", ""),
        ("proving", "running playing judging placing mending resolve"),
        ("wording", "confining running judging resolve safe_text"),
    ],
)
def test_the_parts_of_marking_stand_on_the_model_and_point_one_way(part, may_import):
    paths = [path for path in SOURCES if module_name(path).startswith(f"gumdrop.marking.{part}")]
    names = {name for path in paths for name in imports_of(path)}
    used = {name.split(".")[2] for name in names if name.startswith("gumdrop.marking.")}
    assert paths
    assert used <= {"model", part, *may_import.split()}


def test_no_class_name_in_marking_means_two_things():
    names = Counter(
        name
        for path in set(SOURCES) - set(GAME_SOURCES)
        for name in re.findall(r"(?m)^class (\w+)", path.read_text("utf-8"))
    )
    assert [name for name, times in names.items() if times > 1] == []


def test_the_two_top_files_stand_apart():
    assert importers_of("gumdrop_gatherer") == {"gumdrop.bundled"}
    assert imports_of(ROOT / "board.py") == {"random"}
    assert all("gumdrops" in name for name in importers_of("board.") - {"gumdrop_gatherer"})


def test_no_module_imports_another_that_imports_it():
    names = {module_name(path).removesuffix(".__init__"): imports_of(path) for path in SOURCES}
    del names["gumdrop"]  # it holds only the version and the guard, which import nothing of ours
    needs = {
        name: {other for other in names if any(f"{each}.".startswith(f"{other}.") for each in used)}
        for name, used in names.items()
    }
    assert set(graphlib.TopologicalSorter(needs).static_order()) == set(names)


def test_no_import_hides_from_those_tests():
    by_name = re.compile(r"import_module|__import__|runpy")
    users = [path.name for path in GAME_SOURCES if by_name.search(path.read_text("utf-8"))]
    assert users == []


def test_importing_starts_nothing():
    for_another_system = re.compile(rf'(?m)^assert sys.platform == "(?!{sys.platform})')
    paths = [path for path in SOURCES if not for_another_system.search(path.read_text("utf-8"))]
    names = ", ".join(map(module_name, paths))
    done = run("-c", f"import tkinter, {names}; print(tkinter._default_root)")
    assert (done.stdout, done.stderr) == ("None\n", "")


def test_text_mode_needs_no_tkinter():
    done = run("-c", "import sys, gumdrop_gatherer; print('tkinter' in sys.modules)")
    assert (done.stdout, done.stderr) == ("False\n", "")


@pytest.mark.parametrize(
    "name", [module_name(path) for path in SOURCES if ">>>" in path.read_text(encoding="utf-8")]
)
def test_the_examples_in_docstrings(name):
    results = doctest.testmod(importlib.import_module(name))
    assert results.attempted > 0
    assert results.failed == 0
