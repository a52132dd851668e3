"""Works out whose files are whose, so that every student has exactly one submission."""

import contextlib
import dataclasses
import glob
import os
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from pathlib import Path, PurePosixPath

from gumdrop.errors import UserError
from gumdrop.marking.intake import sites, student, uploads
from gumdrop.marking.intake.lone_files import Surroundings
from gumdrop.marking.intake.sites import Owner
from gumdrop.marking.intake.sources import imported_by
from gumdrop.marking.intake.submission import Submission
from gumdrop.marking.intake.uploads import MAX_UNPACKED_MB, Upload
from gumdrop.marking.safe_text import distinct, printable

_HANDED_IN = re.compile(r"game[_ -].*|.*\.(py|zip|ipynb|pyc|rar|7z|py\.\w+)", re.IGNORECASE)


def expanded(paths: Sequence[Path]) -> list[Path]:
    """Expand *.py, which Windows' shells leave to the program, and name each path once."""
    found: dict[str, Path] = {}
    for path in paths:
        matches = [] if os.path.exists(path) else glob.glob(str(path).replace("[", "[[]"))
        for each in map(Path, sorted(matches) or [str(path)]):
            found.setdefault(os.path.realpath(each), each)
    own = [path for path in found.values() if not uploads.is_library(PurePosixPath(path.name))]
    return own or list(found.values())


def find_class(
    paths: Sequence[Path],
    wanted: Collection[str] = (),
    leave_out: Collection[Path] = (),
    *,
    from_every_download: bool = False,
) -> list[Submission]:
    """Return the submissions in all the paths.

    wanted has the functions to look for. With none, whole programs are looked for, and so a
    file that another imports is no submission.
    """
    listed = cache(Surroundings)
    found = [(p, each) for p in paths for each in find_submissions(p, wanted, leave_out, listed)]
    if not wanted:
        imported = {
            path.parent / source
            for path, each in found
            for source in each.sources
            if source != each.main and path.is_file() and path.name == each.main.name
        }
        found = [(path, each) for path, each in found if path not in imported] or found

    # A site knows its students. Of two downloads, the later counts, unless the caller will choose.
    kept: dict[object, tuple[Path, Submission]] = {}
    for number, (path, each) in enumerate(found):
        key = (each.site, each.student, each.student_id) if each.site else number
        if key not in kept:
            kept[key] = path, each
        elif not each.problem:
            kept[number if from_every_download else key] = path, each

    return _named_apart(list(kept.values()))


def _named_apart(found: Sequence[tuple[Path, Submission]]) -> list[Submission]:
    """Tell apart files of one name, such as ann/game.py and bo/game.py, by where they are."""
    times = Counter(each.student for _, each in found if not each.site)
    names = {}
    for number, (path, each) in enumerate(found):
        if not each.site and times[each.student] > 1:
            place = path.resolve().parent if path.suffix.lower() == ".py" else path.resolve()
            names[number] = printable(f"{place.name}/{each.student}")
    names = dict(zip(names, distinct(names.values()), strict=True))
    return [
        dataclasses.replace(each, student=names.get(number, each.student))
        for number, (_, each) in enumerate(found)
    ]


def find_submissions(
    path: Path,
    wanted: Collection[str] = (),
    leave_out: Collection[Path] = (),
    surroundings: Callable[[Path], Surroundings] = Surroundings,
) -> list[Submission]:
    """Return the submissions in a file, a folder or a zip, in order of name."""
    if not os.path.exists(path):
        raise UserError(f"There is no file or folder called {path}.")
    if (named := sites.owner_of(path.resolve().name)) and path.is_dir() and not named[1]:
        return [student.from_files(named[0], uploads.in_folder(path, leave_out), wanted)]
    if path.is_dir():
        found = list(_sort_out(uploads.in_folder(path, leave_out), wanted))
    elif path.suffix.lower() == ".zip" and not named:
        listed = uploads.in_zip(path, str(path))
        if not sites.claims(upload.path for upload in listed):  # there each student has limits
            uploads.refuse_if_huge(listed, str(path))
        found = list(_sort_out(_unwrapped(listed), wanted))
    else:
        found = [surroundings(path.parent).submission(path.name, wanted)]
    if not found:
        raise UserError(f"{path} holds no submissions: no Python files and no students' folders.")
    return sorted(found, key=lambda each: (each.student.casefold(), each.student_id))


def find_one(
    paths: Sequence[Path], wanted: Collection[str] = (), leave_out: Collection[Path] = ()
) -> Submission:
    """Return all that is in the paths as one student's."""
    listed = []
    for path in paths:
        if not os.path.exists(path):
            raise UserError(f"There is no file or folder called {path}.")
        if path.is_dir():
            listed += uploads.in_folder(path, leave_out)
        elif len(paths) == 1 and path.suffix.lower() == ".py":
            return Surroundings(path.parent).submission(path.name, wanted)
        else:
            listed.append(uploads.on_disk(PurePosixPath(path.name), path))
    found = student.from_files(Owner(paths[0].resolve().stem), listed, wanted)
    return dataclasses.replace(found, student=printable(found.main.stem) or found.student)


def _unwrapped(listed: list[Upload]) -> list[Upload]:
    """Look inside the one folder that zipping a class's folder puts around it."""
    tops = {upload.path.parts[0] for upload in listed}
    inside = [_inside_its_folder(upload) for upload in listed if len(upload.path.parts) > 1]
    several = len({upload.path.parts[0] for upload in inside}) > 1
    return inside if len(tops) == 1 and several and not sites.owner_of(tops.pop()) else listed


def _inside_its_folder(upload: Upload) -> Upload:
    return dataclasses.replace(upload, path=PurePosixPath(*upload.path.parts[1:]))


def _with_downloads_opened(listed: Sequence[Upload]) -> list[Upload]:
    """Open a site's download that lies in the folder, often beside its unpacked self."""
    found = []
    for upload in listed:
        inside = []
        if upload.open and upload.suffix == ".zip" and not sites.claims([upload.path]):
            with contextlib.suppress(UserError):  # it is then reported as a student's zip
                inside = uploads.in_zip(upload.read(MAX_UNPACKED_MB), upload.path.name)
        found += inside if sites.claims(each.path for each in inside) else [upload]
    return found


def _sort_out(listed: Sequence[Upload], wanted: Collection[str]) -> Iterator[Submission]:
    listed = _with_downloads_opened(listed)
    claims = sites.claims(upload.path for upload in listed)
    students: dict[Owner, dict[PurePosixPath, Upload]] = defaultdict(dict)
    # An owner is kept as first met, so meet one with a Canvas file's number before one without.
    claimed = [upload for upload in listed if upload.path in claims]
    for upload in sorted(claimed, key=lambda each: not claims[each.path][0].upload):
        owner, own_path = claims[upload.path]
        twin = students[owner].get(own_path)  # from another download in the same folder
        if twin is None or twin.modified <= upload.modified:
            own = dataclasses.replace(upload, path=own_path, origin=upload.path.name)
            students[owner][own_path] = own

    # Folders that only hold a site's files are no students themselves.
    others = [each for each in listed if each.path not in claims and (each.open or not claims)]
    loose = list(_loose_games(others))
    yield from loose
    shared = {path.parts[0] for each in loose for path in (*each.sources, *each.data)}
    shared.update(name for each in loose for name in each.too_large)
    stems = {each.main.stem for each in loose}
    for upload in others:
        top = PurePosixPath(upload.path.parts[0])
        if top.name in shared or uploads.is_library(top):
            continue
        if not upload.open or upload.path != top:
            inside = _inside_its_folder(upload)
            students[Owner(top.name)][inside.path] = inside
        elif _HANDED_IN.fullmatch(top.name) and top.stem not in stems:
            students[Owner(top.stem)][top] = upload
    for owner, files in students.items():
        yield student.from_files(owner, list(files.values()), wanted)


def _loose_games(listed: Sequence[Upload]) -> Iterator[Submission]:
    """Find the Python files that are in nobody's folder, and that no other imports."""
    files = [upload for upload in listed if upload.open]
    sources, _ = student.read_sources(files)
    tops = [path for path in sources if len(path.parts) == 1 and not uploads.is_library(path)]
    imports = {path: imported_by(path, sources) for path in tops}
    helpers = {used for path in tops for used in imports[path] if path not in imports.get(used, ())}
    # A folder with code in it is a student's, even if a game mentions its name.
    with_code = {path.parts[0] for path in sources.keys() - helpers}
    extras = [
        each for each in files if each.path.parts[0] not in with_code and each.path not in sources
    ]
    by_path = {upload.path: upload for upload in files}
    for path in tops:
        if path not in helpers:
            own = {each: sources[each] for each in {path, *imports[path]}}
            submission = student.around(Owner(path.stem), path, own, extras)
            yield dataclasses.replace(submission, handed_in=[by_path[each] for each in own])
