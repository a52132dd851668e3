"""Bare pytest runs a quick set. With --all, a path, -k or -m, it leaves nothing out."""

import pytest

from tests.helpers import ROOT

SLOW_PATHS = {
    "tests/window": "the games in a real window",
    "tests/marking": "the checker and the grader, on real programs",
    "tests/classroom": "grading a class: its record, its gradebook and its review",
    "tests/student": "the students' kit, and running and checking a file of their own",
    "tests/games/test_lessons.py": "--mine and --step",
    "tests/test_start_up.py": "odd consoles, and files that hide Python's own",
}
QUICK_FOLDER = ROOT / "tests/marking/judging"


def is_slow(path):
    is_listed = any(path.is_relative_to(ROOT / each) for each in SLOW_PATHS)
    return is_listed and not path.is_relative_to(QUICK_FOLDER)


def is_quick_run(config):
    names_a_path = config.args_source is pytest.Config.ArgsSource.ARGS
    return not (
        config.option.all or names_a_path or config.option.keyword or config.option.markexpr
    )


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the slow tests too")


def pytest_ignore_collect(collection_path, config):
    """Slow files are not even imported, since they need more than pytest."""
    if is_quick_run(config) and collection_path.is_file() and is_slow(collection_path):
        return True
    return None


@pytest.hookimpl(tryfirst=True)  # ahead of -m, which reads the marks
def pytest_collection_modifyitems(config, items):
    for item in items:
        if is_slow(item.path):
            item.add_marker(pytest.mark.slow)
    if is_quick_run(config):
        config.hook.pytest_deselected(items=[it for it in items if it.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


def pytest_terminal_summary(terminalreporter, config):
    if is_quick_run(config):
        terminalreporter.section("this was the quick set")
        terminalreporter.line("It left out:")
        for path, contents in SLOW_PATHS.items():
            terminalreporter.line(f"  {path}: {contents}")
        terminalreporter.line("  other tests marked slow, which start many Pythons")
        terminalreporter.line("To run everything: python scripts/test.py")
