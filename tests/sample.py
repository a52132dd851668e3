"""pytest -p tests.sample thins out the tests that start many Pythons, which is slow under Wine.

Every test function still runs, but only with its first case and every twentieth after that.
"""

from collections import defaultdict
from itertools import count

SLOW = ("tests/marking/", "tests/classroom/", "tests/student/test_kit.py")


def pytest_collection_modifyitems(config, items):
    cases, kept, dropped = defaultdict(count), [], []
    for item in items:
        is_spare = item.nodeid.startswith(SLOW) and next(cases[item.nodeid.split("[")[0]]) % 20
        (dropped if is_spare else kept).append(item)
    config.hook.pytest_deselected(items=dropped)
    items[:] = kept
