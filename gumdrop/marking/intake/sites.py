"""The names that Moodle and Canvas give to what a student hands in."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from gumdrop.marking.safe_text import clipped

# "Full Name_123_assignsubmission_file", then perhaps "_" and the name of a file.
# A group has its own number, and the default group has none.
_MOODLE = re.compile(r"(.*?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.*))?")

# "lastfirst_LATE_12_345_game.py", "lastfirst_12_text.html" or "LATE_anon_aB3xZ_345_game.py"
_CANVAS_END = r"_(?:(?P<upload>\d+)_(?P<file>.+)|(?P<page>(?:text|link)\.html))"
_CANVAS_ANONYMOUS = re.compile(r"(?P<late>LATE_)?(?P<name>anon)_(?P<id>[A-Za-z0-9]+)" + _CANVAS_END)
_CANVAS_REST = re.compile(r"(?P<late>(?i:_LATE))?_(?P<id>\d+)" + _CANVAS_END + "$")
_LARGEST_TEAM = 999

# What Canvas adds to a name that the student has used before: "-1" up to "-7", and then a UUID.
_RESUBMITTED = re.compile(r"(?<=.)(-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|-\d+)+(?=\.\w+$)")


@dataclass(frozen=True)
class Owner:
    name: str
    id: str = ""
    site: str = ""
    upload: str = field(default="", compare=False)  # Canvas's number for one file
    suffix: str = field(default="", compare=False)  # of that file
    is_late: bool = field(default=False, compare=False)

    @property
    def return_name(self) -> str:
        """How the name of feedback must start, for the site to take it back."""
        # Both sites split the name at "_", and Moodle skips one that starts with "." or "~".
        name = re.sub(r'[_<>:"/\\|?*\x00-\x1f\ud800-\udfff]', " ", self.name)
        name = clipped(name, 120).lstrip(".~ ").strip() or "student"
        start = "_".join(filter(None, (name, self.id, self.upload)))
        return {"moodle": f"{start}_assignsubmission_file/", "canvas": f"{start}_"}.get(
            self.site, ""
        )


def owner_of(name: str) -> tuple[Owner, str] | None:
    """Return whose file or folder this is, and what the student called it.

    >>> owner, file = owner_of("leeann_LATE_12_345_game.py")
    >>> owner.name, owner.id, file
    ('leeann', '12', 'game.py')
    """
    if moodle := _MOODLE.fullmatch(name):
        return Owner(moodle[1] or "student", moodle[2] or "", "moodle"), moodle[3] or ""
    if anonymous := _CANVAS_ANONYMOUS.fullmatch(name):
        return _canvas_owner(anonymous["name"], anonymous)
    rest = None if name.startswith("game_") else _CANVAS_REST.search(name)
    if not rest:
        return None
    while (later := _CANVAS_REST.fullmatch(name, rest.end("id"))) and _is_likelier(later, rest):
        rest = later
    return _canvas_owner(name[: rest.start()], rest)


def _is_likelier(later: re.Match[str], first: re.Match[str]) -> bool:
    """Choose between two readings of three numbers in a row.

    The first ends a group's name in "team_1_17_913_game.py", and the last starts the file's in
    "lee_17_913_2_game.py". A group's number is small, and files outnumber users.
    """
    if first["late"] or int(first["id"]) > _LARGEST_TEAM:
        return False
    return bool(later["page"]) or int(later["upload"]) > int(later["id"])


def _canvas_owner(name: str, rest: re.Match[str]) -> tuple[Owner, str]:
    file = rest["file"] or rest["page"]
    suffix = PurePosixPath(file).suffix.lower()
    upload, is_late = rest["upload"] or "", bool(rest["late"])
    return Owner(name or "student", rest["id"], "canvas", upload, suffix, is_late), file


def claims(files: Iterable[PurePosixPath]) -> dict[PurePosixPath, tuple[Owner, PurePosixPath]]:
    """Return the owner of each path that a site named, and its path among that owner's files."""
    found: dict[PurePosixPath, tuple[Owner, PurePosixPath]] = {}
    for path in files:
        for level, part in enumerate(path.parts):
            named = owner_of(part)
            # Canvas makes no folders, and numbers alone are too little to tell one by.
            if named and (named[0].site == "moodle" or (part == path.name and path.suffix)):
                own = [named[1] if named[1].strip(". ") else "", *path.parts[level + 1 :]]
                found[path] = named[0], PurePosixPath(*own)
                break

    # Canvas numbers each file anew, so "lab_2024_10_lee.py" and "lab_2024_10_wu.py" are not its.
    uploads: dict[str, set[PurePosixPath]] = {}
    for owner, own_path in found.values():
        uploads.setdefault(owner.upload, set()).add(own_path)
    return {
        path: claim
        for path, claim in found.items()
        if not claim[0].upload or len(uploads[claim[0].upload]) == 1
    }


def before_resubmission(path: PurePosixPath) -> PurePosixPath:
    return path.with_name(_RESUBMITTED.sub("", path.name))
