"""Writing files without costing the instructor anything."""

import contextlib
import os
import shutil
import threading
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from gumdrop.errors import UserError
from gumdrop.marking.safe_text import clipped


def refuse_clashes(
    files: Sequence[Path], folders: Sequence[Path], inputs: Collection[Path]
) -> None:
    """Refuse outputs that would land on one another, or on an input."""
    everything = [*files, *folders]
    for number, path in enumerate(everything):
        refuse_among([path], everything[:number])
    for path in files:
        if any(_same(path, given) for given in inputs) or path.suffix.lower() == ".py":
            raise UserError(f"{path} looks like an input, and those are never overwritten.")
        if any(_same(path, above) for other in everything for above in other.parents):
            raise UserError(f"{path} would have to be both a file and a folder.")
    for folder in folders:
        if any(_same(folder, given) for given in inputs):
            raise UserError(f"{folder} holds the submissions. Give the output a folder of its own.")


def refuse_among(paths: Sequence[Path], others: Sequence[Path]) -> None:
    for path in paths:
        if any(_same(path, other) for other in others):
            raise UserError(f"Two outputs would go to {path}. Give each a path of its own.")


def prepare(files: Sequence[Path], folders: Sequence[Path] = ()) -> None:
    """Find out now, not after the whole class has run, if an output cannot be written."""
    for folder in *folders, *(path.parent for path in files):
        if folder.is_file():
            raise UserError(f"{folder} is a file, where a folder is needed.")
        folder.mkdir(parents=True, exist_ok=True)
    for path in files:
        _try_opening(path)


def write(path: Path, content: bytes) -> None:
    """Replace a file all at once."""
    if is_stream(path):
        path.write_bytes(content)
        return
    _try_opening(path)
    draft = _draft_of(path, content)
    try:
        os.replace(draft, path.resolve())
    finally:
        draft.unlink(missing_ok=True)


def write_together(files: Mapping[Path, bytes | None]) -> None:
    """Replace all of the files or none, and remove those whose content is None.

    No system renames several files at once. So the old ones all go before a new one comes, and
    even a kill cannot leave some of each. The last file is the first to go and the last to come.
    Only one process may be writing these files.
    """
    for path in files:
        _try_opening(path)
        remove_drafts_of(path)
    with contextlib.ExitStack() as tidy_up, contextlib.ExitStack() as put_back:
        drafts = {}
        for path, content in files.items():
            if content is not None:
                drafts[path] = _draft_of(path, content)
                tidy_up.callback(drafts[path].unlink, missing_ok=True)
        for path in filter(Path.exists, reversed(list(files))):
            old = path.with_name(f".{path.name}.old.tmp")
            tidy_up.callback(old.unlink, missing_ok=True)
            os.replace(path, old)
            put_back.callback(os.replace, old, path)
        for path, draft in drafts.items():
            os.replace(draft, path)
            put_back.callback(path.unlink)
        put_back.pop_all()


def remove_drafts_of(path: Path) -> None:
    """Clear away what a kill has left. No other process may be writing the file."""
    for draft in path.parent.glob(f".{path.name}.*.tmp"):
        draft.unlink()


def _draft_of(path: Path, content: bytes) -> Path:
    target = path.resolve()
    name = f".{clipped(target.name, 100)}.{os.getpid()}-{threading.get_ident()}.tmp"
    draft = target.with_name(name)
    try:
        draft.write_bytes(content)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise
    with contextlib.suppress(OSError):
        shutil.copymode(target, draft)
    return draft


def is_stream(path: Path) -> bool:
    """Return whether it is one such as /dev/stdout, which can only be written once, in place."""
    return path.parent == Path("/dev") or (
        path.exists() and not path.is_file() and not path.is_dir()
    )


def _try_opening(path: Path) -> None:
    existed = os.path.lexists(path)
    try:
        path.open("ab").close()
    except PermissionError:
        message = f"{path} is locked or read-only, and cannot be written."
        if path.is_file():
            message += " If it is open in Excel, close it and try again."
        raise UserError(message) from None
    if not existed:
        path.unlink()


def _same(one: Path, other: Path) -> bool:
    with contextlib.suppress(OSError):
        return one.samefile(other)
    # Windows and macOS ignore case, and a command should mean the same everywhere.
    return os.path.realpath(one).casefold() == os.path.realpath(other).casefold()
