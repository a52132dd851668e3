"""A file that is named by itself, and what it needs from the folder that it is in."""

import dataclasses
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path, PurePosixPath

from gumdrop.marking.intake import sites, student, uploads
from gumdrop.marking.intake.sites import Owner
from gumdrop.marking.intake.sources import imported_by
from gumdrop.marking.intake.submission import Submission
from gumdrop.marking.intake.uploads import Upload


class Surroundings:
    """A folder, listed once however many of its files are named."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        files = uploads.near_the_top(folder)
        self._code = {upload.path: upload for upload in files if upload.suffix == ".py"}
        self._unread = dict.fromkeys(self._code, "")
        self._extras = [
            u for u in files if u.suffix != ".py" or uploads.is_library(u.path) or u.is_too_large
        ]
        self._claims = sites.claims(upload.path for upload in files)
        self._owned: dict[Owner, list[Upload]] = defaultdict(list)
        self._first_met: dict[Owner, Owner] = {}
        for upload in files:
            if upload.path in self._claims:
                owner, own_path = self._claims[upload.path]
                self._owned[owner].append(
                    dataclasses.replace(upload, path=own_path, origin=upload.path.name)
                )
                if owner.upload:
                    self._first_met.setdefault(owner, owner)

    def submission(self, name: str, wanted: Collection[str]) -> Submission:
        main = PurePosixPath(name)
        if main in self._claims:
            owner = self._claims[main][0]
            return student.from_files(self._first_met.get(owner, owner), self._owned[owner], wanted)

        named = sites.owner_of(self._folder.resolve().name)
        owner = named[0] if named and named[0].site == "moodle" else Owner(main.stem)
        itself = uploads.on_disk(main, self._folder / name)
        if itself.suffix != ".py":
            return student.unusable(owner, f"{name} is not a .py file")
        sources, trouble = student.read_sources([itself])
        if not sources:
            reason = trouble[0] if trouble else f"{name} is a library"
            return student.unusable(owner, reason, [name] if itself.is_too_large else [])

        # The folder may be anything, Downloads too, so read only what the file imports.
        tried = {main}
        while more := imported_by(main, self._unread | sources) - tried:
            sources.update(student.read_sources([self._code[each] for each in more])[0])
            tried |= more
        submission = student.around(owner, main, sources, self._extras)
        return dataclasses.replace(submission, handed_in=[itself])
