"""What the terminal says of the output folder, once it is written."""

from collections.abc import Mapping, Sequence

from gumdrop.classroom.folder import FEEDBACK, REPORT, UPLOAD, VERDICTS, Folder, Handover
from gumdrop.classroom.record.sheet.marks_file import MARKS


def summary(folder: Folder, handover: Handover) -> list[str]:
    *others, last = [REPORT, MARKS, VERDICTS, *({FEEDBACK} & handover.files.keys())]
    said = [f"In {folder.path}: {', '.join(others)} and {last}."]
    if UPLOAD in handover.files:
        said.append(f"{folder.path / UPLOAD} has {handover.files[UPLOAD]}.")
    said += under_headings(handover.lists)
    if handover.steps:
        said += ["", *(f"{n}. {step}" for n, step in enumerate(handover.steps, start=1))]
    warnings = [*folder.surprises(), *handover.warnings]
    return [*said, "", *warnings] if warnings else said


def under_headings(lists: Mapping[str, Sequence[str]]) -> list[str]:
    said = []
    for heading, names in lists.items():
        said += [f"{heading}:", *(f"  {name}" for name in names)]
    return said
