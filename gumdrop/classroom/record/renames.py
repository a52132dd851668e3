"""Knows a student again when the site has renamed them, as it does when blind marking ends."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from gumdrop.classroom.marks.entries import Entry

# In another language, the stand-in for names is known by how many students have it.
_STAND_IN = "Participant"
_TOO_MANY_NAMESAKES = 3


class Renames:
    def __init__(self, graded: Sequence[Entry], earlier: Sequence[Entry]) -> None:
        self._keys = {entry.key for entry in graded}
        self._times = Counter(entry.student for entry in graded)
        self._times |= Counter(entry.student for entry in earlier)
        self._by_number = defaultdict(list)
        for entry in graded:
            for number in _numbers_of(entry):
                self._by_number[number].append(entry)

    def now(self, old: Entry, student_id: str) -> Entry:
        """Return the entry of this run that takes the place of an old one, or else the old one."""
        if old.key in self._keys:
            return old
        # Canvas hides the student's number too, but a file keeps its own, which comes last.
        number = _numbers_of(old)[-1] if old.site == "canvas" else student_id
        same = [new for new in self._by_number[number] if self._is_same_student(old, new)]
        return same[0] if len(same) == 1 else old

    def _is_same_student(self, old: Entry, new: Entry) -> bool:
        """A number alone is too little: a group, in another assignment, can have it too."""
        if old.site not in ("", new.site):
            return False
        if self._is_stand_in(old.student) or self._is_stand_in(new.student):
            return True
        is_same_code = bool(old.fingerprint) and old.fingerprint == new.fingerprint
        return is_same_code and old.file.endswith(new.file)

    def _is_stand_in(self, name: str) -> bool:
        return name == _STAND_IN or self._times[name] >= _TOO_MANY_NAMESAKES


def _numbers_of(entry: Entry) -> list[str]:
    if entry.site == "canvas":
        return re.findall(r"_([^_]+)", entry.return_name)
    return [entry.student_id] if entry.student_id else []
