import pytest

from gumdrop.errors import UserError
from gumdrop.marking.grader import play
from tests.helpers import missing
from tests.marking.games.variants import submitted


@pytest.fixture(scope="session")
def needs_cs1graphics():
    try:
        play(submitted(""))
    except UserError as error:
        missing(str(error))
