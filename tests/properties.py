"""Hypothesis, seeded. Where it is not installed, the tests that use it are skipped."""

import importlib.util
from unittest.mock import MagicMock

import pytest

__all__ = ["HealthCheck", "given", "settings", "st"]

if importlib.util.find_spec("hypothesis"):
    from hypothesis import HealthCheck, given, settings
    from hypothesis import strategies as st

    settings.register_profile(
        "seeded",
        derandomize=True,
        database=None,
        max_examples=60,
        # A busy machine must not fail a test.
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )
    settings.load_profile("seeded")
else:
    HealthCheck = st = MagicMock()

    def given(*strategies, **options):
        return pytest.mark.skip(reason="A property test needs: pip install hypothesis")

    settings = given
