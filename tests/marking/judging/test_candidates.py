"""A small change becomes a hint, so it must be to the student's own code."""

from gumdrop.marking.mending.candidates import Suspicion, small_changes
from gumdrop.marking.model.requirements import R5
from gumdrop.marking.model.rules import ASSIGNMENT
from gumdrop.marking.model.source import ADDED, RIGHT_STEPS, Source


def test_no_change_is_made_to_a_step_of_ours():
    ours = f"{RIGHT_STEPS}.restore(True)"
    source = Source("game.py", {"game.py": f"moved = 0\n{ours}{ADDED}\n"}, is_mended=True)
    suspicion = Suspicion(R5, None, {("game.py", 1)}, (), None)
    copies = [mend.source.texts["game.py"] for mend in small_changes(source, suspicion, ASSIGNMENT)]
    assert copies
    assert all(ours in each for each in copies)
