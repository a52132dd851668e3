"""Knows a student again in a later download of the same assignment, whatever they are called."""

from collections.abc import Iterable

from gumdrop.classroom.record.versions import Version


class KnownStudents:
    def __init__(self, versions: Iterable[Version]) -> None:
        self._keys: dict[tuple[object, ...], str] = {}
        for version in versions:
            self.add(version)

    def add(self, version: Version) -> None:
        for sign in _signs_of(version):
            self._keys.setdefault(sign, version.entry.key)

    def key_of(self, new: Version) -> str | None:
        return next((self._keys[sign] for sign in _signs_of(new) if sign in self._keys), None)


def _signs_of(version: Version) -> list[tuple[object, ...]]:
    """Return what would show two versions to be one student's, the surest first."""
    entry = version.entry
    signs: list[tuple[object, ...]] = [("key", entry.key)]
    if entry.site and entry.student_id:  # a number means nothing on another site
        signs.append(("number", entry.site, entry.student_id))
    if entry.site == "canvas" and version.date:  # blind marking hides the student's number too
        signs.append(("file", version.date))
    return signs
