"""What the terminal says of the output folder, once it is written."""

from gumdrop.classroom.folder import (
    FEEDBACK,
    MARKS,
    REPORT,
    UPLOAD,
    VERDICTS,
    Folder,
    Handover,
)
from gumdrop.classroom.gradebooks.roster import Roster


def summary(
    folder: Folder, roster: Roster, handover: Handover, given: int, reused: int
) -> list[str]:
    """given is how many submissions this run had, and reused how many needed no playing."""
    said = [f"In {folder.path}: {REPORT}, {MARKS}, {VERDICTS} and {FEEDBACK}."]
    if reused:
        said.append(f"Unchanged, and so not played again: {reused} of {given}. See --play-all.")
    if others := len(roster.marks) - given:
        said.append(f"They also keep {others} from earlier runs, not played this time.")
    if UPLOAD in handover.files:
        said.append(f"{UPLOAD} has {handover.files[UPLOAD]}.")
    for heading, names in handover.lists.items():
        said += [f"{heading}:", *(f"  {name}" for name in names)]
    if handover.steps:
        said += ["", *(f"{n}. {step}" for n, step in enumerate(handover.steps, start=1))]
    warnings = [
        f"{mark.name}: the game has changed since you marked it. Your edits are kept."
        for mark in roster.marks
        if mark.edits.game_changed
    ]
    warnings += filter(None, [*folder.surprises(roster), handover.warning])
    return [*said, "", *warnings] if warnings else said
