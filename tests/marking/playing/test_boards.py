"""What a pass needs should be planned for, or a right game would depend on luck."""

import pytest

from gumdrop.marking.model.rules import ASSIGNMENT
from gumdrop.marking.model.situations import JOININGS, Situation, Sort
from gumdrop.marking.playing.boards import plants_for


@pytest.mark.parametrize("joining", JOININGS)
@pytest.mark.parametrize("is_at_the_click", [True, False])
def test_each_fork_is_planted_whether_or_not_corners_count(joining, is_at_the_click):
    fork = Situation(Sort.FORK, (is_at_the_click,))
    assert any(fork in plant.situations for plant in plants_for((5, 7), joining, ASSIGNMENT))
