import importlib.util

import pytest

from tests.helpers import missing
from tests.student.kits import Kit, bare_python, make_kit


@pytest.fixture(scope="session")
def only_python(tmp_path_factory):
    if not all(map(importlib.util.find_spec, ("cs1graphics", "_tkinter"))):
        missing("The kit's tests need tkinter, and: pip install -r requirements.txt")
    return bare_python(tmp_path_factory.mktemp("python"))


@pytest.fixture(scope="session")
def kit_zip(tmp_path_factory, only_python):
    return make_kit(tmp_path_factory.mktemp("made") / "kit.zip")


@pytest.fixture
def kit(kit_zip, only_python, tmp_path):
    return Kit.unzipped(kit_zip, tmp_path, only_python)


@pytest.fixture
def kit_under(only_python, tmp_path):
    def make(*flags):
        return Kit.unzipped(make_kit(tmp_path / "kit.zip", *flags), tmp_path, only_python)

    return make
