"""Works out whose files are whose."""

import dataclasses
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path, PurePosixPath

from gumdrop.classroom import uploads
from gumdrop.classroom.sources import decode, imported_by, main_file
from gumdrop.classroom.submission import Submission
from gumdrop.classroom.uploads import MAX_SOURCE_MB, MAX_UNPACKED_MB, Upload
from gumdrop.errors import UserError

MAX_SOURCES = 200  # for one student

# "Full Name_123_assignsubmission_file", then perhaps "_" and the name of a file.
_MOODLE = re.compile(r"(.+)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?")
_HANDED_IN = re.compile(r"game[_ -].*|.*\.(py|zip|ipynb|pyc|rar|7z|py\.\w+)", re.IGNORECASE)


def find_submissions(
    path: Path, wanted_names: Collection[str] = (), leave_out: Collection[Path] = ()
) -> list[Submission]:
    """Return the submissions in a file, a folder or a zip, in order of name."""
    if not path.exists():
        raise UserError(f"There is no file or folder called {path}.")
    if path.is_dir():
        listed = uploads.in_folder(path, leave_out)
        if moodle := _MOODLE.fullmatch(path.resolve().name):
            return [_one_student(moodle[1], moodle[2], listed, wanted_names)]
        found = list(_sort_out(listed, wanted_names))
    elif path.suffix.lower() == ".zip":
        found = list(_sort_out(_unwrapped(uploads.in_zip(path, str(path))), wanted_names))
    else:
        found = [_single_file(path)]
    if not found:
        raise UserError(f"{path} holds no submissions: no Python files and no students' folders.")
    return sorted(found, key=lambda each: (each.student.casefold(), each.student_id))


def _single_file(path: Path) -> Submission:
    name = PurePosixPath(path.name)
    if name.suffix.lower() != ".py":
        return Submission(path.name, problem=f"no usable file: {path.name} is not a .py file")
    try:
        sources = {name: decode(uploads.on_disk(name, path).read(MAX_SOURCE_MB))}
    except UserError as error:
        return Submission(path.stem, problem=f"no usable file: {error}")
    # The folder may be anything, Downloads too, so read only what the file imports.
    beside = [*path.parent.glob("*.py"), *path.parent.glob("*/*.py")]
    unread = {PurePosixPath(file.relative_to(path.parent).as_posix()): file for file in beside}
    while wanted := imported_by(name, {**dict.fromkeys(unread, ""), **sources}) - sources.keys():
        files = [uploads.on_disk(each, unread.pop(each)) for each in wanted]
        sources.update(_read_sources(files)[0])
    return Submission(path.stem, main=name, sources=sources)


def _unwrapped(listed: list[Upload]) -> list[Upload]:
    """Look inside the one folder that zipping a class's folder puts around it."""
    tops = {upload.path.parts[0] for upload in listed}
    inside = [_moved(upload, 1) for upload in listed if len(upload.path.parts) > 1]
    several = len({upload.path.parts[0] for upload in inside}) > 1
    return inside if len(tops) == 1 and several and not _MOODLE.fullmatch(tops.pop()) else listed


def _moved(upload: Upload, levels_up: int, first: str = "") -> Upload:
    return dataclasses.replace(upload, path=PurePosixPath(first, *upload.path.parts[levels_up:]))


def _sort_out(listed: Sequence[Upload], wanted_names: Collection[str]) -> Iterator[Submission]:
    students: dict[tuple[str, str], list[Upload]] = defaultdict(list)
    others = []
    for upload in listed:
        matches = [(level, _MOODLE.fullmatch(part)) for level, part in enumerate(upload.path.parts)]
        for level, moodle in matches:
            if moodle:
                students[moodle[1], moodle[2]].append(_moved(upload, level + 1, moodle[3] or ""))
                break
        else:
            others.append(upload)
    if students:  # folders that only hold Moodle's are no students themselves
        others = [upload for upload in others if upload.open]

    others = [
        upload for upload in others if not uploads.is_library(PurePosixPath(upload.path.parts[0]))
    ]
    loose = [upload for upload in others if upload.open and len(upload.path.parts) == 1]
    sources, _ = _read_sources([upload for upload in others if upload.open])
    imports = {each.path: imported_by(each.path, sources) for each in loose if each.path in sources}
    helpers = {
        used
        for path, reach in imports.items()
        for used in reach
        if path not in imports.get(used, ())
    }
    stems = {path.stem for path in imports}

    for upload in others:
        path = upload.path
        if not upload.open or len(path.parts) > 1:
            if not any(helper.parts[0] == path.parts[0] for helper in helpers):
                students[path.parts[0], ""].append(_moved(upload, 1))
        elif path in imports:
            if path not in helpers:
                files = {each: sources[each] for each in {path, *imports[path]}}
                yield Submission(path.stem, main=path, sources=files)
        elif _HANDED_IN.fullmatch(path.name) and path.stem not in stems:
            students[path.stem, ""].append(upload)
    for (name, number), files_of in students.items():
        yield _one_student(name, number, files_of, wanted_names)


def _one_student(
    name: str, number: str, listed: Sequence[Upload], wanted_names: Collection[str]
) -> Submission:
    files = [upload for upload in listed if upload.open]
    try:
        for archive in [upload for upload in files if upload.path.suffix.lower() == ".zip"]:
            inside = uploads.in_zip(archive.read(MAX_UNPACKED_MB), archive.path.name)
            files += [upload for upload in inside if upload.open]
        trouble = []
    except UserError as error:
        trouble = [str(error)]
    sources, problems = _read_sources(files)
    trouble += problems.values()
    if len(sources) > MAX_SOURCES:
        sources, trouble = {}, [f"there are more than {MAX_SOURCES} Python files"]
    if not sources:
        names = ", ".join(upload.path.name for upload in files[:5])
        reason = trouble[0] if trouble else f"found only {names}" if names else "nothing handed in"
        return Submission(name, number, problem=f"no usable file: {reason}")
    main = main_file(sources, wanted_names)
    used = {path: sources[path] for path in {main, *imported_by(main, sources)}}
    return Submission(
        name, number, main, used, unused=sorted(map(str, sources.keys() - used.keys()))
    )


def _read_sources(
    files: Sequence[Upload],
) -> tuple[dict[PurePosixPath, str], dict[PurePosixPath, str]]:
    """Return the text of each of a student's own Python files, and why any could not be read."""
    sources, problems = {}, {}
    for upload in files:
        if upload.path.suffix.lower() == ".py" and not uploads.is_library(upload.path):
            try:
                sources[upload.path] = decode(upload.read(MAX_SOURCE_MB))
            except UserError as error:
                problems[upload.path] = str(error)
    return sources, problems
