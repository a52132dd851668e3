"""Says which tests must share a process, so that the rest can go to whichever core is free."""

import pytest

# Their cases start programs and share nothing, unless they name a group of their own.
SPREAD_OUT = (
    "tests/marking/",
    "tests/classroom/test_next_step.py",
    "tests/classroom/test_histories.py",
)


@pytest.hookimpl(tryfirst=True)  # ahead of xdist, which reads the marks
def pytest_collection_modifyitems(items):
    """Any other file's tests stay together, since some share a fixture that is slow to make."""
    for item in items:
        file = item.nodeid.partition("::")[0]
        if not file.startswith(SPREAD_OUT):
            item.add_marker(pytest.mark.xdist_group(file))
