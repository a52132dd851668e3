"""Lays out the two libraries for a submission, and lends it nothing else of ours."""

from pathlib import Path

from gumdrop.marking.confining.terms import OUR_MODULES, OUR_PACKAGE
from gumdrop.marking.intake.sources import decode
from gumdrop.marking.intake.submission import Submission

OUR_WRAPPER = OUR_PACKAGE.parent / "simplegraphics.py"

# They may be installed on this machine, and are not on the student's.
_NOT_LENT = "raise ModuleNotFoundError(f'No module named {__name__!r}', name=__name__)\n"

# The assignment's FAQ tells students to use these two, which only a later copy has.
_FROM_THE_FAQ = """

if "set_auto_refresh" not in globals():
    def set_auto_refresh(flag):
        pass

    def refresh():
        pass
"""


def cs1graphics_in(library: Path | None) -> Path | None:
    if library is None:
        return None
    copies = [library / "cs1graphics.py", library / "cs1graphics" / "__init__.py"]
    return next((file.resolve() for file in copies if file.is_file()), None)


def lay_out(folder: Path, submission: Submission, library: Path | None) -> None:
    """Make the folder that goes on the program's path.

    A wrapper that was handed in is the one on the student's desk. Next is the course's, then ours.
    """
    wrapper = submission.wrapper
    if not wrapper and library and (library / "simplegraphics.py").is_file():
        wrapper = decode((library / "simplegraphics.py").read_bytes())
    folder.mkdir()
    # The comments keep a coding line of its own from applying to what is now UTF-8.
    text = f"#\n#\n{wrapper}{_FROM_THE_FAQ}" if wrapper else OUR_WRAPPER.read_text("utf-8")
    (folder / "simplegraphics.py").write_text(text, "utf-8", errors="replace")
    for name in OUR_MODULES:
        (folder / f"{name}.py").write_text(_NOT_LENT, "utf-8")
