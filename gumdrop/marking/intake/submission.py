"""One student's work."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from gumdrop.marking.intake.sources import Sources
from gumdrop.marking.intake.uploads import Upload


@dataclass(frozen=True)
class Submission:
    student: str
    student_id: str = ""
    main: PurePosixPath = field(default_factory=PurePosixPath)
    sources: Sources = field(default_factory=dict)  # the main file, and those that it may import
    problem: str = ""  # why there is nothing to run
    data: Mapping[PurePosixPath, Upload] = field(default_factory=dict)  # files it may open
    wrapper: str = ""  # the text of a simplegraphics.py that came with it
    site: str = ""  # "moodle" or "canvas", if it came from one's download
    return_name: str = ""  # how the name of feedback must start for that site to take it back
    return_suffix: str = ".py"  # of the file that Canvas will show the feedback as
    is_late: bool = False  # as Canvas's download tells
    notes: Sequence[str] = ()  # on files that were handed in and not used
    too_large: Sequence[str] = ()  # names of files that it needs, handed in but over our limit
    file_number: str = ""  # Canvas's for the file, which is higher for each new one
    handed_in: Sequence[Upload] = ()  # all the files that came, used or not
    file_names: Sequence[str] = ()  # of those, and of what their zips hold

    @property
    def date(self) -> float:
        """Higher for a later one of the same student's, or 0 if that is not known."""
        if self.site == "canvas":
            return float(self.file_number or 0)
        return max((each.modified for each in self.handed_in), default=0.0)
