"""From one student's files to their submission: which is the game, and what comes with it."""

import dataclasses
from collections.abc import Collection, Sequence
from pathlib import PurePosixPath

from gumdrop.errors import UserError
from gumdrop.marking.intake import sites, uploads
from gumdrop.marking.intake.sites import Owner
from gumdrop.marking.intake.sources import (
    Sources,
    data_names,
    decode,
    draws,
    imported_by,
    main_file,
)
from gumdrop.marking.intake.submission import Submission
from gumdrop.marking.intake.uploads import MAX_SOURCE_MB, MAX_UNPACKED_MB, Upload
from gumdrop.marking.safe_text import printable

MAX_SOURCES = 200
MAX_DATA_FILES = 200


def from_files(owner: Owner, listed: Sequence[Upload], wanted: Collection[str]) -> Submission:
    handed_in = [upload for upload in listed if upload.open]
    files = _with_first_names(handed_in) if owner.site == "canvas" else handed_in
    files, trouble = _with_zips_opened(files)
    files = _without_the_kit(files)
    submission = _choose_among(owner, files, trouble, wanted)
    names = [upload.path.name for upload in files]
    return dataclasses.replace(submission, handed_in=handed_in, file_names=names)


def _without_the_kit(files: Sequence[Upload]) -> list[Upload]:
    """Some hand in the whole folder that they were given. Its support and tests are no game."""
    supports = {
        each.path.parents[2] for each in files if each.path.match("support/gumdrop/student/*")
    }
    theirs = [each for each in files if supports.isdisjoint(each.path.parents)]
    return [each for each in theirs if each.path.name != "test_my_game.py"] or theirs


def _choose_among(
    owner: Owner, files: Sequence[Upload], trouble: Sequence[str], wanted: Collection[str]
) -> Submission:
    sources, unreadable = read_sources(files)
    trouble = [*trouble, *unreadable]
    programs = {path: text for path, text in sources.items() if not uploads.is_library(path)}
    if len(sources) > MAX_SOURCES:
        return unusable(owner, f"there are more than {MAX_SOURCES} Python files")
    if not programs:
        names = ", ".join(upload.path.name for upload in files[:5])
        reason = trouble[0] if trouble else f"found only {names}" if names else "nothing handed in"
        return unusable(owner, reason, [each.path.name for each in files if each.is_too_large])

    main = main_file(programs, wanted)
    if owner.site == "canvas":  # feedback goes back under the number of the file that has the game
        origin = sites.owner_of(next(each.origin for each in files if each.path == main))
        owner = origin[0] if origin else owner
    submission = around(owner, main, sources, files)
    for upload in files:
        if _may_be_the_game(upload, submission):
            return unusable(owner, _why_left_out(upload), [upload.path.name])
    notes = [*submission.notes]
    notes += [f"Not used: {each}." for each in trouble[:8] if f"Not used: {each}." not in notes]
    if unused := sorted(map(str, programs.keys() - submission.sources.keys())):
        notes.append(f"Also handed in, and not checked: {', '.join(unused[:8])}")
    return dataclasses.replace(submission, notes=notes)


def _may_be_the_game(upload: Upload, chosen: Submission) -> bool:
    """Return whether a file too large to read is likelier to be the game than the one chosen."""
    if upload.suffix != ".py" or not upload.is_too_large or uploads.is_library(upload.path):
        return False
    return upload.path.name not in chosen.too_large and not draws(chosen.sources)


def _why_left_out(upload: Upload) -> str:
    return f"{upload.path.name} is larger than {upload.limit_mb} MB"


def around(
    owner: Owner, main: PurePosixPath, sources: Sources, files: Sequence[Upload]
) -> Submission:
    """Return the submission whose game is main, with those of the files that it needs."""
    used = {path: sources[path] for path in sorted({main, *imported_by(main, sources)})}
    folder = main.parent
    near = {
        upload.path.relative_to(folder): upload
        for upload in files
        if upload.suffix not in (".py", ".zip") and folder in upload.path.parents
    }
    names = list(data_names("\n".join(used.values()), near).items())[:MAX_DATA_FILES]
    wrapper = folder / "simplegraphics.py"
    unread = {each.path: "" for each in files if each.suffix == ".py" and each.is_too_large}
    needed = {wrapper, *imported_by(main, {**used, **unread})}
    needed.update(folder / file for _, file in names)
    too_large = [each for each in files if each.is_too_large and each.path in needed]
    return dataclasses.replace(
        _blank(owner),
        main=main,
        sources=used,
        data={folder / name: near[file] for name, file in names},
        wrapper=_wrapper(wrapper, files),
        notes=[f"Not used: {_why_left_out(each)}." for each in too_large],
        too_large=[each.path.name for each in too_large],
    )


def unusable(owner: Owner, reason: str, too_large: Sequence[str] = ()) -> Submission:
    return dataclasses.replace(
        _blank(owner), problem=f"no usable file: {reason}", too_large=too_large
    )


def _blank(owner: Owner) -> Submission:
    return Submission(
        printable(owner.name),
        owner.id,
        site=owner.site,
        return_name=owner.return_name,
        return_suffix=owner.suffix,
        is_late=owner.is_late,
        file_number=owner.upload,
    )


def read_sources(files: Sequence[Upload]) -> tuple[dict[PurePosixPath, str], list[str]]:
    """Return the text of each of a student's own Python files, and why any could not be read."""
    sources, problems = {}, []
    for upload in files:
        is_library = uploads.is_library(upload.path)
        if upload.suffix == ".py" and (not is_library or upload.path.name == "graphics.py"):
            try:
                text = decode(upload.read(MAX_SOURCE_MB))
            except UserError as error:
                problems.append(str(error))
                continue
            if not (is_library and "class GraphWin" in text):  # Zelle's library, not their own
                sources[upload.path] = text
    return sources, problems


def _wrapper(path: PurePosixPath, files: Sequence[Upload]) -> str:
    try:
        return next((decode(each.read(MAX_SOURCE_MB)) for each in files if each.path == path), "")
    except UserError:
        return ""


def _with_first_names(files: Sequence[Upload]) -> list[Upload]:
    """Give each file the name that the student's imports know, unless another has it."""
    taken = {upload.path for upload in files}
    renamed = []
    for upload in files:
        if (first := sites.before_resubmission(upload.path)) not in taken:
            taken.add(first)
            upload = dataclasses.replace(upload, path=first)
        renamed.append(upload)
    return renamed


def _with_zips_opened(files: Sequence[Upload], depth: int = 2) -> tuple[list[Upload], list[str]]:
    found, trouble = list(files), []
    for archive in [upload for upload in files if upload.suffix == ".zip" and depth]:
        try:
            listed = uploads.in_zip(archive.read(MAX_UNPACKED_MB), archive.path.name)
            uploads.refuse_if_huge(listed, archive.path.name)
        except UserError as error:
            trouble.append(str(error))
            continue
        inside, more = _with_zips_opened([each for each in listed if each.open], depth - 1)
        clash = {each.path for each in inside} & {each.path for each in found}
        folder = archive.path.parent / (f"{archive.path.stem}-zip" if clash else "")
        found += [
            dataclasses.replace(each, path=folder / each.path, origin=archive.origin)
            for each in inside
        ]
        trouble += more
    return found, trouble
